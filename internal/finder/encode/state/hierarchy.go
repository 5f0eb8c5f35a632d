package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Where some links among the objects of a class have no cycle, the objects can be named in a topological order, so the
// links that lead back need no inputs. Symmetry breaking then keeps the greatest of those namings. Swapping two
// neighbours gives another of them unless a link leads from one to the other.

// A Hierarchy describes the links of some references among the objects of one class.
type Hierarchy struct {
	Slots    int
	Features []*types.Feature
	// Cyclic says that the first few objects form a cycle, in their order. Without
	// symmetry breaking, any snapshot with a cycle can be renamed to such a one.
	Cyclic circuit.Lit
	// Labelled says that each object is a root or has a parent before it. If there
	// can be no cycle it follows from symmetry breaking, but a solver is slow to see that.
	Labelled circuit.Lit
}

// Hierarchies returns, if BreakSymmetry has put the objects of a class in breadth-first order, the hierarchy
// of all its references to itself. If those are several, the hierarchy of each by itself follows.
func (s *State) Hierarchies(class *types.Class) []Hierarchy {
	e, slots := s.sym, s.ofClass[class]
	if !s.broken[class] || s.scope.Pins(class) || s.forward[class] != nil {
		return nil
	}
	if parents := s.parents(slots[0]); len(parents) == 0 || slices.ContainsFunc(parents, func(l Link) bool { return l.To.Object.Class != class }) {
		return nil
	}
	var features []*types.Feature
	for _, a := range s.associations {
		if class.Is(a.feature.Owner) && class.Is(a.feature.Target()) {
			features = append(features, a.feature)
		}
	}
	var labelled []lit
	for i, o := range slots {
		if i >= s.skolemised[class] {
			earlier := slices.DeleteFunc(s.parents(o), func(parent Link) bool { return parent.To.index >= i })
			labelled = append(labelled, e.Or(append(WhensOf(earlier), s.isRoot(o))...))
		}
	}
	found := []Hierarchy{{len(slots), features, s.cyclic(slots, features), e.And(labelled...)}}
	for i := 0; i < len(features) && len(features) > 1; i++ {
		found = append(found, Hierarchy{len(slots), features[i : i+1], s.cyclic(slots, features[i:i+1]), yes})
	}
	return found
}

func (s *State) cyclic(slots []*Slot, features []*types.Feature) lit {
	if seq.All(features, func(f *types.Feature) bool { return f.Containment }) {
		return no
	}
	var cycles []lit
	path := yes
	for i, o := range slots {
		if i > 0 {
			path = s.sym.And(path, s.linked(slots[i-1], o, features))
		}
		cycles = append(cycles, s.sym.And(path, s.linked(o, slots[0], features)))
	}
	return s.sym.Or(cycles...)
}

// linked returns where one of some downward references leads from one slot to another.
func (s *State) linked(from, to *Slot, features []*types.Feature) lit {
	return s.sym.Or(seq.Map(features, func(f *types.Feature) lit { return linkTo(s.association(f).forward[from], to) })...)
}

// MayOrder reports whether the objects of a class can be put in a topological order of some references, and whether
// that leaves no cycle through other classes.
func (s *State) MayOrder(class *types.Class, features []*types.Feature) bool {
	for other, slots := range s.ofClass {
		if other != class && len(slots) > 0 && s.levels[other].number == s.levels[class].number {
			return false
		}
	}
	return len(s.ofClass[class]) > 1 && s.tables[class] == nil && s.scope.Band == 0 && !s.sym.Precision.OrderRead[class] && !s.scope.Pins(class) &&
		seq.All(features, func(f *types.Feature) bool { return isLinked(f) && f.Opposite != f && s.downward(f) == f })
}

// orderHierarchies takes note of the references that lead only forward. It makes their links, since symmetry breaking reads them.
func (s *State) orderHierarchies() {
	s.forward = map[*types.Class][]*types.Feature{}
	for _, class := range s.classes {
		if features := s.sym.Precision.Forward[class]; features != nil && s.MayOrder(class, features) {
			s.forward[class], s.broken[class] = features, true
		}
	}
	for _, class := range s.classes {
		for _, f := range s.forward[class] {
			s.association(f)
		}
	}
}

// maySwap returns where a slot and the next of its class can change places and stay in their topological order.
func (s *State) maySwap(a, b *Slot) lit { return s.linked(a, b, s.forward[a.Object.Class]).Not() }

// maxWeighed bounds the slots of a tree whose subtrees are counted, which takes a cubic number of gates.
const maxWeighed = 40

// Subtrees describes a class whose objects are in a topological order of single-valued references. shared holds where two
// of their links lead to one object. Elsewhere they form a forest, and fit holds: each subtree fits into the slots from its
// root on. That lets a solver learn how many objects a subtree needs, where it would else go through the shapes one by one.
func (s *State) Subtrees(class *types.Class) (shared, fit circuit.Lit) {
	e, slots, features := s.sym, s.ofClass[class], s.forward[class]
	if features == nil || len(slots) > maxWeighed || slices.ContainsFunc(features, func(f *types.Feature) bool { return s.scope.Mult(f).Many() }) {
		return no, yes
	}
	var single, fits []lit
	// large says, for each slot and each k, whether its subtree has more than k objects.
	large := make([][]lit, len(slots))
	for i, o := range slices.Backward(slots) {
		counts, incoming := [][]lit{{yes}}, []lit{}
		for _, f := range features {
			steps := make([]lit, len(slots)-i-1)
			for k := range steps {
				var ways []lit
				for j := i + 1; j+k < len(slots); j++ {
					ways = append(ways, e.And(linkTo(s.association(f).forward[o], slots[j]), large[j][k]))
				}
				steps[k] = e.Or(ways...)
			}
			counts, incoming = append(counts, steps), append(incoming, WhensOf(s.association(f).backward[o])...)
		}
		large[i] = append(e.SumInUnary(counts, len(slots)-i+1), no)
		single, fits = append(single, e.AtMostOne(incoming)), append(fits, large[i][len(slots)-i].Not())
	}
	if seq.All(features, func(f *types.Feature) bool { return f.Containment }) {
		single = nil
	}
	return e.And(single...).Not(), e.And(fits...)
}
