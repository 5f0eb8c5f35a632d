package java

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A place is what a name, a selection or an index stands for: a variable, a field, an element, or else a mere value.
type place struct {
	t             *javaType
	at            *node
	value         core.Expr
	variable      *core.Var
	field         *field
	object, index typed
}

func valuePlace(x typed, at *node) place { return place{t: x.t, at: at, value: x.Expr} }

// locate evaluates the operands of a place, and keeps them if the place is written by an assignment.
func (b *builder) locate(n, assignment *node) place {
	operand := func(x *node) typed {
		if assignment == nil || x.Kind == "word" && x.Text == "this" {
			return b.expression(x)
		}
		return b.keep(b.expression(x))
	}
	switch n.Kind {
	case "word":
		return b.name(n)
	case "select":
		if c := b.className(n.Parts[0]); c != nil {
			if f := c.field(n.Text); f != nil && f.static {
				return b.fieldPlace(typed{}, f, n)
			}
			fail(source.UnknownName, n, "%s has no static field %s", c.name, n.Text)
		}
		if limit := limitOf(n); limit != nil {
			return valuePlace(*limit, n)
		}
		x := operand(n.Parts[0])
		if x.t.elem != nil && n.Text == "length" {
			b.dereference(x, n)
			return valuePlace(typed{core.Apply(library.Size, b.elements(x)), intType}, n)
		}
		if x.t.class == nil || x.t.class.field(n.Text) == nil {
			fail(source.UnknownName, n, "%s has no field %s", x.t.name, n.Text)
		}
		return b.fieldPlace(x, x.t.class.field(n.Text), n)
	case "index":
		array := b.before(operand(n.Parts[0]), n.Parts[1])
		index := b.keep(b.expression(n.Parts[1]))
		if array.t.elem == nil || !index.t.integral() {
			fail(source.TypeMismatch, n, "an array and a number are expected")
		}
		return place{t: array.t.elem, at: n, object: array, index: index}
	}
	fail(source.Invalid, n, "a variable is expected")
	return place{}
}

// className returns the class that an expression names, perhaps with its package, or nil.
func (b *builder) className(n *node) *class {
	root := n
	for root.Kind == "select" {
		root = root.Parts[0]
	}
	if root.Kind != "word" || root.Text == "this" || b.lookup(root.Text) != nil || b.class.visibleField(root.Text) != nil {
		return nil
	}
	return b.named[n.Text]
}

func (b *builder) self(at *node) typed {
	if b.this == nil {
		fail(source.Invalid, at, "there is no this here")
	}
	return typed{b.this.Use(at.Pos), b.class.javaType}
}

func (b *builder) name(n *node) place {
	switch l := b.lookup(n.Text); {
	case n.Text == "this":
		return valuePlace(b.self(n), n)
	case n.Text == "super" && b.class.super != nil:
		return valuePlace(typed{b.self(n).Expr, b.class.super.javaType}, n)
	case n.Text == `\result` && b.returned != nil && !b.old:
		return valuePlace(*b.returned, n)
	case n.Text[0] == '\\':
		unsupported(n, n.Text+" in this place")
	case l != nil && l.means != nil:
		scope, before := b.scope, b.mode
		b.scope, b.old = l.outer, b.post
		x := b.declared(b.expression(l.means), l.t, l.means)
		b.scope, b.mode = scope, before
		return valuePlace(x, n)
	case l != nil && b.old && l.entry != nil:
		return valuePlace(typed{l.entry.Use(n.Pos), l.t}, n)
	case l != nil:
		checkGhostUse(n, l.ghost)
		return place{t: l.t, at: n, variable: l.v}
	}
	f := b.class.visibleField(n.Text)
	if f == nil {
		fail(source.UnknownName, n, "%s is no variable, field or class of the given files; library classes are not supported", n.Text)
	}
	return b.ownField(f, n)
}

// declared converts the first value of a variable. In an annotation that may be a copy of an array's elements.
func (b *builder) declared(x typed, t *javaType, at *node) typed {
	if x.t.class == nil && x.t.elem != nil && x.t.elem == t.elem {
		return x
	}
	return b.convert(x, t, at)
}

func (b *builder) ownField(f *field, at *node) place {
	if f.static || f.constant {
		return b.fieldPlace(typed{}, f, at)
	}
	if !slices.Contains(b.class.ancestors, f.owner) || !at.InJML && b.class.inherited(f.name) != f {
		unsupported(at, "a field of an enclosing object")
	}
	return b.fieldPlace(b.self(at), f, at)
}

func (b *builder) fieldPlace(object typed, f *field, at *node) place {
	source.AbortOn(f.err)
	checkGhostUse(at, f.ghost())
	if f.static {
		source.AbortOn(f.owner.broken)
		if !f.constant {
			b.checkInitialization(f.owner)
		}
	}
	if f.constant {
		inner := b.newBuilder(f.owner, nil)
		inner.pure = true
		x := inner.convert(inner.expression(f.syntax.First("expression")), f.t, at)
		if object.Expr != nil && !f.static {
			b.dereference(object, at)
			if b.functional() {
				x.Expr = core.Conditional(isNull(object.Expr), invalid(f.t, at.Pos), x.Expr)
			}
		}
		return valuePlace(x, at)
	}
	if f.static {
		all := core.Instances(b.statics.checked)
		object = typed{iterate(library.AnyOf, all, func(core.Expr) core.Expr { return core.Truth(true, at.Pos) }), b.statics.javaType}
	}
	return place{t: f.t, at: at, field: f, object: object}
}

