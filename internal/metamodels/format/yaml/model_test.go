package yaml

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// load reads and checks a model, with the errors of both.
func load(text string) (*core.Model, error) {
	d, err := ReadModel("m.yaml", []byte(text), YAML, nil)
	if d == nil {
		return nil, err
	}
	var errs source.Errors
	errs.Add(err)
	m, err := compile.Model(d, nil)
	errs.Add(err)
	return m, errs.Err()
}

func mustLoad(t testing.TB, text string) *core.Model {
	t.Helper()
	m, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// wantErrors checks that err is one error for each of want, which is a place and then words of the message or the hint.
func wantErrors(t *testing.T, input string, err error, want ...string) {
	t.Helper()
	errortest.Says(t, err, "")
	var errs source.Errors
	errs.Add(err)
	ok := len(errs) == len(want)
	for i := 0; ok && i < len(want); i++ {
		place, words, _ := strings.Cut(want[i], " ")
		line, column := errs[i].Pos.LineColumn()
		ok = place == fmt.Sprintf("%d:%d", line, column) && strings.Contains(errs[i].Message+" "+errs[i].Hint, words)
	}
	if !ok {
		t.Errorf("%.300s\ngot %v\nwant %q", input, err, want)
	}
}

func TestWriteGivesBackWhatWasRead(t *testing.T) {
	data, err := os.ReadFile("testdata/everything.yaml")
	if err != nil {
		t.Fatal(err)
	}
	d := mustLoad(t, string(data)).Decl
	if got := WriteModel(d, YAML); string(got) != string(data) {
		t.Errorf("got\n%s", got)
	}
	d, err = ReadModel("m.json", WriteModel(d, JSON), JSON, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := WriteModel(d, YAML); string(got) != string(data) {
		t.Errorf("through JSON, got\n%s", got)
	}
}

// TestEveryFieldIsHeld fails when package decl gets a field that the format, or its sample, lacks.
func TestEveryFieldIsHeld(t *testing.T) {
	data, err := os.ReadFile("testdata/everything.yaml")
	if err != nil {
		t.Fatal(err)
	}
	held := map[string]bool{"Model.Dialect": true, "Model.Files": true, "Model.Implied": true, "Package.Folder": true, "Model.Warnings": true, "Model.underived": true, "Feature.InATL": true}
	// What these say is spelt out in the OCL that is written.
	for name := range strings.FieldsSeq("Model.Program Model.Notation Package.Aliases Model.OfValues Model.Faults Class.Builtin Feature.Custom Feature.Back Feature.Added Feature.Identifies Operation.TestsKey Operation.Extension Expr.Aliases Expr.Engine Expr.Fault") {
		held[name] = true
	}
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		v = reflect.Indirect(v)
		switch {
		case v.Kind() == reflect.Slice:
			for _, item := range v.Seq2() {
				visit(item)
			}
		case v.Kind() == reflect.Struct && v.Type().PkgPath() == reflect.TypeFor[decl.Model]().PkgPath():
			for field, content := range v.Fields() {
				name := v.Type().Name() + "." + field.Name
				held[name] = held[name] || !content.IsZero()
				visit(content)
			}
		}
	}
	visit(reflect.ValueOf(mustLoad(t, string(data)).Decl))
	// A warning says that these are lost.
	for name := range strings.FieldsSeq("Enum.XMLName Class.XML Feature.XML Model.Annotations Model.Narrowed") {
		held[name] = true
	}
	for name, ok := range held {
		if !ok {
			t.Errorf("nothing sets decl.%s", name)
		}
	}
}

// awkward returns a text made of what YAML gives a meaning to.
func awkward(random *rand.Rand) string {
	pieces := strings.Split("a|b|é|語|😀|1|.|e|_| | |: |:| #|#|- |-|?|,|[|]|{|}|'|\"|\\|\n|\t|\r|\x00|\x7f|\u0085|\u2028|\uFEFF|\uFFFD|"+
		"null|~|no|true|<<|*|&|!|%|@|>|---|...|=|(|)|let ", "|")
	var b strings.Builder
	for range 1 + random.IntN(4) {
		b.WriteString(pieces[random.IntN(len(pieces))])
	}
	if random.IntN(50) == 0 {
		return strings.Repeat(b.String(), 1100)
	}
	return b.String()
}

func TestAnyTextSurvivesInAModel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		name, body, syntax := decl.Name{Text: awkward(random)}, strings.TrimSpace(awkward(random)), Syntax(i%2)
		before := &decl.Model{
			Enums:      []*decl.Enum{{Name: decl.Name{Text: "E"}, Literals: []decl.Literal{{Name: name}}}},
			Operations: []*decl.Operation{{Name: name, Body: &decl.Expr{Snippet: source.Inline("", body)}}},
			Scope:      []decl.ScopeEntry{{Key: name, Values: []decl.Name{name}, List: i%3 == 0}},
		}
		data := WriteModel(before, syntax)
		after, err := ReadModel("m", data, syntax, nil)
		if err != nil {
			t.Fatalf("%.500s\n%v", data, err)
		}
		op := after.Operations[0]
		if op.Name.Text != name.Text || op.Body.Text != body || after.Enums[0].Literals[0].Name.Text != name.Text || after.Scope[0].Values[0].Text != name.Text {
			t.Fatalf("the name %.50q or the body %.50q changed in\n%.500s", name.Text, body, data)
		}
	}
}

