package verify_test

import (
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/step"
)

// From a state that meets only the core, no step may have a fault or break a constraint that the state meets.
func TestCoresAreEnoughByBruteForce(t *testing.T) {
	eachWorld(t, func(w *world) {
		w.question.Explain = true
		result, err := verify.Direct(w.Context(), w.question)
		if err != nil {
			w.Fatalf("%v\n%s", err, w.text)
		}
		w.verdicts[result.Verdict]++
		if result.Verdict != query.None {
			return
		}
		part := explain.Only(w.question.Query, result.Explanation.Core)
		states, _ := generate.Every(w.domain.Scope, 300) // the world has been through them all
		for _, s := range states {
			if len(eval.New(w.Context(), s).Validate(part.Invariants)) > 0 {
				continue
			}
			before := w.faults(s)
			isNew := func(v eval.Violation) bool {
				return !slices.ContainsFunc(before, func(old eval.Violation) bool { return old.Constraint == v.Constraint })
			}
			for _, run := range w.runs(s, false, w.question.Behaviour.Steps...) {
				if run.Outcome == step.Faulted || run.Outcome == step.Done && slices.ContainsFunc(w.faults(run.After), isNew) {
					w.Fatalf("%s goes wrong from a state that meets the core %v\n%s", run, result.Explanation.Core, w.text)
				}
			}
		}
	})
}
