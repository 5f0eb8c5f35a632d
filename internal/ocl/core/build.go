package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Read returns the navigation of a stored feature.
func Read(object Expr, f *types.Feature) Expr {
	return &Navigate{Node: Node{f.Type(), object.Pos()}, Source: object, Feature: f}
}

// Held returns all the objects that a stored reference links, as a collection, even if it is single-valued.
func Held(object Expr, f *types.Feature) Expr {
	if f.Mult.Many() {
		return Read(object, f)
	}
	return &Navigate{Node: Node{types.Collection{Kind: types.Set, Elem: f.Elem}, object.Pos()}, Source: object, Feature: f, All: true}
}

// Constant returns v as an expression of type t.
func Constant(v value.Value, t types.Type, at source.Pos) Expr { return &Const{Node{t, at}, v} }

// Truth returns the constant true or false.
func Truth(b bool, at source.Pos) Expr { return Constant(value.Bool(b), types.Boolean, at) }

// Integer returns the constant n.
func Integer(n int, at source.Pos) Expr { return Constant(value.Int(n), types.Integer, at) }

// Number returns the constant n, as an Integer or a Real.
func Number(n value.Number, at source.Pos) Expr {
	if n.IsReal() {
		return Constant(n, types.Real, at)
	}
	return Constant(n, types.Integer, at)
}

// Empty returns the value of a many-valued feature that holds nothing.
func Empty(f *types.Feature, at source.Pos) Expr { return &Collection{Node{f.Type(), at}, f.Kind, nil} }

// Null returns the constant null.
func Null(at source.Pos) Expr { return Constant(value.Null, types.Void, at) }

// TypeValue returns the name of a type as an expression.
func TypeValue(t types.Type, at source.Pos) Expr {
	return Constant(value.Type{Type: t}, types.Meta{Of: t}, at)
}

// Instances returns Class.allInstances().
func Instances(class *types.Class) Expr {
	return Apply(library.AllInstances, TypeValue(class, class.Pos))
}

// PartOf reads a part of an expression that has a tuple type.
func PartOf(tuple Expr, name string) Expr {
	t := tuple.Type().(*types.Tuple)
	return &Part{Node{t.Parts[slices.Index(t.Names(), name)].Type, tuple.Pos()}, tuple, name}
}

// Conditional returns an If whose type is that which its branches have in common.
func Conditional(cond, then, otherwise Expr) Expr {
	return &If{Node{types.Common(then.Type(), otherwise.Type()), cond.Pos()}, cond, then, otherwise}
}

// OrElse returns a Fallback: e, or otherwise where e is null or invalid.
func OrElse(e Expr, otherwise value.Value) Expr {
	return &Fallback{Node{e.Type(), e.Pos()}, e, otherwise}
}

// Bind returns a Let. init may be invalid without harm.
func Bind(v *Var, init, body Expr) Expr { return &Let{Node{body.Type(), init.Pos()}, v, init, body} }

// Join returns the And or the Or of a list, which may be empty.
func Join(id library.ID, at source.Pos, list ...Expr) Expr {
	if len(list) == 0 {
		return Truth(id == library.And, at)
	}
	joined := list[0]
	for _, e := range list[1:] {
		joined = Apply(id, joined, e)
	}
	return joined
}

// Split undoes Join. It looks through any Fallback that cannot turn an undefined value into true.
func Split(id library.ID, e Expr) []Expr {
	inner := e
	if f, ok := e.(*Fallback); ok && f.Else != value.True {
		inner = f.X
	}
	if b, ok := inner.(*Builtin); ok && b.Op.ID == id {
		return append(Split(id, b.Args[0]), Split(id, b.Args[1])...)
	}
	return []Expr{e}
}

// Quantify calls an iterator of the library. OCL 2.4 must have a row that takes over and body.
func Quantify(id library.ID, over Expr, v *Var, body Expr) Expr {
	op, t := row(id, over, body)
	return &Loop{Node{t, body.Pos()}, op, over, []*Var{v}, body}
}

// Use returns an expression that reads v.
func (v *Var) Use(at source.Pos) Expr { return &Ref{Node{v.Type, at}, v} }

// Uses returns an expression that reads each of vars.
func Uses(vars []*Var, at source.Pos) []Expr {
	return seq.Map(vars, func(v *Var) Expr { return v.Use(at) })
}

// Apply calls the first library row with this ID that takes args. There must be one.
func Apply(id library.ID, args ...Expr) Expr {
	op, t := row(id, args...)
	return &Builtin{Node{t, args[0].Pos()}, op, args}
}

// row returns the first library row with this ID that takes args, and the type of its result.
func row(id library.ID, args ...Expr) (*library.Op, types.Type) {
	operands := seq.Map(args, Expr.Type)
	for _, op := range library.WithID(id) {
		if op.Form == library.Iterator && !op.In(types.OCL) { // USE has other names for some iterators
			continue
		}
		if t := op.Apply(operands); t != nil {
			return op, t
		}
	}
	panic("core: " + library.ByID(id).Name + " does not take these operands")
}
