package logic

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// Products are linearised: a polynomial is multiplied out, and each monomial is a variable of its
// own, of which only the rule of signs and the products of bounds are known. An SMT solver is told what the monomial really is.

// A product of larger polynomials than these is not multiplied out.
const maxMonomials, maxDegree = 64, 8

// Product returns a * b. ok is false if that is too large a polynomial.
func (f *Formula) Product(a, b Sum) (product Sum, ok bool) {
	product, ok = f.multiplyOut(a, b)
	for _, m := range product.parts {
		m.term.written = f.isMonomial(m.term)
	}
	return product, ok
}

func (f *Formula) multiplyOut(a, b Sum) (product Sum, ok bool) {
	if len(a.parts)*len(b.parts) > maxMonomials || f.degree(a)+f.degree(b) > maxDegree {
		return Sum{}, false
	}
	product = b.Times(a.constant).Plus(Sum{parts: a.parts}.Times(b.constant))
	var last *Term
	for _, x := range a.parts {
		for _, y := range b.parts {
			last = f.monomial(slices.Concat(f.factors(x.term), f.factors(y.term)))
			product = product.Plus(Variable(last).Times(x.factor.Mul(y.factor)))
		}
	}
	if last != nil {
		f.Define(last, func() Lit { return f.ruleOfSigns(a, b, product) })
	}
	return product, true
}

func (f *Formula) isMonomial(t *Term) bool { return slices.Contains(f.times[:], t.Symbol) }

func (f *Formula) factors(t *Term) []*Term {
	if f.isMonomial(t) {
		return t.Args
	}
	return []*Term{t}
}

func (f *Formula) degree(s Sum) (most int) {
	for _, m := range s.parts {
		most = max(most, len(f.factors(m.term)))
	}
	return most
}

// inOrder sorts factors in place.
func inOrder(factors []*Term) []*Term {
	slices.SortFunc(factors, func(a, b *Term) int { return a.id - b.id })
	return factors
}

// timesOf returns the symbol for the product of some factors.
func (f *Formula) timesOf(factors []*Term) *Symbol {
	if slices.ContainsFunc(factors, func(t *Term) bool { return !f.isWhole(t) }) {
		return f.times[0]
	}
	return f.times[1]
}

func (f *Formula) monomial(factors []*Term) *Term {
	if len(factors) == 1 {
		return factors[0]
	}
	factors = inOrder(factors)
	t, isNew := f.Apply(f.timesOf(factors), factors...)
	if isNew {
		f.Define(t, func() Lit { return f.ruleOfSigns(Variable(factors[0]), Variable(f.monomial(factors[1:])), Variable(t)) })
	}
	return t
}

func (f *Formula) ruleOfSigns(a, b, product Sum) Lit {
	signs := func(s Sum) (positive, negative circuit.Lit) { return f.Less(Sum{}, s), f.Less(s, Sum{}) }
	aPositive, aNegative := signs(a)
	bPositive, bNegative := signs(b)
	positive, negative := signs(product)
	return f.And(
		f.Same(positive, f.Or(f.And(aPositive, bPositive), f.And(aNegative, bNegative))),
		f.Same(negative, f.Or(f.And(aPositive, bNegative), f.And(aNegative, bPositive))),
	)
}
