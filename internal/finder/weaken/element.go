package weaken

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// element returns a condition that is true whenever the collection e has an element of which k holds.
func (w *weakener) element(name string, e core.Expr, k predicate) core.Expr {
	static, isCollection := e.Type().(types.Collection)
	again := func(e core.Expr) core.Expr { return w.element(name, e, k) }
	switch {
	case e.Type() == types.Void || e.Type() == types.Invalid || core.IsEmptyLiteral(e):
		return rewrite.False
	case !isCollection || w.spent():
		return rewrite.True
	case !w.hard(e):
		v := &core.Var{Name: name, Type: static.Elem}
		if body := k(v.Use(e.Pos())); body != rewrite.False {
			return core.Quantify(library.Exists, w.keep(e), v, body)
		}
		return rewrite.False
	}
	typed := func(x core.Expr) core.Expr { return k(rewrite.Cast(x, static.Elem)) }
	if result := w.constructed(name, e, typed); result != nil {
		return result
	}
	if result := w.distribute(e, again); result != nil {
		return result
	}
	if result := w.hoistObject(e, again); result != nil {
		return result
	}
	return w.value(name, unknown(static.Elem), k)
}

// constructed is element for the nodes that build a collection from others. It returns nil for other nodes.
func (w *weakener) constructed(name string, e core.Expr, k predicate) core.Expr {
	from := func(source core.Expr) core.Expr { return w.element(name, source, k) }
	switch e := e.(type) {
	case *core.Collection:
		var ways []core.Expr
		for _, item := range e.Items {
			if item.Last != nil {
				return nil
			}
			ways = append(ways, w.value(name, item.First, k))
		}
		return rewrite.Or(ways...)
	case *core.Builtin:
		switch e.Op.ID {
		case library.AsSet, library.AsOrderedSet, library.AsBag, library.AsSequence, library.Slice, library.Excluding, library.ExcludingAll, library.Intersection:
			return from(e.Args[0])
		case library.AsType:
			if types.Is[types.Collection](e.Args[0].Type()) {
				return from(e.Args[0])
			}
		case library.IncludingAll, library.Union, library.SymmetricDifference:
			return rewrite.Or(from(e.Args[0]), from(e.Args[1]))
		case library.Including, library.Prepend, library.InsertAt:
			return rewrite.Or(from(e.Args[0]), w.value(name, e.Args[len(e.Args)-1], k))
		case library.Flatten:
			return w.element(name, e.Args[0], func(x core.Expr) core.Expr { return w.leaf(name, x, k) })
		}
	case *core.Loop:
		return w.iterated(name, e, k)
	case *core.Iterate:
		// By induction, an element of the result is in the initial value, or some round adds it to the accumulator.
		acc := unknown(e.Acc.Type)
		return rewrite.Or(from(e.Init), w.underHypothesis(acc.Op, k, func() core.Expr {
			return w.element(e.Var.Name, e.Source, func(x core.Expr) core.Expr { return from(substitute(substitute(e.Body, e.Acc, acc), e.Var, x)) })
		}))
	case *core.Call:
		if w.assumed[e.Op] != nil || !types.Is[*types.Class](types.Innermost(e.T)) { // for objects, all instances are a cheaper bound
			return w.byInduction(e, k, from)
		}
	}
	return nil
}

func (w *weakener) iterated(name string, e *core.Loop, k predicate) core.Expr {
	v := e.Vars[0]
	switch e.Op.ID {
	case library.Select, library.Reject:
		if len(w.assumed) > 0 && w.hard(e.Source) { // or the predicate would no longer be that of the hypothesis
			return w.element(name, e.Source, k)
		}
		return w.element(v.Name, e.Source, func(x core.Expr) core.Expr {
			return rewrite.And(w.truth(substitute(e.Body, v, x), e.Op.ID == library.Select), k(x))
		})
	case library.SortedBy:
		return w.element(name, e.Source, k)
	case library.CollectNested:
		return w.element(v.Name, e.Source, func(x core.Expr) core.Expr { return w.value(name, substitute(e.Body, v, x), k) })
	}
	return nil
}

// leaf is element for the result of flattening e, which need not be a collection.
func (w *weakener) leaf(name string, e core.Expr, k predicate) core.Expr {
	again := func(e core.Expr) core.Expr { return w.leaf(name, e, k) }
	switch {
	case types.Is[types.Collection](e.Type()):
		return w.element(name, e, again)
	case e.Type() != types.Any:
		return w.value(name, e, k)
	case !w.hard(e):
		alone := &core.Collection{Node: core.Node{T: types.Collection{Kind: types.Sequence, Elem: types.Any}}, Kind: types.Sequence, Items: []core.Item{{First: e}}}
		return w.element(name, core.Apply(library.Flatten, alone), k)
	}
	if result := w.distribute(e, again); result != nil {
		return result
	}
	return k(unknown(types.Any))
}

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
