package explore_test

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/dev/steptest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/canon"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	models = flag.Int("models", 12, "how many random models to explore")
	seed   = flag.Uint64("seed", 1, "of the random models")
)

func optionsOf(t *testing.T, m *core.Model, start string, entries ...string) explore.Options {
	b := behaviour.Lower(m)
	return explore.Options{Behaviour: b, Invariants: b.Invariants, Starts: []*value.Snapshot{steptest.Snapshot(t, m, start)}, Domain: steptest.Domain(t, m, entries...), Limit: 600}
}

func run(t *testing.T, options explore.Options) *explore.Space {
	t.Helper()
	space, err := explore.Run(t.Context(), options)
	steptest.Must(t, err)
	return space
}

// figures are the counts of a space, and the length of a shortest trace to each broken constraint.
type figures struct {
	counts [3]int
	broken map[string]int
}

func figuresOf(space *explore.Space) figures {
	f := figures{[3]int{space.States, space.Transitions, space.Deadlocks}, map[string]int{}}
	for _, v := range space.Violations {
		f.broken[v.Constraint] = len(space.Explain(v).Trace.Runs)
	}
	return f
}

// plainly explores with a whole snapshot for each state, and remembers nothing else.
func plainly(t *testing.T, options explore.Options, named []string) figures {
	view := canon.View{Named: func(o *value.Object) bool { return !options.Symmetry || slices.Contains(named, o.Class.Name) }}
	states, depths := []*value.Snapshot{options.Starts[0]}, map[string]int{string(view.Key(options.Starts[0])): 0}
	f := figures{broken: map[string]int{}}
	validate := func(s *value.Snapshot, depth int) {
		for _, v := range eval.New(t.Context(), s).Validate(options.Invariants) {
			if least, known := f.broken[v.Constraint]; !known || depth < least {
				f.broken[v.Constraint] = depth
			}
		}
	}
	for i := 0; i < len(states); i++ {
		depth, before := depths[string(view.Key(states[i]))], f.counts[1]
		validate(states[i], depth)
		leaves := false
		for _, s := range options.Behaviour.Steps {
			calls, err := step.Calls(t.Context(), states[i], s, options.Domain)
			steptest.Must(t, err)
			for call := range calls {
				taken := 0
				for run := range step.All(t.Context(), states[i], call, step.Options{Domain: options.Domain, Confined: true}) {
					leaves = leaves || run.Outcome == step.Outside
					if run.Outcome == step.Outside && run.Ended {
						validate(run.After, depth+1)
					}
					if run.Outcome != step.Done {
						continue
					}
					taken = 1
					if key := string(view.Key(run.After)); depths[key] == 0 && key != string(view.Key(options.Starts[0])) {
						depths[key], states = depth+1, append(states, run.After)
					}
				}
				f.counts[1] += taken
			}
		}
		f.counts[0]++
		if f.counts[1] == before && !leaves {
			f.counts[2]++
		}
	}
	return f
}

func TestCompactStatesAgreeWithSnapshots(t *testing.T) {
	r, compared := rand.New(rand.NewPCG(*seed, 0)), 0
	for range *models {
		text := steptest.RandomModel(r, true)
		options := optionsOf(t, steptest.Model(t, text), steptest.Start)
		for _, options.Symmetry = range []bool{false, true} {
			options.NoMemo = false
			space := run(t, options)
			if space.Limit != "" {
				continue
			}
			want := plainly(t, options, space.Named)
			for _, options.NoMemo = range []bool{false, true} {
				if got := figuresOf(run(t, options)); got.counts != want.counts || !maps.Equal(got.broken, want.broken) {
					t.Fatalf("symmetry %v, no memo %v: got %v, want %v\n%s", options.Symmetry, options.NoMemo, got, want, text)
				}
			}
			compared++
		}
	}
	if compared < *models/2 {
		t.Errorf("only %d spaces were small enough", compared)
	}
}

