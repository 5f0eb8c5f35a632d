package schedule

import (
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
)

func TestOnlyTheRightApproximationGivesAVerdict(t *testing.T) {
	for _, c := range []struct {
		relation strategy.Relation
		answer   solver.Answer
		want     query.Verdict
	}{
		{strategy.Under, solver.Satisfiable, query.Found},
		{strategy.Under, solver.Unsatisfiable, query.Unknown},
		{strategy.Over, solver.Satisfiable, query.Unknown},
		{strategy.Over, solver.Unsatisfiable, query.None},
		{strategy.Exact, solver.Satisfiable, query.Found},
		{strategy.Exact, solver.Unsatisfiable, query.None},
		{strategy.Exact, solver.Undecided, query.Unknown},
	} {
		if got := verdict(c.relation, c.answer); got != c.want {
			t.Errorf("verdict(%d, %d) = %d, want %d", c.relation, c.answer, got, c.want)
		}
	}
}

// A mockStrategy does some steps of equal work, and then gives a verdict.
type mockStrategy struct {
	steps   int
	price   strategy.Price
	verdict query.Verdict
}

const mockStep = 10_000

// winnerOf returns the place of the strategy that wins a race, or -1.
func winnerOf(t *testing.T, mocks []mockStrategy, cores int, budget work.Amount) int {
	strategies := make([]strategy.Strategy, len(mocks))
	for i := range strategies {
		strategies[i].Relation = strategy.Exact
	}
	r := newRace(t.Context(), strategies, cores, budget)
	var group sync.WaitGroup
	for i, l := range r.lanes {
		group.Go(func() {
			r.spend(l, 0)
			l.price = mocks[i].price
			for step := 0; step < mocks[i].steps && l.ctx.Err() == nil; step++ {
				work.Spend(l.ctx, mockStep)
			}
			if l.ctx.Err() != nil {
				r.finish(l, query.Unknown, false)
			} else {
				r.finish(l, mocks[i].verdict, false)
			}
		})
	}
	group.Wait()
	if r.winner == nil {
		return -1
	}
	return r.winner.place
}

func TestTheLeastWorkWinsOnAnyNumberOfCores(t *testing.T) {
	const mostSteps = 30
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		mocks, want, least := make([]mockStrategy, 4), -1, 0
		for i := range mocks {
			m := mockStrategy{random.IntN(40), strategy.Price(1 << random.IntN(3)), []query.Verdict{query.Unknown, query.Found}[random.IntN(2)]}
			if cost := m.steps * int(m.price); m.verdict == query.Found && m.steps <= mostSteps && (want < 0 || cost < least) {
				want, least = i, cost
			}
			mocks[i] = m
		}
		for cores := 1; cores <= 4; cores++ {
			if got := winnerOf(t, mocks, cores, mostSteps*mockStep); got != want {
				t.Fatalf("with %d cores, %d wins among %v, want %d", cores, got, mocks, want)
			}
		}
	}
}
