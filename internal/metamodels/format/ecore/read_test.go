package ecore_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
)

const namespaces = ` xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:ecore="` + ecore.URI + `"`

// expand spells out the abbreviations that keep the models here short.
var expand = strings.NewReplacer(
	"<class ", `<eClassifiers xsi:type="ecore:EClass" `, "</class>", "</eClassifiers>",
	"<enum ", `<eClassifiers xsi:type="ecore:EEnum" `, "</enum>", "</eClassifiers>",
	"<data ", `<eClassifiers xsi:type="ecore:EDataType" `, "</data>", "</eClassifiers>",
	"<attr ", `<eStructuralFeatures xsi:type="ecore:EAttribute" `, "</attr>", "</eStructuralFeatures>",
	"<ref ", `<eStructuralFeatures xsi:type="ecore:EReference" `, "</ref>", "</eStructuralFeatures>",
	"<ocl>", `<eAnnotations source="`+ecore.URI+`/OCL/Pivot">`, "</ocl>", "</eAnnotations>",
	"<facets>", `<eAnnotations source="http:///org/eclipse/emf/ecore/util/ExtendedMetaData">`, "</facets>", "</eAnnotations>",
	"E#", "ecore:EDataType "+ecore.URI+"#//",
).Replace

func pkg(name, inside string) string {
	return expand(fmt.Sprintf("<ecore:EPackage%s name=%q nsURI=\"urn:%[2]s\">\n%s</ecore:EPackage>", namespaces, name, inside))
}

func classA(inside string) string { return pkg("p", `<class name="A">`+inside+"</class>") }

// load saves files, given as names and texts, and loads the first with those whose names start with +.
func load(t *testing.T, files ...string) (*core.Model, error) {
	t.Helper()
	dir := t.TempDir()
	var paths []string
	for i := 0; i < len(files); i += 2 {
		name, given := strings.CutPrefix(files[i], "+")
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(files[i+1]), 0o600) != nil {
			t.Fatal("cannot write", path)
		}
		if given || i == 0 {
			paths = append(paths, path)
		}
	}
	return format.Loader{}.Model(paths...)
}

// describe lists what a model means, one fact a line.
func describe(m *core.Model) string {
	var b strings.Builder
	for _, class := range m.Classes {
		fmt.Fprintf(&b, "class %s/%s %v abstract=%t\n", class.Package, class, class.Supers, class.Abstract)
		for _, f := range class.Own {
			d := m.Declared[f]
			fmt.Fprintf(&b, "%s: %s[%s] %s containment=%t opposite=%v\n", f, f.Type(), f.Mult, d.DataType, f.Containment, f.Opposite)
		}
	}
	for _, op := range m.Operations {
		var params []string
		for _, p := range op.Params() {
			params = append(params, p.Type.String())
		}
		body := "nothing"
		if op.Body != nil {
			body = printer.Expr(op.Body)
		}
		fmt.Fprintf(&b, "%s%v: %v = %s\n", op, params, op.Returns, body)
	}
	for _, list := range [][]*core.Constraint{m.Invariants, m.Conditions, m.Others} {
		for _, c := range list {
			fmt.Fprintf(&b, "%s: %s\n", c, printer.Expr(c.Body))
		}
	}
	return b.String()
}

const diagnostic = `<eOperations name="ok" eType="E#EBoolean"><ocl><details key="body" value="%s"/></ocl>
	<eParameters name="d" eType="E#EDiagnosticChain"/><eParameters name="c" eType="E#EMap"/></eOperations>`

