package proof

import (
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// iterate gives an uninterpreted result, which is the initial value if there is no element.
// It cannot be null, invalid or missing if no step can plainly make it so.
func (t *translator) iterate(e *core.Iterate, source, init term, in *env) val {
	o := t.iterator(e, -1, []*core.Var{e.Var, e.Acc}, e.Body, in, source, init)
	someStep := func(acc term, pick func(val) lit) lit {
		return t.exists(source, func(x term) lit { return pick(t.expr(e.Body, in.with(e.Var, t.of(x)).with(e.Acc, t.of(acc)))) })
	}
	return t.once(t.termOf(o.symbol, source, init), func() val {
		sorts := t.sorts.of(e.Acc.Type)
		can := func(pick func(val) lit) bool {
			return generically(t, e.Acc.Type, sorts, func(acc term) lit { return someStep(acc, pick) }) != never
		}
		var more logic.Sorts
		if init.Sorts.Overlaps(nullSort) || can(isNull) {
			sorts, more = sorts.With(nullSort), nullSort
		}
		var v val
		switch {
		case can(isMissing):
			v = o.uninterpreted(more.With(missingSort))
		case can(isInvalid):
			v = o.uninterpreted(more)
		default:
			v = t.of(o.result(o.resultSorts().With(more), never))
		}
		// This is induction over the elements: what is true at first and not in the end is broken by some step.
		for _, holds := range t.loopInvariants(e.Acc.Type, init) {
			if t.depth == 0 {
				t.Expand(v.term, instanceCost, func() lit {
					acc := t.fresh(e.Acc.Type, sorts.With(invalidSort))
					breaks := t.And(holds(t.ofAny(acc)), someStep(acc, func(next val) lit { return holds(next).Not() }))
					return t.Implies(t.And(o.fit(), holds(t.of(init)), holds(v).Not()), breaks)
				})
			}
		}
		return t.choose(t.notEmpty(source), v, t.of(init))
	})
}

// loopInvariants returns guesses at what stays true of an accumulator. None is true of an invalid or missing value.
func (t *translator) loopInvariants(typ types.Type, init term) []func(val) lit {
	defined := func(v val) lit { return t.Or(t.faulty(v), v.null).Not() }
	and := func(holds test) func(val) lit {
		return func(v val) lit { return t.And(defined(v), holds(t.notNull(t.asTerm(v)))) }
	}
	guessed := []func(val) lit{defined}
	switch {
	case typ == types.Boolean:
		guessed = append(guessed, func(v val) lit { return v.yes }, func(v val) lit { return v.no })
	case types.Conforms(typ, types.Real):
		guessed = append(guessed,
			and(func(x term) lit { return t.And(t.hasSort(x, numberSorts), t.AtMost(t.number(init), t.number(x))) }),
			and(func(x term) lit { return t.And(t.hasSort(x, numberSorts), t.AtMost(t.number(x), t.number(init))) }))
	case types.Is[types.Collection](typ):
		guessed = append(guessed, and(t.notEmpty), and(func(c term) lit { return t.exists(c, t.isNull).Not() }))
	}
	return guessed
}
