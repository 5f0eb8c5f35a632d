package verify_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/canon"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	models = flag.Int("models", 16, "how many random models each test verifies")
	seed   = flag.Uint64("seed", 1, "of the first random model; each further one takes the next")
)

// A world is a model with every valid state of its scope.
type world struct {
	*testing.T
	*generate.Generator
	text     string
	question verify.Question
	domain   step.Domain
	states   []*value.Snapshot
	effort   int // runs that may still be made
	verdicts map[query.Verdict]int
}

// eachWorld calls test for random models with few enough states, and demands that both verdicts come up.
func eachWorld(t *testing.T, test func(w *world)) {
	verdicts := map[query.Verdict]int{}
	for n := range uint64(*models) {
		r := rand.New(rand.NewPCG(*seed+n, 9))
		dialect := generate.Pick(r, generate.Dialects...)
		yaml, err := generate.WithSteps(r, generate.Tiny(r, 1+r.IntN(2), 2+r.IntN(2)), dialect, generate.Style{Careful: true, Closed: true})
		if err != nil {
			t.Fatal(err)
		}
		m, err := generate.Load(yaml, dialect)
		if err != nil {
			continue // a random rule may contradict itself
		}
		if w := newWorld(t, m, fmt.Sprintf("-seed %d, %v\n%s", *seed+n, dialect, yaml), 300); w != nil {
			w.Generator, w.verdicts = &generate.Generator{Grammar: generate.NewGrammar(m, generate.Plain(m)), Rand: r}, verdicts
			test(w)
		}
	}
	t.Log("verdicts:", verdicts)
	if *models > 10 && (verdicts[query.Found] == 0 || verdicts[query.None] == 0) {
		t.Errorf("too little was compared: %v", verdicts)
	}
}

// newWorld returns nil if the model has no valid state or too many, or statements with errors.
func newWorld(t *testing.T, m *core.Model, text string, limit int) *world {
	spec, err := scope.Declared(m)
	if err != nil {
		t.Fatal(err)
	}
	w := &world{T: t, text: text, effort: 60 * limit, domain: step.Domain{Scope: spec.Resolve(m, nil)}}
	w.question = verify.Question{Query: query.Query{Model: m, Scope: spec, Invariants: m.Invariants, Settings: query.Settings{Jobs: 2}}, Behaviour: behaviour.Lower(m)}
	all, complete := generate.Every(w.domain.Scope, limit)
	w.states = slices.DeleteFunc(all, func(s *value.Snapshot) bool { return len(w.faults(s)) > 0 })
	if !complete || len(w.states) == 0 || core.Runnable(w.question.Behaviour.Steps...) != nil {
		return nil
	}
	return w
}

func (w *world) faults(s *value.Snapshot) []eval.Violation {
	return eval.New(w.Context(), s).Validate(w.question.Invariants)
}

// runs returns all runs of some steps. If it cannot, it uses the effort up.
func (w *world) runs(s *value.Snapshot, contract bool, steps ...*core.Step) (runs []*step.Run) {
	for _, taken := range steps {
		calls, err := step.Calls(w.Context(), s, taken, w.domain)
		if err != nil {
			w.Fatal(err)
		}
		for call := range calls {
			for run := range step.All(w.Context(), s, call, step.Options{Domain: w.domain, Contract: contract, Fuel: 20_000}) {
				w.effort--
				if run.Outcome == step.Undecided || w.effort < 0 {
					w.effort = -1
					return nil
				}
				runs = append(runs, run)
			}
		}
	}
	return runs
}

func (w *world) read(text string, vars ...*core.Var) core.Expr {
	m := w.question.Model
	x, err := generate.Read(check.NewReader(m, nil), m.Decl.Dialect, text, vars...)
	if err != nil {
		w.Fatal(err)
	}
	return x
}

// expect compares a result with what brute force has found, and reports whether it has a violation to look at.
func (w *world) expect(what string, result *verify.Result, err error, violated bool) bool {
	if err != nil {
		w.Fatalf("%s: %v\n%s", what, err, w.text)
	}
	w.verdicts[result.Verdict]++
	if result.Verdict == query.Unknown || (result.Verdict == query.Found) == violated {
		return result.Verdict == query.Found && len(result.Remarks) == 0
	}
	for _, v := range result.Violations {
		w.Log(v.Text())
	}
	w.Fatalf("%s: the verdict is %d (%s), but brute force has violated = %t\n%s", what, result.Verdict, result.Reason, violated, w.text)
	return false
}

// repairable reports whether a state is valid, or so many steps can make it so.
func (w *world) repairable(s *value.Snapshot, steps int) bool {
	return len(w.faults(s)) == 0 || steps > 0 && slices.ContainsFunc(w.runs(s, false, w.question.Behaviour.Steps...), func(run *step.Run) bool {
		return run.Outcome == step.Done && w.repairable(run.After, steps-1)
	})
}

