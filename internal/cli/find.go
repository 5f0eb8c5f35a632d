package cli

import (
	"bytes"
	"context"
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/search"
)

func init() { commands = append(commands, (*app).newFindCmd, (*app).newCheckCmd) }

const findDoc = `Find a snapshot that meets the invariants and every condition.

found    the witness was evaluated against the model as written
none     no snapshot in the printed scope is a witness
unknown  a limit was reached; the reason says what to do

The witness is printed as a YAML snapshot under a comment with the verdict, so
the output can be given to validate and eval as it is.`

func (a *app) newFindCmd() *cobra.Command {
	var flags searchFlags
	cmd := &cobra.Command{
		Use:   "find MODEL...",
		Short: "Find a snapshot that meets the invariants and the conditions",
		Long:  findDoc,
		Example: `  oclfind find example:cpl --condition unresolved
  oclfind find example:list --max 8 --where 'Node.allInstances()->exists(n | n.length() = 7)'
  oclfind find example:folders --condition large --minimal -o witness.svg`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.doSearch(cmd, args, &flags, verdictWords{"found", "none", exitYes, exitNo})
		},
	}
	flags.add(cmd)
	return cmd
}

func (a *app) newCheckCmd() *cobra.Command {
	var flags searchFlags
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

func (a *app) doSearch(cmd *cobra.Command, paths []string, flags *searchFlags, words verdictWords) error {
	ctx := cmd.Context()
	if err := flags.check(cmd); err != nil {
		return err
	}
	if flags.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, flags.timeout)
		defer cancel()
	}
	encode, err := format.SnapshotEncoder(flags.out.formatName())
	if err != nil {
		return err
	}
	request, err := a.buildRequest(cmd, paths, flags)
	if err != nil {
		return err
	}
	if flags.jobs > 0 {
		runtime.GOMAXPROCS(min(flags.jobs, runtime.GOMAXPROCS(0)))
	}
	var hide func()
	request.query.Progress, hide = showProgress(a.stderr)
	result, err := search.Find(ctx, request.query)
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
		data, warnings, err := encode(result.Witness, request.query.Model)
		if err != nil {
			return err
		}
		a.warn(warnings)
		if witness = data; flags.out.path != "" {
			if err := format.Save(flags.out.path, data); err != nil {
				return err
			}
			witness = nil
		}
	}
	return a.report(answer, flags.out, witness)
}

func (a *app) saveFormula(path string, formula *search.Formula) error {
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
	return format.Save(path, data.Bytes())
}
