package solver

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// satisfiable tries every assignment of six variables.
func satisfiable(clauses [][]int32, assumed []int32) bool {
	for bits := range 1 << 6 {
		holds := func(l int32) bool { return (bits>>(max(l, -l)-1)&1 == 1) == (l > 0) }
		if !slices.ContainsFunc(assumed, func(l int32) bool { return !holds(l) }) &&
			!slices.ContainsFunc(clauses, func(c []int32) bool { return !slices.ContainsFunc(c, holds) }) {
			return true
		}
	}
	return false
}

// gini ends the process if it is used carelessly after an unsatisfiable answer.
func TestIncrementalUseAgreesWithTruthTable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	literals := func(n int) []int32 {
		lits := make([]int32, n)
		for i := range lits {
			lits[i] = (1 + random.Int32N(6)) * (1 - 2*random.Int32N(2))
		}
		return lits
	}
	for range 200 {
		s := Factory{}.New()
		var clauses [][]int32
		for range 25 {
			clauses = append(clauses, literals(1+random.IntN(3)))
			s.AddClause(clauses[len(clauses)-1])
			assumed := literals(random.IntN(4))
			got, _ := s.Solve(t.Context(), work.Unlimited, assumed...)
			if want := satisfiable(clauses, assumed); got == Undecided || (got == Satisfiable) != want {
				t.Fatalf("%v under %v: outcome %d", clauses, assumed, got)
			}
			if got == Unsatisfiable && satisfiable(clauses, s.Core(t.Context())) {
				t.Fatalf("%v under %v: %v is no core", clauses, assumed, s.Core(t.Context()))
			}
		}
	}
}

// An empty core would say that the asserted literals have no solution by themselves.
func TestCoreOfAFalseAssumption(t *testing.T) {
	c := circuit.New(t.Context())
	s, assumed := Factory{}.Open(c), []circuit.Lit{c.Input(), circuit.False, c.Input()}
	if got := s.Solve(t.Context(), work.Unlimited, assumed...); got != Unsatisfiable {
		t.Fatalf("outcome %d", got)
	}
	if got := s.LastInCore(t.Context(), assumed); got != 1 {
		t.Errorf("the last assumption in the core is number %d, want 1", got)
	}
}

func pigeons(holes int32) Solver {
	s := Factory{}.New()
	for p := range holes + 1 {
		var somewhere []int32
		for h := range holes {
			somewhere = append(somewhere, 1+p*holes+h)
			for other := range p {
				s.AddClause([]int32{-(1 + p*holes + h), -(1 + other*holes + h)})
			}
		}
		s.AddClause(somewhere)
	}
	return s
}

func TestBudgetIsExact(t *testing.T) {
	answer, needed := pigeons(7).Solve(t.Context(), work.Unlimited)
	if answer != Unsatisfiable || needed == 0 {
		t.Fatalf("not refuted, or in no work: %d", needed)
	}
	for budget, want := range map[work.Amount]Answer{needed: Unsatisfiable, needed - 1: Undecided} {
		if got, _ := pigeons(7).Solve(t.Context(), budget); got != want {
			t.Errorf("budget %d of %d: outcome %d, want %d", budget, needed, got, want)
		}
	}
}

func TestContextStopsAHopelessSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if got, _ := pigeons(30).Solve(ctx, work.Unlimited); got != Undecided {
		t.Errorf("outcome %d", got)
	}
}

func TestDIMACS(t *testing.T) {
	var f Formula
	f.AddClause([]int32{1, -2})
	f.AddClause(nil)
	var text strings.Builder
	if err := f.With(-3).WriteDIMACS(&text); err != nil || text.String() != "p cnf 3 3\n1 -2 0\n0\n-3 0\n" {
		t.Errorf("got %q, %v", text.String(), err)
	}
}
