package format

import (
	"github.com/oclfind/oclfind/internal/format/completeocl"
	"github.com/oclfind/oclfind/internal/format/ecore"
	"github.com/oclfind/oclfind/internal/format/xmi"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

func init() {
	options := func(in ModelInput) ecore.Options { return ecore.Options{Semantics: in.Semantics, Others: in.Others} }
	formats["ecore"] = Format{
		ReadModel:   func(in ModelInput) (*decl.Model, error) { return ecore.Read(in.Path, in.Data, options(in)) },
		ExtendModel: func(m *decl.Model, in ModelInput) error { return ecore.Extend(m, in.Path, in.Data, options(in)) },
		WriteModel:  ecore.Write,
	}
	formats["ocl"] = Format{
		ExtendModel: func(m *decl.Model, in ModelInput) error { return completeocl.Extend(m, in.Path, in.Data, options(in)) },
	}
	formats["xmi"] = Format{ReadSnapshot: xmi.Read, WriteSnapshot: xmi.Write}
}
