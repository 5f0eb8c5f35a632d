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

const unfoldDoc = `Write the model without recursion and iterate, for tools that have neither.

A recursive operation op keeps its body and calls op_1, which calls op_2, and so
on. In the last copy a body that recurses is the bottom value. Each iterate
becomes as many step operations, which is enough for two elements fewer.

An expression can see that bottom value, so the unfolded model can have
instances that the original lacks. find has no such fault: give it the original.`

func (c *client) newUnfoldCmd() *cobra.Command {
	var r app.UnfoldRequest
	cmd := &cobra.Command{
		Use:   "unfold MODEL... [--depth N] [--bottom undefined|invalid]",
		Short: "Write the model without recursion and iterate",
		Long:  unfoldDoc,
		Example: `  oclfind unfold example:cpl --depth 3
  oclfind unfold example:orders --depth 6 --bottom invalid -o flat.yaml`,
		Args: needsModel,
		RunE: asking(c, c.app.Unfold, &r, fileText),
	}
	addModelFlags(cmd, &r.ModelOptions)
	addDestinationFlags(cmd, &r.Destination, "the model")
	optional(cmd, &r.Depth, "depth", cmd.Flags().Int, app.DefaultCopies, "make `N` copies")
	cmd.Flags().StringVar(&r.Bottom, "bottom", "undefined", "the value that the last copy has: undefined or invalid")
	limitTo(cmd, "bottom", app.Choices("bottom")...)
	return cmd
}
