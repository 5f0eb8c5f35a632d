package format_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// awkward holds the words of OCL, USE, SOIL, ATL, YAML and XMI, and names in other scripts.
var awkward = append(strings.Fields(`
	and body context def derive div else endif endpackage false if implies in init inv invalid let mod not null or package post pre
	self result static then true xor Set Bag Tuple Map Undefined OclUndefined allInstances iterate size first oclIsKindOf thisModule
	abstract association attributes begin between class constraints end enum model operations ordered role states subsets union
	assume choose create declare delete destroy do for from insert into new repeat set while check open quit
	rule to helper on off no yes y n Null NULL True ~ version verdict type ocl name global default total
	href id xmi xmlns xml eClass Größe größe имя 名前 اسم नाम ชื่อ ı 𠮷 007 1e3 a.b a-b <<`), "two words", "it's")

// A role is a way to use a name: a model, and a snapshot that meets its invariants. In both, the line
// with a § is repeated for each name. There NAME is the name as YAML spells it, OCL as OCL does, and § its number.
type role struct{ model, snapshot string }

var roles = map[string]role{
	"class": {`
classes:
  A: {}
  NAME: {extends: A, attributes: {k§: Integer}, references: {r§: "OCL[0..1]"}, invariants: {i: "OCL.allInstances()->one(e : OCL | e.r§.k§ = §)"}}`, `
NAME: {o§: {k§: §, r§: o§}}`},
	"attribute": {`
classes:
  A§: {attributes: {NAME: Integer}, invariants: {i: "self.OCL = §"}, operations: {f: {do: "self.OCL := 1", post: "self.OCL@pre > 0"}}}`, `
A§: {o§: {NAME: §}}`},
	"reference": {`
classes:
  A§: {references: {NAME: {type: "A§[*]", opposite: back}, back: "A§[*]"}, invariants: {i: "self.OCL->includes(self)"}}`, `
A§: {o§: {NAME: [o§]}}`},
	"part": {`
classes:
  B: {}
  A§: {references: {NAME: {type: B, containment: true}}, invariants: {i: "self.OCL <> null"}}`, `
A§: {o§: {NAME: b§}}
B:
  b§: {}`},
	"operation": {`
classes:
  A§: {operations: {NAME: {returns: Integer, body: "§"}}, invariants: {i: "self.OCL() = §"}}`, `
A§: {o§: {}}`},
	"variable": {`
classes:
  A§: {operations: {f: {params: {NAME: Integer}, returns: Integer, body: "OCL"}}, invariants: {NAME: "Set{§}->exists(OCL | OCL = §) and self.f(§) = §"}}`, `
A§: {o§: {}}`},
	"enumeration": {`
enums:
  NAME: [a§, b§]
classes:
  A§: {attributes: {e: "OCL"}, invariants: {i: "e = OCL::b§"}}`, `
A§: {o§: {e: b§}}`},
	"literal": {`
enums:
  E§: [other, NAME]
classes:
  A§: {attributes: {e: E§}, invariants: {i: "e = E§::OCL"}}`, `
A§: {o§: {e: NAME}}`},
	"object": {`
classes:
  A: {attributes: {s: String}, references: {r: A}, invariants: {i: "r = self and s <> ''"}}`, `
A:
  NAME: {r: NAME, s: NAME} # §`},
	"association": {`
classes:
  A§: {invariants: {i: "self.c§[a§]->includes(self)"}}
associations:
  NAME: {ends: {a§: "A§[*]", b§: "A§[*]", c§: "A§[*]"}}`, `
A§: {o§: {}}
NAME: [{a§: o§, b§: o§, c§: o§}]`},
	"role": {`
classes:
  A§: {invariants: {i: "self.OCL->includes(self)"}}
associations:
  R§: {ends: {a§: "A§[*]", NAME: "A§[*]"}}`, `
A§: {o§: {NAME: o§}}`},
	"state": {`
classes:
  A§: {operations: {go: {}}, lifecycle: {initial: zero, transitions: [{from: zero, to: NAME, on: go}]}, invariants: {i: "self.oclIsInState(OCL)"}}`, `
A§: {o§: {$state: NAME}}`},
	"part of a tuple": {`
classes:
  A§: {attributes: {t: "Tuple(OCL : Integer)"}, invariants: {i: "t.OCL = § and t = Tuple{OCL = §}"}}`, `
A§: {o§: {t: {NAME: §}}}`},
}

