package eval_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func load(t testing.TB, yaml string) *core.Model {
	t.Helper()
	m, err := generate.Load(yaml, types.OCL)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// program returns a Boolean expression that calls operations f0 to fn, and secret, which has no body.
func program(r *rand.Rand, n, depth int) string {
	if depth == 0 {
		if r.IntN(4) == 0 {
			return generate.Pick(r, "true", "false", "true", "false", "oclUndefined(Boolean)", "(1 / 0 > 0)", "secret()")
		}
		return fmt.Sprintf("f%d()", r.IntN(n))
	}
	form := generate.Pick(r, "(_ or _)", "(_ or _)", "(_ and _)", "(_ and _)", "(_ implies _)", "(_ xor _)", "(not _)", "(_ = _)",
		"_.oclIsUndefined()", "if _ then _ else _ endif", "Set{1, 2}->exists(x | if x = 1 then _ else _ endif)", "(let v = _ in _ or v)")
	for range strings.Count(form, "_") {
		form = strings.Replace(form, "_", program(r, n, r.IntN(depth)), 1)
	}
	return form
}

// kleene starts with no operation having a value, and evaluates all bodies on the values so far until none changes.
func kleene(t *testing.T, ops []*core.Operation) map[*core.Operation]value.Value {
	known := map[*core.Operation]value.Value{}
	for _, op := range ops {
		known[op] = value.Endless
	}
	for changed := true; changed; {
		changed = false
		for _, op := range ops {
			v := value.Value(value.NoBody)
			if op.Body != nil {
				v = eval.New(t.Context(), &value.Snapshot{}).Eval(core.Rewrite(op.Body, func(e core.Expr) core.Expr {
					if call, ok := e.(*core.Call); ok {
						return &core.Const{Node: call.Node, Value: known[call.Op]}
					}
					return e
				}), nil)
			}
			changed, known[op] = changed || value.Missing(v) != value.Missing(known[op]), v
		}
	}
	return known
}

func TestRecursionReachesTheLeastFixedPoint(t *testing.T) {
	proper := 0
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 0))
		n, yaml := 2+r.IntN(6), "operations:\n  secret: {returns: Boolean}\n"
		for i := range n {
			yaml += fmt.Sprintf("  f%d: {returns: Boolean, body: '%s'}\n", i, program(r, n, 1+r.IntN(3)))
		}
		m := load(t, "classes: {A: {}}\n"+yaml)
		want := kleene(t, m.Operations)
		for range 6 { // what one call leaves behind must not mislead the next
			evaluator := eval.New(t.Context(), &value.Snapshot{})
			for _, i := range r.Perm(len(m.Operations)) {
				op := m.Operations[i]
				got := evaluator.Eval(&core.Call{Node: core.Node{T: types.Boolean}, Op: op}, nil)
				if got != want[op] && (!value.Missing(got) || !value.Missing(want[op])) {
					t.Fatalf("seed %d: %s is %v, want %v\n%s", seed, op, got, want[op], yaml)
				}
				if !value.Missing(got) {
					proper++
				}
			}
		}
	}
	if proper < 1000 {
		t.Errorf("only %d calls had a value", proper)
	}
}

const chain = `
classes:
  Box:
    references:
      items: {type: "Item[*]", containment: true, ordered: true, opposite: box}
  Item:
    attributes:
      n: Integer
      rest: {type: Integer, derive: "if next = null then 0 else next.rest + 1 endif"}
    references:
      box: Box
      next: Item[0..1]
    invariants:
      unique: Item.allInstances()->isUnique(n)
      counted: Item.allInstances().n->asSet()->size() = Item.allInstances()->size()
      folded: "Item.allInstances()->iterate(x; most : Integer = 0 | most.max(x.n)) >= n"
      listed: Item.allInstances()->includes(self)
      uniqueInBox: box.items->isUnique(n)
      placed: box.items->indexOf(self) = n
      linkedInBox: box.items->includesAll(next->asSet())
      bounded: box.items.n->max() >= n
      ends: rest + n = box.items->size()
`

