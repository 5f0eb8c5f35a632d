package verify

import (
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// checkInitial runs the steps that make the first state. Each has one run, so it needs no search.
func (c *checker) checkInitial(t *tally) {
	var initial []*core.Step
	for _, s := range c.steps {
		initial = seq.AppendNew(initial, s.Initial...)
	}
	for _, s := range initial {
		empty := &value.Snapshot{}
		switch run := step.Replay(c.ctx, empty, step.Call{Step: s}, nil, step.Options{Contract: true}); run.Outcome {
		case step.Faulted:
			shown := &step.Trace{Start: empty, Runs: []*step.Run{run}}
			t.Violations = append(t.Violations, trace.Violation{Model: c.Model, Step: s.Name, Constraint: run.Fault.Constraint, Message: run.Fault.Message, Trace: shown})
		case step.Undecided:
			t.leaveOpen(query.StopAt(query.Limit(run.Fault.Limit), remark.NotChecked, "%s: %s", s.Name, run.Fault.Message))
		default:
		}
	}
}
