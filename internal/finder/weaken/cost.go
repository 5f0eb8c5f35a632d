package weaken

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// costs tells the expressions that are loosened, the hard ones, from those that
// are kept. Hard are those that have no value, that recurse over more than objects
// and Booleans, and either all that take an element by its position or all that recurse.
type costs struct {
	positions bool // are kept
	// unsort says that a sortedBy has a hard key. Then no sorting is done, and all that could see an order is hard too.
	unsort             bool
	recursive, hardOps map[*core.Operation]bool
	known              map[core.Expr]bool
	unsorted, listing  map[*core.Operation]*core.Operation
}

func newCosts(root core.Expr, positions bool) *costs {
	c := &costs{
		positions: positions, recursive: map[*core.Operation]bool{}, hardOps: map[*core.Operation]bool{},
		unsorted: map[*core.Operation]*core.Operation{}, listing: map[*core.Operation]*core.Operation{},
	}
	ops := core.Reachable([]core.Expr{root})
	component := graph.Components(ops, (*core.Operation).Callees)
	for _, op := range ops {
		c.recursive[op] = slices.ContainsFunc(op.Callees(), func(callee *core.Operation) bool { return component[callee] == component[op] })
	}
	c.spread(ops)
	c.unsort = core.Reaches([]core.Expr{root}, func(e core.Expr) bool {
		sort, ok := e.(*core.Loop)
		return ok && sort.Op.ID == library.SortedBy && c.hard(sort.Body)
	})
	if c.unsort {
		c.spread(ops)
	}
	return c
}

// spread finds the operations that are hard: by their signatures, or by what is in them.
func (c *costs) spread(ops []*core.Operation) {
	for _, op := range ops {
		c.hardOps[op] = c.recursive[op] && (c.positions || !atomic(op.Returns) || !takesAtoms(op))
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
			return !c.positions || c.unsort
		}
	case *core.Iterate:
		if !c.positions && picks(e) {
			return true
		}
	}
	return c.unsort && seesOrder(e)
}

// picks reports whether an iterate gathers elements by what it has gathered before, as one does that keeps the first of each kind.
func picks(e *core.Iterate) bool {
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

// dropped returns e if it is a sortedBy that is not done.
func (c *costs) dropped(e core.Expr) (*core.Loop, bool) {
	loop, ok := e.(*core.Loop)
	return loop, ok && c.unsort && loop.Op.ID == library.SortedBy
}

func (c *costs) hard(e core.Expr) bool {
	hard, known := c.known[e]
	if sort, ok := c.dropped(e); ok {
		return c.hard(sort.Source)
	}
	if !known {
		hard = c.hardItself(e) || slices.ContainsFunc(core.Children(e), c.hard)
		c.known[e] = hard
	}
	return hard
}

// kept returns an expression that is not hard without the sorting and the making of sets that nothing can see.
func (c *costs) kept(e core.Expr) core.Expr {
	return core.Rewrite(e, func(e core.Expr) core.Expr {
		if sort, ok := c.dropped(e); ok {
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
				copied.Body = c.kept(copied.Body)
			}
			call.Op = c.unsorted[call.Op]
		}
		return e
	})
}
