// Package behaviour lowers all that changes a snapshot to the steps and statements of the core:
// graph rules, SOIL statements, lifecycles, and operation contracts with their frames.
package behaviour

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/uml"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Lower lowers the operations of a model to steps. Statements are first
// checked here, since no question about snapshots needs them; their errors are in [core.Step.Err].
func Lower(m *core.Model) *core.Behaviour {
	l := newLowering(m)
	b := &core.Behaviour{Model: m, Steps: slices.Clone(m.Rules), Invariants: slices.Concat(m.Invariants, l.stateInvariants())}
	if m.Decl.Program != nil { // It has lowered its own.
		return b
	}
	for _, op := range m.Operations {
		if op.ChangesState() {
			if s := l.stepOf(op); op.Owner == nil || len(s.Receivers) > 0 {
				b.Steps = append(b.Steps, s)
			}
		}
	}
	l.lowerPending()
	for i, s := range b.Steps {
		if s.Op != nil {
			s.Post = append(s.Post, l.inheritedPosts(s)...) // They are only promises, so they have no part in the body.
			b.Steps[i] = guarded(s, append(l.constructible(s), l.contract(s, s.Op.Decl.When)...), l.contract(s, s.Op.Decl.Keep))
		}
	}
	b.Warnings = l.checker.Warnings
	return b
}

// Creation returns the step that makes an object of each of some classes in turn, with its initial values.
func Creation(m *core.Model, classes []*types.Class) *core.Step {
	s := &core.Step{Name: "start"}
	w := newLowering(m).builderOf(s)
	for _, class := range classes {
		w.at = class.Pos
		w.create(w.local("", class), class, nil)
	}
	s.Body = w.block()
	return s
}

// constructible returns guards that keep from a step the values of data types that no constructor gives.
func (l *lowering) constructible(s *core.Step) (guards []*core.Constraint) {
	if len(l.model.Preconditions) == 0 {
		return nil
	}
	for _, v := range s.Op.Params() {
		if test := uml.WellFormed(l.model, v.Use(s.Pos), nil); test != nil {
			guards = append(guards, &core.Constraint{Name: s.Name + "::" + v.Name, Pos: s.Pos, Body: test})
		}
	}
	return guards
}

// guarded returns s with further conditions before and after it. The steps that call s do not get them.
func guarded(s *core.Step, when, keep []*core.Constraint) *core.Step {
	if len(when)+len(keep) == 0 {
		return s
	}
	outer, body := *s, &core.Block{Origin: core.Origin{At: s.Pos}, List: []core.Stmt{s.Body}}
	for _, c := range keep {
		body.List = append(body.List, &core.Assume{Origin: core.Origin{At: c.Pos}, Cond: c.Body})
	}
	outer.Pre, outer.Body = slices.Concat(s.Pre, when), body
	return &outer
}

// A lowering makes the steps of one model's operations.
type lowering struct {
	checker *check.Checker
	model   *core.Model
	steps   map[*core.Operation]*core.Step
	callees map[*core.Operation]*core.Step // that are not among steps; see calleeOf
	pending []*core.Step
	states  []*types.Feature // the attribute of each lifecycle
	script  *Script          // nil unless the steps are for one
}

func newLowering(m *core.Model) *lowering {
	l := &lowering{checker: check.ForModel(m), model: m, steps: map[*core.Operation]*core.Step{}, callees: map[*core.Operation]*core.Step{}}
	l.states = slices.DeleteFunc(m.Stored(), func(f *types.Feature) bool { return m.Lifecycles[f] == nil })
	return l
}

func (l *lowering) lowerPending() {
	for i := 0; i < len(l.pending); i++ {
		l.checker.Errors = nil
		l.lowerBody(l.pending[i])
		l.pending[i].Err = l.checker.Errors.Err()
	}
	l.pending = nil
}

func (l *lowering) builderOf(s *core.Step) *builder {
	return &builder{checker: l.checker, model: l.model, script: l.script, step: s, at: s.Pos}
}

// checked returns the condition or initial value that the checker has made of a text in a class. It is nil if that was skipped.
func checked(m *core.Model, class *types.Class, name string, text *decl.Expr) *core.Constraint {
	return seq.Find(m.Others, func(c *core.Constraint) bool { return c.Text == text && c.Name == name && c.Class == class })
}

