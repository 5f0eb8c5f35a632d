package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

func (c *client) newValidateCmd() *cobra.Command {
	var r app.ValidateRequest
	cmd := &cobra.Command{
		Use:   "validate MODEL... [--snapshot FILE]...",
		Short: "Check that a model is well typed, and that snapshots are instances of it",
		Long: `Check that a model is well typed, and that snapshots are instances of it.

Every --snapshot is checked, and a folder stands for the snapshots in and below
it. The exit status is 2 if one cannot be read, else 1 if one is invalid, and
else 3 if one is undecided.`,
		Example: `  oclfind validate example:cpl
  oclfind find example:cpl --condition unresolved > witness.yaml
  oclfind validate example:cpl --snapshot witness.yaml`,
	}
	reporting(c, cmd, c.app.Validate, &r, c.reportValidate, func(v *app.ValidateResponse) app.SARIF { return v.SARIF(r.Snapshots) })
	addModelFlags(cmd, &r.ModelOptions)
	cmd.Flags().StringArrayVar(&r.Snapshots, "snapshot", nil, "the objects to check, from `FILE`, or from each snapshot in a folder; repeatable")
	cmd.Flags().StringVarP(&r.Output, "output", "o", "", "draw the snapshot in `FILE` (.svg, .png or .dot), with what breaks a constraint marked")
	addPictureFlags(cmd, &r.PictureOptions)
	return cmd
}

func (c *client) reportValidate(r *app.ValidateResponse) string {
	c.status = statusOf[r.Verdict]
	if r.Snapshots == nil {
		return validationText(r)
	}
	var text strings.Builder
	tally := map[app.Verdict]int{}
	for _, s := range r.Snapshots {
		tally[s.Verdict]++
		text.WriteString(s.File + ": " + validationText(s.ValidateResponse))
	}
	fmt.Fprintf(&text, "%d valid, %d invalid, %d unknown", tally[app.Valid], tally[app.Invalid], tally[app.Unknown])
	if n := tally[app.Failed]; n > 0 {
		text.WriteString(", " + count(n, "error", "errors"))
	}
	return text.String() + "\n"
}

// validationText reports on the model alone, or on one snapshot.
func validationText(r *app.ValidateResponse) string {
	summary := count(r.Classes, "class", "classes") + ", " + count(r.Invariants, "invariant", "invariants")
	if r.Snapshot != nil {
		summary += ", " + count(r.Snapshot.Size(), "object", "objects")
	} else if r.Verdict != app.Valid { // the snapshot has not been evaluated
		return fmt.Sprintf("%s\n  %s\n", r.Verdict, r.Reason)
	}
	lines := []string{fmt.Sprintf("%s (%s)", r.Verdict, summary)}
	for _, v := range r.InOrder {
		lines = append(lines, v.Label()+": "+v.Message)
	}
	if r.Interrupted || r.Verdict == app.Unknown && len(r.Undecided) == 0 { // no line above gives the reason
		lines = append(lines, r.Reason)
	}
	if r.Picture != "" {
		lines = append(lines, "drawn in "+r.Picture)
	}
	return strings.Join(lines, "\n  ") + "\n"
}

func (c *client) newEvalCmd() *cobra.Command {
	var r app.EvalRequest
	cmd := &cobra.Command{
		Use:   "eval [MODEL...] [--snapshot FILE] -e OCL...",
		Short: "Evaluate OCL expressions",
		Long:  "Evaluate OCL expressions, and print one value a line. They know the objects of the snapshot by name.",
		Example: `  oclfind eval -e 'Sequence{1..4}->iterate(x; sum : Integer = 0 | sum + x)'
  oclfind find example:cpl --condition unresolved > witness.yaml
  oclfind eval example:cpl --snapshot witness.yaml -e 'subAction1.contents.statement()'`,
		RunE: asking(c, c.app.Eval, &r, c.reportEval),
	}
	addModelFlags(cmd, &r.ModelOptions)
	cmd.Flags().StringVar(&r.Snapshot, "snapshot", "", "the objects to evaluate on, from `FILE`")
	cmd.Flags().StringArrayVarP(&r.Expressions, "expression", "e", nil, "evaluate `OCL`; repeatable")
	cmd.Flags().StringVar(&r.File, "file", "", "evaluate each line of `FILE` that is not blank or a comment")
	return cmd
}

func (c *client) reportEval(r *app.EvalResponse) string {
	var lines strings.Builder
	for _, result := range r.Results {
		line := cmp.Or(result.Value, "error")
		if result.Limit != "" {
			c.status, line = exitUnknown, result.Error
		}
		lines.WriteString(line + "\n")
	}
	return lines.String()
}
