package xmi_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmi"
)

func place(attributes, inside string) string {
	return `<t:Place xmlns:t="urn:town" xmlns:xmi="http://www.omg.org/XMI"` + "\n" + attributes + ">" + inside + "</t:Place>"
}

func old(text string) string { return strings.ReplaceAll(text, "urn:town", "urn:old") }

const project = "<projectDescription><name>p</name></projectDescription>"

// readTown reads work/project/models/a.xmi, which holds a text. The others are names, from that folder, and texts.
func readTown(text string, others ...string) (dumped string, err error) {
	folder := fstest.MapFS{"work/project/models/a.xmi": {Data: []byte(text)}, "meta/town.ecore": {Data: must(os.ReadFile("testdata/town.ecore"))}}
	for i := 0; i < len(others); i += 2 {
		name, absolute := strings.CutPrefix(others[i], "/")
		if !absolute {
			name = "work/project/models/" + name
		}
		folder[name] = &fstest.MapFile{Data: []byte(others[i+1])}
	}
	var warnings source.Errors
	loader := format.Loader{Files: &source.Files{FS: folder}, Warn: func(w ...*source.Error) { warnings = w }}
	s, err := loader.Snapshot("work/project/models/a.xmi", must(loader.Model("meta/town.ecore")))
	if err != nil {
		return "", err
	}
	return dump(s) + warnings.Error(), nil
}

func TestReadSeveralFiles(t *testing.T) {
	b := place(`xmi:id="b"`, `<parts xmi:id="x" name="n" code="c"/>`)
	for name, test := range map[string][]string{
		"href":             {"a: to=[b]\nb: parts=[x] from=[a]\n", place(`xmi:id="a"`, `<to href="b.xmi#/"/>`), "b.xmi", b},
		"attribute":        {"to=[x b]", place(`to="t:Place b.xmi#x b.xmi#/0"`, ""), "b.xmi", b},
		"path":             {"to=[x]", place(`to="b.xmi#//@parts.0"`, ""), "b.xmi", b},
		"key":              {"to=[x]", place(`to="b.xmi#//@parts[code='c']"`, ""), "b.xmi", b},
		"name":             {"to=[x]", place(`to="b.xmi#//n"`, ""), "b.xmi", b},
		"iD":               {"to=[x]", place(`to="b.xmi#c"`, ""), "b.xmi", b},
		"description":      {"to=[x]", place(`to="b.xmi#x?town/n?"`, ""), "b.xmi", b},
		"escapes":          {"to=[b]", place(`to="sub/my%20b.town#/"`, ""), "sub/my b.town", b},
		"from each file":   {"place2: to=[b]", place(`to="sub/c.xmi#/"`, ""), "sub/c.xmi", place(`to="../b.xmi#/"`, ""), "b.xmi", b},
		"workspace":        {"to=[b]", place(`to="platform:/resource/other/m/b.xmi#/"`, ""), "/work/other/m/b.xmi", b, "b.xmi", place("", "")},
		"named project":    {"to=[b]", place(`to="platform:/resource/p/lib/b.xmi#/"`, ""), "/work/project/lib/b.xmi", b, "/work/project/.project", project},
		"plug-in":          {"to=[b]", place(`to="platform:/plugin/other/b.xmi#/"`, ""), "/work/other/b.xmi", b, "b.xmi", place("", "")},
		"path map":         {"to=[b]", place(`to="pathmap://LIB/b.xmi#/"`, ""), "LIB/b.xmi", b, "b.xmi", place("", "")},
		"old namespace":    {"to=[b]", old(place(`to="b.xmi#/"`, "")), "b.xmi", old(b)},
		"file URI":         {"to=[b]", place(`to="file:///lib/b.xmi#/"`, ""), "/lib/b.xmi", b},
		"two spellings":    {"to=[b x]", place(`to="b.xmi#b ../models/b.xmi#x"`, ""), "b.xmi", b},
		"both ends":        {"a: to=[b]\nb: from=[a]\n", place(`xmi:id="a" to="b.xmi#b"`, ""), "b.xmi", place(`xmi:id="b" from="a.xmi#a"`, "")},
		"clashing ids":     {"a: to=[a_2]\na_2: to=[a_2] from=[a a_2]\n", place(`xmi:id="a" to="b.xmi#a"`, ""), "b.xmi", place(`xmi:id="a" to="a"`, "")},
		"order of parts":   {"a: parts=[p b q]", place(`xmi:id="a"`, `<parts xmi:id="p"/><parts href="b.xmi#/"/><parts xmi:id="q"/>`), "b.xmi", b},
		"through a part":   {"to=[x]", place(`to="//@parts.0/@parts.0"`, `<parts href="b.xmi#/"/><parts/>`), "b.xmi", b},
		"only a container": {"b: parts=[x a]", place(`xmi:id="a" whole="b.xmi#/"`, ""), "b.xmi", b},
		"class by URI":     {"name=['parts'] ordered=[true] unique=[true] lowerBound=[0] upperBound=[-1] eType=[eClass1]", place(`kind="urn:town#//Place"`, "")},
		"class by file":    {"kind=[eClass1]", place("", `<kind href="../../../meta/town.ecore#//Place"/>`)},
		"feature":          {"note=[eAttribute2]", place(`note="urn:town#//Place/code"`, "")},
		"data type":        {"name=['EInt'] instanceClassName=['int']", place(`kind="http://www.eclipse.org/emf/2002/Ecore#//EInt"`, "")},
		"Ecore's class":    {"only the name is known", place(`kind="http://www.eclipse.org/emf/2002/Ecore#//EClass"`, "")},
	} {
		if got, err := readTown(test[1], test[2:]...); err != nil || !strings.Contains(got, test[0]) {
			t.Errorf("%s: %v\n%s\nwant %s", name, err, got, test[0])
		}
	}
}

