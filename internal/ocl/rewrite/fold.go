package rewrite

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func (s Simplifier) foldConstant(e core.Expr) core.Expr {
	children := core.Children(e)
	if len(children) == 0 || Extent(e) != nil || slices.ContainsFunc(children, func(e core.Expr) bool { return ValueOf(e) == nil }) {
		return nil
	}
	switch e.(type) {
	case *core.Builtin, *core.Fallback, *core.Navigate:
		switch v := s.evaluate(e); v.(type) {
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
		if left == True || left == False || right == True || right == False {
			return junction(id, left, right)
		}
	case library.Implies:
		if left == True || left == False || right == True || right == False {
			return Or(Not(left), right)
		}
	case library.Not:
		return opposite(core.Bare(left))
	case library.Equal, library.NotEqual:
		if Same(left, right) {
			return Truth(id == library.Equal)
		}
	}
	return nil
}

func foldIf(e *core.If) core.Expr {
	not := core.Apply(library.Not, e.Cond)
	switch cond, then, otherwise := ValueOf(e.Cond), ValueOf(e.Then), ValueOf(e.Else); {
	case cond == value.True || Same(e.Then, e.Else):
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

// junctions gives the connective that each quantifier repeats.
var junctions = map[library.ID]library.ID{library.ForAll: library.And, library.Exists: library.Or}

// foldCollection folds an operation on an empty collection, or on the result of including.
func (s Simplifier) foldCollection(e core.Expr) core.Expr {
	if loop, ok := Quantifier(e); ok {
		join := junctions[loop.Op.ID]
		if with := Operands(loop.Source, library.Including); with != nil {
			return core.Apply(join, core.Quantify(loop.Op.ID, with[0], loop.Vars[0], loop.Body), Replace(loop.Body, loop.Vars[0], with[1]))
		}
		if isEmpty(loop.Source) || ValueOf(loop.Body) == value.Bool(join == library.And) {
			return Truth(join == library.And)
		}
	}
	if loop, ok := e.(*core.Loop); ok && loop.Op.ID == library.Select && s.created != nil {
		if with := Operands(loop.Source, library.Including); with != nil && !s.old(with[1]) {
			rest := core.Quantify(library.Select, with[0], loop.Vars[0], loop.Body)
			return core.Conditional(Replace(loop.Body, loop.Vars[0], with[1]), core.Apply(library.Including, Fresh(rest), with[1]), rest)
		}
	}
	call, ok := e.(*core.Builtin)
	if !ok {
		return nil
	}
	with, none := Operands(call.Args[0], library.Including), isEmpty(call.Args[0])
	switch id := call.Op.ID; {
	case (id == library.IsEmpty || id == library.NotEmpty) && (with != nil || none):
		return Truth(none == (id == library.IsEmpty))
	case (id == library.Includes || id == library.Excludes) && none:
		return Truth(id == library.Excludes)
	case id == library.Includes && with != nil:
		return core.Apply(library.Or, core.Apply(library.Equal, with[1], call.Args[1]), core.Apply(id, with[0], call.Args[1]))
	case id == library.Size && none:
		return &core.Const{Node: call.Node, Value: value.Int(0)}
	case id == library.Size:
		return s.foldSize(call.Args[0])
	}
	return nil
}

// foldSize folds the size of a set after including or excluding, if it is known whether the set had the element.
func (s Simplifier) foldSize(of core.Expr) core.Expr {
	for id, change := range map[library.ID]int{library.Including: 1, library.Excluding: -1} {
		args := Operands(of, id)
		if t, ok := of.Type().(types.Collection); args == nil || !ok || !t.Kind.Unique() {
			continue
		}
		had := ValueOf(s.Simplify(core.Apply(library.Includes, args...)))
		if before := core.Apply(library.Size, args[0]); had == value.Bool(change > 0) {
			return before
		} else if had == value.Bool(change < 0) {
			return core.Apply(map[int]library.ID{1: library.Add, -1: library.Subtract}[change], before, core.Integer(1, of.Pos()))
		}
	}
	return nil
}

func isEmpty(e core.Expr) bool { return core.IsEmptyLiteral(core.Bare(e)) }
