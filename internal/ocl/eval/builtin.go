package eval

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A function is a library operation on operands that are neither invalid nor
// missing, and null only where its row takes null.
type function func(ev *Evaluator, args []value.Value) value.Value

var functions = map[library.ID]function{}

func init() {
	for _, group := range []map[library.ID]function{anyFunctions, numberFunctions, stringFunctions, searchFunctions, collectionFunctions, relationFunctions} {
		maps.Copy(functions, group)
	}
}

func (ev *Evaluator) builtin(e *core.Builtin, env *Env) value.Value {
	if e.Op.Total {
		return ev.total(e, env)
	}
	if e.Op.ID == library.First && ev.Orders.Listens() {
		if first := ev.firstOfUnordered(e, env); first != nil {
			return first
		}
	}
	args, fault := ev.operands(e.Args, env)
	if fault != nil {
		if fault == value.Longer {
			return ev.compareLonger(e, env)
		}
		return fault
	}
	for i, arg := range args {
		if arg == value.Null && !e.Op.TakesNull(i) {
			return value.Invalid
		}
	}
	source, ok := args[0].(collection)
	if ok && ev.Orders.Listens() {
		ev.arrangeOperands(e.Op.ID, args)
	}
	if ok && !slices.ContainsFunc(e.Args[1:], varies) {
		return ev.memo.applied(e, source, func() value.Value { return functions[e.Op.ID](ev, args) })
	}
	return functions[e.Op.ID](ev, args)
}

func varies(e core.Expr) bool {
	_, constant := e.(*core.Const)
	return !constant
}

// total evaluates the operations that see null and invalid operands.
func (ev *Evaluator) total(e *core.Builtin, env *Env) value.Value {
	left := ev.eval(e.Args[0], env)
	switch e.Op.ID {
	case library.Not:
		return not(left)
	case library.Implies:
		return ev.junction(value.True, not(left), e.Args[1], env)
	case library.Or:
		return ev.junction(value.True, left, e.Args[1], env)
	case library.And:
		return ev.junction(value.False, left, e.Args[1], env)
	case library.Xor:
		right := ev.eval(e.Args[1], env)
		return worst(value.Bool(left != right), worst(left, right))
	}
	if value.Missing(left) {
		return left
	}
	if e.Op.ID == library.IsInvalid {
		return value.Bool(left == value.Invalid)
	}
	undefined := left == value.Null || left == value.Invalid
	return value.Bool(undefined == (e.Op.ID == library.IsUndefined))
}

func not(v value.Value) value.Value {
	if b, ok := v.(value.Bool); ok {
		return !b
	}
	return v
}

// junction computes "or" if decisive is true, and "and" if it is false.
func (ev *Evaluator) junction(decisive, left value.Value, rest core.Expr, env *Env) value.Value {
	if left == decisive {
		return left
	}
	right := ev.eval(rest, env)
	if right == decisive {
		return right
	}
	return worst(left, right)
}

var anyFunctions = map[library.ID]function{
	library.Equal:    func(_ *Evaluator, a []value.Value) value.Value { return value.Bool(value.Equal(a[0], a[1])) },
	library.NotEqual: func(_ *Evaluator, a []value.Value) value.Value { return value.Bool(!value.Equal(a[0], a[1])) },
	library.AsSingleton: func(_ *Evaluator, a []value.Value) value.Value {
		return value.NewCollection(types.Set, slices.DeleteFunc(a, isNull))
	},
	library.IsKindOf: func(_ *Evaluator, a []value.Value) value.Value { return value.Bool(IsKind(a[0], denoted(a[1]))) },
	library.IsTypeOf: func(_ *Evaluator, a []value.Value) value.Value { return value.Bool(isType(a[0], denoted(a[1]))) },
	library.AsType: func(_ *Evaluator, a []value.Value) value.Value {
		if IsKind(a[0], denoted(a[1])) {
			return a[0]
		}
		return value.Invalid
	},
	library.TypeOf:   func(_ *Evaluator, a []value.Value) value.Value { return value.Type{Type: value.TypeOf(a[0])} },
	library.TypeName: func(_ *Evaluator, a []value.Value) value.Value { return value.String(types.ShortName(denoted(a[0]))) },
	library.ConformsTo: func(_ *Evaluator, a []value.Value) value.Value {
		return value.Bool(types.Conforms(denoted(a[0]), denoted(a[1])))
	},
	library.AllInstances: (*Evaluator).allInstances,
	library.Container:    (*Evaluator).container,
	library.Contents:     (*Evaluator).contents,
	library.ToString:     toString,
}

