package app

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/properties"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Model is a checked model with the bounds that its files give. It never changes.
type Model struct {
	checked *core.Model
	config  properties.Config // without a .properties file, it has only the scope that the model declares
	from    ModelOptions
	files   *source.Files // has read it
}

// A preparation changes a declaration before it is checked.
type preparation func(*decl.Model) error

func (r *run) loader(o ModelOptions, preparations ...preparation) (format.Loader, error) {
	loader := format.Loader{Files: r.files, Examples: r.Examples, Options: o.checking(), Prepare: func(d *decl.Model) error {
		var errs source.Errors
		for _, prepare := range preparations {
			errs.Add(prepare(d))
		}
		return errs.Err()
	}}
	if o.Semantics == "" {
		return loader, nil
	}
	dialect, err := types.ParseDialect(o.Semantics)
	loader.Semantics = &dialect
	return loader, err
}

// load returns the model of a request.
func (r *run) load(o ModelOptions, preparations ...preparation) (*Model, error) {
	if s := o.Loaded.Snapshot; s != nil && s.objects == nil {
		return nil, r.refuse("there is no snapshot: only a verdict such as found has a witness")
	}
	if m := o.Loaded.Model; m != nil {
		r.files = m.files // so that no output replaces a file of the model
		return m, m.usable()
	}
	cache := r.Cache
	if len(preparations) > 0 { // what they do is no part of its key
		cache = nil
	}
	if o.Properties != "" {
		preparations = slices.Insert(preparations, 0, func(d *decl.Model) error { return properties.Prepare(r.files, o.Properties, o.Section, d) })
	}
	loader, err := r.loader(o, preparations...)
	if err != nil {
		return nil, err
	}
	checked, err := cache.check(loader, o)
	if err != nil {
		return nil, r.adviseSkipping(err)
	}
	switch program := checked.Decl.Program.(type) {
	case nil:
	case core.Script:
		if !r.takesScripts {
			return nil, r.refuse("only find and check answer questions about %s", program.Language())
		}
	default:
		if !r.takesPrograms {
			return nil, r.refuse("only verify operation reads %s", program.Language())
		}
	}
	r.warn(checked.Warnings...)
	r.noteFaults(o, checked.Faults)
	return r.withBounds(checked, o)
}

// withBounds gives a checked model the bounds of the .properties file, or else its own.
func (r *run) withBounds(checked *core.Model, o ModelOptions) (*Model, error) {
	if o.Properties == "" {
		declared, err := scope.Declared(checked)
		return &Model{checked, properties.Config{Scope: declared}, o, r.files}, err
	}
	config, err := properties.Read(r.files, o.Properties, o.Section, checked)
	if err != nil {
		return nil, err
	}
	r.warn(config.Warnings...)
	return &Model{checked, *config, o, r.files}, nil
}

// A Snapshot is a set of objects of a model. It never changes.
type Snapshot struct {
	model    *Model
	objects  *value.Snapshot
	warnings source.Errors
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
		return &Snapshot{model: &Model{display.Model, m.config, m.from, m.files}, objects: display.Convert(objects)}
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
func (s *Snapshot) IsShownByNotation() bool { return s != nil && s.model.config.Scope.Stated != nil }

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

// mapped is [seq.Map] with a result that is never nil, so that JSON has a list for it.
func mapped[From, To any](list []From, f func(From) To) []To {
	return append([]To{}, seq.Map(list, f)...)
}
