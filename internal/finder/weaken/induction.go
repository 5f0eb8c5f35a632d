package weaken

import (
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A hypothesis says that no call of an operation gives a value, or for a collection an element, of which a claim holds.
type hypothesis struct {
	subject *core.Var
	claim   core.Expr // about subject; nil while it is being built
}

// assuming returns the result of f under the hypothesis for op and k.
func (w *weakener) assuming(op *core.Operation, k claim, f func() core.Expr) core.Expr {
	subject := &core.Var{Name: "subject", Type: op.Returns}
	if static, ok := op.Returns.(types.Collection); ok {
		subject.Type = static.Elem
	}
	h := &hypothesis{subject: subject}
	w.assumed[op] = h
	defer delete(w.assumed, op)
	h.claim = k(subject.Use(source.Pos{}))
	return f()
}

// returned loosens a recursive call by induction: of all calls that give something
// of which k holds, the first to do so has not got it from another. So from is
// applied to the body, for any arguments. It returns nil if that does not help.
func (w *weakener) returned(call *core.Call, k claim, from func(core.Expr) core.Expr) core.Expr {
	op := call.Op
	if h := w.assumed[op]; h != nil {
		if other := k(h.subject.Use(source.Pos{})); h.claim != nil && rewrite.Same(other, h.claim) && w.fuel >= 0 {
			return rewrite.False
		}
		return nil
	}
	if !w.recursive[op] || op.Owner != nil || !w.hardItself(call) {
		return nil
	}
	args := make([]core.Expr, len(op.Vars))
	for i, v := range op.Vars {
		args[i] = opaque(v.Type)
	}
	return w.assuming(op, k, func() core.Expr { return from(rewrite.Inline(op, args)) })
}
