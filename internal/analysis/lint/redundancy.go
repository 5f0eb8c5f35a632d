package lint

import (
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// explainRedundancy finds what an invariant follows from.
func (l *linter) explainRedundancy(sus *suspicion) (err error) {
	if err := l.explainLack(sus); err != nil {
		return err
	}
	sus.Endless = query.None
	if core.Recurses(explain.Only(l.problem.Query, sus.Explanation.Core).Reads()) {
		sus.Endless, err = l.guardsRecursion(sus)
	}
	return err
}

// guardsRecursion looks for a snapshot that breaks an invariant, and in which each other is true or has a call that never ends.
func (l *linter) guardsRecursion(sus *suspicion) (query.Verdict, error) {
	problem := l.problem
	problem.Bounds = sus.bounds
	problem.Terms = problem.Terms[:len(l.invariants)]
	result, err := schedule.Exhaust(l.ctx, problem, prover.Effort{Base: 16 * work.Step, PerVariable: 10, Size: 8_000_000}, func(p *prover.Prover) (strategy.Outcome, error) {
		assumed := []circuit.Lit{p.Term(sus.Term, false).Possible}
		for _, term := range sus.Holds {
			assumed = append(assumed, p.Encoder.Values.IsTrue(p.Terms[term], circuit.False).Possible)
		}
		if answer := p.CheckSparsely(p.Encoder.State.Absences(), assumed...); answer != solver.Satisfiable {
			return schedule.NoWitness(p, answer), nil
		}
		witness := p.Snapshot(p.Session.Solution())
		values := schedule.Evaluate(l.ctx, witness, problem.Terms...)
		fails := func(term int) bool { return values[term] != value.True && values[term] != value.Endless }
		subject := values[sus.Term]
		switch broken := subject == value.Endless || subject != value.True && !value.Missing(subject); {
		case broken && !slices.ContainsFunc(sus.Holds, fails):
			return strategy.Outcome{Answer: solver.Satisfiable, Solution: witness}, nil
		case p.Encoder.Exprs.DepthLacking() == 0:
			return strategy.Outcome{Stop: query.StopAt(query.Depth, remark.NotChecked, "the evaluator cannot tell whether a call ends")}, nil
		}
		return strategy.Outcome{}, nil
	})
	return result.Verdict, err
}
