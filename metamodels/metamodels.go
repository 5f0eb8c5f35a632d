// Package metamodels loads and saves models and snapshots. A file's extension
// chooses its format, as it does for the oclfind command.
package metamodels

import (
	"errors"

	"github.com/oclfind/oclfind/internal/app/handle"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/ocl"
)

// Load reads a metamodel (.yaml, .use, .ecore, or example:NAME), and then any
// files that add to it (.ocl, .ecore). The warnings name what the files declare
// and oclfind cannot check, such as a constraint that has no OCL.
func Load(paths ...string) (m *ocl.Model, warnings []string, err error) {
	if len(paths) == 0 {
		return nil, nil, errors.New("no model is given")
	}
	model, err := format.Loader{Examples: examples}.Model(paths...)
	if err != nil {
		return nil, nil, err
	}
	return (*ocl.Model)(handle.OfModel(model)), texts(model.Warnings), nil
}

// Save writes a model whole or not at all. The warnings name what the format cannot hold.
func Save(path string, m *ocl.Model) (warnings []string, err error) {
	data, lost, err := format.EncodeModel(format.Of(path), (*handle.Model)(m).Core())
	if err != nil {
		return nil, err
	}
	return texts(lost), new(source.Files).Save(path, data)
}

// LoadSnapshot reads a snapshot of m (.yaml, .json, .soil or XMI). It need not be valid.
func LoadSnapshot(path string, m *ocl.Model) (*ocl.Snapshot, error) {
	model := (*handle.Model)(m).Core()
	snapshot, err := format.LoadSnapshot(path, model)
	if err != nil {
		return nil, err
	}
	return (*ocl.Snapshot)(handle.OfSnapshot(model, snapshot)), nil
}

// SaveSnapshot writes or draws a snapshot, whole or not at all. The warnings name what the format cannot hold.
func SaveSnapshot(path string, s *ocl.Snapshot) (warnings []string, err error) {
	if s == nil {
		return nil, errors.New("there is no snapshot to save: only the verdict found has a witness")
	}
	model, snapshot := (*handle.Snapshot)(s).Core()
	data, lost, err := format.EncodeSnapshot(format.Of(path), path, snapshot, model)
	if err != nil {
		return nil, err
	}
	return texts(lost), new(source.Files).Save(path, data)
}

func texts(warnings source.Errors) []string {
	var list []string
	for _, w := range warnings {
		list = append(list, w.Error())
	}
	return list
}
