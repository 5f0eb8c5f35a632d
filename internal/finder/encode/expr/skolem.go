package expr

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Skolemisation, with the Skolem constant fixed by symmetry. If a constraint asks for some instance of a class,
// renaming can make that instance the first object of its concrete class. So the quantifier needs to range only over
// those first objects, provided that symmetry breaking leaves them in place.

// Skolemise returns a smaller constraint that has a witness exactly if root has one. The witness has to make it true
// if wanted is set, and otherwise anything but true.
//
// It reports whether root has a suitable quantifier. If so, the first objects are no longer interchangeable, so it may
// succeed for one constraint only, which has to be the same at each depth.
func (e *Evaluator) Skolemise(root core.Expr, wanted bool) (core.Expr, bool) {
	switch x := core.Bare(root).(type) {
	case *core.Builtin:
		if x.Op.ID == library.And && wanted {
			for i, operand := range x.Args {
				if skolemised, ok := e.Skolemise(operand, true); ok {
					return core.Apply(library.And, skolemised, x.Args[1-i]), true
				}
			}
		}
	case *core.Loop:
		if x.Op.ID == library.Exists && wanted || x.Op.ID == library.ForAll && !wanted {
			if skolemised := e.overFirsts(x); skolemised != nil {
				return skolemised, true
			}
		}
	}
	return root, false
}

// overFirsts returns a loop over allInstances whose first variable ranges over the Skolem constants only, or nil.
func (e *Evaluator) overFirsts(x *core.Loop) core.Expr {
	class, ok := rewrite.Extent(x.Source).(*types.Class)
	if !ok || len(x.Vars) > 1 || rewrite.ValueOf(core.Children(x.Source)[0]) == nil { // a computed type may be a subclass
		return nil
	}
	constants, ok := e.state.SkolemConstants(class)
	if !ok {
		return nil
	}
	items := seq.Map(constants, func(o *value.Object) core.Item { return core.Item{First: core.Constant(o, o.Class, x.At)} })
	firsts := &core.Collection{Node: core.Node{T: x.Source.Type()}, Kind: types.Set, Items: items}
	return core.WithChild(x, 0, core.Apply(library.Intersection, firsts, x.Source))
}