func TestSpellings(t *testing.T) {
	for input, want := range map[string]string{
		"version: 1\n---\n":                        "{}\n",
		"\uFEFF---\r\nname: 007\r\n...\r\n":        "name: \"007\"\n",
		"# c\n%YAML 1.2\n---\nname: \"a\\/b\"":     "name: a/b\n",
		"name: a\n\t\nversion: 1":                  "name: a\n",
		"conditions:\n  \"a -- b\": true":          "conditions:\n  \"a -- b\": true\n",
		"conditions:\n  a: &x.y true\n  b: *x.y":   "conditions:\n  a: true\n  b: true\n",
		"conditions:\n  owner's age: true":         "conditions:\n  \"owner's age\": true\n",
		"classes:\n  A:\n  B: {extends: [A]}":      "classes:\n  A: {}\n  B:\n    extends: A\n",
		"conditions: {a: true}\nsemantics: use":    "semantics: use\nconditions:\n  a: true\n",
		"conditions:\n  a: 1 < 2 # it's so\n":      "conditions:\n  a: 1 < 2\n",
		"conditions:\n  a: 1 < 2 #so\n":            "conditions:\n  a: 1 < 2\n",
		"conditions:\n  a: 1 <\n    2 -- so\n":     "conditions:\n  a: 1 < 2 -- so\n",
		"conditions:\n  a: &x !!str true\n  b: *x": "conditions:\n  a: true\n  b: true\n",
		"classes: {A: {}}\noperations:\n  f:\n    params:\n      a: A[0..1]\n    returns: A [*]": "classes:\n  A: {}\n" +
			"operations:\n  f:\n    params: {a: A}\n    returns: Set(A)\n",
		"classes:\n  A: {attributes: &a {x: Real, z: Real}}\n  B: {attributes: {<<: [*a, {x: String}], z: Integer}}": "classes:\n" +
			"  A:\n    attributes:\n      x: Real\n      z: Real\n  B:\n    attributes:\n      x: Real\n      z: Integer\n",
		"classes:\n  A:\n    operations: {f: {}, g: {}}\n    lifecycle: {initial: a, transitions: [{from: a, to: b, on: [f, g]}]}": "classes:\n" +
			"  A:\n    operations:\n      f: {}\n      g: {}\n    lifecycle:\n      initial: a\n      transitions:\n" +
			"        - {from: a, to: b, on: f}\n        - {from: a, to: b, on: g}\n",
	} {
		if got := string(WriteModel(mustLoad(t, input).Decl, YAML)); got != want {
			t.Errorf("%s\ngot\n%s\nwant\n%s", input, got, want)
		}
	}
}

