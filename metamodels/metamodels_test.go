package metamodels_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/finder"
	"github.com/oclfind/oclfind/metamodels"
	"github.com/oclfind/oclfind/ocl"
	"github.com/oclfind/oclfind/unfold"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestSaveKeepsTheModelsFiles(t *testing.T) {
	const text = "# A comment that saving would lose.\nclasses: {A: {}}\n"
	dir := t.TempDir()
	path, other := filepath.Join(dir, "m.yaml"), filepath.Join(dir, "s.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, loader := range map[string]metamodels.Loader{path: {}, "m.yaml": {FS: os.DirFS(dir)}} {
		m := must(loader.Load(name))
		witness := must(finder.Find(t.Context(), m, finder.Query{})).Witness
		_, same := metamodels.Save(path, m)
		_, unfolded := metamodels.Save(path, must(unfold.Model(m, 2, unfold.Invalid)))
		_, snapshot := metamodels.SaveSnapshot(path, witness)
		if same == nil || unfolded == nil || snapshot == nil || string(must(os.ReadFile(path))) != text {
			t.Fatalf("%s is not kept: %v, %v, %v", name, same, unfolded, snapshot)
		}
		// A snapshot may go back to where it came from.
		must(metamodels.SaveSnapshot(other, witness))
		must(metamodels.SaveSnapshot(other, must(metamodels.LoadSnapshot(other, m))))
	}
}

func TestLoaderOptions(t *testing.T) {
	loader := metamodels.Loader{FS: fstest.MapFS{
		"m.use":        {Data: []byte("model M class A end constraints context A inv faulty: nothing > 0")},
		"m.properties": {Data: []byte("[one]\nA_min = 1\nA_max = 1\n[three]\nA_min = 3\nA_max = 3\n")},
	}}
	if _, err := loader.Load("m.use"); err == nil {
		t.Error("a faulty invariant is accepted")
	}
	loader.Skip, loader.Properties, loader.Section = []string{"A::faulty"}, "m.properties", "three"
	m := must(loader.Load("m.use"))
	// The scope of one query does not stay with the model.
	for _, c := range []struct {
		scope []string
		want  int
	}{{nil, 3}, {[]string{"A=2"}, 2}, {nil, 3}} {
		if got := must(finder.Find(t.Context(), m, finder.Query{Scope: c.scope})).Witness.Objects(); len(got) != c.want {
			t.Errorf("with %v: got %v, want %d objects", c.scope, got, c.want)
		}
	}
}

func TestLoadErrors(t *testing.T) {
	_, err := metamodels.Loader{FS: fstest.MapFS{}}.Load("metamodels.yaml")
	if _, typed := errors.AsType[*ocl.Error](err); !typed || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want an *ocl.Error for a file that does not exist", err)
	}
	_, _, none := metamodels.Load()
	_, dialect := metamodels.Loader{Dialect: "sql"}.Load("example:list")
	_, noModel := metamodels.Save(filepath.Join(t.TempDir(), "m.yaml"), nil)
	_, noModelForSnapshot := metamodels.LoadSnapshot("s.yaml", nil)
	for _, err := range []error{none, dialect, noModel, noModelForSnapshot} {
		if _, typed := errors.AsType[*ocl.Error](err); !typed || strings.Contains(err.Error(), "--") {
			t.Errorf("got %v, want an *ocl.Error that names no flag", err)
		}
	}
}
