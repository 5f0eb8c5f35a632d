package app

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/lint"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/sarif"
)

// A SARIF is a response for editors and CI.
type SARIF = sarif.Report

// inFile returns a place for SARIF. Text that a flag has given is in no file.
func (s Span) inFile() sarif.Place {
	if strings.HasPrefix(s.File, "--") {
		return sarif.Place{}
	}
	return sarif.Place{File: s.File, Line: s.Line, Column: s.Column, EndLine: s.EndLine, EndColumn: s.EndColumn}
}

func regionOf(pos source.Pos) sarif.Place { return spanOf(pos, "").inFile() }

func noteAt(place Place, text string) sarif.Note {
	return sarif.Note{Place: Span{Place: place}.inFile(), Text: text}
}

func (c *Comparison) properties() map[string]int {
	if c == nil {
		return nil
	}
	return map[string]int{"baselineNew": c.New, "baselineKnown": c.Known, "baselineGone": c.Gone}
}

// ErrorSARIF reports a request that has failed. Each error that has a place is also a finding.
func ErrorSARIF(err error) SARIF {
	report := SARIF{Describe: describeRule}
	for _, d := range Diagnostics(err) {
		f := d.finding()
		report.Failures = append(report.Failures, d.Prefix()+f.Text)
		if f.File != "" {
			report.Findings = append(report.Findings, f)
		}
	}
	return report
}

func (d Diagnostic) finding() sarif.Finding {
	f := sarif.Finding{
		Rule: inputError, Kind: sarif.Fail, Fatal: true, Text: d.Message, Place: d.inFile(), Identity: placeless(d.Message),
		Related: seq.Map(d.Related, func(s Span) sarif.Note { return sarif.Note{Place: s.inFile(), Text: s.Message} }),
	}
	if d.Hint != "" {
		f.Text += "; " + d.Hint
	}
	if d.Code != "" {
		f.Properties = map[string]string{"code": string(d.Code)}
	}
	return f
}

// SARIF has the warnings that are not accepted, or else all, since code scanning may raise an alert for any result.
func (r *ConfirmResponse) SARIF(all bool) SARIF {
	var report SARIF
	messages := map[string]string{}
	for _, w := range r.Warnings {
		if all || !w.Accepted() {
			f := w.finding()
			messages[f.Rule] = w.About.Message
			report.Findings = append(report.Findings, f)
		}
	}
	report.Describe = func(rule string) sarif.Description { return sarif.Description{Summary: messages[rule]} }
	return report
}

// SARIF has the problems that are not discarded, or else all.
func (r *ATLResponse) SARIF(all bool) SARIF {
	report := SARIF{Describe: describeRule, Properties: r.Baseline.properties()}
	for _, p := range r.Problems {
		if all || !p.Accepted() {
			f := p.finding()
			f.Place, f.Identity, f.BaselineState = regionOf(p.About.Pos), p.reported().atlIdentity(), string(p.BaselineState)
			report.Findings = append(report.Findings, f)
		}
	}
	return report
}

// SARIF has a result for each finding and each undecided question. Those of one
// cause stay apart, so that an alert does not change when another invariant is mended.
func (r *LintResponse) SARIF() SARIF {
	report := SARIF{Describe: describeRule, Properties: r.Baseline.properties()}
	for _, f := range r.Findings {
		report.Findings = append(report.Findings, f.finding(Confirmed))
	}
	for _, f := range r.Undecided {
		report.Findings = append(report.Findings, f.finding(Unknown))
	}
	return report
}

func (f *Finding) finding(status Verdict) sarif.Finding {
	result := sarif.Finding{
		Rule: f.Kind, Kind: sarif.Fail, Fatal: f.Kind == illTyped || f.Kind == string(lint.Inconsistent), Text: f.Statement(), Place: regionOf(f.pos),
		Identity: f.reported(status).lintIdentity(), BaselineState: string(f.BaselineState), Properties: map[string]string{},
	}
	if status == Unknown {
		result.Kind, result.Text, result.Properties["limit"] = sarif.Open, "undecided: "+f.Message, f.Limit
	}
	for _, cause := range f.Causes {
		result.Related = append(result.Related, noteAt(cause.Place, "the "+cause.Kind+" "+cause.Name))
	}
	if f.Cause != nil {
		result.Related, result.Properties["cause"] = append(result.Related, noteAt(f.Cause.Place, f.Cause.Message)), f.Cause.Message
	}
	addEvidence(result.Properties, f.Grounds, f.Witness)
	return result
}

// SARIF has a result for each violation, each undecided constraint and each error in a snapshot.
// The paths are those of the request's snapshots.
func (r *ValidateResponse) SARIF(paths []string) SARIF {
	files := r.Snapshots
	if files == nil && len(paths) > 0 {
		files = []Validated{{File: paths[0], ValidateResponse: r}}
	}
	return SARIF{Describe: describeRule, Findings: seq.FlatMap(files, Validated.findings)}
}

func (s Validated) findings() []sarif.Finding {
	all := seq.Map(s.Errors, Diagnostic.finding)
	for _, v := range s.Violations {
		all = append(all, s.finding(v, sarif.Fail, ""))
	}
	for _, v := range s.Undecided {
		all = append(all, s.finding(v, sarif.Open, "undecided: "))
	}
	if s.Interrupted || s.Verdict == Unknown && len(s.Undecided) == 0 {
		all = append(all, sarif.Finding{Rule: violation, Kind: sarif.Open, Text: "undecided: " + s.Reason})
	}
	for i := range all {
		all[i].File = cmp.Or(all[i].File, s.File)
	}
	return all
}

// finding puts a violation at its object, and relates it to its invariant.
func (s Validated) finding(v Violation, kind sarif.Kind, label string) sarif.Finding {
	f := sarif.Finding{
		Rule: violation, Kind: kind, Fatal: true, Text: label + v.Label() + ": " + v.Message,
		Related: []sarif.Note{noteAt(v.Place, "the invariant "+v.Constraint)}, Identity: identity(v.Constraint, v.Object),
		Properties: map[string]string{"constraint": v.Constraint},
	}
	if o := s.Snapshot.objects.Object(v.Object); o != nil {
		f.Place, f.Properties["object"] = regionOf(o.Pos), v.Object
	}
	return f
}

// addEvidence puts what a result rests on among its properties. witness may be nil.
func addEvidence(properties map[string]string, grounds Grounds, witness *Snapshot) {
	if grounds.Proved != nil {
		properties["proved"] = strconv.FormatBool(*grounds.Proved)
	}
	if len(grounds.RestsOn) > 0 {
		properties["restsOn"] = strings.Join(grounds.RestsOn, ", ")
	}
	if witness != nil {
		data, _ := witness.MarshalJSON() // a witness holds only what a file can
		properties["witness"] = string(data)
	}
}
