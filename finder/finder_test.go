package finder_test

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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

func load(path string) *ocl.Model {
	m, _, err := metamodels.Load(path)
	return must(m, err)
}

func query(m *ocl.Model, name string) finder.Query {
	return finder.Query{Conditions: []*ocl.Condition{must(m.Condition(name))}, Minimal: true}
}

// The unfolded model has the false witness that the cut-off of a search rules out.
func TestUnfoldSaveAndSearch(t *testing.T) {
	original := load("example:cpl")
	if result := must(finder.Find(t.Context(), original, query(original, "artefact"))); result.Verdict != finder.None {
		t.Fatalf("as written: %s, want none", result.Verdict)
	}
	unfolded, dir := must(unfold.Model(original, 2, unfold.Undefined)), t.TempDir()
	must(metamodels.Save(filepath.Join(dir, "flat.yaml"), unfolded))
	for _, m := range []*ocl.Model{unfolded, load(filepath.Join(dir, "flat.yaml"))} {
		result := must(finder.Find(t.Context(), m, query(m, "artefact")))
		if result.Verdict != finder.Found || len(result.Witness.Objects()) != 4 {
			t.Fatalf("unfolded: %+v, want three Locations and a last node", result)
		}
		must(metamodels.SaveSnapshot(filepath.Join(dir, "w.json"), result.Witness))
		if back := must(metamodels.LoadSnapshot(filepath.Join(dir, "w.json"), m)); !slices.Equal(back.Objects(), result.Witness.Objects()) {
			t.Errorf("read back %v, want %v", back.Objects(), result.Witness.Objects())
		}
	}
}

func TestEndedContextIsUnknown(t *testing.T) {
	m := load("example:queens")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result := must(finder.Find(ctx, m, finder.Query{})); result.Verdict != finder.Unknown || result.Reason == "" {
		t.Errorf("got %+v, want unknown with a reason", result)
	} else if _, err := metamodels.SaveSnapshot(filepath.Join(t.TempDir(), "w.yaml"), result.Witness); err == nil {
		t.Error("a witness that is not there was saved")
	}
}

func TestWrongQueriesAreErrors(t *testing.T) {
	m := load("example:cpl")
	for want, q := range map[string]finder.Query{
		"another model": query(load("example:cpl"), "deep"),
		"nil":           {Conditions: []*ocl.Condition{nil}},
		"Location":      {Scope: []string{"Locatoin=1"}},
		"depth":         {Depth: -1},
	} {
		if _, err := finder.Find(t.Context(), m, q); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
}
