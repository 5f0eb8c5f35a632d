package verify_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

const yard = `
classes:
  Yard:
    attributes: {open: Boolean}
    references: {crates: {type: 'Crate[0..2]', containment: true}}
    operations:
      make:
        do: c := new Crate; c.weight := 0; self.crates := self.crates->including(c)
      load:
        params: {c: Crate}
        pre: {given: c <> null and c.weight = 0}
        do: c.weight := 2
      close:
        pre: {some: crates->notEmpty()}
        post: {heavy: Crate.allInstances()->forAll(weight = 2)}
  Crate:
    attributes: {weight: Integer}
    invariants: {light: weight < 2}
scope: {Yard: 0..3, Crate: 0..5, Integer: 0..2}
`

// TestShrinkingKeepsWhatARunNeeds has steps that create an object, take one as an argument, and choose values for some.
func TestShrinkingKeepsWhatARunNeeds(t *testing.T) {
	m, err := generate.Load(yard, types.OCL)
	if err != nil {
		t.Fatal(err)
	}
	spec, err := scope.Declared(m)
	if err != nil {
		t.Fatal(err)
	}
	q := verify.Question{Query: query.Query{Model: m, Scope: spec, Invariants: m.Invariants}, Behaviour: behaviour.Lower(m)}
	for i, want := range []string{
		"[crate1 crate2 yard1] [crate1 crate2 crate3 yard1]",
		"[crate1 yard1] [crate1 yard1]",
		"[crate1 yard1] [crate1 yard1]",
	} {
		_, after, err := verify.ShrunkFromFull(t.Context(), q, q.Behaviour.Steps[i], 0)
		if err != nil || after == nil {
			t.Fatalf("%s: no bad run (%v)", q.Behaviour.Steps[i].Name, err)
		}
		if got := fmt.Sprint(after.Start.Names(), after.State(1).Names()); got != want {
			t.Errorf("%s: the states have %s, want %s", after.Runs[0], got, want)
		}
	}
}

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
