package impact

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func foldConstant(e core.Expr) core.Expr {
	children := core.Children(e)
	if len(children) == 0 || extent(e) != nil || slices.ContainsFunc(children, func(e core.Expr) bool { return constant(e) == nil }) {
		return nil
	}
	switch e.(type) {
	case *core.Builtin, *core.Fallback, *core.Navigate:
		switch v := eval.New(context.Background(), &value.Snapshot{}).Probe(e); v.(type) {
		case value.Bool, value.String, value.Literal:
			return core.Constant(v, e.Type(), e.Pos())
		case value.Number:
			if e.Type() == types.Integer {
				return core.Constant(v, e.Type(), e.Pos())
			}
		}
	}
	return nil
}

// opposites maps each comparison to its negation.
var opposites = map[library.ID]library.ID{
	library.Equal: library.NotEqual, library.NotEqual: library.Equal, library.IsEmpty: library.NotEmpty, library.NotEmpty: library.IsEmpty,
}

func foldLogic(e core.Expr) core.Expr {
	if cond, ok := e.(*core.If); ok {
		return foldIf(cond)
	}
	call, ok := e.(*core.Builtin)
	if !ok {
		return nil
	}
	left, right := call.Args[0], call.Args[len(call.Args)-1]
	switch id := call.Op.ID; id {
	case library.And, library.Or:
		neutral := value.Value(value.Bool(id == library.And))
		if constant(left) == neutral || constant(right) == value.Bool(id == library.Or) {
			return right
		} else if constant(right) == neutral || constant(left) == value.Bool(id == library.Or) {
			return left
		}
	case library.Implies:
		switch {
		case constant(left) == value.True:
			return right
		case constant(left) == value.False || constant(right) == value.True:
			return core.Truth(true, call.At)
		case constant(right) == value.False:
			return core.Apply(library.Not, left)
		}
	case library.Not:
		if inner, ok := core.Bare(left).(*core.Builtin); ok && inner.Op.ID == library.Not {
			return inner.Args[0]
		} else if ok {
			if opposite, has := opposites[inner.Op.ID]; has {
				return core.Apply(opposite, inner.Args...)
			}
		}
	case library.Equal, library.NotEqual:
		if core.Same(left, right) {
			return core.Truth(id == library.Equal, call.At)
		}
	}
	return nil
}

func foldIf(e *core.If) core.Expr {
	not := core.Apply(library.Not, e.Cond)
	switch cond, then, otherwise := constant(e.Cond), constant(e.Then), constant(e.Else); {
	case cond == value.True || core.Same(e.Then, e.Else):
		return e.Then
	case cond == value.False:
		return e.Else
	case e.T != types.Boolean:
		return nil
	case then == value.True:
		return core.Apply(library.Implies, not, e.Else)
	case then == value.False:
		return core.Apply(library.And, not, e.Else)
	case otherwise == value.True:
		return core.Apply(library.Implies, e.Cond, e.Then)
	case otherwise == value.False:
		return core.Apply(library.And, e.Cond, e.Then)
	}
	return nil
}

// foldCollection is for collections that have gained an element, or have none.
func (s simplifier) foldCollection(e core.Expr) core.Expr {
	if loop, ok := quantifier(e); ok {
		join := junction(loop.Op.ID)
		if with := operands(loop.Source, library.Including); with != nil {
			return core.Apply(join, core.Quantify(loop.Op.ID, with[0], loop.Vars[0], loop.Body), put(renewed(loop.Body), loop.Vars[0], with[1]))
		}
		if isEmpty(loop.Source) || constant(loop.Body) == value.Bool(join == library.And) {
			return core.Truth(join == library.And, loop.At)
		}
	}
	if loop, ok := e.(*core.Loop); ok && loop.Op.ID == library.Select && s.made != nil {
		if with := operands(loop.Source, library.Including); with != nil && !s.old(with[1]) {
			rest := core.Quantify(library.Select, with[0], loop.Vars[0], loop.Body)
			return core.Conditional(put(renewed(loop.Body), loop.Vars[0], with[1]), core.Apply(library.Including, renewed(rest), with[1]), rest)
		}
	}
	call, ok := e.(*core.Builtin)
	if !ok {
		return nil
	}
	with, none := operands(call.Args[0], library.Including), isEmpty(call.Args[0])
	switch id := call.Op.ID; {
	case (id == library.IsEmpty || id == library.NotEmpty) && (with != nil || none):
		return core.Truth(none == (id == library.IsEmpty), call.At)
	case (id == library.Includes || id == library.Excludes) && none:
		return core.Truth(id == library.Excludes, call.At)
	case id == library.Includes && with != nil:
		return core.Apply(library.Or, core.Apply(library.Equal, with[1], call.Args[1]), core.Apply(id, with[0], call.Args[1]))
	case id == library.Size && none:
		return &core.Const{Node: call.Node, Value: value.Int(0)}
	case id == library.Size:
		return s.foldSize(call.Args[0])
	}
	return nil
}

// foldSize counts one more or one less, where it is known whether a set had the element.
func (s simplifier) foldSize(of core.Expr) core.Expr {
	for id, change := range map[library.ID]int{library.Including: 1, library.Excluding: -1} {
		args := operands(of, id)
		if t, ok := of.Type().(types.Collection); args == nil || !ok || !t.Kind.Unique() {
			continue
		}
		had := constant(s.simplify(core.Apply(library.Includes, args...)))
		if before := core.Apply(library.Size, args[0]); had == value.Bool(change > 0) {
			return before
		} else if had == value.Bool(change < 0) {
			return core.Apply(map[int]library.ID{1: library.Add, -1: library.Subtract}[change], before, number(value.Int(1), of.Pos()))
		}
	}
	return nil
}

func isEmpty(e core.Expr) bool { return core.IsEmptyLiteral(core.Bare(e)) }
