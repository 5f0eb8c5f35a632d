// Package path derives path conditions: from the traces of a run, the condition
// on its input under which a problem arises.
package path

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Run is the traces of a transformation's phases, in the order in which they run. Goroutines can share it.
type Run struct {
	phases []core.Expr
	traces map[*core.Operation]core.Expr
	// in gives the phases and operations from which each problem can be reached. Every way to abort is under nil too.
	in map[*atl.Problem]*reachers
	// aborts says for each phase whether it aborts.
	aborts []core.Expr
	// aborting has derived, for every part of every trace, whether it aborts. It is only read after NewRun.
	aborting *walker
	aborted  map[*atl.Problem]bool
}

type reachers struct {
	phases []int
	ops    map[*core.Operation]bool
}

// children returns what evaluating a trace evaluates in turn, if it is no If or loop.
func children(e core.Expr) []core.Expr {
	switch e := e.(type) {
	case *atl.Checked:
		return []core.Expr{e.Expr}
	case *atl.Steps:
		return e.List
	}
	return core.Children(e)
}

// NewRun indexes a run. traces gives what a call of each operation evaluates.
func NewRun(phases []core.Expr, traces map[*core.Operation]core.Expr) *Run {
	r := &Run{phases: phases, traces: traces, in: map[*atl.Problem]*reachers{}, aborted: map[*atl.Problem]bool{}}
	type node struct {
		phase int
		op    *core.Operation // nil for a phase
	}
	holders, callers := map[*atl.Problem][]node{nil: nil}, map[*core.Operation][]node{}
	var scan func(e core.Expr, in node)
	scan = func(e core.Expr, in node) {
		switch e := e.(type) {
		case *atl.Checked:
			if e.Problem != nil {
				holders[e.Problem], r.aborted[e.Problem] = append(holders[e.Problem], in), e.Aborts
			}
			if e.Aborts {
				holders[nil] = append(holders[nil], in)
			}
		case *core.Call:
			callers[e.Op] = append(callers[e.Op], in)
			if len(callers[e.Op]) == 1 && traces[e.Op] != nil {
				scan(traces[e.Op], node{op: e.Op})
			}
		}
		for _, child := range children(e) {
			scan(child, in)
		}
	}
	for i, phase := range phases {
		scan(phase, node{phase: i})
	}
	for p, open := range holders {
		found := &reachers{ops: map[*core.Operation]bool{}}
		for _, n := range graph.Reachable(open, func(n node) []node { return callers[n.op] }) {
			if n.op == nil {
				found.phases = append(found.phases, n.phase)
			} else {
				found.ops[n.op] = true
			}
		}
		slices.Sort(found.phases)
		r.in[p] = found
	}
	r.aborting = r.newWalker(nil, "aborts", false)
	r.aborts = seq.Map(phases, r.aborting.reach)
	return r
}

// Aborts reports whether a problem ends the run.
func (r *Run) Aborts(p *atl.Problem) bool { return r.aborted[p] }

// Condition returns an expression that is true of the inputs on which a problem
// arises, unless the run has aborted before at a place that its values do not depend on.
func (r *Run) Condition(p *atl.Problem) core.Expr {
	if r.in[p] == nil {
		return rewrite.False
	}
	w := r.newWalker(p, "fails", false)
	ways := seq.Map(r.in[p].phases, func(i int) core.Expr { return w.reach(r.phases[i]) })
	return rewrite.Or(ways...)
}

// Obstacle refines a condition in a CEGAR loop. It takes an input that meets a problem's condition, and returns nil if the problem
// really shows on it. If the run aborts first, it returns a constraint that rules this input out and keeps every input on which the
// problem shows. A problem that does not abort shows only in the output, so the whole run has to end.
func (r *Run) Obstacle(ctx context.Context, p *atl.Problem, input *value.Snapshot) core.Expr {
	evaluator, w := eval.New(ctx, input), r.newWalker(p, "failsFirst", true)
	var firsts []core.Expr
	for i, aborts := range r.aborts {
		if r.aborted[p] && slices.Contains(r.in[p].phases, i) {
			first := w.reach(r.phases[i])
			if evaluator.Eval(first, nil) == value.True {
				return nil
			}
			firsts = append(firsts, first)
		}
		if result := evaluator.Eval(aborts, nil); result == value.True {
			return rewrite.Or(append(firsts, rewrite.Not(aborts))...)
		}
	}
	return nil
}
