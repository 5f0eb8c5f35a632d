package sym_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	expressions = flag.Int("expressions", 3000, "how many random expressions to compare")
	seed        = flag.Uint64("seed", 1, "of the first batch of expressions; each further batch takes the next")
	nesting     = flag.Int("nesting", 3, "how deep random expressions nest, at most")
	room        = flag.Int("room", 50_000, "for the gates and wires of one expression; a larger one is left out")
)

// A language is the test model in one dialect.
type language struct {
	model     *core.Model
	reader    *check.Reader
	grammar   *generate.Grammar
	self      *core.Var
	precision *sym.Precision // soon has every string spelled
}

func languages(t *testing.T) []*language {
	var all []*language
	for _, dialect := range generate.Dialects {
		m, err := generate.Load(generate.Everything, dialect)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, &language{model: m, reader: check.NewReader(m, nil), self: &core.Var{Name: "a", Type: m.Class("A")}, precision: sym.NewPrecision()})
	}
	return all
}

func (l *language) world(t *testing.T, r *rand.Rand) *world {
	sc, err := generate.Scope(r, l.model)
	if err != nil {
		t.Fatal(err)
	}
	w := &world{scope: sc, snapshot: generate.Snapshot(r, sc), self: l.self, precision: l.precision, room: *room}
	for w.object == nil || !w.object.Class.Is(l.model.Class("A")) {
		w.object = generate.Pick(r, w.snapshot.Objects...)
	}
	return w
}

func (l *language) read(t *testing.T, text string) core.Expr {
	e, err := generate.Read(l.reader, l.model.Decl.Dialect, text, l.self)
	if err != nil {
		t.Fatalf("%s: %s: %v", l.model.Decl.Dialect, text, err)
	}
	return e
}

func (w *world) report(t *testing.T, failed *trial) {
	failed = w.smallest(t.Context(), failed)
	t.Errorf("%s, depth %d, a = %s:\n%s\n%s", w.scope.Model.Decl.Dialect, failed.depth, w.object, printer.Expr(failed.expr), failed.fault)
	if *expressions < 100 {
		text, _, _ := format.EncodeSnapshot("yaml", "", w.snapshot, w.scope.Model)
		t.Logf("%v\n%s", w.scope.Entries(true), text)
	}
}

func looksInsideStrings(op *library.Op) bool {
	return op.Source == types.String || op.Form == library.Iterator && op.Params[0] == types.String
}

// TestCircuitAgreesWithEvaluator compares random expressions on random
// snapshots. With -expressions 3 it repeats one batch, and shows its snapshot.
func TestCircuitAgreesWithEvaluator(t *testing.T) { compareRandom(t, *expressions, false) }

// TestWhatTheCheckerLetsThrough looks for expressions whose values do not have their static types.
func TestWhatTheCheckerLetsThrough(t *testing.T) { compareRandom(t, *expressions/3, true) }

// random returns an expression that the checker accepts.
func (l *language) random(t *testing.T, g *generate.Generator) core.Expr {
	for {
		text := g.Any(1 + min(g.Rand.IntN(*nesting+1), g.Rand.IntN(*nesting)))
		if !g.Loose {
			return l.read(t, text)
		}
		if e, err := generate.Read(l.reader, l.model.Decl.Dialect, text, l.self); err == nil {
			return e
		}
	}
}

func compareRandom(t *testing.T, count int, loose bool) {
	all := languages(t)
	for _, l := range all {
		l.grammar = generate.NewGrammar(l.model, generate.Rich(l.model))
	}
	var compared, skipped, cut, undefined, faults int
	for batch := *seed; compared < count && faults < 10; batch++ {
		r := rand.New(rand.NewPCG(batch, 0))
		l := generate.Pick(r, all...)
		w, g := l.world(t, r), &generate.Generator{Grammar: l.grammar, Rand: r, Vars: []*core.Var{l.self}, Loose: loose}
		trials := make([]*trial, 100)
		if r.IntN(8) == 0 { // some strings stay numbered
			w.precision, g.Avoid, trials = sym.NewPrecision(), looksInsideStrings, trials[:25]
		}
		for i := range trials {
			trials[i] = &trial{expr: l.random(t, g), depth: generate.Pick(r, 1, 2, 3, 5, 8)}
		}
		w.compareAll(t.Context(), trials)
		for _, done := range trials {
			switch {
			case done.fault != "":
				faults++
				t.Logf("with -seed %d", batch)
				w.report(t, done)
			case done.skipped:
				skipped++
				continue
			case done.wasCut:
				cut++
			case done.want == value.Null || done.want == value.Invalid:
				undefined++
			}
			compared++
		}
		if batch%500 == 0 {
			t.Logf("%d so far", compared)
		}
	}
	t.Logf("compared %d expressions, of which %d were cut off and %d null or invalid; left out %d as too large", compared, cut, undefined, skipped)
	if compared > 1000 && (cut+skipped > compared/10 || undefined > compared/2) {
		t.Error("too few expressions have a proper value")
	}
}
