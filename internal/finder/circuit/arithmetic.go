package circuit

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// caseByCase applies f to each pair of values, or returns nil if there are too many.
func (c *Circuit) caseByCase(x, y *Int, f func(a, b int64) int64) *Int {
	if c.algebra != nil || x.cases == nil && x.terms == nil || y.cases == nil && y.terms == nil {
		return nil
	}
	a, b := c.oneHot(x), c.oneHot(y)
	if a == nil || b == nil || len(a)*len(b) > maxCasePairs && min(len(a), len(b)) > 1 {
		return nil
	}
	c.Spend(len(a) * len(b))
	cases := make([]Option[int64], 0, len(a)*len(b))
	for _, p := range a {
		for _, q := range b {
			if x != y || p == q {
				cases = append(cases, Option[int64]{f(p.Value, q.Value), c.And(p.When, q.When)})
			}
		}
	}
	return c.FromCases(cases)
}

// Add returns x + y.
func (c *Circuit) Add(x, y *Int) *Int {
	if x.Known() != nil {
		x, y = y, x
	}
	switch {
	case y.Known() != nil:
		return c.shifted(x, y.lo)
	case x.terms != nil && y.terms != nil:
		return c.counted(x.lo.Int64()+y.lo.Int64(), slices.Concat(x.terms, y.terms))
	}
	if x.inSteps && y.inSteps && c.algebra == nil && min(len(x.cases), len(y.cases)) <= 2 {
		return c.stepByStep(x, y)
	}
	return c.signedSum(x, y, 1)
}

// stepByStep returns x + y in the order encoding, in which bounds propagate through many terms.
func (c *Circuit) stepByStep(x, y *Int) *Int {
	if c.algebra != nil || x.Known() != nil || y.Known() != nil || x.terms != nil && y.terms != nil {
		return c.Add(x, y)
	}
	a, b := c.ordered(x), c.ordered(y)
	if a == nil || b == nil || len(a.cases)*len(b.cases) > maxCasePairs {
		return c.signedSum(x, y, 1)
	}
	var values []int64
	for _, p := range a.cases {
		for _, q := range b.cases {
			values = append(values, p.Value+q.Value)
		}
	}
	values = ascending(values)
	c.Spend(len(values) * len(a.cases))
	steps, ways := make([]Lit, len(values)-1), make([]Lit, len(a.cases))
	for k, v := range values[1:] {
		for i, p := range a.cases {
			ways[i] = c.And(a.above[i], b.atLeast(v-p.Value))
		}
		steps[k] = c.Or(ways...)
	}
	return c.fromSteps(values, steps)
}

type sumKey struct {
	x, y *Int
	sign int64
}

// signedSum returns x + sign * y. Finding the gates of a sum again takes as long as making them, so it is remembered.
func (c *Circuit) signedSum(x, y *Int, sign int64) *Int {
	if c.algebra != nil {
		return c.definedSum(x, y, sign)
	}
	key := sumKey{x, y, sign}
	sum := c.sums[key]
	if sum == nil {
		sum = c.caseByCase(x, y, func(a, b int64) int64 { return a + sign*b })
		if sum == nil {
			sum = c.addBinary(x, y, sign < 0)
		}
		c.sums[key] = sum
	}
	return sum
}

func (c *Circuit) shifted(x *Int, by *big.Int) *Int {
	if x.base != nil {
		x, by = x.base, new(big.Int).Add(by, x.shift)
	}
	sum := &Int{lo: new(big.Int).Add(x.lo, by), hi: new(big.Int).Add(x.hi, by)}
	switch {
	case by.Sign() == 0:
		return x
	case x.Known() != nil:
		return c.BigConst(sum.lo)
	case c.algebra != nil:
		return c.definedSum(x, c.BigConst(by), 1)
	case x.terms != nil && sum.modest():
		sum.terms = x.terms
	case x.cases != nil && sum.modest():
		sum.cases, sum.above, sum.inSteps = slices.Clone(x.cases), x.above, x.inSteps
		for i := range sum.cases {
			sum.cases[i].Value += by.Int64()
		}
	default:
		sum.bits = c.Bits(c.addBinary(x, c.BigConst(by), false), sum.Width())
	}
	sum.base, sum.shift = x, by
	return sum
}

