package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/analysis/lint"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/why"
)

// A LintRequest asks what is wrong with a model itself.
type LintRequest struct {
	SearchOptions
	Baseline *string `json:"baseline"` // the path of an earlier LintResponse
}

// A LintResponse lists what is wrong with a model, and what could be neither shown nor ruled out.
type LintResponse struct {
	Findings   []Finding   `json:"findings"`
	Undecided  []Finding   `json:"undecided"`
	Baseline   *Comparison `json:"baseline,omitempty"`
	Reason     string      `json:"reason"`
	Limit      string      `json:"limit,omitempty"`
	Scope      Scope       `json:"scope"`
	Stats      Stats       `json:"stats"`
	Classes    int         `json:"-"`
	Invariants int         `json:"-"`
	Omissions
}

// A Finding is one flaw of a model, with a core or a witness.
type Finding struct {
	Kind    string `json:"kind"`
	Subject string `json:"subject"`
	// Text is the OCL of an invariant whose name is only a number, and so changes with its place.
	Text    string `json:"text,omitempty"`
	Message string `json:"message"`
	Place
	BaselineState BaselineState `json:"baseline_state,omitempty"`
	Cause         *NullCause    `json:"cause,omitempty"`
	Limit         string        `json:"limit,omitempty"`
	Grounds
	Explanation
	Scope   Scope     `json:"scope,omitempty"`
	Object  string    `json:"object,omitempty"`
	Witness *Snapshot `json:"witness,omitempty"`
	Marked  []string  `json:"marked,omitempty"`
	Caveats []string  `json:"-"` // about the core

	pos     source.Pos
	origins []why.Origin
}

// newFinding returns what findings and undecided questions have in common.
func newFinding(f lint.Finding) Finding {
	entry := Finding{Kind: string(f.Flaw), Subject: f.Subject, Place: placeOf(f.Pos), pos: f.Pos}
	if f.Invariant != nil && numberedName().MatchString(f.Subject) {
		entry.Text = printer.Expr(f.Invariant.Body)
	}
	return entry
}

// Statement gives the message of a finding, with its extent if it has one. The extent is
// that of the flaw, and not of all that the message says, so it names the flaw again.
func (f *Finding) Statement() string {
	if f.Proved == nil {
		return f.Message
	}
	adjective, _, _ := strings.Cut(f.Kind, "-")
	return f.Message + " (" + adjective + " " + f.Extent + ")"
}

// Lint looks for what is wrong with a model itself.
func (a *App) Lint(ctx context.Context, request LintRequest) (out *LintResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	return r.lint(ctx, request)
}

