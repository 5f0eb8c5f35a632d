package proof_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/proof"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var programs = flag.Int("programs", 40, "how many random models with steps to plant runs in")

// runsOf returns all runs of a step that are not blocked, or nil if they are too many or one is undecided.
func (p *plant) runsOf(s *core.Step, options step.Options) (runs []*step.Run) {
	calls, err := step.Calls(p.Context(), p.snapshot, s, options.Domain)
	if err != nil {
		p.Fatal(err)
	}
	for call := range calls {
		for run := range step.All(p.Context(), p.snapshot, call, options) {
			runs = append(runs, run)
			if run.Outcome == step.Undecided || len(runs) > 300 {
				return nil
			}
		}
	}
	return runs
}

// TestNoProofDeniesAPlantedRun describes a state, and asks whether a step from it can go wrong, given one random
// invariant for the state after. The prover must not deny that where the interpreter has such a run.
func TestNoProofDeniesAPlantedRun(t *testing.T) {
	var wrong, right, proved int
	for n := *seed; n < *seed+uint64(*programs); n++ {
		r := rand.New(rand.NewPCG(n, 1))
		dialect := generate.Pick(r, generate.Dialects...)
		yaml, err := generate.WithSteps(r, generate.Tiny(r, 1+r.IntN(3), 2), dialect, generate.Style{Careful: r.IntN(4) > 0})
		if err != nil {
			t.Fatal(err)
		}
		m, err := generate.Load(yaml, dialect)
		if err != nil {
			continue // a random rule may contradict itself
		}
		spec, err := scope.Declared(m)
		if err != nil {
			t.Fatal(err)
		}
		sc, g := spec.Resolve(m, nil), &generate.Generator{Grammar: generate.NewGrammar(m, generate.Plain(m)), Rand: r}
		for _, s := range behaviour.Lower(m).Steps {
			start := generate.Snapshot(r, sc)
			if start == nil || len(start.Objects) == 0 || core.Runnable(s) != nil {
				continue
			}
			p, contract := newPlant(t, r, m, start), r.IntN(2) == 0
			runs := p.runsOf(s, step.Options{Domain: step.Domain{Scope: sc}, Contract: contract, Fuel: 20_000})
			claim := p.claim(p.description(func(*types.Feature) bool { return true })...)
			for range min(len(runs), 1) * 4 {
				text := g.Of(types.Boolean, 2+r.IntN(2))
				invariant, err := generate.Read(p.reader, dialect, text)
				if err != nil {
					t.Fatal(err)
				}
				// The prover may take an invariant to hold before the step.
				if p.evaluate(invariant) != value.True {
					invariant = core.Apply(library.NotEqual, &core.Fallback{Node: core.Node{T: types.Boolean}, X: invariant, Else: value.False}, core.Truth(true, invariant.Pos()))
				}
				if p.evaluate(invariant) != value.True {
					continue
				}
				claim.Step = &proof.Step{Step: s, Valid: core.Condition(invariant), Contract: contract}
				goesWrong := slices.ContainsFunc(runs, func(run *step.Run) bool {
					return run.Outcome == step.Faulted || len(eval.New(t.Context(), run.After).Validate(claim.Step.Valid)) > 0
				})
				switch denied := proves(t, claim, work.Step/10); {
				case goesWrong && denied:
					t.Fatalf("-seed %d, %s: the prover denies that %s goes wrong, with the invariant %s and contract = %t\n%s\n%s",
						n, dialect, s.Name, text, contract, printer.Expr(claim.Conditions[0].Body), yaml)
				case goesWrong:
					wrong++
				case denied:
					proved++
					fallthrough
				default:
					right++
				}
			}
		}
	}
	t.Logf("%d steps go wrong; of %d that do not, %d were proved", wrong, right, proved)
	if wrong == 0 || proved < right/4 {
		t.Error("too little was compared")
	}
}
