package encode

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file serves searches that tell all snapshots apart, and not only witnesses from others.

// Open gives inputs to every stored feature and to the order of every ordered one, read or not. Call it once.
func (s *State) Open() {
	for _, f := range s.stored() {
		for _, o := range s.members(f.Owner) {
			held := s.read(o, f)
			if !isLinked(f) {
				s.sortInputs(held)
			} else if a := s.association(f); f.Mult.Many() && f.Kind.Ordered() && len(a.from(o, f)) > 1 {
				for _, l := range a.from(o, f) {
					a.rank(end{f, o, l.to})
				}
			}
		}
	}
}

// sortInputs demands that a stored Set or Bag lists its elements in one order, nulls first, which
// spares a search the others. It reads no names, and is the same in every slot.
func (s *State) sortInputs(v *Value) {
	c, when := as[*collection](v)
	if when == no || c.kind.Ordered() {
		return
	}
	for i := 1; i < len(c.elems); i++ {
		first, second := c.elems[i-1].value, c.elems[i].value
		mustAscend := s.e.And(when, c.elems[i].in, first.Null.Not())
		s.require(s.e.Implies(mustAscend, second.Null.Not()))
		if x, y := s.sortKey(first), s.sortKey(second); x != nil {
			s.require(s.e.Implies(mustAscend, s.e.LessOrEqual(x, y)))
		}
	}
}

// sortKey returns a number that depends on a stored value alone, or nil.
func (s *State) sortKey(v *Value) *circuit.Int {
	if len(v.forms) != 1 {
		return nil
	}
	var cases []circuit.Option[int64]
	switch p := v.forms[0].payload.(type) {
	case number:
		if p.den.Known() == nil {
			return nil
		}
		return p.num
	case truth:
		return s.e.Unary(0, []lit{p.isTrue})
	case atoms:
		for _, o := range p {
			cases = append(cases, circuit.Option[int64]{Value: int64(o.Value), When: o.When})
		}
	case *text:
		if p.words == nil {
			return p.code
		}
		for i, o := range p.words {
			cases = append(cases, circuit.Option[int64]{Value: int64(i), When: o.When})
		}
	default:
		return nil
	}
	return s.e.FromCases(cases)
}

// A Portrait is a solution as one of all the snapshots of an open state.
type Portrait struct {
	Snapshot *value.Snapshot
	// Facts hold in the solution, and together in none that stands for another snapshot.
	Facts []circuit.Lit
	// Free, unless nil, holds a string that could as well be any other.
	Free *types.Feature

	free map[value.String]*types.Feature
}

// FreeIn is Free for the strings in a value.
func (p Portrait) FreeIn(v value.Value) (found *types.Feature) {
	var parts []value.Value
	switch v := v.(type) {
	case value.String:
		return p.free[v]
	case *value.Collection:
		parts = v.Elems
	case *value.Tuple:
		parts = v.Parts
	}
	for _, part := range parts {
		found = cmp.Or(found, p.FreeIn(part))
	}
	return found
}

// Portray is Decode with the facts that single the snapshot out, or only its objects and links. A
// numbered string is named by its number here, so that other numbers give other snapshots.
func (s *State) Portray(holds func(circuit.Lit) bool, shape bool) Portrait {
	p, holders := Portrait{free: map[value.String]*types.Feature{}}, map[int64]*types.Feature{}
	noted := func(l lit) bool {
		fact := l
		if !holds(l) {
			fact = l.Not()
		}
		if !l.Constant() {
			p.Facts = append(p.Facts, fact)
		}
		return fact == l
	}
	d := &decoder{State: s, objects: make([]*value.Object, len(s.slots)), strings: map[int64]string{}}
	present := slices.DeleteFunc(slices.Clone(s.slots), func(o *slot) bool { return !noted(o.exists) })
	for _, o := range present {
		d.objects[o.id] = o.object
	}
	for _, o := range present {
		for _, f := range o.object.Class.Features {
			switch a := s.linksOf[f]; {
			case a != nil:
				a.portray(o, f, !shape, holds, noted)
			case o.cells[f] != nil:
				if d.holds = noted; shape && f.Target() == nil {
					d.holds = holds
				}
				d.value(o.cells[f].value)
				for code := range d.strings {
					holders[code], p.Free = cmp.Or(holders[code], f), cmp.Or(p.Free, f)
				}
				clear(d.strings)
			}
		}
	}
	words := s.e.lexicon.words
	for code, f := range holders {
		words[code] = letters(code + 1)
		for _, taken := s.e.lexicon.codes[words[code]]; taken; _, taken = s.e.lexicon.codes[words[code]] {
			words[code] += "_"
		}
		p.free[value.String(words[code])] = f
	}
	p.Snapshot = s.Decode(holds)
	for code := range holders {
		delete(words, code)
	}
	return p
}

// portray passes to note what decides the links of one end in a slot, and their order.
func (a *association) portray(o *slot, f *types.Feature, order bool, holds, note func(lit) bool) {
	var targets []*slot
	for _, l := range a.from(o, f) {
		if holds(l.when) {
			targets = append(targets, l.to)
		}
	}
	full := len(targets) == a.s.scope.Mult(f).Hull().Upper
	for _, l := range a.from(o, f) {
		if f == a.feature && holds(l.to.exists) && (!full || holds(l.when)) {
			note(l.when)
		}
	}
	if !order || len(targets) < 2 || !f.Kind.Ordered() || a.s.ranks[a.shared(end{f, o, targets[0]})] == nil {
		return
	}
	slices.SortStableFunc(targets, func(x, y *slot) int {
		return cmp.Compare(a.rank(end{f, o, x}).Value(holds).Int64(), a.rank(end{f, o, y}).Value(holds).Int64())
	})
	for i, to := range targets[1:] {
		note(a.precedes(f, o, targets[i], to))
	}
}

// letters returns the nth of a, b, ..., z, aa, from 1.
func letters(n int64) string {
	name := ""
	for ; n > 0; n = (n - 1) / 26 {
		name = string(rune('a'+(n-1)%26)) + name
	}
	return name
}

// Matches returns where v is a constant that has no object in it, by OCL's =. A missing one stands for the cut-off.
func (e *Encoder) Matches(v *Value, constant value.Value) circuit.Lit {
	switch {
	case constant == value.Invalid:
		return v.Invalid
	case value.Missing(constant):
		return v.Cut
	}
	return e.And(v.Invalid.Not(), v.Cut.Not(), e.equal(e.clean(v), e.Constant(constant)))
}

// Shape returns where the state has the objects and links that it has in a solution.
func (s *State) Shape(holds func(circuit.Lit) bool) circuit.Lit {
	var same []lit
	keep := func(l lit) { same = append(same, s.e.Same(l, circuit.Bool(holds(l)))) }
	for _, o := range s.slots {
		keep(o.exists)
		for _, a := range s.associations {
			for _, l := range a.forward[o] {
				keep(l.when)
			}
		}
	}
	return s.e.And(same...)
}
