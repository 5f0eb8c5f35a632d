package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

func (c *client) newExamplesCmd() *cobra.Command {
	return &cobra.Command{
		Use:   "examples [NAME]",
		Short: "List the built-in models, or print one",
		Long:  "List the built-in models, or print one. Any command takes example:NAME as its model.\nThe names with an extension are other files to try them with.",
		Example: `  oclfind examples
  oclfind examples cpl > mine.yaml`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			list := c.app.ListExamples()
			return starting(typed, mapped(slices.Concat(list.Examples, list.Samples), func(e app.Example) string { return e.Name })), onlyWords
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				list := c.app.ListExamples()
				lines := mapped(slices.Concat(list.Examples, list.Samples), func(e app.Example) string { return fmt.Sprintf("%-18s %s\n", e.Name, e.Description) })
				return respond(c, list, strings.Join(lines, ""))
			}
			file, err := c.app.Example(args[0])
			if err != nil {
				return err
			}
			return respond(c, file, file.Text)
		},
	}
}
