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
func (s *State) BreakSymmetry() []circuit.Lit {
	pinned := s.scope.Pinned()
	var constraints []lit
	for _, class := range s.scope.Model.Classes {
		slots := s.ofClass[class]
		if s.e.layout.OrderSeen[class] || len(slots) < 2 {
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

// swapped lists the inputs that swapping a and b changes, each with the one that takes its place.
func (s *State) swapped(a, b *slot) [][2]lit {
	if a.id > b.id { // only given names can be out of order
		return nil
	}
	swap := func(o *slot) *slot {
		switch o {
		case a:
			return b
		case b:
			return a
		}
		return o
	}
	pairs := [][2]lit{{a.exists, b.exists}}
	for _, links := range s.associations {
		// The rows that change are a's and b's, and those with a link to them.
		rows := []*slot{a}
		for _, l := range links.backward[a] {
			rows = append(rows, l.to)
		}
		slices.SortFunc(rows, func(x, y *slot) int { return int(x.id - y.id) })
		for _, row := range slices.Compact(rows) {
			switch row {
			case a:
				for _, l := range links.forward[a] {
					pairs = append(pairs, [2]lit{l.when, linkTo(links.forward[b], swap(l.to))})
				}
			case b:
			default:
				pairs = append(pairs, [2]lit{linkTo(links.forward[row], a), linkTo(links.forward[row], b)})
			}
		}
		if len(pairs) > maxCompared {
			return pairs[:maxCompared]
		}
	}
	for _, f := range s.attributes {
		if a.cells[f] != nil {
			for i, input := range a.cells[f].inputs {
				pairs = append(pairs, [2]lit{b.cells[f].inputs[i], input}) // so that values ascend
			}
		}
	}
	return pairs[:min(len(pairs), maxCompared)]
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
