package format_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// In each model one declaration stands between the scope entry A=2 and an instance, and A=1 has one.
func TestConversionKeepsVerdicts(t *testing.T) {
	const twoAs = " constraints context A inv: B.allInstances()->size() = 1 and bs->notEmpty()"
	for name, text := range map[string]string{
		"identifier.yaml": "classes: {A: {attributes: {s: {type: String, id: true}}, invariants: {i: s = 'a'}}}",
		"identifiers.yaml": `classes:
  A: {attributes: {n: {type: Integer, id: true}}, invariants: {i: 'Set{1, 2}->includes(n) and B.allInstances()->exists(m = 1)'}}
  B: {attributes: {m: {type: Integer, id: true}}}`,
		"keys.yaml": `classes:
  A: {attributes: {n: Integer}, invariants: {i: 'n = 1 and B.allInstances()->exists(all = A.allInstances())'}}
  B: {references: {all: {type: 'A[*]', keys: n}}}`,
		"range.yaml": "classes: {A: {attributes: {n: {type: Integer, ecore: {type: EByte}}}, invariants: {i: n >= 127 and A.allInstances()->isUnique(n)}}}",
		"derived.use": `model M class A end class B end
			association D between A[0..1] role a B[*] role bs derived = B.allInstances() end` + twoAs,
		"union.use": `model M class A end class B end
			association U between A[0..1] role a union B[*] role bs union end
			association S between A[*] role some subsets a B[*] role others subsets bs end` + twoAs,
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		m, err := format.Loader{}.Model(path)
		if err != nil {
			t.Fatal(err)
		}
		check := func(route string, m *core.Model) {
			if one, two := verdict(t, m, "A=1"), verdict(t, m, "A=2"); one != query.Found || two != query.None {
				t.Errorf("%s gives the verdicts %v and %v", route, one, two)
			}
		}
		check(name, m)
		if n := conversions(t, m, name, 2, check); n != 12 {
			t.Errorf("%s is converted on %d paths of 12", name, n)
		}
	}
}

func verdict(t *testing.T, m *core.Model, entry string) query.Verdict {
	t.Helper()
	spec, err := scope.Declared(m)
	if err == nil { // A default count would grow, which takes seconds.
		err = errors.Join(spec.SetText(m, "default=0..5"), spec.SetText(m, entry))
	}
	if err != nil {
		t.Fatal(err)
	}
	result, err := find.Find(t.Context(), find.Query{Query: query.Query{Model: m, Scope: spec, Invariants: m.Invariants}})
	if err != nil {
		t.Fatal(err)
	}
	return result.Verdict
}
