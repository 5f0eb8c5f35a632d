package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/metamodels"
)

// modelFlags are the flags of every command that loads a model.
type modelFlags struct {
	semantics string
	skip      []string
	// prepare and extend, unless nil, may change the declaration before it is checked.
	prepare, extend func(*decl.Model) error
}

func (f *modelFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.semantics, "semantics", "", "read OCL as `ocl` (OCL 2.4), use or atl; the default depends on the model")
	cmd.Flags().StringArrayVar(&f.skip, "skip", nil, "leave out the invariant `Class::name`; repeatable")
}

func (f *modelFlags) loader(files *source.Files) (format.Loader, error) {
	loader := format.Loader{Files: files, Examples: metamodels.Examples(), Skip: f.skip, Prepare: func(d *decl.Model) error {
		var errs source.Errors
		for _, change := range []func(*decl.Model) error{f.prepare, f.extend} {
			if change != nil {
				errs.Add(change(d))
			}
		}
		return errs.Err()
	}}
	if f.semantics == "" {
		return loader, nil
	}
	dialect, err := types.ParseDialect(f.semantics)
	loader.Semantics = &dialect
	return loader, err
}

func (a *app) load(paths []string, f modelFlags) (*core.Model, error) {
	loader, err := f.loader(a.files)
	if err != nil {
		return nil, err
	}
	m, err := loader.Model(paths...)
	if err == nil {
		a.warn(m.Warnings)
	}
	return m, err
}

func (a *app) loadSnapshot(path string, m *core.Model) (*value.Snapshot, error) {
	return format.Loader{Files: a.files}.Snapshot(path, m)
}

// despite calls load. If all its errors are within constraints, in files that are tolerated, it
// adds those constraints to what f skips, calls load again, and also returns the errors.
func despite[T any](f *modelFlags, tolerated func(path string) bool, load func() (T, error)) (T, source.Errors, error) {
	loaded, err := load()
	var faults source.Errors
	if faults.Add(err); err == nil || slices.ContainsFunc(faults, func(e *source.Error) bool {
		return e.Within == "" || e.Pos.File == nil || !tolerated(e.Pos.File.Name)
	}) {
		return loaded, nil, err
	}
	for _, e := range faults {
		f.skip = append(f.skip, e.Within)
	}
	loaded, err = load()
	return loaded, faults, err
}
