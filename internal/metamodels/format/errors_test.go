package format_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/properties"
)

// readInMemory reads the files that come before a "|" or the end, given as pairs of a path and a text.
// The others can only be imported. Files named s.* are snapshots or bounds, and the rest make the model.
func readInMemory(pairs ...string) (classes, objects int, err error) {
	disk, given := fstest.MapFS{}, true
	var model []string
	var last string
	for ; len(pairs) > 0; pairs = pairs[2:] {
		if pairs[0] == "|" {
			pairs, given = pairs[1:], false
		}
		disk[pairs[0]] = &fstest.MapFile{Data: []byte(pairs[1])}
		if given && strings.HasPrefix(pairs[0], "s.") {
			last = pairs[0]
		} else if given {
			model = append(model, pairs[0])
		}
	}
	loader := format.Loader{Files: &source.Files{FS: disk}}
	m, err := loader.Model(model...)
	switch {
	case err != nil:
		return 0, 0, err
	case last == "":
		return len(m.Classes), 0, nil
	case last == "s.properties":
		_, err = properties.Read(loader.Files, last, "", m)
		return len(m.Classes), 0, err
	}
	s, err := loader.Snapshot(last, m)
	if err != nil {
		return 0, 0, err
	}
	return len(m.Classes), len(s.Objects), nil
}

func ecoreWith(uri, class, attributes string) string {
	return fmt.Sprintf(`<ecore:EPackage xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  name="%s" nsURI="urn:%[1]s"><eClassifiers xsi:type="ecore:EClass" name="%s" %s/></ecore:EPackage>`, uri, class, attributes)
}

const oneClass = "classes: {A: {attributes: {n: Integer}}}"

func TestImportsAreReadFromMemory(t *testing.T) {
	for want, files := range map[[2]int][]string{
		{2, 0}: {"a/m.use", "import * from '../b/lib.use'\nmodel M class A < B end", "|", "b/lib.use", "model L class B end"},
		{3, 0}: {
			"a/m.ecore", ecoreWith("m", "A", `eSuperTypes="../b/lib.ecore#//B urn:other#//C"`), "|",
			"b/lib.ecore", ecoreWith("lib", "B", ""), "a/beside.ecore", ecoreWith("other", "C", ""),
		},
		{1, 0}: {"m.yaml", oneClass, "a.ocl", "import 'b/b.ocl'\ncontext A inv: twice > 0", "|", "b/b.ocl", "context A def: twice : Integer = 2 * n"},
		{1, 2}: {"m.yaml", oneClass, "s.soil", "open b/more.soil\n!new A", "|", "b/more.soil", "!new A"},
	} {
		if classes, objects, err := readInMemory(files...); err != nil || [2]int{classes, objects} != want {
			t.Errorf("%s: %d classes and %d objects, want %v: %v", files[0], classes, objects, want, err)
		}
	}
}

func TestErrorsHaveCodesEndsAndNotes(t *testing.T) {
	with := func(name, text string) []string { return []string{"m.yaml", oneClass, name, text} }
	// Each key is the code, the faulty text, and the text at each related position.
	for want, files := range map[string][]string{
		`duplicate|"a\"b"|'a"b'`:           {"m.yaml", `classes: {'a"b': {}, "a\"b": {}}`},
		"type-mismatch|[a, {b: 'c'}, ]":    {"m.yaml", "name: [a, {b: 'c'}, ] # d"},
		"type-mismatch|- a\n  - b\n    c":  {"m.yaml", "name:\n  - a\n  - b\n    c\nclasses: {}"},
		`type-mismatch|{"a": [1]}`:         {"m.json", `{"name": {"a": [1]}}`},
		"syntax|<=":                        {"m.yaml", "conditions: {c: 1 + <= 2}"},
		"unknown-name|no such":             with("s.yaml", "A: {a: {no such: 1}}"),
		"syntax|&lt;":                      {"m.ecore", ecoreWith("m", "A", `><eAnnotations source="OCL"><details key="i" value="1 + &lt; 2"/></eAnnotations></eClassifiers><eAnnotations`)},
		"unknown-name|#//B/c":              {"m.ecore", ecoreWith("m", "A", `eSuperTypes="#//B/c"`)},
		"duplicate|name|name":              {"m.ecore", ecoreWith("m", "A", `name="B"`)},
		"type-mismatch|1 2":                with("s.xmi", `<A n="1 2"/>`),
		"type-mismatch|one two":            with("s.xmi", `<A><n>one two</n></A>`),
		"cycle|'m.use'|'l.use'":            {"m.use", "import * from 'l.use'\nmodel M", "|", "l.use", "import * from 'm.use'\nmodel L"},
		"missing-import|'l.use'":           {"m.use", "import * from 'l.use'\nmodel M"},
		"unknown-name|p::B":                with("a.ocl", "context p::B inv: true"),
		"duplicate|new A ('a')|new A('a')": with("s.soil", "!new A('a')\n!new A ('a')"),
		"duplicate|'a'|a":                  with("s.properties", "A = Set{a, 'a'}"),
	} {
		var errs source.Errors
		_, _, err := readInMemory(files...)
		errs.Add(err)
		var got []string
		for _, e := range errs {
			got = append(got, string(e.Code), textAt(e.Pos))
			for _, related := range e.Related {
				got = append(got, textAt(related.Pos))
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("got %q, want %q: %v", got, want, err)
		}
	}
}

func textAt(pos source.Pos) string {
	if pos.File == nil {
		return ""
	}
	return pos.File.Text[pos.Offset:pos.End().Offset]
}
