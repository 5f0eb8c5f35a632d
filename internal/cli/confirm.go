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
	limitTo(cmd, "format", "text", "json", "sarif")
	return flags.Bool("discarded", false, "show the discarded ones too, which the text only counts; SARIF then also has those that are as expected")
}

// respondToBatch sets the exit status, and prints a batch: as SARIF, as document, or as text, which gives what goes before the summary.
func respondToBatch[Document any](c *client, outcomes []*app.Outcome, discarded bool, document Document, text func() string) error {
	for _, o := range outcomes {
		switch {
		case errors.Is(o.Err, app.ErrFault):
			c.status = exitFault
		case !o.Accepted():
			c.status = mostUrgent(c.status, cmp.Or(statusOf[o.Status], exitNo))
		}
	}
	switch c.format {
	case "json":
		return respond(c, document, "")
	case "sarif":
		return respond(c, app.SARIF(outcomes, discarded), "")
	}
	return c.out.print(text() + summary(outcomes))
}

func summary(outcomes []*app.Outcome) string {
	tally, accepted, proved, vacuous, qualified := map[app.Verdict]int{}, 0, 0, 0, 0
	var contradictions []string
	for _, o := range outcomes {
		tally[o.Status]++
		if o.IsProved() {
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
		text += fmt.Sprintf("\n%d discarded under a bound or an order that may matter: --discarded shows which", qualified)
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
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		response, err := c.app.Confirm(cmd.Context(), r)
		if err != nil {
			return err
		}
		outcomes := seq.Map(response.Warnings, func(w app.DecidedWarning) *app.Outcome { return w.Outcome })
		return respondToBatch(c, outcomes, *discarded, response, func() string { return warningsText(outcomes, *discarded) })
	}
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

const atlDoc = `Find the inputs on which an ATL transformation goes wrong.

It lists what may go wrong, derives the path condition of each problem, and
searches for a smallest valid source model that meets it. A problem for which
there is none is discarded. Preconditions on the source come from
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
	flags.StringArrayVar(&r.Metamodels, "metamodel", nil, "the metamodel that the module calls NAME, as `NAME=FILE`, unless a comment there leads to it; repeat a name for the files that add to it")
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
		outcomes := seq.Map(response.Problems, func(p *app.Problem) *app.Outcome { return p.Outcome })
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
		label, notes := p.Kind+" in "+p.Rule, []string{}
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
		text.WriteString(entry(p.Outcome, label, notes...))
	}
	return text.String()
}
