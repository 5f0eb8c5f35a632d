package proof_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/dev/planted"
	"github.com/oclfind/oclfind/internal/finder/proof"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

var (
	queries = flag.Int("queries", 400, "how many random queries to put to the prover")
	rounds  = flag.Int("rounds", 2, "how many large snapshots of each size to plant")
)

// randomTerms returns closed Boolean expressions, most of which speak of all or some instances of A.
func randomTerms(t *testing.T, r *rand.Rand, m *core.Model) (terms []core.Expr) {
	self := &core.Var{Name: "a", Type: m.Class("A")}
	reader, g := check.NewReader(m, nil), &generate.Generator{Grammar: generate.NewGrammar(m, generate.Plain(m)), Rand: r, Vars: []*core.Var{self}}
	for len(terms) < 24 {
		body, err := generate.Read(reader, m.Decl.Dialect, g.Of(types.Boolean, 1+r.IntN(3)), self)
		if err != nil {
			t.Fatal(err)
		}
		if core.Contains(body, core.ReadsState) {
			terms = append(terms, core.Quantify(generate.Pick(r, library.Exists, library.ForAll), core.Instances(m.Class("A")), self, body))
		}
	}
	return terms
}

// TestNoSearchFindsWhatIsProvedImpossible searches for a witness of each query that is proved to have none, in a scope wider than the model's own.
func TestNoSearchFindsWhatIsProvedImpossible(t *testing.T) {
	var asked, proved, undecided int
	for n := *seed; asked < *queries; n++ {
		r := rand.New(rand.NewPCG(n, 2))
		dialect, yaml := generate.Pick(r, generate.Dialects...), generate.Tiny(r, 1+r.IntN(4), 3)
		var err error
		if r.IntN(4) == 0 {
			yaml, err = generate.WithRecursion(r, yaml, dialect)
		}
		m, loadErr := generate.Load(yaml, dialect)
		if err != nil || loadErr != nil {
			t.Fatal(err, loadErr)
		}
		terms, spec := randomTerms(t, r, m), scope.NewSpec()
		spec.Default = &types.Range{Upper: 4 + r.IntN(3)}
		for range 40 {
			q := query.Query{Model: m, Scope: spec, Invariants: m.Invariants}
			for range 1 + r.IntN(3) {
				list := generate.Pick(r, &q.Conditions, &q.Conditions, &q.Refuted)
				*list = append(*list, core.Condition(generate.Pick(r, terms...))...)
			}
			asked++
			if claim, _ := q.Claim(); !proves(t, claim, work.Step/25) {
				continue
			}
			proved++
			result, err := schedule.Solve(t.Context(), q.Resolve(), work.Step, nil)
			if err != nil || result.Verdict == query.Found {
				t.Fatalf("-seed %d, %s: a search finds a witness (%v) where these are true:\n%s\nand these are not:\n%s\n%s", n, dialect, err,
					seq.Join(core.Closed(q.Conditions), "\n", printer.Expr), seq.Join(core.Closed(q.Refuted), "\n", printer.Expr), yaml)
			}
			if result.Verdict == query.Unknown {
				undecided++
			}
		}
	}
	t.Logf("%d of %d queries were proved; the search left %d of those undecided", proved, asked, undecided)
	if proved < asked/10 || undecided > proved/10 {
		t.Error("too little was compared")
	}
}

// TestNoProofDeniesALargeSnapshot gives the prover conditions that are true of a planted snapshot. A search would mostly win before it.
func TestNoProofDeniesALargeSnapshot(t *testing.T) {
	for n := *seed; n < *seed+uint64(*rounds); n++ {
		for _, style := range []planted.Style{{Classes: 5, Objects: 8, Pinned: true}, {Classes: 12, Objects: 40, Nodes: 15}, {Classes: 40, Objects: 150, Nodes: 40}} {
			c, err := planted.New(rand.New(rand.NewPCG(n, 3)), style)
			if err != nil {
				t.Fatal(err)
			}
			m, err := generate.Load(c.Model, types.OCL)
			if err != nil {
				t.Fatal(err)
			}
			condition, err := generate.Read(check.NewReader(m, nil), m.Decl.Dialect, planted.All(c.Conditions))
			if err != nil {
				t.Fatal(err)
			}
			if proves(t, proof.Claim{Model: m, Invariants: m.Invariants, Conditions: core.Condition(condition)}, work.Step) {
				t.Errorf("-seed %d, %+v: the prover denies the snapshot", n, style)
			}
		}
	}
}
