package uml2_test

import (
	"os"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A meaning says what the snapshots of a model can and cannot be like.
type meaning struct {
	model       string
	can, cannot []string
}

func some(class, condition string) string {
	return class + ".allInstances()->exists(" + condition + ")"
}

func list(conditions ...string) []string { return conditions }

func (want meaning) check(t *testing.T, paths ...string) {
	t.Helper()
	m, err := load(slices.Concat(want.can, want.cannot), paths...)
	if err != nil {
		t.Fatal(err)
	}
	spec, err := scope.Declared(m)
	if err == nil {
		err = spec.SetText(m, "default=0..3")
	}
	if err != nil {
		t.Fatal(err)
	}
	for i, condition := range m.Conditions {
		goal := query.Query{Model: m, Scope: spec, Invariants: m.Invariants, Conditions: []*core.Constraint{condition}}
		result, err := find.Find(t.Context(), find.Query{Query: goal})
		if verdict := map[bool]query.Verdict{true: query.Found, false: query.None}[i < len(want.can)]; err != nil || result.Verdict != verdict {
			t.Errorf("%s gives %v, %v and not %v", condition.Name, result.Verdict, err, verdict)
		}
	}
	convert(t, m)
}

// convert checks that what is written for a model loads. Ecore has no data types with attributes.
func convert(t *testing.T, m *core.Model) {
	t.Helper()
	for _, to := range []string{"yaml", "use", "ecore"} {
		if to == "ecore" && len(m.DataTypes) > 0 {
			continue
		}
		data, _, err := format.EncodeModel(to, m)
		if err == nil {
			_, err = load(nil, save(t, "written."+to, string(data))...)
		}
		if err != nil {
			t.Errorf("as %s: %v", to, err)
		}
	}
}

func checkAll(t *testing.T, meanings map[string]meaning) {
	t.Helper()
	for name, want := range meanings {
		t.Run(name, func(t *testing.T) { want.check(t, save(t, "m.uml", want.model)...) })
	}
}

func TestClinic(t *testing.T) {
	data, err := os.ReadFile("testdata/clinic.uml")
	if err != nil {
		t.Fatal(err)
	}
	checkAll(t, map[string]meaning{"clinic": {
		string(data),
		list(some("Ward", "takes(2) and beds->last().stay.nights = 3")),
		list(some("Patient", "age = 17 or age = 130"), some("Ward", "nurses->isEmpty()"), some("Bed", "oclContainer() = null"),
			some("Nurse", "n | Patient.allInstances()->exists(name = n.name)")),
	}})
}

func TestAttributes(t *testing.T) {
	checkAll(t, map[string]meaning{
		"bounds": {
			model(class("A", attribute("one", "Integer"), attribute("set", "Integer[2..2]"), attribute("bag isUnique='false'", "Integer[2..2]"),
				attribute("list isOrdered='true' isUnique='false'", "Integer[0..-1]"), attribute("more", "Integer", "<upperValue value='*'/>"))),
			list(some("A", "bag = Bag{1, 1} and list = Sequence{2, 1, 2} and set = Set{1, 2} and more->size() = 2")),
			list(some("A", "one = null"), some("A", "more->isEmpty()")),
		},
		"primitives": {
			model(member("PrimitiveType", "int"), member("DataType", "Age", extends("int"), rule("adult", "self >= 18")), class("double"),
				class("A", attribute("age", "Age"), attribute("d", "double"), attribute("b", "pathmap://UML_LIBRARIES/JavaPrimitiveTypes.library.uml#byte"))),
			list(some("A", "age = 18 and d = 0.5 and b = 127")), list(some("A", "age = 17"), some("A", "b = 128")),
		},
		"data types": {
			model(member("DataType", "Point", attribute("x", "Integer"), rule("right", "x > 0")), member("DataType", "Chain", attribute("next", "Chain[0..1]")),
				class("A", attribute("p", "Point"), attribute("c", "Chain"))),
			list(some("A", "p = Point(1) and c.next <> null")), list(some("A", "p.x = 0")),
		},
		"static": {
			model(class("A", attribute("n isStatic='true'", "Integer"), attribute("max isStatic='true' isReadOnly='true'", "Integer", "<defaultValue value='7'/>"),
				rule("r", "n < A::max"))),
			list("A.allInstances()->size() = 2"), list("A.allInstances().n->asSet()->size() = 2", some("A", "max <> 7 or n = 7")),
		},
		"identifiers": {
			model(class("A", attribute("n isID='true'", "Integer")), class("B", extends("A"), attribute("k isID='true'", "Integer")), class("C", attribute("m isID='true'", "Integer[0..1]"))),
			list("B.allInstances().n = Bag{1, 1}", some("A", "n = 1")+" and "+some("C", "m = 1"), "C.allInstances()->select(m = null)->size() = 2"),
			list("A.allInstances()->selectByType(A).n = Bag{1, 1}", "B.allInstances()->select(n = 1 and k = 1)->size() = 2"),
		},
		"derived": {
			model(class("A", attribute("n", "Integer"), attribute("twice isDerived='true'", "Integer", byDefault("2 * n")),
				attribute("next isDerived='true'", "Integer"), operation("op=next bodyCondition='b'", "Integer", rule("b", "result = (n + 1)")),
				attribute("last isDerived='true'", "Integer"), operation("op2=last bodyCondition='c'", "Integer", rule("c", "n - 1")), rule("r", "last() > 0"))),
			list(some("A", "twice = 4 and next = 3 and last = 1")), list(some("A", "next <> n + 1 or last <> n - 1")),
		},
		"subsets and union": {
			model(class("A", attribute("all isDerivedUnion='true'", "Integer[0..*]"), attribute("x subsettedProperty='all'", "Integer[0..*]"), attribute("y subsettedProperty='x'", "Integer")),
				class("B", extends("A"), attribute("z subsettedProperty='all'", "Integer"))),
			list(some("B", "all = Set{1, 2} and x = Set{1}")), list(some("A", "x->excludes(y)"), some("B", "all <> x->including(z)")),
		},
		"redefinitions": {
			model(class("T"), class("U", extends("T")), class("A", attribute("t", "T[0..*]"), attribute("n", "Integer[0..1]")),
				class("B", extends("A"), attribute("u redefinedProperty='t'", "U"), attribute("n2=n", "Integer"))),
			list(some("A", "t->size() = 2 and n = null"), some("B", "true")), list(some("B", "t <> Set{u}"), some("B", "n = null")),
		},
	})
}

func TestAssociations(t *testing.T) {
	const anyA, anyB = "A[0..*]", "B[0..*]"
	a, b := class("A"), class("B")
	checkAll(t, map[string]meaning{
		"unnamed ends": {
			model(class("A", rule("r", "self.B->size() < 2")), b, association("R=", end("e1=", "A"), end("e2=", anyB))),
			list(some("A", "b->size() = 1")), list(some("B", "a = null"), some("A", "b->size() = 2")),
		},
		"clashing automatic roles": {
			model(class("A", attribute("x association='R'", anyB), attribute("y association='S'", anyB)), b,
				association("R memberEnd='x e1'", end("e1=a", "A[0..1]")), association("S memberEnd='y e2'", end("e2=a", anyA))),
			list(some("B", "a_x = null and a_y->size() = 2")), list("A.allInstances().x->size() > B.allInstances()->size()"),
		},
		"composition": {
			model(class("A", attribute("parts aggregation='composite' association='R'", anyA)), association("R memberEnd='parts whole'", end("whole", "A[0..1]"))),
			list(some("A", "parts->size() = 2")), list(some("A", "x | x.parts.parts->includes(x)"), some("A", "whole <> oclContainer()")),
		},
		"qualifier": {
			model(a, b, association("R", end("a", anyA), end("b", "B[0..1]", tag("qualifier", "Property", "n", typed("Integer"))))),
			list(some("A", "x | x.b[1] <> null and x.b[2] <> null and x.b[1] <> x.b[2]")), nil,
		},
		"n-ary": {
			model(a, b, class("C"), association("R", end("a", anyA), end("b", anyB), end("c", "C[0..1]"))),
			list(some("A", "c->size() = 2")), list(some("A", "c->size() = 2 and b->size() = 1")),
		},
		"association class": {
			model(class("A", rule("r", "self.Job->size() < 2")), b, member("AssociationClass", "Job", attribute("pay", "Integer"), end("a", "A"), end("b", anyB), rule("paid", "pay > 0"))),
			list(some("B", "job.pay = 1")), list(some("B", "job.pay = 0"), some("A", "b->size() = 2")),
		},
		"end that is not unique": {
			model(a, b, association("R", end("a", "A[0..1]"), end("b isUnique='false' isOrdered='true'", anyB))),
			list(some("B", "x | x.a.b = Sequence{x, x}")), list(some("B", "x | A.allInstances()->select(b->includes(x))->size() = 2")),
		},
		"two ends that are not unique": {
			model(a, b, association("R", end("a isUnique='false'", "A[0..2]"), end("b isUnique='false'", anyB))),
			list(some("A", "x | x.b->size() = 2 and x.b->asSet()->size() = 1 and x.b->forAll(a = Bag{x, x})")),
			list(some("A", "x | x.b->exists(y | x.b->count(y) <> y.a->count(x))"), some("A", "x | x.b->exists(y | x.b->count(y) = 3)")),
		},
		"two ends that are not unique, of which one is ordered": {
			model(a, b, association("R", end("a isUnique='false'", anyA), end("b isUnique='false' isOrdered='true'", anyB))),
			list(some("B", "x | x.a->size() = 2 and x.a->forAll(b = Sequence{x, x})")), list(some("B", "x | x.a->exists(b->excludes(x))")),
		},
		"union": {
			model(a, b, association("U", end("a", anyA), end("all isDerivedUnion='true'", "B[0..1]")),
				association("R", end("a2", anyA), end("x subsettedProperty='all'", anyB)), association("S", end("a3 subsettedProperty='a'", anyA), end("y", anyB))),
			list(some("A", "all <> null and x->isEmpty()")), list(some("A", "x->union(y)->size() = 2"), some("A", "all <> null and x->union(y)->isEmpty()")),
		},
		"redefinition binds one end": {
			model(a, b, class("C", extends("A")), class("D", extends("B")),
				association("R", end("a", anyA), end("b", anyB)), association("S", end("c", "C[0..*]"), end("d=b redefinedProperty='b'", "D[1..1]"))),
			list(some("D", "a->exists(oclIsTypeOf(A))")), list(some("C", "b->size() <> 1"), some("C", "b->exists(oclIsTypeOf(B))")),
		},
		"generalisation": {
			model(a, b, association("R", end("a", anyA), end("b", anyB)), association("S", extends("R"), end("y", anyB), end("x", anyA))),
			list(some("A", "b <> y")), list(some("A", "not b->includesAll(y)")),
		},
		"derived end": {
			model(a, b, association("R", end("a", anyA), end("b isDerived='true'", anyB, byDefault("B.allInstances()")))),
			list(some("B", "a->size() = 2")), list(some("B", "a <> A.allInstances()")),
		},
		"constraint on links": {
			model(class("A", attribute("n", "Integer")), class("B", attribute("m", "Integer")), association("R", rule("less", "self.a.n < b.m"), end("a", anyA), end("b", anyB))),
			list(some("A", "b->size() = 2")), list(some("A", "b.m->includes(n)")),
		},
		"class named like a package, and role like an operation": {
			model(member("Package", "P=A", b), class("A", operation("f=b", "Integer")), association("R", end("a", "A"), end("b", anyB))),
			list(some("A", "b->size() = 2")), list(some("B", "a = null")),
		},
		"actor": {
			model(a, member("Actor", "Clerk"), member("UseCase", "Sell", rule("r", "no OCL")), association("R", end("a", anyA), end("clerk", "Clerk"))),
			list(some("A", "true")), list(some("A", "Clerk.allInstances()->isEmpty()")),
		},
	})
}

func TestConstraints(t *testing.T) {
	n := attribute("n", "Integer")
	positive := func(members ...string) meaning {
		return meaning{model(members...), list(some("A", "n = 1")), list(some("A", "n = 0"))}
	}
	checkAll(t, map[string]meaning{
		"no language":     positive(class("A", n, ruleIn("", "r", "n > 0"))),
		"on an attribute": positive(class("A", n), rule("r constrainedElement='n'", "n > 0")),
		"inv":             positive(class("A", n, rule("r", "-- first\ninv: n > 0 -- inv: n = 0"))),
		"context":         positive(class("A", n), class("B", rule("r", "package M context x : M::A inv low: x.n < 5 and 'inv: ' <> ''\ninv: let body : Integer = n in body > 0 endpackage"))),
		"context alone":   positive(class("A", n), rule("r", "Context A self.n > 0")),
		"definitions":     positive(class("A", n, rule("r", "def: zero : Integer = 0 def: over(s : Set(Integer), k : Integer) : Boolean = n > k inv: over(Set{}, zero)"))),
		"body by context": positive(class("A", n, operation("ok", "Boolean"), rule("r", "context A::ok() : Boolean body: n > 0 context A inv: ok()"))),
		"method":          positive(class("A", n, operation("ok method='how'", "Boolean"), tag("ownedBehavior", "OpaqueBehavior", "how", text("OCL", "n > 0")), rule("r", "ok()"))),
		"static operation": positive(class("A", n, operation("zero isStatic='true' bodyCondition='b'", "Integer", rule("b", "0")),
			rule("r", "n > A::zero() and n > self.zero()"))),
		"nested namesakes": positive(class("A", n, tag("nestedClassifier", "Class", "N1=N"), rule("r", "n > 0 or B::N.allInstances()->exists(k <> k)")),
			class("B", tag("nestedClassifier", "Class", "N2=N", attribute("k", "Integer")))),
		"generalization set": {
			model(class("A"), class("B", "<generalization xmi:id='g' general='A'/>"), class("C", "<generalization xmi:id='h' general='A'/>"), class("D", extends("B"), extends("C")),
				member("GeneralizationSet", "kinds isCovering='true' isDisjoint='true' generalization='g h'")),
			list(some("C", "true")), list(some("A", "oclIsTypeOf(A)"), some("D", "true")),
		},
	})
}

func TestSeveralFiles(t *testing.T) {
	base := model(class("A", attribute("n", "Integer"), rule("r", "n > 0")))
	uses := func(uri string) string {
		return model(class("B", "<generalization><general href='"+uri+"#A'/></generalization>"), association("R", end("a", uri+"#A"), end("b", "B[0..*]")))
	}
	want := meaning{can: list(some("B", "a.n = 1")), cannot: list(some("B", "n = 0"))}
	want.check(t, save(t, "m.uml", uses("lib/base%20types.uml"), "lib/base types.uml", base)[0])
	want.check(t, save(t, "app/m.uml", uses("platform:/resource/lib/base.uml"), "lib/base.uml", base)[0])
	want.check(t, save(t, "base.uml", base, "m.uml", uses("base.uml"))...)
	want.check(t, save(t, "base.xmi", base, "m.xmi", uses("base.xmi"))...)
	want.check(t, save(t, "first.yaml", "classes: {C: {}}", "m.uml", uses("base.uml"), "base.uml", base)...)
	want.cannot = list(some("B", "n = 2"))
	want.check(t, save(t, "m.uml", uses("base.uml"), "more.ocl", "context B inv: n < 2", "base.uml", base)[:2]...)
}

// UML2 2.0 has ownedMember, and bodies as attributes. A file that no editor has saved has paths for identifiers.
func TestOldFile(t *testing.T) {
	checkAll(t, map[string]meaning{"2.0.0": {`<xmi:XMI xmlns:xmi='http://schema.omg.org/spec/XMI/2.1' xmlns:uml='http://www.eclipse.org/uml2/2.0.0/UML'><uml:Package name='p'>
		<ownedMember xmi:type='uml:Class' name='A'>
			<ownedRule><specification xmi:type='uml:OpaqueExpression' language='OCL 2.0' body='next &lt;> self'/></ownedRule>
			<ownedAttribute name='next' type='/0/A'/><ownedAttribute name='other' type='//@ownedMember.0'/>
		</ownedMember></uml:Package></xmi:XMI>`, list(some("A", "other = next")), list("A.allInstances()->size() = 1")}})
}
