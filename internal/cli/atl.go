package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

const atlDoc = `Find the inputs on which an ATL transformation goes wrong.

It lists what may go wrong, derives the path condition of each problem, and
searches for a smallest valid source model that meets it. A problem for which
the scope holds none is discarded. Preconditions on the source come from
"-- @pre OCL" comments and from --where.

Exit status: 0 if no problem is confirmed, 1 if one is, and 3 if one is unknown.`

func (c *client) newATLCmd() *cobra.Command {
	var r app.ATLRequest
	cmd := &cobra.Command{
		Use:   "atl FILE.atl --metamodel NAME=FILE...",
		Short: "Find the inputs on which an ATL transformation goes wrong",
		Long:  atlDoc,
		Example: `  oclfind examples cpl2spl.atl > cpl2spl.atl
  oclfind atl cpl2spl.atl --metamodel CPL=example:cpl --metamodel SPL=example:spl --witness-dir witnesses`,
		ValidArgsFunction: cobra.FixedCompletions([]string{"atl"}, cobra.ShellCompDirectiveFilterFileExt),
	}
	discarded, flags := addBatchFlags(cmd, &r.BatchOptions, "xmi"), cmd.Flags()
	flags.StringArrayVar(&r.Metamodels, "metamodel", nil, "the metamodel that the module calls NAME, as `NAME=FILE`; repeat a name for the files that add to it")
	flags.StringArrayVar(&r.Libraries, "library", nil, "a library that is not beside the module, as `NAME=FILE`; repeatable")
	onePerKey(flags, "library")
	flags.StringArrayVar(&r.Preconditions, "where", nil, "only inputs of which `OCL`, as ATL writes it, is true; repeatable")
	conditions := flags.Bool("conditions", false, "show each path condition, which JSON always has")
	_ = flags.MarkHidden("properties") // it is there
	_ = flags.MarkHidden("section")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		response, err := c.app.ATL(cmd.Context(), r)
		if err != nil {
			return err
		}
		outcomes := mapped(response.Problems, func(p *app.Problem) *app.Outcome { return p.Outcome })
		return respondToBatch(c, outcomes, *discarded, response, func() string { return problemsText(response.Problems, *discarded, *conditions) })
	}
	return cmd
}

// urgency orders the report: what aborts a run, what spoils its output, what another fault hides, what typing shows, and the rest.
func urgency(p *app.Problem) int {
	switch {
	case p.Status != app.Confirmed:
		return 4 + slices.Index([]app.Verdict{app.Failed, app.Unknown, app.Discarded}, p.Status)
	case p.Static:
		return 3
	case p.Masked:
		return 2
	case p.Aborts:
		return 0
	}
	return 1
}

// problemsText lists the problems, the most urgent first, with the later ones of one cause folded into the first.
func problemsText(problems []*app.Problem, discarded, conditions bool) string {
	type cause struct {
		kind, text string
		status     app.Verdict
	}
	repeats, leaders := map[*app.Problem][]string{}, map[cause]*app.Problem{}
	shown := slices.SortedStableFunc(slices.Values(problems), func(x, y *app.Problem) int { return urgency(x) - urgency(y) })
	shown = slices.DeleteFunc(shown, func(p *app.Problem) bool {
		key := cause{p.Kind, cmp.Or(p.Cause, p.Message), p.Status}
		if leader := leaders[key]; leader != nil && p.Status == app.Confirmed && (!conditions || p.Static) {
			repeats[leader] = append(repeats[leader], strings.TrimPrefix(p.About.Place, leader.File+":"))
			return true
		}
		leaders[key] = p
		return p.Status == app.Discarded && !discarded
	})
	var text strings.Builder
	for _, p := range shown {
		label, notes := p.Kind, []string{}
		if p.Status != app.Confirmed {
			label = string(p.Status) + " " + label
		}
		if p.Hint != "" {
			notes = append(notes, "hint: "+p.Hint)
		}
		if places := slices.Compact(repeats[p]); places != nil {
			notes = append(notes, "the same cause at "+strings.Join(places, ", "))
		}
		if conditions && !p.Static {
			notes = append(notes, "condition: "+strings.ReplaceAll(p.Condition.String(), "\n", "\n  "))
		}
		text.WriteString(entry(p.Outcome, label+" in "+p.Rule, notes...))
	}
	return text.String()
}
