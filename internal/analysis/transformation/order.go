package transformation

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The values that several links give a feature are listed link by link, though a run may interleave them. So what reads their order is unknown.

const fillingOrder = "the order in which several links fill a feature"

var positional = []library.ID{library.At, library.First, library.Last, library.IndexOf, library.Slice}

// readsOrder reports whether the value of a node can depend on the order of a list.
func readsOrder(e core.Expr) bool {
	switch e := e.(type) {
	case *core.Loop:
		return e.Op.ID == library.AnyOf
	case *core.Builtin:
		return slices.Contains(positional, e.Op.ID) || core.ComparisonOf(e.Op.ID) == core.Equality && types.Is[types.Collection](e.Args[0].Type()) && types.Is[types.Collection](e.Args[1].Type())
	}
	_, iterates := e.(*core.Iterate)
	return iterates
}

// unlessOrderCounts returns a translated postcondition, or an unknown value if it can depend on an order that is guessed.
func (t *target) unlessOrderCounts(met core.Expr) core.Expr {
	readers := slices.Collect(maps.Values(t.readers))
	written := func(op *core.Operation) []*core.Operation {
		return slices.DeleteFunc(slices.Clone(op.Callees()), func(callee *core.Operation) bool { return slices.Contains(readers, callee) })
	}
	if t.guessesOrder && slices.ContainsFunc(graph.Reachable([]*core.Operation{{Body: met}}, written), func(op *core.Operation) bool { return core.Contains(op.Body, readsOrder) }) {
		return t.perhaps(fillingOrder)
	}
	return met
}
