package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/confirm"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/sarif"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

var placeText = regexp.MustCompile(`^(.*?)(?::(\d{1,9}))?(?::(\d{1,9}))?$`)

func (it *item) finding() sarif.Finding {
	kinds := map[confirm.Status]sarif.Kind{confirm.Confirmed: sarif.Fail, confirm.Discarded: sarif.Pass, confirm.Unknown: sarif.Open, confirm.Error: sarif.Open}
	finding := sarif.Finding{
		Rule: it.rule, Kind: kinds[it.Status], Fatal: it.fatal, Accepted: it.Status == confirm.Confirmed && it.expect == confirm.Confirmed,
		Text: string(it.Status) + ": " + it.message, Properties: map[string]string{"status": string(it.Status)},
	}
	if it.expect != "" && it.Status != it.expect {
		finding.Text = fmt.Sprintf("%s, but expected to be %s: %s", it.Status, it.expect, it.message)
		if it.Status == confirm.Discarded { // it fails the run, so it is no pass
			finding.Kind = sarif.Fail
		}
	}
	if it.Reason != "" {
		finding.Text += " (" + it.Reason + ")"
	}
	for key, text := range map[string]string{"witness": string(it.Witness), "witnessFile": it.WitnessFile} {
		if text != "" {
			finding.Properties[key] = text
		}
	}
	if match := placeText.FindStringSubmatch(it.place); match != nil {
		finding.File = match[1]
		finding.Line, _ = strconv.Atoi(match[2])
		finding.Column, _ = strconv.Atoi(match[3])
	}
	return finding
}

// respondToBatch prints a batch: as SARIF, as document, or as text, which gives what goes before the summary.
func respondToBatch[Document any](a *app, f *batchFlags, items []*item, document Document, text func() string) error {
	switch a.format {
	case "json":
		return respond(a, document, "")
	case "text":
		return respond(a, document, text()+summary(items))
	}
	var findings []sarif.Finding
	for _, it := range items {
		// Code scanning may raise an alert for any result, even one that passes or is suppressed.
		if f.discarded || it.exitStatus() != exitYes {
			findings = append(findings, it.finding())
		}
	}
	return respond(a, sarif.New(findings), "")
}

func summary(items []*item) string {
	tally, accepted, vacuous, qualified := map[confirm.Status]int{}, 0, 0, 0
	for _, it := range items {
		if it.Vacuous {
			vacuous++
		} else if result := it.outcome.Result; it.Status == confirm.Discarded && result != nil && len(result.Remarks) > 0 {
			qualified++
		}
		if tally[it.Status]++; it.Status == it.expect {
			accepted++
		}
	}
	text := fmt.Sprintf("%d confirmed, %d discarded, %d unknown", tally[confirm.Confirmed], tally[confirm.Discarded], tally[confirm.Unknown])
	if n := tally[confirm.Error]; n > 0 {
		text += ", " + count(n, "error", "errors")
	}
	if accepted > 0 {
		text += fmt.Sprintf("; %d as expected", accepted)
	}
	if vacuous > 0 {
		text += fmt.Sprintf("\n%d discarded only because the model allows no instance of a class: oclfind lint says why", vacuous)
	}
	if qualified > 0 {
		text += fmt.Sprintf("\n%d discarded under a bound or an order that may matter: --discarded shows which", qualified)
	}
	return text + "\n"
}

// entry returns an item as a compiler would print it. label goes before its message, and notes after its source line.
func (it *item) entry(m *core.Model, label string, notes ...string) string {
	head := (&source.Error{Pos: it.pos, Message: label + ": " + it.message}).Error()
	if it.pos.File == nil && it.place != "" {
		head = it.place + ": " + head
	}
	if it.Reason != "" {
		notes = append(notes, it.Reason)
	}
	switch result := it.outcome.Result; {
	case it.Witness != nil:
		var bound []string
		for _, b := range result.Bindings {
			bound = append(bound, b.Name+" = "+b.Value.String())
		}
		title := strings.Join(slices.DeleteFunc([]string{"witness", strings.Join(bound, ", "), it.WitnessFile}, func(s string) bool { return s == "" }), "; ")
		data, _ := quote("yaml", result.Witness, m) // JSON, which holds the same, has been written
		notes = append(notes, title+":\n    "+strings.ReplaceAll(strings.TrimSpace(string(data)), "\n", "\n    "))
	case result != nil:
		notes = append(notes, "scope: "+scopeText(result.Scope))
	}
	for _, note := range notes {
		head += "\n  " + note
	}
	return head + "\n\n"
}
