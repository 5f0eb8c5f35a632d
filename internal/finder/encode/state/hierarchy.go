package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// A Hierarchy is the links among the objects of one class.
type Hierarchy struct {
	Slots int
	// Cyclic says that the first few objects form a cycle, in their order. Without
	// symmetry breaking, any snapshot with a cycle can be renamed to such a one.
	Cyclic circuit.Lit
	// Labelled says that each object is a root or has a parent before it. If there
	// can be no cycle it follows from symmetry breaking, but a solver is slow to see that.
	Labelled circuit.Lit
}

// Hierarchies returns those of the classes that BreakSymmetry has labelled breadth first.
func (s *State) Hierarchies() []Hierarchy {
	e := s.sym
	var found []Hierarchy
	for _, class := range s.scope.Model.Classes {
		slots := s.ofClass[class]
		if !s.broken[class] || s.scope.Pins(class) {
			continue
		}
		if parents := s.parents(slots[0]); len(parents) == 0 || slices.ContainsFunc(parents, func(l Link) bool { return l.To.Object.Class != class }) {
			continue
		}
		edge := func(from, to *Slot) lit { return linkTo(s.MergeLinks(s.parents(to)), from) }
		var cyclic, labelled []lit
		path := yes
		for i, o := range slots {
			if i > 0 {
				path = e.And(path, edge(slots[i-1], o))
			}
			earlier := slices.DeleteFunc(s.parents(o), func(parent Link) bool { return parent.To.index >= i })
			if cyclic = append(cyclic, e.And(path, edge(o, slots[0]))); i > 0 || !s.skolemised[class] {
				labelled = append(labelled, e.Or(append(WhensOf(earlier), s.isRoot(o))...))
			}
		}
		if !slices.ContainsFunc(s.associations, func(a *association) bool {
			return !a.feature.Containment && class.Is(a.feature.Owner) && class.Is(a.feature.Target())
		}) {
			cyclic = nil
		}
		found = append(found, Hierarchy{len(slots), e.Or(cyclic...), e.And(labelled...)})
	}
	return found
}
