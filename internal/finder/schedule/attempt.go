package schedule

import (
	"context"
	"errors"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
)

// A Task is what is done with a prover at each depth. An outcome that is Undecided and has no
// Stop says that the cut-off is in the way, and the task is called again at a greater depth.
type Task func(*prover.Prover) (strategy.Outcome, error)

// A runner makes attempts one after the other.
type runner struct {
	ctx context.Context
	// precision is what the under-approximations so far have found out, which spares the next from starting twice.
	precision *sym.Precision
}

// run makes an attempt. It has no solution only if none of its cases has one.
func (r *runner) run(a strategy.Attempt, task Task) (out strategy.Outcome, result query.Result, err error) {
	out.Answer = solver.Unsatisfiable
	for i := 0; i < len(a.Cases) && out.Answer == solver.Unsatisfiable && err == nil; i++ {
		if a.Unbounded {
			out, err = r.refute(a, a.Cases[i], &result)
			continue
		}
		if a.Grown {
			out, err = r.grow(a.Cases[i])
			continue
		}
		precision := prover.NewPrecision(a.Cases[i])
		if a.Relation == strategy.Under && r.precision != nil {
			r.precision.Forward = precision.Forward // Links that have no cycle in one part may have one in the next.
			precision = r.precision
		} else if a.Relation == strategy.Under {
			r.precision = precision
		}
		for err = prover.ErrStale; errors.Is(err, prover.ErrStale); {
			out, err = r.runCase(a.Cases[i], precision, a.Effort, task, &result)
		}
		result.Unordered = result.Unordered || precision.Unordered
	}
	result.Verdict, result.Stop, result.Stats.Strategy = verdict(a.Relation, out.Answer), out.Stop, a.Name
	result.Proved = result.Verdict == query.None && a.Unbounded
	if result.Verdict == query.Found {
		result.Witness = out.Solution
	}
	return out, result, err
}

// runCase gives a problem to a new prover, and adds what that has found out on the way to result.
func (r *runner) runCase(problem query.Problem, precision *sym.Precision, effort prover.Effort, task Task, result *query.Result) (out strategy.Outcome, err error) {
	work.Spend(r.ctx, attemptCost)
	if r.ctx.Err() != nil {
		return strategy.Outcome{Stop: query.GaveUp(r.ctx)}, nil
	}
	ctx, cancel := context.WithCancelCause(r.ctx)
	defer cancel(nil)
	problem.Solvers = problem.Solvers.OnFailure(cancel)
	var p *prover.Prover
	started := work.Now(ctx)
	stopped := circuit.Build(func() {
		p = prover.Open(ctx, problem, precision, effort)
		out, err = deepen(p, task)
	})
	switch {
	case errors.Is(stopped, circuit.ErrTooLarge):
		out.Stop = query.StopAt(query.Size, remark.CircuitTooLarge, "the circuit is over the limit of %d gates and wires", effort.Size)
	case stopped != nil:
		out.Stop = query.GaveUp(ctx)
	}
	if p != nil {
		problem.AddTime(work.Now(ctx).Sub(started)-p.Session.Time, p.Session.Time)
		describe(result, p)
	}
	if r.ctx.Err() == nil && ctx.Err() != nil { // A solver has failed.
		return strategy.Outcome{}, context.Cause(ctx)
	}
	return out, err
}

// deepen is iterative deepening: it gives the task ever greater depths until the cut-off is no longer in the way.
func deepen(p *prover.Prover, task Task) (out strategy.Outcome, err error) {
	for depths := prover.Deepen(p.Problem); ; {
		err = p.Encode(depths.Depth)
		if p.Problem.AbstractStrings && !p.Encoder.Values.Precision.AbstractStrings {
			return strategy.Outcome{Stop: query.StopAt(query.Size, remark.ValueTooLarge, "the characters of strings are needed")}, nil
		}
		if err == nil && depths.Settle(p.Encoder) {
			continue
		}
		if err == nil {
			out, err = task(p)
		}
		if err != nil || out.Answer != solver.Undecided || out.Stop.Limit != "" {
			return out, err
		}
		if stop, ok := depths.Next(p.Encoder, p.Reached); !ok {
			return strategy.Outcome{Stop: stop}, nil
		}
	}
}

func describe(result *query.Result, p *prover.Prover) {
	if p.Depth > 1 || p.Encoder.Exprs.Recurses() || prover.Unfolds(p.Encoder, p.Reached) {
		result.Depth = max(result.Depth, p.Depth)
	}
	result.Bounded, result.Formula = append(result.Bounded, p.Encoder.State.Bounded...), p.Asked
	result.Stats = query.Stats{Variables: p.Session.Writer.Variables, Clauses: p.Session.Writer.Clauses, ByConstraint: p.Clauses}
}
