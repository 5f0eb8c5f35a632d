package lint

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file takes the questions that have no witness in the shared scope on to a proof, or to wider scopes.

// The budgets of refit at first, and once all that was easier has been reported.
const firstRetry, lastRetry = 12 * work.Step, 72 * work.Step

// effort returns what goes into a suspicion. A class or a model that seems dead is alarming and rare, so all
// those share more than one query gets. That an invariant is never undefined is no finding, and gets the least.
func (l *linter) effort(sus *suspicion) growth.Effort {
	switch sus.Flaw {
	case RedundantInvariant:
		return growth.InBatch(l.problem.Query)
	case InvalidInvariant:
		return growth.InBatch(l.problem.Query).Scaled(1, 8)
	}
	dead := seq.Filter(l.suspicions, func(other *suspicion) bool { return other.Invariant == nil && other.lacksWitness() })
	return growth.Alone(l.problem.Query).Scaled(3, 2).Among(len(dead))
}

// prove tries a proof for a question that has no witness so far, unless one has been tried.
func (l *linter) prove(q *schedule.Question) (query.Result, error) {
	sus := seq.Find(l.suspicions, func(sus *suspicion) bool { return sus.Question == q })
	if sus.proving > 0 {
		return query.Result{}, nil
	}
	sus.proving = growth.InBatch(l.problem.Query).Proving
	p := l.asking(sus, sus.Holds)
	p.Proving = sus.proving
	return schedule.Prove(l.ctx, p)
}

// pursue goes on with a question that has no witness so far. budget is for asking it in a scope of its own.
func (l *linter) pursue(sus *suspicion, budget work.Amount) (err error) {
	retried := sus.Result.Reason.Code == remark.NeedsWiderScope && !sus.refitted
	if sus.pursuit != nil || sus.Result.Verdict != query.None && !retried || l.isMoot(sus) {
		return nil
	}
	if witness := l.instanceBeyond(sus); witness != nil {
		sus.Result, sus.bounds = witness.Result, witness.reached()
		return nil
	}
	if !sus.Result.Proved && sus.Flaw != InvalidInvariant {
		err = l.refit(sus, budget)
	}
	if err != nil || sus.Result.Verdict != query.None {
		return err
	}
	p := l.asking(sus, sus.Holds)
	p.Proving = sus.proving
	sus.pursuit, err = growth.Pursue(l.ctx, p, sus.Result, l.effort(sus))
	if err == nil {
		sus.Result = sus.pursuit.Result
	}
	return err
}

// reached returns the scope that holds the witness of a suspicion, or the widest that has none.
func (sus *suspicion) reached() *scope.Scope {
	if sus.pursuit != nil {
		return sus.pursuit.Bounds
	}
	return sus.bounds
}

// revived returns the suspicions of a dead class or model that only a wider scope has cleared.
func (l *linter) revived() []*suspicion {
	return seq.Filter(l.suspicions, func(sus *suspicion) bool {
		return sus.Invariant == nil && sus.Result.Verdict == query.Found && sus.reached() != l.problem.Bounds
	})
}

// instanceBeyond returns a revived suspicion whose witness has an instance of the class that seems dead, or nil.
func (l *linter) instanceBeyond(dead *suspicion) *suspicion {
	return seq.Find(l.revived(), func(sus *suspicion) bool {
		return slices.ContainsFunc(sus.Result.Witness.Objects, func(o *value.Object) bool { return o.Class == dead.class })
	})
}

// refit asks a question again if its own defaults are wider than the shared ones, which only fit the invariants being
// true: breaking size() <= 300 takes 301. They also have the room that it took for its class to have an instance.
func (l *linter) refit(sus *suspicion, budget work.Amount) error {
	own := l.problem
	own.Bounds = l.asking(sus, sus.Holds).Resolve().Bounds
	for _, other := range l.revived() {
		if other.class == nil || sus.Invariant != nil && other.class.Is(sus.Invariant.Class) {
			own.Bounds = own.Bounds.Join(other.reached())
		}
	}
	before := l.problem.Bounds.Entries(true)
	larger := slices.DeleteFunc(own.Bounds.Entries(true), func(e scope.Entry) bool { return slices.Contains(before, e) })
	if len(larger) == 0 {
		return nil
	}
	theorem, err := l.prove(sus.Question)
	if err != nil || theorem.Proved {
		sus.Result.Proved, sus.Result.Unordered = theorem.Proved, false
		return err
	}
	err = schedule.Alone(l.ctx, own, sus.Question, budget)
	result := &sus.Result
	sus.refitted = budget == lastRetry
	if result.Verdict != query.Unknown {
		sus.bounds = own.Bounds
		return err
	}
	doubt := "it does in this scope, but breaking it"
	if sus.Invariant == nil {
		doubt = "that is so in this scope, but an instance"
	}
	result.Reason.Text = doubt + " may take " + scope.Text(larger) + ", where " + result.Reason.Text
	if result.Reason.Code == remark.OverBudget {
		result.Reason.Code = remark.NeedsWiderScope
	}
	return err
}
