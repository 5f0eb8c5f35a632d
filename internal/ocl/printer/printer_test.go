package printer_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var dialects = []types.Dialect{types.OCL, types.USE}

func reader(t *testing.T, dialect types.Dialect) *check.Reader {
	t.Helper()
	name := func(text string) decl.Name { return decl.Name{Text: text} }
	m, err := compile.Model(&decl.Model{
		Dialect: dialect,
		Enums:   []*decl.Enum{{Name: name("E"), Literals: []decl.Literal{{Name: name("if")}}}},
		Classes: []*decl.Class{{Name: name("A"), Features: []*decl.Feature{
			{Name: name("next"), Type: name("A"), Mult: types.Between(0, 1)},
			{Name: name("two words"), Type: name("Integer"), Mult: types.Between(0, 1)},
		}}},
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return check.NewReader(m, nil)
}

func read(t *testing.T, r *check.Reader, text string) core.Expr {
	t.Helper()
	e, err := r.Expression(source.Inline("text", text))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestSpelling(t *testing.T) {
	for _, dialect := range dialects {
		r := reader(t, dialect)
		for text, want := range map[string]string{
			"((1 + 2)) * 3 - (4 - 5)":                                "(1 + 2) * 3 - (4 - 5)",
			"- -1":                                                   "-(-1)",
			"(true or false) xor true":                               "(true or false) xor true",
			"true or (false xor true)":                               "true or (false xor true)",
			"1 + (let x = 2 in x)":                                   "1 + (let x : Integer = 2 in x)",
			"A.allInstances->select(next.isDefined)->size":           "A.allInstances()->select(e1 | e1.next.isDefined())->size()",
			"A.allInstances()._'two words'":                          "A.allInstances()->collect(e1 | e1._'two words')",
			"A.allInstances()->forAll(a | a.next->exists(a | true))": "A.allInstances()->forAll(a | a.next->exists(a1 | true))",
			"oclUndefined(A).oclAsSet()->oclIsUndefined()":           "oclUndefined(A).oclAsSet()->oclIsUndefined()",
			"#if":              "E::_'if'",
			"oclEmpty(Set(A))": "Set(A){}",
		} {
			if got := printer.Expr(read(t, r, text)); got != want {
				t.Errorf("%s: %s prints as %s, want %s", dialect, text, got, want)
			}
		}
	}
}

func TestStyle(t *testing.T) {
	style := printer.Style{Name: func(name string) string { return strings.ReplaceAll(name, " ", "_") }, Type: func(types.Type) string { return "T" }}
	e := read(t, reader(t, types.OCL), "let _'an A' : A = null in _'an A'._'two words'.abs()")
	if got, want := style.Expr(e), "let an_A : T = null in an_A.two_words.abs()"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// roundTrip requires the printed text to have the same type and value, and to print as itself.
func roundTrip(t *testing.T, r *check.Reader, text string) (printed string) {
	t.Helper()
	describe := func(e core.Expr) string {
		return fmt.Sprintf("%s => %s : %s", printer.Expr(e), eval.New(t.Context(), &value.Snapshot{}).Eval(e, nil), e.Type())
	}
	e := read(t, r, text)
	printed = printer.Expr(e)
	if got, want := describe(read(t, r, printed)), describe(e); got != want {
		t.Errorf("%s\n got %s\nwant %s", text, got, want)
	}
	return printed
}

func TestLibraryExamplesRoundTrip(t *testing.T) {
	for _, dialect := range dialects {
		r, tried := reader(t, dialect), 0
		for _, op := range library.All() {
			text, _, _ := strings.Cut(op.Example, " => ")
			if _, err := r.Expression(source.Inline("example", text)); err == nil { // others need a model or the other dialect
				roundTrip(t, r, text)
				tried++
			}
		}
		if tried < len(library.All())/2 {
			t.Errorf("%s: only %d examples could be read", dialect, tried)
		}
	}
}

// forms are the ways to build a Boolean (B), an Integer (N) and a sequence of Integers (S). The first two of each end the recursion.
var forms = map[rune][]string{
	'B': {"true", "false", "B and B", "B or B", "B xor B", "B implies B", "not B", "B = B", "N < N", "N <> N", "S->forAll(x, y | x < y or B)", "if B then B else B endif", "N.isDefined()"},
	'N': {"2", "x", "N + N", "N - N", "N * N", "N div N", "N.mod(N)", "- N", "let x = N in N", "S->sum()", "S->iterate(x; y : Integer = N | y + N)", "Tuple{a = N, b = B}.a"},
	'S': {"Sequence{1..3}", "Sequence{x}", "Sequence{N, N}", "S->select(x | B)", "S->collect(N)", "S.abs()", "S->union(S)"},
}

func generate(random *rand.Rand, sort rune, depth int) string {
	choices := forms[sort]
	if depth == 0 {
		choices = choices[:2]
	}
	form := []rune(choices[random.IntN(len(choices))])
	var text strings.Builder
	for i, r := range form {
		if forms[r] != nil && (i+1 == len(form) || form[i+1] != 'e') {
			text.WriteString("(" + generate(random, r, depth-1) + ")")
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// The dialects differ in precedence, so each must also read what the other printed.
func TestRandomExpressionsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	readers := []*check.Reader{reader(t, types.OCL), reader(t, types.USE)}
	for range 200 {
		text := "let x = 5 in " + generate(random, 'B', 4)
		if inOCL, inUSE := roundTrip(t, readers[0], text), roundTrip(t, readers[1], text); inOCL != inUSE {
			t.Errorf("%s prints as %s and as %s", text, inOCL, inUSE)
		}
	}
}
