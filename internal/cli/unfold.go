package cli

import (
	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

const unfoldDoc = `Write the model without recursion and iterate, for tools that have neither.

A recursive operation op keeps its body and calls op_1, which calls op_2, and so
on. In the last copy a body that recurses is the bottom value. Each iterate
becomes as many step operations, which is enough for two elements fewer.

An expression can see that bottom value, so the unfolded model can have
instances that the original lacks. find has no such fault: give it the original.`

func (a *app) newUnfoldCmd() *cobra.Command {
	var flags modelFlags
	var out destination
	var depth int
	var bottomName string
	cmd := &cobra.Command{
		Use:   "unfold MODEL... [--depth N] [--bottom undefined|invalid]",
		Short: "Write the model without recursion and iterate",
		Long:  unfoldDoc,
		Example: `  oclfind unfold example:cpl --depth 3
  oclfind unfold example:orders --depth 6 --bottom invalid -o flat.yaml`,
		Args: needsModel,
		RunE: func(_ *cobra.Command, args []string) error {
			bottom := map[string]value.Special{"undefined": value.Null, "invalid": value.Invalid}[bottomName]
			if err := checkDepth(depth); err != nil {
				return err
			}
			m, err := a.load(args, flags)
			if err != nil {
				return err
			}
			if m, err = unfold.Model(m, depth, bottom); err != nil {
				return err
			}
			return a.deliver(out, modelFile(out, m))
		},
	}
	flags.add(cmd)
	out.add(cmd, "the model")
	cmd.Flags().IntVar(&depth, "depth", 7, "make `N` copies")
	cmd.Flags().StringVar(&bottomName, "bottom", "undefined", "the value that the last copy has: undefined or invalid")
	limitTo(cmd, "bottom", "undefined", "invalid")
	return cmd
}
