package app

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/oclfind/oclfind/internal/analysis/lint"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// This file reads the report of an earlier run, and says what makes a finding the same in two runs.

// A reported is the part of a finding of lint, or of a problem of atl, by which it is recognised.
type reported struct {
	Kind      string   `json:"kind"`
	Subject   string   `json:"subject"`
	Text      string   `json:"text"`
	Message   string   `json:"message"`
	File      string   `json:"file"`
	Rule      string   `json:"rule"`
	Rules     []string `json:"rules"`
	Status    Verdict  `json:"status"`
	Condition string   `json:"condition"`
}

// A baseline is the report of an earlier run.
type baseline struct {
	Findings  []reported `json:"findings"`
	Undecided []reported `json:"undecided"`
	Problems  []reported `json:"problems"`
}

// readBaseline reads a report of the command, which is lint or atl. It returns nil if no file is given.
func (r *run) readBaseline(name *string, command string) (*baseline, error) {
	if name == nil {
		return nil, nil
	}
	if *name == "" {
		return nil, r.refuse("{baseline} needs the name of a file")
	}
	file, err := r.files.ReadFile(*name)
	if err != nil {
		return nil, err
	}
	b, flaw := parseBaseline(file.Text, command)
	if flaw != "" {
		return nil, source.NewError(source.Invalid, source.Pos{}, "%s: the baseline is no JSON report of %s: %s", *name, command, flaw).
			WithHint("a baseline is what an earlier run of %s has given as JSON", command)
	}
	return b, nil
}

// parseBaseline returns a report, or else what keeps the text from being one.
func parseBaseline(text, command string) (b *baseline, flaw string) {
	var document struct {
		baseline
		Errors, Runs json.RawMessage
	}
	err := json.Unmarshal([]byte(text), &document)
	b = &document.baseline
	own, other, key := b.Findings, b.Problems, "findings"
	if command == "atl" {
		own, other, key = other, own, "problems"
	}
	mistyped, isJSON := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case strings.TrimSpace(text) == "":
		return nil, "it is empty"
	case isJSON && mistyped.Field == "":
		return nil, "it is no JSON object"
	case isJSON:
		return nil, fmt.Sprintf("%q has a value of the wrong type", strings.TrimPrefix(mistyped.Field, "baseline."))
	case err != nil:
		return nil, "it is not JSON (" + err.Error() + ")"
	case own == nil && document.Runs != nil:
		return nil, "it is SARIF"
	case own == nil && document.Errors != nil:
		return nil, "it has the errors of a run that failed"
	case own == nil && other != nil:
		return nil, "it is a report of another command"
	case own == nil:
		return nil, fmt.Sprintf("it has no list %q", key)
	}
	for _, e := range slices.Concat(own, b.Undecided) {
		if e.Kind == "" || e.Message == "" {
			return nil, `an entry lacks "kind" or "message"`
		}
		if command == "atl" && !slices.Contains([]Verdict{Confirmed, Discarded, Unknown, Failed}, e.Status) {
			return nil, fmt.Sprintf("a problem has the status %q", e.Status)
		}
	}
	return b, ""
}

var (
	positionText = lazy.Regexp(`\S+:\d+:\d+`)
	// numberedName matches the names that invariants and postconditions get by their order.
	numberedName = lazy.Regexp(`(^post|::inv)[\d_]*$`)
)

func identity(parts ...string) string { return strings.Join(parts, "\n") }

// placeless returns a message without the positions that it names.
func placeless(message string) string { return positionText().ReplaceAllString(message, "") }

// lintIdentity leaves out the message, which depends on the scope and the witness, unless that tells two flaws apart.
func (e reported) lintIdentity() string {
	subject, detail := e.Subject, ""
	if e.Text != "" {
		subject = numberedName().ReplaceAllString(subject, "$1") + " " + e.Text
	}
	switch {
	case e.Kind == illTyped:
		detail = placeless(e.Message)
	case e.Kind == string(lint.Inconsistent) && !strings.Contains(e.Message, butTheEmpty) && e.Status == Confirmed:
		detail = "wholly" // it is worse, and hides all other findings
	}
	return identity(e.Kind, subject, detail)
}

// atlIdentity includes the message, which only the module and its metamodels determine.
func (e reported) atlIdentity() string {
	about := cmp.Or(e.Text, identity(e.Subject, placeless(e.Message)))
	file := path.Base(strings.ReplaceAll(e.File, `\`, "/"))
	return identity(e.Kind, strings.TrimPrefix(file, "--"), e.Rule, strings.Join(slices.Sorted(slices.Values(e.Rules)), " "), about)
}

func (f *Finding) reported(status Verdict) reported {
	return reported{Kind: f.Kind, Subject: f.Subject, Text: f.Text, Message: f.Message, Status: status}
}

func (p *Problem) reported() reported {
	return reported{Kind: p.Kind, Subject: p.Subject, Text: p.Text, Message: p.Message, File: p.File, Rule: p.Rule, Rules: p.Rules, Status: p.Status}
}

func (e reported) sighting(identity string, state *BaselineState) *sighting {
	return &sighting{identity, e.Status, func() string { return e.Condition }, state}
}

// compareLint marks the entries of a response. The baseline may be nil.
func (b *baseline) compareLint(response *LintResponse) {
	if b == nil {
		return
	}
	var was, now []*sighting
	add := func(status Verdict, earlier []reported, present []Finding) {
		for _, e := range earlier {
			e.Status = status
			was = append(was, e.sighting(e.lintIdentity(), nil))
		}
		for i := range present {
			e := present[i].reported(status)
			now = append(now, e.sighting(e.lintIdentity(), &present[i].BaselineState))
		}
	}
	add(Confirmed, b.Findings, response.Findings)
	add(Unknown, b.Undecided, response.Undecided)
	response.Baseline = compare(was, now)
}

// compareATL marks problems, among which those of other shards have no status. The baseline may be nil.
func (b *baseline) compareATL(problems []*Problem) *Comparison {
	if b == nil {
		return nil
	}
	was := seq.Map(b.Problems, func(e reported) *sighting { return e.sighting(e.atlIdentity(), nil) })
	return compare(was, seq.Map(problems, func(p *Problem) *sighting {
		return &sighting{p.reported().atlIdentity(), p.Status, sync.OnceValue(p.Condition.String), &p.BaselineState}
	}))
}
