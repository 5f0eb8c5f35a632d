package behaviour

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func stateNamed(f *types.Feature, name string) value.Literal {
	return value.LiteralNamed(f.Elem.(*types.Enum), name)
}

// stateValue returns what the attribute holds in a state: null in the initial one, so that each state has one spelling.
func stateValue(f *types.Feature, state value.Literal) core.Expr {
	if state.Index == 0 {
		return core.Constant(value.Null, f.Elem, f.Pos)
	}
	return core.Constant(state, f.Elem, f.Pos)
}

func (l *lowering) stateInvariants() []*core.Constraint {
	var all []*core.Constraint
	for _, f := range l.states {
		for _, state := range l.model.Lifecycles[f].States {
			if c := checked(l.model, f.Owner, state.Name.Text, state.Invariant); c != nil {
				invariant := *c
				invariant.Body = core.Apply(library.Implies, isInState(c.Self.Use(c.Pos), f, stateNamed(f, state.Name.Text)), c.Body)
				all = append(all, &invariant)
			}
		}
	}
	return all
}

// A firing is what one lifecycle does when one operation is called.
type firing struct {
	state       *types.Feature
	self        core.Expr // as an instance of the lifecycle's class
	applies     core.Expr // whether the lifecycle takes notice of the call; nil if it always does
	transitions []transition
}

// A transition is one of a lifecycle, with its conditions bound to the variables of a step.
type transition struct {
	from, to        value.Literal
	enabled         core.Expr
	post            core.Expr // nil if it has none
	targetInvariant core.Expr // the invariant of the target state, or nil
	name            string
}

// firingsOf adds to the step's preconditions what the lifecycles demand. One that does not name the operation demands nothing.
func (l *lowering) firingsOf(s *core.Step) []*firing {
	var firings []*firing
	for _, f := range l.states {
		class := f.Owner
		if !slices.ContainsFunc(s.Receivers, func(c *types.Class) bool { return c.Is(class) }) {
			continue
		}
		m := &firing{state: f}
		m.self, m.applies = as(s.Vars[0].Use(s.Pos), class)
		if engaged := l.engagedBefore(s, f); engaged != nil {
			m.applies = both(m.applies, core.Apply(library.Excludes, engaged, m.self))
		}
		for _, t := range l.model.Lifecycles[f].Transitions {
			if t.On.Text != s.Op.Name {
				continue
			}
			if trigger := findTrigger(l.checker, class, t.On); trigger.SameSignature(s.Op) || t.Guard == nil && t.Post == nil {
				m.transitions = append(m.transitions, l.bindTransition(s, m, t, trigger))
			}
		}
		if len(m.transitions) > 0 {
			allowed := onlyIf(m.applies, core.Join(library.Or, s.Pos, seq.Map(m.transitions, func(t transition) core.Expr { return t.enabled })...))
			s.Pre, firings = append(s.Pre, &core.Constraint{Name: f.String(), Pos: f.Pos, Body: allowed}), append(firings, m)
		}
	}
	return firings
}

func (l *lowering) bindTransition(s *core.Step, m *firing, t decl.Transition, trigger *core.Operation) transition {
	bind := func(text *decl.Expr, name string) core.Expr {
		c := checked(l.model, m.state.Owner, name, text)
		if c == nil {
			return nil
		}
		vars := slices.Concat([]*core.Var{c.Self}, trigger.Params())
		return rebind(c.Body, vars, slices.Concat([]core.Expr{m.self}, core.Uses(s.Op.Params(), s.Pos)), s.Result)
	}
	bound := transition{from: stateNamed(m.state, t.From.Text), to: stateNamed(m.state, t.To.Text), name: m.state.Owner.Name + "::" + transitionName(t)}
	bound.enabled, bound.post = isInState(m.self, m.state, bound.from), bind(t.Post, transitionName(t))
	if guard := bind(t.Guard, transitionName(t)); guard != nil {
		bound.enabled = core.Apply(library.And, bound.enabled, core.OrElse(guard, value.False))
	}
	states := l.model.Lifecycles[m.state].States
	if i := slices.IndexFunc(states, func(s decl.State) bool { return s.Name.Text == t.To.Text }); i >= 0 {
		bound.targetInvariant = bind(states[i].Invariant, t.To.Text)
	}
	return bound
}

