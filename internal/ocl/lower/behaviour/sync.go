package behaviour

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file lowers the operations that list what they change. Such an operation and those that it
// synchronises with are one step: all their contracts hold of the same two states.
// An object takes part with one operation only, which may be called several times.

// maxParties bounds the calls of one step, through all levels of sync.
const maxParties = 100

// A party is one of the calls that happen at once. Its expressions read the variables of the whole step.
type party struct {
	op      *core.Operation
	self    core.Expr
	posts   []core.Expr
	firings []*firing
	changes []*types.Feature
}

// A meeting collects the parties of a step.
type meeting struct {
	*builder
	lowering *lowering
	parties  []*party
	callers  []*core.Operation // those whose sync has led to the party that is being added
}

// lowerFramed adds the body of an operation that has a frame or a sync. firings are those of its own receiver.
func (l *lowering) lowerFramed(w *builder, firings []*firing) {
	s, m := w.step, &meeting{builder: w, lowering: l}
	m.join(&party{op: s.Op, posts: core.Closed(s.Post), firings: firings}, core.Uses(s.Vars, s.Pos), s.Pos)
	if len(l.checker.Errors) > 0 {
		return
	}
	w.at = s.Pos
	s.Synced = seq.Map(m.parties[1:], func(p *party) *core.Operation { return p.op })

	m.keepApart()

	// All that depends on the first state is computed before anything is written.
	var opened, stored []core.Stmt
	var agreed []core.Expr
	for _, p := range m.parties {
		for _, f := range p.changes {
			if v := m.definedValue(p, f); v != nil {
				stored = append(stored, &core.Store{Origin: w.origin(), Object: p.self, Feature: f, Value: v})
			} else {
				opened = append(opened, &core.Havoc{Origin: w.origin(), Objects: p.self, Feature: f})
			}
		}
		for _, firing := range p.firings {
			firing.begin(w)
		}
	}
	w.list = slices.Concat(w.list, opened, stored)
	for _, p := range m.parties {
		for _, firing := range p.firings {
			firing.end(w)
			if m.isCalledTwice(p.op) {
				agreed = append(agreed, m.stays(p, firing.state))
			}
		}
		agreed = append(agreed, p.posts...)
	}
	for _, cond := range agreed {
		w.add(&core.Assume{Origin: core.Origin{At: cond.Pos()}, Cond: cond})
	}
}

// join adds a party and those that it synchronises with. values are those of its operation's variables.
func (m *meeting) join(p *party, values []core.Expr, at source.Pos) {
	op, errs := p.op, &m.checker.Errors
	hasPost := func(f *firing) bool {
		return slices.ContainsFunc(f.transitions, func(t transition) bool { return t.post != nil })
	}
	switch {
	case op.Owner == nil || op.Returns != nil || !op.Decl.Framed:
		errs.Report(source.Unsupported, at, `%s has to belong to a class, return nothing and list what it "changes"`, op)
	case slices.ContainsFunc(p.firings, hasPost):
		errs.Report(source.Unsupported, at, `%s lists what it "changes", so its transitions can have no "post"`, op)
	case slices.Contains(m.callers, op):
		errs.Report(source.Cycle, at, "%s synchronises with itself", op)
	case len(m.parties) >= maxParties:
		errs.Report(source.Limit, at, "%s synchronises more calls than the limit of %d", m.step.Name, maxParties)
	}
	if len(*errs) > 0 {
		return
	}
	p.self, m.parties = values[0], append(m.parties, p)
	for _, name := range op.Decl.Changes {
		if f := op.Owner.Feature(name.Text); f == nil || f.Derived || f.State {
			errs.Report(source.UnknownName, name.Pos, "%s has no stored feature %q", op.Owner, name.Text)
		} else {
			p.changes = seq.AppendNew(p.changes, f)
		}
	}
	m.callers = append(m.callers, op)
	for _, text := range op.Decl.Sync {
		if call := m.checkCall(op, text); call != nil && len(*errs) == 0 {
			m.invite(call.Targets[0].Op, seq.Map(call.Args, binder(op, values)), text.Pos())
		}
	}
	m.callers = m.callers[:len(m.callers)-1]
}

