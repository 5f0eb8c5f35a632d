package circuit

import "github.com/oclfind/oclfind/internal/base/seq"

// IfInt returns then where cond holds, and otherwise elsewhere.
func (c *Circuit) IfInt(cond Lit, then, otherwise *Int) *Int {
	return c.ChooseInt([]Lit{cond, cond.Not()}, []*Int{then, otherwise})
}

// Masked returns x where cond holds, and 0 elsewhere. A count stays a count, and 1 becomes one.
func (c *Circuit) Masked(cond Lit, x *Int) *Int {
	switch {
	case x.Is(1):
		return c.Count([]Lit{cond})
	case x.terms != nil && x.lo.Sign() == 0:
		return c.Count(seq.Map(x.terms, func(l Lit) Lit { return c.And(cond, l) }))
	}
	return c.IfInt(cond, x, c.Const(0))
}

// ChooseInt is Choose for numbers.
func (c *Circuit) ChooseInt(guards []Lit, values []*Int) *Int {
	var live []*Int
	var when []Lit
	for i, guard := range guards {
		if guard == True {
			return values[i]
		}
		if guard != False {
			live, when = append(live, values[i]), append(when, guard)
		}
	}
	if len(live) == 0 {
		return c.Const(0)
	}
	lo, hi, alike := live[0].lo, live[0].hi, true
	lists, total := make([][]Option[int64], len(live)), 0
	for i, x := range live {
		lo, hi, alike = minimum(lo, x.lo), maximum(hi, x.hi), alike && x == live[0]
		lists[i] = c.oneHot(x)
		if lists[i] == nil {
			total += len(live) * maxOrderInput * maxCases
		}
		total += len(lists[i])
	}
	n := width(lo, hi)
	switch {
	case alike:
		return live[0]
	case c.algebra != nil:
		return c.definedChoice(when, live, lo, hi)
	case total <= 4*n*len(live) && total <= maxCases*len(live) && seq.All(live, func(x *Int) bool { return x.inSteps || x.Known() != nil }):
		return c.chosenAmong(c.chooseSteps(when, live), when, live)
	case total <= 4*n*len(live) && total <= maxCases*len(live):
		return c.chosenAmong(c.withCases(&Int{cases: ChooseOptions(c, when, lists)}), when, live)
	}
	rows := seq.Map(live, func(x *Int) []Lit { return c.Bits(x, n) })
	bits, column := make([]Lit, n), make([]Lit, len(live))
	for bit := range bits {
		for i, row := range rows {
			column[i] = row[bit]
		}
		bits[bit] = c.Choose(when, column)
	}
	return c.chosenAmong(c.fromBits(bits, lo, hi), when, live)
}

// chooseSteps is ChooseInt in the order encoding, so that a bound on all values is one on the result.
func (c *Circuit) chooseSteps(guards []Lit, numbers []*Int) *Int {
	values := ascending(seq.FlatMap(numbers, func(x *Int) []int64 { return seq.Map(x.cases, func(o Option[int64]) int64 { return o.Value }) }))
	c.Spend(len(values) * len(numbers))
	return c.fromSteps(values, seq.Map(values[1:], func(v int64) Lit {
		return c.Choose(guards, seq.Map(numbers, func(x *Int) Lit { return c.ordered(x).atLeast(v) }))
	}))
}
