package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/verify"
)

func (a *app) newOperationCmd() *cobra.Command {
	var name, bounds, tight string
	f := &verifyFlags{}
	cmd := a.verifyCmd(&cobra.Command{
		Use:   "operation MODEL... --operation Class::name",
		Short: "Verify an operation's statements against its contract",
		Long: `Verify that from every valid state that meets its preconditions, an operation ends
with no run-time fault, and that its postconditions and the invariants then hold.

Loops and recursive calls are unfolded until no run is cut off, or to --depth. A
violation shows the state before, the arguments, the statements that ran and the
state after.`,
		Example: `  oclfind verify operation example:bank --operation Account::withdraw
  oclfind verify operation example:bank --operation Transfer::book --bounds bank.bounds`,
	}, f, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		steps, err := namedSteps(q, name)
		switch {
		case err != nil:
			return nil, err
		case tight == "never" && bounds != "":
			return nil, errors.New("--tight never leaves nothing for --bounds to keep: give one of them")
		case tight == "never":
			return verify.Operation(ctx, q, steps, nil)
		case bounds == "":
			return verify.Operation(ctx, q, steps, &verify.Store{Eager: tight == "always"})
		}
		if err := checkApart(bounds, f.out.path, f.dimacs); err != nil {
			return nil, err
		}
		file, err := a.openBounds(bounds)
		if err != nil {
			return nil, err
		}
		result, err := verify.Operation(ctx, q, steps, file.store)
		if err == nil {
			a.closeBounds(file)
		}
		return result, err
	})
	flags := cmd.Flags()
	flags.StringVar(&name, "operation", "", "the operation or rule, as `Class::name`")
	flags.StringVar(&bounds, "bounds", "", "keep the tight bounds in `FILE`, and reuse those that it has")
	flags.StringVar(&tight, "tight", "auto", "`WHEN` to work out tight bounds: always, never, or auto once the search is hard")
	limitTo(cmd, "tight", "auto", "always", "never")
	return cmd
}
