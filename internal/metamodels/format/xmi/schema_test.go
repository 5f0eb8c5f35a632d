package xmi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmi"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func office(attributes, inside string) string {
	return `<post-office xmlns="urn:post" xmlns:o="urn:other" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"` + "\n" + attributes + ">" + inside + "</post-office>"
}

func fromYAML(text string, m *core.Model) *value.Snapshot {
	return must(yaml.ReadSnapshot("s.yaml", []byte(text), yaml.YAML, m))
}

// postSamples returns valid snapshots of post.ecore, by name.
func postSamples(m *core.Model) map[string]*value.Snapshot {
	return map[string]*value.Snapshot{
		"office":   must(new(format.Loader).Snapshot("testdata/office.xml", m)),
		"empty":    fromYAML("{}", m),
		"motto":    fromYAML("DocumentRoot: {r: {motto: ' a < b '}}", m),
		"rootless": fromYAML("{Office: {o: {clerk: [c], head: c, partner: [o]}}, ClerkType: {c: {}}}", m),
		"typed":    fromYAML("{DocumentRoot: {r: {item: l}}, LetterType: {l: {class: _2nd, pageCount: 1}}}", m),
		"several":  fromYAML("{Office: {a: {partner: [b]}, b: {}}, DocumentRoot: {r: {postOffice: b}}}", m),
		"loose":    fromYAML("{Money: {m: {value: 2.5, currency: GBP}}, ClerkType: {'c 1': {}}, Office: {o: {head: 'c 1'}}, AnyType: {x: {}}}", m),
	}
}

func encode(t *testing.T, to string, s *value.Snapshot, m *core.Model) (data []byte, warnings string) {
	t.Helper()
	data, lost, err := format.EncodeSnapshot(to, "", s, m)
	if err != nil {
		t.Fatal(err)
	}
	return data, lost.Error()
}

const wholeOffice = `anyType1:
clerkType1: badge=['gold'] grade=['first class'] badge1=['ann'] starts=['08:30:00']
clerkType2: badge1=['bob'] mentor=['ann']
documentRoot1: postOffice=[office1]
itemType1: price=[money1] class=[MailClass::_2nd] sortedBy=[clerkType1 clerkType2]
letterType1: class=[MailClass::firstClass] from=[office1] pageCount=[3]
letterType2: class=[MailClass::firstClass] pageCount=[0]
money1: value=[1.5] currency=['GBP']
office1: townName=['Ely'] zones=['1 2 3'] item=[itemType1 letterType1 letterType2] vehicle=[vanType1] clerk=[clerkType1 clerkType2] dayOff=[2] ` +
	`notice=[text1] head=[clerkType2] partner=[office1] extra=[anyType1] route=[routeType1] region=['north'] size=['many'] tags=['old small']
routeType1: street=['High Street'] stop=[4]
text1: b=['closed'] part=[text2]
text2: b=['today']
vanType1:
`

func TestReadDocument(t *testing.T) {
	m := load("post.ecore")
	converted, _, err := format.EncodeModel("ecore", m)
	path := filepath.Join(t.TempDir(), "m.ecore")
	if err != nil || os.WriteFile(path, converted, 0o600) != nil {
		t.Fatal(err)
	}
	for _, m := range []*core.Model{m, must(format.Loader{}.Model(path))} {
		s, warnings, err := xmi.Read("office.xml", must(os.ReadFile("testdata/office.xml")), m, ecore.Options{})
		if err != nil || len(warnings)+len(m.Warnings) > 0 {
			t.Fatal(err, warnings, m.Warnings)
		}
		if dump(s) != wholeOffice {
			t.Errorf("%s\nwant:\n%s", dump(s), wholeOffice)
		}
	}
}

