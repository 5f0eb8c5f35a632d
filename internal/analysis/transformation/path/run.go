// Package path derives path conditions: from the traces of a run, the condition
// on its input under which a problem arises.
package path

import (
	"context"
	"slices"
	"sync"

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
	// problems gives the routes to each problem, and under nil those to every way to abort.
	problems map[*atl.Problem]routes
	marks    map[*atl.Mark]routes
	calls    map[*core.Operation][]Call
	// aborts gives, for each phase, whether it aborts, and the walker that has derived that for every part of every trace.
	aborts func() ([]core.Expr, *walker)
}

// A Call is a call in a phase or in an operation.
type Call struct {
	*core.Call
	In    *core.Operation // nil for a phase
	phase int
}

// routes are the phases and operations from which a place can be reached.
type routes struct {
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

// walk calls visit for a trace and all that it evaluates itself.
func walk(e core.Expr, visit func(core.Expr)) {
	visit(e)
	for _, child := range children(e) {
		walk(child, visit)
	}
}

// NewRun indexes a run. traces gives what a call of each operation evaluates.
func NewRun(phases []core.Expr, traces map[*core.Operation]core.Expr) *Run {
	r := &Run{phases: phases, traces: traces, problems: map[*atl.Problem]routes{}, marks: map[*atl.Mark]routes{}, calls: map[*core.Operation][]Call{}}
	problems, marks := map[*atl.Problem][]Call{}, map[*atl.Mark][]Call{}
	var scan func(trace core.Expr, in Call)
	scan = func(trace core.Expr, in Call) {
		walk(trace, func(e core.Expr) {
			switch e := e.(type) {
			case *atl.Mark:
				marks[e] = append(marks[e], in)
			case *atl.Checked:
				if e.Problem != nil {
					problems[e.Problem] = append(problems[e.Problem], in)
				}
				if e.Aborts {
					problems[nil] = append(problems[nil], in)
				}
			case *core.Call:
				r.calls[e.Op] = append(r.calls[e.Op], Call{e, in.In, in.phase})
				if len(r.calls[e.Op]) == 1 && traces[e.Op] != nil {
					scan(traces[e.Op], Call{In: e.Op})
				}
			}
		})
	}
	for i, phase := range phases {
		scan(phase, Call{phase: i})
	}
	for p, holders := range problems {
		r.problems[p] = r.routesTo(holders)
	}
	for mark, holders := range marks {
		r.marks[mark] = r.routesTo(holders)
	}
	r.aborts = sync.OnceValues(func() ([]core.Expr, *walker) {
		w := r.walkerFor(nil, "aborts", func(c *atl.Checked) core.Expr { return c.Fault })
		return seq.Map(phases, w.reach), w
	})
	return r
}

func (r *Run) routesTo(holders []Call) routes {
	found := routes{ops: map[*core.Operation]bool{}}
	for _, c := range graph.Reachable(holders, func(c Call) []Call { return r.calls[c.In] }) {
		if c.In == nil {
			found.phases = seq.AppendNew(found.phases, c.phase)
		} else {
			found.ops[c.In] = true
		}
	}
	slices.Sort(found.phases)
	return found
}

// walkerFor returns the walker that tests each check of a problem, or with nil each that aborts.
func (r *Run) walkerFor(p *atl.Problem, suffix string, test func(*atl.Checked) core.Expr) *walker {
	return newWalker(r.traces, r.problems[p].ops, suffix, func(place core.Expr) core.Expr {
		if c, ok := place.(*atl.Checked); ok && (p == nil && c.Aborts || p != nil && c.Problem == p) {
			return test(c)
		}
		return rewrite.False
	})
}

func (r *Run) along(to routes, w *walker) core.Expr {
	return w.pruned(rewrite.Or(seq.Map(to.phases, func(i int) core.Expr { return w.reach(r.phases[i]) })...))
}

// Checks reports whether the run has a check of a problem.
func (r *Run) Checks(p *atl.Problem) bool { return r.problems[p].phases != nil }

// Has reports whether a mark is in the run.
func (r *Run) Has(mark *atl.Mark) bool { return r.marks[mark].phases != nil }

// Calls returns the calls of an operation.
func (r *Run) Calls(op *core.Operation) []Call { return r.calls[op] }

// Condition returns an expression that is true of the inputs on which a problem
// arises, unless the run has aborted before at a place that its values do not depend on.
func (r *Run) Condition(p *atl.Problem) core.Expr {
	return r.along(r.problems[p], r.walkerFor(p, "fails", func(c *atl.Checked) core.Expr { return c.Fault }))
}

// Arrival is Condition for coming to the place of a problem, whether or not it arises there.
func (r *Run) Arrival(p *atl.Problem) core.Expr {
	return r.along(r.problems[p], r.walkerFor(p, "arrives", func(*atl.Checked) core.Expr { return rewrite.True }))
}

// Some returns whether the run comes to a mark while test is true. That may read the variables there, and some free ones.
func (r *Run) Some(mark *atl.Mark, test core.Expr, free ...*core.Var) core.Expr {
	w := newWalker(r.traces, r.marks[mark].ops, "reaches", at(mark, test))
	w.free = free
	return r.along(r.marks[mark], w)
}

// Obstacle refines a condition in a CEGAR loop. It takes an input that meets a problem's condition, and returns nil if the problem
// really shows on it. If the run aborts first, it returns a constraint that rules this input out and keeps every input on which the
// problem shows. A problem that does not abort shows only in the output, so the whole run has to end.
func (r *Run) Obstacle(ctx context.Context, p *atl.Problem, input *value.Snapshot) core.Expr {
	evaluator, w := eval.New(ctx, input), r.walkerFor(p, "failsFirst", func(c *atl.Checked) core.Expr { return c.Fault })
	var phases, firsts []core.Expr
	phases, w.aborting = r.aborts()
	for i, aborts := range phases {
		if p.Aborts && slices.Contains(r.problems[p].phases, i) {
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
