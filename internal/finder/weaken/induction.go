package weaken

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A hypothesis of an induction says that a predicate holds of no result of an operation or, if that is a collection, of no element.
type hypothesis struct {
	subject   *core.Var
	predicate core.Expr // about subject; nil while it is being built
}

// underHypothesis calls f with the hypothesis for op and k in force.
func (w *weakener) underHypothesis(op *core.Operation, k predicate, f func() core.Expr) core.Expr {
	subject := &core.Var{Name: "subject", Type: op.Returns}
	if static, ok := op.Returns.(types.Collection); ok {
		subject.Type = static.Elem
	}
	h := &hypothesis{subject: subject}
	w.assumed[op] = h
	defer delete(w.assumed, op)
	h.predicate = k(subject.Use(source.Pos{}))
	return f()
}

// byInduction weakens a recursive call. If k holds of the result of some call, then it does of
// the result of an innermost one, which cannot have got it from a further call. So from is applied to
// the body, for any arguments, with the recursive calls left out. It returns nil if that does not apply.
func (w *weakener) byInduction(call *core.Call, k predicate, from func(core.Expr) core.Expr) core.Expr {
	op := call.Op
	if h := w.assumed[op]; h != nil {
		if other := k(h.subject.Use(source.Pos{})); h.predicate != nil && rewrite.Same(other, h.predicate) && w.fuel >= 0 {
			return rewrite.False
		}
		return nil
	}
	if !w.recursive[op] || op.Owner != nil || !w.hardItself(call) {
		return nil
	}
	args := seq.Map(op.Vars, func(v *core.Var) core.Expr { return unknown(v.Type) })
	return w.underHypothesis(op, k, func() core.Expr { return from(rewrite.Inline(op, args)) })
}
