package finder_test

import (
	"context"
	"errors"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oclfind/oclfind/finder"
	"github.com/oclfind/oclfind/metamodels"
	"github.com/oclfind/oclfind/ocl"
	"github.com/oclfind/oclfind/unfold"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func load(path string) *ocl.Model {
	m, _, err := metamodels.Load(path)
	return must(m, err)
}

func query(m *ocl.Model, name string) finder.Query {
	return finder.Query{Conditions: []*ocl.Condition{must(m.Condition(name))}, Minimal: true}
}

// The unfolded model has the false witness that the cut-off of a search rules out.
func TestUnfoldSaveAndSearch(t *testing.T) {
	original := load("example:cpl")
	if result := must(finder.Find(t.Context(), original, query(original, "artefact"))); result.Verdict != finder.None {
		t.Fatalf("as written: %s, want none", result.Verdict)
	}
	unfolded, dir := must(unfold.Model(original, 2, unfold.Undefined)), t.TempDir()
	must(metamodels.Save(filepath.Join(dir, "flat.yaml"), unfolded))
	for _, m := range []*ocl.Model{unfolded, load(filepath.Join(dir, "flat.yaml"))} {
		result := must(finder.Find(t.Context(), m, query(m, "artefact")))
		if result.Verdict != finder.Found || len(result.Witness.Objects()) != 4 {
			t.Fatalf("unfolded: %+v, want three Locations and a last node", result)
		}
		must(metamodels.SaveSnapshot(filepath.Join(dir, "w.json"), result.Witness))
		if back := must(metamodels.LoadSnapshot(filepath.Join(dir, "w.json"), m)); !slices.Equal(back.Objects(), result.Witness.Objects()) {
			t.Errorf("read back %v, want %v", back.Objects(), result.Witness.Objects())
		}
	}
}

func TestEndedContextIsUnknown(t *testing.T) {
	m := load("example:queens")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result := must(finder.Find(ctx, m, finder.Query{})); result.Verdict != finder.Unknown || result.Reason == "" {
		t.Errorf("got %+v, want unknown with a reason", result)
	} else if _, err := metamodels.SaveSnapshot(filepath.Join(t.TempDir(), "w.yaml"), result.Witness); err == nil {
		t.Error("a witness that is not there was saved")
	}
}

func TestWrongQueriesAreErrors(t *testing.T) {
	m := load("example:cpl")
	for want, q := range map[string]finder.Query{
		"another model":    query(load("example:cpl"), "deep"),
		"nil":              {Conditions: []*ocl.Condition{nil}},
		"Location":         {Scope: []string{"Locatoin=1"}},
		"depth":            {Depth: -1},
		"unset for all":    {Jobs: -1},
		"negate":           {Negate: []string{"A::b"}},
		"no class":         {Root: "Nothing"},
		"cannot be run":    {Solver: "no-such-solver"},
		"snapshot belongs": {Partial: must(finder.Find(t.Context(), load("example:cpl"), finder.Query{})).Witness},
	} {
		_, err := finder.Find(t.Context(), m, q)
		if _, typed := errors.AsType[*ocl.Error](err); !typed || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "--") {
			t.Errorf("got %v, want an *ocl.Error about %s that names no flag", err, want)
		}
	}
	_, noModel := finder.Find(t.Context(), nil, finder.Query{})
	_, noClaim := finder.Check(t.Context(), m, finder.Query{})
	_, noModelForBatch := finder.Confirm(t.Context(), nil, finder.Batch{})
	for _, err := range []error{noModel, noClaim, noModelForBatch} {
		if _, typed := errors.AsType[*ocl.Error](err); !typed {
			t.Errorf("got %v, want an *ocl.Error", err)
		}
	}
}

func TestErrorCodes(t *testing.T) {
	m, twice := load("example:list"), []string{"Node=1", " Node = 2"}
	find := func(q finder.Query) error {
		_, err := finder.Find(t.Context(), m, q)
		return err
	}
	warning := finder.Warning{Condition: where(m, "true")[0], Scope: twice}
	for code, errs := range map[string][]error{
		"duplicate":    {find(finder.Query{Scope: twice}), must(finder.Confirm(t.Context(), m, finder.Batch{Warnings: []finder.Warning{warning}}))[0].Err},
		"unknown-name": {find(finder.Query{Root: "Nod"}), find(finder.Query{Negate: []string{"Node::x"}}), find(finder.Query{Operation: "Node::x"})},
	} {
		for _, err := range errs {
			if wrong, ok := errors.AsType[*ocl.Error](err); !ok || wrong.Diagnostics()[0].Code != code {
				t.Errorf("got %v, want the code %s", err, code)
			}
		}
	}
	if err := find(finder.Query{Scope: []string{"Node=1", "Node = 1"}}); err != nil {
		t.Errorf("the same value twice: %v", err)
	}
}

