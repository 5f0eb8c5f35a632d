package fuzz_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func encode(t testing.TB, to string, s *value.Snapshot, m *core.Model) (string, error) {
	t.Helper()
	data, _, err := format.EncodeSnapshot(to, "", s, m)
	return string(data), err
}

// fuzzSnapshot reads each input in each of the formats, against each of the models.
// A writer may refuse the snapshot, but what it writes has to read back.
func fuzzSnapshot(f *testing.F, formats []string, paths ...string) {
	dir, random := folder(f.TempDir()), rand.New(rand.NewPCG(1, 1))
	var models []*core.Model
	for _, path := range paths {
		m := load(f, path)
		models = append(models, m)
		spec := scope.NewSpec()
		for _, entry := range []string{"default=1", "Integer=-1..2", "UnlimitedNatural=1", "Real=0.5", "String=a"} {
			if err := spec.SetText(m, entry); err != nil {
				f.Fatal(err)
			}
		}
		for _, to := range formats {
			if text, err := encode(f, to, generate.Snapshot(random, spec.Resolve(m, nil)), m); err == nil {
				f.Add(text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range formats {
			path := dir.save(t, "s."+name, text)
			for _, m := range models {
				if s, err := new(format.Loader).Snapshot(path, m); !refused(t, err) {
					eval.New(t.Context(), s).Validate(nil)
					readsBack(t, dir, name, s, m)
				}
			}
		}
	})
}

func readsBack(t *testing.T, dir folder, to string, s *value.Snapshot, m *core.Model) {
	t.Helper()
	written, err := encode(t, to, s, m)
	if refused(t, err) {
		return
	}
	back, err := new(format.Loader).Snapshot(dir.save(t, "written."+to, written), m)
	if err != nil {
		t.Fatalf("this does not read back: %v\n%s", err, written)
	}
	if again, _ := encode(t, to, back, m); withoutRepeatedPrefixes(again) != withoutRepeatedPrefixes(written) {
		t.Errorf("%s\nbecame\n%s", written, again)
	}
}

var declaration = regexp.MustCompile(` xmlns:[^ =]+="[^"]*"`)

// withoutRepeatedPrefixes leaves out where a document repeats a declaration of its root. Markup that is kept
// takes one along if its text only looks as if it used the prefix, which changes no meaning.
func withoutRepeatedPrefixes(document string) string {
	root := regexp.MustCompile(`<[^?][^>]*>`).FindString(document)
	before, inside, _ := strings.Cut(document, root)
	return before + root + declaration.ReplaceAllStringFunc(inside, func(d string) string {
		if strings.Contains(root, d) {
			return ""
		}
		return d
	})
}

func FuzzSnapshot(f *testing.F) {
	seed(f, texts(f, "../../metamodels/format/xmi/testdata/*.snapshot.yaml")...)
	f.Add("B: {b: &b {things: [{Set: [1]}, {B: b}], nest: [[2]], pair: {n: 1, w: no}, r: 1/3}, c: {<<: *b}}")
	f.Add(`{"A": {"a": {"s": "\ud83d\ude00", "r": 2e-3, "j": null, "row": ["a"]}}}`)
	fuzzSnapshot(f, []string{"yaml", "json"}, everything, campus, shop, library)
}

func FuzzXMI(f *testing.F) {
	m := load(f, shop)
	s, err := new(format.Loader).Snapshot("../../metamodels/format/xmi/testdata/shop.snapshot.yaml", m)
	if err != nil {
		f.Fatal(err)
	}
	text, err := encode(f, "xmi", s, m)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(text)
	fuzzSnapshot(f, []string{"xmi"}, shop, library)
}

func FuzzScript(f *testing.F) {
	seed(f, texts(f, "../../metamodels/format/soil/testdata/*.soil")...)
	fuzzSnapshot(f, []string{"soil"}, campus, "../../metamodels/format/use/testdata/shop.yaml")
}
