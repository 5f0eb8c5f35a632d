package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

const lintDoc = `Find what is wrong with a model itself.

inconsistent         no valid snapshot has an object
dead-class           none has an instance of the class
redundant-invariant  the invariant follows from the others
invalid-invariant    it can be null or invalid where the multiplicities are met
ill-typed            OCL in an .ecore file has an error, and is left out

Each finding comes with a witness, or with a minimal core. It then says whether
it is true for every size, or up to which bounds. The exit status is 1 if there
is a finding, and else 3 if a question is undecided.`

func (c *client) newLintCmd() *cobra.Command {
	var r app.SearchOptions
	cmd := &cobra.Command{
		Use:   "lint MODEL...",
		Short: "Find dead classes, and invariants that are redundant or can be undefined",
		Long:  lintDoc,
		Example: `  oclfind lint example:orders
  oclfind lint example:folders --max 3 --format json`,
		RunE: asking(c, c.app.Lint, &r, c.reportLint),
	}
	addSearchFlags(cmd, &r, app.DefaultTimeout)
	return cmd
}

// findingText gives the message of a finding, with its extent if it has one. The extent is
// that of the flaw, and not of all that the message says, so it names the flaw again.
func findingText(f app.Finding) string {
	if f.Proved == nil {
		return f.Message
	}
	adjective, _, _ := strings.Cut(f.Kind, "-")
	return f.Message + " (" + adjective + " " + f.Extent + ")"
}

func (c *client) reportLint(r *app.LintResponse) string {
	var text strings.Builder
	for _, f := range r.Findings {
		lines := slices.Concat([]string{findingText(f)}, causeLines(f.Explanation), f.Caveats)
		if f.Witness != nil {
			lines = append(lines, strings.Split(strings.TrimSpace(f.Witness.Text("")), "\n")...)
		}
		fmt.Fprintf(&text, "%s%s: %s\n", f.Prefix(), f.Kind, strings.Join(lines, "\n    "))
	}
	for _, f := range r.Undecided {
		fmt.Fprintf(&text, "%sundecided: %s\n", f.Prefix(), f.Message)
	}
	details := []string{count(r.Classes, "class", "classes"), count(r.Invariants, "invariant", "invariants")}
	if len(r.Undecided) > 0 {
		c.status, details = exitUnknown, append(details, count(len(r.Undecided), "question", "questions")+" undecided")
	}
	if len(r.Findings) > 0 {
		c.status = exitNo
	}
	verdict := count(len(r.Findings), "finding", "findings") + " (" + strings.Join(details, ", ") + ")"
	return text.String() + comment([]string{verdict, "scope: " + scopeText(r.Scope)})
}
