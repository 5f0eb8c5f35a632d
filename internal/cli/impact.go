package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/analysis/impact"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

type impactFlags struct {
	spaceFlags
	changes, against []string
	method           string
	examples         int
}

const impactDoc = `Compare the states that a model reaches from a snapshot with those after a change.

--change gives a new invariant. Steps get the weakest preconditions that keep it:
all of them with --method direct, and with iterative only those that a
counterexample blames. --against compares with another model as it is.

Exit status: 1 if a step of either side has a run-time fault, and else 3 if a
limit is reached.`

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
	flags.StringVarP(&f.search.out.path, "output", "o", "", "write the strengthened model to `FILE`, in the format that its extension names")
	limitTo(cmd, "method", "direct", "iterative")
	return cmd
}

func (f *impactFlags) check(cmd *cobra.Command) error {
	switch {
	case (f.changes == nil) == (f.against == nil):
		return errors.New("give either --change with a new invariant, or --against with another model")
	case f.against != nil && (f.search.out.path != "" || cmd.Flags().Changed("method")):
		return errors.New("-o and --method need --change, since --against strengthens nothing")
	case f.examples < 0:
		return errors.New("--examples must be 0 or more")
	}
	return nil
}

func (a *app) doImpact(cmd *cobra.Command, paths []string, f *impactFlags) error {
	if err := f.check(cmd); err != nil {
		return err
	}
	ctx, cancel, err := f.begin(cmd, 2)
	if err != nil {
		return err
	}
	defer cancel()
	r, err := a.buildRequest(cmd, paths, &f.search)
	if err != nil {
		return err
	}
	out := f.search.out
	if out.path != "" { // a format that cannot hold the model is refused before the work
		if err := modelFile(out, r.query.Model).err; err != nil {
			return err
		}
	}
	update, hide := a.showProgress()
	before, after, err := a.bothSpaces(ctx, cmd, f, r, update)
	if hide(); err != nil {
		return err
	}
	doc, err := compareSpaces(before, after, f.examples)
	if err != nil {
		return err
	}
	if len(doc.Before.Faults)+len(doc.After.Faults) > 0 {
		a.status = exitNo
	} else if doc.Verdict == "unknown" {
		a.status = exitUnknown
	}
	// The iterative method has not met every step to blame until it has seen every state.
	if out.path != "" && f.method == "iterative" && after.Space.Limit != "" {
		doc.Notes = append(doc.Notes, out.path+" is not written, since more steps may need a guard; --method direct needs no complete space")
	} else if out.path != "" {
		if _, err := a.send(out, modelFile(out, after.Model)); err != nil {
			return err
		}
	}
	return respond(a, doc, doc.text())
}

func (a *app) bothSpaces(ctx context.Context, cmd *cobra.Command, f *impactFlags, r *request, progress func(string)) (*explore.Space, *impact.Result, error) {
	optionsOf := func(r *request) (explore.Options, error) {
		options, err := a.spaceOptions(&f.spaceFlags, r)
		options.Progress = progress
		return options, err
	}
	run := func(r *request) (*explore.Space, error) {
		options, err := optionsOf(r)
		if err != nil {
			return nil, err
		}
		a.warn(options.Behaviour.Warnings)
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
		Model: m, Iterative: f.method == "iterative", Warn: a.warn,
		Check: func(d *decl.Model) (*core.Model, error) { return compile.Model(d, f.search.skip) },
		Options: func(m *core.Model) (explore.Options, error) {
			r, err := a.requestFor(cmd, m, &f.search)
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
