package verify

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// runCost is the work of running one step and validating the state after it, for each object of the state.
const runCost = 30

// A retracing is what a replay knows if it starts in what is left of a witness, of which no solver has shown anything.
type retracing struct {
	first *replay
	names map[string]string // the new name of each object that is left, or that the runs create
	// doubtful says that something was not checked, or that the runs need an object that has gone.
	doubtful bool
}

// Retrace takes the runs of a witness again, with the same choices, from a part of it.
func (g *goal) Retrace(ctx context.Context, witness, part *value.Snapshot, names map[string]string) bool {
	stored, known := g.replays.Load(witness)
	if !known {
		return false
	}
	first := stored.(*replay)
	r := &replay{
		checker: first.checker, ctx: ctx, scope: first.scope.Narrow(scope.Part{}), holds: first.holds, certain: first.certain, reader: first.reader, confirm: first.confirm,
		trace: &step.Trace{Start: part}, again: &retracing{first: first, names: withCreated(first.trace, part, names)},
	}
	if err := r.confirm(r); err != nil || r.again.doubtful || ctx.Err() != nil {
		return false
	}
	g.replays.Store(part, r)
	return true
}

// withCreated adds to names those of the objects that a trace creates. They move up to the names that a part of its start leaves free.
func withCreated(t *step.Trace, part *value.Snapshot, names map[string]string) map[string]string {
	all, seen, free := map[string]string{}, map[string]bool{}, map[*types.Class][]string{}
	for i := range len(t.Runs) + 1 {
		for _, o := range t.State(i).Objects {
			if seen[o.Name] {
				continue
			}
			seen[o.Name] = true
			if part.Object(o.Name) == nil {
				free[o.Class] = append(free[o.Class], o.Name)
			}
			if i == 0 {
				all[o.Name] = names[o.Name]
			} else {
				all[o.Name], free[o.Class] = free[o.Class][0], free[o.Class][1:]
			}
		}
	}
	return all
}

// name returns the new name of an object, or "" if it has gone.
func (a *retracing) name(old string) string {
	if name, known := a.names[old]; known {
		return name
	}
	return old // a run has made it and destroyed it
}

// doubt notes that what the replay shows of all runs has a gap. That matters only where no solver has shown it.
func (r *replay) doubt() {
	if r.again != nil {
		r.again.doubtful = true
	}
}

// charge reports the work of a run from a state, if that is bounded.
func (r *replay) charge(state *value.Snapshot) {
	if r.again != nil {
		work.Spend(r.ctx, work.Amount(runCost*(1+len(state.Objects))))
	}
}

// script returns the choices for the next run, or nil if they need an object that has gone.
func (r *replay) script(t *stmt.Transition) *stmt.Script {
	if r.again == nil {
		script := r.reader.Script(t)
		r.scripts = append(r.scripts, script.Renamed(func(name string) string { return name }))
		return script
	}
	if next := len(r.trace.Runs); next < len(r.again.first.scripts) {
		return r.again.first.scripts[next].Renamed(r.again.name)
	}
	return nil
}

// values returns the values of variables that are bound in the first state.
func (r *replay) values(b stmt.Binding) []value.Value {
	values := r.reader.Values(b)
	if r.again == nil {
		return values
	}
	left := value.Retain(values, func(o *value.Object) *value.Object { return r.trace.Start.Object(r.again.name(o.Name)) })
	if len(left) < len(values) {
		r.doubt()
		return values
	}
	return left
}

// breaksAsMuch reports whether the replay has a violation of each constraint that the first one has.
func (r *replay) breaksAsMuch() bool {
	return r.again == nil || seq.All(r.again.first.violations, func(v trace.Violation) bool {
		return slices.ContainsFunc(r.violations, func(own trace.Violation) bool { return own.Constraint == v.Constraint })
	})
}
