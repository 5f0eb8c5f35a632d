package fuzz_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// The models that the other inputs are read against.
const (
	everything = "../generate/everything.yaml"
	campus     = "../../metamodels/format/use/testdata/campus.use"
	shop       = "../../metamodels/format/xmi/testdata/shop.ecore"
	library    = "../../metamodels/format/xmi/testdata/library.yaml"
	cpl        = "../../../metamodels/cpl.yaml"
)

func load(t testing.TB, path string) *core.Model {
	t.Helper()
	m, err := format.Loader{}.Model(path)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// texts returns what the files that match the patterns hold.
func texts(t testing.TB, patterns ...string) (all []string) {
	t.Helper()
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, string(data))
		}
	}
	return all
}

func seed(f *testing.F, texts ...string) {
	for _, text := range texts {
		f.Add(text)
	}
}

// A folder holds the files of one target, each written over by the next input.
type folder string

func (dir folder) save(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(string(dir), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// refused reports whether there is an error. It words that, which needs each position to be in its file.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if errortest.Says(t, err, "") && err.Error() == "" {
		t.Error("the error has no text")
	}
	return err != nil
}
