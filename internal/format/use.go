package format

import (
	"github.com/oclfind/oclfind/internal/format/soil"
	"github.com/oclfind/oclfind/internal/format/use"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

func init() {
	formats["use"] = Format{
		ReadModel: func(in ModelInput) (*decl.Model, error) {
			dialect := types.USE
			if in.Semantics != nil {
				dialect = *in.Semantics
			}
			return use.Read(in.Path, in.Data, dialect, in.Others)
		},
		ExtendModel: func(m *decl.Model, in ModelInput) error { return use.CheckImported(m, in.Path) },
		WriteModel:  use.Write,
	}
	formats["soil"] = Format{ReadSnapshot: soil.Read, WriteSnapshot: soil.Write}
}
