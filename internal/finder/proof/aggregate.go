package proof

import (
	"github.com/oclfind/oclfind/internal/finder/logic"
)

// occurrences is count.
func occurrences(o *operation) val {
	source := o.args[0]
	return o.solution(never, func(n logic.Sum) lit {
		return o.And(o.AtMost(logic.Sum{}, n), o.AtMost(n, o.sizeOf(source)), o.Same(o.Less(logic.Sum{}, n), o.includes(source, o.args[1])),
			o.Implies(o.hasSort(source, uniqueSorts), o.AtMost(n, logic.Int(1))))
	})
}

// total is the sum. Where all elements have one sign, it has that sign too, and is as far from 0 as each of them.
func total(o *operation) val {
	source, zero := o.args[0], logic.Sum{}
	return o.solution(o.existsRoughly(source, func(x term) lit { return o.hasSort(x, numberSorts).Not() }), func(n logic.Sum) lit {
		if items := o.meaningOf(source).items; items != nil {
			for _, item := range items {
				n = n.Minus(o.number(item))
			}
			return o.SameNumber(n, zero)
		}
		grows := func(below func(a, b logic.Sum) lit) lit {
			all := func(holds func(x logic.Sum) lit) lit {
				return o.existsRoughly(source, func(x term) lit { return holds(o.number(x)).Not() }).Not()
			}
			return o.Implies(all(func(x logic.Sum) lit { return below(zero, x) }), o.And(below(zero, n), all(func(x logic.Sum) lit { return below(x, n) })))
		}
		return o.And(grows(o.AtMost), grows(func(a, b logic.Sum) lit { return o.AtMost(b, a) }))
	})
}

// bounding is the greatest or the least element.
func bounding(least bool) rule {
	return func(o *operation) val {
		source := o.args[0]
		if o.sorts.unlimited != "" {
			return partial(o)
		}
		invalid := o.Or(o.notEmpty(source).Not(), o.existsRoughly(source, func(x term) lit { return o.Is(x, nullSort) }))
		return o.solution(invalid, func(n logic.Sum) lit {
			beyond := func(x term) lit { return o.Less(n, o.number(x)) }
			if least {
				beyond = func(x term) lit { return o.Less(o.number(x), n) }
			}
			return o.And(o.existsRoughly(source, beyond).Not(), o.existsRoughly(source, func(x term) lit { return o.SameNumber(n, o.number(x)) }))
		})
	}
}
