package proof

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Each function here returns the heap after one statement, which runs where when holds. Its operands are then proper.

// bothEnds returns the test for a feature and its opposite.
func bothEnds(f *types.Feature) func(*types.Feature) bool {
	return func(g *types.Feature) bool { return g == f || g == f.Opposite }
}

// refuseOddEnds gives up on a reference that can hold a link twice, since how often it does is
// not modelled, and on one whose opposite cannot hold all of its owners.
func refuseOddEnds(f *types.Feature) {
	if back := f.Opposite; f.Repeats() || back != nil && (back.Repeats() || !types.Conforms(f.Owner, back.Elem) || !types.Conforms(f.Elem, back.Owner)) {
		circuit.Abort(errUnsupported)
	}
}

// relinked returns what a reference of x holds once it does, or does not, lead to y.
func (t *translator) relinked(h *heap, x term, f *types.Feature, y term, linked lit) contents {
	old := t.allIn(h, x, f)
	switch linked {
	case always, never:
		return contents{all: t.with(old, listType(f), y, linked == always)}
	}
	return contents{all: t.Choice(linked, t.with(old, listType(f), y, true), t.with(old, listType(f), y, false))}
}

// link adds a link, or removes it.
func (t *translator) link(h *heap, when lit, from term, f *types.Feature, to term, present bool) *heap {
	refuseOddEnds(f)
	return t.push(h, heap{touches: bothEnds(f), change: func(x term, g *types.Feature) (lit, contents) {
		isFrom, isTo := t.And(circuit.Bool(g == f), t.Equal(x, from)), t.And(circuit.Bool(g == f.Opposite), t.Equal(x, to))
		other := t.Choice(isFrom, to, from)
		if f != f.Opposite {
			other = t.Choice(circuit.Bool(g == f), to, from)
		}
		return t.And(when, t.Or(isFrom, isTo)), t.relinked(h, x, g, other, circuit.Bool(present))
	}})
}

// store replaces what a feature of an object holds.
func (t *translator) store(h *heap, when lit, o term, f *types.Feature, v term) *heap {
	holds := contents{one: t.widened(v, f.Type())}
	switch {
	case f.Mult.Many():
		holds = contents{all: t.Choice(t.Is(v, nullSort), t.unset(f).all, t.notNull(holds.one))}
	case f.State: // The initial state is stored as nothing.
		holds.one = t.Choice(t.Equal(v, t.constant(value.Literal{Enum: f.Elem.(*types.Enum)})), t.null, v)
	}
	backwards := h
	if back := f.Opposite; back != nil {
		refuseOddEnds(f)
		backwards = t.push(h, heap{touches: func(g *types.Feature) bool { return g == back }, change: func(x term, _ *types.Feature) (lit, contents) {
			linked := t.contains(cmp.Or(holds.all, t.singleton(v, f.Elem)), x)
			return t.And(when, t.Xor(linked, t.contains(t.allIn(h, x, back), o))), t.relinked(h, x, back, o, linked)
		}})
	}
	return t.push(backwards, heap{touches: func(g *types.Feature) bool { return g == f }, change: func(x term, _ *types.Feature) (lit, contents) {
		return t.And(when, t.Equal(x, o)), holds
	}})
}

// widened returns a value as a feature of a type stores it, with its Integers as Reals where the type says Real.
func (t *translator) widened(x term, typ types.Type) term {
	if !mentions(typ, types.Real) {
		return x
	}
	o := t.derived(symbol{name: "widened", typ: typ, operands: [3]types.Type{typ}}, x)
	if typ != types.Real {
		return t.Choice(t.Is(x, nullSort), t.null, o.make(o.defined))
	}
	return t.Choice(t.hasSort(x, numberSorts), o.make(func() val { return arithmetic(func(o *operation, a, _ logic.Sum) val { return o.linear(a) })(o) }), x)
}

