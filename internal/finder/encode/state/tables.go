package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The links of an n-ary association or an association class are objects. Where no two of them may join the same
// objects, a table has a slot for each tuple of slots at the ends. A link is then one input, the existence of its slot,
// and its ends are constants. Links get their names only when a solution is decoded, so nothing may read their order.

// A table is used for up to maxTuples, and for up to tuplesPerLink for each link that the scope allows.
const maxTuples, tuplesPerLink = 2000, 8

// isTabulated reports whether the links of a class are worth a table, and can have one.
func (s *State) isTabulated(class *types.Class) bool {
	precision := s.sym.Precision
	if s.scope.Sharing == scope.NoSharing || !precision.UniqueLinks[class] || precision.OrderRead[class] || s.scope.Band > 0 ||
		len(class.Concrete) != 1 || len(class.Supers) > 0 || s.scope.SetsApart(class) {
		return false
	}
	tuples := 1
	for _, end := range class.Ends {
		tuples = min(tuples*s.scope.Most(end.Target().Concrete), maxTuples+1)
		if s.scope.Loose[end] || slices.ContainsFunc(end.Target().Concrete, func(c *types.Class) bool { return c.Ends != nil }) {
			return false
		}
	}
	// Symmetry breaking swaps tuples along with their objects, so no other link may lead to one or from one.
	return tuples <= min(maxTuples, tuplesPerLink*s.scope.Counts[class].Upper) && !slices.ContainsFunc(s.scope.Model.Stored(), func(f *types.Feature) bool {
		isEnd := slices.Contains(class.Ends, f) || slices.Contains(class.Ends, f.Opposite)
		return !isEnd && f.Target() != nil && (f.Owner == class || f.Target() == class)
	})
}

// addTable makes a slot for each tuple of slots at the ends of a class.
func (s *State) addTable(class *types.Class) {
	columns := seq.Map(class.Ends, func(end *types.Feature) []*Slot { return s.ofClasses(end.Target().Concrete) })
	tuples := [][]*Slot{nil}
	for _, column := range columns {
		tuples = seq.Extend(tuples, column)
	}
	for i, name := range objectNames(class, len(tuples), nil, s.taken) {
		o := s.addSlot(class, name)
		o.ends, o.Exists = tuples[i], s.sym.Input()
		for k, end := range class.Ends {
			s.Require(s.sym.Implies(o.Exists, s.existsAs(o.ends[k], end.Target())))
		}
	}
	s.tables[class] = columns
	r := s.scope.Counts[class]
	s.Require(s.sym.Within(s.count([]*types.Class{class}), int64(r.Lower), int64(r.Upper)))
}

// tabulatedEnd returns the end of a table that f is, or is the opposite of, and else nil.
func (s *State) tabulatedEnd(f *types.Feature) *types.Feature {
	for _, end := range []*types.Feature{f, f.Opposite} {
		if end != nil && s.tables[end.Owner] != nil && slices.Contains(end.Owner.Ends, end) {
			return end
		}
	}
	return nil
}

// tabulate gives an association the links of one end of a table.
func (a *association) tabulate(end *types.Feature) {
	toEnd, toTuple := a.forward, a.backward
	if a.feature != end {
		toEnd, toTuple = toTuple, toEnd
	}
	for _, o := range a.s.Members(end.Owner) {
		linked := o.ends[slices.Index(end.Owner.Ends, end)]
		toEnd[o], toTuple[linked] = []Link{{linked, o.Exists}}, append(toTuple[linked], Link{o, o.Exists})
	}
}

// swappedTuples lists the existence of each tuple that a swap of two slots moves to a later place, with that of the tuple there.
func (s *State) swappedTuples(swap func(*Slot) *Slot) (pairs [][2]lit) {
	for _, class := range s.classes {
		columns := s.tables[class]
		for i := 0; columns != nil && i < len(s.ofClass[class]); i++ {
			o, place := s.ofClass[class][i], 0
			for k, column := range columns {
				place = place*len(column) + slices.Index(column, swap(o.ends[k]))
			}
			s.sym.Spend(len(columns))
			if place > i {
				pairs = append(pairs, [2]lit{o.Exists, s.ofClass[class][place].Exists})
			}
		}
	}
	return pairs
}
