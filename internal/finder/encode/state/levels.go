package state

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file orders the slots so that most links lead from earlier to later ones. Symmetry breaking and banded links
// use that order.

// A level is where a class stands in that order. Downward links lead to the same level or to a later one.
type level struct{ number, place int }

// downward returns the end of f's association that leads from wholes to parts. Without containment that is the end
// with many targets, or else the one that the query reads more often.
func (s *State) downward(f *types.Feature) *types.Feature {
	back := f.Opposite
	if back == nil {
		return f
	}
	wins := func(a, b bool) int { return int(circuit.Bool(a) - circuit.Bool(b)) }
	if cmp.Or(
		wins(f.Containment, back.Containment), wins(f.Mult.Many(), back.Mult.Many()),
		cmp.Compare(s.scope.Reads(f), s.scope.Reads(back)), cmp.Compare(back.String(), f.String()),
	) < 0 {
		return back
	}
	return f
}

// assignLevels sorts the classes topologically by the downward links that matter to the query.
func (s *State) assignLevels() {
	var classes []*types.Class
	below := map[*types.Class][]*types.Class{}
	for _, class := range s.classes {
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
				below[class] = append(below[class], s.homes(f.Target().Concrete)...)
			}
		}
	}
	component := graph.Components(classes, func(class *types.Class) []*types.Class { return below[class] })
	depth := map[int]int{}
	for changed := true; changed; {
		changed = false
		for _, class := range classes {
			for _, target := range below[class] {
				if from, to := component[class], component[target]; from != to && depth[to] <= depth[from] {
					depth[to], changed = depth[from]+1, true
				}
			}
		}
	}
	// Within a level, classes take their places as a breadth-first search from the top finds them.
	slices.SortStableFunc(classes, func(a, b *types.Class) int { return depth[component[a]] - depth[component[b]] })
	s.levels = map[*types.Class]level{}
	for _, top := range classes {
		for queue := []*types.Class{top}; len(queue) > 0; queue = queue[1:] {
			class := queue[0]
			if _, placed := s.levels[class]; !placed {
				s.levels[class] = level{depth[component[class]]*len(component) + component[class], len(s.levels)}
				queue = append(queue, below[class]...)
			}
		}
	}
}

func (s *State) sameLevel(a, b *Slot) bool {
	return s.levels[a.Object.Class].number == s.levels[b.Object.Class].number
}

// compareRows orders slots by level. Within a level, the classes take turns.
func (s *State) compareRows(a, b *Slot) int {
	x, y := s.levels[a.Object.Class], s.levels[b.Object.Class]
	return cmp.Or(x.number-y.number, a.index-b.index, x.place-y.place)
}
