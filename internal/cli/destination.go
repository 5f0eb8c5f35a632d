package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/diagram"
	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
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

// check refuses, before the work and not after it, a file whose folder is not there, or that is one of the model's.
func (d destination) check(model []string) error {
	if _, err := os.Stat(filepath.Dir(d.path)); err != nil {
		return source.FileError(d.path, err)
	}
	if target, err := os.Stat(d.path); err == nil {
		for _, path := range model {
			if info, err := os.Stat(path); err == nil && os.SameFile(target, info) {
				return fmt.Errorf("%s: writing there would replace the model; choose another file", d.path)
			}
		}
	}
	return nil
}

// makeDir makes a folder for snapshots, unless path is empty.
func makeDir(path string) error {
	if path == "" {
		return nil
	}
	if err := os.MkdirAll(path, 0o755); err != nil {
		return source.FileError(path, err)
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
	encode, err := format.SnapshotEncoder(d.formatName())
	if err != nil {
		return file{err: err}
	}
	return fileOf(encode(s, m))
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
