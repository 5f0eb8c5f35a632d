package sym_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const wideModel = `
classes:
  A:
    attributes: {i: Integer, j: Integer, r: Real, q: Real, s: String, t: String}
scope: {A: 1, String.length: 0..5}
`

func wideValue(r *rand.Rand, t types.Type) value.Value {
	n := generate.Pick(r, r.Int64N(7)-3, r.Int64N(7)-3, r.Int64N(2000)-1000, int64(int32(r.Uint32())), generate.Pick[int64](r, math.MinInt32, math.MaxInt32))
	switch t {
	case types.Integer:
		return value.Int(n)
	case types.Real:
		return value.Fraction(big.NewRat(generate.Pick(r, n, n%1000*25, n%40*(n%40)), 100), true)
	}
	alphabet := []rune(generate.Pick(r, "0019-+.eE", "0123456789.", "10e-", "ab", "aAbB ßäÄ\n_İıſǅΣς😀\x00\U0010FFFF"))
	runes := make([]rune, r.IntN(6))
	for i := range runes {
		runes[i] = generate.Pick(r, alphabet...)
	}
	return value.String(runes)
}

// TestNumbersAndStringsOfTheDefaultScope compares single operations on values of
// full width, whose circuits are too large to nest. It takes a fiftieth of -expressions.
func TestNumbersAndStringsOfTheDefaultScope(t *testing.T) {
	m, err := generate.Load(wideModel, types.OCL)
	if err != nil {
		t.Fatal(err)
	}
	spec, err := scope.Declared(m)
	if err != nil {
		t.Fatal(err)
	}
	l := &language{model: m, reader: check.NewReader(m, nil), self: &core.Var{Name: "a", Type: m.Classes[0]}, precision: sym.NewPrecision()}
	l.grammar = generate.NewGrammar(m, []types.Type{types.Boolean, types.Integer, types.Real, types.String})
	avoid := func(op *library.Op) bool {
		return op.Source != types.String && op.Source != types.Integer && op.Source != types.Real && op.Source != library.Number
	}
	compared := 0
	for batch := *seed; compared < *expressions/50 && !t.Failed(); batch++ {
		r := rand.New(rand.NewPCG(batch, 2))
		w := &world{scope: spec.Resolve(m, nil), snapshot: &value.Snapshot{}, self: l.self, precision: l.precision, room: 6 * *room}
		w.object = w.snapshot.Add("a1", m.Classes[0])
		for _, f := range w.object.Class.Features {
			w.object.Append(f, wideValue(r, f.Elem))
		}
		w.snapshot.Finish()
		g := &generate.Generator{Grammar: l.grammar, Rand: r, Vars: []*core.Var{l.self}, Avoid: avoid}
		var trials []*trial
		for len(trials) < 10 {
			if call, ok := l.read(t, g.Any(1+r.IntN(2))).(*core.Builtin); ok && !avoid(call.Op) {
				trials = append(trials, &trial{expr: call, depth: 3})
			}
		}
		w.compareAll(t.Context(), trials)
		for _, done := range trials {
			if done.fault != "" {
				t.Logf("with -seed %d", batch)
				w.report(t, done)
			}
			if !done.skipped {
				compared++
			}
		}
	}
}
