package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/explore"
	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/impact"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/source"
	"github.com/oclfind/oclfind/internal/trace"
)

func init() { commands = append(commands, (*app).newImpactCmd) }

type impactFlags struct {
	spaceFlags
	changes, against []string
	method           string
	examples         int
	out              destination
}

const impactDoc = `Compare the states that a model reaches from a snapshot with those after a change.

--change gives a new invariant. Steps get the weakest preconditions that keep it:
all of them with --method direct, and with iterative only those that a
counterexample blames. --against compares with another model as it is.`

func (a *app) newImpactCmd() *cobra.Command {
	var f impactFlags
	cmd := &cobra.Command{
		Use:   "impact MODEL... --from SNAPSHOT (--change OCL | --against MODEL)",
		Short: "Measure which states a change removes or adds",
		Long:  impactDoc,
		Example: `  oclfind find example:bank --condition fresh -o start.yaml
  oclfind impact example:bank --from start.yaml --change 'Account.allInstances()->forAll(balance >= 0)' -o safe.yaml
  oclfind impact safe.yaml --from start.yaml --against example:bank`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error { return a.doImpact(cmd, args, &f) },
	}
	f.add(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&f.changes, "change", nil, "the steps have to keep `OCL` true; repeatable")
	flags.StringArrayVar(&f.against, "against", nil, "compare with `MODEL`; repeat it for the model's further files")
	flags.StringVar(&f.method, "method", "direct", "`direct` strengthens every step, iterative those that are blamed")
	flags.IntVar(&f.examples, "examples", 1, "show `N` of the states that are removed, and of those added")
	flags.StringVarP(&f.out.path, "output", "o", "", "write the strengthened model to `FILE`, in the format that its extension names")
	return cmd
}

func (f *impactFlags) check(cmd *cobra.Command) error {
	switch {
	case (f.changes == nil) == (f.against == nil):
		return errors.New("give either --change with a new invariant, or --against with another model")
	case f.method != "direct" && f.method != "iterative":
		return fmt.Errorf("--method is direct or iterative, not %q", f.method)
	case f.against != nil && (f.out.path != "" || cmd.Flags().Changed("method")):
		return errors.New("-o and --method need --change, since --against strengthens nothing")
	case f.examples < 0:
		return errors.New("--examples must be 0 or more")
	}
	return nil
}

func (a *app) doImpact(cmd *cobra.Command, paths []string, f *impactFlags) error {
	ctx, cancel, err := f.begin(cmd)
	defer cancel()
	if err = errors.Join(f.check(cmd), err); err != nil {
		return err
	}
	r, err := a.buildRequest(cmd, paths, &f.search)
	if err != nil {
		return err
	}
	if f.out.path != "" { // a format that is unknown is refused before the work
		if _, _, err := format.EncodeModel(f.out.formatName(), r.query.Model); err != nil {
			return err
		}
	}
	update, hide := showProgress(a.stderr)
	before, after, err := a.bothSpaces(ctx, cmd, f, r, update)
	if hide(); err != nil {
		return err
	}
	doc, err := compareSpaces(before, after, f.examples)
	if err != nil {
		return err
	}
	if doc.Verdict == "unknown" {
		a.status = exitUnknown
	}
	// The iterative method has not met every step to blame until it has seen every state.
	if f.out.path != "" && f.method == "iterative" && after.Space.Limit != "" {
		doc.Notes = append(doc.Notes, f.out.path+" is not written, since more steps may need a guard; --method direct needs no complete space")
	} else if f.out.path != "" {
		data, warnings, err := format.EncodeModel(f.out.formatName(), after.Model)
		if a.warn(warnings); err == nil {
			err = format.Save(f.out.path, data)
		}
		if err != nil {
			return err
		}
	}
	return respond(a, doc, doc.text())
}

func (a *app) bothSpaces(ctx context.Context, cmd *cobra.Command, f *impactFlags, r *request, progress func(string)) (*explore.Space, *impact.Result, error) {
	optionsOf := func(r *request) (explore.Options, error) {
		options, err := f.options(r)
		options.Progress = progress
		return options, err
	}
	run := func(r *request) (*explore.Space, error) {
		options, err := optionsOf(r)
		if err != nil {
			return nil, err
		}
		return explore.Run(ctx, options)
	}
	after := &impact.Result{}
	var err error
	if f.against != nil {
		var other *request
		if other, err = a.buildRequest(cmd, f.against, &f.search); err == nil {
			after.Space, err = run(other)
		}
	} else {
		after, err = impact.Strengthen(ctx, a.change(cmd, f, r.query.Model, optionsOf))
	}
	if err != nil {
		return nil, nil, err
	}
	before, err := run(r)
	return before, after, err
}

func (a *app) change(cmd *cobra.Command, f *impactFlags, m *core.Model, optionsOf func(*request) (explore.Options, error)) impact.Change {
	change := impact.Change{
		Model: m, Iterative: f.method == "iterative",
		Check: func(d *decl.Model) (*core.Model, error) { return check.Model(d, f.search.skip) },
		Options: func(m *core.Model) (explore.Options, error) {
			r, err := (&app{stderr: io.Discard}).requestFor(cmd, m, &f.search) // its warnings have been given
			if err != nil {
				return explore.Options{}, err
			}
			return optionsOf(r)
		},
	}
	for _, text := range f.changes {
		change.Texts = append(change.Texts, source.Inline(impact.ChangeName, text))
	}
	return change
}

