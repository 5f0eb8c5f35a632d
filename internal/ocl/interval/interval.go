// Package interval works out between which numbers the constraints of a query keep each attribute,
// so that the encoder need not make bits for the others. It is an abstract interpretation: intervals
// are computed from the leaves up, and what a constraint demands is pushed back down (HC4).
package interval

import (
	"math/big"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An Interval holds the numbers from Lo to Hi. An end that is nil is infinite, so the zero Interval holds all numbers.
type Interval struct{ Lo, Hi *big.Rat }

var (
	empty       = Interval{big.NewRat(1, 1), new(big.Rat)}
	nonNegative = Interval{Lo: new(big.Rat)}
)

// maxBits bounds the ends that are kept of a product, since repeated squaring would fill the memory.
const maxBits = 256

// Exactly returns the interval of one number.
func Exactly(n value.Number) Interval { return Interval{n.Rat(), n.Rat()} }

func between(lo, hi int) Interval {
	return Interval{big.NewRat(int64(lo), 1), big.NewRat(int64(hi), 1)}
}

// IsEmpty reports whether a holds no number.
func (a Interval) IsEmpty() bool { return a.Lo != nil && a.Hi != nil && a.Lo.Cmp(a.Hi) > 0 }

// Has reports whether n lies in a.
func (a Interval) Has(n value.Number) bool { return !a.Meet(Exactly(n)).IsEmpty() }

// Meet returns the numbers that are in both.
func (a Interval) Meet(b Interval) Interval {
	if a.Lo == nil || b.Lo != nil && b.Lo.Cmp(a.Lo) > 0 {
		a.Lo = b.Lo
	}
	if a.Hi == nil || b.Hi != nil && b.Hi.Cmp(a.Hi) < 0 {
		a.Hi = b.Hi
	}
	return a
}

// join returns the least interval that holds both.
func (a Interval) join(b Interval) Interval {
	switch {
	case a.IsEmpty():
		return b
	case b.IsEmpty():
		return a
	}
	if a.Lo != nil && (b.Lo == nil || b.Lo.Cmp(a.Lo) < 0) {
		a.Lo = b.Lo
	}
	if a.Hi != nil && (b.Hi == nil || b.Hi.Cmp(a.Hi) > 0) {
		a.Hi = b.Hi
	}
	return a
}

// upTo returns the numbers that are at most one of a.
func (a Interval) upTo() Interval {
	if a.IsEmpty() {
		return a
	}
	return Interval{Hi: a.Hi}
}

// onwards returns the numbers that are at least one of a.
func (a Interval) onwards() Interval { return a.Negated().upTo().Negated() }

func (a Interval) isNonNegative() bool { return a.IsEmpty() || a.Lo != nil && a.Lo.Sign() >= 0 }

// Negated returns the numbers of a with the other sign.
func (a Interval) Negated() Interval {
	negate := func(end *big.Rat) *big.Rat {
		if end == nil {
			return nil
		}
		return new(big.Rat).Neg(end)
	}
	return Interval{negate(a.Hi), negate(a.Lo)}
}

// Plus returns the sums.
func (a Interval) Plus(b Interval) Interval {
	if a.IsEmpty() || b.IsEmpty() {
		return empty
	}
	add := func(x, y *big.Rat) *big.Rat {
		if x == nil || y == nil {
			return nil
		}
		return new(big.Rat).Add(x, y)
	}
	return Interval{add(a.Lo, b.Lo), add(a.Hi, b.Hi)}
}

// Minus returns the differences.
func (a Interval) Minus(b Interval) Interval { return a.Plus(b.Negated()) }

// magnitudes returns the absolute values of the numbers in a that are at least 0, and of those that are at most 0.
func (a Interval) magnitudes() (positive, negative Interval) {
	return a.Meet(nonNegative), a.Negated().Meet(nonNegative)
}

func (a Interval) abs() Interval {
	positive, negative := a.magnitudes()
	return positive.join(negative)
}

// bySigns applies an operation on numbers that are not negative to all signs, as for a product.
func bySigns(a, b Interval, f func(x, y Interval) Interval) Interval {
	apply := func(x, y Interval) Interval {
		if x.IsEmpty() || y.IsEmpty() {
			return empty
		}
		return f(x, y)
	}
	aPositive, aNegative := a.magnitudes()
	bPositive, bNegative := b.magnitudes()
	return apply(aPositive, bPositive).join(apply(aNegative, bNegative)).join(apply(aPositive, bNegative).join(apply(aNegative, bPositive)).Negated())
}

// Times returns the products.
func (a Interval) Times(b Interval) Interval {
	return bySigns(a, b, func(x, y Interval) Interval {
		product := nonNegative
		if lo := new(big.Rat).Mul(x.Lo, y.Lo); isShort(lo) {
			product.Lo = lo
		}
		switch {
		case x.Hi != nil && x.Hi.Sign() == 0, y.Hi != nil && y.Hi.Sign() == 0:
			product.Hi = product.Lo
		case x.Hi != nil && y.Hi != nil:
			if hi := new(big.Rat).Mul(x.Hi, y.Hi); isShort(hi) {
				product.Hi = hi
			}
		}
		return product
	})
}

func isShort(r *big.Rat) bool { return r.Num().BitLen()+r.Denom().BitLen() <= maxBits }

// Over returns the quotients. If b holds 0, they can be any numbers.
func (a Interval) Over(b Interval) Interval {
	if b.Has(value.Int(0)) {
		return Interval{}
	}
	return bySigns(a, b, func(x, y Interval) Interval {
		inverse := Interval{new(big.Rat), new(big.Rat).Inv(y.Lo)}
		if y.Hi != nil {
			inverse.Lo.Inv(y.Hi)
		}
		return x.Times(inverse)
	})
}
