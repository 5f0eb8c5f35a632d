package repair

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// keepers are the operations whose result has the elements of their source, or most of them.
var keepers = []library.ID{
	library.AsSet, library.AsOrderedSet, library.AsBag, library.AsSequence, library.Flatten, library.FlattenOnce, library.Reverse, library.AsType,
	library.Including, library.Excluding, library.ExcludingAll, library.Append, library.Prepend, library.PrependNew, library.InsertAt, library.InsertNew,
	library.Slice, library.SortedBy, library.SortedNullFirst,
}

var (
	collectors = []library.ID{library.Collect, library.CollectOnce, library.CollectNested}
	closures   = []library.ID{library.Closure, library.ClosureWithNull}
	unions     = []library.ID{library.Union, library.IncludingAll, library.SymmetricDifference}
)

// openCollection is open for a collection. It also goes through the keepers, and returns the operation that makes the elements.
func (m *Mender) openCollection(t term, good func(value.Value) bool) (_ term, id library.ID) {
	for {
		t, id = m.openCalls(t, good), library.Equal
		switch e := t.e.(type) {
		case *core.Builtin:
			id = e.Op.ID
		case *core.Loop:
			id = e.Op.ID
		}
		if !slices.Contains(keepers, id) {
			return t, id
		}
		t = t.to(core.Children(t.e)[0])
	}
}

// holds reports whether v is a value that is wanted, or a collection with one.
func (w wish) holds(v value.Value) bool {
	if c, ok := v.(*value.Collection); ok {
		return slices.ContainsFunc(c.Elems, w.holds)
	}
	return w.has(v)
}

// include gives a collection one more element that is wanted. A term that is no collection gets that value.
func (m *Mender) include(t term, w wish) bool {
	if !isCollection(t.e) {
		return m.provide(t, w)
	}
	return m.attempt(func() bool {
		t, id := m.openCollection(t, w.holds)
		switch e := t.e.(type) {
		case *core.Const:
			return w.holds(e.Value)
		case *core.Navigate:
			return m.includeStored(t.to(e.Source), e.Feature, w)
		case *core.Collection:
			return anyOf(m, e.Items, func(item core.Item) bool { return m.include(t.to(item.First), w) })
		case *core.Builtin:
			return m.includeInResult(t, id, w)
		case *core.Loop:
			if id == library.Select {
				return m.includeWhere(t, e, w, true)
			}
			return m.includeThrough(t, e, w)
		}
		return isFaulty(m.eval(t)) && m.define(t) || m.perturb(t)
	})
}

func (m *Mender) includeStored(source term, f *types.Feature, w wish) bool {
	write := func(v value.Value) bool {
		o := v.(*value.Object)
		if f.Mult.Many() || f.Target() != nil {
			return m.write(o, f, w)
		}
		elem := m.invent(w, f, func() value.Value { return m.random.Element(o.Class, f, w.span) })
		return elem != nil && m.rewriteList(o, f, func(elems []value.Value) []value.Value { return append(elems, elem) })
	}
	if w.exact == nil {
		o := m.receiver(source)
		return o != nil && write(o)
	}
	other := wish{kinds: func(c *types.Class) bool { return c.Is(f.Owner) }, test: func(v value.Value) bool { return w.holds(v.(*value.Object).Get(f)) }}
	if target, ok := w.exact.(*value.Object); ok && f.Opposite != nil && target.Class.Is(f.Opposite.Owner) {
		other.hints = m.some(target.Stored(f.Opposite))
	} else if ok && f.Containment && len(target.Containers) > 0 {
		other.hints = []value.Value{target.Containers[0].Object}
	}
	return m.writeOrRedirect(source, write, other)
}

// rewriteList changes the elements of an attribute whose one value is a collection.
func (m *Mender) rewriteList(o *value.Object, f *types.Feature, change func([]value.Value) []value.Value) bool {
	c, ok := o.Get(f).(*value.Collection)
	return ok && m.draft.Add(o, f, value.NewCollection(c.Kind, change(slices.Clone(c.Elems))))
}

