package analysis_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// TestContradictoryScopesAreEmpty gives random counts to random models, and has the solver confirm each contradiction.
func TestContradictoryScopesAreEmpty(t *testing.T) {
	contradictory := 0
	for seed := *tinySeed; seed < *tinySeed+4*uint64(*tinyModels); seed++ {
		r := rand.New(rand.NewPCG(seed, 8))
		m := newTiny(t, seed, r, 2+r.IntN(3), 3)
		within := func(most int) types.Range {
			lower := r.IntN(most)
			return types.Range{Lower: lower, Upper: lower + r.IntN(most)}
		}
		for range 8 {
			q := query.Query{Model: m.model, Scope: m.spec.Clone()}
			for _, class := range m.model.Classes {
				q.Scope.Classes[class] = within(3)
				for _, f := range class.Own {
					if size := within(3); f.Mult.Many() && r.IntN(4) == 0 && slices.ContainsFunc(f.Mult, func(r types.Range) bool { return r.Allows(size.Lower) }) {
						q.Scope.Sizes[scope.Member{Class: class, Feature: f}] = size
					}
				}
			}
			if r.IntN(2) == 0 {
				q.Scope.Total = new(within(7))
			}
			q.Tuning.Off = []string{strategy.Census.Name}
			p := q.Resolve()
			said := p.Bounds.Contradictions()
			if len(said) == 0 {
				continue
			}
			contradictory++
			result, err := schedule.Solve(t.Context(), p, work.Unlimited, nil)
			m.succeed(err)
			if result.Verdict != query.None {
				m.fail("%q, but %s has a snapshot", said, scope.Text(p.Bounds.Entries(false)))
			}
		}
	}
	t.Log("contradictory scopes:", contradictory)
	if contradictory == 0 {
		t.Error("too little was compared")
	}
}
