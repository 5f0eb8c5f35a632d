package logic_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	formulas = flag.Int("formulas", 300, "how many random formulas to refute")
	seed     = flag.Uint64("seed", 1, "of the first; each further one takes the next")
)

var (
	integer, fraction, yes, no, thing = logic.Sort(0), logic.Sort(1), logic.Sort(2), logic.Sort(3), logic.Sort(9)
	everything                        = integer.With(fraction, yes, no, thing)
)

// A sample is a random formula, with an interpretation that is made up as its terms are.
type sample struct {
	*logic.Formula
	*rand.Rand
	functions []*logic.Symbol
	tables    map[entry]element
	terms     []*logic.Term
	values    map[*logic.Term]element
}

// An element is a value. Its number counts halves, or tells things apart.
type element struct {
	sort   logic.Sorts
	number int
}

type entry struct {
	symbol *logic.Symbol
	args   [2]element
}

func newSample(ctx context.Context, seed uint64) *sample {
	s := &sample{
		Formula: logic.New(ctx, logic.Signature{Integer: integer, Real: fraction, True: yes, Singletons: yes.With(no)}),
		Rand:    rand.New(rand.NewPCG(seed, 0)), tables: map[entry]element{}, values: map[*logic.Term]element{},
	}
	for _, sorts := range []logic.Sorts{integer, integer.With(fraction), everything, thing, yes.With(no)} {
		s.functions = append(s.functions, &logic.Symbol{Sorts: sorts})
		s.apply(&logic.Symbol{Sorts: sorts})
	}
	for range 6 {
		s.apply(generate.Pick(s.Rand, s.functions...), s.term(), s.terms[s.IntN(2)])
	}
	return s
}

func (s *sample) term() *logic.Term { return generate.Pick(s.Rand, s.terms...) }

func (s *sample) apply(symbol *logic.Symbol, args ...*logic.Term) {
	key := entry{symbol: symbol}
	for i, arg := range args {
		key.args[i] = s.values[arg]
	}
	for !s.tables[key].sort.Overlaps(symbol.Sorts) {
		s.tables[key] = generate.Pick(s.Rand, element{integer, 2 * s.IntN(3)}, element{fraction, s.IntN(5) - 2}, element{yes, 0}, element{no, 0}, element{thing, s.IntN(2)})
	}
	t, _ := s.Apply(symbol, args...)
	s.terms, s.values[t] = append(s.terms, t), s.tables[key]
}

// sum returns a sum, and its value in halves.
func (s *sample) sum() (sum logic.Sum, halves int) {
	halves = 2 * (s.IntN(5) - 2)
	sum = logic.Int(halves / 2)
	for range 1 + s.IntN(2) {
		if t, factor := s.term(), s.IntN(7)-3; t.Sorts.Within(integer.With(fraction)) {
			sum, halves = sum.Plus(logic.Variable(t).Times(value.Int(factor))), halves+factor*s.values[t].number
		}
	}
	return sum, halves
}

// atom returns an atom, and its value in the interpretation.
func (s *sample) atom() (logic.Lit, bool) {
	a, b := s.term(), s.term()
	switch s.IntN(8) {
	case 0:
		sorts := generate.Pick(s.Rand, integer, yes, thing, yes.With(no), thing.With(fraction))
		return s.Is(a, sorts), s.values[a].sort.Within(sorts)
	case 1:
		cond, holds := s.atom()
		choice := s.Choice(cond, a, b)
		s.terms, s.values[choice] = append(s.terms, choice), map[bool]element{true: s.values[a], false: s.values[b]}[holds]
		return s.atom()
	case 2, 3, 4:
		return s.Equal(a, b), s.values[a] == s.values[b]
	}
	x, xHalves := s.sum()
	y, yHalves := s.sum()
	return s.AtMost(x, y), xHalves <= yHalves
}

// assert adds random clauses. Those of a planted formula are true in the interpretation.
func (s *sample) assert(clauses int, planted bool) {
	for clauses > 0 {
		clause, isTrue := circuit.False, false
		for range 1 + s.IntN(3) {
			l, holds := s.atom()
			if s.IntN(2) == 0 {
				l, holds = l.Not(), !holds
			}
			clause, isTrue = s.Or(clause, l), isTrue || holds
		}
		if (isTrue || !planted) && !clause.Constant() {
			s.Assert(clause)
			clauses--
		}
	}
}

func TestNoFormulaWithAPlantedSolutionIsRefuted(t *testing.T) {
	for n := *seed; n < *seed+uint64(*formulas); n++ {
		s := newSample(t.Context(), n)
		s.assert(80, true)
		if outcome := s.Refute(0); outcome != logic.Saturated {
			t.Fatalf("-seed %d: the outcome is %d", n, outcome)
		}
	}
}

// TestRefutationAgreesWithAnSMTSolver checks our theories and the SMT-LIB that we write against each other.
func TestRefutationAgreesWithAnSMTSolver(t *testing.T) {
	for _, name := range []string{"z3", "cvc5"} {
		t.Run(name, func(t *testing.T) {
			smt, err := solver.NamedSMT(name)
			if err != nil {
				t.Skip(err)
			}
			var refuted, missed int
			for n := *seed; n < *seed+uint64(*formulas/10); n++ {
				ours, theirs := newSample(t.Context(), n), newSample(t.Context(), n)
				ours.assert(16, false)
				theirs.assert(16, false)
				answer, err := smt.Solve(t.Context(), 10*work.Step, theirs.SMTLIB(0))
				switch isRefuted := ours.Refute(0) == logic.Refuted; {
				case err != nil || isRefuted && answer == solver.Satisfiable:
					t.Fatalf("-seed %d: %s answers %d, %v", n, name, answer, err)
				case isRefuted:
					refuted++
				case answer == solver.Unsatisfiable:
					missed++
				}
			}
			t.Logf("%d of %d were refuted, and %d more by %s alone", refuted, *formulas/10, missed, name)
			if refuted == 0 || refuted == *formulas/10 || missed > refuted/10 {
				t.Error("the comparison is lopsided")
			}
		})
	}
}
