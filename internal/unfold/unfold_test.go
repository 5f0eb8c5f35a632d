package unfold_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

var (
	models = flag.Int("models", 6, "how many models of random operations to unfold")
	first  = flag.Uint64("seed", 1, "of the first model; each further one takes the next")
)

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

// reread writes m as YAML and loads that.
func reread(t *testing.T, m *core.Model) *core.Model {
	t.Helper()
	text, _, err := format.EncodeModel("yaml", m)
	if err != nil {
		t.Fatal(err)
	}
	return must(generate.Load(string(text), m.Decl.Dialect))(t)
}

func requireFlat(t *testing.T, m *core.Model) {
	t.Helper()
	for _, op := range m.Operations {
		core.Walk(op.Body, func(e core.Expr) {
			if _, ok := e.(*core.Iterate); ok {
				t.Errorf("%s still has an iterate", op)
			}
		})
		if op.Body != nil && slices.Contains(core.Reachable([]core.Expr{op.Body}), op) {
			t.Errorf("%s still calls itself", op)
		}
	}
}

// count is that of the random operations in a model.
const count = 30

// probes returns the value of each operation probeN for each A of a random snapshot, which the seed decides.
func probes(t *testing.T, m *core.Model, seed uint64) [][]value.Value {
	r := rand.New(rand.NewPCG(seed, 1))
	evaluator := eval.New(t.Context(), generate.Snapshot(r, must(generate.Scope(r, m))(t)))
	self, reader := &core.Var{Name: "a", Type: m.Class("A")}, check.NewReader(m, nil)
	results := make([][]value.Value, count)
	for i := range results {
		call := must(generate.Read(reader, m.Decl.Dialect, fmt.Sprintf("probe%d(a)", i), self))(t)
		for _, o := range evaluator.Instances(m.Class("A")).Elems {
			results[i] = append(results[i], evaluator.Eval(call, (*eval.Env)(nil).With(self, o)))
		}
	}
	return results
}

func TestUnfoldingKeepsEveryValue(t *testing.T) {
	const depth = 9
	var compared, tooDeep int
	for k, dialect := range generate.Dialects {
		plain := must(generate.Load(generate.Everything, dialect))(t)
		g := &generate.Generator{Grammar: generate.NewGrammar(plain, generate.Rich(plain)), Vars: []*core.Var{{Name: "a", Type: plain.Class("A")}}}
		for seed := *first + uint64(k); seed < *first+2*uint64(*models/2); seed += 2 {
			g.Rand = rand.New(rand.NewPCG(seed, 0))
			yaml, texts := generate.Everything, make([]string, count)
			for i := range texts {
				for !strings.Contains(texts[i], generate.Pick(g.Rand, "iterate", "iterate", "end()", "weight()", "even()", "family()", "fib(")) {
					texts[i] = g.Any(3)
				}
				yaml += fmt.Sprintf("  probe%d: {params: {a: A}, returns: OclAny, body: %s}\n", i, strconv.Quote(texts[i]))
			}
			m := must(generate.Load(yaml, dialect))(t)
			want := probes(t, m, seed)
			// The cut-off shows where the unfolding is deep enough.
			cut := probes(t, must(unfold.Model(m, depth, unfold.CutOff))(t), seed)
			flat := must(unfold.Model(m, depth, generate.Pick(g.Rand, []value.Special{value.Null, value.Invalid}[:2-k]...)))(t)
			written := reread(t, flat)
			requireFlat(t, written)
			for name, got := range map[string][][]value.Value{
				"cut off": cut, "unfolded": probes(t, flat, seed), "read back": probes(t, written, seed),
			} {
				for i, text := range texts {
					for o, v := range want[i] {
						compared++
						if value.Missing(cut[i][o]) && !value.Missing(v) {
							tooDeep++
						}
						if !value.Missing(cut[i][o]) && value.Fingerprint(got[i][o:o+1]) != value.Fingerprint(want[i][o:o+1]) {
							t.Errorf("-seed %d, %s, %s: %s\nis %v, want %v", seed-uint64(k), dialect, name, text, got[i][o], v)
						}
					}
				}
			}
		}
	}
	t.Logf("%d of %d values needed more depth", tooDeep, compared)
	if 20*tooDeep > compared {
		t.Error("that is too many")
	}
}