func TestPanicInYieldReachesTheCaller(t *testing.T) {
	defer func() {
		if got := recover(); got != "mine" {
			t.Errorf("recovered %v, want the panic of Yield", got)
		}
	}()
	_, _ = finder.List(t.Context(), load("example:list"), finder.Query{}, finder.Listing{Yield: func(finder.Item) error { panic("mine") }})
}

func where(m *ocl.Model, text string) []*ocl.Condition {
	return []*ocl.Condition{must(m.ParseCondition(text))}
}

func TestReasonsNameNoFlag(t *testing.T) {
	m := load("example:list")
	ended, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	for limit, result := range map[string]*finder.Result{
		"depth": must(finder.Find(t.Context(), m, finder.Query{Conditions: where(m, "Node.allInstances()->exists(length() = 4)"), Depth: 1})),
		"time":  must(finder.Find(ended, load("example:queens"), finder.Query{})),
	} {
		if result.Limit != limit || result.Reason == "" || strings.Contains(result.Reason, "--") {
			t.Errorf("got %+v, want the limit %s and a reason without a flag", result, limit)
		}
	}
}

func TestSearchOptions(t *testing.T) {
	m := load("example:folders")
	holds := func(q finder.Query, fact string) *ocl.Snapshot {
		t.Helper()
		witness := must(finder.Find(t.Context(), m, q)).Witness
		if got := must(witness.Eval(t.Context(), fact)); got != "true" {
			t.Errorf("with %+v, %s is %s", q, fact, got)
		}
		return witness
	}
	holds(finder.Query{Negate: []string{"Folder::distinctNames"}}, "Folder.allInstances()->exists(not entries->isUnique(name))")
	rooted := holds(finder.Query{Root: "Archive", Scope: []string{"File=2"}}, "Entry.allInstances()->select(parent = null)->forAll(oclIsTypeOf(Archive))")
	holds(finder.Query{Partial: rooted, Conditions: where(m, "Folder.allInstances()->size() = 3")}, "File.allInstances()->select(parent <> null)->size() >= 2")

	const lengths = "File.allInstances()->sortedBy(length)->collect(length)"
	seeded := func(seed int64) string {
		return must(must(finder.Find(t.Context(), m, finder.Query{Seed: &seed, Scope: []string{"File=4"}})).Witness.Eval(t.Context(), lengths))
	}
	if first, again, other := seeded(1), seeded(1), seeded(2); first != again || first == other {
		t.Errorf("the seeds 1, 1 and 2 give %s, %s and %s", first, again, other)
	}
}

func TestExplain(t *testing.T) {
	m := load("example:folders")
	result := must(finder.Find(t.Context(), m, finder.Query{Explain: true, Scope: []string{"default=0..2"}, Conditions: where(m, "Folder.allInstances()->exists(not entries->isUnique(name))")}))
	if !slices.ContainsFunc(result.Core, func(c finder.Cause) bool {
		return c.Kind == "invariant" && c.Name == "Folder::distinctNames" && c.Pos.Line > 0
	}) {
		t.Errorf("got %+v, want the invariant in the core", result)
	}
	result = must(finder.Find(t.Context(), m, finder.Query{Explain: true, Scope: []string{"File=0..1"}, Conditions: where(m, "File.allInstances()->size() = 2")}))
	if result.WiderScope["File"] == "" {
		t.Errorf("got %+v, want a wider scope for File", result)
	}
}

func TestOperationGivesACall(t *testing.T) {
	result := must(finder.Find(t.Context(), load("example:bank"), finder.Query{Operation: "Account::deposit"}))
	balance := result.Call.Arguments["self"] + ".balance"
	want := must(result.Witness.Eval(t.Context(), balance+" + "+result.Call.Arguments["amount"]))
	if got := must(result.Call.After.Eval(t.Context(), balance)); got != want {
		t.Errorf("after %s the balance is %s, want %s", result.Call.Text, got, want)
	}
}

