package xmi_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
)

// TestEMF has EMF load and validate the files that are written for each sample,
// and reads back what EMF saves. OCLFIND_EMF is the class path of EMF's jars.
func TestEMF(t *testing.T) {
	classPath := os.Getenv("OCLFIND_EMF")
	if classPath == "" {
		t.Skip("set OCLFIND_EMF to the class path of EMF")
	}
	classes := t.TempDir()
	if out, err := exec.Command("javac", "-cp", classPath, "-d", classes, "testdata/Check.java").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, names := range samples {
		t.Run(names[1], func(t *testing.T) {
			m, dir := load(names[0]), t.TempDir()
			s := sample(names[1], m)
			model, _, err := format.EncodeModel("ecore", m)
			if err != nil {
				t.Fatal(err)
			}
			for name, data := range map[string][]byte{"m.ecore": model, "s.xmi": write(t, s, m)} {
				if err := new(source.Files).Save(filepath.Join(dir, name), data); err != nil {
					t.Fatal(err)
				}
			}
			java := exec.Command("java", "-cp", classPath+string(os.PathListSeparator)+classes, "Check", "m.ecore", "s.xmi")
			java.Dir = dir
			if out, err := java.CombinedOutput(); err != nil || string(out) != "ok m.ecore\nok s.xmi\n" {
				t.Fatalf("%v\n%s", err, out)
			}
			if names[1] == "null" || slices.ContainsFunc(s.Names(), func(name string) bool { return !xmltree.IsName(name) }) {
				return // EMF loads these, but cannot save a null that overrides a default, or a reference to such a name
			}
			if got, want := dump(must(new(format.Loader).Snapshot(filepath.Join(dir, "s.xmi.saved.xmi"), m))), dump(s); got != want {
				t.Errorf("EMF saved:\n%s\nwant:\n%s", got, want)
			}
		})
	}
}
