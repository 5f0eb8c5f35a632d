package logic

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The product of two sums that are not negative is not negative (a Handelman product). That gives monotonicity: from
// a <= b and 0 <= c follows a * c <= b * c. It is stated for two bounds of a proposal if it has a monomial that the client has
// written, and the values at hand break it (incremental linearisation).

const (
	// productCost is how many generations later than their terms two bounds are multiplied.
	productCost = 2
	// maxProducts bounds the pairs of bounds that are multiplied in one formula.
	maxProducts = 300
)

// A slack is a sum that is not negative, or even positive, where a literal holds.
type slack struct {
	Sum
	strict bool
	holds  Lit
}

// slacks returns those of the proposal's bounds that have a factor of a written monomial, and no other kind of monomial.
func (p *proposal) slacks(written []*Term) (slacks []slack) {
	factors := seq.FlatMap(written, p.factors)
	for _, l := range p.literals {
		a, positive := p.atomOf(l)
		if a.form == nil || !seq.All(a.form.parts, func(m multiple) bool { return m.term.written || slices.Contains(factors, m.term) }) {
			continue
		}
		if form := (Sum{parts: a.form.parts}); positive {
			slacks = append(slacks, slack{Constant(a.limit.number).Minus(form), a.limit.delta.Sign() < 0, l})
		} else {
			slacks = append(slacks, slack{form.Minus(Constant(a.above().number)), a.above().delta.Sign() > 0, l})
		}
	}
	return slacks
}

// products adds a step for each pair of bounds whose product the values of the tableau break.
func (t *tableau) products(steps []step) []step {
	written := seq.Filter(t.terms, func(term *Term) bool { return term.written })
	if written == nil {
		return steps
	}
	slacks, room := t.slacks(written), maxProducts-len(t.multiplied)
	for i, a := range slacks {
		for _, b := range slacks[:i+1] {
			pair := [2]Lit{min(a.holds, b.holds), max(a.holds, b.holds)}
			if t.multiplied[pair] || room == 0 {
				continue
			}
			if product, met := t.estimate(a.Sum, b.Sum); met != nil && (product.Sign() < 0 || product.Sign() == 0 && a.strict && b.strict) {
				room--
				steps = append(steps, step{met.generation + productCost, func() {
					t.multiplied[pair] = true
					t.multiply(a, b)
				}})
			}
		}
	}
	return steps
}

// infinitesimal is the number that an estimate takes for the margin of a strict bound.
var infinitesimal = one.Quo(value.Int(1 << 20))

// valueOf returns about what value a term has. ok is false if it is in no bound.
func (t *tableau) valueOf(term *Term) (n value.Number, ok bool) {
	if term == nil || term.node.proposal != t.proposal {
		return n, false
	}
	i, ok := t.ofClass[rootOf(term)]
	if ok {
		n = t.variables[i].value.number.Add(t.variables[i].value.delta.Mul(infinitesimal))
	}
	return n, ok
}

// estimate returns the value that a * b has when it is multiplied out, and one of its monomials that is written, or nil.
// A monomial that has no value yet counts as the product of its factors.
func (t *tableau) estimate(a, b Sum) (product value.Number, written *Term) {
	product = a.constant.Mul(b.constant)
	for _, y := range b.parts {
		n, _ := t.valueOf(y.term)
		product = product.Add(n.Mul(y.factor).Mul(a.constant))
	}
	for _, x := range a.parts {
		m, _ := t.valueOf(x.term)
		product = product.Add(m.Mul(x.factor).Mul(b.constant))
		for _, y := range b.parts {
			t.Spend(termCost)
			factors := inOrder(slices.Concat(t.factors(x.term), t.factors(y.term)))
			monomial := t.Formula.terms[applicationOf(t.timesOf(factors), factors, func(factor *Term) *Term { return factor })]
			both, ok := t.valueOf(monomial)
			if !ok {
				n, _ := t.valueOf(y.term)
				both = m.Mul(n)
			} else if monomial.written {
				written = monomial
			}
			product = product.Add(both.Mul(x.factor).Mul(y.factor))
		}
	}
	return product, written
}

func (f *Formula) multiply(a, b slack) {
	product, ok := f.multiplyOut(a.Sum, b.Sum)
	switch {
	case !ok:
	case a.strict && b.strict:
		f.Assert(f.Implies(f.And(a.holds, b.holds), f.Less(Sum{}, product)))
	default:
		f.Assert(f.Implies(f.And(a.holds, b.holds), f.AtMost(Sum{}, product)))
	}
}
