package encode

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// An earlier is what an AtPre marks, with a variable in the place of each operand.
type earlier struct {
	body     core.Expr
	operands []*core.Var
}

func newEarlier(x core.Expr) (result earlier) {
	result.body = core.WithChildren(x, func(operand core.Expr) core.Expr {
		v := &core.Var{Type: operand.Type()}
		result.operands = append(result.operands, v)
		return v.Use(operand.Pos())
	})
	return result
}

// atPre is invalid for a receiver that did not exist then.
func (e *Encoder) atPre(x *core.AtPre, in env) *Value {
	marked, known := e.earlier[x]
	if !known {
		marked = newEarlier(x.X)
		e.earlier[x] = marked
	}
	operands := e.evalAll(core.Children(x.X), in)
	result := e.eval(marked.body, env{state: in.before}.withAll(marked.operands, operands))
	if call, isCall := x.X.(*core.Call); isCall && call.Op.Owner == nil {
		return result
	} else if _, isBuiltin := x.X.(*core.Builtin); isBuiltin {
		return result
	}
	var absent []lit
	for _, l := range e.State.targets(operands[0]) {
		if e.State.isSpare(l.to) {
			absent = append(absent, e.And(l.when, at(in.before.born, l.to.place).Not()))
		}
	}
	return e.spoil(result, e.And(e.Or(append(absent, in.before.destroyed(operands[0]))...), result.Cut.Not()), no)
}

func (e *Encoder) isNew(x *core.IsNew, in env) *Value {
	return e.strict([]*Value{e.eval(x.X, in)}, never, func(args []*Value) *Value {
		return in.state.ofObject(args[0], e.booleans[no], func(o *slot) *Value {
			return boolean(e.Or(e.And(at(in.state.born, o.place), at(in.before.born, o.place).Not()), at(in.before.gone, o.place)))
		})
	})
}
