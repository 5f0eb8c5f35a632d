package cli

import (
	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/format"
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
	prepare   func(*decl.Model) error
}

func (f *modelFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.semantics, "semantics", "", "read OCL as `ocl` (OCL 2.4), use or atl; the default depends on the model")
	cmd.Flags().StringArrayVar(&f.skip, "skip", nil, "leave out the invariant `Class::name`; repeatable")
}

func (d *destination) add(cmd *cobra.Command, what string) {
	cmd.Flags().StringVarP(&d.path, "output", "o", "", "write "+what+" to `FILE`, in the format that its extension names")
	cmd.Flags().StringVar(&d.to, "to", "", "write "+what+" in `FORMAT`, named like its extension")
}

func (a *app) load(paths []string, f modelFlags) (*core.Model, error) {
	loader := format.Loader{Examples: metamodels.Examples(), Skip: f.skip, Prepare: f.prepare}
	if f.semantics != "" {
		dialect, err := types.ParseDialect(f.semantics)
		if err != nil {
			return nil, err
		}
		loader.Semantics = &dialect
	}
	m, err := loader.Model(paths...)
	if err == nil {
		a.warn(m.Warnings)
	}
	return m, err
}

// loadSnapshot reads a snapshot, or gives the empty one if path is empty.
func loadSnapshot(path string, m *core.Model) (*value.Snapshot, error) {
	if path == "" {
		return &value.Snapshot{}, nil
	}
	return format.LoadSnapshot(path, m)
}