func chainOf(m *core.Model, length int) *value.Snapshot {
	snapshot, class := &value.Snapshot{}, m.Class("Item")
	box := snapshot.Add("box", m.Class("Box"))
	var previous *value.Object
	for n := 1; n <= length; n++ {
		item := snapshot.Add("item"+strconv.Itoa(n), class)
		item.Append(class.Feature("n"), value.Int(n))
		item.Append(class.Feature("box"), box)
		if previous != nil {
			previous.Append(class.Feature("next"), item)
		}
		previous = item
	}
	snapshot.Finish()
	return snapshot
}

func TestWhatIsRememberedOfLargeCollectionsIsRight(t *testing.T) {
	m := load(t, chain)
	snapshot := chainOf(m, 100)
	evaluator := eval.New(t.Context(), snapshot)
	if violations := evaluator.Validate(m.Invariants); len(violations) > 0 {
		t.Errorf("got %v, want none", violations[0])
	}
	for text, want := range map[string]string{
		"Sequence{1..3}->collect(k | box.items->select(n <= k)->size())":               "Sequence{1, 2, 3}",
		"Sequence{1..3}->collect(k | box.items->at(k).n)":                              "Sequence{1, 2, 3}",
		"Sequence{1..3}->collect(k | Sequence{1..40 * k}->select(x | x > 9)->size())":  "Sequence{31, 71, 111}",
		"Sequence{2, 7, 2.0}->collect(k | box.items->collect(n.mod(3))->includes(k))":  "Sequence{true, false, true}",
		"Sequence{0, 1, 2, 0}->collect(k | box.items->collect(n.mod(3))->indexOf(k))":  "Sequence{3, 1, 2, 3}",
		"Sequence{100, 101}->collect(k | box.items.n->excludesAll(Set{k, 102, null}))": "Sequence{false, true}",
	} {
		e, err := generate.Read(check.NewReader(m, snapshot), types.OCL, text)
		if err != nil {
			t.Fatal(err)
		}
		if got := evaluator.Eval(e, nil).String(); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

// TestValidateALongChain would take hours if any invariant took time for each pair of objects.
func TestValidateALongChain(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a few seconds")
	}
	m := load(t, chain)
	if violations := eval.New(t.Context(), chainOf(m, 100_000)).Validate(m.Invariants); len(violations) > 0 {
		t.Errorf("got %v, want none", violations[0])
	}
}

func TestValidationStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	m := load(t, chain)
	if got := eval.New(ctx, chainOf(m, 2000)).Validate(m.Invariants); len(got) != 1 || got[0].Undecided == nil {
		t.Errorf("got %d violations, want one that is undecided", len(got))
	}
}

func TestLargeValuesCountAsWork(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	reader := check.NewReader(load(t, chain), nil)
	for _, text := range []string{"Sequence{1..10000}->size()", "let n = 2.pow(16000), m = n * n * n * n * n * n in m * m * m > 0"} {
		e, err := generate.Read(reader, types.OCL, text)
		if err != nil {
			t.Fatal(err)
		}
		if got := eval.New(ctx, &value.Snapshot{}).Eval(e, nil); !value.Missing(got) {
			t.Errorf("%s is %v, though the context has ended", text, got)
		}
	}
}

func TestACallThatOthersLeftNoFuelIsTriedAgain(t *testing.T) {
	m := load(t, "classes: {A: {}}\noperations: {f: {params: {n: Integer}, returns: Integer, body: 'if n = 0 then 0 else f(n - 1) + g(n) endif'}, "+
		"g: {params: {n: Integer}, returns: Integer, body: n}}")
	e, err := generate.Read(check.NewReader(m, nil), types.OCL, "f(1500)")
	if err != nil {
		t.Fatal(err)
	}
	evaluator := eval.New(t.Context(), &value.Snapshot{})
	if got := evaluator.Probe(e); got != value.TooLarge {
		t.Fatalf("the probe gives %v, so it did not run out", got)
	}
	if got := evaluator.Eval(e, nil).String(); got != "1125750" {
		t.Errorf("got %s, want 1125750", got)
	}
}

func BenchmarkValidate(b *testing.B) {
	m := load(b, chain)
	for _, length := range []int{1000, 10_000, 100_000} {
		b.Run(strconv.Itoa(length), func(b *testing.B) {
			snapshot := chainOf(m, length)
			for b.Loop() {
				eval.New(b.Context(), snapshot).Validate(m.Invariants)
			}
		})
	}
}
