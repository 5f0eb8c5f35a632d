package cli

import (
	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

func (c *client) newConvertCmd() *cobra.Command {
	var r app.ConvertRequest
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
		RunE: asking(c, c.app.Convert, &r, fileText),
	}
	addModelFlags(cmd, &r.ModelOptions)
	addDestinationFlags(cmd, &r.Destination, "the result")
	cmd.Flags().StringVar(&r.Snapshot, "snapshot", "", "convert the objects in `FILE`, not the model")
	return cmd
}

func fileText(f *app.File) string { return f.Text }