// models maps files to facts about them, or to warnings.
var models = map[string][]string{
	classA(`<attr name="i" eType="E#EInt"/><attr name="o" eType="E#EIntegerObject"/><attr name="s" eType="E#EString"/><attr name="d" eType="E#EDate"/>`): {
		"A::i: Integer[1] EInt", "A::o: Integer[0..1] EIntegerObject", "A::s: String[0..1]  ", "A::d: Integer[0..1] EDate",
	},
	classA(`<ref name="a" upperBound="-1" eType="#//A"/><ref name="b" upperBound="3" ordered="false" unique="false" eType="//@eClassifiers.0"/>`): {
		"A::a: OrderedSet(A)[0..*]", "A::b: Bag(A)[0..3]",
	},
	classA(`<attr name="b" eType="E#EByte"/>`):                                                          {"x >= -128 and x <= 127"},
	classA(`<attr name="x"><eType href="http://www.eclipse.org/emf/2003/XMLType#//IntObject"/></attr>`): {"A::x: Integer[0..1] xml:IntObject"},
	classA(`<attr name="x" eType="ecore:EDataType ../../plugin/model/Ecore.ecore#//EString"/>`):         {"A::x: String"},
	classA(`<attr name="x"/><attr name="y" eType="E#EInt" derived="true" defaultValueLiteral="z"/>`):    {"A::x has no type", "A::y is derived but has no OCL", "the default of A::y is ignored"},
	classA(`<ref name="any" containment="true" eType="E#EObject"/>`):                                    {"class p/A [EObject]", "A::any: EObject[0..1]  containment=true"},
	classA(`<ref name="c" eType="E#EClassifier"/><ocl><details key="i" value="c.name = 'a'"/></ocl>`):   {"class ecore/EEnum [EDataType]", "A::i: self.c.name = 'a'"},
	classA(`<eAnnotations source="` + ecore.URI + `"><details key="constraints" value="java blank"/></eAnnotations>
		<ocl><details key="blank" value=" "/><details key="unlisted" value="true"/><details key="unlisted$message" value="'no'"/><details value="false"/></ocl>
		<eAnnotations source="OCL"><details key="unlisted" value="1 &lt; 2"/></eAnnotations>
		<eAnnotations source="http://vendor.example/OCL/1.0.0/inv"><details key="vendor" value="true"/></eAnnotations>`): {
		"A::java has no OCL", "A::blank has no OCL", "A::unlisted: true\nA::inv2: false\nA::unlisted_2: 1 < 2\nA::vendor: true\n",
	},
	classA(`<eOperations name="f" upperBound="-1" eType="E#EInt"><eParameters name="n" eType="E#EInt"/><ocl><details key="body" value="result = OrderedSet{n}"/>
		<details key="pre" value="n > 0"/><details key="post_some" value="result->notEmpty()"/><details key="bdy" value="1"/></ocl></eOperations>
		<eOperations name="g" eType="E#EJavaObject"><eParameters name="n" eType="E#EInt"/></eOperations>
		<eOperations name="g" eType="E#EJavaObject"><eParameters name="n" eType="E#ELong"/></eOperations>`): {
		"A::f[Integer]: OrderedSet(Integer) = OrderedSet{n}", "A::pre1: n > 0", "A::some: ", "A::g[Integer]: OclAny = nothing", `the key "bdy" of A::f is not read`,
	},
	classA(`<attr name="a" eType="E#EInt"><ocl><details key="derive" value="1"/></ocl></attr><attr name="b" eType="E#EInt"><ocl><details key="init" value="2"/></ocl></attr>`): {
		"A::a: Integer[0..1]", "A::a[]: Integer = 1", "A::b: 2",
	},
	pkg("p", `<class name="A">`+fmt.Sprintf(diagnostic, "false")+`</class><class name="B" eSuperTypes="#//A">`+fmt.Sprintf(diagnostic, "true")+"</class>"): {
		"A::ok: self.oclIsKindOf(B) or false", "B::ok: true",
	},
	pkg("p", `<class name="A"><eTypeParameters name="T"><eBounds eClassifier="#//A"/></eTypeParameters><ref name="t"><eGenericType eTypeParameter="#//A/T"/></ref></class>
		<class name="B" interface="true"><eGenericSuperTypes eClassifier="#//A"><eTypeArguments eClassifier="#//B"/></eGenericSuperTypes></class>`): {
		"A::t: A[0..1]", "class p/B [A] abstract=true",
	},
	pkg("p", `<class name="A"><ref name="x" eType="#//q/A" eOpposite="_back"/></class>
		<eSubpackages name="q"><class name="A"><ref xmi:id="_back" name="y" eType="#//A"/></class></eSubpackages>`): {
		"p::A::x: p::q::A[0..1]  containment=false opposite=p::q::A::y",
	},
	"<xmi:XMI" + namespaces + ">" + pkg("types", `<data name="Integer"/>`) + pkg("p", `<class name="A"><attr name="n" eType="/0/Integer"/></class>`) + "</xmi:XMI>": {
		"A::n: Integer[0..1]",
	},
	pkg("p", `<class name="A"><attr name="c" eType="#//Code"/><attr name="f" eType="#//Flag"/><ocl><details key="i" value="let x : Code = c in x = c"/></ocl></class>
		<data name="Flag" instanceClassName="boolean"/><data name="Code" instanceClassName="java.lang.String"><ocl><details key="long" value="self.size() > 1"/></ocl>
		<facets><details key="pattern" value="a$"/><details key="maxLength" value="3"/><details key="totalDigits" value="1"/></facets></data>`): {
		"A::f: Boolean[1]", "A::c_long: ", `x.matches('a\\$')`, "x.size() <= 3", "let x : String", "the totalDigits of Code is not checked",
	},
	pkg("p", `<class name="A"><ref name="parts" upperBound="-1" containment="true" eType="#//B"/><ref name="best" eType="#//B"/></class>
		<class name="B"><ocl><details key="owned" value="self.A &lt;> null"/></ocl></class>`): {"e3.parts->includes(e1)"},
	classA(`<ref name="a" eType="#//A" eOpposite="#//A/b"/><ref name="b" eType="#//A" eOpposite="#//A/a"><ocl><details key="derivation" value="self"/></ocl></ref>`): {
		"A::a_opposite: ", "A::b_opposite: ",
	},
	pkg("p", `<class name="A"><attr name="n" eType="E#EString"/></class><class name="B" eSuperTypes="#//A"><attr name="n" eType="E#EString"/></class>`): {
		"B::n repeats the attribute of A",
	},
}

