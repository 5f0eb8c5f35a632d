package step

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func (m *Machine) execute(t *task) {
	f := t.frame
	switch s := t.stmt.(type) {
	case *core.Block:
		m.show(t, nil)
		for _, inner := range slices.Backward(s.List) {
			m.push(inner, f)
		}
	case *core.Assign:
		if v, ok := m.operand(s.Value, t); ok {
			m.assign(f.cell(s.Var), v)
			m.show(t, v)
		}
	case *core.Store:
		m.executeStore(s, t)
	case *core.Connect:
		if from, to := m.ends(s.From, s.To, t); to != nil && s.Renew && m.holds(from, s.Feature, to) {
			m.drop(from, s.Feature, to)
			m.append(from, s.Feature, to)
		} else if to != nil {
			m.connect(from, s.Feature, to)
		}
	case *core.Disconnect:
		if from, to := m.ends(s.From, s.To, t); to != nil {
			m.disconnect(from, s.Feature, to)
		}
	case *core.Create:
		if name, ok := m.nameFor(s, t); ok {
			m.assign(f.cell(s.Var), m.create(name, s))
		}
	case *core.FindLink:
		m.session.findLink(s, t)
	case *core.Engage:
		m.session.engage(s, t)
	case *core.Destroy:
		m.executeDestroy(s, t)
	case *core.Branch:
		if cond, ok := m.condition(s.Cond, t); ok && cond {
			m.push(s.Then, f)
		} else if ok {
			m.push(s.Else, f)
		}
	case *core.While:
		if cond, ok := m.condition(s.Cond, t); ok && cond {
			m.loop(s, *t)
		}
	case *core.For:
		m.executeFor(s, *t)
	case *core.Assume:
		v := m.evaluate(s.Cond, f)
		m.show(t, nil)
		// A run with an excess goes on where it cannot be decided, since a later condition may still rule it out.
		if v != value.True && (m.excess == nil || !open(v)) && m.decided(v, s.At) {
			m.run.Outcome = Blocked
		}
	case *core.Assert:
		if v := m.evaluate(s.Cond, f); v != value.True && m.decided(v, s.At) {
			m.fail(s.At, cmp.Or(s.Name, BadValue), "%s", s.Message)
		}
	case *core.Invoke:
		m.invoke(s, t)
	default:
		m.choose(t)
	}
}

// show lists a written statement, with a value unless that is nil.
func (m *Machine) show(t *task, note fmt.Stringer) {
	if origin := t.stmt.Source(); m.Record && origin.Text != "" && len(m.log) < maxShown {
		shown := Executed{Origin: origin, Depth: t.frame.depth}
		if note != nil {
			shown.Note = note.String()
		}
		m.log = append(m.log, shown)
	}
}

// operand computes a value that a statement needs, or ends the run.
func (m *Machine) operand(e core.Expr, t *task) (v value.Value, ok bool) {
	v = m.evaluate(e, t.frame)
	if v != value.Invalid && !value.Missing(v) {
		return v, true
	}
	m.show(t, nil)
	if at := t.stmt.Source().At; v == value.Endless {
		m.fail(at, Endless, "an expression has no value: %s", v)
	} else if m.decided(v, at) {
		m.fail(at, BadValue, "an expression of the statement is invalid")
	}
	return nil, false
}

// object computes an object that a statement needs, or ends the run with a fault of that kind and returns nil.
func (m *Machine) object(e core.Expr, t *task, kind, role string) *value.Object {
	v := m.evaluate(e, t.frame)
	if value.Missing(v) {
		m.operand(e, t)
		return nil
	}
	return m.alive(v, t, kind, role)
}

func (m *Machine) alive(v value.Value, t *task, kind, role string) *value.Object {
	o, ok := v.(*value.Object)
	switch at := t.stmt.Source().At; {
	case !ok:
		m.fail(at, kind, "%s is %s", role, v)
	case !m.State.Has(o):
		m.fail(at, kind, "%s, %s, was destroyed", role, o)
	default:
		return o
	}
	m.show(t, nil)
	return nil
}

func (m *Machine) condition(e core.Expr, t *task) (holds, ok bool) {
	v, ok := m.operand(e, t)
	if ok {
		m.show(t, v)
	}
	if v == value.Null {
		m.fail(t.stmt.Source().At, BadValue, "the condition is null")
		return false, false
	}
	return v == value.True, ok
}

