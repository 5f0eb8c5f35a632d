package weaken

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// element returns a condition that is true whenever the collection e has an element of which k holds.
func (l *loosener) element(name string, e core.Expr, k claim) core.Expr {
	static, isCollection := e.Type().(types.Collection)
	again := func(e core.Expr) core.Expr { return l.element(name, e, k) }
	switch {
	case e.Type() == types.Void || e.Type() == types.Invalid || isEmpty(e):
		return atl.False
	case !isCollection || l.spent():
		return atl.True
	case !l.hard(e):
		v := &core.Var{Name: name, Type: static.Elem}
		if body := k(v.Use(e.Pos())); body != atl.False {
			return atl.Loop(library.Exists, l.kept(e), v, body)
		}
		return atl.False
	}
	typed := func(x core.Expr) core.Expr { return k(atl.Cast(x, static.Elem)) }
	if result := l.origins(name, e, typed); result != nil {
		return result
	}
	if result := l.through(e, again); result != nil {
		return result
	}
	if result := l.lifted(e, again); result != nil {
		return result
	}
	return l.value(name, opaque(static.Elem), k)
}

func isEmpty(e core.Expr) bool {
	literal, ok := e.(*core.Collection)
	return ok && len(literal.Items) == 0
}

// origins is element for the nodes that build a collection from others, and nil for the rest.
func (l *loosener) origins(name string, e core.Expr, k claim) core.Expr {
	from := func(source core.Expr) core.Expr { return l.element(name, source, k) }
	switch e := e.(type) {
	case *core.Collection:
		var ways []core.Expr
		for _, item := range e.Items {
			if item.Last != nil {
				return nil
			}
			ways = append(ways, l.value(name, item.First, k))
		}
		return atl.Or(ways...)
	case *core.Builtin:
		switch e.Op.ID {
		case library.AsSet, library.AsOrderedSet, library.AsBag, library.AsSequence, library.Slice, library.Excluding, library.ExcludingAll, library.Intersection:
			return from(e.Args[0])
		case library.AsType:
			if atl.Is[types.Collection](e.Args[0].Type()) {
				return from(e.Args[0])
			}
		case library.IncludingAll, library.Union, library.SymmetricDifference:
			return atl.Or(from(e.Args[0]), from(e.Args[1]))
		case library.Including, library.Prepend, library.InsertAt:
			return atl.Or(from(e.Args[0]), l.value(name, e.Args[len(e.Args)-1], k))
		case library.Flatten:
			return l.element(name, e.Args[0], func(x core.Expr) core.Expr { return l.leaf(name, x, k) })
		}
	case *core.Loop:
		return l.looped(name, e, k)
	case *core.Iterate:
		// An element of the last accumulator is one of the first, or was not yet in the accumulator of some round.
		acc := opaque(e.Acc.Type)
		return atl.Or(from(e.Init), l.assuming(acc.Op, k, func() core.Expr {
			return l.element(e.Var.Name, e.Source, func(x core.Expr) core.Expr { return from(substitute(substitute(e.Body, e.Acc, acc), e.Var, x)) })
		}))
	case *core.Call:
		if l.assumed[e.Op] != nil || !atl.Is[*types.Class](types.Innermost(e.T)) { // for objects, all instances are a cheaper bound
			return l.returned(e, k, from)
		}
	}
	return nil
}

func (l *loosener) looped(name string, e *core.Loop, k claim) core.Expr {
	v := e.Vars[0]
	switch e.Op.ID {
	case library.Select, library.Reject:
		if len(l.assumed) > 0 && l.hard(e.Source) { // the claim has to stay the same
			return l.element(name, e.Source, k)
		}
		return l.element(v.Name, e.Source, func(x core.Expr) core.Expr {
			return atl.And(l.truth(substitute(e.Body, v, x), e.Op.ID == library.Select), k(x))
		})
	case library.SortedBy:
		return l.element(name, e.Source, k)
	case library.CollectNested:
		return l.element(v.Name, e.Source, func(x core.Expr) core.Expr { return l.value(name, substitute(e.Body, v, x), k) })
	}
	return nil
}

// leaf is element for what flattening makes of a value that may or may not be a collection.
func (l *loosener) leaf(name string, e core.Expr, k claim) core.Expr {
	again := func(e core.Expr) core.Expr { return l.leaf(name, e, k) }
	switch {
	case atl.Is[types.Collection](e.Type()):
		return l.element(name, e, again)
	case e.Type() != types.Any:
		return l.value(name, e, k)
	case !l.hard(e):
		alone := &core.Collection{Node: core.Node{T: types.Collection{Kind: types.Sequence, Elem: types.Any}}, Kind: types.Sequence, Items: []core.Item{{First: e}}}
		return l.element(name, core.Apply(library.Flatten, alone), k)
	}
	if result := l.through(e, again); result != nil {
		return result
	}
	return k(opaque(types.Any))
}
