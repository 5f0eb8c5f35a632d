// Package schedule answers a problem. It runs the strategies side by side, shares the cores
// among them by the work that each has done, deepens the unfolding, and has the evaluator
// check every witness. It alone turns the outcome of an attempt into a verdict.
package schedule

import (
	"context"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// attemptCost is the work that it takes to start on a circuit, however small.
const attemptCost = 2000

// verdict applies the one rule that the soundness of all strategies rests on.
func verdict(relation strategy.Relation, answer solver.Answer) query.Verdict {
	switch {
	case answer == solver.Satisfiable && relation&strategy.Under != 0:
		return query.Found
	case answer == solver.Unsatisfiable && relation&strategy.Over != 0:
		return query.None
	}
	return query.Unknown
}

// Solve looks for a witness of a problem. Each strategy may spend the budget, encoding included.
// The result is that of the strategy whose work, weighted by its prices, is the least, so it does not
// depend on the machine or on the number of cores. A proof for every size is worth more than any
// other None, so that strategy is waited for. When ctx ends first, the verdict is Unknown.
func Solve(ctx context.Context, p query.Problem, budget work.Amount, prefer prover.Preference) (query.Result, error) {
	if ctx.Err() != nil && !p.KeepSMTLIB {
		return query.Result{Stop: query.GaveUp(ctx)}, nil
	}
	strategies := strategy.All
	if p.Scope.Stated != nil {
		strategies = strategy.Relational
	}
	if p.KeepFormula {
		strategies = []strategy.Strategy{strategy.WholeScope}
	}
	result, err := solveBy(ctx, strategies, p.Narrowed(), budget, prefer)
	if p.KeepFormula && err == nil && result.Verdict == query.None {
		var theorem query.Result
		theorem, err = Prove(ctx, p)
		result.Proved = theorem.Proved
	}
	if p.KeepSMTLIB && p.Proving > 0 {
		result.SMTLIB = SMTLIB(ctx, p)
	}
	return result, err
}

func solveBy(ctx context.Context, strategies []strategy.Strategy, p query.Problem, budget work.Amount, prefer prover.Preference) (query.Result, error) {
	if p.Tuning.Eager {
		strategies = seq.Map(strategies, func(s strategy.Strategy) strategy.Strategy {
			s.Delay = 0
			return s
		})
	}
	r := newRace(ctx, strategies, p.Jobs, budget)
	r.stagger(p, strategies)
	results, errs := make([]query.Result, len(strategies)), make([]error, len(strategies))
	var group sync.WaitGroup
	for i, l := range r.lanes {
		group.Go(func() {
			r.spend(l, 0)
			results[i], errs[i] = query.Guard(func() (query.Result, error) { return follow(l, strategies[i], p, prefer) })
			r.finish(l, results[i].Verdict, errs[i] != nil)
		})
	}
	group.Wait()
	// Without a verdict, it is the whole scope that tells why there is none.
	chosen := max(0, slices.IndexFunc(strategies, func(s strategy.Strategy) bool { return s.Name == strategy.WholeScope.Name }))
	if r.winner != nil {
		chosen = r.winner.place
	}
	for _, other := range results {
		if r.winner == nil && other.Reason.Code == remark.Stalled && p.Bounds.LeastObjects() > scope.ManyObjects {
			results[chosen].Reason = results[chosen].Reason.After(other.Reason.Text)
		}
	}
	results[chosen].Stats.Work = min(r.lanes[chosen].work, budget)
	return results[chosen], errs[chosen]
}

// follow makes the attempts of one strategy until one of them gives a verdict, and returns the last result.
func follow(l *lane, s strategy.Strategy, p query.Problem, prefer prover.Preference) (result query.Result, err error) {
	result.Stop = query.GaveUp(l.ctx)
	if l.ctx.Err() != nil {
		return result, nil
	}
	r := &runner{ctx: l.ctx}
	s.Propose(p, func(a strategy.Attempt) (out strategy.Outcome, ok bool) {
		if !isOff(p, a) {
			l.price = a.Price
			search := &witnessSearch{attempt: a, prefer: prefer}
			out, result, err = r.run(a, search.atDepth)
			if search.endless != nil && result.Verdict == query.Unknown {
				result.Verdict, result.Witness, result.Stop = query.Found, search.endless, query.Stop{}
			}
		}
		return out, err == nil && result.Verdict == query.Unknown && l.ctx.Err() == nil
	})
	return result, err
}

func isOff(p query.Problem, a strategy.Attempt) bool { return slices.Contains(p.Tuning.Off, a.Name) }

// Exhaust gives the whole scope to a task that wants more than one witness. The verdict is None if the task ends in Unsatisfiable.
func Exhaust(ctx context.Context, p query.Problem, effort prover.Effort, task Task) (query.Result, error) {
	a := strategy.Whole(p.Narrowed())
	a.Effort = effort
	_, result, err := (&runner{ctx: ctx}).run(a, task)
	return result, err
}
