package confirm

import (
	"context"
	"errors"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/weaken"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxSamples bounds the snapshots that are replayed in the hope that one shows a warning.
const maxSamples = 12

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
	plain, negative := q.Conditions, belowZero(question.PathCondition)
	for seed := range uint64(maxSamples) {
		q.Minimal, q.Seed, q.Conditions = seed == 0, &seed, plain
		signed := seed%3 == 2 && negative != rewrite.False
		if signed {
			q.Conditions = append(slices.Clip(plain), &core.Constraint{Name: "a number is negative", Body: negative})
		}
		found, err := find.Find(ctx, q)
		switch {
		case errors.Is(err, query.ErrFault):
			return nil, err
		case err == nil && found.Verdict != query.Found && signed:
			negative = rewrite.False
		case err != nil || found.Verdict != query.Found:
			return nil, nil
		case shows(found.Witness):
			found.Witness, found.Bindings = find.ShrinkWhile(ctx, q.In(found.Bounds), found.Result, shows), nil
			return found, nil
		}
	}
	return nil, nil
}

// belowZero returns whether one of the numbers that a condition reads is negative, which a random one never is unless it has to be.
func belowZero(condition core.Expr) core.Expr {
	var ways []core.Expr
	for _, f := range core.FeaturesRead(condition) {
		if (f.Elem == types.Integer || f.Elem == types.Real) && !f.Mult.Many() {
			v := &core.Var{Name: "object", Type: f.Owner}
			ways = append(ways, core.Quantify(library.Exists, core.Instances(f.Owner), v, core.Apply(library.Less, core.Read(v.Use(f.Pos), f), core.Integer(0, f.Pos))))
		}
	}
	return rewrite.Or(ways...)
}

// orSampled returns a witness that sampling near some conditions finds, and else an outcome.
func (question Question) orSampled(ctx context.Context, q find.Query, otherwise Outcome, near ...core.Expr) (Outcome, error) {
	if found, err := question.sample(ctx, q, near...); found != nil || err != nil {
		return Outcome{Status: Confirmed, Result: found}, err
	}
	return otherwise, nil
}
