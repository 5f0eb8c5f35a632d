package state

import (
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Banded links: as in a band matrix, an object may be linked only to objects at about the same relative position in
// their class. That makes a large problem a chain of small ones. It is an under-approximation: a witness is a real
// one, but finding none proves nothing.

// position returns where a slot stands in its class, from 0 to 1.
func (s *State) position(o *Slot) float64 {
	return (float64(o.index) + 0.5) / float64(len(s.ofClass[o.Object.Class]))
}

// candidates returns the slots to which a downward end may lead from a slot, by name.
func (s *State) candidates(f *types.Feature, from *Slot) []*Slot {
	given := s.given.targets[place{from, f}]
	if len(given) > 0 && s.full(from, f) {
		return slices.DeleteFunc(slices.Clone(given), func(to *Slot) bool { return !fits(f, from, to) || from == to && f.Containment })
	}
	all := slices.Clone(given)
	for _, class := range s.homes(f.Target().Concrete) {
		all = append(all, s.band(f, from, s.ofClass[class])...)
	}
	s.sym.Spend(len(all))
	slices.SortFunc(all, byName)
	return slices.DeleteFunc(slices.Compact(all), func(to *Slot) bool {
		source, target := s.levels[from.Object.Class], s.levels[to.Object.Class]
		ahead := s.position(to) - s.position(from)
		switch {
		case !fits(f, from, to), from == to && f.Containment, !s.mayLink(from, f, to):
			return true
		case from.Object.Class == to.Object.Class && to.index <= from.index && slices.Contains(s.forward[to.Object.Class], f):
			return true
		case slices.Contains(given, to):
			return false
		case f.Containment && s.given.held[to], s.full(to, f.Opposite):
			return true
		case s.scope.Band == 0, f.Opposite == f:
			return false
		case f.Containment && source.number == target.number:
			return ahead < 0 || ahead == 0 && target.place <= source.place
		}
		return s.scope.Forward && source == target && ahead <= 0 && (!s.scope.Round || ahead > -0.5)
	})
}

// band returns those slots of one class that are within the band around a slot.
func (s *State) band(f *types.Feature, from *Slot, slots []*Slot) []*Slot {
	if s.scope.Band == 0 || len(slots) == 0 {
		return slots
	}
	sources, targets := float64(len(s.ofClass[from.Object.Class])), float64(len(slots))
	reach := max(float64(s.scope.Band)/min(sources, targets), float64(f.Mult.Hull().Lower)/targets)
	if f.Opposite != nil {
		reach = max(reach, float64(f.Opposite.Mult.Hull().Lower)/sources)
	}
	const slack = 1e-6 // so that rounding treats both ends of a link alike
	first := math.Ceil((s.position(from)-reach)*targets - 0.5 - slack)
	last := math.Floor((s.position(from)+reach)*targets - 0.5 + slack)
	if s.scope.Branching && slots[0].Object.Class == from.Object.Class {
		first, last = min(float64(2*from.index+2-s.scope.Band), targets), float64(2*from.index+1+s.scope.Band)
	}
	near := slots[int(max(first, 0)):int(min(last+1, targets))]
	switch {
	case !s.scope.Round || f.Containment:
		return near
	case last-first+1 >= targets:
		return slots
	}
	return slices.Concat(near, slots[int(min(first+targets, targets)):], slots[:int(max(last+1-targets, 0))])
}
