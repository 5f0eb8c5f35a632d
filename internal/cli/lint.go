package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/analysis/lint"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/why"
)

const lintDoc = `Find what is wrong with a model itself, within the scope.

inconsistent         no valid snapshot has an object
dead-class           none has an instance of the class
redundant-invariant  the invariant follows from the others
invalid-invariant    it can be null or invalid where the multiplicities are met
ill-typed            OCL in an .ecore file has an error, and is left out

Each finding comes with a minimal core or a witness. The exit status is 1 if
there is a finding, and else 3 if a question is undecided.`

func (a *app) newLintCmd() *cobra.Command {
	flags := searchFlags{timeout: time.Minute}
	cmd := &cobra.Command{
		Use:   "lint MODEL...",
		Short: "Find dead classes, and invariants that are redundant or can be undefined",
		Long:  lintDoc,
		Example: `  oclfind lint example:orders
  oclfind lint example:folders --max 3 --format json`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error { return a.doLint(cmd, args, &flags) },
	}
	flags.addSetting(cmd)
	return cmd
}

type findingJSON struct {
	Kind    string `json:"kind"`
	Subject string `json:"subject"`
	Message string `json:"message"`
	placeJSON
	Limit string `json:"limit,omitempty"`
	explanationJSON
	Scope   map[string]string `json:"scope,omitempty"`
	Object  string            `json:"object,omitempty"`
	Witness json.RawMessage   `json:"witness,omitempty"`
}

type lintJSON struct {
	Findings  []findingJSON     `json:"findings"`
	Undecided []findingJSON     `json:"undecided"`
	Reason    string            `json:"reason"`
	Limit     string            `json:"limit,omitempty"`
	Scope     map[string]string `json:"scope"`
	Stats     statsJSON         `json:"stats"`
}

func (a *app) doLint(cmd *cobra.Command, paths []string, f *searchFlags) error {
	ctx, cancel, err := f.start(cmd)
	if err != nil {
		return err
	}
	defer cancel()
	// EMF compiles an annotation only when it runs, so published metamodels have faulty ones, and are of use all the same.
	r, faults, err := despite(&f.modelFlags, func(path string) bool { return format.Of(path) == "ecore" },
		func() (*request, error) { return a.buildRequest(cmd, paths, f) })
	if err != nil {
		return err
	}
	if len(r.query.Refuted) > 0 {
		return errors.New("lint takes no negated invariant, but the .properties file has " + r.query.Refuted[0].String())
	}
	var hide func()
	r.query.Progress, hide = a.showProgress()
	report, err := lint.Lint(ctx, r.query.Query)
	if hide(); err != nil {
		return err
	}
	summary := a.newAnswer(r, &report.Result, verdictWords{})
	doc := lintJSON{Findings: []findingJSON{}, Undecided: []findingJSON{}, Scope: summary.Scope, Stats: summary.Stats}
	var text strings.Builder
	add := func(list *[]findingJSON, label string, pos source.Pos, entry findingJSON, more ...string) {
		entry.placeJSON = placeOf(pos)
		*list = append(*list, entry)
		fmt.Fprintf(&text, "%s%s: %s\n", prefix(pos), label, strings.Join(append([]string{entry.Message}, more...), "\n    "))
	}
	for _, e := range faults {
		add(&doc.Findings, "ill-typed", e.Pos, findingJSON{Kind: "ill-typed", Subject: e.Within, Message: e.Message + "; it is left out"})
	}
	for _, finding := range report.Findings {
		entry, more, err := a.describeFinding(cmd.Context(), finding, r.query.Model)
		if err != nil {
			return err
		}
		entry.Scope = doc.Scope
		add(&doc.Findings, entry.Kind, finding.Pos, entry, more...)
	}
	for _, open := range report.Undecided {
		message := fmt.Sprintf("whether %s %s (%s limit): %s", open.Subject, claims[open.Flaw], open.Limit, word(open.Reason))
		add(&doc.Undecided, "undecided", open.Pos, findingJSON{Kind: string(open.Flaw), Subject: open.Subject, Message: message, Limit: string(open.Limit)})
	}
	details := []string{count(len(r.query.Model.Decl.Classes), "class", "classes"), count(summary.Invariants, "invariant", "invariants")}
	if a.status = exitYes; len(report.Undecided) > 0 {
		a.status, doc.Limit, doc.Reason = exitUnknown, string(report.Undecided[0].Limit), word(report.Undecided[0].Reason)
		details = append(details, count(len(report.Undecided), "question", "questions")+" undecided")
	}
	if len(doc.Findings) > 0 {
		a.status = exitNo
	}
	verdict := count(len(doc.Findings), "finding", "findings") + " (" + strings.Join(details, ", ") + ")"
	return respond(a, doc, text.String()+comment([]string{verdict, "scope: " + scopeText(report.Scope)}))
}

