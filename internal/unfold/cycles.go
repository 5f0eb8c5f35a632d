package unfold

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
)

// cycles is what the call graph says about recursion. A call has an edge to
// every override that it could reach.
type cycles struct {
	component map[*core.Operation]int // strongly connected
	// group has the operations that get copies: all that a recursive call can
	// reach. Components that share such an operation share a group.
	group map[*core.Operation]int
	// varies marks the variables that some recursive call gives a new value.
	varies map[*core.Var]bool
}

func callsIn(op *core.Operation) []*core.Call {
	var calls []*core.Call
	core.Walk(op.Body, func(e core.Expr) {
		if call, ok := e.(*core.Call); ok {
			calls = append(calls, call)
		}
	})
	return calls
}

// findCycles analyses ops, which must hold all that they can call.
func findCycles(ops []*core.Operation) *cycles {
	c := &cycles{component: components(ops), group: map[*core.Operation]int{}, varies: map[*core.Var]bool{}}
	var recursive []*core.Call
	for _, op := range ops {
		for _, call := range callsIn(op) {
			if c.recursive(op, call) {
				recursive = append(recursive, call)
				c.join(c.component[op], append(call.Op.Variants(), op))
			}
		}
	}
	c.findVarying(recursive)
	return c
}

// recursive reports whether a call in the body of caller, which may be nil, can lead back to it.
func (c *cycles) recursive(caller *core.Operation, call *core.Call) bool {
	return caller != nil && slices.ContainsFunc(call.Op.Variants(), func(op *core.Operation) bool { return c.component[op] == c.component[caller] })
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

func (c *cycles) findVarying(calls []*core.Call) {
	isParam := map[*core.Var]bool{}
	for op := range c.group {
		for _, v := range op.Vars {
			isParam[v] = true
		}
	}
	for changed := true; changed; {
		changed = false
		for _, call := range calls {
			for i, arg := range call.Args {
				if ref, ok := arg.(*core.Ref); ok && isParam[ref.Var] && !c.varies[ref.Var] {
					continue
				}
				for _, op := range call.Op.Variants() {
					changed = changed || !c.varies[op.Vars[i]]
					c.varies[op.Vars[i]] = true
				}
			}
		}
	}
}

// components numbers the strongly connected components, by Tarjan's algorithm.
func components(ops []*core.Operation) map[*core.Operation]int {
	component, index := map[*core.Operation]int{}, map[*core.Operation]int{}
	var stack []*core.Operation
	var visit func(op *core.Operation) int
	visit = func(op *core.Operation) int {
		if _, done := component[op]; done {
			return len(ops)
		}
		if i, started := index[op]; started {
			return i
		}
		index[op] = len(index)
		low, height := index[op], len(stack)
		stack = append(stack, op)
		for _, call := range callsIn(op) {
			for _, callee := range call.Op.Variants() {
				low = min(low, visit(callee))
			}
		}
		if low == index[op] {
			for _, member := range stack[height:] {
				component[member] = low
			}
			stack = stack[:height]
		}
		return low
	}
	for _, op := range ops {
		visit(op)
	}
	return component
}
