package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func (a *app) newConvertCmd() *cobra.Command {
	var flags modelFlags
	var out destination
	var snapshot string
	cmd := &cobra.Command{
		Use:   "convert MODEL... [--snapshot FILE] -o OUT",
		Short: "Write a model, or a snapshot of it, in another format",
		Long: `Write a model as .yaml, .use or .ecore, or a snapshot as .yaml, .json, .soil or
.xmi, or draw either as .dot, .svg or .png. What the format cannot hold is an
error or a warning.`,
		Example: `  oclfind convert example:cpl -o cpl.ecore
  oclfind convert example:cpl -o classes.svg
  oclfind find example:cpl --condition unresolved > witness.yaml
  oclfind convert example:cpl --snapshot witness.yaml -o witness.xmi`,
		Args: needsModel,
		RunE: func(_ *cobra.Command, args []string) error {
			if out == (destination{}) {
				return errors.New("no format is chosen: give -o FILE or --to FORMAT")
			}
			m, err := a.load(args, flags)
			if err != nil {
				return err
			}
			if snapshot == "" {
				return a.deliver(out, modelFile(out, m))
			}
			s, err := a.loadSnapshot(snapshot, m)
			if err != nil {
				return err
			}
			return a.deliver(out, snapshotFile(out, s, m))
		},
	}
	flags.add(cmd)
	out.add(cmd, "the result")
	cmd.Flags().StringVar(&snapshot, "snapshot", "", "convert the objects in `FILE`, not the model")
	return cmd
}
