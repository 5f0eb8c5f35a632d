package state

import (
	"cmp"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Blocking clauses, for enumerating solutions. A clause has only the literals that decide the
// snapshot, so it rules out every solution for that snapshot, and none for another.

// Open gives inputs to every stored feature and to the order of every ordered one, read or not. Call it once.
func (s *State) Open() {
	for _, f := range s.storedFeatures() {
		for _, o := range s.Members(f.Owner) {
			held := s.Read(o, f)
			if !isLinked(f) {
				s.sortInputs(held)
			} else if a := s.association(f); f.Mult.Many() && f.Kind.Ordered() && len(a.from(o, f)) > 1 {
				for _, l := range a.from(o, f) {
					a.rank(end{f, o, l.To})
				}
			}
		}
	}
}

// sortInputs demands that a stored Set or Bag lists its elements in ascending order, nulls first, so that an
// enumeration does not meet each permutation. The demand is the same in every slot, so it agrees with symmetry
// breaking. It would lose snapshots if the set had an input for each value, so an open state must have no sharing.
func (s *State) sortInputs(v *sym.Value) {
	c, when := sym.As[*sym.Collection](v)
	if when == no || c.Kind.Ordered() {
		return
	}
	for i := 1; i < len(c.Elems); i++ {
		first, second := c.Elems[i-1].Value, c.Elems[i].Value
		mustAscend := s.sym.And(when, c.Elems[i].When, first.Null.Not())
		s.Require(s.sym.Implies(mustAscend, second.Null.Not()))
		if x, y := s.sortKey(first), s.sortKey(second); x != nil {
			s.Require(s.sym.Implies(mustAscend, s.sym.LessOrEqual(x, y)))
		}
	}
}

// sortKey returns a number that depends on a stored value alone, or nil.
func (s *State) sortKey(v *sym.Value) *circuit.Int {
	if len(v.Forms) != 1 {
		return nil
	}
	var cases []circuit.Option[int64]
	switch p := v.Forms[0].Payload.(type) {
	case sym.Number:
		if p.Den.Known() == nil {
			return nil
		}
		return p.Num
	case sym.Truth:
		return s.sym.Unary(0, []lit{p.True})
	case sym.Atoms:
		for _, o := range p {
			cases = append(cases, circuit.Option[int64]{Value: int64(o.Value), When: o.When})
		}
	case *sym.Text:
		if p.Constants == nil {
			return p.Code
		}
		for i, o := range p.Constants {
			cases = append(cases, circuit.Option[int64]{Value: int64(i), When: o.When})
		}
	default:
		return nil
	}
	return s.sym.FromCases(cases)
}

// A BlockingClause is a solution as one of all the snapshots of an open state.
type BlockingClause struct {
	Snapshot *value.Snapshot
	// Facts hold in the solution, and all together in no solution for another snapshot. The clause is that one of them is false.
	Facts []circuit.Lit
	// Free, unless nil, is a feature with a string that could as well be any other, so that the snapshots are endless.
	Free *types.Feature

	free map[value.String]*types.Feature
}

// FreeIn returns the feature that one of the free strings in a value comes from, or nil if it has none.
func (c BlockingClause) FreeIn(v value.Value) (found *types.Feature) {
	if text, ok := v.(value.String); ok {
		return c.free[text]
	}
	for _, part := range value.Inside(v) {
		found = cmp.Or(found, c.FreeIn(part))
	}
	return found
}

// BlockingClause decodes a solution of an open state, and returns the clause that blocks it. If shape is set, the
// clause blocks all snapshots with the same objects and links. A numbered string is named after its number here, so
// that different numbers give different snapshots.
func (s *State) BlockingClause(holds func(circuit.Lit) bool, shape bool) BlockingClause {
	c, holders := BlockingClause{free: map[value.String]*types.Feature{}}, map[int64]*types.Feature{}
	noted := func(l lit) bool {
		fact := l
		if !holds(l) {
			fact = l.Not()
		}
		if !l.Constant() {
			c.Facts = append(c.Facts, fact)
		}
		return fact == l
	}
	d, present := s.NewDecoder(noted), s.present(noted)
	for _, o := range present {
		d.Objects[o.id] = o.Object
	}
	for _, o := range present {
		for _, f := range o.Object.Class.Features {
			switch a := s.linksOf[f]; {
			case a != nil:
				a.noteFacts(o, f, !shape, holds, noted)
			case o.cells[f] != nil:
				d.Values.Holds = noted
				if shape && f.Target() == nil {
					d.Values.Holds = holds
				}
				d.Values.Value(o.cells[f].value)
				for code := range d.Values.Strings {
					holders[code], c.Free = cmp.Or(holders[code], f), cmp.Or(c.Free, f)
				}
				clear(d.Values.Strings)
			}
		}
	}
	d = s.NewDecoder(holds)
	for code, f := range holders {
		name := s.sym.NameOf(code)
		d.Values.Strings[code], c.free[value.String(name)] = name, f
	}
	c.Snapshot = d.Snapshot()
	return c
}

// noteFacts calls note on the literals that decide the links of one end in a slot, and on those that decide their
// order if order is set.
func (a *association) noteFacts(o *Slot, f *types.Feature, order bool, holds, note func(lit) bool) {
	targets := a.targets(o, f, holds)
	full := len(targets) == a.s.scope.Mult(f).Hull().Upper
	for _, l := range a.from(o, f) {
		if f == a.feature && holds(l.To.Exists) && (!full || holds(l.When)) {
			note(l.When)
		}
	}
	if !order || len(targets) < 2 || !f.Kind.Ordered() || a.s.ranks[a.shared(end{f, o, targets[0]})] == nil {
		return
	}
	for i, to := range targets[1:] {
		note(a.precedes(f, o, targets[i], to))
	}
}

// Shape returns where the state has the objects and links that it has in a solution.
func (s *State) Shape(holds func(circuit.Lit) bool) circuit.Lit {
	var same []lit
	keep := func(l lit) { same = append(same, s.sym.Same(l, circuit.Bool(holds(l)))) }
	for _, o := range s.Slots {
		keep(o.Exists)
		for _, input := range o.kindInputs {
			keep(input)
		}
		for _, a := range s.associations {
			for _, l := range a.forward[o] {
				keep(l.When)
			}
		}
	}
	return s.sym.And(same...)
}
