package ecore_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// rewrite writes m, reads that, and demands that writing it gives the same file.
func rewrite(t *testing.T, m *core.Model) (back *core.Model, warnings string) {
	t.Helper()
	data, list, err := ecore.Write(m)
	if err == nil {
		back, err = load(t, "m.ecore", string(data))
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	if again, _, err := ecore.Write(back); err != nil || string(again) != string(data) {
		t.Errorf("%s\nis written again as\n%s%v", data, again, err)
	}
	return back, list.Error()
}

func facts(m *core.Model) []string { return slices.Sorted(strings.Lines(describe(m))) }

func TestWriteThenReadChangesNothing(t *testing.T) {
	for text := range models {
		m, err := load(t, "m.ecore", text)
		if err != nil {
			t.Fatal(err)
		}
		if back, _ := rewrite(t, m); !slices.Equal(facts(back), facts(m)) {
			t.Errorf("%s\nis read back as\n%s", describe(m), describe(back))
		}
	}
}

func TestYAMLSurvives(t *testing.T) {
	m, err := format.Loader{}.Model("../xmi/testdata/library.yaml")
	if err != nil {
		t.Fatal(err)
	}
	back, warnings := rewrite(t, m)
	got, _, _ := format.EncodeModel("yaml", back)
	if want, _, _ := format.EncodeModel("yaml", m); string(got) != string(want) {
		t.Errorf("%s\nis read back as\n%s", want, got)
	}
	for _, want := range []string{"twice has no receiver", `EMF knows it as "shelf_mark"`, "Ecore has no type Sequence(Set(Integer))"} {
		if !strings.Contains(warnings, want) {
			t.Errorf("%s\nlacks %s", warnings, want)
		}
	}
}

func TestAssociationsBecomeClasses(t *testing.T) {
	m, err := format.Loader{}.Model("../xmi/testdata/firm.use")
	if err != nil {
		t.Fatal(err)
	}
	back, warnings := rewrite(t, m)
	if back.Decl.Dialect != m.Decl.Dialect || len(back.Classes) != len(m.Classes) || len(back.Invariants) != len(m.Invariants) {
		t.Errorf("it is read back as\n%s", describe(back))
	}
	for _, want := range []string{"keep the use semantics", "Company::named is existential", "EMF knows only the range 0..3"} {
		if !strings.Contains(warnings, want) {
			t.Errorf("%s\nlacks %s", warnings, want)
		}
	}
}

func TestWhatEcoreCannotHold(t *testing.T) {
	const machine = "model M class A operations f() statemachines psm S states a:initial b transitions a -> b { create } b -> b { f() } end end "
	for text, want := range map[string]string{
		"model M dataType P operations P(x : Integer) end":                                  "cannot hold the data type P",
		machine + "constraints context A inv: self.oclInState(b)":                           "the model's OCL needs them",
		"model M class A end association R between A[*] role x A[*] role y A[*] role z end": "the links of R become the objects of a class",
		machine: "that of A is left out",
	} {
		m, err := load(t, "m.use", text)
		if err != nil {
			t.Fatal(err)
		}
		_, warnings, err := ecore.Write(m)
		warnings.Add(err)
		if !strings.Contains(warnings.Error(), want) {
			t.Errorf("got %v, want %s", warnings, want)
		}
	}
}
