package confirm

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/finder/weaken"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// So many snapshots are replayed in the hope that one shows a warning, and up to maxSamples while they are cheap to find.
const usualSamples, maxSamples = 12, 48

// sample returns the first witness that sampling near some conditions finds, or nil.
func (question Question) sample(ctx context.Context, q find.Query, near ...core.Expr) (*find.Result, error) {
	for _, condition := range near {
		if found, err := question.sampleNear(ctx, q, condition); found != nil || err != nil {
			return found, err
		}
	}
	return nil, nil
}

// sampleNear replays snapshots that meet a weakened form of a condition in place of the path condition: a smallest
// one, and then random ones. It returns the first that shows the warning, without the objects that it can spare, or nil.
func (question Question) sampleNear(ctx context.Context, q find.Query, near core.Expr) (*find.Result, error) {
	if question.Replay == nil {
		return nil, nil
	}
	q.Conditions = question.replacing(q.Conditions, weaken.Loosest(near))
	q.PathCondition, q.AnyOrder, q.Prove, q.Budget, q.Effort = nil, false, false, improvingBudget, &growth.Effort{}
	shows := func(witness *value.Snapshot) bool { return question.Replay(ctx, witness) == Shown }
	for seed, spent := uint64(0), work.Amount(0); seed < usualSamples || seed < maxSamples && spent < improvingBudget; seed++ {
		q.Minimal, q.Seed = seed == 0, &seed
		found, err := find.Find(ctx, q)
		switch {
		case errors.Is(err, query.ErrFault):
			return nil, err
		case err != nil || found.Verdict != query.Found:
			return nil, nil
		}
		spent += found.Stats.Work
		p, shown := q.In(found.Bounds), shows(found.Witness)
		if seed > 0 && !shown { // With fewer objects, less can go wrong first.
			found.Witness = find.Shrink(ctx, p, found.Result)
			shown = shows(found.Witness)
		}
		if shown {
			found.Witness, found.Bindings = find.ShrinkWhile(ctx, p, found.Result, shows), nil
			return found, nil
		}
	}
	return nil, nil
}

// reordered returns a witness whose objects have exchanged their names so that it shows the warning, or nil.
// A run visits the objects by name, and the conditions do not say which comes first.
func (question Question) reordered(ctx context.Context, q find.Query, found *find.Result) *find.Result {
	if len(q.Scope.Pinned()) > 0 {
		return nil
	}
	witness, random := found.Witness, rand.New(rand.NewPCG(1, 1))
	checker := schedule.NewRechecker(ctx, q.Query, witness)
	for range usualSamples {
		names := map[*types.Class][]string{}
		for _, i := range random.Perm(len(witness.Objects)) {
			o := witness.Objects[i]
			names[o.Class] = append(names[o.Class], o.Name)
		}
		renamed := witness.Renamed(func(i int) (name string) {
			class := witness.Objects[i].Class
			name, names[class] = names[class][0], names[class][1:]
			return name
		})
		if question.Replay(ctx, renamed) == Shown && checker.Accepts(ctx, renamed, nil) {
			other := *found
			other.Witness, other.Bindings = renamed, nil
			return &other
		}
	}
	return nil
}

// orSampled returns a witness that sampling near some conditions finds, and else an outcome.
func (question Question) orSampled(ctx context.Context, q find.Query, otherwise Outcome, near ...core.Expr) (Outcome, error) {
	if found, err := question.sample(ctx, q, near...); found != nil || err != nil {
		return Outcome{Status: Confirmed, Result: found}, err
	}
	return otherwise, nil
}