func (b *builder) elements(array typed) core.Expr {
	if array.t.class == nil {
		return array.Expr
	}
	return b.atEntry(core.Read(array.Expr, array.t.class.fields[0].feature))
}

// checkAccess throws where the object of a place is null, or its index is out of bounds.
func (b *builder) checkAccess(p place) {
	if p.object.Expr != nil && (p.field == nil || !p.field.static) {
		b.dereference(p.object, p.at)
	}
	if i := p.index.Expr; i != nil {
		b.throwIf(or(with(library.Less, i, new(big.Int)), core.Apply(library.GreaterOrEqual, i, core.Apply(library.Size, b.elements(p.object)))), "ArrayIndexOutOfBoundsException", p.at)
	}
}

func (b *builder) load(p place) typed {
	b.checkAccess(p)
	switch {
	case p.variable != nil:
		return typed{p.variable.Use(p.at.Pos), p.t}
	case p.field != nil:
		return typed{b.atEntry(core.Read(p.object.Expr, p.field.feature)), p.t}
	case p.index.Expr != nil:
		return typed{core.Apply(library.At, b.elements(p.object), plus(p.index.Expr, 1)), p.t}
	}
	return typed{p.value, p.t}
}

func (b *builder) store(p place, x typed) {
	switch {
	case p.variable != nil:
		b.assign(p.variable, x.Expr)
	case p.field != nil:
		b.record(p, b.write(p.object.Expr, p.field, x.Expr))
	case p.index.Expr != nil && p.object.t.class != nil:
		was := b.elements(p.object)
		b.record(p, b.write(p.object.Expr, p.written(), iterate(library.Collect, span(core.Integer(1, p.at.Pos), core.Apply(library.Size, was)), func(k core.Expr) core.Expr {
			return core.Conditional(equal(plus(k, -1), p.index.Expr), x.Expr, core.Apply(library.At, was, k))
		})))
	default:
		fail(source.Invalid, p.at, "this cannot be assigned")
	}
}

// written returns the field that changes when a place in the heap is assigned.
func (p place) written() *field {
	if p.field != nil {
		return p.field
	}
	return p.object.t.class.fields[0]
}

// record notes a write that a frame may forbid. None forbids a constructor to write to its own object.
func (b *builder) record(p place, store *core.Store) {
	if ref, ok := store.Object.(*core.Ref); !ok || ref.Var != b.this || !b.method.constructor {
		b.writes[store] = write{p, store}
	}
}

func (b *builder) write(object core.Expr, f *field, x core.Expr) *core.Store {
	store := &core.Store{Origin: origin(x.Pos()), Object: object, Feature: f.feature, Value: x}
	b.emit(store)
	return store
}

// allocate makes an object whose fields have their default values.
func (b *builder) allocate(c *class, at *node) typed {
	if b.functional() {
		unsupported(at, "making an object in a specification")
	}
	v := b.variable("made", c.checked)
	b.emit(&core.Create{Origin: origin(at.Pos), Var: v, Class: c.checked})
	for _, f := range seq.FlatMap(c.ancestors, func(c *class) []*field { return c.fields }) {
		if f.feature != nil && !f.static && c.elem == nil && !f.t.reference() {
			b.write(v.Use(at.Pos), f, f.t.zero(at.Pos))
		}
	}
	return typed{v.Use(at.Pos), c.javaType}
}

func (b *builder) arrayOfElements(t *javaType, elements core.Expr, at *node) typed {
	array := b.allocate(t.class, at)
	b.write(array.Expr, t.class.fields[0], elements)
	return array
}

// initial lowers the first value of a variable or an element.
func (b *builder) initial(n *node, t *javaType) typed {
	if n.Kind != "arrayLiteral" {
		return b.declared(b.ghostOrCode(n), t, n)
	}
	if t.elem == nil {
		fail(source.TypeMismatch, n, "%s is no array", t.name)
	}
	var items []core.Item
	for _, part := range n.Parts {
		if part.Kind != "token" {
			items = append(items, core.Item{First: b.keep(b.initial(part, t.elem)).Expr})
		}
	}
	return b.arrayOfElements(t, collection(types.Sequence, t.elem.lowered(), n.Pos, items...), n)
}

func (b *builder) newArray(n *node, t *javaType) typed {
	if b.functional() {
		unsupported(n, "making an array in a specification")
	}
	if list := n.First("arrayLiteral"); list != nil {
		return b.initial(list, t)
	}
	lengths := seq.Map(n.All("expression"), func(x *node) core.Expr { return b.keep(b.convert(b.expression(x), intType, x)).Expr })
	if len(lengths) == 0 {
		fail(source.Missing, n, "the array has no length")
	}
	for _, length := range lengths {
		b.throwIf(with(library.Less, length, new(big.Int)), "NegativeArraySizeException", n)
	}
	return b.filledArray(t, lengths, n)
}

func (b *builder) filledArray(t *javaType, lengths []core.Expr, at *node) typed {
	places := span(core.Integer(1, at.Pos), lengths[0])
	if len(lengths) == 1 {
		return b.arrayOfElements(t, iterate(library.Collect, places, func(core.Expr) core.Expr { return t.elem.zero(at.Pos) }), at)
	}
	array := b.arrayOfElements(t, collection(types.Sequence, t.elem.lowered(), at.Pos), at)
	b.emit(&core.For{Origin: origin(at.Pos), Var: b.variable("row", types.Integer), In: places, Body: b.nested(func() {
		row := b.filledArray(t.elem, lengths[1:], at)
		b.write(array.Expr, t.class.fields[0], core.Apply(library.Append, b.elements(array), row.Expr))
	})})
	return array
}
