package yaml

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	errorkind "github.com/santhosh-tekuri/jsonschema/v6/kind"
	goyaml "go.yaml.in/yaml/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

const checkout = "../../../../"

func schemaOf(t *testing.T, compiler *jsonschema.Compiler, format string) *jsonschema.Schema {
	t.Helper()
	schema, err := compiler.Compile(checkout + "schemas/" + format + ".schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

// asInAnEditor returns a document in which each scalar has the type that it looks like.
func asInAnEditor(t *testing.T, text string) (document any) {
	t.Helper()
	if err := goyaml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	return document
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSchemasAcceptTheExamples(t *testing.T) {
	for format, patterns := range map[string][]string{
		"metamodel": {"metamodels/*.yaml", "internal/metamodels/format/yaml/testdata/*.yaml", "internal/dev/generate/*.yaml", "internal/analysis/transformation/testdata/*.yaml"},
		"snapshot":  {"internal/metamodels/format/xmi/testdata/*.snapshot.yaml", "testdata/bench/*-[0-9].yaml"},
		"warnings":  {"metamodels/samples/*-warnings.yaml"},
	} {
		schema := schemaOf(t, jsonschema.NewCompiler(), format)
		for _, pattern := range patterns {
			paths, _ := filepath.Glob(checkout + pattern)
			if len(paths) == 0 {
				t.Errorf("no file matches %s", pattern)
			}
			for _, path := range paths {
				if err := schema.Validate(asInAnEditor(t, textOf(t, path))); err != nil {
					t.Errorf("%s: %v", path, err)
				}
			}
		}
	}
}

func readAs(t *testing.T, format string, data []byte, syntax Syntax) (errs source.Errors) {
	t.Helper()
	switch format {
	case "metamodel":
		_, err := ReadModel("m", data, syntax, nil)
		errs.Add(err)
	case "snapshot":
		_, err := ReadSnapshot("s", data, syntax, mustLoad(t, "classes: {A: {}}"))
		errs.Add(err)
	default:
		warnings, err := ReadWarnings("w", data, syntax, &decl.Model{}, nil)
		errs.Add(err)
		for _, w := range warnings {
			errs.Add(w.Err)
		}
	}
	return errs
}

func TestSchemasRefuseWhatTheReadersDo(t *testing.T) {
	for format, texts := range map[string][]string{
		"metamodel": {
			"[]", "version: 2", "semantics: qvt", "enums: {E: a}", "classes: [A]", "classes: {A: {abstract: maybe}}",
			"classes: {A: {attributes: {a: {init: 1}}}}", "classes: {A: {attributes: {a: {type: A, containment: true}}}}",
			"classes: {A: {lifecycle: {initial: a, transitions: [{from: a, to: a}]}}}", "associations: {R: {ends: {a: A}}}",
			"operations: {f: {body: [a]}}", "conditions: {a: }", "rules: {r: {lhs: {}}}", "scope: {A: {max: 1}}",
		},
		"snapshot": {"[]", "version: 2", "A: a", "A: [a]", "A: {a: 1}", "A: {a: {$state: [b]}}"},
		"warnings": {"{}", "warnings: {a: b}", "warnings: [{id: a}]", "warnings: [{id: a, condition: b, expect: found}]"},
	} {
		schema := schemaOf(t, jsonschema.NewCompiler(), format)
		for _, text := range texts {
			if err, errs := schema.Validate(asInAnEditor(t, text)), readAs(t, format, []byte(text), YAML); err == nil || len(errs) == 0 {
				t.Errorf("%s: the schema says %v, and the reader %v", text, err, errs.Err())
			}
		}
	}
}

func eachMapping(document any, visit func(map[string]any)) {
	children, _ := document.([]any)
	if m, ok := document.(map[string]any); ok {
		visit(m)
		children = slices.Collect(maps.Values(m))
	}
	for _, child := range children {
		eachMapping(child, visit)
	}
}

// refuser returns the location of the part of a schema that has refused a key, or "".
func refuser(err error, key string) string {
	e, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return ""
	}
	if extra, ok := e.ErrorKind.(*errorkind.AdditionalProperties); ok && slices.Equal(extra.Properties, []string{key}) {
		return e.SchemaURL
	}
	for _, cause := range e.Causes {
		if location := refuser(cause, key); location != "" {
			return location
		}
	}
	return ""
}

// A stray key in each mapping of a full sample makes both the reader and the schema tell which keys they know there.
func TestSchemasHaveTheKeysOfTheReaders(t *testing.T) {
	const stray = "zzzzzz"
	for format, sample := range map[string]string{
		"metamodel": textOf(t, "testdata/everything.yaml"),
		"warnings":  "{warnings: [{id: a, condition: {ocl: b}}], operations: {global: {f: {}}}}",
	} {
		compiler, document, reached := jsonschema.NewCompiler(), asInAnEditor(t, sample), map[string]bool{}
		schema := schemaOf(t, compiler, format)
		eachMapping(document, func(m map[string]any) {
			m[stray] = "a"
			defer delete(m, stray)
			data, err := json.Marshal(document)
			if err != nil {
				t.Fatal(err)
			}
			var ours, theirs string
			for _, e := range readAs(t, format, data, JSON) {
				if strings.HasPrefix(e.Message, fmt.Sprintf("unknown key %q", stray)) {
					ours = strings.TrimPrefix(e.Hint, "the keys are ")
				}
			}
			if location := refuser(schema.Validate(document), stray); location != "" {
				known := compiler.MustCompile(location).Properties
				theirs, reached[location] = strings.Join(slices.Sorted(maps.Keys(known)), ", "), strings.Contains(location, format+".schema")
				for key, property := range known {
					if property.Description == "" {
						t.Errorf("%s: %s has no description", location, key)
					}
				}
			}
			if ours != theirs {
				t.Errorf("in %.80v the reader knows the keys [%s], and the schema [%s]", m, ours, theirs)
			}
		})
		maps.DeleteFunc(reached, func(_ string, own bool) bool { return !own })
		if all := strings.Count(textOf(t, checkout+"schemas/"+format+".schema.json"), `"additionalProperties": false`); len(reached) != all {
			t.Errorf("the sample reaches %d of the %d kinds of mapping in a %s", len(reached), all, format)
		}
	}
}
