package stmt_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	programs = flag.Int("programs", 40, "how many random programs to run")
	seed     = flag.Uint64("seed", 1, "of the first program; each further program takes the next")
)

// A trial is two steps of a random program, one after the other, in a circuit.
type trial struct {
	*testing.T
	*encode.Encoder
	*stmt.Machine
	rand   *rand.Rand
	yaml   string
	solver solver.Solver
	writer *circuit.Writer
	run    []*stmt.Transition
	checks [][]heap.Check
	fits   []circuit.Lit
	seen   map[step.Outcome]int
}

// TestStepsAgree takes random solutions of the circuit of two steps, and has the interpreter run the same choices.
func TestStepsAgree(t *testing.T) {
	seen, usable := map[step.Outcome]int{}, 0
	for n := range uint64(*programs) {
		number := *seed + n
		r := rand.New(rand.NewPCG(number, 8))
		dialect := generate.Pick(r, generate.Dialects...)
		yaml, err := generate.WithSteps(r, generate.Tiny(r, 1+r.IntN(3), 2+r.IntN(2)), dialect, generate.Style{Careful: r.IntN(2) == 0})
		if err != nil {
			t.Fatal(err)
		}
		m, err := generate.Load(yaml, dialect)
		if err != nil {
			t.Logf("-seed %d: %v", number, err) // a random rule may contradict itself
			continue
		}
		b := behaviour.Lower(m)
		if err := core.Runnable(b.Steps...); err != nil {
			t.Logf("-seed %d: %v", number, err)
			continue
		}
		usable++
		tr := &trial{T: t, rand: r, yaml: fmt.Sprintf("-seed %d, %v\n%s", number, dialect, yaml), solver: solver.Factory{}.New(), seen: seen}
		if err := circuit.Build(func() { tr.encode(b); tr.sample() }); err != nil {
			t.Logf("-seed %d: %v", number, err)
		}
	}
	t.Log(usable, "programs; outcomes:", seen)
	if *programs > 10 && (usable < *programs/2 || seen[step.Done] == 0 || seen[step.Blocked] == 0 || seen[step.Faulted] == 0) {
		t.Errorf("too little was compared: %d programs, with the outcomes %v", usable, seen)
	}
}

func (t *trial) encode(b *core.Behaviour) {
	spec, err := scope.Declared(b.Model)
	if err != nil {
		t.Fatal(err)
	}
	program, precision := stmt.NewProgram(b.Steps), sym.NewPrecision()
	contract := t.rand.IntN(2) == 0
	for t.Machine == nil || t.Values.Stale {
		e := encode.New(t.T.Context(), spec.Resolve(b.Model, program.Exprs), precision)
		t.Encoder, e.Limit = e, 1_000_000
		e.Exprs.Begin(3)
		t.Machine, t.run, t.checks, t.fits = stmt.NewMachine(e.Exprs, program, circuit.False), nil, nil, nil
		t.Contract = contract
		for heap := e.Start; len(t.run) < 2; heap = t.run[len(t.run)-1].After {
			var calls []stmt.Call
			var fits []circuit.Lit
			for _, s := range b.Steps {
				if s.Name != "A::help" {
					calls = append(calls, t.AnyCall(heap, s))
					fits = append(fits, calls[len(calls)-1].Fits)
				}
			}
			taken := t.Take(heap, calls...)
			t.run, t.checks, t.fits = append(t.run, taken), append(t.checks, taken.After.WellFormed()), append(t.fits, t.And(fits...))
		}
		t.State.Open()
		t.State.Constraints()
	}
	t.writer = circuit.NewWriter(t.Circuit, t.solver)
	for _, l := range t.State.Required() {
		t.writer.Assert(l)
	}
}

func (t *trial) sample() {
	first, second := t.run[0], t.run[1]
	for range 40 {
		wanted := []circuit.Lit{generate.Pick(t.rand, t.And(first.Done, second.Done), t.And(first.Done, second.Done), t.And(first.Done, second.Faulted), first.Faulted, first.Done, t.fits[0])}
		for _, i := range t.rand.Perm(len(t.Inputs())) {
			if len(wanted) < 40 {
				wanted = append(wanted, t.Inputs()[i]^circuit.Lit(t.rand.IntN(2)))
			}
		}
		if holds := t.solve(wanted); holds != nil {
			t.compare(holds)
		}
	}
}

// solve makes the first literal true, and as many others as it easily can.
func (t *trial) solve(wanted []circuit.Lit) func(circuit.Lit) bool {
	var assumed []int32
	for _, l := range wanted {
		assumed = append(assumed, t.writer.Literal(l))
	}
	for {
		switch answer, _ := t.solver.Solve(t.T.Context(), 2_000_000, assumed...); answer {
		case solver.Satisfiable:
			return t.writer.Solution(t.solver.Model())
		case solver.Undecided:
			return nil
		}
		kept := slices.DeleteFunc(slices.Clone(assumed[1:]), func(l int32) bool { return slices.Contains(t.solver.Core(t.T.Context()), l) })
		if len(kept) == len(assumed)-1 {
			return nil
		}
		assumed = append(assumed[:1], kept...)
	}
}

func (t *trial) compare(holds func(circuit.Lit) bool) {
	state, reader := t.State.Decode(holds), stmt.NewReader(t.State, holds)
	for i, taken := range t.run {
		want := step.Blocked
		switch {
		case holds(taken.Done):
			want = step.Done
		case holds(taken.Faulted):
			want = step.Faulted
		case holds(taken.Cut), !holds(t.fits[i]):
			return
		}
		script := reader.Script(taken)
		if want == step.Blocked && script.Step.Open {
			return // the values that it chose need not be proper ones
		}
		call := step.Call{Step: script.Step, Args: script.Args}
		before := facts(state)
		run := step.Replay(t.T.Context(), state, call, script, step.Options{Contract: t.Contract})
		fail := func(format string, args ...any) {
			t.Fatalf("step %d, %s from %v: %s\n%s", i+1, call, before, fmt.Sprintf(format, args...), t.yaml)
		}
		t.seen[run.Outcome]++
		if run.Outcome != want {
			fail("the interpreter has outcome %d (%v), and the circuit %d", run.Outcome, run.Fault, want)
		}
		if want != step.Done {
			return
		}
		state = run.After
		if got := reader.Facts(taken.After); !slices.Equal(got, facts(state)) {
			fail("the interpreter ends in\n%v, and the circuit in\n%v", facts(state), got)
		}
		if got := reader.Result(taken); run.Result != nil && got.String() != run.Result.String() {
			fail("the interpreter returns %s, and the circuit %s", run.Result, got)
		}
		violations := eval.New(t.T.Context(), state).Validate(nil)
		if broken := slices.ContainsFunc(t.checks[i], func(c heap.Check) bool { return !holds(c.Certain) }); broken != (len(violations) > 0) {
			fail("the evaluator finds %v in %v, but broken is %t", violations, facts(state), broken)
		}
	}
}

func facts(s *value.Snapshot) (facts []string) {
	for _, o := range s.Objects {
		facts = append(facts, o.Name)
		for _, f := range o.Class.Features {
			facts = append(facts, fmt.Sprint(o.Name, ".", f.Name, o.Stored(f)))
		}
	}
	slices.Sort(facts)
	return facts
}
