package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// addBatchFlags adds the flags of the commands that decide many warnings, and returns the value of --discarded.
func addBatchFlags(cmd *cobra.Command, o *app.BatchOptions, witnessFormat string) (discarded *bool) {
	addSearchFlags(cmd, &o.SearchOptions, app.DefaultTimeout)
	flags := cmd.Flags()
	flags.Lookup("timeout").Usage = "the `TIME` for each warning, after which it is unknown"
	optional(cmd, &o.Shard, "shard", flags.String, "1/1", "decide only part `I/N` of the batch: warning k, from 0, is in part k mod N + 1")
	flags.StringVar(&o.WitnessDir, "witness-dir", "", "write each witness to a file in `DIR`")
	optional(cmd, &o.To, "to", flags.String, witnessFormat, "the `FORMAT` of those files")
	addPictureFlags(cmd, &o.PictureOptions)
	return flags.Bool("discarded", false, "show the discarded ones too, which the text only counts; SARIF then also has those that are as expected")
}

// judgeBatch sets the exit status from the outcomes that count.
func (c *client) judgeBatch(outcomes []*app.Outcome) {
	for _, o := range outcomes {
		switch {
		case errors.Is(o.Err, app.ErrFault):
			c.status = exitFault
		case !o.Accepted():
			c.status = mostUrgent(c.status, cmp.Or(statusOf[o.Status], exitNo))
		}
	}
}

func summary(outcomes []*app.Outcome) string {
	tally, accepted, proved, vacuous, qualified := map[app.Verdict]int{}, 0, 0, 0, 0
	var contradictions []string
	for _, o := range outcomes {
		tally[o.Status]++
		if o.IsProved() && o.Status == app.Discarded {
			proved++
		}
		switch {
		case o.Contradiction != "":
			contradictions = seq.AppendNew(contradictions, o.Contradiction)
		case o.Vacuous:
			vacuous++
		case o.Qualified:
			qualified++
		}
		if o.Status == o.About.Expect {
			accepted++
		}
	}
	text := fmt.Sprintf("%d confirmed, %d discarded, %d unknown", tally[app.Confirmed], tally[app.Discarded], tally[app.Unknown])
	if n := tally[app.Failed]; n > 0 {
		text += ", " + count(n, "error", "errors")
	}
	if accepted > 0 {
		text += fmt.Sprintf("; %d as expected", accepted)
	}
	if n := tally[app.Discarded]; n > 0 {
		text += fmt.Sprintf("\n%d discarded for every size, %d only within the scope", proved, n-proved)
	}
	if vacuous > 0 {
		text += fmt.Sprintf("\n%d discarded only because the model allows no instance of a class: oclfind lint says why", vacuous)
	}
	if qualified > 0 {
		text += fmt.Sprintf("\n%d discarded under a bound that may matter: --discarded shows which", qualified)
	}
	return strings.Join(append([]string{text}, contradictions...), "\n") + "\n"
}

// entry returns an outcome as a compiler would print it. label goes before its message, and notes after its source line.
func entry(o *app.Outcome, label string, notes ...string) string {
	head := (&source.Error{Pos: o.About.Pos, Message: label + ": " + o.Statement()}).Error()
	if o.About.Pos.File == nil && o.About.Place != "" {
		head = o.About.Place + ": " + head
	}
	if o.Reason != "" {
		notes = append(notes, o.Reason)
	}
	switch {
	case o.Witness != nil:
		bound := seq.Join(o.Bindings, ", ", func(b app.Binding) string { return b.Name + " = " + b.Value.String() })
		title := strings.Join(slices.DeleteFunc([]string{"witness", bound, o.WitnessFile}, func(s string) bool { return s == "" }), "; ")
		notes = append(notes, title+":\n    "+strings.TrimSpace(o.Witness.Text("    ")))
	case o.Answer != nil && !o.IsProved():
		notes = append(notes, "scope: "+scopeText(o.Scope))
	}
	return strings.Join(append([]string{head}, notes...), "\n  ") + "\n\n"
}

const confirmDoc = `Decide which of an analyser's warnings can really happen.

Each warning has a condition on the model. It is confirmed by a smallest valid
snapshot that meets the condition, and discarded if there is none: of any size,
or up to some bounds. One that cannot be read or decided costs only its own result.

Exit status: 0 if none is confirmed, 1 if one is, 2 if one cannot be read, and 3
if one is unknown. A warning that has the status which it expects does not count.`

func (c *client) newConfirmCmd() *cobra.Command {
	var r app.ConfirmRequest
	cmd := &cobra.Command{
		Use:   "confirm MODEL... --warnings FILE",
		Short: "Decide which of an analyser's warnings can really happen",
		Long:  confirmDoc,
		Example: `  oclfind examples cpl-warnings.yaml > warnings.yaml
  oclfind confirm example:cpl --warnings warnings.yaml --witness-dir witnesses
  oclfind confirm example:cpl --warnings warnings.yaml --shard 1/2 --format sarif`,
	}
	discarded := addBatchFlags(cmd, &r.BatchOptions, "yaml")
	cmd.Flags().StringVar(&r.Warnings, "warnings", "", "the warnings, from a YAML or JSON `FILE`")
	report := func(response *app.ConfirmResponse) string {
		outcomes := seq.Map(response.Warnings, func(w app.DecidedWarning) *app.Outcome { return w.Outcome })
		c.judgeBatch(outcomes)
		if c.format != "text" {
			return ""
		}
		return warningsText(outcomes, *discarded) + summary(outcomes)
	}
	reporting(c, cmd, c.app.Confirm, &r, report, func(response *app.ConfirmResponse) app.SARIF { return response.SARIF(*discarded) })
	return cmd
}

func warningsText(outcomes []*app.Outcome, discarded bool) string {
	var text strings.Builder
	for _, o := range outcomes {
		label := string(o.Status)
		switch expect := o.About.Expect; {
		case o.Status == expect:
			label += ", as expected"
		case expect != "":
			label += ", but expected to be " + string(expect)
		}
		if o.About.Message != o.About.Name {
			label += ": " + o.About.Name
		}
		if discarded || o.Status != app.Discarded || !o.Accepted() {
			text.WriteString(entry(o, label))
		}
	}
	return text.String()
}