func TestSemanticsFlagReplacesEveryDialect(t *testing.T) {
	d, err := ReadModel("m.yaml", []byte("semantics: ocl\nconditions: {a: true, b: {semantics: ocl, ocl: true}}"), YAML, new(types.USE))
	if err != nil || d.Dialect != types.USE || d.Conditions[0].Body.Dialect != types.USE || d.Conditions[1].Body.Dialect != types.USE {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestModelErrors(t *testing.T) {
	const attribute = "classes:\n  A:\n    attributes:\n      "
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 8))
	}
	for input, want := range map[string][]string{
		"# nothing\n":                            {"1:1 empty"},
		"- a":                                    {"1:1 a mapping"},
		"name: a\n---\nname: b":                  {"3:1 second document"},
		"version: 2\nnews: 1":                    {"1:10 version 2"},
		"name:\u00a0a\nclasses: {}":              {"1:6 no-break"},
		"conditions:\n  a: x = #b\n    or y":     {"2:10 comment"},
		"conditions:\n  a: true and\n    #b = x": {"3:5 comment"},
		"version: one":                           {"1:10 version 1"},
		"clases: {}\nnom: a":                     {`1:1 "classes"`, "2:1 the keys are"},
		"name: a\nname: b":                       {"2:1 twice"},
		"name: \xe9":                             {"1:7 UTF-8"},
		"semantics: qvt":                         {"1:12 qvt"},
		"rules: []":                              {"1:8 a mapping of rules"},
		"name: &a [*a]":                          {"1:11 inside the value"},
		bomb:                                     {"7:10 limit"},
		"name: a\nclasses: *b\n\n\n":             {"2:10 no anchor"},
		"classes:\n\tA: {}":                      {"2:1 tab"},
		"classes:\n    A: {}\n  B: {}":           {"3:3 indentation"},
		"name: a\nscope: \"b\n\nc: d":            {"2:8 never closed"},
		"name: " + strings.Repeat("[", 3000) + strings.Repeat("]", 3000):           {"1:2007 limit"},
		"classes: {A: {abstract: yes}}":                                            {"1:25 true or false"},
		"enums: {E: a}":                                                            {"1:12 a list"},
		"scope:\n  String: #a":                                                     {"2:10 comment"},
		"scope:\n  A.e: a, #b":                                                     {"2:8 comment"},
		"associations: {R: {ends: {a: A}}}":                                        {"1:26 two ends"},
		attribute + "a: A\n      b: Strin":                                         {"4:10 references", `5:10 "String"`},
		attribute + "a: Real[2..1]\n      b: Real[x]":                              {"4:10 wrong way", "5:10 no multiplicity"},
		attribute + "a: {type: String, init: 'नाम'}":                               {"4:31 as its own"},
		attribute + "a: {init: 1}":                                                 {`4:10 needs the key "type"`},
		attribute + "a: {typ: Real}":                                               {`4:11 "type"`},
		attribute + "a: {type: Real[*]}":                                           {"4:21 double quotes"},
		attribute + "a: {type: Real, derive: f(1, 2)}":                             {"4:31 comma"},
		attribute + "a: {type: Real, derive: let x : Real = 1 in x}":               {`4:37 ": "`},
		attribute + "a: {type: Real, init: #x}":                                    {"4:29 comment"},
		attribute + "a: {type: String, init: 'a'}":                                 {`4:31 "'a'"`},
		attribute + "a:\n        type: Real\n        derive: #x":                   {"6:16 comment"},
		"classes: {A: {references: {a: {type: Real, opposite: a}}}}":               {"1:38 attributes"},
		"conditions:\n  a: 'x' = 'y'":                                              {"2:6 quote at the start"},
		"conditions:\n  b: \"'\\d' = ''\"":                                         {"2:8 backslash"},
		"conditions:\n  a: x = 'a # b'\n  b: y":                                    {"2:13 comment", "3:6 unknown name"},
		"conditions:\n  a: true and\n    x = #b":                                   {"3:9 comment"},
		"conditions:\n  a: let x : Real = 1 in true":                               {`2:12 ": "`},
		"conditions:\n  a:\n    let x : Real = 1 in true":                          {`3:10 ": "`},
		"conditions:\n  a: true and\n    let x : Real = 1 in true":                 {"3:11 double quotes"},
		"operations:\n  f:\n    pre:\n      s->forAll(x : Real | true)":            {`4:18 ": "`},
		"operations:\n  f:\n    do: self.e := #a":                                  {"3:19 comment"},
		"conditions:\n  a: true -- so\n    and false":                              {"2:11 joins"},
		"conditions:\n  a: >\n    true -- so\n    and false":                       {"3:10 joins"},
		"```yaml\nname: a\n```":                                                    {"1:1 Markdown"},
		"name:a\nclasses: {}":                                                      {"1:5 a space after the colon"},
		"name: a\nclasses:{}\nenums: {}":                                           {"2:8 a space after the colon"},
		"operations:\n  f:\n    pre: #a = b or x\n      - 1 > 0":                   {"3:10 comment"},
		"name: &größe a":                                                           {"1:10 only ASCII"},
		"name: é\x1a":                                                              {"1:8 control characters"},
		"aliases: {Text: String}\n" + attribute + "a: {type: Text, init: 'a'}":     {`5:29 "'a'"`},
		"classes: {A: {lifecycle: {initial: a, transitions: [{from: a, to: a}]}}}": {`1:53 needs the key "on"`},
		"conditions:\n  a: 1 == 1 # so":                                            {"2:9 OCL writes =="},
		"conditions:\n  a: ! true":                                                 {"2:6 tag"},
		"conditions:\n  a: * = 1":                                                  {"2:6 start of a value"},
		"conditions:\n  a: [true]":                                                 {"2:6 one expression"},
		"conditions:\n  é: &x true and\n    é":                                     {"3:5 unknown name"},
		"conditions:\n  a: '''a'' = x'":                                            {"2:15 unknown name"},
		"conditions:\n  a: \"'\\u00e9\\n' = \\\n    x\"":                           {"3:5 unknown name"},
		"conditions:\r\n  a: |- # x\r\n    true and\r\n\r\n      x\r\n":            {"5:7 unknown name"},
		"name: \"\u2028\"\nconditions:\n  a: x":                                    {"3:6 unknown name"},
	} {
		_, err := load(input)
		wantErrors(t, input, err, want...)
	}
}

func TestJSONErrorsNameTheHabit(t *testing.T) {
	for input, want := range map[string]string{`{"name": "a", }`: "1:15 remove the comma", "{ // a\n}": "1:3 no comments"} {
		_, err := ReadModel("m.json", []byte(input), JSON, nil)
		wantErrors(t, input, err, want)
	}
}

func TestAnyNestingPastTheLimitNamesIt(t *testing.T) {
	for _, depth := range []int{3000, 200_000} {
		for _, syntax := range []Syntax{YAML, JSON} {
			_, err := ReadModel("m", []byte(strings.Repeat("[", depth)+strings.Repeat("]", depth)), syntax, nil)
			if !strings.Contains(fmt.Sprint(err), "limit of 2000 levels") {
				t.Errorf("depth %d in syntax %d: got %v", depth, syntax, err)
			}
		}
	}
}

func TestNullInJSONIsNoText(t *testing.T) {
	const input = `{"name": null, "conditions": {"a": null}}`
	_, err := ReadModel("m.json", []byte(input), JSON, nil)
	wantErrors(t, input, err, "1:10 a name", "1:36 an expression")
}
