package impact

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/steptest"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	models = flag.Int("models", 20, "how many random models to strengthen")
	seed   = flag.Uint64("seed", 1, "of the random models")
)

// changes hold in steptest.Start.
var changes = []string{
	"Cell.allInstances()->forAll(x < 2)",
	"Cell.allInstances()->forAll(c | c.high() implies c.box = null)",
	"Cell.allInstances()->forAll(c | c.next <> null implies c.x <= c.next.x)",
	"Cell.allInstances()->forAll(c, d | c.x - d.x < 2)",
	"Cell.allInstances()->forAll(c | c.oclIsInState(hot) implies c.x > 0)",
	"Cell.allInstances()->exists(x = 0) and Cell.allInstances()->size() <= 2",
	"Cell.allInstances()->select(x > 0)->size() <= 1",
	"Cell.allInstances().x->sum() <= 2",
	"Box.allInstances()->forAll(cells->size() = 1)",
	"Box.allInstances()->forAll(cells->forAll(x < 1))",
	"Cell.allInstances()->forAll(c | c.next <> c)",
}

func changeOf(t *testing.T, m *core.Model, text string) Change {
	return Change{
		Model: m, Texts: []source.Snippet{source.Inline("change", text)},
		Check: func(d *decl.Model) (*core.Model, error) { return compile.Model(d, nil) },
		Options: func(m *core.Model) (explore.Options, error) {
			b := behaviour.Lower(m)
			return explore.Options{Behaviour: b, Starts: []*value.Snapshot{steptest.Snapshot(t, m, steptest.Start)}, Domain: steptest.Domain(t, m), Limit: 300}, nil
		},
	}
}

// TestPreconditionsAreWeakest runs each call in states that meet the change, and compares what the precondition foretold.
func TestPreconditionsAreWeakest(t *testing.T) {
	r, compared := rand.New(rand.NewPCG(*seed, 0)), map[bool]int{}
	for range *models {
		text := steptest.RandomModel(r, true)
		m := steptest.Model(t, text)
		c := changeOf(t, m, changes[r.IntN(len(changes))])
		options, _ := c.Options(m)
		invariant, err := c.constraintOn(m)
		steptest.Must(t, err)
		space, err := explore.Run(t.Context(), options)
		steptest.Must(t, err)
		for _, s := range space.Steps() {
			pre := precondition(m, s, invariant.Body)
			for i := 0; pre != nil && i < space.States; i += 3 {
				state := space.State(i)
				if len(eval.New(t.Context(), state).Validate([]*core.Constraint{invariant})) > 0 {
					continue
				}
				calls, err := step.Calls(t.Context(), state, s, options.Domain)
				steptest.Must(t, err)
				for call := range calls {
					kept, decided := keeps(t, state, call, invariant)
					var env *eval.Env
					for j, v := range s.Vars {
						env = env.With(v, state.Own(call.Args[j]))
					}
					if got := eval.New(t.Context(), state).Eval(pre, env); decided && (got == value.True) != kept {
						t.Fatalf("%s in state %d: %s is %s\nfor %s\n%s", call, i, printer.Expr(pre), got, c.Texts[0].Text, text)
					}
					compared[kept]++
				}
			}
		}
	}
	if min(compared[true], compared[false]) < *models {
		t.Errorf("too few calls were compared: %v", compared)
	}
}

// keeps reports whether every run of a call keeps the invariant. That says nothing if it has no run, or a fault.
func keeps(t *testing.T, state *value.Snapshot, call step.Call, invariant *core.Constraint) (kept, decided bool) {
	kept = true
	for run := range step.All(t.Context(), state, call, step.Options{}) {
		if run.Outcome != step.Done {
			return true, false
		}
		kept, decided = kept && eval.New(t.Context(), run.After).Eval(invariant.Body, nil) == value.True, true
	}
	return kept, decided
}

func TestMethodsAgree(t *testing.T) {
	r, fewer := rand.New(rand.NewPCG(*seed, 1)), 0
	for range *models {
		text := steptest.RandomModel(r, true)
		c := changeOf(t, steptest.Model(t, text), changes[r.IntN(len(changes))])
		direct, err := Strengthen(t.Context(), c)
		steptest.Must(t, err)
		c.Iterative = true
		iterative, err := Strengthen(t.Context(), c)
		steptest.Must(t, err)
		if direct.Space.Limit != "" {
			continue
		}
		removed, added := explore.Difference(direct.Space, iterative.Space)
		if len(removed)+len(added) > 0 || direct.Space.Transitions != iterative.Space.Transitions || len(direct.Space.Violations) != len(iterative.Space.Violations) {
			t.Fatalf("%s\ndirect %+v %v\niterative %+v %v\n%s", c.Texts[0].Text, direct.Space, direct.Guards, iterative.Space, iterative.Guards, text)
		}
		if len(iterative.Guards) < len(direct.Guards) {
			fewer++
		}
	}
	if fewer == 0 {
		t.Error("the iterative method never spared a step")
	}
}

func TestChoices(t *testing.T) {
	for do, transitions := range map[string]int{
		"choose x := 1 or x := 0 end":                       8, // each of two cells in four states
		"choose x := 1 or x := 2 end":                       0,
		"choose x := 1 or x := 9 end":                       0, // outside the scope, so that no counterexample shows it
		"choose x := 1 or assume x > 5; x := 2 end":         8,
		"choose x := 1 or box.cells->any(false).x := 2 end": 8,
	} {
		model := fmt.Sprintf(`
classes:
  Box: {references: {cells: {type: 'Cell[*]', opposite: box}}}
  Cell:
    attributes: {x: Integer}
    references: {next: 'Cell[0..1]', box: 'Box[0..1]'}
    operations: {op: {do: %q}}
scope: {Integer: 0..2}`, do)
		c := changeOf(t, steptest.Model(t, model), changes[0])
		for _, c.Iterative = range []bool{false, true} {
			result, err := Strengthen(t.Context(), c)
			steptest.Must(t, err)
			if result.Space.Transitions != transitions {
				t.Errorf("%s, iterative %v: %d transitions under %v, want %d", do, c.Iterative, result.Space.Transitions, result.Guards, transitions)
			}
		}
	}
}