func fillIn(template string, names []string) string {
	var text strings.Builder
	for line := range strings.SplitSeq(template, "\n") {
		for i, name := range names {
			inQuotes := strings.ReplaceAll(value.QuoteName(name), `\`, `\\`)
			text.WriteString(strings.NewReplacer("NAME", strconv.Quote(name), "OCL", inQuotes, "§", strconv.Itoa(i)).Replace(line) + "\n")
			if !strings.Contains(line, "§") {
				break
			}
		}
	}
	return text.String()
}

func save(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnyNameSurvivesEveryFormat(t *testing.T) {
	for what, role := range roles {
		t.Run(what, func(t *testing.T) {
			t.Parallel()
			// A class cannot be told from the variables that OCL has of itself.
			role.try(t, slices.DeleteFunc(slices.Clone(awkward), func(name string) bool { return what == "class" && (name == "self" || name == "thisModule") }))
		})
	}
}

func (r role) try(t *testing.T, names []string) {
	m, err := format.Loader{}.Model(save(t, "m.yaml", fillIn(r.model, names)))
	if err != nil {
		t.Fatal(err)
	}
	s, err := new(format.Loader).Snapshot(save(t, "s.yaml", fillIn(r.snapshot, names)), m)
	if err != nil {
		t.Fatal(err)
	}
	survives(t, s, m)
	spec := scope.NewSpec()
	for _, entry := range []string{"default=0..1", "total=1..2"} {
		if err := spec.SetText(m, entry); err != nil {
			t.Fatal(err)
		}
	}
	result, err := find.Find(t.Context(), find.Query{Query: query.Query{Model: m, Scope: spec, Invariants: m.Invariants}})
	if err != nil || result.Verdict != query.Found {
		t.Fatalf("got %+v, %v", result, err)
	}
	survives(t, result.Witness, m)
}

func survives(t *testing.T, s *value.Snapshot, m *core.Model) {
	t.Helper()
	// The snapshot has to fit the model, and the model as the same tool would be given it.
	for snapshotFormat, modelFormat := range map[string]string{"yaml": "yaml", "json": "json", "soil": "use", "xmi": "ecore"} {
		if hasStates := len(m.Decl.Classes[0].Lifecycles) > 0; hasStates && snapshotFormat != modelFormat { // which SOIL and Ecore cannot hold
			continue
		}
		written, _, err := format.EncodeSnapshot(snapshotFormat, "", s, m)
		if err != nil {
			t.Errorf("%s: %v", snapshotFormat, err)
			continue
		}
		path := save(t, "s."+snapshotFormat, string(written))
		wantValid(t, path, m, len(s.Objects))
		written, _, err = format.EncodeModel(modelFormat, m)
		if err != nil {
			t.Errorf("%s: %v", modelFormat, err)
		} else if converted, err := (format.Loader{}).Model(save(t, "m."+modelFormat, string(written))); err != nil {
			t.Errorf("%s: %v", modelFormat, err)
		} else {
			wantValid(t, path, converted, len(s.Objects))
		}
	}
}

func wantValid(t *testing.T, path string, m *core.Model, objects int) {
	t.Helper()
	s, err := new(format.Loader).Snapshot(path, m)
	if err != nil {
		t.Error(err)
	} else if violations := eval.New(t.Context(), s).Validate(m.Invariants); len(violations) > 0 || len(s.Objects) != objects {
		t.Errorf("%s has %d objects of %d, and the violations %v", path, len(s.Objects), objects, violations)
	}
}
