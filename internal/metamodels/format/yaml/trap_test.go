package yaml

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/grammar/soilparser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// oclKeys has the path to each key that holds OCL. After a path's key, = gives a sibling that the key needs.
var oclKeys = []string{
	"conditions/a", "conditions/a/ocl", "classes/A/invariants/a", "classes/A/invariants/a/-", "classes/A/invariants/a/ocl",
	"classes/A/attributes/a/=type: Boolean/init", "classes/A/attributes/a/=type: Boolean/derive", "classes/A/references/a/=type: A/derive",
	"operations/f/body", "operations/f/pre", "operations/f/pre/a", "operations/f/post", "operations/f/when", "operations/f/keep", "operations/f/do",
	"associations/R/ends/=a: A/b/=type: A/derive",
	"classes/A/lifecycle/=initial: s/states/s/invariant",
	"classes/A/lifecycle/=initial: s/transitions/-/=from: s/=to: s/=on: f/guard",
	"classes/A/lifecycle/=initial: s/transitions/-/=from: s/=to: s/=on: f/post",
	"rules/r/=lhs: {}/=rhs: {}/when", "rules/r/=lhs: {}/=rhs: {}/keep", "rules/r/=lhs: {}/rhs/A/o/a/ocl",
	"warnings/-/=id: w/condition", "=warnings: []/operations/global/f/body",
}

// readAt reads a file that has text, as it is, after the last key of path. It returns the text
// of the one expression that the reader has found, which has to parse.
func readAt(path, text string) (file, got string, err error) {
	indent := "\n"
	for step := range strings.SplitSeq(path, "/") {
		if sibling, ok := strings.CutPrefix(step, "="); ok {
			file += indent + sibling
		} else {
			file += indent + strings.Replace(step+":", "-:", "-", 1)
			indent += "  "
		}
	}
	isDo := strings.HasSuffix(path, "/do")
	if isDo {
		text = strings.Replace(text, "§", "assume ", 1)
	}
	file += " " + strings.ReplaceAll(strings.ReplaceAll(text, "§", ""), "\n", indent) + "\n"
	m := &decl.Model{}
	var warnings []*Warning
	if strings.Contains(path, "warnings") {
		warnings, err = ReadWarnings("w.yaml", []byte(file), YAML, m, nil)
	} else {
		m, err = ReadModel("m.yaml", []byte(file), YAML, nil)
	}
	if err == nil && len(warnings) > 0 {
		err = warnings[0].Err
	}
	if err != nil {
		return file, "", err
	}
	e := firstExpr(reflect.ValueOf([]any{m, warnings}))
	if isDo {
		_, err = soilparser.Statements(e.Snippet, types.OCL, func(string) bool { return true })
	} else {
		_, err = parser.Expression(e.Snippet, types.OCL)
	}
	return file, strings.TrimPrefix(strings.Join(strings.Fields(e.Text), " "), "assume "), err
}

func firstExpr(v reflect.Value) *decl.Expr {
	var parts []reflect.Value
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if e, ok := v.Interface().(*decl.Expr); ok || v.IsNil() {
			return e
		}
		parts = append(parts, v.Elem())
	case reflect.Slice:
		for _, item := range v.Seq2() {
			parts = append(parts, item)
		}
	case reflect.Struct:
		for field, content := range v.Fields() {
			if field.IsExported() {
				parts = append(parts, content)
			}
		}
	}
	for _, part := range parts {
		if e := firstExpr(part); e != nil {
			return e
		}
	}
	return nil
}

func TestEachTrapIsNamedUnderEachKey(t *testing.T) {
	for text, want := range map[string]string{
		"§c = #red":                  hashTrap,
		"§#red = c":                  hashTrap,
		"§s = 'a # b'":               hashTrap,
		"§x > 1 /* # c */ and b":     hashTrap,
		"§b or\n#red = c":            hashTrap,
		"§b # why\nor c":             hashTrap,
		"§b\n# why\nor c":            hashTrap,
		"#red = c or\nb":             hashTrap,
		"\n#red = c or\n# why\nb":    hashTrap,
		"\n#why\n#red = c or\nb":     hashTrap,
		"#red = c or x\n>\n 0":       hashTrap,
		"| #red = c or\nb":           hashTrap,
		"§let x : Real = 1 in b":     colonTrap,
		"\n§b -- was: c":             colonTrap,
		"\n§s = 'a: b'":              colonTrap,
		"\n§Tuple{a: b}.a":           colonTrap,
		"\n§b or let x : A = a in b": colonTrap,
		"'a' = s":                    "quote at the start",
		"'a' 'b' = s":                "quote at the start",
		"{1, 2}->size() = 2":         "bracket at the start",
		"*x":                         "alias",
		"!b":                         "tag",
		"* = x":                      "start of a value",
		"\n* = x":                    "start of a value",
		"&& b":                       "start of a value",
		"@pre":                       "start of a value",
		"{ocl: §Set{1} = s}":         "inside { }",
		"{ocl: §f(a, b)}":            "a comma ends",
		"§b -- why\nor c":            "joins these lines",
		"§b // why\nor c":            "joins these lines",
	} {
		for _, path := range oclKeys {
			if strings.HasSuffix(path, "/do") && !strings.Contains(text, "§") && want == hashTrap { // no statement starts with #
				continue
			}
			if file, _, err := readAt(path, text); !errortest.Says(t, err, want) || !strings.Contains(fmt.Sprint(err), "hint: ") {
				t.Errorf("%s\ngot %v\nwant %s", file, err, want)
			}
		}
	}
}

func TestHonestCommentsStayUsable(t *testing.T) {
	for _, text := range []string{
		"§b or c # it's why", "§b or c #why", "# why\n§b or c", "#why\n§b or c", "\n#b or d\n§b or\nc\n#why", `"§b or c" #why`, "| #why\n§b or c",
	} {
		for _, path := range oclKeys {
			if file, got, err := readAt(path, text); err != nil || got != "b or c" {
				t.Errorf("%s\ngot %q, %v", file, got, err)
			}
		}
	}
}

func TestUnquotedOCLIsWholeOrRefused(t *testing.T) {
	operands := []string{"b", "b", "#red = c", "c = #red", "s = 'a~#~b'", "s = 'a:~b'", "x > 1 /*~#~*/", "b /* a:~b */", "Set{ #red }->isEmpty()",
		"-x > 0", "* = x", "'a' = s", "(let x :~Real = 1 in b)", "Tuple{a:~b}.a", "f( #red, b)"}
	random, whole := rand.New(rand.NewPCG(1, 2)), 0
	for range 3000 {
		parts := make([]string, 1+random.IntN(3))
		for i := range parts {
			parts[i] = operands[random.IntN(len(operands))]
		}
		want, text := strings.ReplaceAll(strings.Join(parts, " or "), "~", " "), "§"
		for word := range strings.FieldsSeq(want) {
			text += []string{"\n", " ", " ", " "}[random.IntN(4)] + word
		}
		if file, got, err := readAt(oclKeys[random.IntN(len(oclKeys))], text); err == nil {
			whole++
			if got != want {
				t.Errorf("%s\nwas read as %s", file, got)
			}
		}
	}
	if whole < 100 {
		t.Errorf("only %d texts were read", whole)
	}
}
