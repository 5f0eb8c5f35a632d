package find

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// FeatureUses returns, for each stored feature, that some object has a value for it. A scope that fits them leaves room for every feature.
func FeatureUses(m *core.Model) (uses []core.Expr) {
	for _, f := range m.Stored() {
		uses = append(uses, core.IsUsed(f))
	}
	return uses
}

// A Sampler draws random witnesses of one problem. It grows them in blocks. Where that gets stuck, the solver finds one.
type Sampler struct {
	problem query.Problem
	seed    uint64
	number  uint64
	budget  work.Amount
	grower  *schedule.Grower // nil if the problem does not suit one
	stuck   int              // how often in a row it has been
}

// maxStuck is after how many failures in a row growth is left out.
const maxStuck = 3

// NewSampler returns a sampler that gives the same witnesses for the same seed. Unless the budget is 0, it bounds the solver.
func NewSampler(p query.Problem, seed uint64, budget work.Amount) *Sampler {
	return &Sampler{problem: p, seed: seed, budget: cmp.Or(budget, work.Unlimited), grower: schedule.NewGrower(p)}
}

// Next returns the next witness, or that there is none.
func (s *Sampler) Next(ctx context.Context) (query.Result, error) {
	r := rand.New(rand.NewPCG(s.seed, s.number))
	defer func() { s.number++ }()
	if s.grower != nil && s.stuck < maxStuck {
		if result, err := s.grower.Grow(ctx, r); err != nil || result.Verdict == query.Found {
			s.stuck = 0
			return result, err
		}
		s.stuck++
	}
	result, err := s.solve(ctx)
	if err == nil && result.Verdict == query.Found && s.grower != nil {
		result.Witness = s.grower.Vary(ctx, r, result.Witness)
		if s.problem.Bounds.Length == nil { // Its strings may be longer than those that the solver spells.
			result.Bounded = slices.DeleteFunc(result.Bounded, func(key string) bool { return key == scope.LengthKey })
		}
	}
	return result, err
}

// solve draws a random snapshot, and makes its objects, links and values soft constraints.
// That only chooses among the solutions of the formula, so it has no bearing on the verdict.
func (s *Sampler) solve(ctx context.Context) (query.Result, error) {
	p := s.problem
	random := func(o *prover.Optimiser) {
		r, state := rand.New(rand.NewPCG(s.seed, s.number)), o.Prover.Encoder.State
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
	return in(p.Bounds, s.budget)
}

// quickly returns a budget that is enough to encode a scope and to solve an easy question in it.
func quickly(bounds *scope.Scope) work.Amount {
	return 8*work.Step + 100*work.Amount(bounds.PossibleLinks())
}
