package proof

import (
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// number returns the value of a term that is a number.
func (t *translator) number(x term) logic.Sum {
	x = t.notNull(x)
	if sum := t.meaningOf(x).sum; sum != nil {
		return *sum
	}
	return logic.Variable(x)
}

var minusOne = value.Int(-1)

var numberRules = map[library.ID]rule{
	library.Add:      arithmetic(func(o *operation, a, b logic.Sum) val { return o.linear(a.Plus(b)) }),
	library.Subtract: arithmetic(func(o *operation, a, b logic.Sum) val { return o.linear(a.Minus(b)) }),
	library.Negate:   arithmetic(func(o *operation, a, _ logic.Sum) val { return o.linear(a.Times(minusOne)) }),
	library.Finite:   arithmetic(func(o *operation, _, _ logic.Sum) val { return o.of(o.args[0]) }),
	library.Multiply: arithmetic(multiply),
	library.Divide:   arithmetic(divide),
	library.Div:      arithmetic(wholeDivision),
	library.Mod:      arithmetic(wholeDivision),
	library.Abs: arithmetic(func(o *operation, a, _ logic.Sum) val {
		return o.solution(never, func(n logic.Sum) lit {
			return o.If(o.Less(a, logic.Sum{}), o.SameNumber(n, a.Times(minusOne)), o.SameNumber(n, a))
		})
	}),
	library.Floor: arithmetic(func(o *operation, a, _ logic.Sum) val { return o.floor(a) }),
	library.Round: arithmetic(func(o *operation, a, _ logic.Sum) val { return o.floor(a.Plus(logic.Int(1).Over(value.Int(2)))) }),
	library.Max:   extreme(false),
	library.Min:   extreme(true),
	library.Power: irrational,
	library.Sqrt:  irrational,

	library.Less:           func(o *operation) val { return boolean(o.less(o.args[0], o.args[1])) },
	library.Greater:        func(o *operation) val { return boolean(o.less(o.args[1], o.args[0])) },
	library.LessOrEqual:    func(o *operation) val { return boolean(o.less(o.args[1], o.args[0]).Not()) },
	library.GreaterOrEqual: func(o *operation) val { return boolean(o.less(o.args[0], o.args[1]).Not()) },
}

func (t *translator) isUnlimited(x term) lit { return t.Is(x, unlimitedSort) }

// arithmetic makes the rule of an operation on one or two numbers, which is invalid on *.
func arithmetic(f func(o *operation, a, b logic.Sum) val) rule {
	return func(o *operation) val {
		a, b, typed := o.args[0], o.args[len(o.args)-1], o.fit
		unlimited := o.Or(o.isUnlimited(a), o.isUnlimited(b))
		o.fit = func() lit { return o.And(typed(), unlimited.Not()) }
		return o.unless(never, unlimited, f(o, o.number(a), o.number(b)))
	}
}

// solution returns a number that meets a condition, or invalid.
func (o *operation) solution(invalid lit, meets func(logic.Sum) lit) val {
	x := o.result(o.resultSorts().Meet(numberSorts), invalid)
	o.know(x, func() lit { return meets(logic.Variable(x)) })
	return o.unless(never, invalid, o.of(x))
}

func (o *operation) linear(sum logic.Sum) val {
	v := o.solution(never, func(n logic.Sum) lit { return o.SameNumber(n, sum) })
	o.meanings[v.term].sum = &sum
	return v
}

func (o *operation) floor(a logic.Sum) val {
	return o.solution(never, func(n logic.Sum) lit { return o.And(o.AtMost(n, a), o.Less(a, n.Plus(logic.Int(1)))) })
}

func multiply(o *operation, a, b logic.Sum) val {
	if product, ok := o.Product(a, b); ok {
		return o.linear(product)
	}
	return o.solution(never, func(logic.Sum) lit { return always })
}

func divide(o *operation, a, b logic.Sum) val {
	if divisor, ok := b.Constant(); ok && divisor.Sign() != 0 {
		return o.linear(a.Over(divisor))
	}
	return o.solution(o.SameNumber(b, logic.Sum{}), func(quotient logic.Sum) lit {
		if product, ok := o.Product(quotient, b); ok {
			return o.SameNumber(product, a)
		}
		return always
	})
}

// wholeDivision gives div or mod. The remainder has the sign of a, and is nearer to 0 than b.
func wholeDivision(o *operation, a, b logic.Sum) val {
	zero := logic.Sum{}
	return o.solution(o.SameNumber(b, zero), func(n logic.Sum) lit {
		quotient := logic.Variable(o.termOf(symbol{name: "quotient", typ: types.Integer, sorts: integerSort}, o.args...))
		product, ok := o.Product(quotient, b)
		if !ok {
			return always
		}
		rest := a.Minus(product)
		small := func(positive logic.Sum) lit {
			return o.And(o.AtMost(zero, positive), o.Or(o.Less(positive, b), o.Less(positive, b.Times(minusOne))))
		}
		facts := o.If(o.Less(a, zero), small(rest.Times(minusOne)), small(rest))
		if o.symbol.id == library.Div {
			return o.And(facts, o.SameNumber(n, quotient))
		}
		return o.And(facts, o.SameNumber(n, rest))
	})
}

func extreme(least bool) rule {
	return func(o *operation) val {
		a, b := o.args[0], o.args[1]
		if o.Or(o.isUnlimited(a), o.isUnlimited(b)) != never {
			return o.defined()
		}
		return o.solution(never, func(n logic.Sum) lit {
			return o.If(o.Same(o.less(a, b), circuit.Bool(least)), o.SameNumber(n, o.number(a)), o.SameNumber(n, o.number(b)))
		})
	}
}

// less compares two numbers, with * on top, or two strings. Those are compared by a rational number that stands for their place in the order.
func (o *operation) less(a, b term) lit {
	if o.symbol.operands[0] == types.String {
		place := func(s term) logic.Sum {
			return logic.Variable(o.termOf(symbol{name: "place", typ: types.Real, sorts: realSort}, s))
		}
		return o.Less(place(a), place(b))
	}
	return o.And(o.isUnlimited(a).Not(), o.Or(o.isUnlimited(b), o.Less(o.number(a), o.number(b))))
}