// TestStatementsSurviveUSE writes models as .use files, where references are associations, and compares their states.
func TestStatementsSurviveUSE(t *testing.T) {
	const model = `
classes:
  Box:
    references:
      cells: {type: 'Cell[*]', opposite: box, ordered: true}
    operations:
      turn: {do: 'cells := cells->reverse()'}
  Cell:
    attributes: {x: {type: Integer, init: 0}}
    references:
      next: Cell[0..1]
      box: {type: 'Box[0..1]', opposite: cells}
    operations:
      put: {params: {b: Box}, pre: box = null, do: box := b}
      take: {do: 'if x > 0 then box := null else next := null end'}
      add: {returns: Integer, pre: x < 2, do: x := x + 1; result := x}
      all: {pre: box <> null, do: 'for c in box.cells do choose c.x := self.add() or assume x = 1 end end'}
    lifecycle: {initial: cold, transitions: [{from: cold, to: hot, on: take}]}
scope: {Integer: 0..2}
`
	m := steptest.Model(t, model)
	data, _, err := format.EncodeModel("use", m)
	steptest.Must(t, err)
	before := run(t, optionsOf(t, m, steptest.Start))
	after := run(t, optionsOf(t, steptest.Model(t, string(data)), steptest.Start, "Integer=0..2"))
	if before.Limit != "" || before.States < 50 || figuresOf(before).counts != figuresOf(after).counts {
		t.Errorf("got %v, want %v\n%s", figuresOf(after), figuresOf(before), data)
	}
}

func TestLinksHaveNoNames(t *testing.T) {
	m := steptest.Model(t, `
classes: {P: {}}
associations: {Trio: {ends: {u: 'P[*]', v: 'P[*]', w: 'P[*]'}}}
rules:
  Add: {lhs: {P: {p: {}}}, rhs: {P: {p: {}}, Trio: [{u: p, v: p, w: p}]}}
  Drop: {lhs: {P: {p: {}}, Trio: [{u: p, v: p, w: p}]}, rhs: {P: {p: {}}}}
`)
	if space := run(t, optionsOf(t, m, "P: {a: {}, b: {}, c: {}}")); space.States != 8 || space.Limit != "" {
		t.Errorf("got %d states, want 8", space.States)
	}
}

// Only the state in which b alone is on breaks the invariant, and it is found after its mirror image.
func TestSymmetryKeepsTheNamesWhoseOrderIsRead(t *testing.T) {
	for _, first := range []string{
		"L.allInstances()->any(true)",
		"Sequence{1}->collect(L.allInstances())->first()",
		"Sequence{L.allInstances()}->flatten()->first()",
		"Sequence(L){}->includingAll(L.allInstances())->first()",
		"L.allInstances()->collect(l | Tuple{it = l})->any(true).it",
	} {
		m := steptest.Model(t, fmt.Sprintf(`
classes:
  L:
    attributes: {lit: Boolean}
    operations: {light: {do: lit := true}}
    invariants: {firstLeads: %q}
  Other:
    attributes: {lit: Boolean}
    operations: {light: {do: lit := true}}
`, "lit implies "+first+".lit"))
		options := optionsOf(t, m, "L: {a: {lit: false}, b: {lit: false}}\nOther: {c: {lit: false}, d: {lit: false}}")
		options.Symmetry = true
		if space := run(t, options); len(space.Violations) != 1 || space.States != 4*3 {
			t.Errorf("%s: got %d violations in %d states, want 1 in 12", first, len(space.Violations), space.States)
		}
	}
}

// The contract puts its cells into the ordered end in the order of their names.
func TestSymmetryKeepsTheNamesThatAContractWritesInOrder(t *testing.T) {
	options := optionsOf(t, steptest.Model(t, `
classes:
  Box:
    references: {cells: {type: 'Cell[*]', opposite: box, ordered: true}}
    operations: {fill: {post: Cell.allInstances()->forAll(c | c.box = self)}}
  Cell:
    references: {box: {type: 'Box[0..1]', opposite: cells}}
`), "Box: {b: {}}\nCell: {c: {}, d: {}}")
	options.Symmetry = true
	if named := run(t, options).Named; !slices.Contains(named, "Cell") {
		t.Errorf("got %v, want Cell among them", named)
	}
}

func TestLimits(t *testing.T) {
	const counter = "classes: {C: {attributes: {x: Integer}, operations: {up: {do: %q}}}}"
	options := optionsOf(t, steptest.Model(t, fmt.Sprintf(counter, "x := x + 1")), "C: {c: {x: 0}}")
	if space := run(t, options); space.Limit != "states" || space.States != options.Limit {
		t.Errorf("got %d states and the limit %q", space.States, space.Limit)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if space, err := explore.Run(ctx, options); err != nil || space.Limit != "time" {
		t.Errorf("got %v, %v", space, err)
	}
	space := run(t, optionsOf(t, steptest.Model(t, fmt.Sprintf(counter, "repeat x := x + 1 end")), "C: {c: {x: 0}}", "Integer=0..3"))
	if space.Limit != "" || space.States != 4 || space.Transitions != 4 || len(space.LeftOut) != 1 {
		t.Errorf("got %+v", space)
	}
}
