package cli

import (
	"fmt"
	"io/fs"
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
		Long:  "List the built-in models, or print one. Any command takes example:NAME as its model.\nThe names with an extension are other files to try them with.",
		Example: `  oclfind examples
  oclfind examples cpl > mine.yaml`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			loader := format.Loader{Examples: metamodels.Examples()}
			if len(args) == 0 {
				return a.listExamples(loader)
			}
			data, err := exampleText(loader, strings.TrimPrefix(args[0], format.ExamplePrefix))
			if err != nil {
				return err
			}
			return a.deliver(destination{}, data, nil)
		},
	}
}

// exampleText returns a model or, for a name with an extension, a sample file.
func exampleText(loader format.Loader, name string) ([]byte, error) {
	if data, err := fs.ReadFile(loader.Examples, "samples/"+name); err == nil {
		return data, nil
	}
	return loader.Example(name)
}

// listExamples describes each example by the comment on its first line.
func (a *app) listExamples(loader format.Loader) error {
	type example struct {
		Name        string `json:"name"`
		Description string `json:"description"`
	}
	var document struct {
		Examples []example `json:"examples"`
		Samples  []example `json:"samples"`
	}
	var lines strings.Builder
	samples, _ := fs.Glob(loader.Examples, "samples/*") // only a bad pattern fails
	for _, path := range append(loader.ExampleNames(), samples...) {
		name, isSample := strings.CutPrefix(path, "samples/")
		data, err := exampleText(loader, name)
		if err != nil {
			return err
		}
		first, _, _ := strings.Cut(string(data), "\n")
		description := strings.Trim(first, "#- \r")
		list := map[bool]*[]example{false: &document.Examples, true: &document.Samples}[isSample]
		*list = append(*list, example{name, description})
		fmt.Fprintf(&lines, "%-18s %s\n", name, description)
	}
	return respond(a, document, lines.String())
}
