package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Self returns a new variable for the receiver of an operation or the instance of an invariant.
func Self(t types.Type) *Var { return &Var{Name: "self", Type: t} }

// OrElse returns a Fallback: e, or otherwise where e is null or invalid.
func OrElse(e Expr, otherwise value.Value) Expr {
	return &Fallback{Node{e.Type(), e.Pos()}, e, otherwise}
}

// Call returns a call of op. The receiver, if op has one, is the first of args.
func (op *Operation) Call(at source.Pos, args ...Expr) Expr {
	return &Call{Node{op.Returns, at}, op, args}
}

// IsGlobal reports whether op has no receiver.
func (op *Operation) IsGlobal() bool { return op.Owner == nil && op.Receiver == nil }

// ChangesState reports whether the model declares op, and not as a query.
func (op *Operation) ChangesState() bool {
	return op.Decl != nil && op.Text == nil && op.MadeFrom == nil && op.Receiver == nil && op.Spelling == Ordinary
}

// SameSignature reports whether two operations of one name could override each other.
func (op *Operation) SameSignature(other *Operation) bool {
	return (op.Feature == nil) == (other.Feature == nil) && (op.Spelling == DerivedAttribute) == (other.Spelling == DerivedAttribute) &&
		slices.EqualFunc(op.Params(), other.Params(), func(x, y *Var) bool { return types.Identical(x.Type, y.Type) })
}
