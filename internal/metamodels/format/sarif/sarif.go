// Package sarif writes the part of SARIF 2.1.0 in which findings are reported to editors and CI.
// It fills in what GitHub's code scanning asks for beyond the standard: descriptions of rules, whole regions and fingerprints.
package sarif

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
)

// A Report is what one run of oclfind has to say.
type Report struct {
	Findings []Finding
	// Failures are errors that have kept the run from its work.
	Failures []string
	// Notices are warnings about the input, such as of a constraint that is not checked. Only their texts, places and properties count.
	Notices []Finding
	// File stands for the place of a finding that has none, since code scanning shows only those that have one.
	File string
	// Describe returns the description of a rule. If it is nil or returns none, the rule's name has to do.
	Describe   func(rule string) Description
	Properties map[string]int
}

// A Description says what a rule finds, and what to do about it.
type Description struct{ Summary, Help string }

// A Kind says what a result says about its rule.
type Kind string

// The kinds.
const (
	Fail Kind = "fail"
	Pass Kind = "pass"
	Open Kind = "open" // it could not be decided
)

// A Place is a part of a file. Lines and columns count from 1, and are 0 if they are not known.
type Place struct {
	File                             string // may be empty
	Line, Column, EndLine, EndColumn int
}

// A Note is a further place that has a part in a finding.
type Note struct {
	Place
	Text string
}

// A Finding is one result.
type Finding struct {
	Rule, Text string
	Kind       Kind
	Fatal      bool // a failure is an error, not a warning
	Accepted   bool
	Place
	Related []Note
	// Identity is the same for this finding in every run, wherever in its file it is. It tells it from others of its rule.
	Identity      string
	BaselineState string
	Properties    map[string]string
}

// Log returns the report as a document. Files in and below folder get URIs that are relative to it.
func (r Report) Log(folder string) Log {
	out := run{ColumnKind: "unicodeCodePoints", Results: []result{}, Properties: r.Properties}
	out.Tool.Driver.Name, out.Tool.Driver.Rules = "oclfind", []rule{}
	out.Invocations = []invocation{r.invocation(folder)}
	described, seen := map[string]bool{}, map[string]int{}
	for _, f := range r.Findings {
		if !described[f.Rule] {
			described[f.Rule] = true
			out.Tool.Driver.Rules = append(out.Tool.Driver.Rules, r.rule(f.Rule))
		}
		if f.File == "" {
			f.Place = Place{File: r.File}
		}
		res := f.result(folder)
		// Code scanning reads only this fingerprint. The number tells apart findings of one identity in a file.
		hash := fmt.Sprintf("%.8x", sha256.Sum256([]byte(f.Rule+"\x00"+f.Identity)))
		seen[hash+f.File]++
		res.Fingerprints = map[string]string{"primaryLocationLineHash": fmt.Sprintf("%s:%d", hash, seen[hash+f.File])}
		out.Results = append(out.Results, res)
	}
	return Log{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []run{out}}
}

func (r Report) invocation(folder string) invocation {
	call := invocation{Successful: len(r.Failures) == 0}
	for _, text := range r.Failures {
		call.Notifications = append(call.Notifications, notification{Level: "error", Message: plain(text)})
	}
	for _, notice := range r.Notices {
		res := notice.result(folder)
		call.Notifications = append(call.Notifications, notification{"warning", res.Message, res.Locations, res.Properties})
	}
	return call
}

// maxDescription is the number of characters that code scanning allows in the description of a rule.
const maxDescription = 1024

func (r Report) rule(id string) rule {
	var d Description
	if r.Describe != nil {
		d = r.Describe(id)
	}
	summary := plain(cmp.Or(d.Summary, id))
	if runes := []rune(summary.Text); len(runes) > maxDescription {
		summary.Text = strings.TrimRight(string(runes[:maxDescription-3]), `{}\`) + "..."
	}
	return rule{id, summary, summary, plain(cmp.Or(d.Help, d.Summary, id))}
}

func (f Finding) result(folder string) result {
	res := result{RuleID: f.Rule, Kind: f.Kind, Level: "none", Message: plain(f.Text), BaselineState: f.BaselineState, Properties: f.Properties}
	if f.Kind == Fail {
		res.Level = map[bool]string{true: "error", false: "warning"}[f.Fatal]
	}
	if f.Accepted {
		res.Suppressions = []suppression{{"external"}}
	}
	if f.File != "" {
		res.Locations = []location{f.location(folder)}
	}
	for _, note := range f.Related {
		if note.File != "" {
			related := note.location(folder)
			related.ID, related.Message = len(res.Related)+1, plain(note.Text)
			res.Related = append(res.Related, related)
		}
	}
	return res
}

// plain returns a message in which nothing reads as a placeholder or as a link.
func plain(text string) message {
	escapes := []string{"{", "{{", "}", "}}"}
	if strings.Contains(text, "](") {
		escapes = append(escapes, `\`, `\\`, "[", `\[`, "]", `\]`)
	}
	return message{strings.NewReplacer(escapes...).Replace(text)}
}

// location gives a place without a line as the start of its file, and one without an end as a point.
func (p Place) location(folder string) (l location) {
	line, column := max(p.Line, 1), max(p.Column, 1)
	l.Physical.Artifact.URI = uriOf(p.File, folder)
	l.Physical.Region = region{line, column, cmp.Or(p.EndLine, line), cmp.Or(p.EndColumn, column)}
	return l
}

func uriOf(file, folder string) string {
	if given, err := url.Parse(file); err == nil && len(given.Scheme) > 1 && strings.HasPrefix(given.Path, "/") {
		return given.String()
	}
	if relative, err := filepath.Rel(folder, file); err == nil && filepath.IsAbs(file) && filepath.IsLocal(relative) {
		file = relative
	}
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(file))}
	if filepath.IsAbs(file) {
		uri.Scheme, uri.Path = "file", filepath.ToSlash(filepath.Join("/", file))
	}
	return uri.String()
}
