package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// declareLifecycles gives each lifecycle an attribute for its state, and each state a test.
func (c *checker) declareLifecycles(classes []declaredClass) {
	c.model.Lifecycles = map[*types.Feature]*decl.Lifecycle{}
	for _, class := range classes {
		for _, d := range class.decl.Lifecycles {
			states := &types.Enum{Literals: c.states(d)}
			f := &types.Feature{Owner: class.Class, Pos: d.Initial.Pos, Elem: states, Mult: atMostOne, State: true}
			names := []string{types.StateFeature, types.StateFeature + "_" + d.Name.Text}
			if len(class.decl.Lifecycles) > 1 {
				names = names[1:]
			}
			states.Name = splitPath(class.Name).Last() + c.addFeature(f, names...).Name
			c.model.Lifecycles[f] = d
			for i := range states.Literals {
				c.register(stateTest(f, value.Literal{Enum: states, Index: i}))
			}
		}
	}
}

// states lists the names of a lifecycle's states, the initial one first. If none
// is declared, they are those that the transitions name.
func (c *checker) states(d *decl.Lifecycle) []string {
	var names []string
	for _, state := range d.States {
		if slices.Contains(names, state.Name.Text) {
			c.errs.Addf(state.Name.Pos, "the state %q is declared twice", state.Name.Text)
		}
		names = append(names, state.Name.Text)
	}
	used := []decl.Name{d.Initial}
	for _, t := range d.Transitions {
		used = append(used, t.From, t.To)
	}
	for _, name := range used {
		switch {
		case slices.Contains(names, name.Text):
		case len(d.States) > 0:
			c.errs.Addf(name.Pos, "the lifecycle has no state %q", name.Text).Suggest(name.Text, names)
		default:
			names = append(names, name.Text)
		}
	}
	if len(d.States) == 0 {
		c.warnOfStrayState(d)
	}
	return slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == d.Initial.Text }), 0, d.Initial.Text)
}

// warnOfStrayState names the first state that cannot be reached. Where no state is declared, that is how a misspelt one shows.
func (c *checker) warnOfStrayState(d *decl.Lifecycle) {
	targets := map[string][]string{}
	for _, t := range d.Transitions {
		targets[t.From.Text] = append(targets[t.From.Text], t.To.Text)
	}
	for reached := []string{d.Initial.Text}; len(reached) > 0; {
		state := reached[0]
		reached = append(reached[1:], targets[state]...)
		delete(targets, state)
	}
	if i := slices.IndexFunc(d.Transitions, func(t decl.Transition) bool { return targets[t.From.Text] != nil }); i >= 0 {
		stray := d.Transitions[i].From
		c.warnings.Addf(stray.Pos, "no transitions lead from the initial state %q to %q", d.Initial.Text, stray.Text).
			WithHint(`if no name is misspelt, list the states under "states"`)
	}
}

func stateTest(f *types.Feature, state value.Literal) *core.Operation {
	self := selfOf(f.Owner)
	body := isInState(self.Use(f.Pos), f, state)
	return &core.Operation{Name: state.Name(), Pos: f.Pos, Owner: f.Owner, Vars: []*core.Var{self}, Returns: types.Boolean, Body: body, Spelling: core.StateTest}
}

func isInState(object core.Expr, f *types.Feature, state value.Literal) core.Expr {
	is := func(v value.Value) core.Expr {
		return core.Apply(library.Equal, core.Read(object, f), core.Constant(v, f.Elem, f.Pos))
	}
	if state.Index == 0 {
		return core.Apply(library.Or, is(value.Null), is(state))
	}
	return is(state)
}

// inLifecycleState resolves from.oclIsInState(state).
func (c context) inLifecycleState(from core.Expr, class *types.Class, s *site) core.Expr {
	name := bareName(s.Args)
	var known []string
	var found []*core.Operation
	for _, op := range c.stateTests {
		if class.Is(op.Owner) {
			if known = append(known, op.Name); op.Name == name {
				found = append(found, op)
			}
		}
	}
	switch {
	case len(known) == 0:
		c.errs.Addf(s.Pos(), "%s has no lifecycle", class)
	case name == "":
		c.errs.Addf(s.Pos(), "%s takes the name of one state", s.name)
	case len(found) == 0:
		c.errs.Addf(s.Args[0].Pos(), "%s has no state %q", class, name).Suggest(name, known)
	case len(found) > 1:
		c.errs.Addf(s.Args[0].Pos(), "several lifecycles of %s have a state %q", class, name).WithHint("rename one")
	default:
		return c.inState(callOf(found[0], s.Pos(), from), s)
	}
	return broken(s.Pos())
}

// checkLifecycle checks the expressions of a lifecycle, which bind steps and not snapshots.
func (c *checker) checkLifecycle(class *types.Class, d *decl.Lifecycle) {
	self := []*core.Var{selfOf(class)}
	check := func(inside context, name decl.Name, text *decl.Expr, what string) {
		if text != nil {
			c.checkOther(inside, &core.Constraint{Class: class, Self: self[0]}, class.Name, &decl.Constraint{Name: name, Body: text}, what)
		}
	}
	for _, state := range d.States {
		check(c.inside(class, self), state.Name, state.Invariant, "the invariant of a state")
	}
	for _, t := range d.Transitions {
		op := c.trigger(class, t.On)
		if op == nil {
			continue
		}
		name := decl.Name{Text: transitionName(t), Pos: t.From.Pos}
		inside := c.inside(class, slices.Concat(self, op.Params()))
		check(inside, name, t.Guard, "a guard")
		check(inside.after(op), name, t.Post, "a postcondition")
	}
}

func transitionName(t decl.Transition) string { return t.From.Text + "_" + t.On.Text + "_" + t.To.Text }

// trigger finds the operation that a transition names, or reports that there is none.
func (c *checker) trigger(class *types.Class, name decl.Name) *core.Operation {
	has := func(op *core.Operation) bool {
		return op.Owner != nil && op.Feature == nil && op.Spelling == core.Ordinary && class.Is(op.Owner)
	}
	if ops := slices.DeleteFunc(slices.Clone(c.operations[name.Text]), func(op *core.Operation) bool { return !has(op) }); len(ops) > 0 {
		return mostSpecific(c.variantsIn(class, ops[0]))[0]
	}
	var known []string
	for _, op := range c.model.Operations {
		if has(op) {
			known = append(known, op.Name)
		}
	}
	c.errs.Addf(name.Pos, "%s has no operation %q", class, name.Text).Suggest(name.Text, known)
	return nil
}
