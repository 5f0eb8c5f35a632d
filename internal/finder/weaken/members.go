package weaken

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// members returns a collection with the same elements as e, in any order and with any
// repeats, for a test of membership. That spares comparing all pairs of elements to make a set.
func (c *costs) members(e core.Expr) core.Expr {
	switch e := e.(type) {
	case *core.Builtin:
		switch inner := e.Args[0]; e.Op.ID {
		case library.AsSet, library.AsOrderedSet, library.AsBag, library.AsSequence:
			return c.members(inner)
		case library.Flatten:
			return core.Apply(library.Flatten, c.members(inner))
		case library.AsType:
			if want, ok := e.T.(types.Collection); ok && types.Is[types.Collection](inner.Type()) {
				inner = c.members(inner)
				return rewrite.Cast(inner, types.Collection{Kind: inner.Type().(types.Collection).Kind, Elem: want.Elem})
			}
		}
	case *core.Loop:
		if e.Op.ID == library.Select || e.Op.ID == library.Reject || e.Op.ID == library.CollectNested {
			return core.Quantify(e.Op.ID, c.members(e.Source), e.Vars[0], e.Body)
		}
	case *core.Iterate:
		added, ok := e.Body.(*core.Builtin)
		if ok && added.Op.ID == library.Including && core.IsEmptyLiteral(e.Init) && !core.Mentions(added.Args[1], e.Acc) {
			if acc, ok := added.Args[0].(*core.Ref); ok && acc.Var == e.Acc {
				return core.Quantify(library.CollectNested, c.members(e.Source), e.Var, added.Args[1])
			}
		}
	case *core.Call:
		if len(e.Args) == 0 && e.Op.Body != nil && !c.recursive[e.Op] && types.Is[types.Collection](e.Op.Body.Type()) {
			if c.listing[e.Op] == nil {
				body := c.members(e.Op.Body)
				c.listing[e.Op] = &core.Operation{Name: e.Op.Name + "$members", Returns: body.Type(), Body: body}
			}
			return c.listing[e.Op].Call(e.At)
		}
	}
	return e
}
