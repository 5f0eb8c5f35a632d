package schedule

import (
	"context"
	"math/rand/v2"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/blocks"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Grower grows snapshots in blocks, and has each checked as a whole before it counts as a witness.
type Grower struct {
	problem   query.Problem
	generator *blocks.Generator
	err       error // the first of a search for an example
}

// NewGrower returns a grower, or nil if the problem does not suit one.
func NewGrower(p query.Problem) *Grower {
	if isOff(p, strategy.Attempt{Name: strategy.Blocks.Name}) || !blocks.Suits(p) {
		return nil
	}
	g := &Grower{problem: p}
	g.generator = blocks.New(p.Narrowed(), g.example)
	return g
}

func (g *Grower) example(ctx context.Context, p query.Problem, budget work.Amount) *value.Snapshot {
	p.Tuning, p.Jobs = p.Tuning.Without(strategy.Blocks.Name), 1
	result, err := Solve(ctx, p, budget, prover.Smallest)
	work.Spend(ctx, result.Stats.Work)
	if g.err == nil {
		g.err = err
	}
	return result.Witness
}

// Grow returns a random witness or, if r is nil, a plain one. The verdict is never None.
func (g *Grower) Grow(ctx context.Context, r *rand.Rand) (query.Result, error) {
	var result query.Result
	metered := work.WithMeter(ctx, func(amount work.Amount) {
		result.Stats.Work += amount
		work.Spend(ctx, amount)
	})
	out := g.outcome(ctx, g.generator.Grow(metered, r))
	result.Verdict, result.Witness, result.Stop, result.Stats.Strategy = verdict(strategy.Under, out.Answer), out.Solution, out.Stop, strategy.Blocks.Name
	return result, g.err
}

// Vary returns a witness with the objects of another, and with random links and plausible values as far as they can be had.
func (g *Grower) Vary(ctx context.Context, r *rand.Rand, witness *value.Snapshot) *value.Snapshot {
	if out := g.outcome(ctx, g.generator.Vary(ctx, r, witness)); out.Solution != nil {
		return out.Solution
	}
	return witness
}

// outcome checks a snapshot, which may be nil. Growth does not foresee how EMF rounds, nor every bound of the scope, so one that fails is no fault.
func (g *Grower) outcome(search context.Context, grown *value.Snapshot) strategy.Outcome {
	ctx, cancel := WithGrace(search)
	defer cancel()
	p := g.problem
	if grown != nil && p.Progress != nil {
		p.Progress("checking the witness")
	}
	stall := g.generator.Stall
	if grown != nil {
		if p.Bounds.Admits(grown) && NewRechecker(ctx, p.Query, grown).Accepts(work.WithoutMeter(ctx), grown, nil) {
			return strategy.Outcome{Answer: solver.Satisfiable, Solution: grown}
		}
		stall = "growth in blocks made a snapshot that did not pass its check"
	}
	return strategy.Outcome{Stop: query.StopAt(query.Time, remark.Stalled, "%s", stall)}
}

// grow makes the attempt of a plain witness.
func (r *runner) grow(p query.Problem) (strategy.Outcome, error) {
	g := NewGrower(p)
	out := g.outcome(r.ctx, g.generator.Grow(r.ctx, nil))
	return out, g.err
}
