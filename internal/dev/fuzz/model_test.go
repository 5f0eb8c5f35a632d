package fuzz_test

import (
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
)

// fuzzModel reads each input as a file of that name, after the files in before.
// A writer may refuse the model, but what it writes has to load.
func fuzzModel(f *testing.F, name string, before ...string) {
	dir := folder(f.TempDir())
	f.Fuzz(func(t *testing.T, text string) {
		m, err := format.Loader{}.Model(append(before, dir.save(t, name, text))...)
		if refused(t, err) {
			return
		}
		for _, step := range behaviour.Lower(m).Steps {
			refused(t, step.Err)
		}
		for _, to := range []string{"yaml", "json", "use", "ecore"} {
			data, _, err := format.EncodeModel(to, m)
			if refused(t, err) {
				continue
			}
			if _, err := (format.Loader{}).Model(dir.save(t, "written."+to, string(data))); err != nil {
				t.Errorf("this does not load: %v\n%s", err, data)
			}
		}
	})
}

func FuzzYAML(f *testing.F) {
	seed(f, texts(f, "../../../metamodels/*.yaml", "../../metamodels/format/yaml/testdata/*.yaml", library, "../../ocl/compile/testdata/errors/*.yaml")...)
	f.Add("conditions:\n  a: &x \"'\\u00e9' <> '' -- b\"\n  b: *x # c\n<<: {name: 'a''b'}")
	f.Add("%YAML 1.2\r\n---\r\noperations:\n  f:\n    pre: #a = b or\n      - c -- d: e\n    post: | #a = b or\n      c\n    do: x := #a\n")
	f.Add("conditions:\n  a: 'é' = {b: c[*], # d\n\te:f\n  g: *h")
	fuzzModel(f, "m.yaml")
}

func FuzzUSE(f *testing.F) {
	seed(f, texts(f, "../../metamodels/format/*/testdata/*.use", "../../ocl/compile/testdata/errors/*.use", "../../../testdata/bench/linked-list.use")...)
	fuzzModel(f, "m.use")
}

func FuzzEcore(f *testing.F) {
	seed(f, texts(f, shop)...)
	for _, path := range []string{cpl, library, campus} {
		data, _, err := format.EncodeModel("ecore", load(f, path))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	fuzzModel(f, "m.ecore")
}

func FuzzCompleteOCL(f *testing.F) {
	const model = `
package: p
classes:
  Node:
    attributes: {size: Integer, body: String}
    references: {next: "Node[0..1]"}
  Leaf:
    extends: Node
    attributes: {weight: Real}
    operations: {add: {params: {k: Integer}, returns: Integer}}`
	seed(f,
		"package p context n : Node inv a('m'): n.size > 0 def: f(a : Set(Node)) : Node = n endpackage",
		"import 'm.yaml' context p::Leaf::weight : Real derive: size / 2 context Node::body init: 'a' -- b",
		"context Leaf::add(k : Integer) : Integer pre small: k < 3 post: result = size@pre + k body: size + k",
		"context Node def: last : Node = if next = null then self else next.last endif inv: _'body' <> '' /* c */ static def: one() : Integer = 1",
	)
	fuzzModel(f, "d.ocl", folder(f.TempDir()).save(f, "m.yaml", model))
}
