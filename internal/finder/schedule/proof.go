package schedule

import (
	"context"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/proof"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
)

// smtBudget is the least work that an SMT solver gets for a problem, which is ten seconds of its time.
const smtBudget = 40 * work.Step

// Prove tries only to show that a problem has no witness of any size. Its verdict is None or Unknown.
func Prove(ctx context.Context, p query.Problem) (query.Result, error) {
	return solveBy(ctx, []strategy.Strategy{strategy.Proof}, p, work.Unlimited, nil)
}

// refute makes an attempt at one case for every size.
func (r *runner) refute(a strategy.Attempt, p query.Problem, result *query.Result) (strategy.Outcome, error) {
	started, answer := work.Now(r.ctx), solver.Undecided
	var err error
	var overBudget bool
	switch claim, ok := p.Claim(); {
	case !ok:
	case a.Generations == 0:
		attempt := proof.Prove(r.ctx, claim, p.Proving)
		result.Stats.Variables, result.Stats.Clauses, overBudget = attempt.Variables, attempt.Clauses, attempt.OverBudget
		if attempt.Proved {
			answer = solver.Unsatisfiable
		}
	default:
		if problem := proof.SMTLIB(r.ctx, claim, a.Generations, p.Proving); problem != "" {
			answer, err = p.SMT.Solve(r.ctx, max(smtBudget, p.Proving), problem)
		}
	}
	p.AddTime(0, work.Now(r.ctx).Sub(started))
	if answer == solver.Unsatisfiable {
		return strategy.Outcome{Answer: answer}, nil
	}
	return strategy.Outcome{OverBudget: overBudget, Stop: query.StopAt(query.Scope, remark.NotProved, "no proof for every size was found")}, err
}

// SMTLIB returns the problem of a proof with as many instances as the budget allows, or "" if there is none.
func SMTLIB(ctx context.Context, p query.Problem) string {
	if claim, ok := p.Claim(); ok {
		return proof.SMTLIB(ctx, claim, proof.MaxGenerations, p.Proving)
	}
	return ""
}
