package confirm

import (
	"context"
	"errors"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxSamples bounds the snapshots that are replayed in the hope that one shows a warning.
const maxSamples = 12

// sample replays other snapshots: of the query if that has witnesses, and else of its looser condition. The first is a smallest one, and
// the rest are random. It returns otherwise if none shows the warning.
func (question Question) sample(ctx context.Context, q find.Query, otherwise Outcome) (Outcome, error) {
	if question.Replay == nil {
		return otherwise, nil
	}
	first := uint64(1)
	if otherwise.Status == Unknown && !otherwise.Unreplayed {
		first, q.Conditions = 0, question.replacing(q.Conditions, question.Arrival())
	}
	q.AnyOrder, q.Budget = false, improvingBudget
	for seed := first; seed < maxSamples && ctx.Err() == nil; seed++ {
		q.Minimal, q.Seed = seed == 0, &seed
		found, err := find.Find(ctx, q)
		switch {
		case errors.Is(err, query.ErrFault):
			return Outcome{}, err
		case err != nil || found.Verdict != query.Found:
			return otherwise, nil
		}
		shows := func(witness *value.Snapshot) bool { return question.Replay(ctx, witness) == Shown }
		if shows(found.Witness) {
			found.Witness, found.Bindings = find.ShrinkWhile(ctx, q.In(found.Bounds), found.Result, shows), nil
			return Outcome{Status: Confirmed, Result: found}, nil
		}
	}
	return otherwise, nil
}
