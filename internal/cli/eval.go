package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

func (c *client) newEvalCmd() *cobra.Command {
	var r app.EvalRequest
	cmd := &cobra.Command{
		Use:   "eval [MODEL...] [--snapshot FILE] -e OCL...",
		Short: "Evaluate OCL expressions",
		Long:  "Evaluate OCL expressions, and print one value a line. They know the objects of the snapshot by name.",
		Example: `  oclfind eval -e 'Sequence{1..4}->iterate(x; sum : Integer = 0 | sum + x)'
  oclfind find example:cpl --condition unresolved > witness.yaml
  oclfind eval example:cpl --snapshot witness.yaml -e 'subAction1.contents.statement()'`,
		RunE: asking(c, c.app.Eval, &r, c.reportEval),
	}
	addModelFlags(cmd, &r.ModelOptions)
	cmd.Flags().StringVar(&r.Snapshot, "snapshot", "", "the objects to evaluate on, from `FILE`")
	cmd.Flags().StringArrayVarP(&r.Expressions, "expression", "e", nil, "evaluate `OCL`; repeatable")
	cmd.Flags().StringVar(&r.File, "file", "", "evaluate each line of `FILE` that is not blank or a comment")
	return cmd
}

func (c *client) reportEval(r *app.EvalResponse) string {
	var lines strings.Builder
	for _, result := range r.Results {
		if result.Limit != "" {
			c.status = exitUnknown
			lines.WriteString(result.Error + "\n")
		} else {
			lines.WriteString(cmp.Or(result.Value, "error") + "\n")
		}
	}
	return lines.String()
}
