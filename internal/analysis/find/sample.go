package find

import (
	"context"
	"math/rand/v2"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// Sampling draws a random snapshot and makes its objects, links and values soft constraints.
// It only chooses among the solutions of the formula, so it has no bearing on the verdict.

// FeatureUses returns, for each stored feature, that some object has a value for it. A scope that fits them leaves room for every feature.
func FeatureUses(m *core.Model) (uses []core.Expr) {
	for _, f := range m.Stored() {
		uses = append(uses, core.IsUsed(f))
	}
	return uses
}

// Sample finds a witness that is as near to a random snapshot as a bounded effort can bring it. Each number gives another snapshot.
func Sample(ctx context.Context, p query.Problem, seed, number uint64) (query.Result, error) {
	random := func(o *prover.Optimiser) {
		r, state := rand.New(rand.NewPCG(seed, number)), o.Prover.Encoder.State
		present, absent := state.RandomObjects(r)
		o.Prefer(work.Step, present, absent)
		o.Prefer(work.Step, state.RandomLinks(r, o.Holds))
		o.Resume()
		o.Prefer(work.Step, state.RandomValues(r, o.Holds))
		o.Resume()
		o.PlainValues()
	}
	in := func(bounds *scope.Scope, budget work.Amount) (query.Result, error) {
		open := p.In(bounds)
		open.Open, open.Jobs = true, 1
		// Symmetry breaking has its own idea of which object goes where, but a hard query needs it.
		free := open
		free.Tuning.NoSymmetry = true
		if result, err := schedule.Solve(ctx, free, quickly(bounds), random); err != nil || !result.Hard() {
			return result, err
		}
		return schedule.Solve(ctx, open, budget, random)
	}
	if ample := p.Bounds.Ample(); ample != nil {
		if result, err := in(ample, quickly(ample)); err != nil || result.Verdict == query.Found {
			return result, err
		}
	}
	return in(p.Bounds, work.Unlimited)
}

// quickly returns a budget that is enough to encode a scope and to solve an easy question in it.
func quickly(bounds *scope.Scope) work.Amount {
	return 8*work.Step + 100*work.Amount(bounds.PossibleLinks())
}
