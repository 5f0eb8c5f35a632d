package scope

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxConstantBits bounds the constants that are computed with. It is above what a double can hold.
const maxConstantBits = 2400

// A linear is an estimate of a number, as a constant plus multiples of quantities. It serves only to choose
// defaults, so a wrong estimate costs a witness that a wider scope has, and never makes a verdict wrong.
type linear struct {
	terms   []term
	offset  value.Number
	rounded bool // the number may be off by up to 1
}

type term struct {
	*quantity
	factor value.Number
}

func (q *quantity) linear() linear { return linear{terms: []term{{q, value.Int(1)}}} }

func (a linear) constant() bool { return len(a.terms) == 0 }

func (a linear) plus(b linear) linear {
	sum := linear{slices.Clone(a.terms), a.offset.Add(b.offset), a.rounded || b.rounded}
	for _, t := range b.terms {
		i := slices.IndexFunc(sum.terms, func(known term) bool { return known.quantity == t.quantity })
		switch {
		case i < 0:
			sum.terms = append(sum.terms, t)
		case sum.terms[i].factor.Sign() == t.factor.Sign():
			sum.terms[i].factor = sum.terms[i].factor.Add(t.factor)
		default: // they are of different objects, as a rule, and must not cancel
			sum.terms = append(sum.terms, t)
		}
	}
	sum.terms = sum.terms[:min(len(sum.terms), maxTerms)]
	return sum
}

// maxTerms bounds the terms that are kept of a sum.
const maxTerms = 64

func (a linear) times(k value.Number) linear {
	if k.Sign() == 0 {
		return linear{}
	}
	product := linear{slices.Clone(a.terms), a.offset.Mul(k), a.rounded}
	for i, t := range product.terms {
		product.terms[i].factor = t.factor.Mul(k)
	}
	return product
}

func (a linear) negated() linear { return a.times(value.Int(-1)) }

// tooLarge reports whether computing on with a would take long.
func (a linear) tooLarge() bool {
	return a.offset.Bits() > maxConstantBits || slices.ContainsFunc(a.terms, func(t term) bool { return t.factor.Bits() > maxConstantBits })
}

// root returns the value of a term's quantity at which a is 0, if the other terms are.
func (a linear) root(t term) value.Number { return a.offset.Neg().Quo(t.factor) }

// roundedBy returns a after an operation that rounds, which is round for a constant.
func (a linear) roundedBy(round func(value.Number) value.Number) linear {
	if a.constant() {
		return linear{offset: round(a.offset)}
	}
	a.rounded = true
	return a
}

// arithmetic returns the estimate of a binary operation. ok is false if that is not linear.
func arithmetic(id library.ID, a, b linear) (result linear, ok bool) {
	switch {
	case id == library.Add:
		return a.plus(b), true
	case id == library.Subtract:
		return a.plus(b.negated()), true
	case id == library.Multiply && a.constant():
		return b.times(a.offset), true
	case !b.constant():
		return linear{}, false
	case id == library.Multiply:
		return a.times(b.offset), true
	case id == library.Power:
		return power(a, b.offset)
	case b.offset.Sign() == 0:
		return linear{}, false
	}
	ratio := a.times(value.Int(1).Quo(b.offset))
	switch id {
	case library.Divide:
		return ratio, true
	case library.Div:
		return ratio.roundedBy(truncated), true
	}
	return a.roundedBy(func(n value.Number) value.Number { return n.Add(truncated(ratio.offset).Mul(b.offset).Neg()) }), true
}

func power(base linear, exponent value.Number) (result linear, ok bool) {
	k, whole := exponent.Int64()
	r := base.offset.Rat()
	if !base.constant() || !whole || r.Sign() == 0 || k > maxConstantBits || k < -maxConstantBits {
		return linear{}, false
	}
	n := big.NewInt(max(k, -k))
	raised := new(big.Rat).SetFrac(new(big.Int).Exp(r.Num(), n, nil), new(big.Int).Exp(r.Denom(), n, nil))
	if k < 0 {
		raised.Inv(raised)
	}
	return linear{offset: value.Fraction(raised, false)}, true
}

func ceiling(n value.Number) value.Number { return n.Neg().Floor().Neg() }

func nearest(n value.Number) value.Number { return n.Add(value.Int(1).Quo(value.Int(2))).Floor() }

func truncated(n value.Number) value.Number {
	if n.Sign() < 0 {
		return ceiling(n)
	}
	return n.Floor()
}

func absolute(n value.Number) value.Number { return n.Mul(value.Int(n.Sign())) }
