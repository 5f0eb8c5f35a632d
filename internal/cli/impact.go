package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

const impactDoc = `Compare the states that a model reaches from a snapshot with those after a change.

--change gives a new invariant. Steps get the weakest preconditions that keep it:
all of them with --method direct, and with iterative only those that a
counterexample blames. --against compares with another model as it is.

Exit status: 1 if a step of either side has a run-time fault, and else 3 if a
limit is reached.`

func (c *client) newImpactCmd() *cobra.Command {
	var r app.ImpactRequest
	cmd := &cobra.Command{
		Use:   "impact MODEL... --from SNAPSHOT (--change OCL | --against MODEL)",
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
	for _, v := range r.Before.Faults {
		fmt.Fprintf(&b, "\na fault before the change, so no transition: %s", v.Text())
	}
	for _, v := range r.After.Faults {
		fmt.Fprintf(&b, "\na fault after the change, so no transition: %s", v.Text())
	}
	return b.String()
}
