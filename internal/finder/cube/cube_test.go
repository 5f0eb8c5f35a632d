package cube_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/cube"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// A puzzle is a random circuit over some flags and some comparisons of ranked numbers.
type puzzle struct {
	*circuit.Circuit
	premise, lits []circuit.Lit
	splits        []cube.Split
}

func newPuzzle(t *testing.T, r *rand.Rand) *puzzle {
	p := &puzzle{Circuit: circuit.New(t.Context())}
	p.Ranking = 2
	pick := func() circuit.Lit { return p.lits[len(p.lits)-1-r.IntN(min(len(p.lits), 24))] ^ circuit.Lit(r.IntN(2)) }
	for range 8 {
		p.lits = append(p.lits, p.Input())
	}
	var numbers []*circuit.Int
	for range 3 {
		x, constraint := p.NewInt(big.NewInt(0), big.NewInt(int64(1+r.IntN(3))))
		numbers, p.premise = append(numbers, x), append(p.premise, constraint)
	}
	for _, x := range numbers {
		chosen := p.IfInt(pick(), numbers[r.IntN(3)], numbers[r.IntN(3)])
		p.lits = append(p.lits, p.Less(x, chosen), p.Equal(chosen, x))
	}
	for _, l := range p.lits {
		if r.IntN(8) > 0 { // the others are left to the solver
			p.splits = append(p.splits, cube.Split{If: []circuit.Lit{circuit.True, circuit.True, pick()}[r.IntN(3)], On: l})
		}
	}
	for range 30 {
		a, b, c := pick(), pick(), pick()
		p.lits = append(p.lits, []circuit.Lit{
			p.And(a, b, c), p.Xor(a, b), p.If(a, b, c), p.Choose([]circuit.Lit{p.And(a, b), p.And(a, b.Not()), a.Not()}, []circuit.Lit{c, pick(), pick()}),
		}[r.IntN(4)])
	}
	p.premise = append(p.premise, pick(), pick(), p.Or(pick(), pick(), pick(), pick(), pick()))
	p.lits = append(p.lits, p.And(pick(), pick(), pick()))
	return p
}

// TestRefuteAgreesWithASolver gives the lemmas to the cases alone, so it tests that they lose nothing too.
func TestRefuteAgreesWithASolver(t *testing.T) {
	refuted, r := map[bool]int{}, rand.New(rand.NewPCG(1, 1))
	for n := range 400 {
		p := newPuzzle(t, r)
		sought, sat := p.lits[len(p.lits)-1], solver.Factory{}.New()
		writer := circuit.NewWriter(p.Circuit, sat)
		for _, l := range append(p.premise, sought) {
			writer.Assert(l)
		}
		answer, _ := sat.Solve(t.Context(), work.Unlimited)
		want := answer == solver.Unsatisfiable
		problem := cube.New(solver.Factory{}, p.Circuit, append(p.premise, p.Lemmas()...), sought, p.splits)
		if n%16 == 0 {
			problem.Estimate(t.Context()) // which must leave the problem as it was
		}
		if got := problem.Refute(t.Context(), 1+n%3, work.Unlimited); got != want {
			t.Fatalf("puzzle %d: refuted is %t, and %t by a solver", n, got, want)
		}
		refuted[want]++
	}
	if refuted[true] < 50 || refuted[false] < 50 {
		t.Errorf("too little was compared: %v", refuted)
	}
}

// TestOneCaseInManyIsFound hides the only solution in each corner of a tree that workers share out.
func TestOneCaseInManyIsFound(t *testing.T) {
	const flags = 16
	for _, needle := range []int{0, 1, 63, 64, 12345, 1<<flags - 1} {
		c := circuit.New(t.Context())
		var splits []cube.Split
		var matches []circuit.Lit
		for i := range flags {
			in := c.Input()
			splits, matches = append(splits, cube.Split{If: circuit.True, On: in}), append(matches, in^circuit.Lit(needle>>i&1))
		}
		if cube.New(solver.Factory{}, c, nil, c.And(matches...), splits).Refute(t.Context(), 3, work.Unlimited) {
			t.Errorf("case %d was missed", needle)
		}
		without := cube.New(solver.Factory{}, c, []circuit.Lit{c.And(matches...).Not()}, c.And(matches...), splits)
		if !without.Refute(t.Context(), 3, work.Unlimited) {
			t.Errorf("case %d is ruled out, but was not refuted", needle)
		}
		if without.Refute(t.Context(), 3, 10) {
			t.Errorf("case %d was refuted without a budget", needle)
		}
	}
}