func (m *Mender) includeInResult(t term, id library.ID, w wish) bool {
	switch {
	case id == library.AsSingleton:
		return m.provide(t.arg(0), w)
	case slices.Contains(unions, id):
		return anyOf(m, []int{0, 1}, func(i int) bool { return m.include(t.arg(i), w) })
	case id == library.Intersection:
		return anyOf(m, []int{0, 1}, func(i int) bool {
			theirs, _ := m.elements(t.arg(1 - i))
			w := w.and(among(theirs).test, func(v value.Value) bool { return m.include(t.arg(1-i), exactly(v)) })
			w.hints = theirs
			return m.include(t.arg(i), w)
		})
	case id == library.SelectByKind || id == library.SelectByType:
		if class, ok := m.class(t.arg(1)); ok {
			return m.include(t.arg(0), w.ofKind(func(c *types.Class) bool { return c == class || id == library.SelectByKind && c.Is(class) }))
		}
	case id == library.AllInstances:
		class, ok := m.class(t.arg(0))
		if !ok {
			class = &types.Class{Concrete: m.outline.visible}
		}
		o := m.create(class.Concrete, w)
		return o != nil && m.lodge(o, nil) && w.grant(o)
	case id == library.Contents:
		o := m.receiver(t.arg(0))
		return o != nil && anyOf(m, seq.Filter(o.Class.Features, func(f *types.Feature) bool { return f.Containment }),
			func(f *types.Feature) bool { return m.write(o, f, w) })
	case id == library.Characters:
		return m.rewriteCharacters(t.arg(0), nil, w)
	}
	return m.perturb(t)
}

// where narrows a wish to the values for which the body of a loop comes out as wanted.
func (m *Mender) where(t term, e *core.Loop, w wish, wanted bool) wish {
	return w.and(
		func(v value.Value) bool { return m.eval(t.candidate(e, v)) == value.Bool(wanted) },
		func(v value.Value) bool { return m.truth(t.element(e, v), wanted) })
}

// includeWhere gives the source of a loop one more element for which the body comes out as wanted. That may be one that it has.
func (m *Mender) includeWhere(t term, e *core.Loop, w wish, wanted bool) bool {
	elems, _ := m.elements(t.to(e.Source))
	return m.either(2,
		func() bool {
			return anyOf(m, m.some(seq.Filter(elems, w.mayHave)), func(v value.Value) bool {
				return m.eval(t.element(e, v)) != value.Bool(wanted) && m.truth(t.element(e, v), wanted) && w.grant(v)
			})
		},
		func() bool { return m.include(t.to(e.Source), m.where(t, e, w, wanted)) })
}

// includeThrough is include for collect and closure: the body gives more for an element, or the source gets one more.
func (m *Mender) includeThrough(t term, e *core.Loop, w wish) bool {
	from, through := t.to(e.Source), wish{}.and(
		func(v value.Value) bool { return w.holds(m.eval(t.candidate(e, v))) },
		func(v value.Value) bool { return m.include(t.element(e, v), w) })
	if slices.Contains(closures, e.Op.ID) {
		from, through = t, w
	}
	elems, _ := m.elements(from)
	if touched := seq.Filter(elems, m.isTouched); len(touched) > 0 && !m.random.OneIn(4) {
		elems = touched
	}
	extend := func() bool { return anyOf(m, elems, func(v value.Value) bool { return m.include(t.element(e, v), w) }) }
	widen := func() bool { return m.include(t.to(e.Source), through) }
	if isCollection(e.Body) {
		return m.either(3, extend, widen)
	}
	return m.either(3, widen, extend)
}

// exclude takes a value out of a collection. A term that is no collection gets another value, or none.
func (m *Mender) exclude(t term, v value.Value) bool {
	unwanted := exactly(v)
	if !isCollection(t.e) {
		return m.either(2, func() bool { return m.provide(t, otherThan(v)) }, func() bool { return v != value.Null && m.provide(t, exactly(value.Null)) })
	}
	return m.attempt(func() bool {
		t, id := m.openCollection(t, func(x value.Value) bool { return !unwanted.holds(x) })
		if !unwanted.holds(m.eval(t)) {
			return true
		}
		switch e := t.e.(type) {
		case *core.Const:
			return false
		case *core.Navigate:
			o, ok := m.eval(t.to(e.Source)).(*value.Object)
			if ok && !e.Feature.Mult.Many() && e.Feature.Target() == nil {
				return m.rewriteList(o, e.Feature, func(elems []value.Value) []value.Value { return slices.DeleteFunc(elems, unwanted.has) })
			}
			return ok && m.draft.Remove(o, e.Feature, v)
		case *core.Collection:
			return eachOf(m, e.Items, func(item core.Item) bool {
				return unwanted.holds(m.eval(t.to(item.First))) && m.exclude(t.to(item.First), v)
			})
		case *core.Builtin:
			return m.excludeFromResult(t, id, v)
		case *core.Loop:
			if id == library.Select {
				return m.either(2, func() bool { return m.truth(t.element(e, v), false) }, func() bool { return m.exclude(t.to(e.Source), v) })
			}
			return m.excludeThrough(t, e, v)
		}
		return m.perturb(t)
	})
}

