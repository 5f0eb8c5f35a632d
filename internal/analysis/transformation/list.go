package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file builds sequences, and asks about them without building what is not needed.

func emptyList() term { return atl.LiteralOf(types.Sequence) }

// filtered returns the elements of a sequence that pass test.
func filtered(list term, test func(term) core.Expr) term {
	if list.Shape.Elem().Empty() {
		return emptyList()
	}
	v, x := atl.Each("value", list)
	switch passes := test(x); passes {
	case rewrite.True:
		return list
	case rewrite.False:
		return emptyList()
	default:
		return term{Expr: core.Quantify(library.Select, list.Expr, v, passes), Shape: list.Shape}
	}
}

// holding returns a sequence with a narrower shape for its elements, which they are known to have.
func holding(list term, elem atl.Shape) term {
	return list.As(atl.CollectionOf(types.Sequence, elem))
}

// defined returns a sequence without OclUndefined.
func defined(list term) term {
	kept := filtered(list, func(x term) core.Expr { return rewrite.Not(atl.IsNull(x)) })
	return term{Expr: kept.Expr, Shape: atl.CollectionOf(types.Sequence, kept.Shape.Elem().Defined())}
}

// mapped returns what each element of a sequence is turned into.
func mapped(list term, each func(term) term) term {
	if list.Shape.Elem().Empty() {
		return emptyList()
	}
	all := atl.Collect(list, each)
	if loop := all.Expr.(*core.Loop); rewrite.Same(loop.Body, loop.Vars[0].Use(loop.At)) {
		return term{Expr: list.Expr, Shape: all.Shape}
	}
	return all
}

// joined returns the elements of some sequences, one after another.
func joined(lists ...term) term {
	all := emptyList()
	for _, list := range lists {
		switch {
		case core.IsEmptyLiteral(list.Expr):
		case core.IsEmptyLiteral(all.Expr):
			all = list
		default:
			all = term{Expr: core.Apply(library.IncludingAll, all.Expr, list.Expr), Shape: all.Shape.Join(list.Shape)}
		}
	}
	return all
}

// exists returns whether an element of a sequence passes test. It asks that of what the sequence is made from, so it does not mind that another element is invalid.
func exists(list term, test func(term) core.Expr) core.Expr {
	elem := list.Shape.Elem()
	if elem.Empty() {
		return rewrite.False
	}
	return some(atl.Plain(list.Expr), func(x core.Expr) core.Expr {
		v, use := atl.Variable("value", term{Expr: x}.As(elem.Conforming(x.Type())))
		return bindIn(v, x, test(use))
	})
}

func some(list core.Expr, test func(core.Expr) core.Expr) core.Expr {
	switch e := atl.Unconverted(list).(type) {
	case *core.Collection:
		if !slices.ContainsFunc(e.Items, func(item core.Item) bool { return item.Last != nil }) {
			return rewrite.Or(seq.Map(core.Children(e), test)...)
		}
	case *core.Let:
		return bindIn(e.Var, e.Init, some(e.Body, test))
	case *core.If:
		return rewrite.If(e.Cond, some(e.Then, test), some(e.Else, test))
	case *core.Builtin:
		switch {
		case e.Op.ID == library.IncludingAll:
			return rewrite.Or(some(e.Args[0], test), some(e.Args[1], test))
		case e.Op.ID == library.Flatten:
			return some(e.Args[0], func(x core.Expr) core.Expr { return someLeaf(x, test) })
		case e.Op.ID == library.AsType && types.Is[types.Collection](e.Args[0].Type()):
			return some(e.Args[0], test)
		}
	case *core.Loop:
		switch v := e.Vars[0]; e.Op.ID {
		case library.Select:
			return some(e.Source, func(x core.Expr) core.Expr { return bindIn(v, x, rewrite.And(e.Body, test(v.Use(e.At)))) })
		case library.CollectNested:
			return some(e.Source, func(x core.Expr) core.Expr { return bindIn(v, x, test(e.Body)) })
		}
	}
	static, isCollection := list.Type().(types.Collection)
	if !isCollection { // The run has aborted.
		return rewrite.False
	}
	v := &core.Var{Name: "value", Type: static.Elem}
	if body := test(v.Use(list.Pos())); body != rewrite.False {
		return core.Quantify(library.Exists, atl.Unconverted(list), v, body)
	}
	return rewrite.False
}

// someLeaf is some for what is left of a value once it is flattened.
func someLeaf(x core.Expr, test func(core.Expr) core.Expr) core.Expr {
	switch {
	case types.Is[types.Collection](x.Type()):
		return some(x, func(y core.Expr) core.Expr { return someLeaf(y, test) })
	case x.Type() != types.Any:
		return test(x)
	}
	v := &core.Var{Name: "value", Type: types.Any}
	return core.Quantify(library.Exists, core.Apply(library.Flatten, atl.LiteralOf(types.Sequence, term{Expr: x}).Expr), v, test(v.Use(x.Pos())))
}

// bindIn returns body with a value for v, through a let only if that is needed.
func bindIn(v *core.Var, x, body core.Expr) core.Expr {
	x, body = rewrite.Cast(atl.Plain(x), v.Type), atl.Plain(body)
	switch _, isRef := x.(*core.Ref); {
	case !core.Mentions(body, v):
		return body
	case isRef:
		return rewrite.Replace(body, v, x)
	}
	return core.Bind(v, x, body)
}
