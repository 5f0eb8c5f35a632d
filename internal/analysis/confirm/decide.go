package confirm

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/oclfind/oclfind/internal/finder/search"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// decide first asks for a witness in any order of unordered collections, since
// another tool may pick other elements from them, and then for a smallest one.
func decide(ctx context.Context, q Question) (Outcome, error) {
	q.AnyOrder = true
	for _, looser := range q.Looser {
		if result, err := ruleOut(ctx, q.Query, looser); err != nil || result != nil {
			return Outcome{Status: Discarded, Result: result}, err
		}
	}
	result, err := search.Find(ctx, q.Query)
	if q.Minimal = true; err == nil && (result.Verdict == search.Found || result.Limit == "order") {
		result, err = smallest(ctx, &q, result)
	}
	switch {
	case err != nil:
		return Outcome{}, err
	case result.Verdict == search.None:
		return Outcome{Status: Discarded, Result: result}, nil
	case result.Verdict == search.Unknown:
		return Outcome{Status: Unknown, Result: result}, nil
	}
	return improve(ctx, q, result)
}

// ruleOut returns the result of searching for the looser condition if that has no witness, and else nil. It may take a quarter of the time.
func ruleOut(ctx context.Context, q search.Query, looser []core.Expr) (result *search.Result, err error) {
	deadline, _ := ctx.Deadline()
	ctx, cancel := context.WithTimeout(ctx, time.Until(deadline)/4)
	defer cancel()
	for _, condition := range q.Conditions {
		q.Sizing = append(q.Sizing, condition.Body)
	}
	for _, one := range looser {
		q.Conditions = []*core.Constraint{{Name: "a looser condition", Body: one}}
		next, err := search.Find(ctx, q)
		if err != nil || next.Verdict != search.None || next.Vacuous {
			return nil, err
		}
		if result == nil || len(next.Reason) > len(result.Reason) {
			result = next
		}
	}
	return result, nil
}

// smallest looks for a witness in ascending order, whose objects need no special names, and else in any.
func smallest(ctx context.Context, q *Question, some *search.Result) (*search.Result, error) {
	for _, q.AnyOrder = range []bool{false, true} {
		if result, err := search.Find(ctx, q.Query); err != nil || result.Verdict == search.Found {
			return result, err
		}
	}
	return some, nil
}

// The bounds on looking for a better witness: in searches, and as one part in so many of the time that is left.
const (
	maxObstacles   = 12
	improvingShare = 20
)

// improve looks for a witness without an obstacle, by ruling out those that turn up. The first is kept if it finds none.
func improve(ctx context.Context, q Question, first *search.Result) (Outcome, error) {
	deadline, _ := ctx.Deadline()
	ctx, cancel := context.WithTimeout(ctx, time.Until(deadline)/improvingShare)
	defer cancel()
	best := first
	for round := 0; q.Obstacle != nil; round++ {
		demand := q.Obstacle(ctx, best.Witness)
		if demand == nil {
			break
		}
		q.Conditions = append(slices.Clip(q.Conditions), &core.Constraint{Name: "nothing aborts first", Body: demand})
		next, err := search.Find(ctx, q.Query)
		if errors.Is(err, search.ErrFault) {
			return Outcome{}, err
		}
		if err != nil || next.Verdict != search.Found || round == maxObstacles {
			always := err == nil && next.Verdict == search.None && !next.OrderDependent
			return Outcome{Status: Confirmed, Result: first, Obstructed: true, Always: always}, nil
		}
		best = next
	}
	return Outcome{Status: Confirmed, Result: best}, nil
}
