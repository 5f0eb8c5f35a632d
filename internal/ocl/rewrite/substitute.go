// Package rewrite turns core expressions into others: it substitutes, compares,
// folds constants, simplifies, and brings them into a normal form.
//
// Each rule says how far it keeps the value. An exact rule keeps it on every
// snapshot, valid or not, also where it is null, invalid or missing (cut off).
// Any other rule names its assumption. The dialects need no rules of their own,
// since their differences are Fallback nodes by now.
package rewrite

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
)

// Substitute replaces each free variable of e for which with returns an expression. It is exact, and e may be nil.
// All variables that the result binds are new, so none is captured, even where one copy of e ends up inside another.
func Substitute(e core.Expr, with func(*core.Var) core.Expr) core.Expr {
	return substitute(e, with, map[*core.Var]*core.Var{})
}

func substitute(e core.Expr, with func(*core.Var) core.Expr, renamed map[*core.Var]*core.Var) core.Expr {
	if ref, ok := e.(*core.Ref); ok {
		if v := renamed[ref.Var]; v != nil {
			return v.Use(ref.At)
		}
		if replacement := with(ref.Var); replacement != nil {
			return Fresh(replacement)
		}
	}
	old, body := core.Binding(e)
	if old == nil {
		return core.WithChildren(e, func(child core.Expr) core.Expr { return substitute(child, with, renamed) })
	}
	e = withOperands(e, func(operand core.Expr) core.Expr { return substitute(operand, with, renamed) })
	vars := make([]*core.Var, len(old))
	for i, v := range old {
		defer func(outer *core.Var) { renamed[v] = outer }(renamed[v])
		vars[i] = new(*v)
		renamed[v] = vars[i]
	}
	return rebind(e, vars, substitute(body, with, renamed))
}

// Replace is Substitute for one variable.
func Replace(e core.Expr, v *core.Var, x core.Expr) core.Expr {
	return Substitute(e, func(used *core.Var) core.Expr {
		if used == v {
			return x
		}
		return nil
	})
}

// Fresh returns a copy of e that binds new variables.
func Fresh(e core.Expr) core.Expr { return Replace(e, nil, nil) }

// Inline returns the body of op inside a let for each argument. It assumes that
// no argument is invalid or missing, that a receiver is not null, and that no override runs instead.
func Inline(op *core.Operation, args []core.Expr) core.Expr {
	body := op.Body
	for i, v := range slices.Backward(op.Vars) {
		fresh := new(*v)
		body = core.Bind(fresh, args[i], Replace(body, v, fresh.Use(args[i].Pos())))
	}
	return body
}

// withOperands returns a copy of a node that binds variables, with all children changed except its body.
func withOperands(e core.Expr, change func(core.Expr) core.Expr) core.Expr {
	left := len(core.Children(e))
	return core.WithChildren(e, func(child core.Expr) core.Expr {
		left--
		if left == 0 {
			return child
		}
		return change(child)
	})
}

// rebind sets the variables and the body of a node that withOperands has copied.
func rebind(e core.Expr, vars []*core.Var, body core.Expr) core.Expr {
	switch e := e.(type) {
	case *core.Let:
		e.Var, e.Body = vars[0], body
	case *core.Loop:
		e.Vars, e.Body = vars, body
	case *core.Iterate:
		e.Var, e.Acc, e.Body = vars[0], vars[1], body
	}
	return e
}