// havoc gives a feature of the objects that pass a test any values that its multiplicity allows.
func (t *translator) havoc(h *heap, opens test, f *types.Feature) *heap {
	if f.Opposite == f || f.State {
		circuit.Abort(errUnsupported)
	}
	if f.Opposite != nil {
		refuseOddEnds(f)
	}
	number := t.heaps + 1
	chosen := func(x term) contents {
		v, isNew := t.apply(symbol{name: "chosen", feature: f, typ: f.Type(), sorts: t.sortsIn(f), number: number}, x)
		if isNew {
			t.describeChosen(h, v, f, func() lit { return opens(x) })
		}
		if f.Mult.Many() {
			return contents{all: v}
		}
		return contents{one: v}
	}
	return t.push(h, heap{touches: bothEnds(f), change: func(x term, g *types.Feature) (lit, contents) {
		if g == f {
			return opens(x), chosen(x)
		}
		leadsHere := func(y term) lit {
			if holds := chosen(y); holds.one == nil {
				return t.contains(holds.all, x)
			}
			return t.Equal(chosen(y).one, x)
		}
		o := t.derived(symbol{name: "holders", typ: listType(g), feature: g, operands: [3]types.Type{g.Owner}, number: number}, x)
		return t.Is(x, t.sorts.of(g.Owner)), contents{all: o.make(func() val {
			return o.computed(never, collection{exists: func(passes test) lit {
				kept := t.exists(t.allIn(h, x, g), func(y term) lit { return t.And(opens(y).Not(), passes(y)) })
				return t.Or(kept, t.exists(t.instancesIn(h, f.Owner, t.sorts.of(f.Owner)), func(y term) lit { return t.And(opens(y), leadsHere(y), passes(y)) }))
			}})
		})}
	}})
}

// describeChosen states what is known of a value that a Havoc has chosen, if it has.
func (t *translator) describeChosen(h *heap, v term, f *types.Feature, isChosen func() lit) {
	isThere := func(y term) lit { return t.Implies(t.Is(y, t.sorts.objects), t.isAlive(h, y)) }
	t.Define(v, func() lit { return t.And(t.Same(isChosen(), t.Is(v, invalidSort).Not()), isThere(v)) })
	if f.Mult.Many() {
		t.meanings[v].collection = collection{nullFree: !f.Nullable, element: isThere, size: func(n logic.Sum) lit { return t.allows(f.Mult, n) }}
	}
}

// create makes an object.
func (t *translator) create(h *heap, when lit, class *types.Class) (after *heap, made term) {
	made = t.termOf(symbol{name: "constant", distinct: true, typ: class, sorts: t.sorts.direct[class].Meet(t.sorts.made), number: t.heaps + 1})
	return t.push(h, heap{
		made: made, when: when, touches: func(f *types.Feature) bool { return class.Is(f.Owner) },
		change: func(x term, f *types.Feature) (lit, contents) { return t.Equal(x, made), t.unset(f) },
	}), made
}

// destroy removes the objects that pass a test, and the link objects that join them.
func (t *translator) destroy(h *heap, doomed test) *heap {
	var after *heap
	ends := func(x term) lit {
		goes := doomed(x)
		for _, class := range t.model.Classes {
			for _, end := range class.Ends {
				if slices.ContainsFunc(end.Target().Concrete, func(c *types.Class) bool { return len(c.Ends) > 0 }) {
					circuit.Abort(errUnsupported) // Links of links would need a fixed point.
				}
				if isLink := t.Is(x, t.sorts.direct[class]); isLink != never {
					goes = t.Or(goes, t.And(isLink, t.exists(t.allIn(h, x, end), doomed)))
				}
			}
		}
		return goes
	}
	after = t.push(h, heap{ends: ends, touches: func(*types.Feature) bool { return true }, change: func(x term, f *types.Feature) (lit, contents) {
		if f.Target() == nil {
			if types.HoldsObjects(f.Elem) {
				circuit.Abort(errUnsupported)
			}
			return ends(x), t.unset(f)
		}
		old := t.allIn(h, x, f)
		return t.Or(ends(x), t.exists(old, ends)), contents{all: t.Choice(ends(x), t.listed(listType(f), nil), t.survivors(after, old, listType(f)))}
	}})
	return after
}
