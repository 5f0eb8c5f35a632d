package expr

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Narrow returns a constraint that is as good as root for finding a snapshot, and
// smaller: where it asks for some instance of a class, renaming can make that the
// first of its class. It has to be true if wanted is set, and else anything but.
//
// It reports whether root has that form. If so, the first objects are no longer
// interchangeable, so it serves for one constraint only, the same at each depth.
func (e *Evaluator) Skolemise(root core.Expr, wanted bool) (core.Expr, bool) {
	switch x := core.Bare(root).(type) {
	case *core.Builtin:
		if x.Op.ID == library.And && wanted {
			for i, operand := range x.Args {
				if narrowed, ok := e.Skolemise(operand, true); ok {
					return core.Apply(library.And, narrowed, x.Args[1-i]), true
				}
			}
		}
	case *core.Loop:
		if x.Op.ID == library.Exists && wanted || x.Op.ID == library.ForAll && !wanted {
			if narrowed := e.overFirsts(x); narrowed != nil {
				return narrowed, true
			}
		}
	}
	return root, false
}

// overFirsts returns a loop over AllInstances with its first variable on the first objects only, or nil.
func (e *Evaluator) overFirsts(x *core.Loop) core.Expr {
	all, ok := core.Bare(x.Source).(*core.Builtin)
	if !ok || all.Op.ID != library.AllInstances {
		return nil
	}
	named, _ := all.Args[0].(*core.Const)
	if named == nil {
		return nil
	}
	class, ok := named.Value.(value.Type).Type.(*types.Class)
	if !ok {
		return nil
	}
	constants, ok := e.state.SkolemConstants(class)
	if !ok {
		return nil
	}
	firsts := &core.Collection{Node: all.Node, Kind: types.Set}
	for _, o := range constants {
		firsts.Items = append(firsts.Items, core.Item{First: core.Constant(o, o.Class, all.At)})
	}
	body := x.Body
	if len(x.Vars) > 1 {
		body = &core.Loop{Node: x.Node, Op: x.Op, Source: all, Vars: x.Vars[1:], Body: body}
	}
	return &core.Loop{Node: x.Node, Op: x.Op, Source: core.Apply(library.Intersection, firsts, all), Vars: x.Vars[:1], Body: body}
}