type sizeJSON struct {
	States      int           `json:"states"`
	Transitions int           `json:"transitions"`
	Deadlocks   int           `json:"deadlocks"`
	LeftOut     []leftOutJSON `json:"left_out"`
}

type exampleJSON struct {
	Calls []string        `json:"calls"` // a shortest way to the state
	State json.RawMessage `json:"state"`
	text  string
}

type impactJSON struct {
	Verdict            string            `json:"verdict"`
	Reason             string            `json:"reason"`
	Limit              string            `json:"limit,omitempty"`
	Before             sizeJSON          `json:"before"`
	After              sizeJSON          `json:"after"`
	Removed            int               `json:"removed"`
	Added              int               `json:"added"`
	Percent            float64           `json:"percent"`
	PercentTransitions *float64          `json:"percent_transitions"` // null if there were none before
	Guards             []impact.Guard    `json:"guards"`
	RemovedExamples    []exampleJSON     `json:"removed_examples"`
	AddedExamples      []exampleJSON     `json:"added_examples"`
	Scope              map[string]string `json:"scope"`
	Notes              []string          `json:"notes"`

	scope string
}

func compareSpaces(before *explore.Space, result *impact.Result, examples int) (doc impactJSON, err error) {
	after := result.Space
	size := func(sp *explore.Space) sizeJSON {
		return sizeJSON{sp.States, sp.Transitions, sp.Deadlocks, leftOut(sp)}
	}
	percent := func(before, after int) float64 { return 100 * float64(after-before) / float64(before) }
	removed, added := explore.Difference(before, after)
	doc = impactJSON{
		Verdict: "measured", Before: size(before), After: size(after), Removed: len(removed), Added: len(added),
		Percent: percent(before.States, after.States), Guards: append([]impact.Guard{}, result.Guards...), Notes: before.Notes(),
	}
	doc.Scope, doc.scope = scopeOf(before)
	if before.Transitions > 0 {
		doc.PercentTransitions = new(percent(before.Transitions, after.Transitions))
	}
	for _, sp := range []*explore.Space{after, before} {
		if sp.Limit != "" { // a state that one side lacks may only not have been reached yet
			doc.Verdict, doc.Limit, doc.Reason, examples = "unknown", sp.Limit, sp.Reason, 0
		}
	}
	if doc.RemovedExamples, err = examplesOf(before, removed[:min(examples, len(removed))]); err == nil {
		doc.AddedExamples, err = examplesOf(after, added[:min(examples, len(added))])
	}
	return doc, err
}

func examplesOf(space *explore.Space, states []int) ([]exampleJSON, error) {
	all := make([]exampleJSON, len(states))
	for i, number := range states {
		way, state := space.Trace(number), space.State(number)
		all[i] = exampleJSON{Calls: []string{}, text: trace.StateText(space.Model(), state, "  ")}
		for _, run := range way.Runs {
			all[i].Calls = append(all[i].Calls, run.String())
		}
		var err error
		if all[i].State, err = trace.StateJSON(space.Model(), state); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (doc impactJSON) text() string {
	var b strings.Builder
	if doc.Verdict == "unknown" {
		fmt.Fprintf(&b, "unknown: %s\nthe figures are those of the states that were seen\n", doc.Reason)
	}
	fmt.Fprintf(&b, "states: %d -> %d (%+.2f%%), %d removed, %d added\n", doc.Before.States, doc.After.States, doc.Percent, doc.Removed, doc.Added)
	fmt.Fprintf(&b, "transitions: %d -> %d", doc.Before.Transitions, doc.After.Transitions)
	if doc.PercentTransitions != nil {
		fmt.Fprintf(&b, " (%+.2f%%)", *doc.PercentTransitions)
	}
	fmt.Fprintf(&b, "\ndeadlocks: %d -> %d\nscope: %s\n", doc.Before.Deadlocks, doc.After.Deadlocks, doc.scope)
	for _, note := range doc.Notes {
		fmt.Fprintln(&b, note)
	}
	if len(doc.Before.LeftOut)+len(doc.After.LeftOut) > 0 {
		fmt.Fprintln(&b, "steps that leave the scope are left out, so the figures depend on it")
	}
	if len(doc.Guards) > 0 {
		fmt.Fprintln(&b, "\nnew guards")
	}
	for _, g := range doc.Guards {
		fmt.Fprintf(&b, "  %s  %s: %s\n", g.Step, g.Key, g.OCL)
	}
	for i, examples := range [][]exampleJSON{doc.RemovedExamples, doc.AddedExamples} {
		for _, e := range examples {
			fmt.Fprintf(&b, "\n%s, after %s\n%s", []string{"removed", "added"}[i], cmp.Or(strings.Join(e.Calls, ", "), "no step"), e.text)
		}
	}
	return b.String()
}
