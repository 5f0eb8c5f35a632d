package symbolic

import (
	"slices"

	"github.com/oclfind/oclfind/internal/circuit"
	"github.com/oclfind/oclfind/internal/scope"
)

// maxCompared bounds the pairs of inputs that one swap of two slots compares.
const maxCompared = 300

// BreakSymmetry returns constraints that leave out snapshots which differ from
// others only in the names of their objects. Call it once.
//
// Take the inputs in one fixed order, and of the snapshots that renaming turns
// into each other the one that is greatest in that order. Swapping two
// neighbouring slots of a class cannot make it greater, and that is what is
// demanded. Inputs that are left out, or made later, only weaken the demand.
//
// The order is: which slots are used; which are roots; the downward links, slot by
// slot; the attributes. So the greatest snapshot has its roots first and the other
// objects in the order in which a breadth-first search finds them, and a tree has
// just one labelling.
func (s *State) BreakSymmetry() []circuit.Lit {
	pinned := s.scope.Pinned()
	var constraints []lit
	for _, class := range s.scope.Model.Classes {
		slots := s.ofClass[class]
		if s.e.layout.OrderSeen[class] || len(slots) < 2 || s.scope.Window > 0 {
			continue
		}
		s.ordered[class] = true
		for i, b := range slots[1:] {
			if !slices.Contains(pinned, scope.Slot{Class: class, Index: i}) && !slices.Contains(pinned, scope.Slot{Class: class, Index: i + 1}) {
				constraints = append(constraints, s.notLess(s.swapped(slots[i], b))...)
			}
		}
	}
	return constraints
}

// swapped lists the literals that swapping a and b changes, each with the one that takes its place.
func (s *State) swapped(a, b *slot) [][2]lit {
	swap := func(o *slot) *slot {
		switch o {
		case a:
			return b
		case b:
			return a
		}
		return o
	}
	pairs := [][2]lit{{a.exists, b.exists}, {s.isRoot(a), s.isRoot(b)}}
	rows := []*slot{a} // b's row is the mirror of a's
	for _, links := range s.associations {
		for _, l := range links.backward[a] {
			if l.to != b {
				rows = append(rows, l.to)
			}
		}
	}
	slices.SortFunc(rows, s.compareRows)
	for _, row := range slices.Compact(rows) {
		for _, links := range s.associations {
			if row != a {
				pairs = append(pairs, [2]lit{linkTo(links.forward[row], a), linkTo(links.forward[row], b)})
				continue
			}
			for _, l := range slices.SortedFunc(slices.Values(links.forward[a]), func(x, y link) int { return s.compareRows(x.to, y.to) }) {
				pairs = append(pairs, [2]lit{l.when, linkTo(links.forward[b], swap(l.to))})
			}
		}
	}
	for _, f := range s.attributes {
		if a.cells[f] != nil {
			for i, input := range a.cells[f].inputs {
				pairs = append(pairs, [2]lit{b.cells[f].inputs[i], input}) // so that values ascend
			}
		}
	}
	pairs = slices.DeleteFunc(pairs, func(pair [2]lit) bool { return pair[0] == pair[1] })
	return pairs[:min(len(pairs), maxCompared)]
}

// isRoot returns whether no link from its own tier leads down to a slot.
func (s *State) isRoot(o *slot) lit {
	var held []lit
	for _, links := range s.associations {
		for _, l := range links.backward[o] {
			if s.tiers[l.to.object.Class].level == s.tiers[o.object.Class].level {
				held = append(held, l.when)
			}
		}
	}
	return s.e.Or(held...).Not()
}

// notLess demands that the first halves of pairs are not less than the second, read as binary numbers.
func (s *State) notLess(pairs [][2]lit) []lit {
	e, tied := s.e, yes
	var demands []lit
	for _, pair := range pairs {
		demands = append(demands, e.Or(tied.Not(), pair[0], pair[1].Not()))
		tied = e.And(tied, e.Implies(pair[0], pair[1]))
	}
	e.Spend(len(pairs))
	return demands
}
