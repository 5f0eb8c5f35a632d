package expr

import (
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// This file has the expressions that read the heap in which a step was entered: @pre and oclIsNew.

// A preExpr is the expression under an @pre, with a variable in the place of each operand.
type preExpr struct {
	body     core.Expr
	operands []*core.Var
}

func newPreExpr(x core.Expr) (result preExpr) {
	result.body = core.WithChildren(x, func(operand core.Expr) core.Expr {
		v := &core.Var{Type: operand.Type()}
		result.operands = append(result.operands, v)
		return v.Use(operand.Pos())
	})
	return result
}

// atPre evaluates an expression in the heap at entry, on operands from the current one. It is invalid for a receiver
// that did not exist at entry.
func (e *Evaluator) atPre(x *core.AtPre, in env) *sym.Value {
	marked, known := e.preExprs[x]
	if !known {
		marked = newPreExpr(x.X)
		e.preExprs[x] = marked
	}
	operands := e.evalAll(core.Children(x.X), in)
	result := e.eval(marked.body, env{heap: in.entry}.withAll(marked.operands, operands))
	if call, isCall := x.X.(*core.Call); isCall && call.Op.Owner == nil {
		return result
	} else if _, isBuiltin := x.X.(*core.Builtin); isBuiltin {
		return result
	}
	var absent []lit
	for _, l := range e.state.Targets(operands[0]) {
		if e.state.IsSpare(l.To) {
			absent = append(absent, e.sym.And(l.When, in.entry.IsBorn(l.To).Not()))
		}
	}
	return e.sym.WithFaults(result, e.sym.And(e.sym.Or(append(absent, in.entry.Destroyed(operands[0]))...), result.Cut.Not()), no)
}

func (e *Evaluator) isNew(x *core.IsNew, in env) *sym.Value {
	return e.sym.Strict([]*sym.Value{e.eval(x.X, in)}, sym.Never, func(args []*sym.Value) *sym.Value {
		return in.heap.OfObject(args[0], e.sym.Booleans[no], func(o *state.Slot) *sym.Value {
			return sym.Boolean(e.sym.Or(e.sym.And(in.heap.IsBorn(o), in.entry.IsBorn(o).Not()), in.entry.IsGone(o)))
		})
	})
}
