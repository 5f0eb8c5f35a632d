package xmi_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmi"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// samples lists snapshots in testdata, each after its model.
var samples = [][2]string{
	{"shop.ecore", "shop"}, {"shop.ecore", "names"}, {"shop.ecore", "null"}, {"shop.ecore", "empty"},
	{"library.yaml", "library"}, {"firm.use", "firm"},
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func load(name string) *core.Model {
	return must(format.Loader{}.Model(filepath.Join("testdata", name)))
}

func sample(name string, m *core.Model) *value.Snapshot {
	return must(new(format.Loader).Snapshot(filepath.Join("testdata", name+".snapshot.yaml"), m))
}

// dump lists all that a snapshot stores.
func dump(s *value.Snapshot) string {
	var b strings.Builder
	for _, o := range s.Objects {
		fmt.Fprintf(&b, "%s:", o.Name)
		for _, f := range o.Class.Features {
			if stored := o.Stored(f); len(stored) > 0 {
				fmt.Fprintf(&b, " %s=%v", f.Name, stored)
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func read(data []byte, m *core.Model) (*value.Snapshot, error) {
	s, _, err := xmi.Read("s.xmi", data, m, ecore.Options{})
	return s, err
}

func write(t *testing.T, s *value.Snapshot, m *core.Model) []byte {
	t.Helper()
	data, _, err := xmi.Write("", s, m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWriteThenReadChangesNothing(t *testing.T) {
	for _, names := range samples {
		m := load(names[0])
		s := sample(names[1], m)
		data := write(t, s, m)
		if got, want := dump(must(read(data, m))), dump(s); got != want {
			t.Errorf("%s:\n%s\nwant:\n%s", names[1], got, want)
		}
		// The file is an instance of the model's Ecore form too.
		text, _, err := format.EncodeModel("ecore", m)
		path := filepath.Join(t.TempDir(), "m.ecore")
		if err != nil || os.WriteFile(path, text, 0o600) != nil {
			t.Fatal(err)
		}
		if got := must(read(data, must(format.Loader{}.Model(path)))); len(got.Objects) != len(s.Objects) {
			t.Errorf("%s has %d objects as an instance of the Ecore file, want %d", names[1], len(got.Objects), len(s.Objects))
		}
	}
}

const namespaces = ` xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:s="http://example.org/shop"`

func shop(attributes, inside string) string {
	return "<s:Shop" + namespaces + "\n" + attributes + ">" + inside + "</s:Shop>"
}

const books = `<items xsi:type="s:Book" code="a"/><items xsi:type="s:Book" code="b/c" xmi:id="second"/>`

func TestRead(t *testing.T) {
	m := load("shop.ecore")
	for name, test := range map[string][2]string{
		"defaults":    {shop("", books), "book1: code=['a'] stock=[0] shelf=[7] price=[0.0] size=[Size::small] shop=[shop1] initial=[0]\n"},
		"default":     {shop("", ""), "shop1: name=['corner']\n"},
		"nil":         {shop("", `<name xsi:nil="true"/>`), "shop1:\n"},
		"nil as 1":    {shop("", `<name xsi:nil=" 1 "/>`), "shop1:\n"},
		"nil as 0":    {shop("", `<name xsi:nil="0"/>`), "shop1: name=['']\n"},
		"list":        {shop("", `<items xsi:type="s:Book" tags=" a&#xA;b  c"/>`), `tags=['a\nb' 'c']`},
		"unsettable":  {shop("", "<orders/>"), "order1: number=[0]\n"},
		"path":        {shop(`featured="//@items.1"`, books), "featured=[second]"},
		"root":        {shop(`featured="/"`, ""), "featured=[shop1]"},
		"xmi:id":      {shop(`featured="second"`, books), "featured=[second]"},
		"iD":          {shop(`featured="a"`, books), "featured=[book1]"},
		"key":         {shop(`featured="//@orders[number='2']"`, `<orders number="1"/><orders number="2"/>`), "featured=[order2]"},
		"derived key": {shop(`featured="//@items[key='b%2Fc!']"`, books), "featured=[second]"},
		"href":        {shop("", books+`<featured href="s.xmi#//@items.0"/>`), "featured=[book1]"},
		"typed":       {shop(`featured="s:Book #second"`, books), "featured=[second]"},
		"idref":       {shop("", books+`<featured xmi:idref="second"/>`), "featured=[second]"},
		"elements":    {shop("", `<items xmi:type="s:Book" tags="a b"><stock> 3 </stock><tags>c d</tags></items>`), "stock=[3] shelf=[7] price=[0.0] size=[Size::small] tags=['a' 'b' 'c d']"},
		"literal":     {shop("", `<items xsi:type="s:Book" size="very large" price=".5E1"/>`), "price=[5.0] size=[Size::large]"},
		"date":        {shop("", `<orders placed="1970-01-01T01:00:01.500+0100" due="1970-01-03"/>`), "placed=[1500] due=[2]"},
		"derived":     {shop("", `<items xsi:type="s:Book" key="stale"/>`), "book1: stock"},
		"taken name":  {shop("", `<orders/><orders xmi:id="order1"/>`), "orders=[order2 order1]"},
		"line break":  {shop("name='a\r\nb&#xA;c'", ""), `name=['a b\nc']`},
		"roots":       {"<xmi:XMI" + namespaces + `><xmi:Documentation/><s:Shop featured="/1"/><s:Shop/></xmi:XMI>`, "featured=[shop2]"},
		"ASCII":       {`<?xml version="1.0" encoding="ASCII"?>` + shop(`name="&#xe9;"`, ""), "name=['é']"},
		"Latin-1":     {`<?xml version="1.0" encoding="ISO-8859-1"?>` + shop("name='\xe9'", ""), "name=['é']"},
		"UTF-8 mark":  {"\uFEFF" + `<?xml version="1.0" encoding="ASCII"?>` + shop("name='é'", ""), "name=['é']"},
		"UTF-16":      {"\xff\xfe" + strings.Join(strings.Split(`<?xml version="1.0" encoding="UTF-16"?>`+shop("name='a'", ""), ""), "\x00") + "\x00", "name=['a']"},
	} {
		if s, err := read([]byte(test[0]), m); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !strings.Contains(dump(s), test[1]) {
			t.Errorf("%s:\n%swant %s", name, dump(s), test[1])
		}
	}
}

func TestReadErrors(t *testing.T) {
	m := load("shop.ecore")
	for text, want := range map[string]string{
		"":                                                        "no XML element",
		"Shop: {}":                                                "this is not XML",
		shop(`nmae="a"`, ""):                                      `s.xmi:2:1: Shop has no feature "nmae"`,
		shop(`name="a" name="b"`, ""):                             "s.xmi:2:10: the attribute \"name\" is given twice",
		shop("", "<items/>"):                                      "Item is abstract",
		shop("", `<items xsi:type="s:Bok"/>`):                     `did you mean "Book"`,
		shop("", `<items xsi:type="s:Shop"/>`):                    "holds instances of Item",
		shop("", `<orders number="1.5"/>`):                        `s.xmi:2:18: Order::number: "1.5" is not an integer`,
		shop("", `<orders paid="yes"/>`):                          "neither true nor false",
		shop("", `<orders placed="01/02/2024"/>`):                 "is not a date",
		shop("", `<orders items="/"/>`):                           "is an instance of Shop",
		shop("", `<items xsi:type="s:Book" shelf="128"/>`):        "outside the range of EByte",
		shop("", `<items xsi:type="s:Book" price="NaN"/>`):        "not a finite number",
		shop("", `<items xsi:type="s:Book" size="small"/>`):       `write "S"`,
		shop(`featured="//@items.2"`, books):                      "holds 2 objects",
		shop(`featured="//@items[key='z']"`, books):               "no object in items",
		shop(`featured="//@name"`, ""):                            "has no containment",
		shop(`featured="/3"`, ""):                                 "no such root",
		shop(`featured="nobody"`, ""):                             "no object has the identifier",
		shop(`featured="other.xmi#/"`, ""):                        `cannot read "other.xmi"`,
		shop("", "<featured/>"):                                   "is not a containment",
		shop(`xmi:id="second"`, books):                            "is used already",
		shop("name='\xe9'", ""):                                   "not UTF-8",
		`<!DOCTYPE a [<!ENTITY e "x">]>` + shop(`name="&e;"`, ""): "entities are not expanded",
		`<?xml version="1.0" encoding="klingon"?><a/>`:            `the encoding "klingon"`,
		strings.Repeat("<a>", 6000):                               "nesting is over the limit",
	} {
		if _, err := read([]byte(text), m); !errortest.Says(t, err, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWriteRefusesWhatXMICannotHold(t *testing.T) {
	m := load("shop.ecore")
	for text, want := range map[string]string{
		`Shop: {s: {name: "\a"}}`:                                      "XML cannot hold the character U+0007",
		"Book: {b: {stock: 2147483648}}":                               "outside the range of EInt",
		"Order: {o: {placed: 999999999999999999}}":                     "no date in the years",
		"{Order: {o: {}}, Shop: {a: {orders: [o]}, b: {orders: [o]}}}": "contained in both a and b",
	} {
		s := must(yaml.ReadSnapshot("s.yaml", []byte(text), yaml.YAML, m))
		if _, _, err := xmi.Write("", s, m); !errortest.Says(t, err, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, warnings, _ := xmi.Write("", sample("names", m), m); !strings.Contains(warnings.Error(), "EMF cannot set Book::views") {
		t.Errorf("the warnings are %v", warnings)
	}
}

func TestValuesInOCLComputeNothing(t *testing.T) {
	text := `<Book title="a" sizes="Sequence{Set{Book.allInstances()->size()}}"/>`
	if _, err := read([]byte(text), load("library.yaml")); !errortest.Says(t, err, "not computed") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReadAndWrite(b *testing.B) {
	m := load("shop.ecore")
	var inside strings.Builder
	for i := range 50_000 {
		fmt.Fprintf(&inside, `<items xsi:type="s:Book" code="c%d" stock="%[1]d"/><orders number="%[1]d" items="//@items.%[1]d"/>`, i)
	}
	data := []byte(shop("", inside.String()))
	for b.Loop() {
		if _, _, err := xmi.Write("", must(read(data, m)), m); err != nil {
			b.Fatal(err)
		}
	}
}
