package xmi_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmi"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

const xsi = ` xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" `

// packages loads a model with one file for each name, URI and content.
func packages(each ...[3]string) *core.Model {
	folder, paths := fstest.MapFS{}, []string(nil)
	for _, p := range each {
		text := fmt.Sprintf(`<e:EPackage xmlns:e=%q%s name=%q nsPrefix=%[3]q nsURI=%q>%s</e:EPackage>`, ecore.URI, xsi, p[0], p[1], p[2])
		folder[p[0]+".ecore"], paths = &fstest.MapFile{Data: []byte(text)}, append(paths, p[0]+".ecore")
	}
	return must(format.Loader{Files: &source.Files{FS: folder}}.Model(paths...))
}

func TestNamespacesOfClasses(t *testing.T) {
	const item, box = `<eClassifiers xsi:type="e:EClass" name="Item"/>`, `<eClassifiers xsi:type="e:EClass" name="Box"/>`
	m := packages([3]string{"a", "urn:a", item + box}, [3]string{"b", "urn:b", item}, [3]string{"c", "urn:b", item})
	for text, want := range map[string]string{
		`<x:Item xmlns:x="urn:a"/>`:   "a::Item;",
		`<b:Item xmlns:b="urn:b"/>`:   "b::Item;",
		`<c:Item xmlns:c="urn:b"/>`:   "c::Item;",
		`<x:Item xmlns:x="urn:b"/>`:   "b::Item; b::Item and c::Item have the same name and namespace, so this is taken for the first",
		`<x:Item xmlns:x="urn:old"/>`: `"Item" is ambiguous, since no package with such a class has the URI "urn:old"`,
		`<x:Item xmlns:x="urn:old"` + xsi + `xsi:schemaLocation="urn:old ../b.ecore"/>`: "b::Item;",
		`<x:Box xmlns:x="models/a.ecore"/>`:                                             "Box;",
		`<x:Box xmlns:x="urn:b"/>`:                                                      `Box; this has the namespace "urn:b", but is read as a part of the package a, whose URI is "urn:a"`,
	} {
		var got string
		if s, warnings, err := xmi.Read("s.xmi", []byte(text), m, ecore.Options{}); err != nil {
			got = source.First(err).Message
		} else if got = s.Objects[0].Class.String() + ";"; len(warnings) > 0 {
			got += " " + warnings[0].Message
		}
		if got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestNamespacesOfValues(t *testing.T) {
	feature := func(name, dataType string) string {
		return fmt.Sprintf(`<eStructuralFeatures xsi:type="e:EAttribute" name=%q upperBound="-1" unique="false" eType="e:EDataType http://www.eclipse.org/emf/2003/XMLType#//%s">
<eAnnotations source="http:///org/eclipse/emf/ecore/util/ExtendedMetaData"><details key="kind" value="element"/></eAnnotations></eStructuralFeatures>`, name, dataType)
	}
	m := packages([3]string{"a", "urn:a", `<eClassifiers xsi:type="e:EClass" name="Item">` + feature("q", "QName") + feature("path", "String") + "</eClassifiers>"})
	s := must(read([]byte(`<a:Item xmlns:a="urn:a" xmlns:p="urn:1" xmlns:same="urn:1" xmlns:x="urn:x" xmlns:unused="urn:u">
<q>p:n</q><q>same:n</q><q xmlns:p="urn:2">p:n</q><q>n</q><q xmlns="urn:a">n</q><q xmlns:a="urn:3">a:n</q><path>/x:y</path></a:Item>`), m))
	if want := "item1: q=['p:n' 'p:n' 'p_2:n' 'n' 'a:n' 'a_2:n'] path=['/x:y']\n"; dump(s) != want {
		t.Errorf("got %swant %s", dump(s), want)
	}
	for _, to := range []string{"xmi", "xml"} {
		data, warnings := encode(t, to, s, m)
		back := must(read(data, m))
		if got := fmt.Sprint(back.Namespaces); got != "map[a:urn:a a_2:urn:3 p:urn:1 p_2:urn:2 x:urn:x]" || warnings != "" || dump(back) != dump(s) {
			t.Errorf("%s: %s %s\n%s", to, got, warnings, data)
		}
	}
	if _, warnings := encode(t, "yaml", s, m); !strings.Contains(warnings, "those of a, a_2, p, p_2, x are lost") {
		t.Errorf("got %s", warnings)
	}
}
