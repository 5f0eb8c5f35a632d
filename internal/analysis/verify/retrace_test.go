package verify_test

import (
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/step"
)

// TestShrunkRunsAreBad checks by brute force that a step still goes wrong, beyond repair, from a state that has been shrunk.
func TestShrunkRunsAreBad(t *testing.T) {
	shrunk := 0
	eachWorld(t, func(w *world) {
		b := w.question.Behaviour
		b.Steps = slices.DeleteFunc(b.Steps, func(s *core.Step) bool { return s.Name == "A::help" })
		for i, s := range b.Steps {
			further := i % 2
			before, after, err := verify.ShrunkFromFull(w.Context(), w.question, s, further)
			if err != nil {
				w.Fatalf("%v\n%s", err, w.text)
			}
			if before == nil {
				w.verdicts[query.None]++
				continue
			}
			w.verdicts[query.Found]++
			bad := func(run *step.Run) bool {
				return run.Outcome == step.Faulted || run.Outcome == step.Done && !w.repairable(run.After, further)
			}
			valid := len(w.faults(after.Start)) == 0 && generate.Counted(w.domain.Scope, after.Start.Objects)
			if confirmed := bad(after.Runs[0]) && slices.ContainsFunc(w.runs(after.Start, false, s), bad); !valid || !confirmed && w.effort >= 0 {
				w.Fatalf("%s is no bad run from %v\n%s", after.Runs[0], after.Start.Names(), w.text)
			}
			if after.Start.Size() < before.Start.Size() {
				shrunk++
			}
		}
	})
	t.Log("states that shrank:", shrunk)
	if *models > 10 && shrunk == 0 {
		t.Error("too little was compared")
	}
}
