package weaken

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// costs tells hard expressions, which are weakened, from those that are kept. An expression is
// hard if it calls an operation without a body, or recurses over more than objects and Booleans. In addition, any
// recursion is hard if keepsPositions is set, and otherwise any access to an element by its position.
type costs struct {
	keepsPositions bool
	// dropsSorting is set if a sortedBy has a hard key. Nothing is sorted then, so whatever depends on an order is hard too.
	dropsSorting       bool
	recursive, hardOps map[*core.Operation]bool
	known              map[core.Expr]bool
	unsorted, listing  map[*core.Operation]*core.Operation
}

func newCosts(root core.Expr, keepsPositions bool) *costs {
	c := &costs{
		keepsPositions: keepsPositions, recursive: map[*core.Operation]bool{}, hardOps: map[*core.Operation]bool{},
		unsorted: map[*core.Operation]*core.Operation{}, listing: map[*core.Operation]*core.Operation{},
	}
	ops := core.Reachable([]core.Expr{root})
	component := graph.Components(ops, (*core.Operation).Callees)
	for _, op := range ops {
		c.recursive[op] = slices.ContainsFunc(op.Callees(), func(callee *core.Operation) bool { return component[callee] == component[op] })
	}
	c.markHardOperations(ops)
	c.dropsSorting = core.Reaches([]core.Expr{root}, func(e core.Expr) bool {
		sort, ok := e.(*core.Loop)
		return ok && sort.Op.ID == library.SortedBy && c.hard(sort.Body)
	})
	if c.dropsSorting {
		c.markHardOperations(ops)
	}
	return c
}

// markHardOperations marks the operations that are hard by their signatures, and then those whose bodies are hard.
func (c *costs) markHardOperations(ops []*core.Operation) {
	for _, op := range ops {
		c.hardOps[op] = c.recursive[op] && (c.keepsPositions || !atomic(op.Returns) || !takesAtoms(op))
	}
	for grew := true; grew; {
		grew, c.known = false, map[core.Expr]bool{}
		for _, op := range slices.Backward(ops) {
			if !c.hardOps[op] && op.Body != nil && c.hard(op.Body) {
				c.hardOps[op], grew = true, true
			}
		}
	}
}

// atomic reports whether a type has no more values than the scope has objects, or just a few.
func atomic(t types.Type) bool {
	switch t.(type) {
	case *types.Class, *types.Enum:
		return true
	}
	return t == types.Boolean || t == types.Void
}

func takesAtoms(op *core.Operation) bool {
	return !slices.ContainsFunc(op.Vars, func(v *core.Var) bool { return !atomic(v.Type) })
}

// mayHoldList reports whether comparing two values of a type can read an order.
func mayHoldList(t types.Type) bool {
	switch t := t.(type) {
	case types.Collection:
		return true
	case *types.Tuple:
		return slices.ContainsFunc(t.Parts, func(p types.Part) bool { return mayHoldList(p.Type) })
	}
	return t == types.Any
}

func hasLists(t types.Type) bool {
	c, ok := t.(types.Collection)
	return ok && mayHoldList(c.Elem)
}

// hardItself reports whether a node is hard whatever its operands are.
func (c *costs) hardItself(e core.Expr) bool {
	switch e := e.(type) {
	case *core.Call:
		return slices.ContainsFunc(e.Op.Variants(), func(op *core.Operation) bool { return op.Body == nil || c.hardOps[op] })
	case *core.Builtin:
		if slices.Contains([]library.ID{library.First, library.Last, library.At, library.IndexOf, library.Slice}, e.Op.ID) {
			return !c.keepsPositions || c.dropsSorting
		}
	case *core.Iterate:
		if !c.keepsPositions && filtersByAccumulator(e) {
			return true
		}
	}
	return c.dropsSorting && seesOrder(e)
}

// filtersByAccumulator reports whether an iterate builds a collection and tests it on the way, for example to keep the first element of each kind.
func filtersByAccumulator(e *core.Iterate) bool {
	return types.Is[types.Collection](e.Acc.Type) && core.Contains(e.Body, func(x core.Expr) bool {
		choice, ok := x.(*core.If)
		return ok && core.Mentions(choice.Cond, e.Acc)
	})
}

// seesOrder reports whether the elements of a node's value can depend on the order of a collection.
func seesOrder(e core.Expr) bool {
	switch e := e.(type) {
	case *core.Iterate:
		return true
	case *core.Collection:
		return e.Kind.Unique() && hasLists(e.T)
	case *core.Loop:
		return e.Op.ID == library.AnyOf || e.Op.ID == library.IsUnique && mayHoldList(e.Body.Type()) || e.Op.Name == "closure" && hasLists(e.T)
	case *core.Builtin:
		switch e.Op.ID {
		case library.Equal, library.NotEqual:
			return !slices.ContainsFunc(e.Args, func(arg core.Expr) bool { return !mayHoldList(arg.Type()) })
		case library.Size, library.IsEmpty, library.NotEmpty, library.AsSequence, library.AsType, library.IsKindOf, library.IsInvalid, library.Flatten:
			return false
		}
		return hasLists(e.T) || slices.ContainsFunc(e.Args, func(arg core.Expr) bool { return hasLists(arg.Type()) })
	}
	return false
}

// droppedSort returns e if it is a sortedBy that is left out.
func (c *costs) droppedSort(e core.Expr) (*core.Loop, bool) {
	loop, ok := e.(*core.Loop)
	return loop, ok && c.dropsSorting && loop.Op.ID == library.SortedBy
}

func (c *costs) hard(e core.Expr) bool {
	hard, known := c.known[e]
	if sort, ok := c.droppedSort(e); ok {
		return c.hard(sort.Source)
	}
	if !known {
		hard = c.hardItself(e) || slices.ContainsFunc(core.Children(e), c.hard)
		c.known[e] = hard
	}
	return hard
}

// keep returns an expression that is not hard, without the sorting and the removal of duplicates that cannot affect its value.
func (c *costs) keep(e core.Expr) core.Expr {
	return core.Rewrite(e, func(e core.Expr) core.Expr {
		if sort, ok := c.droppedSort(e); ok {
			id := map[bool]library.ID{true: library.AsOrderedSet, false: library.AsSequence}[sort.T.(types.Collection).Kind.Unique()]
			return core.Apply(id, sort.Source)
		}
		if test, ok := e.(*core.Builtin); ok && (test.Op.ID == library.Includes || test.Op.ID == library.Excludes) {
			test.Args[0] = c.members(test.Args[0])
		}
		if call, ok := e.(*core.Call); ok && call.Op.Owner == nil && !c.hardItself(call) {
			if c.unsorted[call.Op] == nil {
				copied := *call.Op
				c.unsorted[call.Op], c.unsorted[&copied], c.recursive[&copied] = &copied, &copied, c.recursive[call.Op]
				copied.Body = c.keep(copied.Body)
			}
			call.Op = c.unsorted[call.Op]
		}
		return e
	})
}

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
