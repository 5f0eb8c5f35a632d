package uml2_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/errortest"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/uml2"
)

func TestWarnings(t *testing.T) {
	a, n := class("A"), attribute("n", "Integer")
	for want, text := range map[string]string{
		"the constraint A::r is in Java and not in OCL":         model(class("A", ruleIn("Java", "r", "true"))),
		"A::r names no language and does not read as OCL":       model(class("A", ruleIn("", "r", "must be paid in time"))),
		"A::s names no language":                                model(class("A", ruleIn("", "s", "ordered"))),
		"the constraint A::r has no OCL":                        model(class("A", rule("r", " "))),
		"is on several classes":                                 model(a, class("B"), rule("r constrainedElement='A B'", "true")),
		"A::x has no type, so it is left out":                   model(class("A", attribute("x", ""))),
		"A::x has the type Money, whose values":                 model(member("PrimitiveType", "Money"), class("A", attribute("x", "Money"))),
		"A::x has the type Code, whose values":                  model(member("Enumeration", "Code"), class("A", attribute("x", "Code"))),
		"so it is called n_A":                                   model(class("A", n, attribute("m=n", "String"))),
		"the DataType D cannot specialise the Class A":          model(class("A", n), member("DataType", "D", extends("A"))),
		"this one is called A_2":                                model(a, class("B=A")),
		"this Class has no name, so it is called Unnamed":       model(class("B=")),
		"so it is called x_2":                                   model(a, member("Enumeration", "E", tag("ownedLiteral", "EnumerationLiteral", "x"), "<ownedLiteral name='x'/>")),
		"A::n is derived but has no OCL":                        model(class("A", attribute("n isDerived='true'", "Integer"))),
		"the default of A::n is ignored":                        model(class("A", attribute("n", "Integer", "<defaultValue xmi:type='uml:LiteralString' value='MAX'/>"))),
		"the association R lacks two ends":                      model(a, association("R", end("x", "A"), end("y", ""))),
		"so it is read as an attribute":                         model(a, association("R", end("x", "A"), end("y", "Integer"))),
		"R has no one whole and one part":                       model(a, association("R", end("x aggregation='composite'", "A"), end("y aggregation='composite'", "A"))),
		"R can link the same objects only once":                 model(a, association("R", end("x isUnique='false' isOrdered='true'", "A[0..*]"), end("y isUnique='false' isOrdered='true'", "A[0..*]"))),
		"B::f and A::f return different types":                  model(class("A", operation("f", "Integer")), class("B", extends("A"), operation("g=f", "String"))),
		"the body condition of A::f does not say":               model(class("A", operation("f bodyCondition='b'", "Integer", rule("b", "result > 0")))),
		"specialises a class of Ecore.metamodel.uml":            model(class("A", "<generalization><general href='pathmap://UML_METAMODELS/Ecore.metamodel.uml#EObject'/></generalization>")),
		"the stereotype «Text» with maxLength on n is not read": "<xmi:XMI " + namespaces + " xmlns:p='p'>" + model(class("A", n)) + "<p:Entity base_Class='A' table='a'/><p:Text base_Property='n' maxLength='3'/></xmi:XMI>",
	} {
		m, err := load(nil, save(t, "m.uml", text)...)
		if err != nil {
			t.Errorf("%s: %v", want, err)
		} else if !errortest.Says(t, m.Warnings.Err(), want) || strings.Contains(m.Warnings.Error(), "«Entity»") {
			t.Errorf("want %q, got %v", want, m.Warnings)
		}
	}
}

func TestErrors(t *testing.T) {
	var chain []string
	for i := range 1002 {
		chain = append(chain, class("C"+strconv.Itoa(i+1), extends("C"+strconv.Itoa(i))))
	}
	for want, text := range map[string]string{
		"m.uml:1:1: this file holds no model of UML 2": "<Diagram/>",
		"this is a diagram of PlantUML":                "@startuml\nclass A\n@enduml",
		"a merge conflict":                             model("<<<<<<< HEAD\n"),
		"this is a profile":                            "<uml:Profile " + namespaces + "/>",
		`cannot find the model "other.uml"`:            model(class("A", attribute("x", "other.uml#B"))),
		`cannot find the model "../lib/m.uml"`:         model(class("A", attribute("x", "../lib/m.uml#B"))),
		`the reference "B" leads nowhere`:              model(class("A", extends("B"))),
		"inherits from itself":                         model(class("A", extends("B")), class("B", extends("A"))),
		"over the limit of 1000 levels":                model(append(chain, class("C0"))...),
		"the lower bound 2 of \"x\" is above":          model(class("A", attribute("x", "Integer[2..1]"))),
		`"many" cannot be the upper bound of "x"`:      model(class("A", attribute("x", "Integer[0..many]"))),
		"isAbstract must be true or false":             model(class("A isAbstract='yes'")),
		`m.uml:4:8: unknown name "m" (in A::b)`:        model(class("A", rule("r", "inv a: 1 < 2\n\ninv b: m"))),
	} {
		if _, err := load(nil, save(t, "m.uml", text)...); !errortest.Says(t, err, want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// A constraint that has no place is a fault, which costs only itself.
func TestFaults(t *testing.T) {
	text := model(rule("free", "1 > 0"), class("A", rule("lost", "context B inv: true"), rule("q", "context A::g() pre: true"), operation("f", "Integer", rule("unlisted", "true"))))
	m, err := uml2.Read("m.uml", []byte(text), ecore.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, fault := range m.Faults {
		names = append(names, fault.Within)
	}
	if got := strings.Join(names, " "); got != "A::unlisted free A::lost A::q" {
		t.Errorf("the faults are %s: %v", got, m.Faults)
	}
}

func TestDefaults(t *testing.T) {
	for spec, want := range map[[2]string]string{
		{"Boolean", "xmi:type='uml:LiteralBoolean'"}:             "false",
		{"Integer", "xmi:type='uml:LiteralString' value='-3'"}:   "-3",
		{"String", `xmi:type='uml:LiteralString' value='"a b"'`}: "'a b'",
		{"String", `xmi:type='uml:LiteralString' value="it's"`}:  `'it\'s'`,
		{"E", "xmi:type='uml:LiteralString' value='E.x'"}:        "E::x",
	} {
		text := model(member("Enumeration", "E", "<ownedLiteral name='x'/>"), class("A", attribute("a", spec[0], "<defaultValue "+spec[1]+"/>")))
		m, err := load(nil, save(t, "m.uml", text)...)
		if err != nil {
			t.Fatal(err)
		}
		if init := m.Decl.Classes[0].Features[0].Init; init == nil || init.Text != want {
			t.Errorf("%s gives %v, not %s", spec, init, want)
		}
	}
}
