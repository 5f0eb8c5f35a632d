package parser

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// bracketed shows how operators group.
func bracketed(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Operator:
		if len(e.Operands) == 1 {
			return "(" + e.Name + " " + bracketed(e.Operands[0]) + ")"
		}
		return "(" + bracketed(e.Operands[0]) + " " + e.Name + " " + bracketed(e.Operands[1]) + ")"
	case *ast.Let:
		return "[let " + bracketed(e.Body) + "]"
	case *ast.Member:
		if e.Source != nil {
			return bracketed(e.Source) + "." + e.Path.String()
		}
		return e.Path.String()
	}
	return e.(*ast.Literal).Text
}

func TestGrouping(t *testing.T) {
	for _, c := range []struct {
		dialect    types.Dialect
		text, want string
	}{
		{types.OCL, "a or b xor c", "((a or b) xor c)"},
		{types.USE, "a or b xor c", "(a or (b xor c))"},
		{types.OCL, "a implies b implies c", "((a implies b) implies c)"},
		{types.OCL, "not a = b < c + d * -e.f", "((not a) = (b < (c + (d * (- e.f)))))"},
		{types.OCL, "a and let x = 1 in x or b", "(a and [let (x or b)])"},
		{types.OCL, "3--1", "3"},
		{types.OCL, "self.if._'zip code'.Set", "self.if.zip code.Set"},
		{types.OCL, `'a\'' "\u00e9\d" '\101'`, `a'é\dA`},
	} {
		if e, err := Expression(source.Inline("t", c.text), c.dialect); err != nil || bracketed(e) != c.want {
			t.Errorf("%s: got %v, %v; want %s", c.text, e, err, c.want)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"a == b":                            "OCL writes == as =",
		"é +\n  ^ 2":                        "t:2:3: unexpected character",
		"f(1":                               "t:1:4: syntax error: the text ends too early",
		"if a then b else c":                `expected "endif"`,
		"name = 'x":                         "t:1:8: this string has no closing quote",
		"1 /* 2 and x":                      "t:1:3: this comment has no end",
		"_'caf\uFFFD'":                      "not UTF-8",
		"name = ‘x’":                        "straight quotes",
		strings.Repeat("(", 5000):           "nesting is over the limit",
		strings.Repeat("let a=1 in ", 5000): "nesting is over the limit",
	} {
		if _, err := Expression(source.Inline("t", text), types.OCL); !errortest.Says(t, err, want) {
			t.Errorf("%.20s: got %v, want %q", text, err, want)
		}
	}
}
