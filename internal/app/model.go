package app

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/properties"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Model is a checked model with the bounds that its files give. It never changes.
type Model struct {
	checked *core.Model
	config  properties.Config // without a .properties file, it has only the scope that the model declares
	from    ModelOptions
	files   *source.Files // has read it
	// ofCommand says that the model is that of one command of a script, which states its scope.
	ofCommand bool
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
	if err := r.checkKind(checked.Decl.Program); err != nil {
		return nil, err
	}
	r.warn(checked.Warnings...)
	r.noteFaults(o, checked.Faults)
	return r.withBounds(checked, o)
}

// A modelKind says what a model brings beside classes and their constraints.
type modelKind int

const (
	withCommands modelKind = iota + 1 // questions of its own, as a [core.Script]
	withCode                          // methods in a programming language
)

// checkKind refuses a program that the command cannot work on. A plain model has the nil program.
func (r *run) checkKind(program decl.Program) error {
	switch _, isScript := program.(core.Script); {
	case isScript && r.alsoTakes != withCommands:
		return r.refuse("only find and check answer questions about %s", program.Language())
	case program != nil && !isScript && r.alsoTakes != withCode:
		return r.refuse("only verify operation reads %s", program.Language())
	}
	return nil
}

// withBounds gives a checked model the bounds of the .properties file, or else its own.
func (r *run) withBounds(checked *core.Model, o ModelOptions) (*Model, error) {
	if o.Properties == "" {
		declared, err := scope.Declared(checked)
		return &Model{checked: checked, config: properties.Config{Scope: declared}, from: o, files: r.files}, err
	}
	config, err := properties.Read(r.files, o.Properties, o.Section, checked)
	if err != nil {
		return nil, err
	}
	r.warn(config.Warnings...)
	return &Model{checked: checked, config: *config, from: o, files: r.files}, nil
}
