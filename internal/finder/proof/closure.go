package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// closure gives the least set that has the source and is closed under the body. That it is the least is said
// by a measure: each element outside the source comes from one that takes fewer steps to reach.
func (it *iteration) closure(o *operation) val {
	if !types.Is[*types.Class](it.e.Vars[0].Type) || !types.Is[*types.Class](types.Element(it.e.Type())) {
		return o.uninterpreted(missingSort)
	}
	takesNull := it.e.Op.ID == library.ClosureWithNull
	// The term stands for all that is reached, even where the body is faulty on the way.
	reached := o.self()
	steps := func(x term) logic.Sum {
		return logic.Variable(it.termOf(symbol{name: "steps", typ: types.Integer, sorts: integerSort}, reached, x))
	}
	o.computed(never, collection{steps: steps, nullFree: !takesNull && it.exists(it.source, it.isNull) == never})
	someStep := func(from term, to test) lit {
		next := it.body(from)
		return it.And(it.faulty(next).Not(), it.spread(it.asTerm(next), false, func(y term) lit {
			return it.And(it.Or(circuit.Bool(takesNull), it.isNull(y).Not()), to(y))
		}))
	}
	someLink := func(passes func(from, to term) lit) lit {
		return it.exists(reached, func(x term) lit { return someStep(x, func(y term) lit { return passes(x, y) }) })
	}
	o.know(reached, func() lit {
		return it.And(
			it.forAll(it.source, func(x term) lit { return it.holdsElement(reached, x) }),
			someLink(func(_, y term) lit { return it.holdsElement(reached, y).Not() }).Not(),
			it.Implies(it.notEmpty(reached), it.notEmpty(it.source)),
			it.forAll(reached, func(x term) lit {
				return it.Or(it.contains(it.source, x), someLink(func(from, to term) lit { return it.And(it.Equal(to, x), it.Less(steps(from), steps(x))) }))
			}),
		)
	})
	// Whatever has the source and is closed under the body has all that is reached. Other closures are likely to be such.
	includedIn := func(other term) lit {
		inside := func(x term) lit { return it.holdsElement(other, x) }
		leaves := someLink(func(from, to term) lit { return it.And(inside(from), inside(to).Not()) })
		return it.Or(it.forAll(it.source, inside).Not(), leaves, it.forAll(reached, inside))
	}
	it.compareClosures(closure{reached, includedIn})
	// If no step goes against a measure, then no element is before the whole source in it.
	for _, measure := range it.measuresOf(logic.Range{}, it.sorts.of(it.e.Vars[0].Type)) {
		o.know(reached, func() lit {
			against := someLink(func(from, to term) lit {
				return it.And(it.isNull(to).Not(), it.Or(it.isNull(from), it.Less(measure(to), measure(from))))
			})
			return it.Or(against, it.forAll(reached, func(x term) lit {
				return it.Or(it.isNull(x), it.exists(it.source, func(s term) lit { return it.And(it.isNull(s).Not(), it.AtMost(measure(s), measure(x))) }))
			}))
		})
	}
	someBody := func(pick func(val) lit) lit { return it.exists(reached, func(x term) lit { return pick(it.body(x)) }) }
	return it.unless(someBody(isMissing), someBody(isInvalid), it.of(reached))
}

func (t *translator) isNull(x term) lit { return t.Is(x, nullSort) }

// A closure is the term for what one reaches, with the principle of induction for it.
type closure struct {
	reached    term
	includedIn func(other term) lit
}

// compareClosures gives a closure and each of the latest ones over the same objects that principle for the other.
func (t *translator) compareClosures(c closure) {
	if t.depth > 0 || slices.ContainsFunc(t.closures, func(other closure) bool { return other.reached == c.reached }) {
		return
	}
	_, own := t.elementsOf(c.reached)
	for _, other := range t.closures[max(0, len(t.closures)-maxCompared):] {
		if _, theirs := t.elementsOf(other.reached); own.Without(nullSort).Overlaps(theirs) {
			t.Expand(c.reached, inductionCost, func() lit { return t.And(c.includedIn(other.reached), other.includedIn(c.reached)) })
		}
	}
	t.closures = append(t.closures, c)
}
