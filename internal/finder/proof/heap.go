package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A heap is the state after some statements: the state before the last of them, and what that changes. The nil heap is the
// first state. A change has its own condition, so the branches of a run follow each other on one heap.
type heap struct {
	before *heap
	number int
	// touches reports whether the change can affect a feature.
	touches func(*types.Feature) bool
	// change returns where it affects such a feature of an object, and what the feature then holds.
	change func(x term, f *types.Feature) (applies lit, holds contents)

	// made is an object that exists from now on where when holds. ends, unless nil, tests for the objects that cease to.
	made term
	when lit
	ends test
}

// contents are what a feature holds: one value or null, or else a collection of all its values.
type contents struct{ one, all term }

// push returns a heap as the successor of another.
func (t *translator) push(before *heap, h heap) *heap {
	t.heaps++
	h.before, h.number = before, t.heaps
	return &h
}

// since returns the latest heap that passes a test, or nil.
func (h *heap) since(matters func(*heap) bool) *heap {
	for h != nil && !matters(h) {
		h = h.before
	}
	return h
}

func (h *heap) forFeature(f *types.Feature) *heap {
	return h.since(func(h *heap) bool { return h.touches(f) })
}

func changesObjects(h *heap) bool { return h.made != nil || h.ends != nil }

func (t *translator) changesContainment(h *heap) bool {
	return h.made == nil && slices.ContainsFunc(t.model.Stored(), func(f *types.Feature) bool { return f.Containment && h.touches(f) })
}

func (h *heap) version() int {
	if h == nil {
		return 0
	}
	return h.number
}

// forReader returns the latest heap that can matter to the value of an expression.
func (t *translator) forReader(h *heap, e core.Expr) *heap {
	return h.since(func(h *heap) bool {
		return core.Reaches([]core.Expr{e}, func(e core.Expr) bool {
			if read, ok := e.(*core.Navigate); ok {
				return h.touches(read.Feature)
			}
			return core.ReadsState(e) && (changesObjects(h) || t.changesContainment(h))
		})
	})
}

// valueIn returns what navigating a feature of an object gives.
func (t *translator) valueIn(h *heap, x term, f *types.Feature) val {
	h = h.forFeature(f)
	if h == nil {
		return t.of(t.read(x, f))
	}
	return t.once(t.termOf(symbol{name: "value", feature: f, number: h.number}, x), func() val {
		applies, holds := h.change(x, f)
		switch old := t.valueIn(h.before, x, f); {
		case applies == never:
			return old
		case holds.one != nil:
			return t.choose(applies, t.of(holds.one), old)
		case f.Mult.Many():
			return t.choose(applies, t.of(holds.all), old)
		default:
			return t.choose(applies, t.only(holds.all, f), old)
		}
	})
}

// allIn returns the collection of all objects that a reference holds, even if it is single-valued.
func (t *translator) allIn(h *heap, x term, f *types.Feature) term {
	h = h.forFeature(f)
	if f.Mult.Many() {
		return t.valueIn(h, x, f).term
	}
	if h == nil {
		return t.singleton(t.read(x, f), f.Elem)
	}
	return t.once(t.termOf(symbol{name: "all", feature: f, number: h.number}, x), func() val {
		applies, holds := h.change(x, f)
		if applies == never {
			return t.of(t.allIn(h.before, x, f))
		}
		if holds.one != nil {
			holds.all = t.singleton(holds.one, f.Elem)
		}
		return t.of(t.Choice(applies, holds.all, t.allIn(h.before, x, f)))
	}).term
}

// only returns the value of a single-valued reference that holds some objects: null for none, and invalid for several.
func (t *translator) only(all term, f *types.Feature) val {
	o := t.derived(symbol{name: "only", typ: f.Elem, operands: [3]types.Type{listType(f)}}, all)
	return t.once(t.termOf(o.symbol, all), func() val {
		several := t.exists(all, func(a term) lit { return t.exists(all, func(b term) lit { return t.Equal(a, b).Not() }) })
		return t.choose(t.notEmpty(all), o.element(t.Or(several, t.notEmpty(all).Not()), anyValue), t.of(t.null))
	})
}

// listType returns the type of the collection of all values of a feature.
func listType(f *types.Feature) types.Collection {
	if f.Mult.Many() {
		return f.Type().(types.Collection)
	}
	return types.Collection{Kind: types.Set, Elem: f.Elem}
}

// unset returns the contents of a feature that holds nothing.
func (t *translator) unset(f *types.Feature) contents {
	if f.Mult.Many() {
		return contents{all: t.listed(listType(f), nil)}
	}
	return contents{one: t.null}
}

// derived returns an operation that OCL does not spell. None of its operands is null.
func (t *translator) derived(s symbol, args ...term) *operation {
	return t.newOperation(s, args, noNulls)
}

