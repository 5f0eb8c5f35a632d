package scope_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

const library = `
enums: {Genre: [novel, poetry]}
classes:
  Item: {abstract: true, attributes: {title: String, price: Real, tags: 'String[*]'}}
  Book:
    extends: Item
    attributes: {genre: Genre, loans: Integer, old: {type: Boolean, derive: loans > 9}}
    references: {chapters: {type: 'Chapter[7..*]', containment: true}}
  Disc: {extends: Item}
  Chapter: {references: {pages: {type: 'Page[2]', containment: true}}}
  Page: {attributes: {copies: UnlimitedNatural}}
associations: {Cites: {ends: {citing: 'Book[*]', cited: 'Book[*]'}}}
`

// asked returns the scope of a condition about the library, and the condition.
func asked(t *testing.T, condition string, entries ...string) (*scope.Scope, []core.Expr, error) {
	t.Helper()
	m, err := format.Loader{Examples: fstest.MapFS{"m.yaml": {Data: []byte(library)}}}.Model("example:m")
	if err != nil {
		t.Fatal(err)
	}
	root, err := check.NewReader(m, nil).Condition(source.Inline("condition", condition))
	if err != nil {
		t.Fatal(err)
	}
	spec := scope.NewSpec()
	for _, entry := range entries {
		if err := spec.SetText(m, entry); err != nil {
			return nil, nil, err
		}
	}
	roots := []core.Expr{root}
	return spec.Resolve(m, roots), roots, nil
}

func resolve(t *testing.T, condition string, entries ...string) ([]string, error) {
	t.Helper()
	sc, _, err := asked(t, condition, entries...)
	if err != nil {
		return nil, err
	}
	var printed []string
	for _, entry := range sc.Entries(true) {
		printed = append(printed, entry.Key+"="+entry.Values)
	}
	return printed, nil
}

func TestResolve(t *testing.T) {
	for _, c := range []struct{ condition, entries, want string }{
		{"true", "", "Book=0..5;Chapter=0..7;Page=0..14;Item.tags.size=0..5;Real=-2147483648..2147483647 step 0.01;String.length=0..8"},
		{"true", "", "UnlimitedNatural=0..2147483647,*"},
		{"true", "UnlimitedNatural=*,0..2", "UnlimitedNatural=0..2,*"},
		{"true", "Book=2", "Book=2;Chapter=0..14;Page=0..28"},
		{"true", "default=0..3", "Chapter=0..3"},
		{"true", "Item=4..9;Disc=1", "Book=0..9;Disc=1;Item=4..9"},
		{"true", "total=60", "Disc=0..60;total=60"},
		{"true", "Book.price=0..1 step 0.25;Book.genre=poetry;String='a,b', c", "Book.price=0.0..1.0 step 0.25;Book.genre=poetry;String='a,b','c'"},
		{"true", "Integer=200, 300,-5..5", "Integer=-5..5,200,300"},
		{"Disc.allInstances()->size() > 8", "", "Disc=0..9"},
		{"Book.allInstances()->size() = 2", "", "Book=0..5;Chapter=0..14"},
		{"OclAny.allInstances()->size() = 40", "", "Disc=0..40"},
		{"8 <= Disc.allInstances()->size()", "", "Disc=0..8"},
		{"Disc.allInstances()->size() <= 300", "", "Disc=0..5"},
		{"not (Disc.allInstances()->size() <= 30)", "", "Disc=0..31"},
		{"let n = 7 in Disc.allInstances()->exists(tags->size() = n)", "", "Disc=0..5;Item.tags.size=0..7"},
		{"Disc.allInstances()->exists(title.size() = 20 or title = 'abc')", "", "String.length=0..20"},
		{"Disc.allInstances()->exists(title.matches('[A-Za-z]{3}(ab|c)+[0123456789]*'))", "", "String.length=0..12"},
	} {
		got, err := resolve(t, c.condition, strings.FieldsFunc(c.entries, func(r rune) bool { return r == ';' })...)
		for want := range strings.SplitSeq(c.want, ";") {
			if !slices.Contains(got, want) {
				t.Errorf("%s with %s: no %s in %q (%v)", c.condition, c.entries, want, got, err)
			}
		}
	}
}

func TestBadEntries(t *testing.T) {
	for entry, want := range map[string]string{
		"Book":                         "KEY=VALUES",
		"Bokk=1":                       `did you mean "Book"`,
		"Book=5..2":                    "wrong way round",
		"Book=0..*":                    "no count",
		"Book=99999999999999999999999": "over the limit",
		"Integer=1..3,7..9":            "only one range",
		"UnlimitedNatural=0..*":        "a range needs numbers",
		"Cites=2":                      "in a .properties file",
		"Integer=1.5":                  "no Integer",
		"Real=0..1 step 0":             "above 0",
		"Book.genre=poety":             `did you mean "poetry"`,
		"Book.old=true":                "derived",
		"Book.title.size=3":            "String.length",
		"Book.chapters=3":              "bound the class",
	} {
		if _, err := resolve(t, "true", entry); !errortest.Says(t, err, want) {
			t.Errorf("%s: got %v, want %q", entry, err, want)
		}
	}
}

func TestNarrower(t *testing.T) {
	for condition, want := range map[string]string{
		"Book.allInstances()->exists(loans * loans = 9 and title.size() = 1)":             "Book.loans=0..100",
		"Book.allInstances()->forAll(loans >= 500 and title.size() = 1)":                  "Book.loans=500..600",
		"Book.allInstances()->forAll(loans >= 0 and loans < 9 and title.at(1) = 'a')":     "String.length=0..4",
		"Book.allInstances()->exists(chapters->notEmpty() and chapters.pages->isEmpty())": "Page=0..7",
		"1 < 2": "",
	} {
		sc, roots, err := asked(t, condition)
		if err != nil {
			t.Fatal(err)
		}
		if got := sc.For(roots, nil, scope.NoSharing).Narrower(roots); got != want {
			t.Errorf("%s: got %q, want %q", condition, got, want)
		}
	}
}
