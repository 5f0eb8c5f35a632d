package repair

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// truth edits the draft towards a term being true, or being false.
func (m *Mender) truth(t term, wanted bool) bool { return m.provide(t, exactly(value.Bool(wanted))) }

// provide edits the draft towards a term having a value that is wanted. Like all moves, it reports whether it has found something to do.
func (m *Mender) provide(t term, w wish) bool {
	return m.attempt(func() bool {
		t = m.open(t, w.has)
		v := m.eval(t)
		if w.has(v) {
			return true
		}
		if isCollection(t.e) && !isStoredWhole(t.e) && !isFaulty(v) {
			return m.provideCollection(t, w)
		}
		switch e := t.e.(type) {
		case *core.Const:
			return false
		case *core.Ref:
			o := t.originOf(e.Var)
			return o != nil && m.replace(o.from, v, w)
		case *core.Navigate:
			return m.provideFeature(t, e, w)
		case *core.Call:
			return m.provideCall(t, e, w)
		case *core.Builtin:
			return m.provideResult(t, e, v, w)
		case *core.Loop:
			return m.provideLoop(t, e, v, w)
		}
		return isFaulty(v) && m.define(t) || m.perturb(t)
	})
}

// isStoredWhole reports whether e reads a single-valued feature, whose value may be a collection.
func isStoredWhole(e core.Expr) bool {
	read, ok := e.(*core.Navigate)
	return ok && !read.Feature.Mult.Many() && !read.All
}

// receiver returns the object that a term stands for. It provides one if there is none.
func (m *Mender) receiver(t term) *value.Object {
	o, ok := m.eval(t).(*value.Object)
	if !ok && m.provide(t, wish{}) {
		o, _ = m.eval(t).(*value.Object)
	}
	return o
}

// provideFeature writes a feature, or has it read from another object.
func (m *Mender) provideFeature(t term, e *core.Navigate, w wish) bool {
	f, source := e.Feature, t.to(e.Source)
	if isCollection(e) && !isStoredWhole(e) {
		return m.receiver(source) != nil
	}
	write := func(v value.Value) bool {
		o := v.(*value.Object)
		if w.exact == value.Null {
			return len(o.Stored(f)) == 0 || m.draft.Remove(o, f, o.Stored(f)[0])
		}
		return w.has(o.Get(f)) || m.write(o, f, w)
	}
	other := wish{kinds: func(c *types.Class) bool { return c.Is(f.Owner) }, test: func(v value.Value) bool { return w.has(v.(*value.Object).Get(f)) }}
	if target, ok := w.exact.(*value.Object); ok && f.Opposite != nil && target.Class.Is(f.Opposite.Owner) {
		other.hints = m.some(target.Stored(f.Opposite))
	}
	return m.writeOrRedirect(source, write, other)
}

// provideCall goes into the body of an operation, or has it called on another object.
func (m *Mender) provideCall(t term, e *core.Call, w wish) bool {
	inside := func(t term) bool {
		body, ok := m.enter(t, t.e.(*core.Call))
		return ok && m.provide(body, w) || !ok && m.define(t)
	}
	if e.Op.Owner == nil {
		return inside(t)
	}
	receiver := &core.Var{Name: "receiver", Type: e.Op.Owner}
	call := core.WithChild(e, 0, receiver.Use(e.At))
	on := func(v value.Value) term { return term{call, t.env.With(receiver, v), t.origins} }
	other := wish{kinds: func(c *types.Class) bool { return c.Is(e.Op.Owner) }, test: func(v value.Value) bool { return w.has(m.eval(on(v))) }}
	return m.writeOrRedirect(t.to(e.Args[0]), func(v value.Value) bool { return inside(on(v)) }, other)
}

// writeOrRedirect edits the object that a term stands for, or makes it stand for another. It would rather leave a settled object alone.
func (m *Mender) writeOrRedirect(source term, write func(value.Value) bool, other wish) bool {
	other.mend = write
	redirect := func() bool { return m.provide(source, other) }
	o, ok := m.eval(source).(*value.Object)
	switch edit := func() bool { return write(o) }; {
	case !ok:
		return redirect()
	case m.draft.IsSettled(o):
		return m.either(3, redirect, edit)
	default:
		return m.either(3, edit, redirect)
	}
}

func (m *Mender) provideResult(t term, e *core.Builtin, v value.Value, w wish) bool {
	if e.T == types.Boolean && w.exact != value.Null {
		wanted := w.has(value.True) && (!w.has(value.False) || m.random.OneIn(2))
		return m.decide(t, e, v, wanted)
	}
	switch e.Op.ID {
	case library.AsType:
		if class, ok := e.T.(*types.Class); ok {
			w = w.ofKind(func(c *types.Class) bool { return c.Is(class) })
		}
		return m.provide(t.arg(0), w)
	case library.Container:
		return m.provideContainer(t.arg(0), w)
	case library.TypeOf:
		return m.provide(t.arg(0), wish{kinds: func(c *types.Class) bool { return w.has(value.Type{Type: c}) }})
	case library.First, library.Last, library.At, library.Single, library.Greatest, library.Least:
		if elems, ok := m.elements(t.arg(0)); ok && isFaulty(v) && (e.Op.ID != library.Single || len(elems) == 0) {
			return m.include(t.arg(0), w)
		} else if ok && !isFaulty(v) {
			return m.replace(t.arg(0), v, w)
		}
	}
	if isFaulty(v) && m.define(t) {
		return true
	}
	return m.attempt(func() bool { return m.provideNumber(t, e, w) }) || m.attempt(func() bool { return m.provideText(t, e, w) }) || m.perturb(t)
}

func (m *Mender) provideContainer(part term, w wish) bool {
	move := func(v value.Value) bool {
		o := v.(*value.Object)
		if w.exact == value.Null {
			return len(o.Containers) == 0 || m.draft.Remove(o.Containers[0].Object, o.Containers[0].Feature, o)
		}
		return anyOf(m, m.outline.containers[o.Class], func(f *types.Feature) bool {
			holder := m.holder(o, f, w, o)
			return holder != nil && m.draft.Add(holder, f, o) && w.grant(holder)
		}) || m.houseAnew(o, m.outline.containers[o.Class], w)
	}
	return m.writeOrRedirect(part, move, wish{kinds: func(c *types.Class) bool { return len(m.outline.containers[c]) > 0 }, test: func(v value.Value) bool {
		o := v.(*value.Object)
		return len(o.Containers) > 0 && w.has(o.Containers[0].Object)
	}})
}

func (m *Mender) provideLoop(t term, e *core.Loop, v value.Value, w wish) bool {
	switch {
	case e.T == types.Boolean && e.Op.ID != library.AnyOf:
		return m.quantify(t, e, v, w.has(value.True))
	case isFaulty(v) && m.define(t):
		return true
	case e.Op.ID != library.AnyOf:
		return m.perturb(t)
	case isFaulty(v):
		return m.includeWhere(t, e, w, true)
	}
	return m.replace(t.to(e.Source), v, m.where(t, e, w, true))
}
