package explore

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Notes returns what a reader of the figures has to know.
func (sp *Space) Notes() []string {
	options, notes := sp.x.options, []string{}
	if len(options.Behaviour.Steps) == 0 {
		notes = append(notes, "the model has no rule, and no operation without a body, so nothing can happen")
	}
	if options.Domain.Defined {
		notes = append(notes, "no argument is null or holds null, since the scope comes from a .properties file")
	}
	if at := options.readsNames(); at != nil && options.Symmetry {
		notes = append(notes, fmt.Sprintf("%s visits objects in the order of their names, so states that differ only in those names, and count as one, may behave differently", at))
	}
	return notes
}

// orderReaders are the operations whose result can depend on the order in which an unordered collection is visited.
var orderReaders = []library.ID{
	library.AsSequence, library.AsOrderedSet, library.AnyOf, library.First, library.Last, library.SortedBy, library.SortedNullFirst, library.ToString,
}

// readsNames returns a place where a step or an invariant can tell objects apart by their names, or nil.
func (options Options) readsNames() (at *source.Pos) {
	note := func(over core.Expr, pos source.Pos) {
		many, isMany := over.Type().(types.Collection)
		if types.HoldsObjects(over.Type()) && (!isMany || !many.Kind.Ordered()) && at == nil {
			at = &pos
		}
	}
	roots := core.ExprsOf(options.Behaviour.Steps...)
	for _, invariant := range options.Invariants {
		if invariant.Implied == "" {
			roots = append(roots, invariant.Body)
		}
	}
	core.WalkCalled(roots, func(e core.Expr) {
		switch e := e.(type) {
		case *core.Builtin:
			if slices.Contains(orderReaders, e.Op.ID) {
				note(e.Args[0], e.At)
			}
		case *core.Loop:
			if slices.Contains(orderReaders, e.Op.ID) && !rewrite.PicksSole(e) {
				note(e.Source, e.At)
			}
		case *core.Iterate:
			note(e.Source, e.At)
		}
	})
	for _, s := range core.Called(options.Behaviour.Steps...) {
		core.WalkStmt(s.Body, func(stmt core.Stmt) {
			if loop, ok := stmt.(*core.For); ok && !s.Open { // a contract treats all objects alike
				note(loop.In, loop.At)
			}
		})
	}
	return at
}
