package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// The levels of what makes the values of a witness easy to read, the most important first.
const (
	softEmpty = iota // no link or value where none is needed
	softFew          // and else few
	softSmall        // small numbers and plain strings
	softLevels
)

func (s *State) prefer(level int, lits ...lit) { s.preferLater(level, func() []lit { return lits }) }

// preferLater is wish for literals whose gates are worth making only once there is a witness.
func (s *State) preferLater(level int, lits func() []lit) {
	s.soft[level] = append(s.soft[level], lits)
}

// SoftConstraints returns lists of literals that make a witness small, and lists that
// make its values plain. In both, the earlier are the more important.
func (s *State) SoftConstraints() (objects, values [][]circuit.Lit) {
	slots := slices.Clone(s.Slots)
	slices.SortStableFunc(slots, func(a, b *Slot) int { return b.index - a.index })
	// Objects that nothing reads go first, since showing that another is needed can use up the effort.
	objects = make([][]lit, 2)
	for _, o := range slots {
		read := circuit.Bool(len(o.cells) > 0)
		objects[read] = append(objects[read], o.Exists.Not())
	}
	values = make([][]lit, softLevels)
	for level, wishes := range s.soft {
		for _, lits := range wishes {
			values[level] = append(values[level], lits()...)
		}
	}
	return objects, values
}

// NullFree returns wishes that no collection holds null. The last element
// comes first, so that a null which is needed takes the first place and needs none before it.
func (s *State) NullFree() []circuit.Lit {
	wishes := make([]lit, len(s.nullElements))
	for i, isNull := range s.nullElements {
		wishes[len(wishes)-1-i] = isNull.Not()
	}
	return wishes
}

// Inhabited returns where the state has an object.
func (s *State) Inhabited() circuit.Lit {
	var exist []lit
	for _, o := range s.Slots {
		exist = append(exist, s.sym.And(o.Exists, circuit.Bool(!o.Object.Class.Hidden)))
	}
	return s.sym.Or(exist...)
}
