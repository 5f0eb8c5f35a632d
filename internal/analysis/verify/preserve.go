package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// MaxSteps bounds the steps of a continuation or a run.
const MaxSteps = 1000

// errNoSteps is the answer to a question about all steps of a model that has none.
var errNoSteps = errors.New("the model has no rule, and no operation without a body, so it has no step to verify")

// Direct asks whether every step from a valid state gives a valid state.
func Direct(ctx context.Context, q Question) (*Result, error) { return Sequential(ctx, q, 0) }

// Sequential asks whether, after every step from a valid state, some further steps, at
// most so many, give a valid state. It has a violation for each step and constraint that fail.
func Sequential(ctx context.Context, q Question, further int) (*Result, error) {
	if len(q.Behaviour.Steps) == 0 {
		return nil, errNoSteps
	}
	c, err := newChecker(ctx, q, q.Behaviour.Steps)
	if err != nil {
		return nil, err
	}
	t := &tally{}
	for _, s := range c.steps {
		var known []checkKey
		for {
			r, err := c.search(t, s.Name, c.stepGoal(breaks(s, further, known), s), len(c.steps))
			if err != nil {
				return nil, err
			}
			if r == nil {
				break
			}
			known = append(slices.Clip(known), r.broken...)
			for _, v := range r.violations {
				if !slices.ContainsFunc(t.Violations, func(old trace.Violation) bool { return old.Step == v.Step && old.Constraint == v.Constraint }) {
					t.Violations = append(t.Violations, v)
				}
			}
		}
	}
	if err := c.insist(t); err != nil {
		return nil, err
	}
	if err := c.explain(t, c.ofEachStep(func(s *core.Step) property { return breaks(s, further, nil) })...); err != nil {
		return nil, err
	}
	return c.conclude(t)
}

// A checkKey tells the checks of a state apart. The zero key stands for the faults of a run.
type checkKey struct {
	name        string
	containment bool
}

func keyOf(check heap.Check) checkKey { return checkKey{check.Name, check.Containment} }

// breaks is the property that a step has a fault or breaks a constraint, other than those
// that are known, and that no continuation of so many steps leads to a valid state.
func breaks(s *core.Step, further int, known []checkKey) property {
	return func(p *encoding) (sym.Claim, func(*replay) error) {
		t := p.first(s)
		checks := slices.DeleteFunc(p.atRisk(t.After), func(check heap.Check) bool { return slices.Contains(known, keyOf(check)) })
		sought := p.Leads(t, p.allOf(checks).Not())
		if further > 0 && sought.Possible != circuit.False {
			p.forbid(t.Done, func() sym.Claim { return p.repairs(t.After, further) })
		}
		if !slices.Contains(known, checkKey{}) {
			sought = p.Values.Some(sought, p.Fails(t))
		}
		return sought, func(r *replay) error {
			run, err := r.take(t)
			switch {
			case err != nil:
				return err
			case run.Fault != nil && !slices.Contains(known, checkKey{}):
				r.blame(run.Fault.Constraint, run.Fault.Message)
				r.broken = []checkKey{{}}
				return nil
			case run.Fault != nil || !r.certain:
				return errNotShown
			}
			if err := r.confirmBroken(checks); err != nil {
				return err
			}
			return r.confirmBeyondRepair(further)
		}
	}
}

// repairs returns where some steps, one at least, lead from a heap to a valid one.
func (p *encoding) repairs(from *heap.Heap, steps int) sym.Claim {
	t := p.next(from)
	end := p.allOf(p.checks(t.After))
	if steps > 1 {
		end = p.Values.Some(end, p.repairs(t.After, steps-1))
	}
	return p.Leads(t, end)
}

// confirmBroken blames the last state, which has to break the checks that the solution does.
func (r *replay) confirmBroken(checks []heap.Check) error {
	undecided := r.blameState()
	for _, check := range checks {
		if r.holds(check.Possible) {
			continue
		}
		// Of several links that break containment together, the evaluator names one.
		if !slices.ContainsFunc(r.violations, func(v trace.Violation) bool {
			return check.Containment && r.breaksAsMuch() || v.Constraint == check.Name
		}) {
			if r.again != nil {
				continue // a later search finds it
			}
			if undecided != nil {
				return undecided
			}
			return fmt.Errorf("%w: %s", errNotShown, check.Name)
		}
		r.broken = append(r.broken, keyOf(check))
	}
	if len(r.broken) == 0 {
		return errNotShown
	}
	return nil
}

func (r *replay) confirmBeyondRepair(steps int) error {
	if steps == 0 {
		return nil
	}
	repair := r.someRun(steps, func(ctx context.Context, state *value.Snapshot) bool {
		found, err := r.faults(ctx, state)
		if len(found) == 0 && err != nil {
			r.doubt()
		}
		return len(found) == 0 && err == nil
	})
	if repair != nil {
		return fmt.Errorf("the solver has ruled out every continuation, but one that ends in %s gives a valid state", repair)
	}
	for i := range r.violations {
		r.violations[i].Message += fmt.Sprintf(", and no continuation of up to %s gives a valid state", countSteps(steps))
	}
	return nil
}

func countSteps(n int) string {
	if n == 1 {
		return "1 step"
	}
	return fmt.Sprintf("%d steps", n)
}
