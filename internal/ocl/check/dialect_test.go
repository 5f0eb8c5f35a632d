package check_test

import (
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func must[T any](result T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

func load(yaml string) (*core.Model, error) {
	return format.Loader{Examples: fstest.MapFS{"m.yaml": {Data: []byte(yaml)}}}.Model("example:m")
}

func TestDialectsAreLowered(t *testing.T) {
	const refused = "an error"
	for _, row := range []struct{ text, inOCL, inUSE string }{
		{"1 / 0", "invalid", "null"},
		{"(1 / 0) = null", "invalid", "true"},
		{"Set{1, 1 / 0}", "invalid", "Set{null, 1}"},
		{"if none > 0 then 1 else 2 endif", "invalid", "null"},
		{"Set{1}->forAll(none > 0)", "invalid", "false"},
		{"Set{1}->reject(none > 0)", "invalid", "Set{1}"},
		{"none.oclIsKindOf(String)", "invalid", "true"},
		{"none.oclIsTypeOf(Integer)", "invalid", "false"},
		{"none.oclIsTypeOf(OclVoid)", "invalid", "true"},
		{"nones->excludes(1)", "invalid", "false"},
		{"nones->includesAll(Set{1})", "invalid", "null"},
		{"nones->count(1)", "invalid", "0"},
		{"Sequence{1..none}", "invalid", "Sequence{null}"},
		{"Set{1, 2}.exists(x | x = 2)", refused, "true"},
		{"let c : Collection(Integer) = Set{1} in c->sortedBy(x | x)", "OrderedSet{1}", "Sequence{1}"},
		{"invalid", "invalid", refused},
	} {
		for dialect, want := range map[types.Dialect]string{types.OCL: row.inOCL, types.USE: row.inUSE} {
			m := must(format.Loader{Semantics: &dialect}.Model())(t)
			got := refused
			text := "let none : Integer = null, nones : Set(Integer) = null in " + row.text
			if e, err := check.NewReader(m, nil).Expression(source.Inline("text", text)); err == nil {
				got = eval.New(t.Context(), &value.Snapshot{}).Eval(e, nil).String()
			}
			if got != want {
				t.Errorf("%s: %s is %s, want %s", dialect, row.text, got, want)
			}
		}
	}
}

func TestOnlyOCLConvertsTheKindOfADerivation(t *testing.T) {
	const model = "classes: {A: {attributes: {n: {type: 'Integer[*]', derive: 'Sequence{2, 1, 2}'}}, invariants: {i: 'n = Set{1, 2}'}}}\n"
	m := must(load(model))(t)
	s := &value.Snapshot{}
	s.Add("a", m.Class("A"))
	s.Finish()
	if violations := eval.New(t.Context(), s).Validate(m.Invariants); len(violations) > 0 {
		t.Errorf("got %v, want none", violations)
	}
	if _, err := load(model + "semantics: use\n"); err == nil {
		t.Error("the use semantics took a Sequence for a Set")
	}
}
