package encode

import (
	"cmp"
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file gives the slots an order in which links mostly lead onwards.
// Symmetry breaking labels objects along it, and a scope's Window picks links by it.

// A tier is where a class stands. Downward links lead to the same level or a later one.
type tier struct{ level, place int }

// downward returns the end of f's association that leads from wholes to parts, or
// is most like that: to many from one, or else the end that the query reads more.
func (s *State) downward(f *types.Feature) *types.Feature {
	back := f.Opposite
	if back == nil {
		return f
	}
	prefer := func(a, b bool) int { return int(circuit.Bool(a) - circuit.Bool(b)) }
	if cmp.Or(
		prefer(f.Containment, back.Containment), prefer(f.Mult.Many(), back.Mult.Many()),
		cmp.Compare(s.scope.Reads(f), s.scope.Reads(back)), cmp.Compare(back.String(), f.String()),
	) < 0 {
		return back
	}
	return f
}

// layOut sorts the classes topologically by the downward links that matter to the query.
func (s *State) layOut() {
	var classes []*types.Class
	below := map[*types.Class][]*types.Class{}
	for _, class := range s.scope.Model.Classes {
		if len(s.ofClass[class]) == 0 {
			continue
		}
		classes = append(classes, class)
		for _, f := range class.Features {
			if f.Derived || !isLinked(f) || s.downward(f) != f {
				continue
			}
			matters := func(end *types.Feature) bool { return end != nil && (s.scope.Reads(end) > 0 || !end.Mult.Allows(0)) }
			if f.Containment || matters(f) || matters(f.Opposite) {
				below[class] = append(below[class], f.Target().Concrete...)
			}
		}
	}
	component := graph.Components(classes, func(class *types.Class) []*types.Class { return below[class] })
	level := map[int]int{}
	for changed := true; changed; {
		changed = false
		for _, class := range classes {
			for _, target := range below[class] {
				if from, to := component[class], component[target]; from != to && level[to] <= level[from] {
					level[to], changed = level[from]+1, true
				}
			}
		}
	}
	// Within a level, classes take their places as a breadth-first search from the top finds them.
	slices.SortStableFunc(classes, func(a, b *types.Class) int { return level[component[a]] - level[component[b]] })
	s.tiers = map[*types.Class]tier{}
	for _, top := range classes {
		for queue := []*types.Class{top}; len(queue) > 0; queue = queue[1:] {
			class := queue[0]
			if _, placed := s.tiers[class]; !placed {
				s.tiers[class] = tier{level[component[class]]*len(component) + component[class], len(s.tiers)}
				queue = append(queue, below[class]...)
			}
		}
	}
}

func (s *State) sameLevel(a, b *slot) bool {
	return s.tiers[a.object.Class].level == s.tiers[b.object.Class].level
}

// compareRows orders slots by level, and takes the classes of one level in turns.
func (s *State) compareRows(a, b *slot) int {
	x, y := s.tiers[a.object.Class], s.tiers[b.object.Class]
	return cmp.Or(x.level-y.level, a.index-b.index, x.place-y.place)
}

// position returns where a slot stands in its class, from 0 to 1.
func (s *State) position(o *slot) float64 {
	return (float64(o.index) + 0.5) / float64(len(s.ofClass[o.object.Class]))
}

// candidates returns the slots to which a downward end may lead from a slot, by name.
func (s *State) candidates(f *types.Feature, from *slot) []*slot {
	given := s.given.targets[place{from, f}]
	if len(given) > 0 && s.full(from, f) {
		return slices.DeleteFunc(slices.Clone(given), func(to *slot) bool { return !fits(f, from, to) || from == to && f.Containment })
	}
	all := slices.Clone(given)
	for _, class := range f.Target().Concrete {
		all = append(all, s.window(f, from, s.ofClass[class])...)
	}
	s.e.Spend(len(all))
	slices.SortFunc(all, func(a, b *slot) int { return int(a.id - b.id) })
	return slices.DeleteFunc(slices.Compact(all), func(to *slot) bool {
		source, target := s.tiers[from.object.Class], s.tiers[to.object.Class]
		ahead := s.position(to) - s.position(from)
		switch {
		case !fits(f, from, to), from == to && f.Containment, !s.mayLink(from, f, to):
			return true
		case slices.Contains(given, to):
			return false
		case f.Containment && s.given.held[to], s.full(to, f.Opposite):
			return true
		case s.scope.Window == 0, f.Opposite == f:
			return false
		case f.Containment && source.level == target.level:
			return ahead < 0 || ahead == 0 && target.place <= source.place
		}
		return s.scope.Forward && source == target && ahead <= 0 && (!s.scope.Round || ahead > -0.5)
	})
}

// window returns the slots of one class that stand near enough to a slot. Linking
// each object only to its neighbours makes a large problem a chain of small ones.
func (s *State) window(f *types.Feature, from *slot, slots []*slot) []*slot {
	if s.scope.Window == 0 || len(slots) == 0 {
		return slots
	}
	sources, targets := float64(len(s.ofClass[from.object.Class])), float64(len(slots))
	reach := max(float64(s.scope.Window)/min(sources, targets), float64(f.Mult.Hull().Lower)/targets)
	if f.Opposite != nil {
		reach = max(reach, float64(f.Opposite.Mult.Hull().Lower)/sources)
	}
	const slack = 1e-6 // so that rounding treats both ends of a link alike
	first := math.Ceil((s.position(from)-reach)*targets - 0.5 - slack)
	last := math.Floor((s.position(from)+reach)*targets - 0.5 + slack)
	near := slots[int(max(first, 0)):int(min(last+1, targets))]
	switch {
	case !s.scope.Round || f.Containment:
		return near
	case last-first+1 >= targets:
		return slots
	}
	return slices.Concat(near, slots[int(min(first+targets, targets)):], slots[:int(max(last+1-targets, 0))])
}