func (r *run) lint(ctx context.Context, request LintRequest) (*LintResponse, error) {
	o := request.SearchOptions
	if err := cmp.Or(r.checkOptions(o), r.checkManyQuestions(o, "lint")); err != nil {
		return nil, err
	}
	earlier, err := r.readBaseline(request.Baseline, "lint")
	if err != nil {
		return nil, err
	}
	o.Timeout = cmp.Or(o.Timeout, new(Duration(DefaultTimeout)))
	timed, cancel := o.withLimits(ctx)
	defer cancel()
	// EMF compiles an annotation only when it runs, so published metamodels have faulty ones, and are of use all the same.
	isFinding := func(f *core.Fault) bool {
		file := f.Errors[0].Pos.File
		return !o.SkipFaulty && (inSearches(f) || file != nil && slices.Contains([]string{"ecore", "oclinecore", "uml"}, format.Of(file.Name)))
	}
	m, err := r.load(o.reporting(isFinding))
	if err != nil {
		return nil, err
	}
	q := r.newSearch(m, o)
	if err := q.finish(); err != nil {
		return nil, err
	}
	if len(q.Refuted) > 0 {
		return nil, r.refuse("lint takes no negated invariant, but the .properties file has %s", q.Refuted[0])
	}
	q.Progress = r.progress
	report, err := cancellably(r, func() (*lint.Report, error) { return lint.Lint(timed, q.Query.Query) })
	if err != nil {
		return nil, err
	}
	faults := seq.FlatMap(seq.Filter(m.checked.Faults, isFinding), func(f *core.Fault) []*source.Error { return f.Errors })
	summary := q.answer(&report.Result, Found, None, false)
	response := &LintResponse{
		Undecided: []Finding{}, Scope: summary.Scope, Stats: summary.Stats, Classes: len(q.Model.Decl.Classes), Invariants: summary.Invariants,
		Findings: mapped(faults, func(e *source.Error) Finding {
			return Finding{Kind: illTyped, Subject: e.Within, Message: e.Message + "; it is left out", Place: placeOf(e.Pos), pos: e.Pos}
		}),
	}
	for _, f := range report.Findings {
		response.Findings = append(response.Findings, describeFinding(ctx, f, m, summary.Scope))
	}
	for i, open := range report.Undecided {
		limit, reason := string(open.Limit), r.Advise.Word(open.Reason)
		if i == 0 {
			response.Limit, response.Reason = limit, reason
		}
		entry := newFinding(open)
		entry.Limit, entry.RestsOn = limit, open.RestsOn
		entry.Message = fmt.Sprintf("whether %s %s (%s limit): %s", open.Subject, claims[open.Flaw], limit, reason)
		response.Undecided = append(response.Undecided, entry)
	}
	assignCauses(response.Findings)
	earlier.compareLint(response)
	return response, nil
}

// claims says each flaw of its subject.
var claims = map[lint.Flaw]string{
	lint.Inconsistent:       "has no valid snapshot",
	lint.DeadClass:          "can have no instance",
	lint.RedundantInvariant: "follows from the rest of the model",
	lint.InvalidInvariant:   "can be null or invalid",
}

// butTheEmpty ends the claim of a model whose empty snapshot is valid.
const butTheEmpty = " but the empty one"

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

// scopeOf returns the bounds in which a flaw has been looked for. They are those of the whole run unless they have grown for it.
func scopeOf(f lint.Finding, shared Scope) Scope {
	bounds := slices.Clone(Scope(f.Scope))
	for _, entry := range shared {
		if bounds.entry(entry.Key).Values == "" {
			bounds = append(bounds, entry)
		}
	}
	return bounds
}

// describeFinding words a finding.
func describeFinding(ctx context.Context, f lint.Finding, m *Model, bounds Scope) Finding {
	entry := newFinding(f)
	entry.Message, entry.Explanation, entry.Scope = f.Subject+" "+claims[f.Flaw], explanationOf(f.Explanation), scopeOf(f, bounds)
	if f.Empty {
		entry.Message += butTheEmpty
	}
	if f.Explanation != nil {
		entry.Grounds = groundsOf(query.Result{Verdict: query.None, Proved: f.Proved, RestsOn: f.RestsOn}, entry.Scope)
		describeCore(&entry, f, m.checked)
		return entry
	}
	entry.Witness = m.snapshot(f.Witness)
	if f.Self != nil {
		evaluator := eval.New(ctx, f.Witness)
		entry.Object, entry.origins = f.Self.Name, why.Origins(evaluator, f.Invariant, f.Self)
		entry.Marked = why.Marks(evaluator, f.Invariant, f.Self)
		if parts := why.Invariant(evaluator, f.Invariant, f.Self); len(parts) > 0 {
			entry.Message += ": " + why.Text(parts)
		}
	}
	if f.Guarded {
		entry.Message += "; another invariant then fails too"
	}
	return entry
}

// describeCore adds to an entry what the explanation of a finding shows.
func describeCore(entry *Finding, f lint.Finding, m *core.Model) {
	x := f.Explanation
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
	if !x.Minimal {
		entry.Caveats = append(entry.Caveats, explain.NotMinimal.Text)
	}
}
