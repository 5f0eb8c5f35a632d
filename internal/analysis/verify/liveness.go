package verify

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/canon"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Promise says that, for any values of some variables, a run from a state where If is true comes to one where Eventually is.
type Promise struct {
	Vars           []*core.Var
	If, Eventually core.Expr
}

// Liveness asks for a run of at most so many steps through valid states that breaks a promise,
// since it comes back to a state or can take no step. Its violation has a shortest such run.
func Liveness(ctx context.Context, q Question, promise Promise, steps int) (*Result, error) {
	if len(q.Behaviour.Steps) == 0 {
		return nil, errNoSteps
	}
	c, err := newChecker(ctx, q, q.Behaviour.Steps, promise.If, promise.Eventually)
	if err != nil {
		return nil, err
	}
	c.promise = &promise
	t, searches := &tally{}, max(bits.Len(uint(steps)), 1)
	// No run is shorter than least. The bound doubles until there is one, and then closes in on it.
	for least, bound := 0, min(steps, 2); least <= steps; {
		r, err := c.search(t, "", c.newGoal(promise.broken(bound)), searches)
		if err != nil {
			return nil, err
		}
		if r == nil && ctx.Err() != nil {
			break
		}
		if r != nil {
			t.Violations, steps = r.violations, len(r.trace.Runs)-1
		} else {
			least = bound + 1
		}
		bound = min(steps, 2*bound)
		if t.Violations != nil {
			bound = (least + steps) / 2
		}
	}
	if err := c.insist(t); err != nil {
		return nil, err
	}
	if err := c.explain(t, obligation{sought: promise.broken(steps)}); err != nil {
		return nil, err
	}
	if t.holds() {
		probe, err := c.never(t, promise.starts, promise.Vars)
		if err != nil {
			return nil, err
		}
		if probe != nil {
			t.vacuously(probe, "no valid state in this scope meets the premise")
		}
		if !t.Proved {
			c.noteOpenNumbers(t)
		}
	}
	return c.result(t), nil
}

// starts is the property that the promise speaks of the first state.
func (promise Promise) starts(p *encoding) (sym.Claim, func(*replay) error) {
	b := p.Bind(p.Start, promise.Vars, false)
	return promise.premise(p, b), func(r *replay) error { return r.demand(promise.If, promise.Vars, r.values(b), true) }
}

func (promise Promise) premise(p *encoding, b stmt.Binding) sym.Claim {
	return p.Values.All(sym.Exactly(b.Fits), p.Holds(promise.If, p.Start, b))
}

// broken is the property that a run of at most so many steps breaks the promise.
func (promise Promise) broken(steps int) property {
	return func(p *encoding) (sym.Claim, func(*replay) error) {
		b := p.Bind(p.Start, promise.Vars, false)
		heaps, waits := []*heap.Heap{p.Start}, []sym.Claim{p.Holds(promise.Eventually, p.Start, b).Not()}
		var run []*stmt.Transition
		for i := range steps {
			t := p.next(heaps[i])
			run, heaps = append(run, t), append(heaps, t.After)
			waits = append(waits, p.Values.All(p.allOf(p.checks(t.After)), p.Holds(promise.Eventually, t.After, b).Not()))
		}
		// The run comes back to one of the states before its last, or else is stuck there.
		lengths, backTo := p.Alternatives(steps+1), p.Alternatives(steps+1)
		last, stuck := heap.Choose(lengths, heaps), backTo[steps]
		ends, longer := []circuit.Lit{stuck}, circuit.False
		for i := steps - 1; i >= 0; i-- {
			longer = p.Or(longer, lengths[i+1])
			ends = append(ends, p.And(backTo[i], longer, heaps[i].Recurs(last, b.Values)))
		}
		ending := sym.Exactly(p.Or(ends...))
		sought := p.Values.All(waits[steps], sym.Exactly(lengths[steps]), ending)
		for i := steps - 1; i >= 0; i-- {
			longer = p.Or(lengths[i+1:]...)
			sought = p.Values.All(waits[i], p.Values.Some(p.Values.All(sym.Exactly(lengths[i]), ending), p.Values.All(sym.Exactly(longer), p.Leads(run[i], sought))))
		}
		whole := []circuit.Lit{stuck}
		for i, t := range run {
			whole = append(whole, p.Or(t.Done, p.Or(lengths[:i+1]...)))
		}
		p.forbid(p.And(whole...), func() sym.Claim { return p.Ends(p.next(last)) })
		return p.Values.All(promise.premise(p, b), sought), func(r *replay) error {
			var loop *int
			if back := slices.IndexFunc(backTo, r.holds); back < steps {
				loop = &back
			}
			return r.confirmStarved(promise, r.values(b), run[:slices.IndexFunc(lengths, r.holds)], loop)
		}
	}
}

// demand returns an error unless an expression is true in the last state, or is not, as wanted.
func (r *replay) demand(x core.Expr, vars []*core.Var, values []value.Value, wanted bool) error {
	current := func(o *value.Object) value.Value {
		return cmp.Or(r.last().Object(o.Name), value.NewObject(o.Name, o.Class))
	}
	env := eval.Bind(vars, seq.Map(values, func(v value.Value) value.Value { return value.ReplaceObjects(v, current) }))
	switch v := eval.New(r.ctx, r.last()).Eval(x, env); {
	case value.Missing(v) && v != value.Endless:
		return &query.Unchecked{Limit: query.Limit(v.(value.Special).Limit()), Reason: v.String()}
	case (v == value.True) != wanted:
		return fmt.Errorf("%w: a condition is %s in state %d", errNotShown, v, len(r.trace.Runs))
	}
	return nil
}

// confirmStarved replays a run that comes back to the state at loop or, if that is nil, is stuck.
func (r *replay) confirmStarved(promise Promise, values []value.Value, run []*stmt.Transition, loop *int) error {
	if err := r.demand(promise.If, promise.Vars, values, true); err != nil {
		return err
	}
	for i := 0; ; i++ {
		if err := r.demand(promise.Eventually, promise.Vars, values, false); err != nil {
			return err
		}
		if i == len(run) {
			break
		}
		if err := r.finish(run[i]); err != nil {
			return err
		}
		if err := r.demandValid(); err != nil {
			return err
		}
	}
	v := trace.Violation{Model: r.Model, Constraint: "eventually", Trace: r.trace, Loop: loop, Message: "it has not held when no step can be taken"}
	if len(run) > 0 {
		v.Step = r.trace.Runs[len(run)-1].Step.Name
	}
	if loop != nil {
		earlier, last := r.trace.State(*loop), r.last()
		view := canon.View{Named: func(o *value.Object) bool { return earlier.Object(o.Name) != nil && last.Object(o.Name) != nil }}
		v.Message = fmt.Sprintf("it has not held when the run comes back to state %d", *loop)
		if !bytes.Equal(view.Key(earlier), view.Key(last)) {
			return fmt.Errorf("%w: the last state is not state %d", errNotShown, *loop)
		}
	} else if next := r.someRun(1, func(context.Context, *value.Snapshot) bool { return true }); next != nil {
		return fmt.Errorf("the solver's run is stuck, but %s can be taken", next)
	}
	var bound []string
	for i, x := range values {
		bound = append(bound, value.QuoteName(promise.Vars[i].Name)+" = "+x.String())
	}
	if len(bound) > 0 {
		v.Message = "for " + strings.Join(bound, " and ") + ", " + v.Message
	}
	r.violations = []trace.Violation{v}
	return nil
}