// requireSame unfolds a model, reads it back, and compares what each text gives before and after.
func requireSame(t *testing.T, yaml string, texts ...string) {
	t.Helper()
	m := must(generate.Load(yaml, types.OCL))(t)
	once := must(unfold.Model(m, 5, value.Invalid))(t)
	twice := must(unfold.Model(once, 2, value.Null))(t)
	valueIn := func(m *core.Model, text string) value.Value {
		snapshot := &value.Snapshot{}
		snapshot.Add("a", m.Classes[0])
		snapshot.Finish()
		return eval.New(t.Context(), snapshot).Eval(must(generate.Read(check.NewReader(m, snapshot), types.OCL, text))(t), nil)
	}
	for _, flat := range []*core.Model{reread(t, once), reread(t, twice)} {
		requireFlat(t, flat)
		for _, text := range texts {
			if got, want := valueIn(flat, text), valueIn(m, text); value.Missing(want) || got.String() != want.String() {
				t.Errorf("%s is %v, want %v", text, got, want)
			}
		}
	}
}

func TestNewNamesNeverClash(t *testing.T) {
	requireSame(t, `
classes:
  A:
    attributes:
      f__2: Integer[0..1]
      size: {type: Integer, derive: "if f__2 = null then 4 else size endif"}
      size_1: {type: Integer, derive: "8"}
    operations:
      f: {params: {n: Integer}, returns: Integer, body: "if n = 0 then f_1() else self.f(n - 1) endif"}
      f_1: {returns: Integer, body: "7"}
      g_step_1: {returns: Integer, body: "9"}
      g:
        params: {items: Integer, the_items: Integer, the_self: Integer}
        returns: Integer
        body: "Sequence{1, 2}->iterate(x; sum : Integer = 0 | sum + x * items + the_items + the_self + g_step_1() + size)"
  f___1: {}
operations:
  f: {params: {n: Integer, f_3: Integer}, returns: Integer, body: "if n = 0 then f_3 else thisModule.f(n - 1, f_3 + 1) endif"}
  h:
    params: {h_step_2: Integer}
    returns: Integer
    body: "Set{1, 2}->iterate(items; x : Integer = 0 | Set{3}->iterate(y; z : Integer = x | z + y + items + h_step_2))"
`, "a.f(2)", "a.f_1()", "a.size", "a.size_1", "a.g(10, 100, 1000)", "f(3, 5)", "h(10)")
}

func TestAStepTakesWhatItsBodyReads(t *testing.T) {
	for _, body := range []string{
		"let bad = 1 / 0 in Set{1, 2}->iterate(x; n : Real = 0 | if x > 5 then bad else n + x endif)",
		"let bad = 1 / 0, worse = bad + 1 in Set{1}->iterate(x; b : Boolean = false | worse.oclIsInvalid() and bad.oclIsInvalid())",
		"Sequence{1, 1, null}->iterate(x, y; n : Integer = 0 | if x = y then n + 1 else n endif)",
		"Sequence{1, 0, 2}->iterate(x; n : Real = 0 | if n.oclIsInvalid() then 5 else 1 / x endif)",
		"let t = Integer in Set{1, 2.5}->iterate(x; n : Integer = 0 | if x.oclIsKindOf(t) then n + 1 else n endif)",
		"let t = oclType() in Set{self}->iterate(x; n : Integer = 0 | t.allInstances()->size())",
		"Set{Integer, String}->iterate(t; s : String = '' | s + t.name())",
		"Set{Integer, String}->collect(t | Set{1, 2}->iterate(x; s : String = '' | s + t.name()))",
		"Set{self}->collect(Set{1, 2}->iterate(x; n : Integer = 0 | n + one))",
		"let self : A = null in let n = self.one in Set{1}->iterate(x; b : Boolean = false | n.oclIsInvalid())",
		"Set{}->iterate(x; n : Integer = 3 | n + 1)",
	} {
		t.Run(body, func(t *testing.T) {
			requireSame(t, "classes: {A: {attributes: {one: 'Integer[0..1]'}, operations: {f: {returns: OclAny, body: "+strconv.Quote(body)+"}}}}", "a.f()")
		})
	}
}

func TestAnIterateOverTwoStatesIsRefused(t *testing.T) {
	m := must(generate.Load(`
classes:
  A:
    attributes: {n: Integer}
    operations:
      grow: {post: "n = Set{1, 2}->iterate(x; sum : Integer = 0 | sum + n@pre)"}
`, types.OCL))(t)
	if _, err := unfold.Model(m, 3, value.Null); err == nil || !strings.Contains(err.Error(), "state before") {
		t.Errorf("got %v, want an error about the state before", err)
	}
}
