package yaml

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// value reads a value of type t. It returns nil after an error.
func (r *snapshotReader) value(n *node, t types.Type) value.Value {
	if n.blank() && hashLiteral().MatchString(r.comment(n)) {
		r.expected(n, "a value")
		return nil
	}
	if n.null() && !r.namesSomething(n, t) {
		return value.Null
	}
	var v value.Value
	switch t := t.(type) {
	case *types.Class:
		return r.object(n, t)
	case *types.Enum:
		return r.literal(n, t)
	case types.Collection:
		return r.collection(n, t)
	case *types.Tuple:
		if t.Data != nil {
			return r.data(n, t)
		}
		return r.tuple(n, t)
	case types.Basic:
		if t == types.Any && !n.scalar() {
			return r.labelled(n)
		}
		v = r.basic(n, t)
	}
	if v == nil {
		r.mistyped(n, t)
	}
	return v
}

// namesSomething reports whether a word such as NULL is a literal or an object here.
func (r *snapshotReader) namesSomething(n *node, t types.Type) bool {
	if n.text == "~" {
		return false
	}
	switch t := t.(type) {
	case *types.Enum:
		return slices.Contains(t.Literals, n.text)
	case *types.Class:
		return r.snapshot.Object(n.text) != nil
	}
	return false
}

func (r *snapshotReader) mistyped(n *node, t types.Type) {
	e := r.expected(n, fmt.Sprintf("a value of type %s", t))
	_, isCollection := t.(types.Collection)
	switch {
	case t == types.Boolean:
		e.WithHint("write true or false, without quotes")
	case isCollection:
		e.WithHint("write a list, as in [a, b]")
	case value.IsNumeral(n.text) && n.kind != plain:
		e.WithHint("write a number without quotes")
	case value.IsNumeral(n.text) && t == types.Real:
		e.WithHint("the limit of an exponent is %d", value.MaxExponent)
	}
}

// isText reports whether n can be a string or a name. JSON has quotes for that, and YAML need not.
func (r *snapshotReader) isText(n *node) bool {
	return n.scalar() && (r.syntax == YAML || n.kind != plain)
}

// basic returns the value of a basic type that n spells, or nil.
func (r *snapshotReader) basic(n *node, t types.Basic) value.Value {
	truth, isBoolean := n.boolean()
	switch {
	case isBoolean && (t == types.Boolean || t == types.Any):
		return value.Bool(truth)
	case t == types.Any && n.kind == plain && value.IsNumeral(n.text):
		return numeral(n)
	case t == types.String || t == types.Any:
		if r.isText(n) {
			return value.String(n.text)
		}
	case t == types.UnlimitedNatural && n.text == "*":
		return value.Unlimited
	case t == types.Real && fraction().MatchString(n.text):
		exact, _ := new(big.Rat).SetString(n.text)
		return value.Fraction(exact, true)
	}
	switch number, ok := numeral(n).(value.Number); {
	case !ok:
	case t == types.Real:
		return number.AsReal(true)
	case !number.IsReal() && (t == types.Integer || t == types.UnlimitedNatural && number.Sign() >= 0):
		return number
	}
	return nil
}

var (
	fraction     = lazy.Regexp(`^-?[1-9]\d*/[1-9]\d*$`)
	shortDecimal = lazy.Regexp(`^([-+]?)(?:(\d+)\.|\.(\d+))([eE].*)?$`)
)

// numeral returns the number that n spells in decimal, or nil. YAML allows .5 and 5. too.
func numeral(n *node) value.Value {
	if n.kind != plain {
		return nil
	}
	number, ok := value.ParseNumber(n.text)
	if !ok {
		number, ok = value.ParseNumber(shortDecimal().ReplaceAllString(n.text, "${1}0${2}.${3}0${4}"))
	}
	if !ok {
		return nil
	}
	return number
}

// object reads the name of an object of a class.
func (r *snapshotReader) object(n *node, class *types.Class) value.Value {
	switch o := r.snapshot.Object(n.text); {
	case !r.isText(n):
		r.expected(n, "the name of an object")
	case r.faulty[n.text]:
	case o == nil || o.Class.Hidden:
		r.suggest(r.report(source.UnknownName, n, "the snapshot has no object %q", n.text), n.text, r.snapshot.Names)
	case !o.Class.Is(class):
		r.report(source.TypeMismatch, n, "expected an object of class %s, but %q is of class %s", class, n.text, o.Class)
	default:
		return o
	}
	return nil
}

// literal reads a literal by its name, or as OCL spells it.
func (r *snapshotReader) literal(n *node, enum *types.Enum) value.Value {
	if !r.isText(n) {
		r.expected(n, "a literal of "+enum.Name)
		return nil
	}
	for _, prefix := range []string{"", enum.Name + "::", "#"} {
		if i := slices.Index(enum.Literals, strings.TrimPrefix(n.text, prefix)); i >= 0 {
			return value.Literal{Enum: enum, Index: i}
		}
	}
	r.suggest(r.report(source.UnknownName, n, "%s has no literal %q", enum, n.text), n.text, func() []string { return enum.Literals })
	return nil
}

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
		if enum := seq.Find(r.model.Enums, func(e *types.Enum) bool { return e.Name == label }); enum != nil {
			return r.literal(inner, enum)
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