func TestDocumentsAndTheirFaults(t *testing.T) {
	m := load("post.ecore")
	for text, want := range map[string]string{
		string(must(os.ReadFile("testdata/plain-office.xmi"))):                              "clerk: badge=['gold'] badge1=['ann']\nentry: key=['a'] value=['b']\n",
		office("", `<item/><letter/><partner>#//@postOffice/@itemGroup.1</partner>`):        "is an instance of LetterType",
		office("", `<day-off>2020-01-01</day-off><clerk/><head>//@mixed.0/@group.1</head>`): "head=[clerkType1]",
		office("", `<day-off>2020-01-01</day-off><head>//@postOffice/@group.0</head>`):      "no object at that place",
		office("", `<item><price> 2 </price></item>`):                                       "value=[2.0] currency=['EUR']",
		office("", `<item><price/></item>`):                                                 "not a finite number",
		office("", `<extra xsi:type="money">3</extra>`):                                     "extra=[money1]",
		office("", `<extra><van/></extra>`):                                                 "read as an object without a container",
		office("", `<extra a="1"/>`):                                                        `the attribute "a" of AnyType is passed over`,
		office("", `<o:clerk><o:b/></o:clerk>`):                                             `2:2: the element "clerk" (urn:other) of Office is passed over`,
		office(`o:size="1"`, ""):                                                            `the attribute "size" (urn:other) of Office is passed over`,
		office("", `<notice><b>a</b><!-- c --> and <b>b</b></notice>`):                      "the text in Text is passed over",
		office("", `<zones unit="km">1</zones>`):                                            `the attribute "unit" of a value of Office::zones`,
		office("", `<day-of/>`):                                                             `did you mean "day-off"`,
		office("", `<vehicle/>`):                                                            "VehicleType is abstract",
		office("", `<motto/>`):                                                              `Office has no feature "motto"`,
		`<post-ofice xmlns="urn:post"/>`:                                                    `did you mean "post-office"`,
		office("", `<zones>1 x</zones>`):                                                    "breaks Office::zones_spelling",
		office(`size="few"`, ""):                                                            "breaks Office::size_spelling",
		office("", `<clerk starts="8"/>`):                                                   "breaks ClerkType::starts_spelling",
		office("", `<clerk><grade>3rd</grade></clerk>`):                                     "breaks ClerkType::grade_spelling",
		`<DocumentRoot xmlns="urn:post"/>`:                                                  "breaks DocumentRoot::oneElement",
	} {
		s, warnings, err := xmi.Read("s.xml", []byte(text), m, ecore.Options{})
		if err != nil {
			if !errortest.Says(t, err, want) {
				t.Errorf("got %v, want %s", err, want)
			}
			continue
		}
		got := dump(s) + warnings.Error()
		for _, v := range eval.New(t.Context(), s).Validate(m.Invariants) {
			got += "breaks " + v.Constraint
		}
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWriteDocumentThenReadChangesNothing(t *testing.T) {
	m := load("post.ecore")
	samples := postSamples(m)
	samples["bad roots"] = fromYAML("{DocumentRoot: {a: {}, b: {motto: x, van: v, region: r}}, VanType: {v: {}}}", m)
	for name, s := range samples {
		for _, to := range []string{"xmi", "xml"} {
			data, warnings := encode(t, to, s, m)
			if got := dump(must(read(data, m))); got != dump(s) {
				t.Errorf("%s.%s:\n%s\nwant:\n%s", name, to, got, dump(s))
			}
			enveloped := name == "loose" || name == "bad roots" || to == "xml" && (name == "several" || name == "empty")
			if strings.Contains(warnings, "inside an EAnnotation") != enveloped || to == "xml" && strings.Contains(string(data), "xmi") {
				t.Errorf("%s.%s: %s\n%s", name, to, warnings, data)
			}
		}
	}
}

func TestElementsAreWrittenInTheOrderOfTheSchema(t *testing.T) {
	m := load("post.ecore")
	s := must(read([]byte(office("", `<route><stop>1</stop><street>a</street></route><day-off>2020-01-01</day-off><letter/><clerk/><item/><zones>1</zones>`)), m))
	data, _ := encode(t, "xml", s, m)
	var names []string
	for _, e := range must(xmltree.Parse("s.xml", data)).Children {
		names = append(names, e.Name.Local)
	}
	if got, want := strings.Join(names, " "), "zones letter item day-off clerk route"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestContentThatNoFeatureHoldsIsWrittenAgain(t *testing.T) {
	m := load("post.ecore")
	text := office(`o:size="o:large" xmlns:xs="http://www.w3.org/2001/XMLSchema"`,
		`<o:clerk a="&lt;"><b/></o:clerk><notice>We &amp; they <b>close</b> <b>soon</b>.</notice><extra xsi:type="xs:int">3</extra><route><stop>1</stop></route>`)
	for _, to := range []string{"xml", "xmi"} {
		first, _ := encode(t, to, must(read([]byte(text), m)), m)
		for _, want := range []string{
			`xmlns:o="urn:other"`, ` o:size="o:large"`, `>We &amp; they <post:b>close</post:b> <post:b>soon</post:b>.</post:notice>`, `xsi:type="xs:int">3</post:extra>`,
			"</post:route>\n  " + `<o:clerk xmlns="urn:post" xmlns:o="urn:other" a="&lt;"><b/></o:clerk>`,
		} {
			if !strings.Contains(string(first), want) {
				t.Errorf("%s lacks %s", first, want)
			}
		}
		if second, _ := encode(t, to, must(read(first, m)), m); string(second) != string(first) {
			t.Errorf("%s\nis written again as\n%s", first, second)
		}
	}
}

func TestWhiteSpaceOfMixedContentAndSchemasAreWrittenAgain(t *testing.T) {
	m := load("post.ecore")
	for _, content := range []string{"<b>1</b><b>2</b>", " <b>1</b> <b>2</b>\n", "  "} {
		text := office(`xsi:schemaLocation="urn:post post.xsd urn:other other.xsd"`, "<notice>"+content+"</notice>")
		data, _ := encode(t, "xml", must(read([]byte(text), m)), m)
		written := strings.ReplaceAll(string(data), "post:", "")
		for _, want := range []string{"<notice>" + content + "</notice>", `xsi:schemaLocation="urn:other other.xsd urn:post post.xsd"`} {
			if !strings.Contains(written, want) {
				t.Errorf("%s lacks %q", written, want)
			}
		}
	}
}

func TestWhatOnlyPlainXMIHolds(t *testing.T) {
	m := load("post.ecore")
	s := fromYAML("{ItemType: {i: {class: _2nd, price: m}}, Money: {m: {currency: GBP}}}", m)
	data, warnings := encode(t, "xmi", s, m)
	if !strings.Contains(warnings, "the file is plain XMI") || dump(must(read(data, m))) != dump(s) {
		t.Errorf("%s\n%s", warnings, data)
	}
	if _, _, err := xmi.WriteXML("", s, m); !errortest.Says(t, err, "Money::value of m, which cannot say [null]") {
		t.Errorf("got %v", err)
	}
}

func TestBoundsOfAGroup(t *testing.T) {
	text := strings.ReplaceAll(string(must(os.ReadFile("testdata/post.ecore"))), `name="group" unique="false" upperBound="-1"`, `name="group" lowerBound="1" upperBound="2"`)
	m := must(format.Loader{Files: &source.Files{FS: fstest.MapFS{"m.ecore": {Data: []byte(text)}}}}.Model("m.ecore"))
	for inside, valid := range map[string]bool{"": false, "<clerk/>": true, "<clerk/><clerk/><day-off>2020-01-01</day-off>": false} {
		if violations := eval.New(t.Context(), must(read([]byte(office("", inside)), m))).Validate(m.Invariants); (len(violations) == 0) != valid {
			t.Errorf("%q breaks %v", inside, violations)
		}
	}
}
