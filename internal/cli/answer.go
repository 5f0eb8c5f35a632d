package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An answer is the document of a search.
type answer struct {
	Verdict        string            `json:"verdict"`
	Reason         string            `json:"reason"`
	Limit          string            `json:"limit,omitempty"`
	Vacuous        *bool             `json:"vacuous,omitempty"`
	OrderDependent bool              `json:"order_dependent,omitempty"`
	Depth          int               `json:"depth"`
	Invariants     int               `json:"invariants"`
	Scope          map[string]string `json:"scope"`
	Witness        json.RawMessage   `json:"witness,omitempty"`
	Bindings       map[string]string `json:"bindings,omitzero"`
	Pairs          []pairJSON        `json:"pairs,omitempty"`
	Stats          statsJSON         `json:"stats"`
	explanationJSON

	details []string // that the header has first
	causes  []string
	sequel  []string // that the header has last
	result  *find.Result
	model   *core.Model
}

type statsJSON struct {
	Variables int   `json:"variables"`
	Clauses   int   `json:"clauses"`
	EncodeMS  int64 `json:"encode_ms"`
	SolveMS   int64 `json:"solve_ms"`

	Strategy string     `json:"strategy,omitempty"`
	Work     int64      `json:"work,omitempty"`
	Costs    []costJSON `json:"costs,omitzero"`
}

type costJSON struct {
	Constraint string `json:"constraint"`
	Clauses    int    `json:"clauses"`
}

// maxCosts is how many constraints --stats names.
const maxCosts = 10

func (doc *answer) addCosts() {
	costs := doc.result.Stats.Costs()
	doc.Stats.Strategy, doc.Stats.Work, doc.Stats.Costs = doc.result.Stats.Strategy, int64(doc.result.Stats.Work), []costJSON{}
	for _, cost := range costs[:min(len(costs), maxCosts)] {
		doc.Stats.Costs = append(doc.Stats.Costs, costJSON(cost))
	}
}

// newAnswer describes a result, and sets the exit status by it.
func (a *app) newAnswer(r *request, result *find.Result, words verdictWords) *answer {
	stats := result.Stats
	doc := &answer{
		Verdict: "unknown", Reason: word(result.Remarks...), Limit: string(result.Limit), OrderDependent: result.OrderDependent,
		Depth: result.Depth, Invariants: len(r.query.Invariants) - len(r.config.Conditions),
		Stats:  statsJSON{Variables: stats.Variables, Clauses: stats.Clauses, EncodeMS: stats.Encode.Milliseconds(), SolveMS: stats.Solve.Milliseconds()},
		result: result, model: r.query.Model,
	}
	for _, shown := range r.config.Shown {
		result.Scope = append(result.Scope, scope.Entry{Key: shown.Key, Values: shown.Value})
	}
	doc.Scope = scopeJSON(result.Scope)
	switch result.Verdict {
	case query.Found:
		doc.Verdict, a.status, doc.Bindings = words.found, words.foundStatus, map[string]string{}
		for _, b := range result.Bindings {
			doc.Bindings[b.Name] = b.Value.String()
			if o, ok := b.Value.(*value.Object); ok {
				doc.Bindings[b.Name] = o.Name
			}
		}
	case query.None:
		doc.Verdict, a.status, doc.Vacuous = words.none, words.noneStatus, &result.Vacuous
		doc.Reason = strings.Join(slices.DeleteFunc(append([]string{doc.Reason}, r.config.Hints()...), func(s string) bool { return s == "" }), "; ")
		if result.Explanation != nil {
			doc.explanationJSON, doc.causes = describeCore(result.Explanation)
		}
	default:
		a.status = exitUnknown
	}
	return doc
}

// report prints an answer. witness is the snapshot as it is to be printed, or nil.
func (a *app) report(doc *answer, out destination, witness []byte) error {
	if doc.result.Witness != nil && a.format == "json" {
		var err error
		if doc.Witness, err = quote("json", doc.result.Witness, doc.model); err != nil {
			return err
		}
	}
	header := append(doc.header(), doc.sequel...)
	if out.path != "" && doc.result.Witness != nil {
		header = append(header, "written to "+out.path)
	}
	text := comment(header)
	if witness != nil && !slices.Contains([]string{"yaml", "yml"}, out.formatName()) && a.format != "json" {
		a.note(strings.TrimSpace(text)) // other formats have other comments, or none
		text = ""
	}
	return respond(a, doc, text+string(witness))
}

// header returns the lines that go before the witness.
func (doc *answer) header() []string {
	verdict := doc.Verdict
	details := doc.details
	if doc.Limit != "" {
		details = append(details, doc.Limit+" limit")
	}
	if witness := doc.result.Witness; witness != nil {
		details = append(details, count(witness.Size(), "object", "objects"))
	}
	if doc.Invariants > 0 {
		details = append(details, count(doc.Invariants, "invariant", "invariants"))
	}
	if doc.Depth > 0 {
		details = append(details, fmt.Sprintf("depth %d", doc.Depth))
	}
	if details != nil {
		verdict += " (" + strings.Join(details, ", ") + ")"
	}
	lines := []string{verdict}
	if doc.Reason != "" {
		lines = append(lines, doc.Reason)
	}
	switch {
	case len(doc.causes) > 0:
		lines = append(lines, "these conflict:", "  "+strings.Join(doc.causes, "\n  "))
	case doc.Core != nil:
		lines = append(lines, "no constraint is to blame: this scope has no witness even without them")
	}
	for _, b := range doc.result.Bindings {
		lines = append(lines, value.QuoteName(b.Name)+" = "+b.Value.String())
	}
	lines = append(lines, "scope: "+scopeText(doc.result.Scope))
	if stats := doc.Stats; stats.Costs != nil {
		lines = append(lines, fmt.Sprintf("%d variables, %d clauses; %d ms to encode, %d ms to solve", stats.Variables, stats.Clauses, stats.EncodeMS, stats.SolveMS))
		if stats.Strategy != "" {
			lines = append(lines, fmt.Sprintf("strategy: %s, with %d units of work", stats.Strategy, stats.Work))
		}
		for _, cost := range stats.Costs {
			lines = append(lines, fmt.Sprintf("%9d  %s", cost.Clauses, cost.Constraint))
		}
	}
	return lines
}