func TestRead(t *testing.T) {
	for text, facts := range models {
		m, err := load(t, "m.ecore", text)
		if err != nil {
			t.Errorf("%v\nin %s", err, text)
			continue
		}
		got := describe(m) + m.Warnings.Error()
		for _, fact := range facts {
			if !strings.Contains(got, fact) {
				t.Errorf("%s\nlacks %s", got, fact)
			}
		}
	}
}

func TestErrors(t *testing.T) {
	const invariant = "<ocl>\n" + `<details key="i" value="%s"/></ocl>`
	for text, want := range map[string]string{
		classA(fmt.Sprintf(invariant, "1 &lt; 2 and&#xA;&#9;'&#xe9;é' = nmae")): `m.ecore:3:58: unknown name "nmae"`,
		classA(fmt.Sprintf(invariant, "true and\r\n  nmae")):                    `m.ecore:4:3: unknown name "nmae"`,
		classA(fmt.Sprintf(invariant, "true -- why\n and false")):               "m.ecore:3:30: this comment hides the lines after it",
		classA(fmt.Sprintf(invariant, "1 < 2")):                                 "write < as &lt;",
		classA(`<ref name="a" upperbound="2" eType="#//A"/>`):                   `did you mean "upperBound"`,
		classA(`<ref name="a" upperBound="*" eType="#//A"/>`):                   "upperBound is -1 for many",
		classA(`<ref name="a" lowerBound="2" eType="#//A"/>`):                   "above its upperBound",
		classA(`<ref name="a" containment="yes" eType="#//A"/>`):                "must be true or false",
		classA(`<ref name="a" eType="#//Aa"/>`):                                 `p has no "Aa"`,
		classA(`<ref name="a" eType="A"/>`):                                     "is written #//Name",
		classA(`<ref name="a" eType="#//A/a"/>`):                                "does not lead to a type",
		classA(`<ref name="a" eType="urn:elsewhere#//A"/>`):                     `cannot find the metamodel "urn:elsewhere"`,
		classA(`<attr name="a" eType="E#EStrng"/>`):                             `did you mean "EString"`,
		classA(`<attr eType="E#EString"/>`):                                     "has no name",
		pkg("p", `<class name="A" eSuperTypes="#//A"/>`):                        "inherits from itself",
		"<Library/>": "holds EPackages",
	} {
		if _, err := load(t, "m.ecore", text); !errortest.Says(t, err, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOtherFiles(t *testing.T) {
	base := pkg("base", `<class name="B"><ref name="back" eType="urn:p#//A"/></class><class name="Unused"/>`)
	for uri, name := range map[string]string{
		"sub%20dir/base.ecore":                  "sub dir/base.ecore",
		"platform:/resource/x/model/base.ecore": "base.ecore",
		"../../elsewhere/base.ecore":            "+lib/base.ecore",
		"urn:base":                              "any.ecore",
		"platform:/plugin/x/model/given.ecore":  "+lib/given.ecore",
	} {
		m, err := load(t, "m.ecore", pkg("p", `<class name="A" eSuperTypes="`+uri+`#//B"/>`), name, base)
		if err != nil {
			t.Errorf("%s: %v", uri, err)
		} else if got := describe(m); len(m.Classes) != 3 || !strings.Contains(got, "class p/A [B]") || !strings.Contains(got, "B::back: A") {
			t.Errorf("%s:\n%s", uri, got)
		}
	}
	m, err := load(t, "m.yaml", "classes: {C: {extends: B}}", "+b.ecore", pkg("base", `<class name="B"/>`))
	if err != nil || !strings.Contains(describe(m), "class /C [B]") {
		t.Errorf("a further file does not extend a YAML model: %v", err)
	}
}

func TestFilesOfOneName(t *testing.T) {
	uses := pkg("p", `<class name="A" eSuperTypes="platform:/resource/right/base.ecore#//B"/>`)
	right, wrong := pkg("right", `<class name="B"/>`), pkg("wrong", `<class name="B"/>`)
	for name, others := range map[string][]string{
		"in the workspace": {"right/base.ecore", right, "own/base.ecore", wrong},
		"given":            {"+lib/wrong/base.ecore", wrong, "+lib/right/base.ecore", right},
		"a given copy":     {"right/base.ecore", right, "+copy/base.ecore", right},
	} {
		m, err := load(t, append([]string{"own/m.ecore", uses}, others...)...)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if super := m.Decl.Classes[0].Supers[0].Text; super != "right::B" || len(m.Warnings) > 0 {
			t.Errorf("%s: A extends %s\n%v", name, super, m.Warnings)
		}
	}
}

func TestEngineOfThePlainSource(t *testing.T) {
	for text, want := range map[string]decl.Engine{
		"not self->closure(a | a.next->select(b | b.oclIsKindOf(A)))->includes(self)": decl.Classic,
		"self->closure(next)->excludes(self)":                                         decl.Classic,
		"next->closure(next)->excludes(self)":                                         decl.Pivot,
		"self->closure(next)->select(a | a.next = null)->excludes(self)":              decl.Pivot,
		"true -- self->closure(next)->excludes(self)":                                 decl.Pivot,
	} {
		m, err := load(t, "m.ecore", classA(`<eAnnotations source="`+ecore.URI+`/OCL"><details key="first" value="true"/><details key="second" value="`+text+`"/></eAnnotations>
			<ref name="next" eType="#//A"/>`))
		if err != nil {
			t.Fatal(err)
		}
		if got := m.Decl.Classes[0].Invariants[0].Body.Engine; got != want {
			t.Errorf("%s: got the engine %v, want %v", text, got, want)
		}
	}
}
