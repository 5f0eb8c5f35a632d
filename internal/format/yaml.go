package format

import (
	"github.com/oclfind/oclfind/internal/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

func init() {
	formats["yaml"] = yamlFormat(yaml.YAML)
	formats["yml"] = yamlFormat(yaml.YAML)
	formats["json"] = yamlFormat(yaml.JSON)
}

func yamlFormat(syntax yaml.Syntax) Format {
	return Format{
		ReadModel: func(in ModelInput) (*decl.Model, error) {
			return yaml.ReadModel(in.Path, in.Data, syntax, in.Semantics)
		},
		WriteModel: func(m *core.Model) ([]byte, source.Errors, error) {
			return yaml.WriteModel(printer.Declare(m), syntax), nil, nil
		},
		ReadSnapshot: func(path string, data []byte, m *core.Model) (*value.Snapshot, error) {
			return yaml.ReadSnapshot(path, data, syntax, m)
		},
		WriteSnapshot: func(s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
			return yaml.WriteSnapshot(s, m, syntax)
		},
	}
}
