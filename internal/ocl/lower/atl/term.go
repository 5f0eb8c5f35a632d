package atl

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Term is a translated expression: a trace that is well typed as OCL 2.4, and
// is invalid just where ATL aborts. Its shape may say more than its static type.
type Term struct {
	Expr  core.Expr
	Shape Shape
}

var apply = core.Apply

func constant(v value.Value, t types.Type) core.Expr { return core.Constant(v, t, source.Pos{}) }

var (
	null    = constant(value.Null, types.Void)
	invalid = constant(value.Invalid, types.Invalid)

	// Undefined is OclUndefined.
	Undefined = Term{null, Shape{Null: true}}
	// Nothing stands where the run has aborted, or where an error has been reported.
	Nothing = Term{Expr: invalid}
)

func integer(n int) core.Expr { return core.Integer(n, source.Pos{}) }

// Text returns a string constant.
func Text(s string) Term { return Term{constant(value.String(s), types.String), Of(types.String)} }

// Boolean returns e, which is never null, as a term.
func Boolean(e core.Expr) Term { return Term{e, Of(types.Boolean)} }

func typeValue(t types.Type) core.Expr { return core.TypeValue(t, source.Pos{}) }

// Choose returns a conditional, and folds a constant condition.
func Choose(cond core.Expr, then, otherwise Term) Term {
	switch cond {
	case rewrite.True:
		return then
	case rewrite.False:
		return otherwise
	}
	return Term{rewrite.If(cond, then.Expr, otherwise.Expr), then.Shape.Join(otherwise.Shape)}
}

// As returns x with the static type of a shape that it is known to have, or else to abort.
func (x Term) As(s Shape) Term { return Term{rewrite.Cast(x.Expr, staticType(s)), s} }

// IsNull returns whether x is OclUndefined.
func IsNull(x Term) core.Expr {
	if !x.Shape.Null {
		return rewrite.False
	}
	return apply(library.Equal, x.Expr, null)
}

// Variable returns a new variable for values like x, and a term that reads it.
func Variable(name string, x Term) (*core.Var, Term) {
	v := &core.Var{Name: name, Type: x.Expr.Type()}
	return v, Term{v.Use(x.Expr.Pos()), x.Shape}
}

// Each returns a variable for the elements of a collection, and a term that reads it.
func Each(name string, collection Term) (*core.Var, Term) {
	v := &core.Var{Name: name, Type: collection.Expr.Type().(types.Collection).Elem}
	return v, Term{v.Use(collection.Expr.Pos()), collection.Shape.Elem()}
}

// LiteralOf returns a collection literal.
func LiteralOf(kind types.Kind, items ...Term) Term {
	e, elem, shape := &core.Collection{Kind: kind}, types.Type(types.Void), Shape{}
	for _, item := range items {
		e.Items = append(e.Items, core.Item{First: item.Expr})
		elem, shape = types.Common(elem, item.Expr.Type()), shape.Join(item.Shape)
	}
	e.T = types.Collection{Kind: kind, Elem: elem}
	return Term{e, CollectionOf(kind, shape)}
}

// tupleOf returns a tuple whose parts have these sorted names.
func tupleOf(names []string, parts ...core.Expr) core.Expr {
	t := &types.Tuple{}
	for i, name := range names {
		t.Parts = append(t.Parts, types.Part{Name: name, Type: parts[i].Type()})
	}
	return &core.Tuple{Node: core.Node{T: t}, Parts: parts}
}

// Tuple returns a tuple whose parts have these sorted names.
func (t *Translator) Tuple(names []string, parts ...Term) Term {
	exprs, shapes := make([]core.Expr, len(parts)), make([]Shape, len(parts))
	for i, part := range parts {
		exprs[i], shapes[i] = part.Expr, part.Shape
	}
	return Term{tupleOf(names, exprs...), Of(t.record(names, shapes))}
}

// Part reads a part of x, whose shape is one record.
func Part(x Term, name string) Term {
	r := x.Shape.Alts[0].(*record)
	shape, tuple := r.parts[slices.Index(r.names, name)], rewrite.Cast(x.Expr, staticType(Of(r)))
	if !types.Is[*types.Tuple](tuple.Type()) { // it is known to be null or invalid
		tuple = apply(library.AsType, tuple, typeValue(staticType(Of(r))))
	}
	return Term{core.PartOf(tuple, name), shape}
}

// partial marks the result of an operation that is invalid outside its domain.
func partial(e core.Expr, shape Shape) Term {
	return Check(Term{e, shape}, apply(library.IsInvalid, e), nil, true)
}

// Test returns whether x, which is defined, is one of the alternatives that pass keep.
func Test(x Term, keep func(alt types.Type) bool) core.Expr {
	wanted, unwanted := x.Shape.Only(keep), x.Shape.Only(not(keep))
	if len(unwanted.Alts) == 0 {
		return rewrite.True
	}
	test := func(id library.ID, t types.Type) core.Expr { return apply(id, x.Expr, typeValue(t)) }
	var tests []core.Expr
	var made []Term
	for _, class := range cover(wanted, unwanted, false) {
		if unwanted.Can(within(class)) {
			tests = append(tests, test(library.IsTypeOf, class))
		} else {
			tests = append(tests, test(library.IsKindOf, class))
		}
	}
	for _, alt := range wanted.Alts {
		switch a := alt.(type) {
		case types.Basic, *types.Enum:
			tests = append(tests, test(library.IsTypeOf, a))
		case types.Meta:
			tests = append(tests, apply(library.Equal, x.Expr, typeValue(a.Of)))
		case types.Kind:
			tests = append(tests, test(library.IsKindOf, types.Collection{Kind: a, Elem: types.Any}))
		case *record:
			loose := &types.Tuple{}
			for _, name := range a.names {
				loose.Parts = append(loose.Parts, types.Part{Name: name, Type: types.Any})
			}
			tests = append(tests, test(library.IsKindOf, loose))
		case *Element:
			made = append(made, Text(a.Name))
		}
	}
	if len(made) > 0 {
		isMade, which := rewrite.True, rewrite.True
		if x.Shape.Can(not(types.Is[*Element])) {
			isMade = test(library.IsKindOf, elementType)
		}
		if unwanted.Can(types.Is[*Element]) {
			which = apply(library.Includes, LiteralOf(types.Set, made...).Expr, core.PartOf(rewrite.Cast(x.Expr, elementType), madePart))
		}
		tests = append(tests, rewrite.And(isMade, which))
	}
	return rewrite.Or(tests...)
}

// IsOneOf is Test for an x that may be null, which is none of them.
func IsOneOf(x Term, keep func(alt types.Type) bool) core.Expr {
	if !x.Shape.Can(keep) {
		return rewrite.False
	}
	return rewrite.And(rewrite.Not(IsNull(x)), Test(x, keep))
}

// Where returns x, but what change makes of it where it is one of the alternatives that pass test.
func Where(x Term, test func(alt types.Type) bool, change func(Term) Term) Term {
	if !x.Shape.Can(test) {
		return x
	}
	return Share("value", x, func(x Term) Term {
		rest := x.Shape.Only(not(test)).OrNull(x.Shape.Null)
		return Choose(IsOneOf(x, test), change(Narrowed(x, test)), x.As(rest))
	})
}

// Narrowed returns x with only the alternatives that pass keep, for a place where the others are ruled out.
func Narrowed(x Term, keep func(alt types.Type) bool) Term { return x.As(x.Shape.Only(keep)) }
