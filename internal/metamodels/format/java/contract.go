package java

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// contract returns the step that calls a method and asserts what it promises.
func (l *lowering) contract(m *method) *core.Step {
	s := newStep(m)
	if !m.static && !m.constructor {
		s.Op.Owner = m.owner.checked
		s.Op.Vars = []*core.Var{{Name: "this", Type: m.owner.checked}}
		for _, c := range l.concrete(m.owner) {
			if c.implementation(m) == m {
				s.Receivers = append(s.Receivers, c.checked)
			}
		}
	}
	s.Vars = s.Op.Vars
	s.Err = source.Attempt(func() { l.newBuilder(m.owner, m).lowerContract(s) })
	l.finish()
	return s
}

func (b *builder) lowerContract(s *core.Step) {
	m, at := b.method, s.Pos
	source.AbortOn(cmp.Or(m.owner.err, m.err))
	for _, param := range m.params {
		m.owner.checkDefault(param.t, param.nullable)
	}
	for _, each := range m.overridden(m.owner) {
		source.AbortOn(b.unread[each.member].err)
	}
	if s.Op.Owner != nil {
		b.demandInstances(m.owner.javaType, m.place())
	}
	s.Vars = b.bindParameters(s.Op.Owner != nil)
	s.Op.Vars = s.Vars
	b.begin(s)
	b.admit(s)
	cases, operands := b.keepCases(), core.Uses(s.Vars, at)
	if m.constructor {
		operands = slices.Insert(operands, 0, b.allocate(m.owner, m.place()).Expr)
		b.this = operands[0].(*core.Ref).Var
	}
	b.runAgainst(cases, operands, true)
	if m.constructor {
		b.dropUnfinished(b.self(m.place()))
	}
}

// An applicable is a case with a variable that says whether the call has met its precondition.
type applicable struct {
	specificationCase
	applies core.Expr
}

func (b *builder) keepCases() []applicable {
	return seq.Map(b.cases(), func(c specificationCase) applicable {
		return applicable{c, b.keep(typed{core.OrElse(b.requires(c), value.False), booleanType}).Expr}
	})
}

// runAgainst runs the body of the method, asserts what the cases promise, and returns the variable that has the outcome.
// own says that this is the method's own check, and no call from code.
func (b *builder) runAgainst(cases []applicable, operands []core.Expr, own bool) *core.Var {
	m, at := b.method, b.step.Pos
	frames := b.frames(cases)
	outcome, call := b.start(b.bodyOf(m), m, operands, at)
	x := b.receive(m, outcome, at)
	if own {
		b.showOutcome(x)
	}
	b.watch(m, call, frames)
	b.post = true
	for _, c := range cases {
		returned, thrown := b.nested(func() { b.checkReturn(c.specificationCase, x) }), &core.Block{}
		if own || m.inheritsPromises() {
			thrown = b.nested(func() { b.checkThrow(c.specificationCase) })
		}
		b.when(c.applies, &core.Branch{Origin: origin(at), Cond: b.jumpIs(0, at), Then: returned, Else: thrown})
	}
	return outcome
}

// admit gives a step its preconditions.
func (b *builder) admit(s *core.Step) {
	require := func(name string, cond core.Expr) {
		s.Pre = append(s.Pre, &core.Constraint{Name: s.Name + "::" + name, Pos: s.Pos, Body: cond})
	}
	s.Nullable = slices.ContainsFunc(b.method.params, func(p parameter) bool { return p.nullable && p.t.reference() })
	for _, p := range b.method.params {
		if x := b.lookup(p.name).v.Use(s.Pos); p.t.bits > 0 {
			require(p.name, inRange(x, p.t))
		} else if p.t == booleanType && s.Nullable {
			require(p.name, not(isNull(x)))
		}
	}
	if b.statics.checked != nil {
		require("statics", equal(core.Apply(library.Size, core.Instances(b.statics.checked)), core.Integer(1, s.Pos)))
	}
	require("requires", b.precondition())
}

// The lines of a trace that say how the call ends.
const (
	returnsText = "returns"
	throwsText  = "throws "
)

func (b *builder) showOutcome(x typed) {
	at := b.step.Pos
	b.when(b.jumpIs(0, at), b.nested(func() {
		if x.t == voidType {
			b.show(at, returnsText)
		} else {
			b.emit(&core.Assign{Origin: core.Origin{At: at, Text: returnsText}, Var: b.variable("result", x.t.lowered()), Value: x.Expr})
		}
	}))
	for _, t := range b.thrown {
		b.when(b.jumpIs(t.code, at), b.nested(func() { b.show(at, throwsText+t.name) }))
	}
}

func (b *builder) checkReturn(c specificationCase, x typed) {
	m := b.method
	if c.is("exceptional") {
		b.assert(core.Truth(false, c.behavior.Pos), c.behavior, "exceptional_behavior", "the method returns where it has to throw")
	}
	if slices.ContainsFunc(m.overridden(m.owner), (*method).nonNullResult) {
		b.assert(b.nonNull(x, b.step.Pos), m.place(), "non_null", "the result is or holds null, but is not nullable")
	}
	if x.t != voidType {
		b.returned = &x
	}
	b.within(c, func(clause *node) {
		if clause.Kind == "clause" && !isRequires(clause) {
			b.assert(b.claim(clause.First("expression")), clause, "ensures", "%s is not true", clauseText(clause))
		}
	})
	b.returned = nil
}

// checkThrow asserts what a case says of exceptions. Without signals_only it allows those that throws or signals names.
func (b *builder) checkThrow(c specificationCase) {
	thrown := b.jump.Use(b.step.Pos)
	allowOnly := func(allowed []*javaType, at *node, clause, reason string) {
		for _, t := range b.thrown {
			if !slices.ContainsFunc(allowed, t.widens) {
				b.assert(not(b.jumpIs(t.code, at.Pos)), at, clause, "the method throws %s, which %s", t.name, reason)
			}
		}
	}
	if c.is("normal") {
		allowOnly(nil, c.behavior, "normal_behavior", "normal_behavior forbids")
	}
	var named []*javaType
	for _, n := range c.method.syntax.First("throwsList").All("typeName") {
		_ = source.Attempt(func() { named = append(named, b.exceptionType(n)) }) // No code that is lowered throws one that is not known.
	}
	limited := c.is("exceptional")
	b.within(c, func(clause *node) {
		listed := seq.Map(clause.All("typeName"), b.exceptionType)
		switch cond := clause.First("expression"); {
		case clause.Kind == "signalsOnly":
			limited = true
			if !clause.Has(`\everything`) {
				allowOnly(listed, clause, "signals_only", clauseText(clause)+" leaves out")
			}
		case clause.Kind == "signals" && cond != nil:
			scope := b.scope
			if name := clause.First("id"); name != nil {
				b.bind(name.Text, listed[0], b.jump)
			}
			b.assert(implies(b.isAmong(thrown, listed...), b.holds(cond)), clause, "signals", "%s is not true", clauseText(clause))
			b.scope = scope
		}
		named = append(named, listed...)
	})
	if !limited {
		allowOnly(named, b.method.place(), "signals_only", "neither its contract nor its throws clause names")
	}
}
