// Package impact strengthens the steps of a model so that they keep a new
// invariant, and measures what that does to the states that can be reached.
package impact

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Change is a new invariant for a model.
type Change struct {
	Model *core.Model
	Texts []source.Snippet // whose conjunction it is
	// Iterative strengthens only the steps that a counterexample blames, and not all.
	Iterative bool
	// Check checks a declaration as the model's own was checked.
	Check func(*decl.Model) (*core.Model, error)
	// Options says how to explore a version of the model.
	Options func(*core.Model) (explore.Options, error)
	// Warn, unless nil, is told what checking the texts has noticed.
	Warn func(source.Errors)
}

// A Guard is what a step has been given.
type Guard struct {
	Step string `json:"step"`
	// Key is pre or when for a weakest precondition, and keep where the invariant itself is asked after the step.
	Key string `json:"key"`
	OCL string `json:"ocl"`

	index int // of the step
}

// A Result is the strengthened model with its states.
type Result struct {
	Guards []Guard
	Model  *core.Model // with the guards, and with the invariant
	Space  *explore.Space
	// Unchecked says that a limit has ended an exploration on which the guards rest, so they may be wrong.
	Unchecked bool
}

type strengthening struct {
	Change
	ctx       context.Context
	steps     []*core.Step
	invariant core.Expr
}

// name returns the name under which the new invariant is reported, which is that of its first text's origin.
func (c Change) name() string { return c.Texts[0].Pos().File.Name }

// constraintOn checks the texts against a model, and returns their conjunction.
func (c Change) constraintOn(m *core.Model) (*core.Constraint, error) {
	var errs source.Errors
	var parts []core.Expr
	reader := check.NewReader(m, nil)
	for _, text := range c.Texts {
		part, err := reader.Condition(text)
		errs.Add(err)
		parts = append(parts, part)
	}
	if err := errs.Err(); err != nil {
		return nil, err
	}
	if c.Warn != nil && m == c.Model {
		c.Warn(reader.Warnings())
	}
	return &core.Constraint{Name: c.name(), Pos: c.Texts[0].Pos(), Body: core.Join(library.And, c.Texts[0].Pos(), parts...)}, nil
}

// Strengthen gives steps the guards that keep the invariant, and explores the model that has them.
func Strengthen(ctx context.Context, c Change) (*Result, error) {
	invariant, err := c.constraintOn(c.Model)
	if err != nil {
		return nil, err
	}
	s := &strengthening{Change: c, ctx: ctx, steps: behaviour.Lower(c.Model).Steps, invariant: invariant.Body}
	var guards []Guard
	for i := 0; !c.Iterative && i < len(s.steps); i++ {
		guards = s.add(guards, i)
	}
	for {
		result, err := s.explore(guards)
		if err != nil {
			return nil, err
		}
		blamed := s.blamed(result)
		if blamed < 0 {
			if more := s.addUnseen(guards, result.Space); len(more) > len(guards) {
				guards = more
				continue
			}
			return s.confirm(result)
		}
		// A step that is blamed though it has a precondition gets the exact guard, which cannot be blamed.
		before := len(guards)
		if i := slices.IndexFunc(guards, func(g Guard) bool { return g.index == blamed }); i >= 0 {
			if guards[i].Key == "keep" {
				panic("impact: " + guards[i].Step + " breaks what it keeps")
			}
			guards[i] = s.exact(blamed)
			continue
		}
		guards = s.add(guards, blamed)
		if len(guards) == before {
			guards = append(guards, s.exact(blamed))
		}
	}
}

// blamed returns the index of the first step that breaks the invariant, or -1.
func (s *strengthening) blamed(r *Result) int {
	for _, f := range r.Space.Violations {
		if f.Constraint == s.name() {
			runs := r.Space.Explain(f).Trace.Runs
			return slices.Index(r.Space.Steps(), runs[len(runs)-1].Step)
		}
	}
	return -1
}

