package cli

import (
	"bytes"
	"errors"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/metamodels/format"
)

const findDoc = `Find a snapshot that meets the invariants and every condition.

found    the witness was evaluated against the model as written
none     no snapshot in the printed scope is a witness
unknown  a limit was reached; the reason says what to do

The witness is printed as a YAML snapshot under a comment with the verdict, so
the output can be given to validate and eval as it is.`

func (a *app) newFindCmd() *cobra.Command {
	var flags findFlags
	cmd := &cobra.Command{
		Use:   "find MODEL...",
		Short: "Find a snapshot that meets the invariants and the conditions",
		Long:  findDoc,
		Example: `  oclfind find example:cpl --condition unresolved
  oclfind find example:list --max 8 --where 'Node.allInstances()->exists(n | n.length() = 7)'
  oclfind find example:folders --condition large --minimal -o witness.svg
  oclfind find example:list --max 3 --scope Integer=0 --count
  oclfind find example:bank --operation Transfer::book
  oclfind find example:folders --limit 10 --seed 1 --out-dir inputs --to xmi
  oclfind find example:list --max 6 --where 'Node.allInstances()->exists(n | n.length() = 7)' --explain`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.doSearch(cmd, args, &flags, verdictWords{"found", "none", exitYes, exitNo})
		},
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&flags.operation, "operation", "", "find a call of `Class::name` that keeps its contract, with the states before and after")
	return cmd
}

func (a *app) newCheckCmd() *cobra.Command {
	var flags findFlags
	cmd := &cobra.Command{
		Use:   "check MODEL... --assert OCL",
		Short: "Check that a claim follows from the invariants",
		Long: `Check that a claim follows from the invariants and conditions, within the scope.

It is violated by a snapshot in which it is not true: false, null, invalid, or
shown never to end. That snapshot is printed as find prints a witness.`,
		Example: `  oclfind check example:folders --max 3 --assert 'Entry.allInstances()->forAll(e | e.level() <= 6)'
  oclfind check example:orders --assert 'Order.allInstances()->forAll(o | o.total() <= 120)'`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(flags.claims) == 0 {
				return errors.New("nothing to check: give --assert OCL")
			}
			return a.doSearch(cmd, args, &flags, verdictWords{"violated", "holds", exitNo, exitYes})
		},
	}
	flags.add(cmd)
	cmd.Flags().StringArrayVar(&flags.claims, "assert", nil, "the claim, as `OCL`; if repeated, all have to hold")
	return cmd
}

// verdictWords says how a command reports a witness, and the lack of one.
type verdictWords struct {
	found, none             string
	foundStatus, noneStatus int
}

// findFlags are the flags of find and check.
type findFlags struct {
	searchFlags
	listFlags
	partial, operation string
	seed               int64
	explain            bool
}

func (f *findFlags) add(cmd *cobra.Command) {
	f.addQuery(cmd, "%s has to be true")
	f.out.add(cmd, "the witness")
	f.listFlags.add(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&f.negate, "negate", nil, "the invariant `Class::name` has to fail for some object; repeatable")
	flags.BoolVar(&f.minimal, "minimal", false, "find a witness with the fewest objects")
	flags.StringVar(&f.root, "root", "", "one instance of `CLASS` has to contain every other object")
	flags.StringVar(&f.partial, "partial", "", "keep the objects, values and links of the snapshot in `FILE`, and complete them")
	flags.Int64Var(&f.seed, "seed", 0, "choose snapshots at random, the same ones for the same `N`")
	flags.BoolVar(&f.explain, "explain", false, "if there is no snapshot, name a minimal set of constraints that conflict")
}

// buildFind is buildRequest with what only find and check can ask for.
func (a *app) buildFind(cmd *cobra.Command, paths []string, f *findFlags) (*request, error) {
	r, err := a.buildRequest(cmd, paths, &f.searchFlags)
	if err != nil {
		return nil, err
	}
	if r.query.Explain = f.explain; cmd.Flags().Changed("seed") {
		r.query.Seed = new(uint64(f.seed))
	}
	if cmd.Flags().Changed("operation") {
		if f.cover {
			return nil, errors.New("--cover and --operation each choose the snapshots: give one of them")
		}
		if r.pairs, err = a.askForPairs(r, &f.searchFlags, f.operation); err != nil {
			return nil, err
		}
	}
	if !cmd.Flags().Changed("partial") {
		return r, nil
	}
	partial, err := a.loadSnapshot(f.partial, r.query.Model)
	if err != nil {
		return nil, err
	}
	return r, r.query.Scope.Keep(partial)
}

func (a *app) doSearch(cmd *cobra.Command, paths []string, flags *findFlags, words verdictWords) error {
	if err := flags.listFlags.check(cmd, flags.out, flags.dimacs); err != nil {
		return err
	}
	ctx, cancel, err := flags.start(cmd)
	if err != nil {
		return err
	}
	defer cancel()
	if err := format.CheckSnapshotFormat(flags.out.formatName()); err != nil {
		return err
	}
	request, err := a.buildFind(cmd, paths, flags)
	if err != nil {
		return err
	}
	if flags.several() {
		return a.doList(ctx, request, flags, words)
	}
	if flags.outDir != "" {
		if err := a.files.MakeDir(flags.outDir); err != nil {
			return err
		}
		flags.out.path = flags.fileFor(1, flags.out)
	}
	if err := a.checkOutputs(flags.out.path, request.pairs.afterFile(flags.out.path), flags.dimacs); err != nil {
		return err
	}
	var hide func()
	request.query.Progress, hide = a.showProgress()
	result, err := find.Find(ctx, request.query)
	if hide(); err != nil {
		return err
	}
	if err := a.saveFormula(flags.dimacs, result.Formula); err != nil {
		return err
	}
	answer := a.newAnswer(request, result, words)
	if flags.stats {
		answer.addCosts()
	}
	var witness []byte
	if result.Witness != nil {
		if witness, err = a.send(flags.out, snapshotFile(flags.out, result.Witness, request.query.Model)); err != nil {
			return err
		}
		if answer.sequel, err = request.pairs.complete(result.Witness, flags.out); err != nil {
			return err
		}
		answer.Pairs = request.pairs.all()
	}
	return a.report(answer, flags.out, witness)
}

func (a *app) saveFormula(path string, formula *solver.Formula) error {
	if path == "" {
		return nil
	}
	if formula == nil {
		a.note("warning: the search ended before there was a formula, so " + path + " is not written")
		return nil
	}
	var data bytes.Buffer
	if err := formula.WriteDIMACS(&data); err != nil {
		return err
	}
	return a.out.save(path, data.Bytes())
}
