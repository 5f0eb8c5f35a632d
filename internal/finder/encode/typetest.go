package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var typeFunctions = map[library.ID]function{
	library.IsKindOf: withType(func(e *Encoder, v *Value, t types.Type) *Value { return boolean(e.hasType(v, t, false)) }),
	library.IsTypeOf: withType(func(e *Encoder, v *Value, t types.Type) *Value { return boolean(e.hasType(v, t, true)) }),
	library.AsType: withType(func(e *Encoder, v *Value, t types.Type) *Value {
		return e.validIf(e.hasType(v, t, false), e.cast(v, t))
	}),
	library.SelectByKind: withType(func(e *Encoder, v *Value, t types.Type) *Value { return e.selectByType(v, t, false) }),
	library.SelectByType: withType(func(e *Encoder, v *Value, t types.Type) *Value { return e.selectByType(v, t, true) }),
	library.TypeOf:       func(e *Encoder, a []*Value) *Value { return e.typeOf(a[0]) },
	library.TypeName: func(e *Encoder, a []*Value) *Value {
		return e.eachAtom(the[atoms](a[0]), func(id int32) *Value { return of(word(e.denoted(id).String())) })
	},
}

func (e *Encoder) denoted(id int32) types.Type { return e.atoms[id].concrete.(value.Type).Type }

func withType(f func(e *Encoder, v *Value, t types.Type) *Value) function {
	return func(e *Encoder, a []*Value) *Value {
		return e.eachAtom(the[atoms](a[1]), func(id int32) *Value { return f(e, a[0], e.denoted(id)) })
	}
}

// atomType returns the most specific type of an atom.
func (e *Encoder) atomType(id int32) types.Type {
	switch v := e.atoms[id].concrete.(type) {
	case *value.Object:
		return v.Class
	case value.Literal:
		return v.Enum
	case value.Type:
		return types.Meta{Of: v.Type}
	}
	return types.UnlimitedNatural
}

// hasType returns where v conforms to t or, if exact is set, has exactly that type.
func (e *Encoder) hasType(v *Value, t types.Type, exact bool) lit {
	is := func(own types.Type) lit { return circuit.Bool(own == t || !exact && types.Conforms(own, t)) }
	ways := []lit{e.And(v.Null, is(types.Void))}
	for _, f := range v.forms {
		var has lit
		switch p := f.payload.(type) {
		case truth:
			has = is(types.Boolean)
		case *text:
			has = is(types.String)
		case number:
			has = e.If(p.real, is(types.Real), is(types.Integer))
			if t == types.UnlimitedNatural && !exact {
				has = e.And(p.real.Not(), e.Negative(p.num).Not())
			}
		case atoms:
			var matching []lit
			for _, o := range p {
				if _, isType := e.atomType(o.Value).(types.Meta); is(e.atomType(o.Value)) == yes && (!isType || !exact) {
					matching = append(matching, o.When)
				}
			}
			if has = yes; len(matching) < len(p) {
				has = e.Or(matching...)
			}
		default:
			has = e.Or(circuit.Bool(t == types.Any && !exact), e.partsHaveType(p, t, exact))
		}
		ways = append(ways, e.And(f.when, has))
	}
	return e.Or(ways...)
}

func (e *Encoder) partsHaveType(p payload, t types.Type, exact bool) lit {
	var demands []lit
	if c, ok := p.(*collection); ok {
		want, ok := t.(types.Collection)
		if !ok || want.Kind != c.kind && (exact || want.Kind != types.AnyKind) {
			return no
		}
		if exact && want.Elem != types.Void {
			demands = append(demands, e.empty(c).Not())
		}
		for _, elem := range c.elems {
			demands = append(demands, e.Implies(elem.in, e.hasType(elem.value, want.Elem, exact)))
		}
		return e.And(demands...)
	}
	want, ok := t.(*types.Tuple)
	if !ok || !slices.Equal(want.Names(), p.(*tuple).names) {
		return no
	}
	for i, part := range p.(*tuple).parts {
		demands = append(demands, e.hasType(part, want.Parts[i].Type, exact))
	}
	return e.And(demands...)
}

// cast drops from v, for a place where it conforms to t, all that does not. Each
// operation can then rely on the static types of its operands.
func (e *Encoder) cast(v *Value, t types.Type) *Value {
	if t == types.Any {
		return v
	}
	result := &Value{Null: v.Null}
	for _, f := range v.forms {
		switch p := f.payload.(type) {
		case atoms:
			f.payload = slices.DeleteFunc(slices.Clone(p), func(o circuit.Option[int32]) bool { return !types.Conforms(e.atomType(o.Value), t) })
			if len(f.payload.(atoms)) == 0 {
				continue
			}
		case number:
			if !types.Conforms(t, types.Real) || t == types.Void || t == types.Invalid {
				continue
			}
			if t != types.Real {
				whole, _ := e.QuoRem(p.num, p.den)
				f.payload = number{whole, e.Const(1), no}
			}
		case *collection:
			want, ok := t.(types.Collection)
			if !ok || want.Kind != p.kind && want.Kind != types.AnyKind {
				continue
			}
			f.payload = e.mapElements(p, p.kind, func(_ int, elem element) element { return element{elem.in, e.cast(elem.value, want.Elem)} })
		case *tuple:
			want, ok := t.(*types.Tuple)
			if !ok || !slices.Equal(want.Names(), p.names) {
				continue
			}
			narrow := &tuple{names: p.names}
			for i, part := range p.parts {
				narrow.parts = append(narrow.parts, e.cast(part, want.Parts[i].Type))
			}
			f.payload = narrow
		default:
			if e.hasType(of(p), t, false) == no {
				continue
			}
		}
		result.forms = append(result.forms, f)
	}
	if len(result.forms) == 0 {
		return e.null
	}
	return e.settle(result)
}

func (e *Encoder) selectByType(v *Value, t types.Type, exact bool) *Value {
	c := the[*collection](v)
	return of(e.mapElements(c, c.kind, func(_ int, elem element) element {
		return element{e.And(elem.in, elem.value.Null.Not(), e.hasType(elem.value, t, exact)), e.cast(elem.value, t)}
	}))
}

func (e *Encoder) typeOf(v *Value) *Value {
	named := func(t types.Type) *Value {
		if _, isType := t.(types.Meta); isType {
			t = types.Any
		}
		return e.atom(value.Type{Type: t})
	}
	branches := []branch{{v.Null, named(types.Void)}}
	for _, f := range v.forms {
		result := named(types.Any)
		switch p := f.payload.(type) {
		case truth:
			result = named(types.Boolean)
		case *text:
			result = named(types.String)
		case number:
			result = e.choose(p.real, named(types.Real), named(types.Integer))
		case atoms:
			result = e.eachAtom(p, func(id int32) *Value { return named(e.atomType(id)) })
		}
		branches = append(branches, branch{f.when, result})
	}
	return e.merge(branches...)
}
