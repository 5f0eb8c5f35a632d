package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The levels of what makes the values of a witness easy to read, the most important first.
const (
	wishEmpty = iota // no link or value where none is needed
	wishFew          // and else few
	wishSmall        // small numbers and plain strings
	wishLevels
)

func (s *State) wish(level int, lits ...lit) { s.wishLater(level, func() []lit { return lits }) }

// wishLater is wish for literals whose gates are worth making only once there is a witness.
func (s *State) wishLater(level int, lits func() []lit) {
	s.wishes[level] = append(s.wishes[level], lits)
}

// Wishes returns lists of literals that make a witness small, and lists that
// make its values plain. In both, the earlier are the more important.
func (s *State) Wishes() (objects, values [][]circuit.Lit) {
	slots := slices.Clone(s.slots)
	slices.SortStableFunc(slots, func(a, b *slot) int { return b.index - a.index })
	// Objects that nothing reads go first, since showing that another is needed can use up the effort.
	objects = make([][]lit, 2)
	for _, o := range slots {
		read := circuit.Bool(len(o.cells) > 0)
		objects[read] = append(objects[read], o.exists.Not())
	}
	values = make([][]lit, wishLevels)
	for level, wishes := range s.wishes {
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
	return s.e.empty(the[*collection](s.allInstances(types.Any))).Not()
}
