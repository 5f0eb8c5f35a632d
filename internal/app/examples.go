package app

import (
	"io/fs"
	"path"
	"strings"

	"github.com/oclfind/oclfind/internal/metamodels/format"
)

// ExamplePrefix marks the name of a built-in model where a path is expected.
const ExamplePrefix = format.ExamplePrefix

// An ExamplesResponse lists the built-in models, and the other files to try them with.
type ExamplesResponse struct {
	Examples []Example `json:"examples"`
	Samples  []Example `json:"samples"`
}

// An Example is a built-in file, which the comment on its first line describes.
type Example struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

// ListExamples lists the built-in files.
func (a *App) ListExamples() *ExamplesResponse {
	describe := func(name string) Example {
		file, _ := a.Example(name) // it is listed, and so has a text
		first, _, _ := strings.Cut(file.Text, "\n")
		return Example{name, strings.Trim(first, "#-/ \r")}
	}
	samples, _ := fs.Glob(a.Examples, "samples/*") // only a bad pattern fails
	return &ExamplesResponse{mapped(format.Loader{Examples: a.Examples}.ExampleNames(), describe), mapped(mapped(samples, path.Base), describe)}
}

// Example returns a built-in model or, for a name with an extension, a sample.
func (a *App) Example(name string) (File, error) {
	name = strings.TrimPrefix(name, ExamplePrefix)
	data, err := fs.ReadFile(a.Examples, "samples/"+name)
	if err != nil {
		data, err = format.Loader{Examples: a.Examples}.Example(name)
	}
	return File{Format: "yaml", Text: string(data)}, err
}
