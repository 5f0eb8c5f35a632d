package transformation

import (
	"context"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// asking returns the question whether some source meets a condition and the preconditions. base says what a source is.
// The preconditions are conditions and no invariants, so that the metamodel is not blamed for what they rule out.
func (a *Analysis) asking(base query.Query, condition core.Expr, more ...*core.Constraint) confirm.Question {
	base.Conditions = slices.Concat([]*core.Constraint{{Name: "the path condition", Body: condition}}, a.Preconditions, more)
	base.PathCondition = condition
	var listed []value.Value
	for _, domain := range slices.AppendSeq(slices.Collect(maps.Values(base.Scope.Basics)), maps.Values(base.Scope.Values)) {
		listed = append(listed, domain.Listed...)
	}
	return confirm.Question{Query: base, Faithful: atl.Faithful(base.Wanted(), listed)}
}

// Question returns the search that decides a problem. For a dead rule, a witness shows that it is none.
func (a *Analysis) Question(base query.Query, p *atl.Problem) confirm.Question {
	q := a.asking(base, a.Condition(p))
	if g := a.goals[p]; !slices.Equal(g.looser, g.condition) {
		sharp := q
		q = a.asking(base, rewrite.Or(g.looser...))
		q.Sharper, q.Faithful = sharp.PathCondition, sharp.Faithful
	}
	q.Conditions[0].Pos = p.Pos
	arrival := func() core.Expr { return a.Arrival(p) }
	switch {
	case p.Kind == defect.DeadRule:
		q.Any = true
		if _, differs := q.Revised(); differs { // Only a run may be able to tell then.
			q.Arrival, q.Replay = arrival, a.replaying(func(r *Replay) bool { return r.Matched[p.Within] })
		}
		return q
	case p.Static: // It stands whether or not it has a witness.
		q.Effort, q.Prove = &growth.Effort{}, false
	case p.Kind == defect.EndlessRecursion: // In a scope that is wide enough, every recursion goes deep.
		q.Effort = new(growth.InBatch(base).Fixed())
	}
	q.Essential, q.Arrival = p.Kind.OfTarget(), arrival
	q.Retreats = p.Kind.OfTarget() || p.Kind == defect.EndlessRecursion || p.Kind == defect.OutOfRange || p.Kind == defect.BadConversion
	q.Obstacle = func(ctx context.Context, input *value.Snapshot) core.Expr { return a.run.Obstacle(ctx, p, input) }
	q.Replay = a.replaying(func(r *Replay) bool { return r.Shows(p) })
	return q
}

// replaying returns the replay that asks whether a run passes a test.
func (a *Analysis) replaying(shows func(*Replay) bool) func(context.Context, *value.Snapshot) confirm.Showing {
	return func(ctx context.Context, input *value.Snapshot) confirm.Showing {
		switch r := a.Replay(ctx, input); {
		case shows(r):
			return confirm.Shown
		case r.Unsupported != "":
			return confirm.NotRun
		case r.Abort() != nil:
			return confirm.Obstructed
		}
		return confirm.Absent
	}
}

// status asks, with little effort, whether a source in the scope meets a condition and the preconditions.
func (a *Analysis) status(ctx context.Context, base query.Query, condition core.Expr) confirm.Status {
	q := a.asking(base, condition)
	q.Any, q.Prove, q.Effort = true, false, &growth.Effort{Proving: growth.InBatch(base).Proving}
	out, err := confirm.Decide(ctx, q)
	if err != nil {
		return confirm.Unknown
	}
	return out.Status
}

// Blame says what keeps a dead rule from matching.
func (a *Analysis) Blame(ctx context.Context, base query.Query, p *atl.Problem) string {
	free := *a
	free.Preconditions = nil
	classes := seq.Join(a.declared.rule(p.Within).classes, " and ", (*types.Class).String)
	switch {
	case len(a.Preconditions) > 0 && a.status(ctx, base, rewrite.True) == confirm.Discarded && free.status(ctx, base, rewrite.True) == confirm.Confirmed:
		return "no valid source meets the preconditions"
	case len(a.Preconditions) > 0 && free.status(ctx, base, a.Condition(p)) == confirm.Confirmed:
		return "the preconditions rule out all that it could match"
	case free.status(ctx, base, a.Arrival(p)) == confirm.Discarded:
		return "the metamodel allows no " + classes + ": oclfind lint says why"
	}
	return "no " + classes + " passes its filter"
}
