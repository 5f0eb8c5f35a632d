package behaviour

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// DeclareLifecycles gives each lifecycle an attribute for its state, and each state a test.
func DeclareLifecycles(c *check.Checker) {
	for _, class := range c.Classes {
		for _, d := range class.Decl.Lifecycles {
			states := &types.Enum{Literals: stateNames(c, d)}
			f := &types.Feature{Owner: class.Class, Pos: d.Initial.Pos, Elem: states, Mult: types.Between(0, 1), State: true}
			names := []string{types.StateFeature, types.StateFeature + "_" + d.Name.Text}
			if len(class.Decl.Lifecycles) > 1 {
				names = names[1:]
			}
			_, className := decl.SplitPackage(class.Name)
			states.Name = className + c.AddFeature(f, names...).Name
			c.Model.Lifecycles[f] = d
			for _, name := range states.Literals {
				self := core.Self(f.Owner)
				body := isInState(self.Use(f.Pos), f, stateNamed(f, name))
				c.Register(&core.Operation{Name: name, Pos: f.Pos, Owner: f.Owner, Vars: []*core.Var{self}, Returns: types.Boolean, Body: body, Spelling: core.StateTest})
			}
		}
	}
}

// stateNames lists the names of a lifecycle's states, the initial one first. If none
// is declared, they are those that the transitions name.
func stateNames(c *check.Checker, d *decl.Lifecycle) []string {
	var names []string
	declared := check.Namespace{}
	for _, state := range d.States {
		c.Declare(declared, "state", state.Name)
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
			c.Errors.Report(source.UnknownName, name.Pos, "the lifecycle has no state %q", name.Text).Suggest(name.Text, names)
		default:
			names = append(names, name.Text)
		}
	}
	if len(d.States) == 0 {
		warnOfStrayState(c, d)
	}
	return slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == d.Initial.Text }), 0, d.Initial.Text)
}

// warnOfStrayState names the first state that cannot be reached. Where no state is declared, that is how a misspelt one shows.
func warnOfStrayState(c *check.Checker, d *decl.Lifecycle) {
	targets := map[string][]string{}
	for _, t := range d.Transitions {
		targets[t.From.Text] = append(targets[t.From.Text], t.To.Text)
	}
	reached := graph.Reachable([]string{d.Initial.Text}, func(state string) []string { return targets[state] })
	if i := slices.IndexFunc(d.Transitions, func(t decl.Transition) bool { return !slices.Contains(reached, t.From.Text) }); i >= 0 {
		stray := d.Transitions[i].From
		c.Warnings.Report(source.Suspicious, stray.Pos, "no transitions lead from the initial state %q to %q", d.Initial.Text, stray.Text).
			WithHint(`if no name is misspelt, list the states under "states"`)
	}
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

// CheckLifecycles checks the state invariants, guards and postconditions of a class's lifecycles. They restrict steps, not snapshots.
func CheckLifecycles(c *check.Checker, class check.Class) {
	for _, d := range class.Decl.Lifecycles {
		self := []*core.Var{core.Self(class.Class)}
		add := func(inside check.Env, name decl.Name, text *decl.Expr, what string) {
			if text != nil {
				inside.AddConstraint(&core.Constraint{Class: class.Class, Self: self[0]}, class.Name, &decl.Constraint{Name: name, Body: text}, what)
			}
		}
		for _, state := range d.States {
			add(c.Inside(class.Class, self), state.Name, state.Invariant, "the invariant of a state")
		}
		for _, t := range d.Transitions {
			if op := findTrigger(c, class.Class, t.On); op != nil {
				name, inside := decl.Name{Text: transitionName(t), Pos: t.From.Pos}, c.Inside(class.Class, slices.Concat(self, op.Params()))
				add(inside, name, t.Guard, "a guard")
				add(inside.After(op), name, t.Post, "a postcondition")
			}
		}
	}
}

func transitionName(t decl.Transition) string { return t.From.Text + "_" + t.On.Text + "_" + t.To.Text }

// findTrigger finds the operation that a transition names, or reports that there is none.
func findTrigger(c *check.Checker, class *types.Class, name decl.Name) *core.Operation {
	has := func(op *core.Operation) bool {
		return op.Owner != nil && op.Feature == nil && op.Spelling == core.Ordinary && class.Is(op.Owner)
	}
	if ops := c.Operations(name.Text, has); len(ops) > 0 {
		return c.Overriders(class, ops[0])[0]
	}
	known := seq.Map(seq.Filter(c.Model.Operations, has), func(op *core.Operation) string { return op.Name })
	c.Errors.Report(source.UnknownName, name.Pos, "%s has no operation %q", class, name.Text).Suggest(name.Text, known)
	return nil
}