// Sub returns x - y.
func (c *Circuit) Sub(x, y *Int) *Int {
	if y.Known() != nil {
		return c.shifted(x, new(big.Int).Neg(y.lo))
	}
	return c.signedSum(x, y, -1)
}

// Neg returns -x.
func (c *Circuit) Neg(x *Int) *Int { return c.Sub(c.Const(0), x) }

// Negative returns whether x < 0.
func (c *Circuit) Negative(x *Int) Lit { return c.Less(x, c.Const(0)) }

// Abs returns the absolute value.
func (c *Circuit) Abs(x *Int) *Int {
	if x.lo.Sign() >= 0 {
		return x
	}
	if abs := c.caseByCase(x, c.Const(0), func(a, _ int64) int64 { return max(a, -a) }); abs != nil {
		return abs
	}
	return c.Narrow(c.NegIf(c.Negative(x), x), big.NewInt(0), maximum(x.hi, new(big.Int).Neg(x.lo)))
}

// NegIf returns -x where cond holds, and x elsewhere.
func (c *Circuit) NegIf(cond Lit, x *Int) *Int {
	if cond == False {
		return x
	}
	return c.IfInt(cond, c.Neg(x), x)
}

// Narrow returns x for a caller who knows that it lies from lo to hi wherever it matters.
func (c *Circuit) Narrow(x *Int, lo, hi *big.Int) *Int {
	lo, hi = maximum(lo, x.lo), minimum(hi, x.hi)
	switch {
	case lo.Cmp(x.lo) == 0 && hi.Cmp(x.hi) == 0, c.algebra != nil:
		return x
	case x.cases != nil && lo.Cmp(hi) < 0:
		return c.FromCases(slices.DeleteFunc(slices.Clone(x.cases), func(o Option[int64]) bool { return o.Value < lo.Int64() || o.Value > hi.Int64() }))
	}
	return c.fromBits(c.Bits(x, width(lo, hi)), lo, hi)
}

func sumBounds(x, y *Int, subtract bool) (lo, hi *big.Int) {
	if subtract {
		return new(big.Int).Sub(x.lo, y.hi), new(big.Int).Sub(x.hi, y.lo)
	}
	return new(big.Int).Add(x.lo, y.lo), new(big.Int).Add(x.hi, y.hi)
}

func (c *Circuit) addBinary(x, y *Int, subtract bool) *Int {
	lo, hi := sumBounds(x, y, subtract)
	a, b, carry := c.Bits(x, width(lo, hi)), c.Bits(y, width(lo, hi)), Bool(subtract)
	for i := range a {
		other := b[i] ^ Bool(subtract)
		a[i], carry = c.Xor(c.Xor(a[i], other), carry), c.majority(a[i], other, carry)
	}
	return c.fromBits(a, lo, hi)
}