func TestErrorsInSeveralFiles(t *testing.T) {
	for want, test := range map[string][]string{
		`a.xmi:2:5: cannot read "b.xmi"`:     {place(`to="b.xmi#/"`, "")},
		`cannot read "../old/a.xmi"`:         {place(`to="../old/a.xmi#/"`, "")},
		"nothing is fetched":                 {place(`to="http://example.org/b.xmi#/"`, "")},
		"no folder above":                    {place(`to="platform:/resource/p/b.xmi#/"`, "")},
		"above this file has q/models/a.xmi": {place(`to="platform:/resource/q/models/a.xmi#/"`, ""), "/work/project/.project", project},
		"above this file has LIB/b.xmi":      {place(`to="pathmap://LIB/b.xmi#/"`, ""), "b.xmi", place("", "")},
		`cannot read "../lib/b.xmi"`:         {place(`to="../lib/b.xmi#/"`, ""), "b.xmi", place("", "")},
		`b.xmi:1:1: this has the namespace`:  {place(`to="b.xmi#/"`, ""), "b.xmi", old(place("", ""))},
		"is no regular file":                 {place(`to="sub#/"`, ""), "sub/b.xmi", ""},
		"b.xmi:1:3: this is not well-forme":  {place(`to="b.xmi#/"`, ""), "b.xmi", "<a>"},
		`b.xmi:2:1: Place has no feature`:    {place(`to="b.xmi#/"`, ""), "b.xmi", place(`nmae="b"`, "")},
		`no object has the identifier "a"`:   {place(`xmi:id="a" to="b.xmi#a"`, ""), "b.xmi", place("", "")},
		"holds 0 objects":                    {place("", `<parts href="b.xmi#//@parts.0"/>`), "b.xmi", place("", `<parts href="a.xmi#//@parts.0"/>`)},
		"leads into a metamodel":             {place(`to="urn:town#//Place"`, "")},
		`town has no "Plaice"`:               {place(`kind="urn:town#//Plaice"`, "")},
	} {
		if _, err := readTown(test[0], test[1:]...); !errortest.Says(t, err, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLimitsOfFiles(t *testing.T) {
	var chain []string
	for i := range xmi.MaxFiles {
		chain = append(chain, fmt.Sprintf("%d.xmi", i), place(fmt.Sprintf(`xmi:id="p" to="%d.xmi#p"`, (i+1)%xmi.MaxFiles), ""))
	}
	if _, err := readTown(place(`to="0.xmi#p"`, ""), chain...); !errortest.Says(t, err, "over the limit of 10000 files") {
		t.Errorf("got %v", err)
	}
	if _, err := readTown(place(`to="b.xmi#/"`, ""), "b.xmi", string(make([]byte, xmi.MaxSize))); !errortest.Says(t, err, "over the size limit of 128 MB") {
		t.Errorf("got %v", err)
	}
}
