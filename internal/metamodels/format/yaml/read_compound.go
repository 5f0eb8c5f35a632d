package yaml

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// kindLabelled returns the kind of collection that a mapping such as {Set: [1]} names.
func kindLabelled(n *node) (types.Kind, bool) {
	for kind := range types.AnyKind {
		if len(n.pairs) == 1 && n.pairs[0].key.text == kind.String() {
			return kind, true
		}
	}
	return types.AnyKind, false
}

func (r *snapshotReader) collection(n *node, t types.Collection) value.Value {
	if t.Kind == types.AnyKind {
		kind, ok := kindLabelled(n)
		if !ok {
			r.expected(n, "a collection with its kind").WithHint("the type %s leaves the kind open; write {Set: [a, b]}, say", t)
			return nil
		}
		n, t.Kind = n.pairs[0].value, kind
	}
	if n.kind != list {
		r.mistyped(n, t)
		return nil
	}
	elems := seq.Map(n.items, func(item *node) value.Value { return r.value(item, t.Elem) })
	if slices.Contains(elems, nil) {
		return nil
	}
	c := value.NewCollection(t.Kind, elems)
	if len(c.Elems) < len(n.items) {
		r.report(source.Duplicate, n, "a value of type %s cannot hold an element twice", t)
	}
	return c
}

// parts reads a mapping with a value for each of parts. One that is left out is null.
func (r *snapshotReader) parts(n *node, of types.Type, parts []types.Part, known fields) (values []value.Value, ok bool) {
	values = slices.Repeat([]value.Value{value.Null}, len(parts))
	for i, part := range parts {
		known[part.Name] = func(v *node) { values[i] = r.value(v, part.Type) }
	}
	before := len(r.errs)
	r.record(n, "a value of type "+of.String(), known)
	return values, len(r.errs) == before && !slices.Contains(values, nil)
}

func (r *snapshotReader) tuple(n *node, t *types.Tuple) value.Value {
	if values, ok := r.parts(n, t, t.Parts, fields{}); ok {
		return &value.Tuple{Names: t.Names(), Parts: values}
	}
	return nil
}

// data reads a value of a data type, or of the subtype that it names.
func (r *snapshotReader) data(n *node, declared *types.Tuple) value.Value {
	t, tag := declared, n.get(types.TagPart)
	if tag != nil {
		t = r.model.DataType(tag.text)
	}
	if !slices.Contains(declared.Data.Concrete, t) {
		names := seq.Join(declared.Data.Concrete, ", ", func(concrete *types.Tuple) string { return concrete.Data.Name })
		r.report(source.TypeMismatch, cmp.Or(tag, n), "this value of type %s needs one of these as its %s: %s", declared, types.TagPart, names)
		return nil
	}
	parts := seq.Map(t.Data.Attributes, func(attribute types.Attribute) types.Part {
		return types.Part{Name: attribute.Name, Type: attribute.Type}
	})
	if values, ok := r.parts(n, t, parts, fields{types.TagPart: func(*node) {}}); ok {
		return core.Construct(t, values)
	}
	return nil
}

// labelled reads a value of type OclAny that has to say what it is.
func (r *snapshotReader) labelled(n *node) value.Value {
	if _, ok := kindLabelled(n); ok {
		return r.collection(n, types.Collection{Kind: types.AnyKind, Elem: types.Any})
	}
	if len(n.pairs) == 1 {
		label, inner := n.pairs[0].key.text, n.pairs[0].value
		if basic, ok := types.BasicNamed(label); ok && basic < types.Any {
			return r.value(inner, basic)
		}
		if i := slices.IndexFunc(r.model.Enums, func(e *types.Enum) bool { return e.Name == label }); i >= 0 {
			return r.literal(inner, r.model.Enums[i])
		}
		if class := r.model.Class(label); class != nil {
			return r.value(inner, class)
		}
		if t := r.model.DataType(label); t != nil {
			return r.value(inner, t)
		}
		if label == "Tuple" && len(inner.pairs) > 0 {
			parts := seq.Map(inner.pairs, func(p pair) types.Part { return types.Part{Name: p.key.text, Type: types.Any} })
			return r.tuple(inner, types.NewTuple(parts...))
		}
	}
	r.expected(n, "a value with its type").
		WithHint("for OclAny write a Boolean, a number, a string, or {Book: book1}, {Genre: novel}, {Set: [1]}, {Tuple: {x: 1}}")
	return nil
}
