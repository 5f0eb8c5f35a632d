package java

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The check of a method speaks of the calls that start in a valid state. A call in the middle of another method may
// start in any state, so it checks what that leaves open.

// visible reports whether the invariants of a method's class have to hold where it is called and where it ends.
func (m *method) visible() bool { return !m.helper() && !m.has("private") && !m.has("model") }

// hasOwnCheck reports whether a method gets a step. A helper has one only if it promises something and changes nothing.
func (p *Program) hasOwnCheck(m *method) bool {
	switch {
	case m.constructor && m.owner.abstract:
		return false
	case m.helper() || m.has("model"):
		return m.inheritsPromises() && !m.constructor && !p.mayWrite(m.body(), map[*method]bool{})
	}
	return m.syntax != nil || m.owner.needsConstruction()
}

func (m *method) inheritsPromises() bool {
	return slices.ContainsFunc(m.overridden(m.owner), (*method).promises)
}

// checksPromises reports whether each call of a method checks its postconditions and its frame.
func (p *Program) checksPromises(m *method) bool {
	promises := m.inheritsPromises() || slices.ContainsFunc(m.overridden(m.owner), (*method).pure) && p.mayWrite(m.body(), map[*method]bool{})
	if !p.hasOwnCheck(m) {
		return promises || m.nonNullResult()
	}
	return promises && p.maySeeBroken(m)
}

// maySeeBroken reports whether a method may come upon a broken invariant that its call does not check. It goes by types.
func (p *Program) maySeeBroken(m *method) bool {
	reached := slices.Clone(p.quantified)
	add := func(t *javaType) {
		if t != nil && t.class != nil {
			reached = seq.AppendNew(reached, p.concrete(t.class)...)
		}
	}
	addFields := func(c *class) {
		for _, f := range seq.FlatMap(c.ancestors, func(c *class) []*field { return c.fields }) {
			add(f.t)
		}
	}
	for _, param := range m.params {
		add(param.t)
	}
	for _, f := range p.storedFields() {
		if f.static {
			add(f.t)
		}
	}
	if !m.static && !m.constructor {
		for _, c := range p.concrete(m.owner) {
			addFields(c)
			if !m.visible() || c != m.owner {
				reached = seq.AppendNew(reached, c)
			}
		}
	}
	for i := 0; i < len(reached); i++ {
		addFields(reached[i])
	}
	return slices.ContainsFunc(reached, (*class).constrained) ||
		slices.ContainsFunc(p.classes, func(c *class) bool { return c.declaresInvariant(true) && (c != m.owner || !m.visible()) })
}

// callOf returns the step that code runs to call a method: its body, with the checks that the call needs.
func (l *lowering) callOf(m *method) *core.Step {
	if l.calls[m] == nil {
		invariants := m.visible() && slices.ContainsFunc(m.owner.ancestors, func(c *class) bool { return c.declaresInvariant(false) || c.declaresInvariant(true) })
		promises := l.checksPromises(m)
		if !invariants && !promises {
			l.calls[m] = l.bodyOf(m)
		} else {
			l.calls[m] = l.later(m, func(b *builder, s *core.Step) { b.lowerCall(s, invariants, promises) })
		}
	}
	return l.calls[m]
}

func (b *builder) lowerCall(s *core.Step, invariants, promises bool) {
	m, at := b.method, s.Pos
	b.beginCallee(s)
	if invariants {
		b.assertInvariants(true, "is called")
		if !m.static && !m.constructor {
			b.assertInvariants(false, "is called")
		}
	}
	if operands := core.Uses(s.Vars, at); promises {
		b.assign(s.Result, b.runAgainst(b.keepCases(), operands, false).Use(at))
	} else {
		outcome, _ := b.start(b.bodyOf(m), m, operands, at)
		b.receive(m, outcome, at)
		b.assign(s.Result, outcome.Use(at))
	}
	if !invariants || !m.constructor && !b.mayWrite(m.body(), map[*method]bool{}) {
		return
	}
	b.assertInvariants(true, "ends")
	if m.constructor { // One that throws leaves no object.
		b.when(b.jumpIs(0, at), b.nested(func() { b.assertInvariants(false, "ends") }))
	} else if !m.static {
		b.assertInvariants(false, "ends")
	}
}

// uncalled returns a step with an error for each method whose promises neither a step nor a call checks.
func (l *lowering) uncalled() (steps []*core.Step) {
	for _, m := range l.methods() {
		if m.body() != nil && !l.hasOwnCheck(m) && m.inheritsPromises() && l.calls[m] == nil {
			steps = append(steps, uncheckedStep(m.String(), m.place(), "the contract of a helper, a model method or an abstract class's constructor that no code calls"))
		}
	}
	return steps
}

// runInSpecification gives a clause the value of a pure method that is no expression, by running it before the clause is evaluated.
func (b *builder) runInSpecification(m *method, operands []core.Expr, at *node) typed {
	if len(b.quantified) > 0 && b.mayWrite(m.body(), map[*method]bool{}) {
		unsupported(at, "a call in a specification that may make objects, in a program with a quantifier over objects,")
	}
	fit := seq.Map(operands, func(x core.Expr) core.Expr { return not(core.Apply(library.IsInvalid, x)) })
	if !m.static {
		fit = append(fit, not(isNull(operands[0])))
	}
	defined, result := b.variable("defined", types.Boolean), b.variable("result", m.returns.lowered())
	b.assign(defined, core.Truth(false, at.Pos))
	b.when(core.Join(library.And, at.Pos, fit...), b.nested(func() {
		outcome, call := b.start(b.bodyOf(m), m, operands, at.Pos)
		b.watch(m, call, []frame{m.pureFrame(core.Truth(true, at.Pos))})
		b.assign(defined, equal(core.PartOf(outcome.Use(at.Pos), "thrown"), core.Integer(0, at.Pos)))
		b.assign(result, core.PartOf(outcome.Use(at.Pos), "value"))
	}))
	return typed{core.Conditional(defined.Use(at.Pos), result.Use(at.Pos), invalid(m.returns, at.Pos)), m.returns}
}
