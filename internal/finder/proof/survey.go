package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A survey is what the translation has to know of a whole query beforehand.
type survey struct {
	recursive map[*core.Operation]bool
	unlimited bool // the UnlimitedNatural * may occur
	lengths   bool // the length of a string is asked for
	created   []*types.Class
}

func surveyOf(roots []core.Expr, step *Step) *survey {
	s := &survey{recursive: map[*core.Operation]bool{}}
	if step != nil {
		s.noteStep(step.Step)
	}
	callees := map[*core.Operation][]*core.Operation{}
	var reached []*core.Operation
	visit := func(root core.Expr) (called []*core.Operation) {
		core.Walk(root, func(e core.Expr) {
			s.unlimited = s.unlimited || mentions(e.Type(), types.UnlimitedNatural)
			switch e := e.(type) {
			case *core.Navigate:
				s.unlimited = s.unlimited || mentions(e.T, types.Any)
			case *core.Const:
				s.unlimited = s.unlimited || e.Value == value.Unlimited
			case *core.Builtin:
				s.lengths = s.lengths || e.Op.ID == library.Length
			case *core.Call:
				called = append(called, e.Op.Variants()...)
			}
		})
		return called
	}
	for _, root := range roots {
		reached = append(reached, visit(root)...)
	}
	component := graph.Components(reached, func(op *core.Operation) []*core.Operation {
		callees[op] = visit(op.Body)
		return callees[op]
	})
	for op, called := range callees {
		s.recursive[op] = slices.ContainsFunc(called, func(callee *core.Operation) bool { return component[callee] == component[op] })
	}
	return s
}

func (s *survey) noteStep(root *core.Step) {
	for _, step := range core.Called(root) {
		for _, v := range slices.Concat(step.Vars, step.Locals) {
			s.unlimited = s.unlimited || mentions(v.Type, types.Any) || mentions(v.Type, types.UnlimitedNatural)
		}
		core.WalkStmt(step.Body, func(stmt core.Stmt) {
			if create, ok := stmt.(*core.Create); ok {
				s.created = append(s.created, create.Class)
			}
		})
	}
}

// mentions reports whether a type is a basic type or has it inside. A data type counts as having any, since it can be recursive.
func mentions(t types.Type, basic types.Basic) bool {
	if tuple, ok := types.Innermost(t).(*types.Tuple); ok {
		return tuple.Data != nil || slices.ContainsFunc(tuple.Parts, func(p types.Part) bool { return mentions(p.Type, basic) })
	}
	return types.Innermost(t) == basic
}

// mayBeUnknown reports whether the value of e can be missing for another reason than a call that never ends.
func mayBeUnknown(e core.Expr) bool {
	return core.Reaches([]core.Expr{e}, func(e core.Expr) bool {
		switch e := e.(type) {
		case *core.Const:
			return value.Missing(e.Value)
		case *core.Builtin:
			return e.Op.ID == library.Power || e.Op.ID == library.Sqrt
		case *core.Loop:
			return isClosure(e) && !types.Is[*types.Class](e.Vars[0].Type)
		case *core.Call:
			if e.Op.Owner == nil {
				return e.Op.Body == nil && !e.Op.Total
			}
			return slices.ContainsFunc(e.Op.Owner.Concrete, func(class *types.Class) bool { return e.Op.For(class).Body == nil })
		}
		return false
	})
}
