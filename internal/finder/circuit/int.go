package circuit

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// An Int is an exact integer that depends on the inputs. It carries the interval
// of its values, and results widen, so nothing overflows. It starts in one form
// and gains others when they are needed.
type Int struct {
	lo, hi *big.Int

	cases   []Option[int64] // one-hot, ascending; at most one holds
	above   []Lit           // for each case, whether the value is at least that
	inSteps bool            // above came first, and the cases are made from it
	bits    []Lit           // two's complement, lowest first
	terms   []Lit           // the value is lo plus the number of these that hold

	// In an algebraic circuit a computed number is only its summands, and has a serial number. An input with many values is an unknown.
	summands []Summand
	serial   int
	unknown  bool

	among []Option[int] // the ranked inputs of which it is one, if it is

	// The value is base + shift. Keeping that makes (n - 1) - 1 and n - 2 one number.
	base  *Int
	shift *big.Int
}

// Thresholds between the one-hot and the binary form.
const (
	maxOrderInput = 64      // values of an input in the order encoding
	maxCasePairs  = 300     // pairs of values for arithmetic case by case
	maxCases      = 2000    // values of any one-hot number
	maxCaseValue  = 1 << 31 // so that products of two fit an int64
	maxCountCases = 24      // terms of a count that arithmetic takes as one-hot
)

// Const returns a constant.
func (c *Circuit) Const(n int64) *Int {
	x := c.small[n]
	if x == nil {
		v := big.NewInt(n)
		x = &Int{lo: v, hi: v}
		if -maxCaseValue <= n && n <= maxCaseValue {
			x.cases = []Option[int64]{{n, True}}
		}
		c.small[n] = x
	}
	return x
}

// BigConst returns a constant. n must not change afterwards.
func (c *Circuit) BigConst(n *big.Int) *Int {
	if n.IsInt64() {
		return c.Const(n.Int64())
	}
	c.Spend(n.BitLen())
	return &Int{lo: n, hi: n}
}

// Bounds returns the least and the greatest value, which the caller must not change.
func (x *Int) Bounds() (lo, hi *big.Int) { return x.lo, x.hi }

// Known returns the value of a constant, or nil.
func (x *Int) Known() *big.Int {
	if x.lo == x.hi || x.lo.Cmp(x.hi) == 0 {
		return x.lo
	}
	return nil
}

// Is reports whether x is the constant n.
func (x *Int) Is(n int64) bool { return x.Known() != nil && x.lo.IsInt64() && x.lo.Int64() == n }

// NewInt returns a new input from lo to hi, with the constraint that has to be asserted for it.
func (c *Circuit) NewInt(lo, hi *big.Int) (x *Int, constraint Lit) {
	x = &Int{lo: lo, hi: hi}
	if x.Known() != nil {
		return c.BigConst(lo), True
	}
	if n, ok := x.span(maxOrderInput); ok {
		return c.NewListed(upFrom(lo.Int64(), n))
	}
	return c.NewBinary(lo, hi)
}

// NewListed is NewInt for one of some values, which ascend.
func (c *Circuit) NewListed(values []int64) (x *Int, constraint Lit) {
	steps, ladder := make([]Lit, len(values)-1), []Lit{}
	for i := range steps {
		steps[i] = c.Input()
		if i > 0 {
			ladder = append(ladder, c.Implies(steps[i], steps[i-1]))
		}
	}
	x = c.fromSteps(values, steps)
	if c.algebra != nil && len(values) > maxSteps {
		x.unknown = true
		return x, True
	}
	return c.ranked(x), c.And(ladder...)
}

func upFrom(lo int64, n int) []int64 {
	values := make([]int64, n)
	for i := range values {
		values[i] = lo + int64(i)
	}
	return values
}