// checkCall checks an entry of an operation's sync. It returns nil after an error.
func (m *meeting) checkCall(op *core.Operation, text *decl.Expr) *core.Invoke {
	tree, err := parser.Expression(text.Snippet, text.Dialect)
	if err != nil {
		m.checker.Errors.Add(err)
		return nil
	}
	p := &program{builder: m.lowering.builderOf(m.lowering.signature(op)), lowering: m.lowering, env: m.checker.InsideOf(op)}
	p.env.Dialect = text.Dialect
	switch call := p.invocation(tree); {
	case call == nil:
		if _, isMember := tree.(*ast.Member); isMember {
			p.query(tree, types.Any) // which reports a name that is misspelt
		}
		m.checker.Errors.Report(source.Invalid, text.Pos(), "an entry of sync has to call an operation that has no body")
	case len(call.Targets) > 1:
		m.checker.Errors.Report(source.Unsupported, text.Pos(), "%s is overridden, so a sync cannot call it", call.Targets[0].Name)
	case len(call.Targets) == 1:
		return call
	}
	return nil
}

// invite adds the call of op with some arguments. The step is blocked if it has no receiver, or if that does not allow the call.
func (m *meeting) invite(op *core.Operation, args []core.Expr, at source.Pos) {
	m.at = at
	values := make([]core.Expr, len(args))
	for i, arg := range args {
		m.assumeFit(arg, i > 0)
		values[i] = m.temporary(arg)
	}
	callee, bind := m.lowering.signature(op), binder(op, values)
	callee.Pre = m.lowering.contract(callee, op.Decl.Pre)
	p := &party{op: op, posts: seq.Map(core.Closed(m.lowering.contract(callee, op.Decl.Post)), bind)}
	if op.Owner != nil && op.Returns == nil {
		p.firings = m.lowering.firingsOf(callee)
	}
	for _, pre := range callee.Pre {
		m.assume(bind(pre.Body))
	}
	for _, f := range p.firings {
		f.self, f.applies = bind(f.self), bind(f.applies)
		for i, t := range f.transitions {
			f.transitions[i].enabled, f.transitions[i].targetInvariant = bind(t.enabled), bind(t.targetInvariant)
		}
	}
	m.join(p, values, at)
}

// binder returns the function that puts values for the variables of op into an expression, which may be nil.
func binder(op *core.Operation, values []core.Expr) func(core.Expr) core.Expr {
	return func(e core.Expr) core.Expr {
		if e == nil {
			return nil
		}
		return rewrite.Substitute(rewrite.Fresh(e), func(v *core.Var) core.Expr {
			if i := slices.Index(op.Vars, v); i >= 0 {
				return values[i]
			}
			return nil
		})
	}
}

// definedValue computes what a postcondition equates a feature with. It returns nil if none does.
func (m *meeting) definedValue(p *party, f *types.Feature) core.Expr {
	if f.Target() != nil || f.Mult.Many() {
		return nil
	}
	conjuncts := seq.FlatMap(p.posts, func(post core.Expr) []core.Expr { return core.Split(library.And, post) })
	v := definition(conjuncts, core.Read(p.self, f), func(e core.Expr) bool { return !readsNewState(e) })
	if v == nil {
		return nil
	}
	v = core.Rewrite(v, func(e core.Expr) core.Expr {
		if before, ok := e.(*core.AtPre); ok {
			return before.X
		}
		return e
	})
	m.assumeFit(v, f.Mult.Allows(0))
	return m.temporary(v)
}

// keepApart blocks the step if an object is the receiver of two different operations.
func (m *meeting) keepApart() {
	for i, p := range m.parties {
		for _, other := range m.parties[:i] {
			if other.op != p.op && other.op.Owner.Overlaps(p.op.Owner) {
				m.assume(core.Apply(library.NotEqual, p.self, other.self))
			}
		}
	}
}

// isCalledTwice reports whether several parties call op. Two on one receiver have to choose the same state for it.
func (m *meeting) isCalledTwice(op *core.Operation) bool {
	return len(seq.Filter(m.parties, func(p *party) bool { return p.op == op })) > 1
}

// stays returns the condition that a feature of a party's receiver still has the value that it has now.
func (m *meeting) stays(p *party, f *types.Feature) core.Expr {
	self, _ := as(p.self, f.Owner)
	read := core.OrElse(core.Read(self, f), value.Null)
	return core.Apply(library.Equal, read, m.temporary(read))
}
