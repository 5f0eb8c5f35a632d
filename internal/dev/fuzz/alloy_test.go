package fuzz_test

import (
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

func FuzzAlloy(f *testing.F)    { fuzzScripts(f, "als") }
func FuzzDynAlloy(f *testing.F) { fuzzScripts(f, "dals") }

// fuzzScripts reads a file, and lowers each of its commands.
func fuzzScripts(f *testing.F, extension string) {
	f.Helper()
	seed(f, texts(f, "../../../metamodels/samples/*."+extension)...)
	seed(f, texts(f, "../../metamodels/format/alloy/testdata/*."+extension)...)
	dir := folder(f.TempDir())
	f.Fuzz(func(t *testing.T, text string) {
		m, err := format.Loader{}.Model(dir.save(t, "m."+extension, text))
		if refused(t, err); err != nil {
			return
		}
		for _, c := range m.Decl.Program.(core.Script).Commands() {
			_, _, err := c.Lower(2)
			refused(t, err)
		}
	})
}
