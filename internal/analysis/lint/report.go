package lint

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// conclude reports on all suspicions. If a proof is demanded, it then goes on with the findings that have none.
func (l *linter) conclude(r *Report) error {
	for {
		r.Findings, r.Undecided = nil, nil
		open, err := l.reportAll(r)
		if err != nil || !l.problem.Prove || len(open) == 0 {
			return err
		}
		if err := growth.Insist(l.ctx, seq.Map(open, func(sus *suspicion) *growth.Search { return sus.pursuit })...); err != nil {
			return err
		}
		for _, sus := range open {
			sus.Result = sus.pursuit.Result
		}
	}
}

// reportAll adds what has become of each suspicion, and returns the findings that are not proved.
// One that is hard to settle comes last, so that it takes no time from the others.
func (l *linter) reportAll(r *Report) (open []*suspicion, err error) {
	var hard []*suspicion
	report := func(sus *suspicion) error {
		shown, err := l.report(r, sus)
		if shown && sus.Result.Verdict == query.None && !sus.Result.Proved {
			open = append(open, sus)
		}
		return err
	}
	for _, sus := range l.suspicions {
		if err := l.pursue(sus, firstRetry); err != nil {
			return nil, err
		}
		if sus.Result.Reason.Code == remark.NeedsWiderScope && !sus.refitted {
			hard = append(hard, sus)
			continue
		}
		// Everything follows from there being no valid snapshot.
		if err := report(sus); err != nil || l.anything.lacksWitness() {
			return open, err
		}
	}
	for _, sus := range hard {
		if err := cmp.Or(l.pursue(sus, lastRetry), report(sus)); err != nil {
			return nil, err
		}
	}
	return open, nil
}

// report adds what has become of a suspicion, and reports whether that is a finding.
func (l *linter) report(r *Report, sus *suspicion) (shown bool, err error) {
	result := sus.Result
	sus.Proved, sus.RestsOn = result.Proved, result.RestsOn
	sus.Scope = r.Scope
	if reached := sus.reached(); reached != l.problem.Bounds {
		sus.Scope = find.Describe(l.problem.In(reached), result).Scope
	}
	switch {
	case sus == l.anything && !sus.lacksWitness(), l.isMoot(sus):
	case result.Verdict == query.Unknown:
		sus.Limit, sus.Reason = result.Limit, result.Reason
		r.Undecided = append(r.Undecided, sus.Finding)
	case sus.Flaw == InvalidInvariant:
		shown = result.Verdict == query.Found
		if shown && sus.Witness == nil {
			err = l.showUndefined(sus)
		}
	case result.Verdict == query.Found:
	case sus.Explanation != nil:
		shown = true
	case sus.Flaw == RedundantInvariant:
		shown, err = true, l.explainRedundancy(sus)
	default:
		sus.Empty = sus.Flaw == Inconsistent && sus != l.anything
		shown, err = true, l.explainLack(sus)
	}
	if shown {
		r.Findings = append(r.Findings, sus.Finding)
	}
	return shown, err
}

// lacksWitness reports whether the question has no witness in the scope, proved or not.
func (sus *suspicion) lacksWitness() bool {
	return sus.Result.Verdict == query.None || sus.Result.Limit == query.Scope
}

// isMoot reports whether a suspicion is of redundancy in a class that can have no instance, whose invariants follow from anything.
func (l *linter) isMoot(sus *suspicion) bool {
	return sus.Flaw == RedundantInvariant && sus.Result.Verdict != query.Found && !slices.ContainsFunc(l.suspicions, func(other *suspicion) bool {
		return other.class != nil && other.class.Is(sus.Invariant.Class) && !other.lacksWitness()
	})
}

// asking returns the problem of a suspicion, with some of the terms as invariants.
func (l *linter) asking(sus *suspicion, terms []int) query.Problem {
	q := l.problem.Asking(seq.Map(terms, func(term int) *core.Constraint { return l.invariants[term] }), nil, nil)
	if sus.Flaw == RedundantInvariant {
		q.Refuted = []*core.Constraint{sus.Invariant}
	} else if sus.sought != nil {
		q.Conditions = core.Condition(sus.sought)
	}
	return q.In(sus.bounds)
}

// detailBudget is the work for each search that only adds a detail to a finding.
const detailBudget = 4 * work.Step

// explainLack finds the core of a suspicion whose question has no witness.
func (l *linter) explainLack(sus *suspicion) (err error) {
	p := l.asking(sus, sus.Holds)
	fixed := slices.Concat(explain.CausesOf(explain.Condition, p.Conditions), explain.CausesOf(explain.Refuted, p.Refuted))
	// The rules of associations have had a part in the counts of their links.
	suspects := l.asking(sus, slices.DeleteFunc(slices.Clone(sus.Holds), func(term int) bool {
		return !slices.Contains(sus.Needed, term) && !l.invariants[term].OfAssociation
	}))
	suspects.Conditions, suspects.Refuted = nil, nil
	sus.Explanation, err = explain.Conflict(l.ctx, p, sus.reached(), fixed, explain.Demands(suspects.Query), 2*detailBudget+sus.Result.Stats.Work)
	if err == nil && sus.Result.Proved {
		err = sus.Explanation.ForEverySize(l.ctx, p, fixed)
	}
	if err != nil || !sus.pursuit.RestsOnGiven() {
		return err
	}
	return sus.Explanation.Blame(l.ctx, p, slices.Concat(fixed, sus.Explanation.Core), sus.RestsOn, false, detailBudget)
}

// showUndefined gives a plain witness, which meets the other invariants if it can.
func (l *linter) showUndefined(sus *suspicion) error {
	q, p := sus.Question, l.problem
	sus.bounds = sus.reached()
	if sus.bounds.Grown { // The batch has not asked this, since the first scope has no witness.
		p.Bounds = sus.bounds
		if err := schedule.Alone(l.ctx, p, sus.unguarded, detailBudget); err != nil {
			return err
		}
	}
	sus.Guarded = sus.unguarded.Result.Verdict == query.None
	if sus.unguarded.Result.Verdict == query.Found {
		q = sus.unguarded
	}
	p = l.asking(sus, q.Holds)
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