// NewBinary is NewInt for a number in binary, however few its values.
func (c *Circuit) NewBinary(lo, hi *big.Int) (x *Int, constraint Lit) {
	bits := make([]Lit, width(lo, hi))
	for i := range slices.Backward(bits) {
		if i < len(bits)-1 || lo.Sign() < 0 {
			bits[i] = c.Input()
		}
	}
	if c.algebra != nil {
		return c.fromBits(bits, lo, hi), True
	}
	outside := c.Or(c.lessBits(bits, constantBits(lo, len(bits))), c.lessBits(constantBits(hi, len(bits)), bits))
	return c.ranked(c.fromBits(bits, lo, hi)), outside.Not()
}

// Unary returns lo plus the number of steps that hold. Each step must imply the one before it.
func (c *Circuit) Unary(lo int64, steps []Lit) *Int {
	return c.fromSteps(upFrom(lo, len(steps)+1), steps)
}

// fromSteps returns the value after as many others as steps hold.
func (c *Circuit) fromSteps(values []int64, steps []Lit) *Int {
	above := append([]Lit{True}, steps...)
	x := &Int{inSteps: true}
	for i, l := range above {
		if i+1 < len(above) {
			l = c.And(l, above[i+1].Not())
		}
		if l != False {
			x.cases, x.above = append(x.cases, Option[int64]{values[i], l}), append(x.above, above[i])
		}
	}
	return c.withCases(x)
}

// FromCases returns the number that has each value where its literal holds. No two may hold together.
func (c *Circuit) FromCases(cases []Option[int64]) *Int {
	return c.withCases(&Int{cases: Gather(c, cases)})
}

func (c *Circuit) withCases(x *Int) *Int {
	switch len(x.cases) {
	case 0:
		return c.Const(0)
	case 1:
		return c.Const(x.cases[0].Value)
	}
	x.lo, x.hi = big.NewInt(x.cases[0].Value), big.NewInt(x.cases[len(x.cases)-1].Value)
	if !x.modest() {
		return c.fromBits(c.Bits(x, width(x.lo, x.hi)), x.lo, x.hi)
	}
	return x
}

// fromBits returns the number with these bits, which is known to lie from lo to hi.
func (c *Circuit) fromBits(bits []Lit, lo, hi *big.Int) *Int {
	if lo.Cmp(hi) >= 0 {
		return c.BigConst(lo)
	}
	bits = extend(bits, width(lo, hi))
	if lo.Sign() >= 0 || hi.Sign() < 0 {
		bits[len(bits)-1] = Bool(hi.Sign() < 0)
	}
	x := &Int{lo: lo, hi: hi, bits: bits}
	if seq.All(bits, Lit.Constant) {
		return c.BigConst(x.Value(func(l Lit) bool { return l == True }))
	}
	return x
}

func (x *Int) modest() bool {
	return x.lo.IsInt64() && x.hi.IsInt64() && x.lo.Int64() >= -maxCaseValue && x.hi.Int64() <= maxCaseValue
}

// span returns the size of x's interval if it is modest and no more than limit.
func (x *Int) span(limit int) (int, bool) {
	if !x.modest() || x.hi.Int64()-x.lo.Int64() >= int64(limit) {
		return 0, false
	}
	return int(x.hi.Int64()-x.lo.Int64()) + 1, true
}

// Cases returns x in one-hot form, or nil if that has more than limit values. A number
// that is ranked counts as having more, since it is compared faster as a whole.
func (c *Circuit) Cases(x *Int, limit int) []Option[int64] {
	if x.among != nil || len(x.cases) > limit {
		return nil
	}
	if x.cases != nil {
		return x.cases
	}
	n, ok := x.span(limit)
	switch {
	case !ok:
		return nil
	case x.terms != nil:
		return c.Unary(x.lo.Int64(), c.totalise(x.terms, n, false)).cases
	}
	var cases []Option[int64]
	for v := x.lo.Int64(); v <= x.hi.Int64(); v++ {
		if when := c.Equal(x, c.Const(v)); when != False {
			cases = append(cases, Option[int64]{v, when})
		}
	}
	return cases
}

