package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

const confirmDoc = `Decide which of an analyser's warnings can really happen.

Each warning has a condition on the model. It is confirmed by a smallest valid
snapshot that meets the condition, and discarded if the scope holds none. One
that cannot be read or decided costs only its own result.

Exit status: 0 if none is confirmed, 1 if one is, 2 if one cannot be read, and 3
if one is unknown. A warning that has the status which it expects does not count.`

func (c *client) newConfirmCmd() *cobra.Command {
	var r app.ConfirmRequest
	cmd := &cobra.Command{
		Use:   "confirm MODEL... --warnings FILE",
		Short: "Decide which of an analyser's warnings can really happen",
		Long:  confirmDoc,
		Example: `  oclfind examples cpl-warnings.yaml > warnings.yaml
  oclfind confirm example:cpl --warnings warnings.yaml --witness-dir witnesses
  oclfind confirm example:cpl --warnings warnings.yaml --shard 1/2 --format sarif`,
		Args: needsModel,
	}
	discarded := addBatchFlags(cmd, &r.BatchOptions, "yaml")
	cmd.Flags().StringVar(&r.Warnings, "warnings", "", "the warnings, from a YAML or JSON `FILE`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		response, err := c.app.Confirm(cmd.Context(), r)
		if err != nil {
			return err
		}
		outcomes := mapped(response.Warnings, func(w app.DecidedWarning) *app.Outcome { return w.Outcome })
		return respondToBatch(c, outcomes, *discarded, response, func() string { return warningsText(outcomes, *discarded) })
	}
	return cmd
}

func warningsText(outcomes []*app.Outcome, discarded bool) string {
	var text strings.Builder
	for _, o := range outcomes {
		label := string(o.Status)
		switch expect := o.About.Expect; {
		case o.Status == expect:
			label += ", as expected"
		case expect != "":
			label += ", but expected to be " + string(expect)
		}
		if o.About.Message != o.About.Name {
			label += ": " + o.About.Name
		}
		if discarded || o.Status != app.Discarded || !o.Accepted() {
			text.WriteString(entry(o, label))
		}
	}
	return text.String()
}
