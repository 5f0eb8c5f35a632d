package schedule

import (
	"context"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/logic"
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
func (r *runner) refute(a strategy.Attempt, p query.Problem, result *query.Result) (out strategy.Outcome, err error) {
	out.Stop = query.StopAt(query.Scope, remark.NotProved, "no proof for every size was found")
	claim, ok := p.Claim()
	if !ok {
		return out, nil
	}
	ctx, cancel := work.Within(r.ctx, p.Proving)
	defer cancel()
	started := work.Now(r.ctx)
	defer func() { p.AddTime(0, work.Now(r.ctx).Sub(started)) }()
	if !a.External {
		attempt := proof.Prove(ctx, claim, a.Generations)
		result.Stats.Variables, result.Stats.Clauses = attempt.Variables, attempt.Clauses
		if attempt.Outcome == logic.Refuted {
			out.Answer = solver.Unsatisfiable
		}
	} else if problem, err := proof.SMTLIB(ctx, claim, a.Generations); err == nil {
		if answer, err := p.SMT.Solve(r.ctx, max(smtBudget, p.Proving), problem); err != nil || answer == solver.Unsatisfiable {
			return strategy.Outcome{Answer: answer}, err
		}
	}
	if out.Answer == solver.Unsatisfiable {
		out.Stop = query.Stop{}
	}
	return out, nil
}

// deepestSMTLIB returns the problem of a proof with as many generations as the budget allows, or "" if there is none.
func deepestSMTLIB(ctx context.Context, p query.Problem) string {
	claim, ok := p.Claim()
	for generations := strategy.MaxGenerations; ok && ctx.Err() == nil && generations > 0; generations /= 2 {
		bounded, cancel := work.Within(ctx, p.Proving)
		problem, err := proof.SMTLIB(bounded, claim, generations)
		cancel()
		if err == nil {
			return problem
		}
	}
	return ""
}
