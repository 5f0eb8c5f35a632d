package path

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A call that never ends either comes to a call with its own arguments, or has arguments that never repeat. Only numbers, strings and
// lists can do the latter. It then goes deeper than any bound, so a condition that asks for either misses no such call.

// tooDeep is that bound. Whether a call that passes it really overflows the stack is left to the interpreter.
const tooDeep = 60

// MarkRecursion adds a check to the traces of operations that can call each other. stops says that an operation ends any recursion
// through it. report is called for each set of such operations, and returns its problem.
func MarkRecursion(phases []core.Expr, traces map[*core.Operation]core.Expr, stops func(*core.Operation) bool, report func([]*core.Operation) *atl.Problem) {
	called := func(trace core.Expr) (ops []*core.Operation) {
		walk(trace, func(e core.Expr) {
			if call, ok := e.(*core.Call); ok && traces[call.Op] != nil {
				ops = seq.AppendNew(ops, call.Op)
			}
		})
		return ops
	}
	callees, endless := map[*core.Operation][]*core.Operation{}, map[*core.Operation][]*core.Operation{}
	all := graph.Reachable(seq.FlatMap(phases, called), func(op *core.Operation) []*core.Operation {
		callees[op] = called(traces[op])
		endless[op] = slices.DeleteFunc(slices.Clone(callees[op]), stops)
		return callees[op]
	})
	component := graph.Components(all, func(op *core.Operation) []*core.Operation { return endless[op] })
	checks := map[*core.Operation]core.Expr{}
	for i, first := range all {
		together := func(op *core.Operation) bool { return component[op] == component[first] }
		cycle := seq.Filter(all, together)
		if slices.IndexFunc(all, together) < i || !slices.ContainsFunc(endless[first], together) || descends(cycle, traces) {
			continue
		}
		p := report(cycle)
		for _, op := range anchors(first, func(op *core.Operation) []*core.Operation { return seq.Filter(endless[op], together) }) {
			checks[op] = atl.Check(atl.Boolean(rewrite.True), again(op, cycle, traces), p, true).Expr
		}
	}
	for op, check := range checks {
		traces[op] = atl.InTurn(check, traces[op])
	}
}

// anchors returns operations of which each cycle has one: those to which a search leads back.
func anchors(start *core.Operation, next func(*core.Operation) []*core.Operation) (found []*core.Operation) {
	running := map[*core.Operation]bool{}
	var visit func(op *core.Operation)
	visit = func(op *core.Operation) {
		if open, seen := running[op]; open {
			found = seq.AppendNew(found, op)
		} else if !seen {
			running[op] = true
			for _, callee := range next(op) {
				visit(callee)
			}
			running[op] = false
		}
	}
	visit(start)
	return found
}

// again returns whether a call of op, whose variables have its arguments, comes to one with the same arguments, or goes too deep.
// Only the arguments count that decide which calls follow.
func again(op *core.Operation, cycle []*core.Operation, traces map[*core.Operation]core.Expr) core.Expr {
	entry, inside, through := atl.NewMark(), map[*core.Operation]core.Expr{}, map[*core.Operation]bool{}
	for _, member := range cycle {
		inside[member], through[member] = traces[member], true
	}
	inside[op] = atl.InTurn(entry, traces[op])
	recurs := func(test core.Expr, free []*core.Var, passed []core.Expr) core.Expr {
		w := newWalker(inside, through, "recurs", at(entry, test))
		w.free, w.passed = free, passed
		return w.pruned(w.reach(traces[op]))
	}
	depth := &core.Var{Name: "depth", Type: types.Integer}
	deep := core.Apply(library.Greater, depth.Use(op.Pos), core.Integer(tooDeep, op.Pos))
	deeper := core.Apply(library.Add, depth.Use(op.Pos), core.Integer(1, op.Pos))
	deepest := recurs(deep, []*core.Var{depth}, []core.Expr{deeper})
	deciding := seq.Filter(op.Vars, func(v *core.Var) bool { return core.Mentions(deepest, v) })
	first := seq.Map(deciding, func(v *core.Var) *core.Var { return &core.Var{Name: "first$" + v.Name, Type: v.Type} })
	var same []core.Expr
	for i, v := range deciding {
		same = append(same, core.Apply(library.Equal, v.Use(op.Pos), first[i].Use(op.Pos)))
	}
	test, free, passed := rewrite.And(same...), first, core.Uses(first, op.Pos)
	if slices.ContainsFunc(deciding, func(v *core.Var) bool {
		return !types.Is[*types.Class](v.Type) && !types.Is[*types.Enum](v.Type) && v.Type != types.Boolean
	}) {
		test, free, passed = rewrite.Or(test, deep), append(slices.Clip(free), depth), append(passed, deeper)
	}
	return rewrite.Substitute(recurs(test, free, passed), func(v *core.Var) core.Expr {
		if i := slices.Index(first, v); i >= 0 {
			return deciding[i].Use(op.Pos)
		} else if v == depth {
			return core.Integer(0, op.Pos)
		}
		return nil
	})
}
