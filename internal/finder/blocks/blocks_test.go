package blocks_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/blocks"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the first case")
	rounds = flag.Int("rounds", 1, "try so many times as many cases")
)

func noSolver(context.Context, query.Problem, work.Amount) *value.Snapshot { return nil }

// TestGrownSnapshotsAreWitnesses plants constraints that are true on some snapshot. The generator need not find one, but
// it mostly does, and what it returns is valid and in the scope. So the check of the whole never has to reject it.
func TestGrownSnapshotsAreWitnesses(t *testing.T) {
	for _, dialect := range generate.Dialects {
		m, err := generate.Load(generate.Everything, dialect)
		if err != nil {
			t.Fatal(err)
		}
		grammar, asked, grown := generate.NewGrammar(m, generate.Rich(m)), 0, 0
		for i := range uint64(60 * *rounds) {
			r := rand.New(rand.NewPCG(*seed+i, 0))
			p, texts := plantedProblem(t, r, m, grammar, dialect)
			if texts == nil {
				continue
			}
			g := blocks.New(p.Narrowed(), noSolver)
			snapshots := []*value.Snapshot{g.Grow(t.Context(), nil), g.Grow(t.Context(), r)}
			if snapshots[0] != nil {
				snapshots = append(snapshots, g.Vary(t.Context(), r, snapshots[0]))
			}
			for _, s := range snapshots {
				asked++
				if s == nil {
					continue
				}
				grown++
				if faults := eval.New(t.Context(), s).Validate(p.Invariants); len(faults) > 0 || !p.Bounds.Admits(s) {
					t.Fatalf("seed %d: %q gives a snapshot with the faults %v; in the scope: %t", *seed+i, texts, faults, p.Bounds.Admits(s))
				}
			}
		}
		t.Logf("%d of %d are grown", grown, asked)
		if 10*grown < 8*asked || asked == 0 {
			t.Errorf("only %d of %d are grown", grown, asked)
		}
	}
}

// plantedProblem returns a problem with three random invariants that hold in a random snapshot, and their texts.
func plantedProblem(t *testing.T, r *rand.Rand, m *core.Model, grammar *generate.Grammar, dialect types.Dialect) (_ query.Problem, texts []string) {
	t.Helper()
	sc, err := generate.Scope(r, m)
	if err != nil {
		t.Fatal(err)
	}
	planted := generate.Snapshot(r, sc)
	if planted == nil {
		return query.Problem{}, nil
	}
	q := query.Query{Model: m, Scope: sc.Spec, Invariants: m.Invariants[:len(m.Invariants):len(m.Invariants)]}
	if len(eval.New(t.Context(), planted).Validate(q.Invariants)) > 0 {
		return query.Problem{}, nil
	}
	for len(texts) < 3 {
		c := &core.Constraint{Name: "planted", Class: m.Class("A"), Existential: r.IntN(4) == 0}
		c.Self = core.Self(c.Class)
		text := (&generate.Generator{Grammar: grammar, Rand: r, Vars: []*core.Var{c.Self}}).Of(types.Boolean, 2+r.IntN(3))
		c.Body, err = generate.Read(check.NewReader(m, nil), dialect, text, c.Self)
		if err == nil && core.Reaches([]core.Expr{c.Body}, core.ReadsState) && eval.New(t.Context(), planted).Probe(c.Closed()) == value.True {
			q.Invariants, texts = append(q.Invariants, c), append(texts, text)
		}
	}
	return q.In(sc), texts
}
