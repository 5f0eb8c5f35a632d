package confirm

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// decide answers a question as it stands. It first asks for a witness in any order of unordered collections, since
// another tool may pick other elements from them, and then for a smallest one.
func (question Question) decide(ctx context.Context) (Outcome, error) {
	question.Jobs = 1
	q := find.Query{Query: question.Query, Effort: question.effort()}
	q.AnyOrder, q.Budget = true, question.budget
	result, sampled, err := question.search(ctx, q)
	if sampled != nil {
		return Outcome{Status: Confirmed, Result: sampled}, nil
	}
	if err == nil && result.Limit == query.Order {
		result, err = ascending(ctx, q, result)
	}
	if err == nil && question.Any && result.Verdict == query.Found {
		return Outcome{Status: Confirmed, Result: result}, nil
	}
	if err == nil && result.Verdict == query.Found && question.Sharper != nil && question.replay(ctx, result.Witness) != Shown {
		return question.sharpened().decide(ctx)
	}
	// The searches that follow only choose among the witnesses, so they neither prove nor grow.
	q.Minimal, q.PathCondition, q.Effort, q.Prove = true, nil, &growth.Effort{}, false
	if err == nil && (result.Bounds.Grown || question.Retreats) {
		q.Bounds = result.Bounds
	}
	if err == nil && result.Verdict == query.Found {
		q.Budget = improvingBudget + result.Stats.Work
		result, err = smallest(ctx, &q, result)
	}
	switch {
	case err != nil:
		return Outcome{}, err
	case result.Verdict == query.None:
		return Outcome{Status: Discarded, Result: result}, nil
	case result.Verdict == query.Unknown && question.Sharper != nil && ctx.Err() == nil:
		return question.sharpened().decide(ctx)
	case result.Verdict == query.Unknown && question.Replay != nil:
		return question.orSampled(ctx, q, Outcome{Status: Unknown, Result: result}, question.PathCondition, question.Arrival())
	case result.Verdict == query.Unknown:
		return Outcome{Status: Unknown, Result: result}, nil
	}
	return question.improve(ctx, q, result)
}

func (question Question) effort() *growth.Effort {
	return cmp.Or(question.Effort, new(growth.InBatch(question.Query)))
}

// ascending goes on from a search whose solution needs an order that no names give. It returns a witness in ascending order, and else that search's result.
func ascending(ctx context.Context, q find.Query, unordered *find.Result) (*find.Result, error) {
	q.AnyOrder, q.PathCondition, q.Effort, q.Prove, q.Bounds = false, nil, &growth.Effort{}, false, unordered.Bounds
	if result, err := find.Find(ctx, q); err != nil || result.Verdict == query.Found {
		return result, err
	}
	return unordered, nil
}

// smallest looks for a witness in ascending order, whose objects need no special names, and else in any.
func smallest(ctx context.Context, q *find.Query, some *find.Result) (*find.Result, error) {
	for _, q.AnyOrder = range []bool{false, true} {
		if result, err := find.Find(ctx, *q); err != nil || result.Verdict == query.Found {
			return result, err
		}
	}
	return some, nil
}

// The bounds on looking for a better witness: in searches, and in the work of them all.
const (
	maxObstacles    = 12
	improvingBudget = 3 * work.Step
)

func (question Question) replay(ctx context.Context, witness *value.Snapshot) Showing {
	if question.Replay == nil {
		return NotRun
	}
	return question.Replay(ctx, witness)
}

// improve replays a witness, and looks for one without an obstacle by ruling out those that turn up. The first is kept if it finds none.
func (question Question) improve(ctx context.Context, q find.Query, first *find.Result) (Outcome, error) {
	obstructed := Outcome{Status: Confirmed, Result: first, Obstructed: true}
	q.Budget = improvingBudget
	for best, round := first, 0; ; round++ {
		showing, demand := question.replay(ctx, best.Witness), core.Expr(nil)
		if showing != Shown && question.Sharper != nil {
			return question.sharpened().decide(ctx)
		}
		if showing == Absent {
			if other := question.reordered(ctx, q, best); other != nil {
				return Outcome{Status: Confirmed, Result: other}, nil
			}
		}
		if (showing == Obstructed || showing == NotRun) && question.Obstacle != nil {
			demand = question.Obstacle(ctx, best.Witness)
		}
		switch {
		case showing == Shown, showing == NotRun && demand == nil:
			return Outcome{Status: Confirmed, Result: best}, nil
		case showing == Absent && (round == 0 || question.Essential):
			return question.orSampled(ctx, q, unreplayed(best), question.PathCondition)
		case demand == nil:
			return question.orSampled(ctx, q, obstructed, question.PathCondition)
		}
		q.Conditions = append(slices.Clip(q.Conditions), &core.Constraint{Name: "nothing aborts first", Body: question.revise(demand)})
		next, err := find.Find(ctx, q)
		switch {
		case errors.Is(err, query.ErrFault):
			return Outcome{}, err
		case err == nil && next.Verdict == query.None && question.Essential:
			question.Conditions, question.Retreats, question.budget = q.Conditions, false, improvingBudget
			if narrower, err := question.decide(ctx); err != nil || narrower.Status != Unknown {
				return narrower, err
			}
			return obstructed, nil
		case err != nil || next.Verdict != query.Found || round == maxObstacles:
			obstructed.Always = err == nil && next.Verdict == query.None
			return obstructed, nil
		}
		best, q.Budget = next, max(q.Budget-next.Stats.Work, 1)
	}
}

// sharpened returns the question with its sharper condition in place of its path condition.
func (question Question) sharpened() Question {
	question.Conditions = question.replacing(question.Conditions, question.Sharper)
	question.PathCondition, question.Sharper = question.Sharper, nil
	return question
}

// replacing returns some conditions with another for the path condition.
func (question Question) replacing(conditions []*core.Constraint, other core.Expr) []*core.Constraint {
	return seq.Map(conditions, func(c *core.Constraint) *core.Constraint {
		if c.Body == question.PathCondition {
			return &core.Constraint{Name: c.Name, Pos: c.Pos, Body: other}
		}
		return c
	})
}

// unreplayed returns the outcome for a witness that has failed its replay.
func unreplayed(found *find.Result) Outcome {
	without := *found
	without.Verdict, without.Witness, without.Bindings = query.Unknown, nil, nil
	return Outcome{Status: Unknown, Result: &without, Unreplayed: true}
}
