package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/memory"
)

const exploreDoc = `Visit every state that the rules and operations reach from a snapshot, and give
a shortest trace to each invariant that breaks. Parameters range over the scope,
and a step that would store a value outside it is left out. Without --from, the
start has as many new objects as the scope allows, with their initial values.

Exit status: 1 if an invariant breaks or a step has a run-time fault, and else 3
if a limit is reached.`

func (c *client) newExploreCmd() *cobra.Command {
	var r app.ExploreRequest
	cmd := &cobra.Command{
		Use:   "explore MODEL... [--from SNAPSHOT]...",
		Short: "Visit the states that steps can reach",
		Long:  exploreDoc,
		Example: `  oclfind find example:mutex --condition idle --scope Process=3 -o start.yaml
  oclfind explore example:mutex --from start.yaml
  oclfind explore example:mutex --from start.yaml --symmetry -o states.svg`,
		RunE: asking(c, c.app.Explore, &r, c.reportExplore),
	}
	addSpaceFlags(cmd, &r, 1)
	cmd.Flags().StringVarP(&r.Output, "output", "o", "", "draw the state graph in `FILE`: .svg, .png or .dot")
	addPictureFlags(cmd, &r.PictureOptions)
	return cmd
}

// addSpaceFlags adds the flags of a command that keeps so many state spaces, and has garbage collected before it outgrows their room.
func addSpaceFlags(cmd *cobra.Command, r *app.ExploreRequest, spaces memory.Size) {
	beforeRun(cmd, func([]string) { memory.CollectBefore(spaces * app.SpaceMemory()) })
	addScopeFlags(cmd, &r.ScopeOptions, 0)
	flags := cmd.Flags()
	flags.StringArrayVar((*[]string)(&r.From), "from", nil, "start from the snapshot in `FILE`, and not from new objects; repeatable")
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
	return strings.Join(lines, "\n") + "\n" + tracesText("", r.Violations) + tracesText("a fault, so no transition: ", r.Faults)
}

const impactDoc = `Compare the states that a model reaches from a snapshot with those after a change.

--change gives a new invariant. Steps get the weakest preconditions that keep it:
all of them with --method direct, and with iterative only those that a
counterexample blames. --against compares with another model as it is.

Exit status: 1 if a step of either side has a run-time fault, and else 3 if a
limit is reached.`

func (c *client) newImpactCmd() *cobra.Command {
	var r app.ImpactRequest
	cmd := &cobra.Command{
		Use:   "impact MODEL... [--from SNAPSHOT]... (--change OCL | --against MODEL)",
		Short: "Measure which states a change removes or adds",
		Long:  impactDoc,
		Example: `  oclfind find example:bank --condition fresh -o start.yaml
  oclfind impact example:bank --from start.yaml --change 'Account.allInstances()->forAll(balance >= 0)' -o safe.yaml
  oclfind impact safe.yaml --from start.yaml --against example:bank`,
		RunE: asking(c, c.app.Impact, &r, c.reportImpact),
	}
	addSpaceFlags(cmd, &r.ExploreRequest, 2)
	flags := cmd.Flags()
	flags.StringArrayVar(&r.Changes, "change", nil, "the steps have to keep `OCL` true; repeatable")
	flags.StringArrayVar(&r.Against, "against", nil, "compare with `MODEL`; repeat it for the model's further files")
	optional(cmd, &r.Method, "method", flags.String, "direct", "`direct` strengthens every step, iterative those that are blamed")
	optional(cmd, &r.Examples, "examples", flags.Int, 1, "show `N` of the states that are removed, and of those added")
	flags.StringVarP(&r.Output, "output", "o", "", "write the strengthened model to `FILE`, in the format that its extension names")
	limitTo(cmd, "method", app.Choices("method")...)
	return cmd
}

func (c *client) reportImpact(r *app.ImpactResponse) string {
	c.status = statusOf[r.Verdict]
	if len(r.Before.Faults)+len(r.After.Faults) > 0 {
		c.status = exitNo
	}
	var b strings.Builder
	if r.Verdict == app.Unknown {
		fmt.Fprintf(&b, "unknown: %s\nthe figures are those of the states that were seen\n", r.Reason)
	}
	fmt.Fprintf(&b, "states: %d -> %d (%+.2f%%), %d removed, %d added\n", r.Before.States, r.After.States, r.Percent, r.Removed, r.Added)
	fmt.Fprintf(&b, "transitions: %d -> %d", r.Before.Transitions, r.After.Transitions)
	if r.PercentTransitions != nil {
		fmt.Fprintf(&b, " (%+.2f%%)", *r.PercentTransitions)
	}
	fmt.Fprintf(&b, "\ndeadlocks: %d -> %d\nscope: %s\n", r.Before.Deadlocks, r.After.Deadlocks, scopeText(r.Scope))
	for _, note := range r.Notes {
		fmt.Fprintln(&b, note)
	}
	if len(r.Before.LeftOut)+len(r.After.LeftOut) > 0 {
		fmt.Fprintln(&b, "steps that leave the scope are left out, so the figures depend on it")
	}
	if len(r.Guards) > 0 {
		fmt.Fprintln(&b, "\nnew guards")
	}
	for _, g := range r.Guards {
		fmt.Fprintf(&b, "  %s  %s: %s\n", g.Step, g.Key, g.OCL)
	}
	for i, examples := range [][]app.Reached{r.RemovedExamples, r.AddedExamples} {
		for _, e := range examples {
			fmt.Fprintf(&b, "\n%s, after %s\n%s", []string{"removed", "added"}[i], cmp.Or(strings.Join(e.Calls, ", "), "no step"), e.State.Text("  "))
		}
	}
	b.WriteString(tracesText("a fault before the change, so no transition: ", r.Before.Faults))
	b.WriteString(tracesText("a fault after the change, so no transition: ", r.After.Faults))
	return b.String()
}
