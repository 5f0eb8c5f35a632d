package explore

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Model returns the model whose states these are.
func (sp *Space) Model() *core.Model { return sp.x.options.Behaviour.Model }

// Steps returns the steps that lead to them.
func (sp *Space) Steps() []*core.Step { return sp.x.options.Behaviour.Steps }

// Scope returns the scope that bounds them.
func (sp *Space) Scope() *scope.Scope { return sp.x.options.Domain.Scope }

// Entries returns that scope as it is printed.
func (sp *Space) Entries() []scope.Entry {
	sc, chooses := sp.Scope(), false
	for _, s := range sp.Steps() {
		chooses = chooses || slices.ContainsFunc(s.Vars, func(v *core.Var) bool { return scope.HoldsCollection(v.Type) })
	}
	core.WalkInvoked(sp.Steps(), func(s core.Stmt) {
		pick, ok := s.(*core.Pick)
		chooses = chooses || ok && scope.HoldsCollection(pick.Var.Type)
	})
	if chooses && sc.Arguments == nil {
		return append(sc.Entries(false), scope.Entry{Key: scope.ArgumentSizeKey, Values: sc.ArgumentSize().String()})
	}
	return sc.Entries(false)
}

// State returns a state as a snapshot.
func (sp *Space) State(number int) *value.Snapshot {
	sp.x.load(unpack(nil, sp.x.states.at(number)))
	return sp.x.machine.State.Copy()
}

// Trace returns a shortest way to a state, which the interpreter runs again.
func (sp *Space) Trace(number int) *step.Trace {
	x, t := sp.x, &step.Trace{}
	for ; !x.isStart(number); number = int(x.parents[number]) {
		target := x.states.at(number)
		t.Runs = append(t.Runs, x.rerun(int(x.parents[number]), func(from state, run *step.Run) bool {
			return run.Outcome == step.Done && bytes.Equal(from.after(x.writes(), nil).pack(nil), target)
		}))
	}
	t.Start = sp.State(number)
	slices.Reverse(t.Runs)
	return t
}

// rerun returns the first run from a state that is wanted. There has to be one.
func (x *explorer) rerun(number int, wanted func(from state, run *step.Run) bool) (found *step.Run) {
	s := unpack(nil, x.states.at(number))
	x.load(s)
	x.machine.Record = true
	x.machine.SetContext(context.WithoutCancel(x.ctx)) // what was found in time is still shown
	starts := x.planOf(s).starts
	for i := 0; found == nil; i++ {
		x.eachRun(&starts[i], func(run *step.Run, _ bool) bool {
			if wanted(s, run) {
				found = run
			}
			return found == nil
		})
	}
	return found
}

// Explain returns a violation or a fault with a shortest trace to it.
func (sp *Space) Explain(f *Finding) trace.Violation {
	v := trace.Violation{Model: sp.Model(), Constraint: f.Constraint, Message: f.Message, Trace: sp.Trace(f.state)}
	if f.exit != nil {
		v.Trace.Runs = append(v.Trace.Runs, sp.x.rerun(f.state, func(from state, run *step.Run) bool {
			return run.Ended && bytes.Equal(from.after(sp.x.writes(), nil).pack(nil), f.exit)
		}))
		last := v.Trace.Runs[len(v.Trace.Runs)-1]
		last.Outcome, last.Fault = step.Done, nil // The step itself is a proper one.
	}
	if f.Step != nil {
		v.Trace.Runs = append(v.Trace.Runs, sp.x.rerun(f.state, func(_ state, run *step.Run) bool { return run.Step == f.Step && f.failure.is(run) }))
	} else {
		named := seq.Filter(sp.x.options.Invariants, func(c *core.Constraint) bool { return c.String() == f.Constraint })
		all := eval.New(context.WithoutCancel(sp.x.ctx), v.Trace.State(len(v.Trace.Runs))).Validate(named)
		broken := all[slices.IndexFunc(all, func(v eval.Violation) bool { return v.Constraint == f.Constraint && v.Undecided == nil })]
		v.Message = broken.Message
		if broken.Object != "" {
			v.Message = "on " + broken.Object + ", " + broken.Message
		}
	}
	if runs := v.Trace.Runs; len(runs) > 0 {
		v.Step = runs[len(runs)-1].Step.Name
	}
	return v
}