// ends returns the objects of a link, of which the second is nil if the run has ended.
func (m *Machine) ends(from, to core.Expr, t *task) (first, second *value.Object) {
	const role = "an end of the link"
	first = m.object(from, t, NullWrite, role)
	if first != nil {
		second = m.object(to, t, NullWrite, role)
		if second != nil {
			m.show(t, nil)
		}
	}
	return first, second
}

// elements returns those of a collection, nothing for null, and else v alone.
func elements(v value.Value) []value.Value {
	if c, ok := v.(*value.Collection); ok {
		return c.Elems
	}
	if v == value.Null {
		return nil
	}
	return []value.Value{v}
}

func (m *Machine) executeStore(s *core.Store, t *task) {
	o := m.object(s.Object, t, NullWrite, "the object that is written to")
	if o == nil {
		return
	}
	v, ok := m.operand(s.Value, t)
	if !ok {
		return
	}
	m.show(t, v)
	v = value.Widen(v, s.Feature.Type())
	values := []value.Value{v}
	if s.Feature.Mult.Many() && s.Feature.Kind.Ordered() {
		values = slices.Clone(m.listed(v))
	} else if s.Feature.Mult.Many() || v == value.Null {
		values = slices.Clone(elements(v))
	}
	switch {
	case !s.Feature.Nullable && slices.Contains(values, value.Value(value.Null)):
		m.fail(s.At, BadValue, "%s cannot hold null among its values", s.Feature)
	case value.Mentions(v, func(o *value.Object) bool { return !m.State.Has(o) }):
		m.fail(s.At, BadValue, "%s cannot hold an object that was destroyed", s.Feature)
	default:
		m.store(o, s.Feature, values)
		if m.session != nil && !s.Feature.State {
			o.Append(s.Feature) // so that it counts as given, even if it is null
		}
	}
}

func (m *Machine) executeDestroy(s *core.Destroy, t *task) {
	v := m.evaluate(s.Objects, t.frame)
	if value.Missing(v) {
		m.operand(s.Objects, t)
		return
	}
	all := []value.Value{v}
	if c, ok := v.(*value.Collection); ok {
		all = c.Elems
	}
	destroyed := map[*value.Object]bool{}
	for _, v := range all {
		o := m.alive(v, t, NullWrite, "what is to be destroyed")
		if o == nil {
			return
		}
		destroyed[o] = true
	}
	m.show(t, v)
	m.destroy(destroyed)
	f := t.frame
	if s.Remembered {
		f = f.caller
	}
	for ; f != nil; f = f.caller {
		for _, cell := range f.cells {
			if o, ok := cell.Value().(*value.Object); ok && destroyed[o] {
				m.assign(cell, value.Null)
			}
		}
	}
}

func (m *Machine) executeFor(s *core.For, t task) {
	if t.round == 0 {
		v, ok := m.operand(s.In, &t)
		if !ok {
			return
		}
		t.items = m.rounds(s, t.frame.step, v)
		if len(t.items) == 0 {
			m.show(&t, v)
		}
	}
	if t.round < len(t.items) && (m.session == nil || m.session.affords(s.At)) {
		m.assign(t.frame.cell(s.Var), t.items[t.round])
		m.show(&t, t.items[t.round])
		m.again(t)
		m.push(s.Body, t.frame)
	}
}

func (m *Machine) invoke(s *core.Invoke, t *task) {
	if t.callee != nil {
		if s.Result != nil {
			m.assign(t.frame.cell(s.Result), t.callee.get(t.callee.step.Result))
		}
		if m.session != nil {
			m.session.leave(t.callee)
		}
		return
	}
	args := make([]value.Value, len(s.Args))
	var class *types.Class
	for i, e := range s.Args {
		var ok bool
		if i > 0 || s.Targets[0].Op.Owner == nil {
			args[i], ok = m.operand(e, t)
		} else if self := m.object(e, t, NullCall, "the receiver of the call"); self != nil {
			args[i], class, ok = self, self.Class, true
		}
		if !ok {
			return
		}
	}
	callee := m.enter(s.Target(class), args, t.frame)
	m.show(t, Call{callee.step, args})
	switch {
	case m.session != nil && callee.step.Err != nil:
		m.end(Faulted, &Fault{Pos: s.At, Err: callee.step.Err})
	case callee.depth > maxDepth:
		m.undecided(s.At, "depth", "calls go deeper than the limit of %d", maxDepth)
	case m.admit(callee, s) && !m.recursesForEver(s, callee, args):
		m.top = &task{stmt: s, frame: t.frame, callee: callee, next: m.top}
		m.push(callee.step.Body, callee)
	}
}