func (m *Mender) excludeFromResult(t term, id library.ID, v value.Value) bool {
	side := func(i int) bool { return m.exclude(t.arg(i), v) }
	switch o, _ := v.(*value.Object); {
	case id == library.AsSingleton || id == library.SelectByKind || id == library.SelectByType:
		return side(0)
	case slices.Contains(unions, id):
		return eachOf(m, []int{0, 1}, side)
	case id == library.Intersection:
		return anyOf(m, []int{0, 1}, side)
	case id == library.Contents:
		return o != nil && len(o.Containers) > 0 && m.draft.Remove(o.Containers[0].Object, o.Containers[0].Feature, o)
	case id == library.Characters:
		return m.rewriteCharacters(t.arg(0), v, exactly(value.String("")))
	}
	return id != library.AllInstances && m.perturb(t)
}

// excludeThrough is exclude for collect and closure. A closure is cut just before the value, or at its start.
func (m *Mender) excludeThrough(t term, e *core.Loop, v value.Value) bool {
	source := t.to(e.Source)
	elems, _ := m.elements(source)
	if slices.Contains(closures, e.Op.ID) {
		if has(elems, v) {
			return m.exclude(source, v)
		}
		if m.random.OneIn(2) && anyOf(m, elems, func(first value.Value) bool { return m.exclude(source, first) }) {
			return true
		}
		elems, _ = m.elements(t)
	}
	return eachOf(m, elems, func(x value.Value) bool {
		return exactly(v).holds(m.eval(t.element(e, x))) &&
			m.either(3, func() bool { return m.exclude(t.element(e, x), v) }, func() bool { return has(elems, x) && m.exclude(source, x) })
	})
}

// replace puts a value that is wanted in the place of one element of a collection.
func (m *Mender) replace(t term, old value.Value, w wish) bool {
	if !isCollection(t.e) {
		return m.provide(t, w)
	}
	return m.attempt(func() bool {
		t, id := m.openCollection(t, w.holds)
		switch loop, _ := t.e.(*core.Loop); {
		case id == library.AsSingleton:
			return m.provide(t.arg(0), w)
		case id == library.Characters:
			return m.rewriteCharacters(t.arg(0), old, w)
		case id == library.AllInstances:
			return false
		case id == library.Select:
			return m.replace(t.to(loop.Source), old, w)
		case slices.Contains(collectors, id):
			elems, _ := m.elements(t.to(loop.Source))
			elems = seq.Filter(elems, func(x value.Value) bool { return exactly(old).holds(m.eval(t.element(loop, x))) })
			return anyOf(m, elems, func(x value.Value) bool { return m.replace(t.element(loop, x), old, w) })
		}
		return m.exclude(t, old) && m.include(t, w.and(otherThan(old).test, func(value.Value) bool { return false }))
	})
}

// resize adds or takes away as few elements as bring the size of a collection into a span.
func (m *Mender) resize(t term, span interval.Interval) (done bool) {
	sizes := lengths(span, scope.MaxCount)
	for last := -1; ; done = true {
		c, ok := m.eval(t).(*value.Collection)
		if !ok || sizes.Lower > sizes.Upper || sizes.Allows(len(c.Elems)) || len(c.Elems) == last {
			return done
		}
		last = len(c.Elems)
		if last < sizes.Lower && !m.include(t, wish{}) || last > sizes.Upper && !m.exclude(t, draw.Pick(m.random, c.Elems)) {
			return done
		}
	}
}

// provideCollection is provide for a term whose value is a collection.
func (m *Mender) provideCollection(t term, w wish) bool {
	wanted, ok := w.exact.(*value.Collection)
	if !ok {
		return m.perturb(t)
	}
	elems, _ := m.elements(t)
	shrunk := eachOf(m, elems, func(v value.Value) bool { return !has(wanted.Elems, v) && m.exclude(t, v) })
	return eachOf(m, wanted.Elems, func(v value.Value) bool { return !has(elems, v) && m.include(t, exactly(v)) }) || shrunk || m.perturb(t)
}

// some returns a few of a list in a new one, or all if it is short.
func (m *Mender) some(elems []value.Value) []value.Value {
	if len(elems) <= maxCandidates {
		return slices.Clone(elems)
	}
	few := make([]value.Value, maxCandidates)
	for i := range few {
		few[i] = draw.Pick(m.random, elems)
	}
	return few
}
