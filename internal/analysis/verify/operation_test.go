package verify_test

import (
	_ "embed"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// checkOperation compares the verdict on a step with its runs on every heap: with
// tight bounds, with those read back from a file, without any, case by case, and without labelling.
func (w *world) checkOperation(s *core.Step) {
	violated := slices.ContainsFunc(w.states, func(state *value.Snapshot) bool {
		return slices.ContainsFunc(w.runs(state, true, s), func(run *step.Run) bool { return run.Outcome == step.Faulted || len(w.faults(run.After)) > 0 })
	})
	if w.effort < 0 {
		return
	}
	ask := func(how string, q verify.Question, store *verify.Store) {
		result, err := verify.Operation(w.Context(), q, []*core.Step{s}, store)
		w.expect(s.Name+" "+how, result, err, violated)
	}
	store, reread := &verify.Store{Eager: true}, &verify.Store{Eager: true}
	ask("with bounds", w.question, store)
	data, err := store.Encode()
	if err == nil {
		err = reread.Decode(data)
	}
	ask("with the bounds of a file", w.question, reread)
	if err != nil || reread.Computed > 0 {
		w.Fatalf("the bounds were not reused: %v\n%s", err, w.text)
	}
	ask("without bounds", w.question, nil)
	eager := w.question
	eager.Tuning = query.Tuning{Eager: true, Off: strategy.Optional}
	ask("case by case", eager, generate.Pick(w.Rand, nil, store))
	plain := w.question
	plain.Tuning = query.Tuning{NoSymmetry: true, Off: strategy.Optional}
	ask("without labelling", plain, nil)
}

func TestOperationsAgreeWithBruteForce(t *testing.T) {
	eachWorld(t, func(w *world) {
		steps, err := verify.Named(w.question.Behaviour, "A::run")
		if err != nil {
			w.Fatal(err)
		}
		s := *steps[0]
		w.checkOperation(&s)
		// A postcondition that lists all that a term comes to just holds, and without the rarest value it just fails.
		w.Vars = s.Vars
		term := "Sequence{" + w.Of(types.Integer, 2) + ", " + w.Of(types.Boolean, 2) + ", " + w.neighbourhood() + "}"
		tally, x := map[string]int{}, w.read(term, s.Vars...)
		for _, state := range w.states {
			for _, run := range w.runs(state, true, &s) {
				var env *eval.Env
				for i, v := range s.Vars {
					env = env.With(v, run.After.Own(run.Args[i]))
				}
				if v := eval.New(w.Context(), run.After).Eval(x, env); !value.Missing(v) {
					tally[v.String()]++
				}
			}
		}
		values := slices.SortedFunc(maps.Keys(tally), func(a, b string) int { return 2*(tally[a]-tally[b]) + strings.Compare(a, b) })
		for skip := range min(2, len(values)) {
			post := "false"
			for _, v := range values[skip:] {
				post += " or t = " + v
				if v == "invalid" {
					post = "t.oclIsInvalid() or " + strings.TrimSuffix(post, " or t = invalid")
				}
			}
			s.Post = []*core.Constraint{{Name: "A::listed", Body: w.read("let t = "+term+" in "+post, s.Vars...)}}
			w.text += fmt.Sprintf("# with t = %s and the postcondition %s\n", term, post)
			w.checkOperation(&s)
		}
	})
}

// neighbourhood lists facts about the objects that the call leads to, and nothing of the others.
func (w *world) neighbourhood() string {
	facts := []string{"self = x"}
	for _, f := range w.question.Model.Classes[0].Features {
		facts = append(facts, "self."+f.Name+"->size()")
		if f.Target() != nil && f.Target().Is(f.Owner) {
			facts = append(facts, fmt.Sprintf("Set{self}->closure(o | o.%s)->size()", f.Name), fmt.Sprintf("self.%s->includes(x)", f.Name))
		}
	}
	return strings.Join(facts, ", ")
}

//go:embed testdata/structures.yaml
var structures string

var nodes = flag.Int("nodes", 2, "how many nodes the heaps of the search tree have at most")

// TestStructuresAgreeWithBruteForce does the same for programs over a search tree, and for faulty variants of them.
func TestStructuresAgreeWithBruteForce(t *testing.T) {
	m, err := generate.Load(strings.Replace(structures, "Node: 0..2", fmt.Sprint("Node: 0..", *nodes), 1), types.OCL)
	if err != nil {
		t.Fatal(err)
	}
	w := newWorld(t, m, "structures.yaml", 10_000_000)
	w.verdicts, w.Generator = map[query.Verdict]int{}, &generate.Generator{Rand: rand.New(rand.NewPCG(*seed, 0))}
	for _, s := range w.question.Behaviour.Steps {
		before := maps.Clone(w.verdicts)
		w.checkOperation(s)
		want := query.None
		if strings.HasSuffix(s.Name, "Wrongly") {
			want = query.Found
		}
		if s.Op.Owner != nil && w.verdicts[want] != before[want]+5 {
			t.Errorf("%s: the verdicts went from %v to %v", s.Name, before, w.verdicts)
		}
	}
}
