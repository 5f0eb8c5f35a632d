package enumerate

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// coverBudget is the work that may be spent on making one witness use more.
const coverBudget = 6 * work.Step

// useMost prefers a witness of which many of the problem's terms are true.
func useMost(o *prover.Optimiser) {
	uses := make([]circuit.Lit, len(o.Prover.Terms))
	for i := range uses {
		uses[i] = o.Prover.Term(i, true).Certain
	}
	o.Prefer(coverBudget, uses)
	o.Resume()
	o.FewObjects()
}

// cover is greedy set cover: it lists witnesses, each of which uses as much as it easily can of what the earlier ones did not.
func (l *lister) cover(listed *Listed) (query.Result, error) {
	coverage := NewCoverage(l.problem.Model)
	for {
		p := l.problem
		p.Terms = coverage.terms()
		if l.count > 0 {
			p.Conditions = slices.Concat(p.Conditions, core.Condition(core.AnyOf(p.Terms...)))
		}
		result, err := schedule.Solve(l.ctx, p, work.Unlimited, useMost)
		if result.Verdict == query.None {
			listed.Unusable = coverage.Unused()
		}
		if err != nil || result.Verdict != query.Found {
			return result, err
		}
		if usesMore := coverage.Add(l.ctx, result.Witness); l.count > 0 && !usesMore { // The evaluator was stopped.
			return query.Result{Stop: query.GaveUp(l.ctx)}, nil
		}
		err = l.emit(result.Witness, nil)
		if len(coverage.unused) == 0 && (err == nil || l.count == l.Limit) {
			result.Verdict = query.None
			return result, nil
		}
		if err != nil {
			return result, err
		}
	}
}
