package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Lex-leader symmetry breaking, for swaps of neighbouring slots.
//
// Read the inputs in one fixed order as a binary number. Among the snapshots that differ only in the names of their
// objects, one has the greatest number, and no swap of two slots makes it greater. Demanding that therefore keeps at
// least one naming of each snapshot. Inputs that are left out, or made later, only weaken the demand.
//
// The order is: which slots are used; which are roots; the downward links within each level, slot by slot; those
// across levels; the tuples of tables and relations; the classes in pools; the attributes. So the greatest snapshot has its roots first and the other objects in the order in
// which a breadth-first search finds them, and a tree has just one naming.

// maxCompared bounds the pairs of inputs that one swap of two slots compares.
const maxCompared = 300

// BreakSymmetry returns constraints that leave out most snapshots which differ from another only in their names. Call it once.
func (s *State) BreakSymmetry() []circuit.Lit {
	pinned := s.scope.Pinned()
	var constraints []lit
	for _, class := range s.classes {
		slots := s.ofClass[class]
		if s.sym.Precision.OrderRead[class] || len(slots) < 2 || s.scope.Band > 0 || s.tables[class] != nil {
			continue
		}
		s.broken[class] = true
		for i, b := range slots[1:] {
			if i >= s.skolemised[class] && !slices.Contains(pinned, scope.Slot{Class: class, Index: i}) && !slices.Contains(pinned, scope.Slot{Class: class, Index: i + 1}) {
				constraints = append(constraints, s.lexLeader(s.maySwap(slots[i], b), s.swapped(slots[i], b))...)
			}
		}
	}
	return constraints
}

// swapped lists the literals that swapping a and b changes, each with the one that takes its place.
func (s *State) swapped(a, b *Slot) [][2]lit {
	swap := func(o *Slot) *Slot {
		switch o {
		case a:
			return b
		case b:
			return a
		}
		return o
	}
	pairs := [][2]lit{{a.Exists, b.Exists}, {s.isRoot(a), s.isRoot(b)}}
	rows := []*Slot{a} // b's row is the mirror of a's
	associations := seq.Filter(s.associations, func(links *association) bool { return s.tabulatedEnd(links.feature) == nil })
	for _, links := range associations {
		for _, l := range links.backward[a] {
			if l.To != b {
				rows = append(rows, l.To)
			}
		}
	}
	slices.SortFunc(rows, s.compareRows)
	var across [][2]lit
	add := func(from, to *Slot, links *association) {
		pair := [2]lit{linkTo(links.forward[from], to), linkTo(links.forward[swap(from)], swap(to))}
		if s.sameLevel(from, to) {
			pairs = append(pairs, pair)
		} else {
			across = append(across, pair)
		}
	}
	for _, row := range slices.Compact(rows) {
		for _, links := range associations {
			if row != a {
				add(row, a, links)
				continue
			}
			for _, l := range slices.SortedFunc(slices.Values(links.forward[a]), func(x, y Link) int { return s.compareRows(x.To, y.To) }) {
				add(a, l.To, links)
			}
		}
	}
	pairs = slices.Concat(pairs, across, s.swappedTuples(swap), s.swappedRelations(a, b, swap))
	for i, input := range a.kindInputs {
		pairs = append(pairs, [2]lit{b.kindInputs[i], input})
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

// parents returns the candidate links that lead down to a slot from its own level.
func (s *State) parents(o *Slot) []Link {
	parents := seq.FlatMap(s.associations, func(links *association) []Link { return links.backward[o] })
	return slices.DeleteFunc(parents, func(l Link) bool { return !s.sameLevel(l.To, o) })
}

func (s *State) isRoot(o *Slot) lit { return s.sym.Or(WhensOf(s.parents(o))...).Not() }

// lexLeader returns the constraints that the first halves of pairs, read as a binary number, are not less than the
// second halves where a guard holds.
func (s *State) lexLeader(guard lit, pairs [][2]lit) []lit {
	e, tied := s.sym, guard
	var demands []lit
	for _, pair := range pairs {
		demands = append(demands, e.Or(tied.Not(), pair[0], pair[1].Not()))
		tied = e.And(tied, e.Implies(pair[0], pair[1]))
	}
	e.Spend(len(pairs))
	return demands
}

// maxSkolems bounds the objects of a class that are set apart, since symmetry breaking is lost on them.
const maxSkolems = 3

// SkolemConstants sets one more object of each concrete subclass of class apart, so that symmetry breaking leaves it in
// its place. used counts them. It returns those objects and the earlier ones, and fails if the objects are not interchangeable.
func (s *State) SkolemConstants(class *types.Class, used map[*types.Class]int) (firsts []*value.Object, ok bool) {
	distinguished := func(c *types.Class) bool {
		return s.sym.Precision.OrderRead[c] || s.scope.Pins(c) || s.forward[c] != nil || s.tables[c] != nil || used[c] == maxSkolems
	}
	if s.scope.Band > 0 || slices.ContainsFunc(s.homes(class.Concrete), distinguished) {
		return nil, false
	}
	for _, home := range s.homes(class.Concrete) {
		used[home]++
		for i, o := range s.ofClass[home][:min(used[home], len(s.ofClass[home]))] {
			s.broken[home], s.skolemised[home] = true, max(s.skolemised[home], i+1)
			firsts = append(firsts, o.Object)
		}
	}
	return firsts, true
}

// SymmetryBroken reports whether some constraint relies on the objects of a class being interchangeable.
func (s *State) SymmetryBroken(class *types.Class) bool {
	return s.broken[class] || len(s.ofClass[class]) > 0 && s.ofClass[class][0].isNameless()
}

// Classes returns the classes that can have slots.
func (s *State) Classes() []*types.Class { return s.classes }