// hasOneTarget reports whether the call leads to one state, whatever it does.
func (m *firing) hasOneTarget() bool {
	return !slices.ContainsFunc(m.transitions, func(t transition) bool { return t.to != m.transitions[0].to || t.post != nil })
}

// begin notes which transitions are enabled, and the arguments, before the body can change them.
func (m *firing) begin(w *builder) {
	for i := 0; !m.hasOneTarget() && i < len(m.transitions); i++ {
		t := &m.transitions[i]
		t.enabled = w.temporary(core.OrElse(t.enabled, value.False))
		if t.post != nil && !w.step.Open {
			given := map[*core.Var]core.Expr{}
			for _, v := range w.step.Op.Params() {
				given[v] = w.pinned(v.Use(w.at))
			}
			t.post = rewrite.Substitute(t.post, func(v *core.Var) core.Expr { return given[v] })
		}
	}
}

// end takes an enabled transition whose postcondition holds. As in USE, the
// invariants of their target states choose among several.
func (m *firing) end(w *builder) {
	w.when(both(w.receiverExists(), m.applies), func() {
		if m.hasOneTarget() {
			w.store(m.self, m.state, stateValue(m.state, m.transitions[0].to))
		} else {
			m.choose(w, m.possible(w))
		}
	})
}

// possible returns for each transition whether it can be taken, and sees to it that one can.
func (m *firing) possible(w *builder) []core.Expr {
	and := func(a, b core.Expr) core.Expr {
		if b == nil {
			return a
		}
		return w.temporary(core.Apply(library.And, a, core.OrElse(b, value.False)))
	}
	possible := seq.Map(m.transitions, func(t transition) core.Expr { return and(t.enabled, t.post) })
	if some := core.Join(library.Or, w.at, possible...); w.step.Open {
		w.assume(some)
	} else {
		for _, t := range m.transitions {
			if t.post != nil {
				cond := core.Apply(library.Implies, t.enabled, some)
				w.add(&core.Assert{Origin: core.Origin{At: t.post.Pos()}, Cond: cond, Name: t.name, Message: "the postcondition of the transition is not true"})
			}
		}
	}
	if !m.isNondeterministic() || !slices.ContainsFunc(m.transitions, func(t transition) bool { return t.targetInvariant != nil }) {
		return possible
	}
	fitting := make([]core.Expr, len(possible))
	for i, t := range m.transitions {
		fitting[i] = and(possible[i], t.targetInvariant)
	}
	none := w.temporary(core.Apply(library.Not, core.Join(library.Or, w.at, fitting...)))
	for i := range possible {
		possible[i] = core.Apply(library.Or, fitting[i], core.Apply(library.And, possible[i], none))
	}
	return possible
}

// isNondeterministic reports whether two transitions leave one state.
func (m *firing) isNondeterministic() bool {
	for i, a := range m.transitions {
		if slices.ContainsFunc(m.transitions[:i], func(b transition) bool { return a.from == b.from }) {
			return true
		}
	}
	return false
}

func (m *firing) choose(w *builder, possible []core.Expr) {
	choice := &core.Choose{Origin: w.origin()}
	for i, t := range m.transitions {
		enter := func() { w.store(m.self, m.state, stateValue(m.state, t.to)) }
		if !m.isNondeterministic() {
			w.when(possible[i], enter)
			continue
		}
		choice.Options = append(choice.Options, w.nested(func() {
			w.assume(possible[i])
			enter()
		}))
	}
	if m.isNondeterministic() {
		w.add(choice)
	}
}
