package weaken

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A hypothesis says that no call of an operation gives a value, or for a collection an element, of which a claim holds.
type hypothesis struct {
	subject *core.Var
	text    string // of the claim about it
	free    []*core.Var
}

func spell(subject *core.Var, k claim) *hypothesis {
	condition := k(subject.Use(source.Pos{}))
	return &hypothesis{subject, printer.Expr(condition), core.FreeVars(condition)}
}

// assuming returns the result of f under the hypothesis for op and k.
func (l *loosener) assuming(op *core.Operation, k claim, f func() core.Expr) core.Expr {
	subject := &core.Var{Name: "subject", Type: op.Returns}
	if static, ok := op.Returns.(types.Collection); ok {
		subject.Type = static.Elem
	}
	l.assumed[op] = &hypothesis{subject: subject} // which no claim matches
	defer delete(l.assumed, op)
	l.assumed[op] = spell(subject, k)
	return f()
}

// returned loosens a recursive call by induction: of all calls that give something
// of which k holds, the first to do so has not got it from another. So from is
// applied to the body, for any arguments. It returns nil if that does not help.
func (l *loosener) returned(call *core.Call, k claim, from func(core.Expr) core.Expr) core.Expr {
	op := call.Op
	if h := l.assumed[op]; h != nil {
		if other := spell(h.subject, k); other.text == h.text && slices.Equal(other.free, h.free) && l.fuel >= 0 {
			return atl.False
		}
		return nil
	}
	if !l.recursive[op] || op.Owner != nil || !l.hardItself(call) {
		return nil
	}
	body := op.Body
	for _, v := range op.Vars {
		fresh := &core.Var{Name: v.Name, Type: v.Type}
		body = core.Bind(fresh, opaque(v.Type), substitute(body, v, fresh.Use(call.At)))
	}
	return l.assuming(op, k, func() core.Expr { return from(body) })
}