// addUnseen adds guards for the steps that have a choice, and a run that is no transition. If that run breaks
// the invariant, the precondition forbids the other runs of the same call too, and no counterexample would show this.
func (s *strengthening) addUnseen(guards []Guard, space *explore.Space) []Guard {
	for _, f := range slices.Concat(space.LeftOut, space.Faults) {
		index := slices.Index(space.Steps(), f.Step)
		if chooses(f.Step) && !slices.ContainsFunc(guards, func(g Guard) bool { return g.index == index }) {
			guards = s.add(guards, index)
		}
	}
	return guards
}

// confirm compares the preconditions with the exact guards, which replace them if they forbid more.
func (s *strengthening) confirm(result *Result) (*Result, error) {
	guards := slices.Clone(result.Guards)
	for i, g := range guards {
		if !chooses(s.steps[g.index]) { // keep would let the good runs of a call through, which a precondition cannot
			guards[i] = s.exact(g.index)
		}
	}
	if slices.Equal(guards, result.Guards) || !result.Space.Exhausted {
		return result, nil
	}
	exact, err := s.explore(guards)
	if err != nil || exact.Space.Exhausted && exact.Space.States == result.Space.States && exact.Space.Transitions == result.Space.Transitions {
		return result, err
	}
	if s.blamed(exact) >= 0 { // in states that the preconditions hid, by a step that was not blamed before
		guards = guards[:0]
		for i := range s.steps {
			guards = s.add(guards, i)
			if !chooses(s.steps[i]) {
				guards = append(slices.DeleteFunc(guards, func(g Guard) bool { return g.index == i }), s.exact(i))
			}
		}
		return s.explore(guards)
	}
	return exact, nil
}

// add appends the guard of a step, unless it needs none.
func (s *strengthening) add(guards []Guard, index int) []Guard {
	step := s.steps[index]
	pre := precondition(s.Model, step, s.invariant)
	if pre == nil {
		return append(guards, s.exact(index))
	} else if rewrite.ValueOf(pre) == value.True {
		return guards
	}
	g := Guard{Step: step.Name, Key: "when", OCL: printer.Expr(pre), index: index}
	if step.Op != nil && !s.called(step) {
		g.Key = "pre"
	}
	if _, err := s.Check(s.declare([]Guard{g})); err != nil { // it needs a word that the model's semantics lacks, such as invalid
		g = s.exact(index)
	}
	return append(guards, g)
}

// called reports whether any step calls this one. A precondition would then bind the states inside that step too.
func (s *strengthening) called(step *core.Step) bool {
	return slices.ContainsFunc(s.steps, func(caller *core.Step) bool {
		return slices.Contains(caller.Synced, step.Op) || slices.ContainsFunc(caller.Callees(), func(target *core.Step) bool { return target.Op == step.Op })
	})
}

func (s *strengthening) exact(index int) Guard {
	return Guard{Step: s.steps[index].Name, Key: "keep", OCL: printer.Expr(s.invariant), index: index}
}

func (s *strengthening) explore(guards []Guard) (*Result, error) {
	m, err := s.Check(s.declare(guards))
	if err != nil {
		return nil, err
	}
	options, err := s.Options(m)
	if err != nil {
		return nil, err
	}
	invariant, err := s.constraintOn(m)
	if err != nil {
		return nil, err
	}
	options.Invariants, options.Until = append(slices.Clip(options.Invariants), invariant), s.name()
	space, err := explore.Run(s.ctx, options)
	if err != nil {
		return nil, err
	}
	d := s.declare(guards)
	s.addInvariant(d)
	m, err = s.Check(d)
	// Only an exact guard on every step needs no check: that a step needs none is the simplifier's word too.
	allExact := len(guards) == len(s.steps) && seq.All(guards, func(g Guard) bool { return g.Key == "keep" })
	return &Result{Guards: slices.Clone(guards), Model: m, Space: space, Unchecked: !space.Exhausted && !allExact}, err
}