// Picture returns the state graph, unless it has more states than Options.Arrows.
func (sp *Space) Picture(view diagram.View) (*diagram.Diagram, error) {
	x := sp.x
	if sp.States > x.options.Arrows {
		return nil, source.NewError(remark.GraphTooLarge, source.Pos{}, "the state graph is too large to draw: it has %d states, and the limit is %d", sp.States, x.options.Arrows)
	}
	states := make([]diagram.State, sp.States)
	for i := range states {
		state := sp.State(i)
		lines := trace.Lines(sp.State(int(x.parents[i])), state, view.Select(state, x.options.Behaviour.Model))
		states[i] = diagram.State{Title: fmt.Sprintf("state %d", i), Lines: lines, Broken: len(x.invalid[i]) > 0, Notes: x.invalid[i]}
	}
	var arrows []diagram.Arrow
	places := map[[2]int]int{}
	for _, a := range x.arrows {
		place, known := places[[2]int{a.from, a.to}]
		if !known {
			place, places[[2]int{a.from, a.to}] = len(arrows), len(arrows)
			arrows = append(arrows, diagram.Arrow{From: a.from, To: a.to, Back: a.to <= a.from})
		}
		arrows[place].Labels = append(arrows[place].Labels, a.call.String())
	}
	for i := range arrows {
		arrows[i].Labels = slices.Compact(arrows[i].Labels)
	}
	picture := diagram.OfStates(states, arrows)
	picture.Note(view.Notes()...)
	return picture, nil
}

// Difference returns the numbers of the states that only a has, and of those that only b has.
// They may be of two models: classes, features, literals and objects go by their names. Both must have the same Named classes.
func Difference(a, b *Space) (onlyA, onlyB []int) {
	words, keys := dictionary{}, newTable()
	a.eachKey(a.newLabeller(words), func(_ int, key []byte) {
		_, hash := keys.find(key)
		keys.put(key, hash)
	})
	shared := make([]bool, a.States)
	b.eachKey(b.newLabeller(words), func(number int, key []byte) {
		if i, _ := keys.find(key); i >= 0 {
			shared[i] = true
		} else {
			onlyB = append(onlyB, number)
		}
	})
	for i, is := range shared {
		if !is {
			onlyA = append(onlyA, i)
		}
	}
	return onlyA, onlyB
}

// eachKey visits the key that a new labeller gives each state.
func (sp *Space) eachKey(p *labeller, visit func(number int, key []byte)) {
	for _, r := range p.records[1:] {
		r.shape = nil
	}
	var s state
	var key []byte
	for i := range sp.States {
		s = unpack(s[:0], sp.x.states.at(i))
		key = p.appendKey(key[:0], s)
		visit(i, key)
	}
}

// Notes returns what a reader of the figures has to know.
func (sp *Space) Notes() []string {
	options, notes := sp.x.options, []string{}
	if len(options.Behaviour.Steps) == 0 {
		notes = append(notes, "the model has no rule, and no operation without a body, so nothing can happen")
	}
	if idle := sp.idleEvents(); len(idle) > 0 {
		notes = append(notes, "never happened: "+namesOf(idle))
	}
	if options.Domain.Defined {
		notes = append(notes, "no argument is null or holds null, since the scope comes from a .properties file")
	}
	if len(sp.Named) > 0 {
		notes = append(notes, "the objects of "+strings.Join(sp.Named, ", ")+" keep their names, since a step or an invariant visits them in the order of those names")
	}
	return notes
}
