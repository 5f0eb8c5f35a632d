// Package generate makes random well-typed OCL and random snapshots, for the
// tests that hold the evaluator, the encoder and the unfolder against each other.
package generate

import (
	_ "embed"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Dialects lists the dialects to test.
var Dialects = []types.Dialect{types.OCL, types.USE}

// Everything is the YAML of a model with every kind of feature and of recursion.
//
//go:embed everything.yaml
var Everything string

// Load checks a model that is written in YAML.
func Load(yaml string, dialect types.Dialect) (*core.Model, error) {
	files := fstest.MapFS{"model.yaml": {Data: []byte(yaml)}}
	return format.Loader{Examples: files, Semantics: &dialect}.Model(format.ExamplePrefix + "model")
}

// Read checks text, which may read vars.
func Read(reader *check.Reader, dialect types.Dialect, text string, vars ...*core.Var) (core.Expr, error) {
	return reader.Typed(&decl.Expr{Snippet: source.Inline("text", text), Dialect: dialect}, types.Any, "an expression", vars)
}

// Plain returns the types of m's objects and literals, with Boolean and Integer.
func Plain(m *core.Model) []types.Type {
	all := []types.Type{types.Boolean, types.Integer}
	for _, class := range m.Classes {
		all = append(all, class)
	}
	for _, enum := range m.Enums {
		all = append(all, enum)
	}
	return all
}

// Rich returns Plain with the other basic types, and some tuples and collections.
func Rich(m *core.Model) []types.Type {
	of := func(kind types.Kind, elem types.Type) types.Type { return types.Collection{Kind: kind, Elem: elem} }
	return append(Plain(m), types.Real, types.String, types.UnlimitedNatural, types.Any,
		types.NewTuple(types.Part{Name: "n", Type: types.Integer}, types.Part{Name: "w", Type: types.String}),
		types.NewTuple(types.Part{Name: "first", Type: types.Real}, types.Part{Name: "second", Type: m.Classes[0]}),
		of(types.Set, types.Integer), of(types.Sequence, types.Real), of(types.OrderedSet, m.Classes[0]),
		of(types.Bag, of(types.Set, types.Integer)))
}
