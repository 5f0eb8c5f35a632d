package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/analysis/impact"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
)

type sizeJSON struct {
	States      int               `json:"states"`
	Transitions int               `json:"transitions"`
	Deadlocks   int               `json:"deadlocks"`
	LeftOut     []leftOutJSON     `json:"left_out"`
	Faults      []trace.Violation `json:"faults"`
}

type exampleJSON struct {
	Calls []string        `json:"calls"` // a shortest way to the state
	State json.RawMessage `json:"state"`
	text  string
}

type impactJSON struct {
	Verdict            string            `json:"verdict"`
	Reason             string            `json:"reason"`
	Limit              string            `json:"limit,omitempty"`
	Before             sizeJSON          `json:"before"`
	After              sizeJSON          `json:"after"`
	Removed            int               `json:"removed"`
	Added              int               `json:"added"`
	Percent            float64           `json:"percent"`
	PercentTransitions *float64          `json:"percent_transitions"` // null if there were none before
	Guards             []impact.Guard    `json:"guards"`
	RemovedExamples    []exampleJSON     `json:"removed_examples"`
	AddedExamples      []exampleJSON     `json:"added_examples"`
	Scope              map[string]string `json:"scope"`
	Notes              []string          `json:"notes"`

	scope string
}

func compareSpaces(before *explore.Space, result *impact.Result, examples int) (doc impactJSON, err error) {
	after := result.Space
	size := func(sp *explore.Space) sizeJSON {
		return sizeJSON{sp.States, sp.Transitions, sp.Deadlocks, leftOut(sp), explained(sp, sp.Faults)}
	}
	percent := func(before, after int) float64 { return 100 * float64(after-before) / float64(before) }
	removed, added := explore.Difference(before, after)
	doc = impactJSON{
		Verdict: "measured", Before: size(before), After: size(after), Removed: len(removed), Added: len(added),
		Percent: percent(before.States, after.States), Guards: append([]impact.Guard{}, result.Guards...), Notes: before.Notes(),
	}
	doc.Scope, doc.scope = scopeOf(before)
	if before.Transitions > 0 {
		doc.PercentTransitions = new(percent(before.Transitions, after.Transitions))
	}
	for _, sp := range []*explore.Space{after, before} {
		if sp.Limit != "" { // a state that one side lacks may only not have been reached yet
			doc.Verdict, doc.Limit, doc.Reason, examples = "unknown", sp.Limit, sp.Reason, 0
		}
	}
	if doc.RemovedExamples, err = examplesOf(before, removed[:min(examples, len(removed))]); err == nil {
		doc.AddedExamples, err = examplesOf(after, added[:min(examples, len(added))])
	}
	return doc, err
}

func examplesOf(space *explore.Space, states []int) ([]exampleJSON, error) {
	all := make([]exampleJSON, len(states))
	for i, number := range states {
		way, state := space.Trace(number), space.State(number)
		all[i] = exampleJSON{Calls: []string{}, text: trace.StateText(space.Model(), state, "  ")}
		for _, run := range way.Runs {
			all[i].Calls = append(all[i].Calls, run.String())
		}
		var err error
		if all[i].State, err = trace.StateJSON(space.Model(), state); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (doc impactJSON) text() string {
	var b strings.Builder
	if doc.Verdict == "unknown" {
		fmt.Fprintf(&b, "unknown: %s\nthe figures are those of the states that were seen\n", doc.Reason)
	}
	fmt.Fprintf(&b, "states: %d -> %d (%+.2f%%), %d removed, %d added\n", doc.Before.States, doc.After.States, doc.Percent, doc.Removed, doc.Added)
	fmt.Fprintf(&b, "transitions: %d -> %d", doc.Before.Transitions, doc.After.Transitions)
	if doc.PercentTransitions != nil {
		fmt.Fprintf(&b, " (%+.2f%%)", *doc.PercentTransitions)
	}
	fmt.Fprintf(&b, "\ndeadlocks: %d -> %d\nscope: %s\n", doc.Before.Deadlocks, doc.After.Deadlocks, doc.scope)
	for _, note := range doc.Notes {
		fmt.Fprintln(&b, note)
	}
	if len(doc.Before.LeftOut)+len(doc.After.LeftOut) > 0 {
		fmt.Fprintln(&b, "steps that leave the scope are left out, so the figures depend on it")
	}
	if len(doc.Guards) > 0 {
		fmt.Fprintln(&b, "\nnew guards")
	}
	for _, g := range doc.Guards {
		fmt.Fprintf(&b, "  %s  %s: %s\n", g.Step, g.Key, g.OCL)
	}
	for i, examples := range [][]exampleJSON{doc.RemovedExamples, doc.AddedExamples} {
		for _, e := range examples {
			fmt.Fprintf(&b, "\n%s, after %s\n%s", []string{"removed", "added"}[i], cmp.Or(strings.Join(e.Calls, ", "), "no step"), e.text)
		}
	}
	for _, v := range doc.Before.Faults {
		fmt.Fprintf(&b, "\na fault before the change, so no transition: %s", v.Text())
	}
	for _, v := range doc.After.Faults {
		fmt.Fprintf(&b, "\na fault after the change, so no transition: %s", v.Text())
	}
	return b.String()
}