func isNull(v value.Value) bool { return v == value.Null }

func denoted(v value.Value) types.Type { return v.(value.Type).Type }

// IsKind reports whether v conforms to t, as null does to every type but OclInvalid.
func IsKind(v value.Value, t types.Type) bool {
	switch v := v.(type) {
	case *value.Collection, *value.Tuple:
		return t == types.Any || partsAre(v, t, IsKind, true)
	case value.Type:
		return types.Conforms(types.Meta{Of: v.Type}, t)
	case value.Number:
		if t == types.UnlimitedNatural {
			return !v.IsReal() && v.Sign() >= 0
		}
	}
	return types.Conforms(value.TypeOf(v), t)
}

// isType reports whether v has exactly the type t.
func isType(v value.Value, t types.Type) bool {
	switch v := v.(type) {
	case *value.Collection:
		if c, ok := t.(types.Collection); ok && len(v.Elems) == 0 {
			return c.Kind == v.Kind && c.Elem == types.Void
		}
		return partsAre(v, t, isType, false)
	case *value.Tuple:
		return partsAre(v, t, isType, false)
	case value.Type:
		return false
	}
	return value.TypeOf(v) == t
}

// partsAre reports whether a collection or tuple has the shape of t, and parts that pass test.
func partsAre(v value.Value, t types.Type, test func(value.Value, types.Type) bool, orAbstract bool) bool {
	if c, ok := v.(*value.Collection); ok {
		want, ok := t.(types.Collection)
		return ok && (want.Kind == c.Kind || orAbstract && want.Kind == types.AnyKind) &&
			seq.All(c.Elems, func(e value.Value) bool { return test(e, want.Elem) })
	}
	tuple := v.(*value.Tuple)
	want, ok := t.(*types.Tuple)
	return ok && slices.Equal(tuple.Names, want.Names()) &&
		slices.EqualFunc(tuple.Parts, want.Parts, func(e value.Value, p types.Part) bool { return test(e, p.Type) })
}

func (ev *Evaluator) allInstances(a []value.Value) value.Value {
	switch t := denoted(a[0]).(type) {
	case *types.Class:
		return ev.Instances(t)
	case *types.Enum:
		literals := make([]value.Value, len(t.Literals))
		for i := range literals {
			literals[i] = value.Literal{Enum: t, Index: i}
		}
		return value.NewCollection(types.Set, literals)
	case types.Basic:
		switch t {
		case types.Boolean:
			return value.NewCollection(types.Set, []value.Value{value.False, value.True})
		case types.Any:
			return ev.Instances(nil)
		}
	}
	return value.Invalid
}

func (ev *Evaluator) container(a []value.Value) value.Value {
	if o, ok := a[0].(*value.Object); ok {
		ev.read(o, nil)
		if len(o.Containers) > 0 {
			return o.Containers[0].Object
		}
	}
	return value.Null
}

func (ev *Evaluator) contents(a []value.Value) value.Value {
	var parts []value.Value
	if o, ok := a[0].(*value.Object); ok {
		for _, f := range o.Class.Features {
			if f.Containment {
				ev.read(o, f)
				parts = append(parts, o.Stored(f)...)
			}
		}
	}
	return value.NewCollection(types.Set, parts)
}

func toString(_ *Evaluator, a []value.Value) value.Value {
	switch v := a[0].(type) {
	case value.String:
		return v
	case value.Literal:
		return value.String(v.Name())
	case value.Number:
		if v.IsReal() {
			return value.String(v.Decimal(library.ToStringDecimals))
		}
	}
	return value.String(a[0].String())
}
