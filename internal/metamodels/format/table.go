package format

import (
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/metamodels/format/alloy"
	"github.com/oclfind/oclfind/internal/metamodels/format/completeocl"
	"github.com/oclfind/oclfind/internal/metamodels/format/cooml"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/java"
	"github.com/oclfind/oclfind/internal/metamodels/format/java/junit"
	"github.com/oclfind/oclfind/internal/metamodels/format/oclinecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/rebel"
	"github.com/oclfind/oclfind/internal/metamodels/format/soil"
	"github.com/oclfind/oclfind/internal/metamodels/format/uml2"
	"github.com/oclfind/oclfind/internal/metamodels/format/use"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmi"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// formats maps extensions, without the dot, to formats.
var formats = map[string]Format{
	"yaml": yamlFormat(yaml.YAML),
	"yml":  yamlFormat(yaml.YAML),
	"json": yamlFormat(yaml.JSON),
	"use": {
		ReadModel: func(in ModelInput) (*decl.Model, error) {
			dialect := types.USE
			if in.Semantics != nil {
				dialect = *in.Semantics
			}
			return use.Read(in.Files, in.Path, in.Data, dialect, in.Others)
		},
		ExtendModel: func(m *decl.Model, in ModelInput) error { return use.CheckImported(m, in.Path) },
		WriteModel:  use.Write,
	},
	"soil": scriptFormat,
	"cmd":  scriptFormat,
	"ecore": {
		ReadModel:   func(in ModelInput) (*decl.Model, error) { return ecore.Read(in.Path, in.Data, in.ecoreOptions()) },
		ExtendModel: func(m *decl.Model, in ModelInput) error { return ecore.Extend(m, in.Path, in.Data, in.ecoreOptions()) },
		WriteModel:  ecore.Write,
		InXMI:       ecore.Holds,
	},
	"oclinecore": {
		ReadModel:   func(in ModelInput) (*decl.Model, error) { return ecore.Read(in.Path, in.Data, in.ecoreOptions()) },
		ExtendModel: func(m *decl.Model, in ModelInput) error { return ecore.Extend(m, in.Path, in.Data, in.ecoreOptions()) },
		Notation:    oclinecore.Notation,
	},
	"uml": {
		ReadModel:   func(in ModelInput) (*decl.Model, error) { return uml2.Read(in.Path, in.Data, in.ecoreOptions()) },
		ExtendModel: func(m *decl.Model, in ModelInput) error { return uml2.Extend(m, in.Path, in.Data, in.ecoreOptions()) },
		Import:      uml2.Import,
		InXMI:       uml2.Holds,
		InstanceToo: true,
	},
	"ocl": {
		ReadModel: func(in ModelInput) (*decl.Model, error) {
			return completeocl.Read(in.Path, in.Data, in.ecoreOptions(), in.importModel)
		},
		ExtendModel: func(m *decl.Model, in ModelInput) error {
			return completeocl.Extend(m, in.Path, in.Data, in.ecoreOptions(), in.importModel)
		},
	},
	"java": {ReadModel: func(in ModelInput) (*decl.Model, error) { return java.Read(in.Files, in.Path, in.Data, in.Others) }, Together: true},
	"ebl": {ReadModel: func(in ModelInput) (*decl.Model, error) {
		return in.inDialect(rebel.Read(in.open, in.Path, in.Data, in.Others))
	}, Together: true},
	"cooml": {ReadModel: func(in ModelInput) (*decl.Model, error) { return in.inDialect(cooml.Read(in.Path, in.Data)) }},
	"als":   {ReadModel: func(in ModelInput) (*decl.Model, error) { return alloy.Read(in.Files, in.Path, in.Data) }},
	"dals":  {ReadModel: func(in ModelInput) (*decl.Model, error) { return alloy.Read(in.Files, in.Path, in.Data) }},
	"xmi": {
		ReadSnapshot:  readXMI,
		WriteSnapshot: xmi.Write,
	},
	"xml": {ReadSnapshot: readXMI, WriteSnapshot: xmi.WriteXML, Generic: true},
	"dot": pictureFormat(func(d *diagram.Diagram) ([]byte, source.Errors, error) { return d.DOT(), nil, nil }),
	"svg": pictureFormat(func(d *diagram.Diagram) ([]byte, source.Errors, error) {
		data, err := d.SVG()
		return data, nil, err
	}),
	"png": pictureFormat((*diagram.Diagram).PNG),
}

// testFormats maps the names of test frameworks to their writers.
var testFormats = map[string]TestFormat{
	"junit": {Language: "Java", CheckPath: junit.CheckPath, Write: junit.Write},
}

func readXMI(in Input, m *core.Model) (*value.Snapshot, error) {
	s, warnings, err := xmi.Read(in.Path, in.Data, m, in.ecoreOptions())
	if in.Warn != nil {
		in.Warn(warnings...)
	}
	return s, err
}

var scriptFormat = Format{
	ReadSnapshot: func(in Input, m *core.Model) (*value.Snapshot, error) {
		s, warnings, err := soil.Read(in.Files, in.Path, in.Data, m)
		if in.Warn != nil {
			in.Warn(warnings...)
		}
		return s, err
	},
	WriteSnapshot: func(_ string, s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
		return soil.Write(s, m)
	},
}

func yamlFormat(syntax yaml.Syntax) Format {
	return Format{
		ReadModel: func(in ModelInput) (*decl.Model, error) {
			return yaml.ReadModel(in.Path, in.Data, syntax, in.Semantics)
		},
		WriteModel: func(m *core.Model) ([]byte, source.Errors, error) {
			return yaml.WriteModel(printer.Declare(m), syntax), nil, nil
		},
		ReadSnapshot: func(in Input, m *core.Model) (*value.Snapshot, error) {
			return yaml.ReadSnapshot(in.Path, in.Data, syntax, m)
		},
		WriteSnapshot: func(_ string, s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
			return yaml.WriteSnapshot(s, m, syntax)
		},
	}
}

// pictureFormat writes a model as its class diagram, and a snapshot as its object diagram.
func pictureFormat(draw func(*diagram.Diagram) ([]byte, source.Errors, error)) Format {
	return Format{
		Draw:       draw,
		WriteModel: func(m *core.Model) ([]byte, source.Errors, error) { return draw(diagram.OfModel(m, diagram.View{})) },
		WriteSnapshot: func(_ string, s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
			return draw(diagram.OfSnapshot(s, m, diagram.View{}))
		},
	}
}
