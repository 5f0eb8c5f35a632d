package generate_test

import (
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The warning that two sides are never equal is true only if no value belongs to two disjoint static types.
func TestEqualValuesHaveNoDisjointTypes(t *testing.T) {
	for _, dialect := range generate.Dialects {
		m, err := generate.Load(generate.Everything, dialect)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(1, 0))
		var snapshot *value.Snapshot
		for snapshot == nil || len(snapshot.Objects) < 3 {
			sc, err := generate.Scope(random, m)
			if err != nil {
				t.Fatal(err)
			}
			snapshot = generate.Snapshot(random, sc)
		}
		reader, evaluator := check.NewReader(m, nil), eval.New(t.Context(), snapshot)
		g := &generate.Generator{Grammar: generate.NewGrammar(m, generate.Rich(m)), Rand: random, Loose: true}
		seen, compared := map[value.Key]map[types.Type]string{}, 0
		for i := range *expressions {
			text := g.Any(1 + i%2)
			e, err := generate.Read(reader, dialect, text)
			if err != nil {
				continue
			}
			v := evaluator.Eval(e, nil)
			if v == value.Null || v == value.Invalid || value.Missing(v) {
				continue
			}
			key := value.KeyOf(v)
			if seen[key] == nil {
				seen[key] = map[types.Type]string{}
			}
			for other, otherText := range seen[key] {
				compared++
				if types.Disjoint(e.Type(), other) || types.Disjoint(other, e.Type()) {
					t.Errorf("%s: %s and %s are both %s, but %s and %s count as disjoint", dialect, text, otherText, v, e.Type(), other)
				}
			}
			seen[key][e.Type()] = text
		}
		if compared == 0 {
			t.Errorf("%s: no two expressions had one value", dialect)
		}
	}
}