func TestList(t *testing.T) {
	m, q := load("example:list"), finder.Query{Scope: []string{"Node=0..2", "Integer=0"}}
	yielded := 0
	listed := must(finder.List(t.Context(), m, q, finder.Listing{Yield: func(finder.Item) error { yielded++; return nil }}))
	// The partial functions on up to two unnamed nodes number 1 + 2 + 6.
	if counted := must(finder.List(t.Context(), m, q, finder.Listing{})); yielded != 9 || listed.Count != 9 || counted.Count != 9 || !counted.Complete {
		t.Errorf("yielded %d, listed %+v and counted %+v, want 9", yielded, listed, counted)
	}
	if some := must(finder.List(t.Context(), m, q, finder.Listing{Limit: 2})); some.Count != 2 || some.Complete {
		t.Errorf("got %+v, want 2 of more", some)
	}
	covered := must(finder.List(t.Context(), load("example:folders"), finder.Query{Scope: []string{"Archive=0"}}, finder.Listing{Cover: true}))
	if !slices.Contains(covered.Unusable, "Archive") {
		t.Errorf("got %+v, want Archive to be unusable", covered)
	}
	enough := errors.New("enough")
	if _, err := finder.List(t.Context(), m, q, finder.Listing{Yield: func(finder.Item) error { return enough }}); !errors.Is(err, enough) {
		t.Errorf("got %v, want the error of Yield", err)
	}
}

// Each warning has an outcome of its own, also while other batches run on the model.
func TestConfirm(t *testing.T) {
	m := load("example:list")
	three := where(m, "Node.allInstances()->exists(length() = 3)")[0]
	batch := finder.Batch{Scope: []string{"Node=0..2"}, Warnings: []finder.Warning{
		{Condition: three}, {Condition: three, Scope: []string{"Node=0..9"}}, {}, {Condition: three, Scope: []string{"Nod=1"}},
	}}
	var batches sync.WaitGroup
	for range 3 {
		batches.Go(func() {
			out := must(finder.Confirm(t.Context(), m, batch))
			if out[0].Verdict != finder.Discarded || out[1].Verdict != finder.Confirmed || len(out[1].Witness.Objects()) != 3 {
				t.Errorf("got %+v and %+v, want discarded, and confirmed by three nodes", out[0], out[1])
			}
			for _, wrong := range out[2:] {
				if _, typed := errors.AsType[*ocl.Error](wrong.Err); !typed || wrong.Verdict != finder.Unknown || strings.Contains(wrong.Reason, "--") {
					t.Errorf("got %+v, want unknown with an *ocl.Error that names no flag", wrong)
				}
			}
		})
	}
	batches.Wait()
}

func TestProofs(t *testing.T) {
	m := load("example:list")
	never, crowd := where(m, "Node.allInstances()->exists(n | n.value < n.value)"), where(m, "Node.allInstances()->size() > 2")
	small := []string{"Node=0..2"}
	if r := must(finder.Find(t.Context(), m, finder.Query{Conditions: never, Prove: true})); r.Verdict != finder.None || !r.Proved || len(r.RestsOn) > 0 {
		t.Errorf("got %+v, want a proof", r)
	}
	if r := must(finder.Find(t.Context(), m, finder.Query{Conditions: crowd, Scope: small})); r.Verdict != finder.None || r.Proved || !slices.Contains(r.RestsOn, "Node") {
		t.Errorf("got %+v, want a none that rests on Node", r)
	}
	batch := finder.Batch{Warnings: []finder.Warning{{Condition: never[0]}, {Condition: crowd[0]}}, Scope: small, Prove: true, Timeout: 2 * time.Second}
	outcomes := must(finder.Confirm(t.Context(), m, batch))
	if proved, open := outcomes[0], outcomes[1]; !proved.Proved || open.Verdict != finder.Unknown || open.Limit != "scope" || !slices.Contains(open.RestsOn, "Node") {
		t.Errorf("got %+v, want a proof and an unknown that rests on Node", outcomes)
	}
	if _, err := finder.Find(t.Context(), m, finder.Query{Prover: "no-such-prover"}); err == nil {
		t.Error("a prover that is missing is no error")
	}
	if _, err := finder.List(t.Context(), m, finder.Query{Prove: true}, finder.Listing{}); err == nil {
		t.Error("a list takes Prove")
	}
}

func TestSearchKeepsToTheProgramsMemory(t *testing.T) {
	const graph = `classes:
  Node:
    references: {next: "Node[*]"}
    invariants: {transitive: "next->forAll(a | a.next->forAll(b | self.next->includes(b)))"}`
	m := must(metamodels.Loader{FS: fstest.MapFS{"graph.yaml": {Data: []byte(graph)}}}.Load("graph.yaml"))
	claim := must(m.ParseCondition("Node.allInstances()->forAll(n | n.next->size() * n.next.next->size() <> 9973)"))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(100 << 20))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if r := must(finder.Check(ctx, m, finder.Query{Scope: []string{"Node=1000"}}, claim)); r.Verdict != finder.Unknown || r.Limit != "memory" {
		t.Errorf("the verdict is %s, at the limit %q: %s", r.Verdict, r.Limit, r.Reason)
	}
}
