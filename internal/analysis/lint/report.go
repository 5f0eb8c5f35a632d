package lint

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// reportAll adds what has become of each suspicion. A redundancy that is hard to confirm comes last, so that it takes no time from the others.
func (l *linter) reportAll(r *Report) error {
	var hard []*suspicion
	for _, sus := range l.suspicions {
		sus.Scope, sus.OrderDependent = r.Scope, sus.Result.Unordered && sus.Result.Verdict == query.None
		if sus.Flaw == RedundantInvariant && sus.Result.Verdict == query.None && !l.empty(sus.Invariant.Class) {
			if err := l.retryGrown(sus, firstRetry); err != nil {
				return err
			}
			if sus.IsOpen() {
				hard = append(hard, sus)
				continue
			}
		}
		// Everything follows from there being no valid snapshot.
		if err := l.report(r, sus); err != nil || l.anything.Result.Verdict == query.None {
			return err
		}
	}
	for _, sus := range hard {
		if err := l.retryGrown(sus, lastRetry); err != nil {
			return err
		}
		if err := l.report(r, sus); err != nil {
			return err
		}
	}
	return nil
}

// report adds what has become of a suspicion.
func (l *linter) report(r *Report, sus *suspicion) (err error) {
	shown := false
	switch {
	case sus.Flaw == Inconsistent && l.anything.Result.Verdict == query.None:
		sus.Question, sus.sought = l.anything, nil
		shown, err = true, l.explainLack(sus)
	case sus.Flaw == RedundantInvariant && l.empty(sus.Invariant.Class) && sus.Result.Verdict != query.Found:
	case sus.Result.Verdict == query.Unknown:
		sus.Limit, sus.Reason = sus.Result.Limit, sus.Result.Reason
		r.Undecided = append(r.Undecided, sus.Finding)
	case sus.Flaw == InvalidInvariant:
		shown = sus.Result.Verdict == query.Found
		if shown {
			err = l.showUndefined(sus)
		}
	case sus.Result.Verdict == query.Found:
	case sus.Flaw == RedundantInvariant:
		shown, err = true, l.explainRedundancy(sus)
	default:
		sus.Empty = sus.Flaw == Inconsistent
		shown, err = true, l.explainLack(sus)
	}
	if shown {
		r.Findings = append(r.Findings, sus.Finding)
	}
	return err
}

// empty reports whether a class can have no instance, which makes its invariants follow from anything.
func (l *linter) empty(class *types.Class) bool {
	return !slices.ContainsFunc(l.suspicions, func(sus *suspicion) bool {
		return sus.class != nil && sus.class.Is(class) && sus.Result.Verdict != query.None
	})
}

// asking returns the problem with some of the terms as invariants, and with what is sought.
func (l *linter) asking(terms []int, sought core.Expr, refuted ...*core.Constraint) query.Problem {
	q := l.problem.Asking(nil, nil, refuted)
	for _, term := range terms {
		q.Invariants = append(q.Invariants, l.invariants[term])
	}
	if sought != nil {
		q.Conditions = core.Condition(sought)
	}
	return q.In(l.problem.Bounds)
}

// detailBudget is the work for each search that only adds a detail to a finding.
const detailBudget = 4 * work.Step

// explainLack finds the core of a suspicion whose question has no witness.
func (l *linter) explainLack(sus *suspicion, refuted ...*core.Constraint) (err error) {
	p := l.asking(sus.Holds, sus.sought, refuted...)
	fixed := slices.Concat(explain.CausesOf(explain.Condition, p.Conditions), explain.CausesOf(explain.Refuted, refuted))
	// The rules of associations have had a part in the counts of their links.
	suspects := l.asking(slices.DeleteFunc(slices.Clone(sus.Holds), func(term int) bool {
		return !slices.Contains(sus.Needed, term) && !l.invariants[term].OfAssociation
	}), nil)
	sus.Explanation, err = explain.Conflict(l.ctx, p, p.Bounds, fixed, explain.Demands(suspects.Query), 2*detailBudget+sus.Result.Stats.Work)
	if err != nil {
		return err
	}
	return sus.Explanation.Blame(l.ctx, p, slices.Concat(fixed, sus.Explanation.Core), nil, false, detailBudget)
}

// showUndefined gives a plain witness, which meets the other invariants if it can.
func (l *linter) showUndefined(sus *suspicion) error {
	q := sus.Question
	sus.Guarded = sus.unguarded.Result.Verdict == query.None
	if sus.unguarded.Result.Verdict == query.Found {
		q = sus.unguarded
	}
	p := l.asking(q.Holds, sus.sought)
	plain, err := schedule.Solve(l.ctx, p, detailBudget, prover.Smallest)
	plain.Witness = cmp.Or(plain.Witness, q.Result.Witness)
	sus.Witness = find.Shrink(l.ctx, p, plain)
	for _, o := range sus.Witness.Objects {
		body := &core.Let{Node: core.Node{T: types.Boolean}, Var: sus.Invariant.Self, Init: core.Constant(o, o.Class, sus.Pos), Body: sus.Invariant.Body}
		if sus.Self == nil && o.Class.Is(sus.Invariant.Class) && schedule.Evaluate(l.ctx, sus.Witness, core.Apply(library.IsUndefined, body))[0] == value.True {
			sus.Self = o
		}
	}
	return err
}