// stepOf returns the step of an operation, whose body is made later. A query has
// one only for the calls that may reach it in place of an operation with statements.
func (l *lowering) stepOf(op *core.Operation) *core.Step {
	if l.steps[op] == nil {
		l.steps[op] = l.signature(op)
		l.pending = append(l.pending, l.steps[op])
	}
	return l.steps[op]
}

// signature returns a step for an operation that has only its variables.
func (l *lowering) signature(op *core.Operation) *core.Step {
	s := &core.Step{Name: op.String(), Pos: op.Pos, Op: op, Vars: op.Vars, Nullable: l.model.Decl.Dialect == types.USE}
	if op.Owner != nil {
		s.Receivers = seq.Filter(op.Owner.Concrete, func(class *types.Class) bool { return op.For(class) == op })
	}
	if op.Returns != nil {
		s.Result = &core.Var{Name: "result", Type: op.Returns}
		s.Locals = []*core.Var{s.Result}
	}
	return s
}

func (l *lowering) lowerBody(s *core.Step) {
	op, w := s.Op, l.builderOf(s)
	if !op.ChangesState() {
		w.assign(s.Result, op.Call(op.Pos, core.Uses(op.Vars, op.Pos)...))
		s.Body = w.block()
		return
	}
	if l.script != nil {
		l.lowerCallee(w)
		return
	}
	s.Pre, s.Post, s.Open = l.contract(s, op.Decl.Pre), l.contract(s, op.Decl.Post), op.Decl.Do == nil
	firings := l.firingsOf(s)
	if op.Decl.Framed || len(op.Decl.Sync) > 0 {
		l.lowerFramed(w, firings)
		s.Body = w.block()
		return
	}
	for _, m := range firings {
		m.begin(w)
	}
	promised := core.Closed(s.Post)
	if s.Open {
		w.havocFrame(promised, firings)
	} else {
		l.statements(w, op.Decl.Do, firings)
		if l.model.Decl.Dialect == types.USE {
			// USE checks the postconditions of every call before it takes a transition, and abandons the call if one is not true.
			w.list, s.Post = append(w.list, asserts(s.Post, "postcondition")...), nil
		}
	}
	for _, m := range firings {
		m.end(w)
	}
	for i := 0; s.Open && i < len(promised); i++ {
		w.add(&core.Assume{Origin: core.Origin{At: promised[i].Pos()}, Cond: promised[i]})
	}
	s.Body = w.block()
}

// contract returns the conditions that were not skipped, under the name of the operation's class.
func (l *lowering) contract(s *core.Step, declared []*decl.Constraint) []*core.Constraint {
	prefix := s.Name[:len(s.Name)-len(s.Op.Name)]
	if prefix == "" {
		prefix = s.Name + "::"
	}
	var all []*core.Constraint
	for _, d := range declared {
		if c := checked(l.model, s.Op.Owner, d.Name.Text, d.Body); c != nil {
			all = append(all, &core.Constraint{Name: prefix + d.Name.Text, Pos: d.Name.Pos, Text: d.Body, Body: rebind(c.Body, s.Vars, core.Uses(s.Vars, s.Pos), s.Result)})
		}
	}
	return all
}

// rebind replaces the variables of a checked condition by values. The only other variable that
// a postcondition can read is its result, which becomes the step's.
func rebind(e core.Expr, vars []*core.Var, values []core.Expr, result *core.Var) core.Expr {
	free := core.FreeVars(e)
	return core.Rewrite(e, func(e core.Expr) core.Expr {
		ref, ok := e.(*core.Ref)
		if !ok || !slices.Contains(free, ref.Var) {
			return e
		}
		i := slices.Index(vars, ref.Var)
		if i < 0 {
			return result.Use(ref.At)
		}
		if same, isVar := values[i].(*core.Ref); isVar { // so that a trace can point at the place of use
			return same.Var.Use(ref.At)
		}
		return values[i]
	})
}

// as returns an object as an instance of class, and the test of whether it is one, which is nil if it always is.
func as(object core.Expr, class *types.Class) (cast, test core.Expr) {
	if types.Conforms(object.Type(), class) {
		return object, nil
	}
	t := core.TypeValue(class, object.Pos())
	return core.Apply(library.AsType, object, t), core.Apply(library.IsKindOf, object, t)
}

// both returns "a and b". Either may be nil, which stands for true.
func both(a, b core.Expr) core.Expr {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return core.Apply(library.And, a, b)
}

// onlyIf returns "test implies e". test may be nil.
func onlyIf(test, e core.Expr) core.Expr {
	if test == nil {
		return e
	}
	return core.Apply(library.Implies, test, e)
}
