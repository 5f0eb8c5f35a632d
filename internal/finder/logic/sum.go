package logic

import (
	"encoding/binary"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Sum is a constant and multiples of the values of some terms. The zero Sum is 0.
type Sum struct {
	parts    []multiple // in the order of their terms
	constant value.Number
}

type multiple struct {
	term   *Term
	factor value.Number
}

var one = value.Int(1)

// Constant returns a sum without terms.
func Constant(n value.Number) Sum { return Sum{constant: n} }

// Int returns a whole constant.
func Int(n int) Sum { return Constant(value.Int(n)) }

// Variable returns the value of a term.
func Variable(t *Term) Sum { return Sum{parts: []multiple{{t, one}}} }

// Constant returns the value of a sum that has no terms.
func (s Sum) Constant() (n value.Number, ok bool) { return s.constant, len(s.parts) == 0 }

// Times returns a multiple of s.
func (s Sum) Times(factor value.Number) Sum {
	if factor.Sign() == 0 {
		return Sum{}
	}
	scaled := Sum{make([]multiple, len(s.parts)), s.constant.Mul(factor)}
	for i, m := range s.parts {
		scaled.parts[i] = multiple{m.term, m.factor.Mul(factor)}
	}
	return scaled
}

// Over returns s divided by a number other than 0.
func (s Sum) Over(divisor value.Number) Sum { return s.Times(one.Quo(divisor)) }

// Plus returns s + other.
func (s Sum) Plus(other Sum) Sum {
	all := slices.Concat(s.parts, other.parts)
	slices.SortFunc(all, func(a, b multiple) int { return a.term.id - b.term.id })
	total := Sum{all[:0], s.constant.Add(other.constant)}
	for _, m := range all {
		if last := len(total.parts) - 1; last >= 0 && total.parts[last].term == m.term {
			m.factor, total.parts = m.factor.Add(total.parts[last].factor), total.parts[:last]
		}
		if m.factor.Sign() != 0 {
			total.parts = append(total.parts, m)
		}
	}
	return total
}

// Minus returns s - other.
func (s Sum) Minus(other Sum) Sum { return s.Plus(other.Times(one.Neg())) }

// A form is a sum without a constant, scaled so that multiples of each other are one form.
type form struct {
	parts []multiple
	whole bool  // its value is an integer
	atoms []Lit // the active bounds on it
	all   []Lit
}

// A bound says that a form is at most a limit.
type bound struct {
	form  *form
	limit deltaNumber
}

func (f *Formula) isWhole(t *Term) bool { return !t.Sorts.Overlaps(f.signature.Real) }

// AtMost returns whether a <= b.
func (f *Formula) AtMost(a, b Sum) Lit {
	s := a.Minus(b)
	if len(s.parts) == 0 {
		return circuit.Bool(s.constant.Sign() <= 0)
	}
	f.Spend(termCost * len(s.parts))
	whole := !slices.ContainsFunc(s.parts, func(m multiple) bool { return !f.isWhole(m.term) })
	scale := one.Quo(s.parts[0].factor)
	s = s.Times(scale)
	if whole { // Coprime whole factors make the form an integer, so that its bounds can be rounded.
		for i := range s.parts {
			if _, ok := s.parts[i].factor.Int64(); !ok {
				s = s.Times(value.BigInt(s.parts[i].factor.Rat().Denom()))
			}
		}
	}
	// With a negative scale, the form is at least the limit, which is to say that it is not just below it.
	limit, atLeast := deltaNumber{number: s.constant.Neg()}, scale.Sign() < 0
	if atLeast {
		limit.delta = one.Neg()
	}
	if whole {
		limit = deltaNumber{number: limit.floor()}
	}
	l := f.boundOn(f.formOf(s.parts, whole), limit)
	if atLeast {
		return l.Not()
	}
	return l
}

// Less returns whether a < b.
func (f *Formula) Less(a, b Sum) Lit { return f.AtMost(b, a).Not() }

// SameNumber returns whether a = b.
func (f *Formula) SameNumber(a, b Sum) Lit { return f.And(f.AtMost(a, b), f.AtMost(b, a)) }

func (f *Formula) formOf(parts []multiple, whole bool) *form {
	var key []byte
	for _, m := range parts {
		key = binary.AppendUvarint(key, uint64(m.term.id))
		if k, ok := m.factor.Int64(); ok {
			key = binary.AppendVarint(append(key, 0), k)
		} else {
			key = append(append(key, m.factor.Rat().RatString()...), ';')
		}
	}
	if f.forms[string(key)] == nil {
		f.forms[string(key)] = &form{parts: parts, whole: whole}
	}
	return f.forms[string(key)]
}

func (f *Formula) boundOn(form *form, limit deltaNumber) Lit {
	f.Spend(len(form.all))
	if i := slices.IndexFunc(form.all, func(l Lit) bool { return f.atoms[l].limit.compare(limit) == 0 }); i >= 0 {
		return form.all[i]
	}
	l := f.newAtom(&atom{bound: bound{form, limit}})
	form.all = append(form.all, l)
	return l
}

// above returns the least value of the form that breaks the bound.
func (b bound) above() deltaNumber {
	if b.form.whole {
		return b.limit.plus(deltaNumber{number: one})
	}
	return b.limit.plus(deltaNumber{delta: one})
}

// relateBounds states that a new bound implies the next weaker one, and follows from the next stronger one.
func (f *Formula) relateBounds(l Lit, b bound) {
	atoms := b.form.atoms
	i, _ := slices.BinarySearchFunc(atoms, b.limit, func(other Lit, limit deltaNumber) int { return f.atoms[other].limit.compare(limit) })
	if i > 0 {
		f.session.Block(atoms[i-1], l.Not())
	}
	if i < len(atoms) {
		f.session.Block(l, atoms[i].Not())
	}
	b.form.atoms = slices.Insert(atoms, i, l)
}
