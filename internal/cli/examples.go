package cli

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/metamodels"
)

func (a *app) newExamplesCmd() *cobra.Command {
	return &cobra.Command{
		Use:   "examples [NAME]",
		Short: "List the built-in models, or print one",
		Long:  "List the built-in models, or print one. Any command takes example:NAME as its model.\nThe names with an extension are other files to try them with.",
		Example: `  oclfind examples
  oclfind examples cpl > mine.yaml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: fromList(append(examples().ExampleNames(), sampleNames()...)...),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.listExamples()
			}
			data, err := exampleText(strings.TrimPrefix(args[0], format.ExamplePrefix))
			if err != nil {
				return err
			}
			return a.deliver(destination{}, file{data: data})
		},
	}
}

// examples returns a loader that knows the built-in models.
func examples() format.Loader { return format.Loader{Examples: metamodels.Examples()} }

func sampleNames() []string {
	paths, _ := fs.Glob(metamodels.Examples(), "samples/*") // only a bad pattern fails
	return namesOf(paths, filepath.Base)
}

// exampleText returns a model or, for a name with an extension, a sample file.
func exampleText(name string) ([]byte, error) {
	if data, err := fs.ReadFile(metamodels.Examples(), "samples/"+name); err == nil {
		return data, nil
	}
	return examples().Example(name)
}

// listExamples describes each example by the comment on its first line.
func (a *app) listExamples() error {
	type example struct {
		Name        string `json:"name"`
		Description string `json:"description"`
	}
	var document struct {
		Examples []example `json:"examples"`
		Samples  []example `json:"samples"`
	}
	var lines strings.Builder
	samples := sampleNames()
	for _, name := range append(examples().ExampleNames(), samples...) {
		data, err := exampleText(name)
		if err != nil {
			return err
		}
		first, _, _ := strings.Cut(string(data), "\n")
		description := strings.Trim(first, "#- \r")
		list := map[bool]*[]example{false: &document.Examples, true: &document.Samples}[slices.Contains(samples, name)]
		*list = append(*list, example{name, description})
		fmt.Fprintf(&lines, "%-18s %s\n", name, description)
	}
	return respond(a, document, lines.String())
}
