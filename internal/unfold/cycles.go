package unfold

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// cycles is what the call graph says about recursion. A call has an edge to
// every override that it could reach.
type cycles struct {
	component map[*core.Operation]int // strongly connected
	// group has the operations that get copies: all that a recursive call can
	// reach. Components that share such an operation share a group.
	group map[*core.Operation]int
	// accumulates marks the parameters that a recursive call computes from
	// parameters or results, so that they can take unboundedly many values.
	accumulates map[*core.Var]bool
}

// findCycles analyses ops, which must hold all that they can call. body gives the form of each body that is unfolded.
func findCycles(ops []*core.Operation, body func(*core.Operation) core.Expr) *cycles {
	c := &cycles{component: graph.Components(ops, (*core.Operation).Callees), group: map[*core.Operation]int{}, accumulates: map[*core.Var]bool{}}
	var recursive []site
	for _, op := range ops {
		core.Walk(body(op), func(e core.Expr) {
			if call, ok := e.(*core.Call); ok && c.recursive(op, call) {
				recursive = append(recursive, site{op, call})
				c.join(c.component[op], append(call.Op.Variants(), op))
			}
		})
	}
	c.findAccumulators(recursive)
	return c
}

// recursive reports whether a call in the body of caller, which may be nil, can lead back to it.
func (c *cycles) recursive(caller *core.Operation, call *core.Call) bool {
	return caller != nil && slices.ContainsFunc(call.Op.Variants(), func(op *core.Operation) bool { return c.component[op] == c.component[caller] })
}

// recursesIn reports whether e, a part of the body of caller, has a recursive call.
func (c *cycles) recursesIn(caller *core.Operation, e core.Expr) bool {
	return core.Contains(e, func(e core.Expr) bool {
		call, ok := e.(*core.Call)
		return ok && c.recursive(caller, call)
	})
}

// join puts ops, and all that share a group with one of them, in a group.
func (c *cycles) join(group int, ops []*core.Operation) {
	for _, op := range ops {
		if old, had := c.group[op]; had && old != group {
			for member, g := range c.group {
				if g == old {
					c.group[member] = group
				}
			}
		}
		c.group[op] = group
	}
}

// A site is a recursive call.
type site struct {
	caller *core.Operation
	call   *core.Call
}

// mark adds to marked each parameter that gets an argument which passes test, up to a fixed point.
func mark(sites []site, marked map[*core.Var]bool, test func(s site, arg core.Expr) bool) {
	for changed := true; changed; {
		changed = false
		for _, s := range sites {
			for i, arg := range s.call.Args {
				for _, op := range s.call.Op.Variants() {
					if !types.Is[*types.Class](op.Vars[i].Type) && !marked[op.Vars[i]] && test(s, arg) {
						marked[op.Vars[i]], changed = true, true
					}
				}
			}
		}
	}
}

func (c *cycles) findAccumulators(sites []site) {
	passedOn := func(s site, arg core.Expr) *core.Var {
		if ref, ok := arg.(*core.Ref); ok && slices.Contains(s.caller.Vars, ref.Var) {
			return ref.Var
		}
		return nil
	}
	varies := map[*core.Var]bool{}
	mark(sites, varies, func(s site, arg core.Expr) bool {
		v := passedOn(s, arg)
		return v == nil || varies[v]
	})
	mark(sites, c.accumulates, func(s site, arg core.Expr) bool {
		if v := passedOn(s, arg); v != nil {
			return c.accumulates[v]
		}
		// Local variables other than objects may hold anything.
		computed := slices.ContainsFunc(core.FreeVars(arg), func(v *core.Var) bool {
			return varies[v] || !types.Is[*types.Class](v.Type) && !slices.Contains(s.caller.Vars, v)
		})
		return computed || c.recursesIn(s.caller, arg)
	})
}
