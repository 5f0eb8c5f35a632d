package step

import (
	"fmt"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func (m *Machine) checkPosts() {
	step := m.run.Step
	given := m.enter(step, m.run.Args, nil)
	given.entry = start
	if step.Result != nil {
		given.cell(step.Result).Set(m.run.Result)
	}
	if broken, v := m.firstNotTrue(step.Post, given); broken != nil && m.decided(v, broken.Pos) {
		m.fail(broken.Pos, broken.Name, "the postcondition %s", verdict(v))
	}
}

// admit checks the preconditions of a step that is entered. at is the call, or nil for the outermost step.
func (m *Machine) admit(f *frame, at *core.Invoke) bool {
	broken, v := m.firstNotTrue(f.step.Pre, f)
	switch {
	case broken == nil:
		return true
	case !m.decided(v, broken.Pos):
	case at != nil && m.options.Contract:
		m.fail(at.At, broken.Name, "%s is called, but its precondition %s", f.step.Name, verdict(v))
		m.run.Fault.Related = broken.Pos
	default:
		m.run.Outcome = Blocked
	}
	return false
}

// firstNotTrue returns a condition that is not true, with its value. It returns an undecided one only if there is no other.
func (m *Machine) firstNotTrue(conditions []*core.Constraint, f *frame) (broken *core.Constraint, result value.Value) {
	for _, c := range conditions {
		switch v := m.evaluate(c.Body, f); {
		case v == value.True:
		case !open(v):
			return c, v
		case broken == nil:
			broken, result = c, v
		}
	}
	return broken, result
}

func verdict(v value.Value) string {
	if value.Missing(v) {
		return "has no value: " + v.String()
	}
	return "is " + v.String()
}

// open reports whether a limit kept v from being computed, so that it could still be any value.
func open(v value.Value) bool { return value.Missing(v) && v != value.Endless }

// decided ends the run if v is open.
func (m *Machine) decided(v value.Value, pos source.Pos) bool {
	if !open(v) {
		return true
	}
	if m.excess != nil {
		m.leaveByExcess()
		return false
	}
	limit := v.(value.Special).Limit()
	if m.ctx.Err() != nil {
		limit = "time"
	}
	m.undecided(pos, limit, "an expression has no value: %s", v)
	return false
}

func (m *Machine) fail(pos source.Pos, constraint, format string, args ...any) {
	m.end(Faulted, &Fault{Pos: pos, Constraint: constraint, Message: fmt.Sprintf(format, args...)})
}

func (m *Machine) undecided(pos source.Pos, limit, format string, args ...any) {
	m.end(Undecided, &Fault{Pos: pos, Limit: limit, Message: fmt.Sprintf(format, args...)})
}

// end keeps the first reason why a run ends.
func (m *Machine) end(outcome Outcome, fault *Fault) {
	if m.run.Outcome == Done {
		m.run.Outcome, m.run.Fault = outcome, fault
	}
}
