package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A destination is where a model or a snapshot goes: a file, or standard output.
type destination struct{ path, to string }

// formatName returns the format that was asked for.
func (d destination) formatName() string {
	switch {
	case d.to != "":
		return d.to
	case d.path != "":
		return format.Of(d.path)
	}
	return "yaml"
}

func (d *destination) add(cmd *cobra.Command, what string) {
	cmd.Flags().StringVarP(&d.path, "output", "o", "", "write "+what+" to `FILE`, in the format that its extension names")
	cmd.Flags().StringVar(&d.to, "to", "", "write "+what+" in `FORMAT`, named like its extension")
}

// checkOutputs refuses, before the work and not after it, files that cannot be saved. It
// is called once the inputs have been read. An empty path is an output that is not asked for.
func (a *app) checkOutputs(paths ...string) error {
	for _, path := range paths {
		if path == "" {
			continue
		}
		if err := a.files.CheckSave(path); err != nil {
			return err
		}
	}
	return checkApart(paths...)
}

// checkApart refuses two outputs that would go to one file.
func checkApart(paths ...string) error {
	for i, path := range paths {
		for _, other := range paths[:i] {
			if path != "" && other != "" && source.SamePlace(path, other) {
				return fmt.Errorf("%s: two outputs go there, and one would replace the other; give each a file of its own", path)
			}
		}
	}
	return nil
}

// A file is what the writer of a format has made.
type file struct {
	data []byte
	lost source.Errors // what the format cannot hold
	err  error
}

func fileOf(data []byte, lost source.Errors, err error) file { return file{data, lost, err} }

func modelFile(d destination, m *core.Model) file {
	return fileOf(format.EncodeModel(d.formatName(), m))
}

func snapshotFile(d destination, s *value.Snapshot, m *core.Model) file {
	return fileOf(format.EncodeSnapshot(d.formatName(), d.path, s, m))
}

func pictureFile(d destination, picture *diagram.Diagram) file {
	draw, err := format.PictureEncoder(d.formatName())
	if err != nil {
		return file{err: err}
	}
	return fileOf(draw(picture))
}

// quote spells a snapshot as a part of an answer, in yaml or json.
func quote(name string, s *value.Snapshot, m *core.Model) ([]byte, error) {
	f := snapshotFile(destination{to: name}, s, m)
	return f.data, f.err
}

// send gives a file's warnings, and saves it. If it is for standard output, it is returned instead.
func (a *app) send(d destination, f file) (toPrint []byte, err error) {
	if a.warn(f.lost); f.err != nil || d.path == "" {
		return f.data, f.err
	}
	return nil, a.out.save(d.path, f.data)
}

// deliver sends a file that is the whole result of a command.
func (a *app) deliver(d destination, f file) error {
	text, err := a.send(d, f)
	if err != nil {
		return err
	}
	return respond(a, struct {
		Format string `json:"format"`
		File   string `json:"file,omitempty"`
		Text   string `json:"text,omitempty"`
	}{d.formatName(), d.path, string(text)}, string(text))
}
