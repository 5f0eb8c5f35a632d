package state

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Soft constraints are literals that a search makes true where it can, as in lexicographic MaxSAT. They make a witness
// small and easy to read. Each can be given up, so they change no verdict.

// The levels of what makes the values of a witness easy to read, the most important first.
const (
	softEmpty = iota // no link or value where none is needed
	softFew          // and else few
	softSmall        // small numbers and plain strings
	softLevels
)

func (s *State) prefer(level int, lits ...lit) { s.preferLater(level, func() []lit { return lits }) }

// preferLater is prefer for literals whose gates are worth making only once there is a witness.
func (s *State) preferLater(level int, lits func() []lit) {
	s.soft[level] = append(s.soft[level], lits)
}

// SoftConstraints returns lists of literals that make a witness small, and lists that make its values plain. In both,
// the more important lists come first.
func (s *State) SoftConstraints() (objects, values [][]circuit.Lit) {
	slots := slices.Clone(s.Slots)
	slices.SortStableFunc(slots, func(a, b *Slot) int { return b.index - a.index })
	// Objects that nothing reads are dropped first, since showing that one of the others is needed can use up the budget.
	objects = make([][]lit, 2)
	for _, o := range slots {
		read := circuit.Bool(len(o.cells) > 0)
		objects[read] = append(objects[read], o.Exists.Not())
	}
	values = make([][]lit, softLevels)
	for level, makers := range s.soft {
		for _, lits := range makers {
			values[level] = append(values[level], lits()...)
		}
	}
	return objects, values
}

// NullFree returns soft constraints that no collection holds null. Later elements come first, so that a null which is
// needed stands at the front of its collection and needs no elements before it.
func (s *State) NullFree() []circuit.Lit {
	soft := seq.Map(s.nullElements, lit.Not)
	slices.Reverse(soft)
	return soft
}

// Inhabited returns where the state has an object.
func (s *State) Inhabited() circuit.Lit {
	return s.sym.Or(seq.Map(s.Slots, func(o *Slot) lit { return s.sym.And(o.Exists, circuit.Bool(!o.Object.Class.Hidden)) })...)
}

// maxWeight caps the weight of a class, which estimates how many objects the multiplicities demand along with one instance.
const maxWeight = 12

// Absences returns, for each optional object, the literal that it is absent. The literals are grouped by the weight of
// the class, the lightest first.
func (s *State) Absences() (groups [][]circuit.Lit) {
	weights := map[*types.Class]int{}
	for class := range s.ofClass {
		weights[class] = maxWeight
	}
	for range maxWeight {
		earlier := maps.Clone(weights)
		for class := range earlier {
			weights[class] = s.weigh(class, earlier)
		}
	}
	groups = make([][]lit, maxWeight+1)
	for _, o := range s.Slots {
		if weight := weights[o.Object.Class]; !o.Exists.Constant() {
			groups[weight] = append(groups[weight], o.Exists.Not())
		}
	}
	return slices.DeleteFunc(groups, func(group []lit) bool { return len(group) == 0 })
}

// weigh returns the weight of a class, given upper bounds on all weights. A target that is not contained can be
// shared, so it counts as one.
func (s *State) weigh(class *types.Class, weights map[*types.Class]int) int {
	total := 1
	if slots := s.ofClass[class]; slots[0].kinds != nil {
		return total
	}
	for _, f := range class.Features {
		if f.Derived || f.Target() == nil {
			continue
		}
		lightest := maxWeight
		for _, target := range s.homes(f.Target().Concrete) {
			if weight, possible := weights[target]; possible {
				lightest = min(lightest, weight)
			}
		}
		if !f.Containment {
			lightest = 1
		}
		total += min(s.scope.MinCount(class, f), maxWeight) * lightest
	}
	return min(total, maxWeight)
}