func TestPreservationAgreesWithBruteForce(t *testing.T) {
	eachWorld(t, func(w *world) {
		b := w.question.Behaviour
		b.Steps = slices.DeleteFunc(b.Steps, func(s *core.Step) bool { return s.Name == "A::help" })
		if w.Rand.IntN(2) == 0 {
			b.Steps = b.Steps[:2]
		}
		for further := range 3 {
			broken := map[string]bool{}
			for _, s := range w.states {
				for _, run := range w.runs(s, false, b.Steps...) {
					if run.Outcome == step.Faulted {
						broken[run.Step.Name] = true
					} else if faults := w.faults(run.After); len(faults) > 0 && !w.repairable(run.After, further) {
						broken[run.Step.Name] = true
						for _, v := range faults {
							broken[run.Step.Name+" "+v.Constraint] = true
						}
					}
				}
			}
			if w.effort < 0 {
				return
			}
			result, err := verify.Sequential(w.Context(), w.question, further)
			if !w.expect(fmt.Sprint("sequential ", further), result, err, len(broken) > 0) {
				continue
			}
			missed := maps.Clone(broken)
			for _, v := range result.Violations {
				if !broken[v.Step] {
					w.Fatalf("sequential %d blames %s\n%s", further, v.Text(), w.text)
				}
				delete(missed, v.Step)
				delete(missed, v.Step+" "+v.Constraint)
			}
			if len(missed) > 0 && !w.contains() {
				w.Fatalf("sequential %d misses %v\n%s", further, missed, w.text)
			}
		}
	})
}

// contains reports whether the model has containment, of whose broken links the evaluator blames one by its name.
func (w *world) contains() bool {
	return slices.ContainsFunc(w.question.Model.Classes, func(c *types.Class) bool {
		return slices.ContainsFunc(c.Own, func(f *types.Feature) bool { return f.Containment })
	})
}

// shortest returns the fewest steps, up to a limit, after which a run that starts with some states breaks a promise, or else limit + 1.
func (w *world) shortest(run []*value.Snapshot, eventually func(*value.Snapshot) bool, limit int) int {
	last := run[len(run)-1]
	if eventually(last) || len(w.faults(last)) > 0 {
		return limit + 1
	}
	for i, earlier := range run[:len(run)-1] {
		view := canon.View{Named: func(o *value.Object) bool {
			return !slices.ContainsFunc(run[i:], func(s *value.Snapshot) bool { return s.Object(o.Name) == nil })
		}}
		if slices.Equal(view.Key(earlier), view.Key(last)) {
			return len(run) - 1
		}
	}
	next := slices.DeleteFunc(w.runs(last, false, w.question.Behaviour.Steps...), func(run *step.Run) bool { return run.Outcome != step.Done })
	if len(next) == 0 {
		return len(run) - 1
	}
	best := limit + 1
	for i := 0; i < len(next) && len(run) < best; i++ {
		best = min(best, w.shortest(append(slices.Clip(run), next[i].After), eventually, limit))
	}
	return best
}

func TestLivenessAgreesWithBruteForce(t *testing.T) {
	eachWorld(t, func(w *world) {
		const limit = 3
		w.question.Behaviour.Steps = w.question.Behaviour.Steps[:2]
		w.Vars = nil
		promise := verify.Promise{Eventually: w.read(generate.Pick(w.Rand, "false", "A.allInstances()->isEmpty()", w.Of(types.Boolean, 2)))}
		lengths := make([]int, len(w.states))
		for i, s := range w.states {
			lengths[i] = w.shortest([]*value.Snapshot{s}, func(s *value.Snapshot) bool {
				return eval.New(w.Context(), s).Eval(promise.Eventually, nil) == value.True
			}, limit)
		}
		// The premise picks the states that are most like one with a long run.
		for _, target := range []int{slices.Index(lengths, slices.Max(lengths)), w.Rand.IntN(len(lengths))} {
			promise.If = w.read(w.likeness(w.states[target]))
			want := limit + 1
			for i, s := range w.states {
				if eval.New(w.Context(), s).Eval(promise.If, nil) == value.True {
					want = min(want, lengths[i])
				}
			}
			if w.effort < 0 {
				return
			}
			result, err := verify.Liveness(w.Context(), w.question, promise, limit)
			if w.expect("liveness", result, err, want <= limit) && len(result.Violations[0].Trace.Runs) != want {
				w.Fatalf("the shortest run has %d steps, and not\n%s\n%s", want, result.Violations[0].Text(), w.text)
			}
		}
	})
}

// census is a Sequence of how many objects each class has, and how many values each feature has in them.
func (w *world) census() string {
	text := "Sequence{0"
	for _, class := range w.question.Model.Classes {
		text += ", " + class.Name + ".allInstances()->size()"
		for _, f := range class.Own {
			text += fmt.Sprintf(", %s.allInstances()->select(o | o.%s->notEmpty())->size()", class.Name, f.Name)
		}
	}
	return text + "}"
}

func (w *world) likeness(s *value.Snapshot) string {
	return w.census() + " = " + eval.New(w.Context(), s).Eval(w.read(w.census()), nil).String()
}
