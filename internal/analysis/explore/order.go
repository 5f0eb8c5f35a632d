package explore

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The interpreter visits an unordered collection of objects in the order of their names. Two states
// that differ only in those names may then behave differently, so they must not count as one.

// orderReaders are the operations whose result can depend on the order in which an unordered source is visited.
var orderReaders = []library.ID{
	library.AsSequence, library.AsOrderedSet, library.AnyOf, library.First, library.Last, library.SortedBy, library.SortedNullFirst,
}

// splicers are the operations that put the elements of other collections into their result, which may be ordered.
var splicers = []library.ID{
	library.Flatten, library.FlattenOnce, library.IncludingAll, library.Union,
	library.Collect, library.CollectOnce, library.Closure, library.ClosureWithNull,
}

// namedClasses returns the names of the classes whose objects must keep their names, in ascending order.
func (options Options) namedClasses() []string {
	names := slices.Clone(options.Named)
	note := func(t types.Type) {
		for _, class := range options.Behaviour.Model.ClassesIn(t) {
			if !class.Hidden {
				names = append(names, class.Name)
			}
		}
	}
	visited := func(source types.Type) {
		if !isOrdered(source) {
			note(source)
		}
	}
	spliced := func(operand types.Type) {
		for many, ok := operand.(types.Collection); ok; many, ok = many.Elem.(types.Collection) {
			visited(many)
		}
	}
	applied := func(id library.ID, result types.Type, operands ...core.Expr) {
		switch {
		case id == library.ToString:
			note(operands[0].Type())
		case slices.Contains(orderReaders, id):
			visited(operands[0].Type())
		case slices.Contains(splicers, id) && mayBeOrdered(result):
			for _, operand := range operands {
				spliced(operand.Type())
			}
		}
	}
	roots := slices.Concat(core.ExprsOf(options.Behaviour.Steps...), core.Closed(options.Invariants))
	core.WalkCalled(roots, func(e core.Expr) {
		switch e := e.(type) {
		case *core.Builtin:
			applied(e.Op.ID, e.T, e.Args...)
		case *core.Loop:
			if !rewrite.PicksSole(e) {
				applied(e.Op.ID, e.T, e.Source, e.Body)
			}
		case *core.Iterate:
			visited(e.Source.Type())
		}
	})
	for _, s := range core.Called(options.Behaviour.Steps...) {
		core.WalkStmt(s.Body, func(stmt core.Stmt) {
			switch stmt := stmt.(type) {
			case *core.For:
				if !s.Open { // a contract treats all objects alike
					visited(stmt.In.Type())
				}
			case *core.Havoc: // It writes its objects in ascending order, and each write also changes the other end.
				if stmt.Feature.Opposite != nil && types.Is[types.Collection](stmt.Objects.Type()) {
					note(stmt.Feature.Owner)
				}
			}
		})
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func isOrdered(t types.Type) bool {
	many, ok := t.(types.Collection)
	return ok && many.Kind.Ordered()
}

func mayBeOrdered(t types.Type) bool {
	many, ok := t.(types.Collection)
	return ok && (many.Kind.Ordered() || many.Kind == types.AnyKind)
}
