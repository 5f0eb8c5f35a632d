package cli

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
)

type exploreJSON struct {
	Verdict     string            `json:"verdict"`
	Reason      string            `json:"reason"`
	Limit       string            `json:"limit,omitempty"`
	States      int               `json:"states"`
	Transitions int               `json:"transitions"`
	Deadlocks   int               `json:"deadlocks"`
	Depth       int               `json:"depth"`
	Complete    bool              `json:"complete"`
	Scope       map[string]string `json:"scope"`
	Notes       []string          `json:"notes"`
	LeftOut     []leftOutJSON     `json:"left_out"`
	Violations  []trace.Violation `json:"violations"`
	Faults      []trace.Violation `json:"faults"`

	scope string
}

type leftOutJSON struct {
	Step    string `json:"step"`
	Key     string `json:"key"`
	Count   int    `json:"count"`
	Message string `json:"message"`
}

func leftOut(space *explore.Space) []leftOutJSON {
	all := []leftOutJSON{}
	for _, f := range space.LeftOut {
		all = append(all, leftOutJSON{f.Step.Name, f.Constraint, f.Count, f.Message})
	}
	return all
}

func (l leftOutJSON) String() string {
	return fmt.Sprintf("left out: %s, %s, outside the scope; the first time %s", l.Step, count(l.Count, "time", "times"), l.Message)
}

// scopeOf returns the scope for JSON and as text.
func scopeOf(space *explore.Space) (map[string]string, string) {
	entries := space.Scope().Entries(false)
	return scopeJSON(entries), scopeText(entries)
}

// explained gives each finding its trace.
func explained(space *explore.Space, findings []*explore.Finding) []trace.Violation {
	all := []trace.Violation{}
	for _, f := range findings {
		all = append(all, space.Explain(f))
	}
	return all
}

func (a *app) describeSpace(space *explore.Space) exploreJSON {
	doc := exploreJSON{
		Verdict: "valid", Reason: space.Reason, Limit: space.Limit, Complete: space.Limit == "",
		States: space.States, Transitions: space.Transitions, Deadlocks: space.Deadlocks, Depth: space.Depth,
		Notes: space.Notes(), LeftOut: leftOut(space),
		Violations: explained(space, space.Violations), Faults: explained(space, space.Faults),
	}
	doc.Scope, doc.scope = scopeOf(space)
	if len(doc.Violations)+len(doc.Faults) > 0 {
		doc.Verdict, a.status = "invalid", exitNo
	} else if !doc.Complete {
		doc.Verdict, a.status = "unknown", exitUnknown
	}
	return doc
}

func (doc exploreJSON) text() string {
	lines := []string{fmt.Sprintf("%s (%s, %s, %s, depth %d)", doc.Verdict, count(doc.States, "state", "states"),
		count(doc.Transitions, "transition", "transitions"), count(doc.Deadlocks, "deadlock", "deadlocks"), doc.Depth)}
	if len(doc.Faults) > 0 {
		lines[0] += ", with " + count(len(doc.Faults), "run-time fault", "run-time faults")
	}
	if !doc.Complete {
		lines = append(lines, "not complete: "+doc.Reason)
	}
	lines = append(append(lines, "scope: "+doc.scope), doc.Notes...)
	for _, l := range doc.LeftOut {
		lines = append(lines, l.String())
	}
	text := strings.Join(lines, "\n") + "\n"
	for _, v := range doc.Violations {
		text += "\n" + v.Text()
	}
	for _, v := range doc.Faults {
		text += "\na fault, so no transition: " + v.Text()
	}
	return text
}
