package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

const exploreDoc = `Visit every state that the rules and operations reach from a snapshot, and give
a shortest trace to each invariant that breaks. Parameters range over the scope,
and a step that would store a value outside it is left out.

Exit status: 1 if an invariant breaks or a step has a run-time fault, and else 3
if a limit is reached.`

func (c *client) newExploreCmd() *cobra.Command {
	var r app.ExploreRequest
	cmd := &cobra.Command{
		Use:   "explore MODEL... --from SNAPSHOT",
		Short: "Visit the states that steps can reach",
		Long:  exploreDoc,
		Example: `  oclfind find example:mutex --condition idle --scope Process=3 -o start.yaml
  oclfind explore example:mutex --from start.yaml
  oclfind explore example:mutex --from start.yaml --symmetry -o states.svg`,
		RunE: asking(c, c.app.Explore, &r, c.reportExplore),
	}
	addSpaceFlags(cmd, &r, 1)
	cmd.Flags().StringVarP(&r.Output, "output", "o", "", "draw the state graph in `FILE`: .svg, .png or .dot")
	return cmd
}

// addSpaceFlags adds the flags of a command that keeps so many state spaces, and has garbage collected before it outgrows their room.
func addSpaceFlags(cmd *cobra.Command, r *app.ExploreRequest, spaces int64) {
	cmd.Args = needsModel
	beforeRun(cmd, func([]string) { debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), spaces*app.MaxSpaceBytes)) })
	addScopeFlags(cmd, &r.ScopeOptions, 0)
	flags := cmd.Flags()
	flags.StringVar(&r.From, "from", "", "start from the snapshot in `FILE`")
	flags.BoolVar(&r.Symmetry, "symmetry", false, "count states up to the renaming of objects")
	optional(cmd, &r.Limit, "limit", flags.Int, app.DefaultStates, "answer unknown if there are more than `N` states")
}

func (c *client) reportExplore(r *app.ExploreResponse) string {
	c.status = statusOf[r.Verdict]
	lines := []string{fmt.Sprintf("%s (%s, %s, %s, depth %d)", r.Verdict, count(r.States, "state", "states"),
		count(r.Transitions, "transition", "transitions"), count(r.Deadlocks, "deadlock", "deadlocks"), r.Depth)}
	if len(r.Faults) > 0 {
		lines[0] += ", with " + count(len(r.Faults), "run-time fault", "run-time faults")
	}
	if !r.Complete {
		lines = append(lines, "not complete: "+r.Reason)
	}
	lines = append(append(lines, "scope: "+scopeText(r.Scope)), r.Notes...)
	for _, l := range r.LeftOut {
		lines = append(lines, fmt.Sprintf("left out: %s, %s, outside the scope; the first time %s", l.Step, count(l.Count, "time", "times"), l.Message))
	}
	text := strings.Join(lines, "\n") + "\n"
	for _, v := range r.Violations {
		text += "\n" + v.Text()
	}
	for _, v := range r.Faults {
		text += "\na fault, so no transition: " + v.Text()
	}
	return text
}