// with returns a collection with one more element, or without it.
func (t *translator) with(c term, typ types.Collection, x term, present bool) term {
	name, rule := "with", withElement
	if !present {
		name, rule = "without", withoutElement
	}
	o := t.derived(symbol{name: name, typ: typ, operands: [3]types.Type{typ, typ.Elem}}, c, x)
	return o.make(func() val { return rule(o) })
}

// survivors returns a collection without the objects that a heap has destroyed.
func (t *translator) survivors(h *heap, c term, typ types.Collection) term {
	o := t.derived(symbol{name: "survivors", typ: typ, operands: [3]types.Type{typ}, number: h.number}, c)
	return o.make(func() val { return o.computed(never, o.filtered(func(x term) lit { return h.ends(x).Not() })) })
}

// isAlive returns whether an object is one of the state.
func (t *translator) isAlive(h *heap, x term) lit {
	h = h.since(changesObjects)
	switch {
	case h == nil:
		return t.Is(x, t.sorts.made).Not()
	case h.made != nil:
		return t.Or(t.And(h.when, t.Equal(x, h.made)), t.isAlive(h.before, x))
	}
	return t.And(t.isAlive(h.before, x), h.ends(x).Not())
}

// instancesIn returns the set of the objects of a state that have some sorts.
func (t *translator) instancesIn(h *heap, typ types.Type, sorts logic.Sorts) term {
	h = h.since(func(h *heap) bool { return h.ends != nil || h.made != nil && h.made.Sorts.Within(sorts) })
	if h == nil {
		return t.instances(typ, sorts.Without(t.sorts.made))
	}
	before, set := t.instancesIn(h.before, typ, sorts), types.Collection{Kind: types.Set, Elem: typ}
	if h.made == nil {
		return t.survivors(h, before, set)
	}
	return t.Choice(h.when, t.with(before, set, h.made, true), before)
}

// containerIn returns what contains a value. Once a containment link has changed, that is unknown.
func (t *translator) containerIn(h *heap, x term) term {
	h = h.since(t.changesContainment)
	if h == nil {
		return t.containerWithLink(x)
	}
	return t.termOf(symbol{name: "container", typ: types.Any, sorts: t.sorts.objects.With(nullSort), number: h.number}, x)
}

// isIllFormed returns a formula that holds wherever a state breaks a multiplicity or containment.
func (t *translator) isIllFormed(h *heap) lit {
	broken := never
	for _, f := range t.model.Stored() {
		if h.forFeature(f) != nil {
			broken = t.Or(broken, t.exists(t.instancesIn(h, f.Owner, t.sorts.of(f.Owner)), func(x term) lit { return t.meetsMultiplicity(h, x, f).Not() }))
		}
		if f.Containment && h.since(func(h *heap) bool { return !changesObjects(h) && h.touches(f) }) != nil {
			broken = t.Or(broken, t.someLink(h, f, func(x, y term) lit { return t.isMisplaced(h, x, f, y) }))
		}
	}
	return broken
}

func (t *translator) meetsMultiplicity(h *heap, x term, f *types.Feature) lit {
	if f.Mult.Many() && f.Mult.Allows(0) && len(f.Mult) == 1 && f.Mult[0].Upper == types.Unbounded {
		return always
	}
	v := t.valueIn(h, x, f)
	if f.Mult.Many() {
		return t.allows(f.Mult, t.sizeOf(v.term))
	}
	return t.And(v.invalid.Not(), t.If(v.null, circuit.Bool(f.Mult.Allows(0)), circuit.Bool(f.Mult.Allows(1))))
}

// someLink returns whether some link of a reference passes a test.
func (t *translator) someLink(h *heap, f *types.Feature, passes func(x, y term) lit) lit {
	return t.exists(t.instancesIn(h, f.Owner, t.sorts.of(f.Owner)), func(x term) lit {
		return t.exists(t.allIn(h, x, f), func(y term) lit { return passes(x, y) })
	})
}

// isMisplaced holds of some changed containment link wherever an object is held twice, or contains itself. The links
// of the first state lead to a greater level. So a cycle has a new link that does not, and whose part has a part.
func (t *translator) isMisplaced(h *heap, x term, f *types.Feature, y term) lit {
	if f.Repeats() {
		return always
	}
	twice, hasParts := never, never
	for _, g := range t.model.Stored() {
		if g.Containment && t.sorts.of(g.Elem).Overlaps(t.sorts.of(f.Elem)) {
			twice = t.Or(twice, t.exists(t.instancesIn(h, g.Owner, t.sorts.of(g.Owner)), func(other term) lit {
				return t.And(t.contains(t.allIn(h, other, g), y), t.And(circuit.Bool(g == f), t.Equal(x, other)).Not())
			}))
		}
		if g.Containment && t.nests(t.sorts.of(f.Elem)) {
			hasParts = t.Or(hasParts, t.And(t.Is(y, t.sorts.of(g.Owner)), t.notEmpty(t.allIn(h, y, g))))
		}
	}
	return t.Or(twice, t.And(hasParts, t.Less(t.level(x), t.level(y)).Not()))
}
