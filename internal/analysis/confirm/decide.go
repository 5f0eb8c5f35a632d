package confirm

import (
	"context"
	"errors"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// decide first asks for a witness in any order of unordered collections, since
// another tool may pick other elements from them, and then for a smallest one.
func decide(ctx context.Context, question Question) (Outcome, error) {
	q := find.Query{Query: question.Query, Effort: new(growth.InBatch(question.Query))}
	q.AnyOrder = true
	result, err := find.Find(ctx, q)
	// The searches that follow only choose among the witnesses, so they neither prove nor grow.
	q.Minimal, q.PathCondition, q.Effort, q.Prove = true, nil, &growth.Effort{}, false
	if err == nil && result.Bounds.Grown {
		q.Bounds = result.Bounds
	}
	if err == nil && result.Verdict == query.Found {
		q.Budget = improvingBudget + result.Stats.Work
	}
	if err == nil && (result.Verdict == query.Found || result.Limit == query.Order) {
		result, err = smallest(ctx, &q, result)
	}
	switch {
	case err != nil:
		return Outcome{}, err
	case result.Verdict == query.None:
		return Outcome{Status: Discarded, Result: result}, nil
	case result.Verdict == query.Unknown:
		return Outcome{Status: Unknown, Result: result}, nil
	}
	return question.improve(ctx, q, result)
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

// improve looks for a witness without an obstacle, by ruling out those that turn up. The first is kept if it finds none.
func (question Question) improve(ctx context.Context, q find.Query, first *find.Result) (Outcome, error) {
	best := first
	q.Budget = improvingBudget
	for round := 0; question.Obstacle != nil; round++ {
		demand := question.Obstacle(ctx, best.Witness)
		if demand == nil {
			break
		}
		q.Conditions = append(slices.Clip(q.Conditions), &core.Constraint{Name: "nothing aborts first", Body: demand})
		next, err := find.Find(ctx, q)
		if errors.Is(err, query.ErrFault) {
			return Outcome{}, err
		}
		if err != nil || next.Verdict != query.Found || round == maxObstacles {
			always := err == nil && next.Verdict == query.None && !next.OrderDependent
			return Outcome{Status: Confirmed, Result: first, Obstructed: true, Always: always}, nil
		}
		best, q.Budget = next, max(q.Budget-next.Stats.Work, 1)
	}
	return Outcome{Status: Confirmed, Result: best}, nil
}
