package app

import (
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Snapshot is a set of objects of a model. It never changes.
type Snapshot struct {
	model    *Model
	objects  *value.Snapshot
	warnings source.Errors
}

// rounded returns the objects as Eclipse OCL sees them once EMF has loaded them; see [emf.Rounded].
func (s *Snapshot) rounded() (objects *value.Snapshot, fits bool) {
	return emf.Rounded(s.model.checked, s.objects, datatype.Shortest)
}

// Warnings names the data of the snapshot's files that it lacks.
func (s *Snapshot) Warnings() source.Errors {
	if s == nil {
		return nil
	}
	return s.warnings
}

// snapshot returns objects as a snapshot of m, or nil if they are nil.
func (m *Model) snapshot(objects *value.Snapshot) *Snapshot {
	if objects == nil {
		return nil
	}
	if display := m.checked.Display; display != nil {
		shown := *m
		shown.checked = display.Model
		return &Snapshot{model: &shown, objects: display.Convert(objects)}
	}
	return &Snapshot{model: m, objects: objects}
}

// WitnessName stands for the Witness of an App where the path of a snapshot is expected.
const WitnessName = "<witness>"

// loadSnapshot returns the snapshot of m that has been loaded, or else that in a file.
func (r *run) loadSnapshot(m *Model, loaded *Snapshot, path string) (*Snapshot, error) {
	if loaded == nil && path == WitnessName && r.Witness != nil {
		objects, err := yaml.ReadSnapshot(path, r.Witness, yaml.JSON, m.checked)
		return m.snapshot(objects), err
	}
	if loaded == nil {
		var warnings source.Errors
		objects, err := format.Loader{Files: r.files, Warn: func(w ...*source.Error) { warnings = append(warnings, w...) }}.Snapshot(path, m.checked)
		if err != nil {
			return nil, err
		}
		r.warn(warnings...)
		return &Snapshot{m, objects, warnings}, nil
	}
	if loaded.model != m {
		return nil, r.refuse("the snapshot belongs to another model")
	}
	return loaded, nil
}

// Size returns the number of objects.
func (s *Snapshot) Size() int { return s.objects.Size() }

// Notation shows the snapshot in the terms of the model's language. It is nil if that has none, or for the nil snapshot.
func (s *Snapshot) Notation() []string {
	if s == nil || s.model.checked.Decl.Notation == nil {
		return nil
	}
	return append([]string{}, s.model.checked.Decl.Notation(s.objects)...)
}

// IsShownByNotation reports whether the Notation is all that a user wants to see, unless a format is asked for.
func (s *Snapshot) IsShownByNotation() bool { return s != nil && s.model.ofCommand }

// Encode returns the snapshot in a format, with warnings of what that cannot hold.
func (s *Snapshot) Encode(name string) ([]byte, source.Errors, error) {
	return format.EncodeSnapshot(name, "", s.objects, s.model.checked)
}

// Text returns the snapshot as YAML, with each line indented.
func (s *Snapshot) Text(indent string) string {
	return trace.StateText(s.model.checked, s.objects, indent)
}

// MarshalJSON returns the snapshot as a .json file holds it.
func (s *Snapshot) MarshalJSON() ([]byte, error) { return trace.StateJSON(s.model.checked, s.objects) }
