package circuit

import (
	"math/big"
	"slices"
	"sort"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// Equal returns whether x and y are equal.
func (c *Circuit) Equal(x, y *Int) Lit {
	if x.Known() != nil {
		x, y = y, x
	}
	switch {
	case x.hi.Cmp(y.lo) < 0 || y.hi.Cmp(x.lo) < 0:
		return False
	case x == y || x.Known() != nil:
		return True
	case c.isOpen(x, y):
		return c.comparing(x, y, true)
	case liftable(x, y):
		return c.lifted(x, y, c.inputsEqual)
	case x.terms != nil && y.Known() != nil:
		return c.And(c.LessOrEqual(x, y), c.LessOrEqual(y, x))
	}
	if a, b := c.oneHot(x), c.oneHot(y); a != nil && b != nil {
		return Meet(c, a, b)
	}
	n := max(x.Width(), y.Width())
	a, b := c.Bits(x, n), c.Bits(y, n)
	for i := range a {
		a[i] = c.Same(a[i], b[i])
	}
	return c.And(a...)
}

// Less returns whether x < y.
func (c *Circuit) Less(x, y *Int) Lit { return c.below(x, y, 1) }

// LessOrEqual returns whether x <= y.
func (c *Circuit) LessOrEqual(x, y *Int) Lit { return c.below(x, y, 0) }

// below returns whether x + gap <= y, where gap is 0 or 1.
func (c *Circuit) below(x, y *Int, gap int64) Lit {
	switch {
	case x == y || !liftable(x, y):
		return c.compared(x, y, gap)
	case gap == 0:
		return c.lifted(y, x, c.inputLess).Not()
	}
	return c.lifted(x, y, c.inputLess)
}

// compared is below, by the values of x and y.
func (c *Circuit) compared(x, y *Int, gap int64) Lit {
	switch {
	case x == y:
		return Bool(gap == 0)
	case int64(y.lo.Cmp(x.hi)) >= gap:
		return True
	case int64(y.hi.Cmp(x.lo)) < gap:
		return False
	case c.isOpen(x, y) && gap == 0:
		return c.comparing(x, y, false)
	case c.isOpen(x, y):
		return c.comparing(y, x, false).Not()
	case y.terms != nil && x.Known() != nil:
		if result, ok := c.termsAtLeast(y.terms, int(x.lo.Int64()+gap-y.lo.Int64()), true); ok {
			return result
		}
	case x.terms != nil && y.Known() != nil:
		if result, ok := c.termsAtLeast(x.terms, int(y.lo.Int64()-gap+1-x.lo.Int64()), false); ok {
			return result.Not()
		}
	}
	if a, b := c.ordered(x), c.ordered(y); a != nil && b != nil {
		if len(b.cases) == 1 {
			return a.atLeast(b.cases[0].Value - gap + 1).Not()
		}
		demands := make([]Lit, len(a.cases))
		for i, o := range a.cases {
			demands[i] = c.Implies(a.above[i], b.atLeast(o.Value+gap))
		}
		return c.And(demands...)
	}
	n := max(x.Width(), y.Width())
	if gap == 0 {
		return c.lessBits(c.Bits(y, n), c.Bits(x, n)).Not()
	}
	return c.lessBits(c.Bits(x, n), c.Bits(y, n))
}

// ordered returns x with its cases and their order literals, or nil if it is not one-hot.
func (c *Circuit) ordered(x *Int) *Int {
	switch {
	case x.cases == nil && x.terms != nil && len(x.terms) <= maxCountCases:
		return c.ordered(c.Unary(x.lo.Int64(), c.totalise(x.terms, len(x.terms), false)))
	case x.cases == nil:
		return nil
	case x.above == nil:
		x.above = make([]Lit, len(x.cases))
		higher := False
		for i, o := range slices.Backward(x.cases[1:]) {
			higher = c.Or(higher, o.When)
			x.above[i+1] = higher
		}
		x.above[0] = True
	}
	return x
}

func (x *Int) atLeast(k int64) Lit {
	if i := sort.Search(len(x.cases), func(i int) bool { return x.cases[i].Value >= k }); i < len(x.cases) {
		return x.above[i]
	}
	return False
}

// Extreme returns the greater of x and y if greater is set, and else the lesser.
func (c *Circuit) Extreme(x, y *Int, greater bool) *Int {
	a, b := c.ordered(x), c.ordered(y)
	if a == nil || b == nil || c.algebra != nil {
		chosen := c.IfInt(c.Same(c.Less(x, y), Bool(greater)), y, x)
		if greater {
			return c.Narrow(chosen, maximum(x.lo, y.lo), chosen.hi)
		}
		return c.Narrow(chosen, chosen.lo, minimum(x.hi, y.hi))
	}
	values := ascending(seq.Map(slices.Concat(a.cases, b.cases), func(o Option[int64]) int64 { return o.Value }))
	steps, join := make([]Lit, len(values)-1), c.And
	if greater {
		join = c.Or
	}
	for k, v := range values[1:] {
		steps[k] = join(a.atLeast(v), b.atLeast(v))
	}
	return c.fromSteps(values, steps)
}

// lessBits compares two numbers of one width in two's complement.
func (c *Circuit) lessBits(a, b []Lit) Lit {
	less := False
	for i := range a {
		x, y := a[i], b[i]
		if i == len(a)-1 {
			x, y = y, x
		}
		less = c.majority(x.Not(), y, less)
	}
	return less
}

func (c *Circuit) majority(a, b, d Lit) Lit {
	switch {
	case a.Constant():
		a, d = d, a
	case b.Constant():
		b, d = d, b
	}
	switch d {
	case False:
		return c.And(a, b)
	case True:
		return c.Or(a, b)
	}
	return c.If(c.Xor(a, b), d, a)
}

// Within returns whether lo <= x <= hi.
func (c *Circuit) Within(x *Int, lo, hi int64) Lit {
	if lo == hi {
		return c.Equal(x, c.Const(lo))
	}
	return c.And(c.LessOrEqual(c.Const(lo), x), c.LessOrEqual(x, c.Const(hi)))
}

// InRanges returns whether x, which is not negative, lies in one of some ranges.
// ranges holds the first and last value of each, ascending.
func (c *Circuit) InRanges(x *Int, ranges []int32) Lit {
	if x.cases != nil {
		var inside []Lit
		for _, o := range x.cases {
			if i, found := slices.BinarySearch(ranges, int32(o.Value)); found || i%2 == 1 {
				inside = append(inside, o.When)
			}
		}
		if len(inside) == len(x.cases) {
			return True
		}
		return c.Or(inside...)
	}
	bits := c.Bits(x, x.Width())
	var decide func(bit int, first int64, ranges []int32) Lit
	decide = func(bit int, first int64, ranges []int32) Lit {
		last := first + 1<<(bit+1) - 1
		for len(ranges) > 0 && int64(ranges[1]) < first {
			ranges = ranges[2:]
		}
		switch {
		case len(ranges) == 0 || int64(ranges[0]) > last:
			return False
		case int64(ranges[0]) <= first && int64(ranges[1]) >= last:
			return True
		}
		return c.If(bits[bit], decide(bit-1, first+1<<bit, ranges), decide(bit-1, first, ranges))
	}
	return decide(len(bits)-2, 0, ranges)
}

// Smallness returns literals that, taken in turn as far as they can hold, bring
// x nearest to 0, and to the positive side first.
func (c *Circuit) Smallness(x *Int) []Lit {
	soft := []Lit{c.LessOrEqual(c.Const(0), x)}
	if x.cases == nil {
		bits := c.Bits(x, x.Width())
		for _, bit := range slices.Backward(bits[:len(bits)-1]) {
			soft = append(soft, c.Same(bit, bits[len(bits)-1]))
		}
		return soft
	}
	distances := seq.Map(x.cases, func(o Option[int64]) int64 { return max(o.Value, -o.Value) })
	for _, reach := range slices.Backward(ascending(distances)) {
		soft = append(soft, c.Within(x, -reach, reach))
	}
	return soft
}

// ascending sorts values in place and drops the repeats.
func ascending(values []int64) []int64 {
	slices.Sort(values)
	return slices.Compact(values)
}

func minimum(values ...*big.Int) *big.Int { return slices.MinFunc(values, (*big.Int).Cmp) }
func maximum(values ...*big.Int) *big.Int { return slices.MaxFunc(values, (*big.Int).Cmp) }
