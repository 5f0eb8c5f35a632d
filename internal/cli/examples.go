package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/metamodels"
)

func init() { commands = append(commands, (*app).newExamplesCmd) }

func (a *app) newExamplesCmd() *cobra.Command {
	return &cobra.Command{
		Use:   "examples [NAME]",
		Short: "List the built-in models, or print one",
		Long:  "List the built-in models, or print one. Any command takes example:NAME as its model.",
		Example: `  oclfind examples
  oclfind examples cpl > mine.yaml`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			loader := format.Loader{Examples: metamodels.Examples()}
			if len(args) == 0 {
				return a.listExamples(loader)
			}
			data, err := loader.Example(strings.TrimPrefix(args[0], format.ExamplePrefix))
			if err != nil {
				return err
			}
			return a.deliver(destination{}, data, nil)
		},
	}
}

// listExamples describes each example by the comment on its first line.
func (a *app) listExamples(loader format.Loader) error {
	type example struct {
		Name        string `json:"name"`
		Description string `json:"description"`
	}
	var document struct {
		Examples []example `json:"examples"`
	}
	var lines strings.Builder
	for _, name := range loader.ExampleNames() {
		data, err := loader.Example(name)
		if err != nil {
			return err
		}
		first, _, _ := strings.Cut(string(data), "\n")
		description := strings.Trim(first, "# \r")
		document.Examples = append(document.Examples, example{name, description})
		fmt.Fprintf(&lines, "%-8s %s\n", name, description)
	}
	return respond(a, document, lines.String())
}