// oneHot returns the cases of x if it has them, or is a small count.
func (c *Circuit) oneHot(x *Int) []Option[int64] {
	if x.cases == nil && x.terms != nil && len(x.terms) <= maxCountCases {
		return c.Cases(x, maxCountCases+1)
	}
	return x.cases
}

// width returns how many bits two's complement needs for all from lo to hi.
func width(lo, hi *big.Int) int {
	magnitude := func(n *big.Int) int {
		if n.Sign() < 0 {
			return new(big.Int).Not(n).BitLen()
		}
		return n.BitLen()
	}
	return 1 + max(magnitude(lo), magnitude(hi))
}

// extend returns a copy of bits, cut or sign-extended to n.
func extend(bits []Lit, n int) []Lit {
	result := make([]Lit, n)
	for i := range result {
		result[i] = bits[min(i, len(bits)-1)]
	}
	return result
}

func constantBits(v *big.Int, n int) []Lit {
	bits := make([]Lit, n)
	for i := range bits {
		bits[i] = Lit(v.Bit(i))
	}
	return bits
}

// Bits returns the n lowest bits of x in two's complement.
func (c *Circuit) Bits(x *Int, n int) []Lit {
	c.Spend(n)
	switch {
	case x.bits != nil:
	case x.Known() != nil:
		return constantBits(x.lo, n)
	case x.serial != 0:
		for range x.Width() {
			x.bits = append(x.bits, c.Input())
		}
	case x.terms != nil:
		sum := c.addBinary(c.countInBinary(x.terms), c.BigConst(x.lo), false)
		x.bits = c.Bits(sum, x.Width())
	default:
		x.bits = make([]Lit, x.Width())
		guards, column := make([]Lit, len(x.cases)), make([]Lit, len(x.cases))
		for bit := range x.bits {
			for i, o := range x.cases {
				guards[i], column[i] = o.When, Lit(o.Value>>bit&1)
			}
			x.bits[bit] = c.Choose(guards, column)
		}
	}
	return extend(x.bits, n)
}

// Width returns how many bits x needs.
func (x *Int) Width() int { return width(x.lo, x.hi) }

// Value returns the value of x where holds tells the literals.
func (x *Int) Value(holds func(Lit) bool) *big.Int {
	switch {
	case x.cases != nil:
		if i := slices.IndexFunc(x.cases, func(o Option[int64]) bool { return holds(o.When) }); i >= 0 {
			return big.NewInt(x.cases[i].Value)
		}
	case x.terms != nil:
		return new(big.Int).Add(x.lo, big.NewInt(int64(len(seq.Filter(x.terms, holds)))))
	case x.bits != nil:
		v := new(big.Int)
		if holds(x.bits[len(x.bits)-1]) {
			v.SetInt64(-1)
		}
		for i, l := range x.bits {
			v.SetBit(v, i, uint(Bool(holds(l))))
		}
		return v
	}
	return x.lo
}

// AppendKey appends bytes that two numbers share only if they are the same circuit.
func (x *Int) AppendKey(key []byte) []byte {
	key = append(x.lo.Append(key, 32), ';')
	switch {
	case x.Known() != nil:
		return append(key, 'k')
	case x.serial != 0:
		return binary.AppendUvarint(append(key, 's'), uint64(x.serial))
	case x.terms != nil:
		return AppendLits(append(key, 't'), x.terms...)
	case x.cases != nil:
		for _, o := range x.cases {
			key = AppendLits(binary.AppendVarint(append(key, 'c'), o.Value), o.When)
		}
		return append(key, '.')
	}
	return AppendLits(append(key, 'b'), x.bits...)
}

// AppendLits appends a list of literals to a key.
func AppendLits(key []byte, lits ...Lit) []byte {
	key = binary.AppendUvarint(key, uint64(len(lits)))
	for _, l := range lits {
		key = binary.AppendUvarint(key, uint64(l))
	}
	return key
}
