package use_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/use"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

// load writes pairs of a name and a text to a new folder, and loads the first file.
func load(t *testing.T, files ...string) (*core.Model, error) {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(dir, pair[0]), []byte(pair[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return format.Loader{}.Model(filepath.Join(dir, files[0]))
}

func written(t *testing.T, m *core.Model) string {
	t.Helper()
	data, _, err := use.Write(m)
	return string(must(data, err)(t))
}

func TestUnnamedInvariantsAreNumberedAsInUSE(t *testing.T) {
	m := must(load(t, "m.use", `model M
		constraints context A inv: 3 > 0
		associationclass J between A[*] role x A[*] role y constraints inv: 2 > 0 end
		class A constraints inv: 1 > 0 end`))(t)
	got := map[string]string{}
	for _, c := range m.Invariants {
		if c.Implied == "" {
			got[c.String()] = c.Text.Text
		}
	}
	if len(got) != 3 || got["A::inv1"] != "1 > 0" || got["J::inv2"] != "2 > 0" || got["A::inv3"] != "3 > 0" {
		t.Errorf("got %v", got)
	}
}

func TestAnAttributeHasOneValueOfItsWholeType(t *testing.T) {
	m := must(load(t, "m.use", "model M class A attributes s : Set(Tuple(a : Integer, b : A)) next : A end"))(t)
	s, next := m.Class("A").Feature("s"), m.Class("A").Feature("next")
	if s.Mult.String() != "0..1" || s.Type().String() != "Set(Tuple(a : Integer, b : A))" {
		t.Errorf("s is %s[%s]", s.Type(), s.Mult)
	}
	if next.Mult.String() != "0..1" || next.Target() != m.Class("A") || next.Opposite != nil || !use.NewView(m).Attribute(next) {
		t.Errorf("next is %+v", next)
	}
}

func TestKeywordsCanBeNames(t *testing.T) {
	m := must(load(t, "m.use", `model model
		class class attributes role : Integer init = 1 init : Integer union : Boolean größe : Real
		operations signal(new : Integer) : Integer = new + role end
		association association between class[*] role qualifier ordered class[*] role derived end
		constraints context class inv composition: signal(init) > qualifier->size() and union`))(t)
	if got := m.Class("class").FeatureNames(); !slices.Equal(got[:4], []string{"role", "init", "union", "größe"}) || len(m.Invariants) != 1 {
		t.Errorf("features %v, %d invariants", got, len(m.Invariants))
	}
}

func TestEncodingsAndLineEnds(t *testing.T) {
	text := string(must(os.ReadFile("testdata/campus.use"))(t))
	want := written(t, must(load(t, "m.use", text))(t))
	for name, variant := range map[string]string{
		"byte-order mark":   "\uFEFF" + text,
		"CRLF":              strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(text, "\n", "\r"),
		"Latin-1 comment":   "-- Gr\xf6\xdfe\n" + text,
		"multibyte comment": "/* 大学 */" + text,
		"UTF-16":            must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))(t),
	} {
		if got := written(t, must(load(t, "m.use", variant))(t)); got != want {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestErrors(t *testing.T) {
	const machine = "class A operations f() statemachines psm P states "
	for text, want := range map[string]string{
		"class A attributes x : Integer[0..1] end":                             `2:31: syntax error: unexpected "["`,
		"class A attributes x : Intger end":                                    `did you mean "Integer"?`,
		"class A operations f() begin x := end end":                            `2:35: syntax error`,
		"class A end constraints context B inv: true":                          `2:33: unknown class "B"`,
		"class A end constraints context A inv: self.größe > 0":                `2:45:`,
		"class A operations go() end constraints context A::gp() pre: true":    `did you mean "go"?`,
		"class A operations f(i : A) end constraints context A::f() pre: true": `write f(i : A)`,
		"class A end association R between A[2..1] A[*] role b end":            `2:37: the range 2..1 is empty`,
		"class A end association R between A[*..1] A[*] role b end":            `[*..1] is no multiplicity`,
		"class A end association R between A[99999999999] A[*] role b end":     `is no multiplicity`,
		machine + "s : initial a transitions s -> a { create } a -> a end end": `2:95: this transition names no operation`,
		"class A end class J between A[*] role a A[*] role b end":              `declare it as an associationclass`,
		"associationclass J end":                                               `has no ends`,
		machine + "a b transitions a -> b { f() } end end":                     `no transition from an initial state`,
		machine + "a : initial b : finl transitions a -> b end end":            `did you mean "final"?`,
		machine + "a : initial b transitions a -> b { f() } end end":           `left by one transition`,
	} {
		if _, err := load(t, "m.use", "model M\n"+text); !errortest.Says(t, err, want) {
			t.Errorf("%s\ngives %v\nwant  %s", text, err, want)
		}
	}
}

const library = `model Library
	enum Genre {novel}
	class Book attributes genre : Genre end
	class Shelf constraints inv: books->size() < 3 end
	class Unused end
	association Holds between Shelf[0..1] Book[*] role books end
	association Blocks between Unused[1] Book[*] role blocked end`

func TestImportTakesWhatIsNeeded(t *testing.T) {
	for clause, want := range map[string]string{
		"Book":          "Own Book",
		"Shelf":         "Own Book Shelf Holds",
		"{Book, Holds}": "Own Book Shelf Holds",
		"*":             "Own Book Shelf Unused Holds Blocks",
	} {
		m := must(load(t, "m.use", "import "+clause+` from "lib" model M class Own end`, "lib.use", library))(t)
		if got := strings.Join(slices.Concat(m.ClassNames(), m.AssociationNames()), " "); got != want {
			t.Errorf("import %s gives %s, want %s", clause, got, want)
		}
	}
}

func TestImportByQualifiedName(t *testing.T) {
	m := must(load(t, "m.use", `import {Library#Book, Library#Shelf} from "lib.use" model M
		class Book attributes copy : Library#Book
		constraints inv: Library#Book.allInstances()->includes(copy) and copy.genre = #novel end`, "lib.use", library))(t)
	imported := m.Class("Library::Book")
	if m.Class("Book").Feature("copy").Target() != imported || m.Association("Holds").Ends[1].Class != imported {
		t.Errorf("the classes are mixed up: %v", m.ClassNames())
	}
	if again := must(load(t, "m.use", written(t, m)))(t); again.Class("Book").Feature("copy").Target().Name != "Library_Book" {
		t.Errorf("written as %v", again.ClassNames())
	}
}

func TestImportErrors(t *testing.T) {
	for text, want := range map[string]string{
		`import Bok from "lib.use" model M`:                 `did you mean "Book"?`,
		`import Other#Book from "lib.use" model M`:          `holds the model Library, not Other`,
		`import * from "gone.use" model M`:                  `1:15: cannot import`,
		`import * from "m.use" model M`:                     `the imports form a cycle`,
		`import Book from "lib.use" model M class Book end`: `import it as Library#Book`,
	} {
		if _, err := load(t, "m.use", text, "lib.use", library); !errortest.Says(t, err, want) {
			t.Errorf("%s\ngives %v\nwant  %s", text, err, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := (format.Loader{}).Model("testdata/campus.use"); err != nil {
			b.Fatal(err)
		}
	}
}
