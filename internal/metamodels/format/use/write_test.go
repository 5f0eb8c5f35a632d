package use_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/use"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

var update = flag.Bool("update", false, "rewrite the expected files")

func TestWrite(t *testing.T) {
	for _, path := range []string{"testdata/campus.use", "testdata/shop.yaml"} {
		got := written(t, must(format.Loader{}.Model(path))(t))
		if *update {
			if err := os.WriteFile(path+".want", []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got != string(must(os.ReadFile(path+".want"))(t)) {
			t.Errorf("%s is written as\n%s", path, got)
		}
		// Only a comment is lost on the way.
		want := strings.ReplaceAll(got, "-- USE has no operations without a receiver, so the classes that call these inherit them.\n", "")
		if again := written(t, must(load(t, "m.use", got))(t)); again != want {
			t.Errorf("%s changes when it is read and written again:\n%s", path, again)
		}
	}
}

// Each invariant is true, and stays so when it is written with USE's operations and read with its semantics.
func TestExpressionsKeepTheirValue(t *testing.T) {
	for _, text := range []string{
		"7.div(2) = 3 and 7 mod 2 = 1 and 3.toInteger() = 3",
		"Set{Set{Set{1}}}->flatten() = Set{1}",
		"Set{1}->collect(e | Set{Set{e}}) = Bag{1}",
		"Set{1}->closure(e | if e < 2 then 2 else null endif) = Set{1, 2}",
		"Sequence{1, 2, 1}->excludingAll(Set{1}) = Sequence{2} and Set{1, 2} - Set{1} = Set{2}",
		"OrderedSet{2}->includingAll(Sequence{1, 2}) = OrderedSet{2, 1}",
		"Set{1}->union(Sequence{1}) = Bag{1, 1}",
		"Sequence{1, 1, 2}->intersection(Sequence{1, 1}) = Bag{1, 1}",
		"OrderedSet{1, 2}->symmetricDifference(Set{2, 3}) = Set{1, 3}",
		"Set(Real){1}->including(0.5)->size() = 2 and Set(A){}->forAll(a | a.n > 0)",
		"n->isEmpty() and 1->size() = 1 and Boolean.allInstances()->size() = 2",
		"(true or true xor true) = false",
		"let end = Tuple{_'a b' = 'é'} in end._'a b'.size() = 1",
		"f(1) = 1 and self.f(1) = 1 and thisModule.f() = 2",
		"1.oclAsType(Real) = 1.0 and -2147483647 - 1 < 0",
	} {
		m := must(load(t, "m.yaml", `
classes:
  A:
    attributes: {n: "Integer[0..1]"}
    operations: {f: {params: {i: Integer}, returns: Integer, body: i}}
    invariants:
      i: |
        `+text+`
operations: {f: {returns: Integer, body: 2}}`))(t)
		text := written(t, m)
		for _, alien := range []string{"includingAll", "excludingAll", "oclAsSet", "thisModule", "_'", "){", ".div(", "toInteger"} {
			if strings.Contains(text, alien) {
				t.Errorf("USE cannot read %s in\n%s", alien, text)
			}
		}
		again := must(load(t, "m.use", text))(t)
		s := &value.Snapshot{}
		s.Add("a", again.Class("A"))
		s.Finish()
		if faults := eval.New(t.Context(), s).Validate(again.Invariants); len(faults) > 0 || len(again.Invariants) != 1 {
			t.Errorf("%v in\n%s", faults, text)
		}
	}
}

func TestStepsOfAnUnfoldingLiveWithTheirCaller(t *testing.T) {
	m := must(load(t, "m.use", `model M
		dataType Span operations Span(n : Integer) total() : Integer = Set{1..n}->iterate(i; s : Integer = 0 | s + i) end
		class A constraints inv: Set{1}->iterate(i; s : Integer = 0 | s + i) = Span(1).total() end`))(t)
	again := must(load(t, "m.use", written(t, must(unfold.Model(m, 3, value.Null))(t))))(t)
	s := &value.Snapshot{}
	s.Add("a", again.Class("A"))
	s.Finish()
	if faults := eval.New(t.Context(), s).Validate(again.Invariants); len(faults) > 0 || len(again.Classes) != 1 {
		t.Errorf("%v, with the classes %v", faults, again.ClassNames())
	}
}

func TestWhatUSELacksIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"classes: {A: {invariants: {i: \"'a'.matches('a')\"}}}":                     `1:36: USE has no operation "matches"`,
		"classes: {A: {invariants: {i: 3000000000 > 0}}}":                           "USE cannot read 3000000000",
		"classes: {A: {invariants: {i: 1 > 0}}}":                                    "USE has its own semantics",
		"{classes: {A: {}}, scope: {A: 1}}":                                         "no scope",
		"{classes: {A: {}}, conditions: {c: 'true'}}":                               `"c" is left out`,
		"classes: {state machine: {}}":                                              `"state machine" as state_machine`,
		"classes: {A: {references: {r: {type: A, init: self}}}}":                    "that of A::r is left out",
		"classes: {A: {operations: {f: {do: self.x := 1}}}}":                        "the statements of f",
		"classes: {A: {invariants: {i: f()}, operations: {f: {returns: Boolean}}}}": "A::f is called but has no body",
	} {
		_, said, err := use.Write(must(load(t, "m.yaml", text))(t))
		said.Add(err)
		if !strings.Contains(said.Error(), want) {
			t.Errorf("%s\ngives %v\nwant  %s", text, said, want)
		}
	}
}

func TestNamesStayDistinct(t *testing.T) {
	names := []string{"end", "end_", "é", "e", "a b", "a_b", "a::b", "1st", "名", "前", "", "x$"}
	table, seen := use.NewNames(names), map[string]bool{}
	for _, name := range names {
		spelling := table.Spell(name)
		if seen[spelling] || table.Original(spelling) != name || use.NewNames(nil).Spell(spelling) != spelling {
			t.Errorf("%q is spelt %q", name, spelling)
		}
		seen[spelling] = true
	}
	if table.Spell("end_") != "end_" || table.Spell("e") != "e" {
		t.Error("a name that USE can read has changed")
	}
}