// Mul returns x * y.
func (c *Circuit) Mul(x, y *Int) *Int {
	if x.Known() != nil || y.Known() == nil && x.Width() < y.Width() {
		x, y = y, x
	}
	switch {
	case y.Is(1):
		return x
	case y.Is(0):
		return y
	case x.Known() != nil:
		return c.BigConst(new(big.Int).Mul(x.lo, y.lo))
	}
	times := func(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
	corners := []*big.Int{times(x.lo, y.lo), times(x.lo, y.hi), times(x.hi, y.lo), times(x.hi, y.hi)}
	if c.algebra != nil {
		return c.defined(minimum(corners...), maximum(corners...), Summand{True, x, y})
	}
	if product := c.caseByCase(x, y, func(a, b int64) int64 { return a * b }); product != nil {
		return product
	}
	if y.Known() == nil && x.Width() == y.Width() && slices.Compare(c.Bits(x, x.Width()), c.Bits(y, y.Width())) < 0 {
		x, y = y, x // so that x * y and y * x are one circuit
	}
	zero, bits := big.NewInt(0), c.Bits(x, x.Width())
	sum := c.Const(0)
	for i, bit := range c.Bits(y, y.Width()) {
		if bit == False {
			continue
		}
		row := make([]Lit, i, i+len(bits))
		for _, b := range bits {
			row = append(row, c.And(bit, b))
		}
		lo, hi := new(big.Int).Lsh(minimum(x.lo, zero), uint(i)), new(big.Int).Lsh(maximum(x.hi, zero), uint(i))
		sum = c.addBinary(sum, c.fromBits(row, lo, hi), i == y.Width()-1) // the top bit weighs negative
	}
	if x == y {
		return c.Narrow(sum, zero, maximum(corners...))
	}
	return c.Narrow(sum, minimum(corners...), maximum(corners...))
}

// QuoRem returns x divided by y, rounded towards 0, and what is left over. Both are arbitrary where y is 0.
func (c *Circuit) QuoRem(x, y *Int) (quotient, remainder *Int) {
	switch {
	case y.Is(1), y.Is(0):
		return x, c.Const(0)
	case x.Known() != nil && y.Known() != nil:
		q, r := new(big.Int).QuoRem(x.lo, y.lo, new(big.Int))
		return c.BigConst(q), c.BigConst(r)
	}
	nonZero := func(b int64) int64 { return b + int64(Bool(b == 0)) }
	quotient = c.caseByCase(x, y, func(a, b int64) int64 { return a / nonZero(b) })
	if quotient != nil {
		return quotient, c.caseByCase(x, y, func(a, b int64) int64 { return a % nonZero(b) })
	}
	zero, one := big.NewInt(0), big.NewInt(1)
	dividend, divisor := c.Abs(x), c.Abs(y)
	bits := c.Bits(dividend, dividend.Width())
	remainder = c.Const(0)
	for i := len(bits) - 2; i >= 0; i-- {
		hi := new(big.Int).Lsh(remainder.hi, 1)
		partial := c.fromBits(append([]Lit{bits[i]}, c.Bits(remainder, remainder.Width())...), zero, hi.Add(hi, one))
		reduced := c.addBinary(partial, divisor, true)
		bits[i] = c.Negative(reduced).Not()
		remainder = c.Narrow(c.IfInt(bits[i], reduced, partial), zero, minimum(partial.hi, new(big.Int).Sub(divisor.hi, one)))
	}
	quotient = c.fromBits(bits, zero, new(big.Int).Quo(dividend.hi, maximum(divisor.lo, one)))
	remainder = c.Narrow(remainder, zero, dividend.hi)
	return c.NegIf(c.Xor(c.Negative(x), c.Negative(y)), quotient), c.NegIf(c.Negative(x), remainder)
}

// Sqrt returns the square root of x, rounded down. It is arbitrary where x is negative.
func (c *Circuit) Sqrt(x *Int) *Int {
	root := c.Const(0)
	for bit := x.hi.BitLen() / 2; bit >= 0; bit-- {
		raised := c.Add(root, c.BigConst(new(big.Int).Lsh(big.NewInt(1), uint(bit))))
		root = c.IfInt(c.LessOrEqual(c.Mul(raised, raised), x), raised, root)
	}
	return root
}

// Sum adds numbers up in a balanced tree.
func (c *Circuit) Sum(values []*Int) *Int {
	switch len(values) {
	case 0:
		return c.Const(0)
	case 1:
		return values[0]
	case 2:
		return c.Add(values[0], values[1])
	}
	return c.stepByStep(c.Sum(values[:len(values)/2]), c.Sum(values[len(values)/2:]))
}

// Wrap returns x in two's complement of so many bits, which are from 1 to 31.
func (c *Circuit) Wrap(x *Int, bits int) *Int {
	if x.Width() <= bits {
		return x
	}
	if cases := c.oneHot(x); cases != nil {
		return c.FromCases(seq.Map(cases, func(o Option[int64]) Option[int64] {
			return Option[int64]{o.Value << (64 - bits) >> (64 - bits), o.When}
		}))
	}
	half := int64(1) << (bits - 1)
	return c.fromBits(c.Bits(x, bits), big.NewInt(-half), big.NewInt(half-1))
}
