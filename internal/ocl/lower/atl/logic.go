package atl

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// If returns a conditional, folded if it can be.
func If(cond, then, otherwise core.Expr) core.Expr {
	switch {
	case cond == True:
		return then
	case cond == False:
		return otherwise
	case then == True && otherwise == False:
		return cond
	case then == False && otherwise == True:
		return Not(cond)
	}
	return core.Conditional(cond, then, otherwise)
}

// Choose is If for terms.
func Choose(cond core.Expr, then, otherwise Term) Term {
	switch cond {
	case True:
		return then
	case False:
		return otherwise
	}
	return Term{If(cond, then.Expr, otherwise.Expr), then.Shape.Join(otherwise.Shape)}
}

// Not negates a Boolean.
func Not(e core.Expr) core.Expr {
	switch call, _ := e.(*core.Builtin); {
	case e == True:
		return False
	case e == False:
		return True
	case call != nil && call.Op.ID == library.Not:
		return call.Args[0]
	case call != nil && call.Op.ID == library.Equal:
		return apply(library.NotEqual, call.Args...)
	case call != nil && call.Op.ID == library.NotEqual:
		return apply(library.Equal, call.Args...)
	}
	return apply(library.Not, e)
}

// And and Or are OCL's own, in which a decisive operand outweighs an invalid one. They fold constants.
func And(operands ...core.Expr) core.Expr { return junction(library.And, True, False, operands) }

// Or is described with And.
func Or(operands ...core.Expr) core.Expr { return junction(library.Or, False, True, operands) }

func junction(id library.ID, neutral, decisive core.Expr, operands []core.Expr) core.Expr {
	result := neutral
	for i, operand := range operands {
		switch {
		case operand == decisive:
			return decisive
		case operand == neutral, slices.Contains(operands[:i], operand):
		case result == neutral:
			result = operand
		default:
			result = apply(id, result, operand)
		}
	}
	return result
}
