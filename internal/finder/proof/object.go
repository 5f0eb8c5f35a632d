package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A stored feature is a function from objects. Its facts are those of a valid snapshot: types, multiplicities, opposites and containment.

func (t *translator) navigate(h *heap, x term, e *core.Navigate) val {
	var held val
	if e.All {
		held = t.of(t.allIn(h, x, e.Feature))
	} else {
		held = t.valueIn(h, x, e.Feature)
	}
	return t.unless(never, t.hasSort(x, t.sorts.of(e.Feature.Owner)).Not(), held)
}

// sortsIn returns the sorts of the term for what a feature holds.
func (t *translator) sortsIn(f *types.Feature) logic.Sorts {
	sorts := t.sorts.of(f.Type()).With(invalidSort)
	if !f.Mult.Many() && (f.Mult.Allows(0) || f.Nullable) {
		sorts = sorts.With(nullSort)
	}
	return sorts
}

// read returns what an object holds in a feature in the first state.
func (t *translator) read(x term, f *types.Feature) term {
	held, isNew := t.apply(symbol{name: "feature", feature: f, typ: f.Type(), sorts: t.sortsIn(f).Without(t.sorts.made)}, x)
	if !isNew {
		return held
	}
	t.Define(held, func() lit { return t.Same(t.Is(x, t.sorts.first(f.Owner)), t.Is(held, invalidSort).Not()) })
	switch {
	case f.Mult.Many():
		t.describeMany(x, f, held)
	case f.Target() != nil:
		t.Define(held, func() lit { return t.Implies(t.Is(held, t.sorts.of(f.Elem)), t.linkFacts(x, f, held)) })
	}
	return held
}

func (t *translator) describeMany(x term, f *types.Feature, held term) {
	m, hull := t.meanings[held], f.Mult.Hull()
	m.nullFree, m.stored = !f.Nullable, true
	if f.Target() != nil {
		m.element = func(y term) lit { return t.Or(t.Is(y, nullSort), t.linkFacts(x, f, y)) }
	}
	m.size = func(n logic.Sum) lit { return t.allows(f.Mult, n) }
	if hull.Lower > 0 {
		t.Expand(held, instanceCost, func() lit { return t.Or(t.Is(held, invalidSort), t.notEmpty(held)) })
	}
	if hull.Lower > 1 || hull.Upper != types.Unbounded {
		t.Expand(held, invariantCost, func() lit { return t.Or(t.Is(held, invalidSort), t.allows(f.Mult, t.sizeOf(held))) })
	}
}

// allows returns whether a multiplicity allows a count.
func (t *translator) allows(mult types.Multiplicity, n logic.Sum) lit {
	allowed := never
	for _, r := range mult {
		within := t.AtMost(logic.Int(r.Lower), n)
		if r.Upper != types.Unbounded {
			within = t.And(within, t.AtMost(n, logic.Int(r.Upper)))
		}
		allowed = t.Or(allowed, within)
	}
	return allowed
}

// linked returns whether a reference leads from x to the object y.
func (t *translator) linked(x term, f *types.Feature, y term) lit {
	if f.Mult.Many() {
		return t.holdsElement(t.read(x, f), y)
	}
	return t.Equal(t.read(x, f), y)
}

// linkFacts returns what follows if a reference leads from x to the object y.
func (t *translator) linkFacts(x term, f *types.Feature, y term) lit {
	facts := always
	// Where x is what the opposite of f holds, congruence gives the way back, and stating it would make ever longer terms.
	if back := f.Opposite; back != nil && (f.Mult.Many() || back.Mult.Many() || x.Symbol == nil || t.featureOf[x.Symbol] != back) {
		facts = t.linked(y, back, x)
	}
	if !f.Containment {
		return facts
	}
	slot := t.termOf(symbol{name: "slot", typ: types.Any, sorts: otherSort}, y)
	facts = t.And(facts, t.Equal(t.container(y), x), t.Equal(slot, t.termOf(symbol{name: "constant", distinct: true, feature: f, typ: types.Any, sorts: otherSort})))
	if t.nests(t.sorts.of(f.Owner)) && t.nests(t.sorts.of(f.Elem)) {
		facts = t.And(facts, t.Less(t.level(x), t.level(y)))
	}
	return facts
}

// container returns the object that contains a value, or null.
func (t *translator) container(x term) term {
	return t.termOf(symbol{name: "container", typ: types.Any, sorts: t.sorts.objects.Without(t.sorts.made).With(nullSort)}, x)
}

// containerWithLink is container, with the fact that some containment reference leads from there to x.
func (t *translator) containerWithLink(x term) term {
	holder := t.container(x)
	t.once(holder, func() val {
		if t.depth > 0 {
			return val{}
		}
		t.Expand(holder, 0, func() lit {
			ways := t.Is(holder, nullSort)
			for _, f := range t.model.Stored() {
				if f.Containment && x.Sorts.Overlaps(t.sorts.of(f.Elem)) {
					ways = t.Or(ways, t.And(t.Is(x, t.sorts.of(f.Elem)), t.linked(holder, f, x)))
				}
			}
			return ways
		})
		return val{}
	})
	return holder
}

// level returns how many containers are above an object.
func (t *translator) level(x term) logic.Sum {
	return logic.Variable(t.termOf(symbol{name: "level", typ: types.Integer, sorts: integerSort}, x))
}

// nests reports whether an object of one of some sorts can contain, at any distance, another of its class.
func (t *translator) nests(sorts logic.Sorts) bool {
	if t.nesting == nil {
		parts := func(class *types.Class) (parts []*types.Class) {
			for _, f := range class.Features {
				if f.Containment && !f.Derived {
					parts = append(parts, f.Target().Concrete...)
				}
			}
			t.Spend(len(parts))
			return parts
		}
		component := graph.Components(t.model.Classes, parts)
		t.nesting = new(logic.Sorts)
		for _, class := range t.model.Classes {
			if slices.ContainsFunc(parts(class), func(part *types.Class) bool { return component[part] == component[class] }) {
				*t.nesting = t.nesting.With(t.sorts.direct[class])
			}
		}
	}
	return sorts.Overlaps(*t.nesting)
}

// instances returns the set of all objects of some sorts.
func (t *translator) instances(typ types.Type, sorts logic.Sorts) term {
	all, isNew := t.apply(symbol{name: "instances", typ: types.Collection{Kind: types.Set, Elem: typ}, sorts: kindSorts[types.Set], text: string(sorts)})
	if isNew {
		t.meanings[all].collection = collection{
			exists:   func(passes test) lit { return t.some(logic.Range{Sorts: sorts}, typ, sorts, passes) },
			contains: func(x term) lit { return t.Is(x, sorts) },
			size:     func(n logic.Sum) lit { return t.SameNumber(n, t.count(sorts)) },
		}
	}
	return all
}
