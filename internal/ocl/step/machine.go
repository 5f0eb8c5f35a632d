package step

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Limits past which a run is undecided.
const (
	maxFuel  = 5_000_000 // statements, in all runs of one call
	maxDepth = 100_000   // of calls
	maxShown = 10_000    // statements that a run lists
)

// start is the mark of the state before the step.
const start = 0

// A Machine runs steps on a state of its own, in place. It is for one goroutine.
type Machine struct {
	// State may be changed between runs, after which Changed has to be called.
	State *value.Editor
	// Record says that runs list their statements, and have a copy of the state that they end in.
	Record bool
	// Watch, unless nil, is told of each object whose features are read or written.
	Watch func(*value.Object)
	// Make, unless nil, gives the object of a name and a class, with all its features unset.
	Make func(name string, class *types.Class) *value.Object

	ctx     context.Context
	options Options
	ev      *eval.Evaluator
	facts   facts
	session *Session // nil unless the machine runs a script

	chooser      Chooser // nil if every choice is tried
	run          *Run
	excess       *excess // nil unless the run stands for those with values that a default keeps from being tried
	top          *task
	root         *frame
	choicePoints []choicePoint
	writes       []write // to variables, while there are choice points
	log          []Executed
	fuel         int
	ticks        int
	choices      int
	seen         map[string]bool // where runs have been when they chose
	past         past
	stale        bool // the evaluator's caches are for another state
	staleObjects bool // objects have been created or destroyed since it filled them
}

// NewMachine returns a machine with a copy of a finished snapshot.
func NewMachine(ctx context.Context, s *value.Snapshot, options Options) *Machine {
	options.Fuel = cmp.Or(options.Fuel, maxFuel)
	m := &Machine{State: &value.Editor{Snapshot: s.Copy()}, options: options, facts: newFacts()}
	for _, o := range m.State.Objects {
		for _, f := range o.Class.Features {
			if f.State {
				m.set(o, f, slices.Clone(o.Stored(f)))
			}
		}
	}
	m.State.Commit()
	m.past.state = m.State
	m.SetContext(ctx)
	return m
}

// Replace changes State to that of a finished snapshot. Make has to be set, and gives the objects.
func (m *Machine) Replace(s *value.Snapshot) {
	for _, o := range slices.Clone(m.State.Objects) {
		for _, f := range o.Class.Features {
			m.State.Set(o, f, nil)
		}
		m.State.Remove(o)
	}
	for _, o := range s.Objects {
		m.State.Insert(m.Make(o.Name, o.Class))
	}
	for _, o := range s.Objects {
		for _, f := range o.Class.Features {
			m.set(m.State.Object(o.Name), f, seq.Map(o.Stored(f), m.State.Own))
		}
	}
	m.Changed(true)
}

// SetContext replaces the context whose end makes every run undecided.
func (m *Machine) SetContext(ctx context.Context) {
	m.ctx, m.ev = ctx, eval.New(ctx, m.State.Snapshot)
	m.ev.Past, m.ev.Watch, m.ev.Orders = &m.past, m.watch, m.options.Orders
	if m.options.Confined {
		m.ev.Longest = m.longest
	}
}

// Replay runs a call in the one way that chooser picks. That may be nil if the step leaves nothing open.
func Replay(ctx context.Context, before *value.Snapshot, call Call, chooser Chooser, options Options) *Run {
	m := NewMachine(ctx, before, options)
	m.Record, m.chooser = true, chooser
	var first *Run
	for run := range m.Runs(m.Own(call), true) {
		first = run
		if run.Outcome != Blocked {
			break
		}
	}
	return first
}

// All returns every run of a call that is not blocked. Runs that reach the same state at the same choice may be merged.
func All(ctx context.Context, before *value.Snapshot, call Call, options Options) iter.Seq[*Run] {
	return func(yield func(*Run) bool) {
		m := NewMachine(ctx, before, options)
		m.Record = true
		for run := range m.Runs(m.Own(call), true) {
			if run.Outcome != Blocked && !yield(run) {
				return
			}
		}
	}
}

// Own returns the call with the machine's objects for those of the same names.
func (m *Machine) Own(call Call) Call {
	return Call{call.Step, seq.Map(call.Args, m.State.Own)}
}

// Changed says that State is no longer as it was. objects says that some have come or gone.
func (m *Machine) Changed(objects bool) { m.stale, m.staleObjects = true, m.staleObjects || objects }

// Evaluator returns an evaluator for the present state.
func (m *Machine) Evaluator() *eval.Evaluator {
	if m.stale {
		m.ev.Forget(m.staleObjects)
		m.stale, m.staleObjects = false, false
	}
	return m.ev
}

func (m *Machine) watch(o *value.Object) {
	if m.Watch != nil {
		m.Watch(o)
	}
}

// Runs returns the runs of a call on the machine's objects, blocked ones too. While the caller looks at a
// run, State is as that run has left it. guarded says that Pre has yet to be checked.
func (m *Machine) Runs(call Call, guarded bool) iter.Seq[*Run] {
	return func(yield func(*Run) bool) {
		for m.runsInOrder(call, guarded, yield) && m.NextOrder() {
		}
		m.forgetOrder()
	}
}

// runsInOrder yields the runs of a call for one order of visit, and reports whether it got through them.
func (m *Machine) runsInOrder(call Call, guarded bool, yield func(*Run) bool) bool {
	m.State.Commit()
	m.fuel, m.choices, m.seen = m.options.Fuel, 0, nil
	m.run, m.top, m.choicePoints, m.writes, m.log = &Run{Call: call}, nil, m.choicePoints[:0], m.writes[:0], nil
	m.excess = m.excessOf(call)
	defer m.undo(start)
	m.root = m.enter(call.Step, call.Args, nil)
	if !guarded || m.admit(m.root, nil) {
		m.push(call.Step.Body, m.root)
	}
	for {
		m.proceed()
		if !yield(m.finish()) {
			return false
		}
		if !m.backtrack() {
			return m.fuel >= 0
		}
	}
}

func (m *Machine) undo(mark int) {
	objects := false
	m.State.Touched(mark, func(_ *value.Object, f *types.Feature) { objects = objects || f == nil })
	if m.State.Mark() > mark {
		m.State.Undo(mark)
		m.Changed(objects)
	}
}

// proceed runs statements until none is left or the run has ended otherwise.
func (m *Machine) proceed() {
	for m.top != nil && m.run.Outcome == Done {
		t := m.top
		m.top = t.next
		m.fuel--
		m.ticks++
		switch {
		case m.fuel < 0:
			m.undecided(t.stmt.Source().At, "depth", "the run goes on past the limit of %d statements", m.options.Fuel)
		case m.ticks%1024 == 0 && m.ctx.Err() != nil:
			m.undecided(t.stmt.Source().At, "time", "the run was stopped")
		case m.excess != nil && !takesStandIns(t.stmt):
			m.leaveByExcess()
		default:
			m.execute(t)
		}
	}
}

func (m *Machine) finish() *Run {
	run := m.run
	if m.excess != nil && (run.Outcome == Done || run.Outcome == Faulted) {
		m.leaveByExcess()
	}
	if result := run.Step.Result; result != nil && run.Outcome == Done {
		run.Result = m.root.get(result)
	}
	run.Ended = run.Outcome == Done
	if run.Ended && m.confine() && m.options.Contract {
		m.checkPosts()
	}
	if m.Record && run.Outcome != Blocked {
		run.After, run.Statements = m.State.Copy(), slices.Clone(m.log)
		if run.Result != nil {
			run.Result = run.After.Own(run.Result)
		}
	}
	return run
}
