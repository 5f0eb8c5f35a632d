package verify

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/canon"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A replay is the interpreter's run of a solution.
type replay struct {
	*checker
	ctx     context.Context
	scope   *scope.Scope
	holds   func(circuit.Lit) bool
	certain bool // and not just possible, but for the cut-off
	reader  *stmt.Reader
	confirm func(*replay) error
	scripts []*stmt.Script // of the runs, as they were before those followed them
	again   *retracing     // nil unless the start is only a part of the solution's

	trace      *step.Trace
	violations []trace.Violation
	broken     []checkKey // those of the circuit that the trace breaks
}

var errNotShown = errors.New("the interpreter's run does not break what the solver's does")

func (r *replay) last() *value.Snapshot { return r.trace.State(len(r.trace.Runs)) }

// probeFuel is the fuel for a run that the unfolding has cut off, which may show that it never ends.
const probeFuel = 100_000

// take adds the run of a transition to the trace. It is done, or has a fault.
func (r *replay) take(t *stmt.Transition) (*step.Run, error) {
	if !r.holds(t.Done) && !r.holds(t.Faulted) && !r.holds(t.Cut) {
		return nil, errNotShown
	}
	script, options := r.script(t), step.Options{Contract: r.contract}
	if script == nil {
		return nil, errNotShown
	}
	if !r.certain {
		options.Fuel = probeFuel
	}
	call := step.Call{Step: script.Step, Args: script.Args}
	run := step.Replay(r.ctx, r.last(), call, script, options)
	r.charge(r.last())
	if script.Strayed() {
		r.doubt()
	}
	switch run.Outcome {
	case step.Undecided:
		return nil, &query.Unchecked{Limit: query.Limit(run.Fault.Limit), Reason: run.Fault.Message}
	case step.Done, step.Faulted:
		r.trace.Runs = append(r.trace.Runs, run)
		return run, nil
	}
	return nil, fmt.Errorf("the interpreter cannot take the solver's step %s", call)
}

// finish is take for a run that has to be done.
func (r *replay) finish(t *stmt.Transition) error {
	run, err := r.take(t)
	if err == nil && run.Fault != nil {
		return fmt.Errorf("the solver's step %s has a fault: %s", run, run.Fault.Message)
	}
	return err
}

// faults returns what keeps a state from being valid. The error says that this may not be all.
func (r *replay) faults(ctx context.Context, state *value.Snapshot) (found []eval.Violation, err error) {
	for _, v := range eval.New(ctx, state).Validate(r.valid) {
		if limit, undecided := v.Undecided.(value.Special); undecided {
			err = &query.Unchecked{Limit: query.Limit(limit.Limit()), Reason: v.Message}
		} else if !r.waived[v.Multiplicity] {
			found = append(found, v)
		}
	}
	return found, err
}

// demandValid returns an error unless the last state is valid.
func (r *replay) demandValid() error {
	found, err := r.faults(r.ctx, r.last())
	if len(found) > 0 {
		return fmt.Errorf("the evaluator rejects the solver's state %d at %s: %s", len(r.trace.Runs), found[0].Constraint, found[0].Message)
	}
	return err
}

// blame adds a violation by the first step of the trace, unless there is one of that constraint.
func (r *replay) blame(constraint, message string) {
	if !slices.ContainsFunc(r.violations, func(v trace.Violation) bool { return v.Constraint == constraint }) {
		r.violations = append(r.violations, trace.Violation{Model: r.Model, Step: r.trace.Runs[0].Step.Name, Constraint: constraint, Message: message, Trace: r.trace})
	}
}

// blameState adds a violation for each constraint that the last state breaks.
func (r *replay) blameState() error {
	found, err := r.faults(r.ctx, r.last())
	for _, v := range found {
		if v.Object != "" {
			v.Message = "for " + v.Object + ", " + v.Message
		}
		r.blame(v.Constraint, v.Message)
	}
	return err
}

// Limits on checking what the solver has shown of all runs. Past them its word stands.
const (
	crossCheckTime = 200 * time.Millisecond
	crossCheckRuns = 5000
)

// someRun tries the runs of so many steps from the last state, as far as the limits and the
// scope let it, and returns the last step of one that leads to a state which passes test.
func (r *replay) someRun(steps int, test func(context.Context, *value.Snapshot) bool) *step.Run {
	ctx := r.ctx // a retracing is bounded by work alone, so that it is repeatable
	if r.again == nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, crossCheckTime)
		defer cancel()
	} else if slices.ContainsFunc(core.Called(r.steps...), func(s *core.Step) bool { return s.Open }) {
		r.doubt() // a contract may store what the scope lacks
		return nil
	}
	options := step.Options{Domain: step.Domain{Scope: r.scope, Defined: r.Defined}, Fuel: probeFuel}
	states, seen, left := []*value.Snapshot{r.last()}, map[string]bool{}, crossCheckRuns
	for range steps {
		var next []*value.Snapshot
		for run := range r.runsFrom(ctx, states, options) {
			left--
			if left < 0 {
				r.doubt()
				return nil
			}
			if test(ctx, run.After) {
				return run
			}
			if key := string(canon.View{}.Key(run.After)); !seen[key] {
				seen[key], next = true, append(next, run.After)
			}
		}
		states = next
	}
	return nil
}

func (r *replay) runsFrom(ctx context.Context, states []*value.Snapshot, options step.Options) iter.Seq[*step.Run] {
	return func(yield func(*step.Run) bool) {
		for _, state := range states {
			for _, s := range r.steps {
				calls, err := step.Calls(ctx, state, s, options.Domain)
				if err != nil {
					r.doubt()
					continue // its parameters have too many values
				}
				for call := range calls {
					for run := range step.All(ctx, state, call, options) {
						r.charge(state)
						if run.Outcome == step.Undecided {
							r.doubt()
						}
						if ctx.Err() != nil || run.Outcome == step.Done && !yield(run) {
							return
						}
					}
				}
			}
		}
	}
}