// claims says each flaw of its subject.
var claims = map[lint.Flaw]string{
	lint.Inconsistent:       "has no valid snapshot",
	lint.DeadClass:          "can have no instance",
	lint.RedundantInvariant: "follows from the rest of the model",
	lint.InvalidInvariant:   "can be null or invalid",
}

// endlessCaveats words lint.Finding.Endless.
var endlessCaveats = map[query.Verdict]string{
	query.Found:   "; keep it all the same, since that is so only because a recursion never ends where it is broken",
	query.Unknown: "; that may be so only because a recursion never ends where it is broken",
}

// mismatchesOf returns the comparisons between types that share no value in a redundant
// invariant or else in the core of a finding, and in what those call.
func mismatchesOf(f lint.Finding, m *core.Model) (warnings source.Errors) {
	var texts []*decl.Expr
	var bodies []core.Expr
	for _, invariant := range m.Invariants {
		inCore := slices.ContainsFunc(f.Explanation.Core, func(c explain.Cause) bool { return c.Kind == explain.Invariant && c.Name == invariant.String() })
		if invariant == f.Invariant || f.Invariant == nil && inCore {
			texts, bodies = append(texts, invariant.Text), append(bodies, invariant.Body)
		}
	}
	for _, op := range core.Reachable(bodies) {
		texts = append(texts, op.Text)
	}
	for _, mismatch := range m.Mismatches {
		if mismatch.Text != nil && slices.Contains(texts, mismatch.Text) {
			warnings = append(warnings, mismatch.Warning)
		}
	}
	return warnings
}

// describeFinding words a finding, and gives the lines that show it.
func (a *app) describeFinding(ctx context.Context, f lint.Finding, m *core.Model) (entry findingJSON, lines []string, err error) {
	entry = findingJSON{Kind: string(f.Flaw), Subject: f.Subject, Message: f.Subject + " " + claims[f.Flaw]}
	if f.Empty {
		entry.Message += " but the empty one"
	}
	if x := f.Explanation; x != nil {
		entry.explanationJSON, lines = describeCore(x)
		switch class := m.Class(f.Subject); {
		case len(x.Wider) > 0:
			entry.Message += " while " + scope.Text(x.Narrow) + ", but not with " + scope.Text(x.Wider)
		case f.Flaw == lint.DeadClass && len(class.Concrete) == 0:
			entry.Message += ": it is abstract, and has no concrete subclass"
		case len(x.Core) == 0 && f.Flaw == lint.RedundantInvariant:
			entry.Message = f.Subject + " is true of every snapshot in the scope"
		}
		if f.Flaw == lint.RedundantInvariant {
			entry.Message += endlessCaveats[f.Endless]
		}
		for _, warning := range mismatchesOf(f, m) {
			entry.Message += "; at " + warning.Pos.String() + ", " + warning.Message
		}
		if f.OrderDependent {
			lines = append(lines, "it may rest on the ascending order in which unordered collections are visited")
		}
		if !x.Minimal {
			lines = append(lines, "a limit was reached before the core was shown to be minimal")
		}
		return entry, lines, nil
	}
	if f.Self != nil {
		entry.Object = f.Self.Name
		if parts := why.Invariant(eval.New(ctx, f.Witness), f.Invariant, f.Self); len(parts) > 0 {
			entry.Message += ": " + why.Text(parts)
		}
	}
	if f.Guarded {
		entry.Message += "; another invariant then fails too"
	}
	entry.Witness, err = quote(map[string]string{"json": "json", "text": "yaml"}[a.format], f.Witness, m)
	return entry, strings.Split(strings.TrimSpace(string(entry.Witness)), "\n"), err
}
