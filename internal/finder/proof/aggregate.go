package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/library"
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
	sum := o.solution(o.existsRoughly(source, func(x term) lit { return o.hasSort(x, numberSorts).Not() }), func(n logic.Sum) lit {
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
	o.relateAggregates(source, aggregate{sum.term, library.Sum})
	return sum
}

// bounding is the greatest or the least element.
func bounding(least bool) rule {
	return func(o *operation) val {
		source := o.args[0]
		if o.sorts.unlimited != "" {
			return partial(o)
		}
		invalid := o.Or(o.notEmpty(source).Not(), o.existsRoughly(source, func(x term) lit { return o.Is(x, nullSort) }))
		extreme := o.solution(invalid, func(n logic.Sum) lit {
			beyond := func(x term) lit { return o.Less(n, o.number(x)) }
			if least {
				beyond = func(x term) lit { return o.Less(o.number(x), n) }
			}
			return o.And(o.existsRoughly(source, beyond).Not(), o.existsRoughly(source, func(x term) lit { return o.SameNumber(n, o.number(x)) }))
		})
		o.relateAggregates(source, aggregate{extreme.term, o.symbol.id})
		return extreme
	}
}

// An aggregate is the term for the sum, the greatest or the least element of a collection.
type aggregate struct {
	term term
	id   library.ID
}

// relateAggregates states that a sum lies between its size times the least element and its size times the greatest.
func (t *translator) relateAggregates(source term, latest aggregate) {
	if t.depth > 0 || latest.term == nil || slices.Contains(t.aggregates[source], latest) {
		return
	}
	for _, other := range t.aggregates[source] {
		sum, extreme := latest, other
		if other.id == library.Sum {
			sum, extreme = other, latest
		}
		if sum.id != library.Sum || extreme.id == library.Sum {
			continue
		}
		t.know(sum.term, func() lit {
			low, ok := t.Product(t.sizeOf(source), logic.Variable(extreme.term))
			if !ok {
				return circuit.True
			}
			high := logic.Variable(sum.term)
			if extreme.id == library.Greatest {
				low, high = high, low
			}
			return t.Or(t.Is(extreme.term, faultSorts), t.AtMost(low, high))
		})
	}
	t.aggregates[source] = append(t.aggregates[source], latest)
}
