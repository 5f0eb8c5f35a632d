package use

import (
	"maps"
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/usegen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

func (u *unit) classifier(c usegen.IClassifierContext, kind string) {
	class := &decl.Class{Name: u.nameOf(c.Name()), Abstract: c.GetIsAbstract() != nil, DataType: kind == "datatype"}
	e := &element{name: class.Name, class: class}
	if supers := c.Supers(); supers != nil {
		class.Supers = seq.Map(supers.AllPath(), func(super usegen.IPathContext) decl.Name { return u.typeOf(super) })
	}
	switch ends := c.AllAssociationEnd(); {
	case kind != "associationclass" && (len(ends) > 0 || c.GetWhole() != nil):
		u.errs.Report(source.Syntax, class.Name.Pos, "%s is declared like an association, but is a %s", class.Name.Text, c.GetKind().GetText()).
			WithHint("declare it as an associationclass")
	case len(ends) > 0:
		e.association = u.association(class.Name, c.GetWhole(), ends)
		e.association.HasClass = true
	case kind == "associationclass" && len(class.Supers) == 0:
		u.errs.Report(source.Missing, class.Name.Pos, "the association class %s has no ends", class.Name.Text).WithHint(`list them after "between"`)
	}
	class.Features = seq.Map(c.AllAttribute(), u.attribute)
	class.Operations = seq.Map(c.AllOperation(), u.operation)
	u.invariants(class, nil, c.AllInvariant())
	class.Lifecycles = seq.Map(c.AllStateMachine(), u.stateMachine)
	u.add(e, c)
}

// attribute reads an attribute, which has one value of its whole type, or none.
func (u *unit) attribute(c usegen.IAttributeContext) *decl.Feature {
	f := &decl.Feature{Name: u.nameOf(c.Name()), Type: u.typeOf(c.DeclaredType()), Mult: types.Between(0, 1), Attribute: true}
	if how := c.GetHow(); how != nil && how.GetText() == "init" {
		f.Init = u.text(c.Expression())
	} else {
		f.Derive = u.text(c.Expression())
	}
	return f
}

func (u *unit) operation(c usegen.IOperationContext) *decl.Operation {
	op := &decl.Operation{
		Name: u.nameOf(c.Name()), Params: u.parameters(c.Parameters()), Returns: u.typeOf(c.DeclaredType()), Body: u.text(c.Expression()),
	}
	if inherited := c.Inherited(); inherited != nil {
		op.SuperArgs = seq.Map(inherited.AllName(), func(name usegen.INameContext) decl.Name { return u.nameOf(name) })
	}
	if block := c.Block(); block != nil {
		op.Do = u.text(block.Body())
	}
	u.contracts(op, c.AllContract())
	return op
}

func (u *unit) parameters(c usegen.IParametersContext) []decl.Param {
	var params []decl.Param
	for _, p := range c.AllParameter() {
		params = append(params, decl.Param{Name: u.nameOf(p.Name()), Type: u.typeOf(p.DeclaredType())})
	}
	return params
}

func (u *unit) contracts(op *decl.Operation, clauses []usegen.IContractContext) {
	for _, c := range clauses {
		kind, to := c.GetKind().GetText(), &op.Pre
		if kind == "post" {
			to = &op.Post
		}
		*to = append(*to, &decl.Constraint{Name: u.nameOr(c.Name(), kind, c), Body: u.text(c.Expression())})
	}
}

func (u *unit) invariants(class *decl.Class, vars []decl.Name, clauses []usegen.IInvariantContext) {
	for _, c := range clauses {
		class.Invariants = append(class.Invariants, &decl.Constraint{
			Name: u.nameOr(c.Name(), "inv", c), Body: u.text(c.Expression()), Vars: vars, Existential: c.GetExistential() != nil,
		})
	}
}

// owner returns the class that a context names, or nil.
func (u *unit) owner(c usegen.INameContext, context antlr.ParserRuleContext) *decl.Class {
	name := u.nameOf(c)
	if e := u.visible[name.Text]; e != nil && e.class != nil {
		e.texts = append(e.texts, context)
		return e.class
	}
	classes := slices.DeleteFunc(slices.Collect(maps.Keys(u.visible)), func(name string) bool { return u.visible[name].class == nil })
	u.errs.Report(source.UnknownName, name.Pos, "unknown class %q", name.Text).Suggest(name.Text, classes)
	return nil
}

func (u *unit) classContext(c usegen.IClassContextContext) {
	vars := seq.Map(c.GetVariables(), func(name usegen.INameContext) decl.Name { return u.nameOf(name) })
	if class := u.owner(c.GetOwner(), c); class != nil {
		u.invariants(class, vars, c.AllInvariant())
	}
}

func (u *unit) operationContext(c usegen.IOperationContextContext) {
	class := u.owner(c.Name(0), c)
	if class == nil {
		return
	}
	named := &decl.Operation{Name: u.nameOf(c.Name(1)), Params: u.parameters(c.Parameters()), Returns: u.typeOf(c.DeclaredType())}
	var known []string
	var namesake *decl.Operation
	for _, op := range class.Operations {
		known = append(known, op.Name.Text)
		if op.Name.Text != named.Name.Text {
			continue
		}
		// USE compares only the names of the parameters. Their types help to tell overloads apart.
		if namesake == nil || op.Signature() == named.Signature() {
			namesake = op
		}
	}
	sameName := func(a, b decl.Param) bool { return a.Name.Text == b.Name.Text }
	switch {
	case namesake == nil:
		u.errs.Report(source.UnknownName, named.Name.Pos, "%s declares no operation %q", class.Name.Text, named.Name.Text).Suggest(named.Name.Text, known)
	case !slices.EqualFunc(namesake.Params, named.Params, sameName) || (namesake.Returns.Text == "") != (named.Returns.Text == ""):
		u.errs.Report(source.Conflict, named.Name.Pos, "the signature differs from the declared one").
			WithNote(namesake.Name.Pos, "it is declared here").WithHint("write %s", namesake.Signature())
	default:
		u.contracts(namesake, c.AllContract())
	}
}

// stateMachine reads a lifecycle. The initial pseudo-state is left out: a new object is in the state after it.
func (u *unit) stateMachine(c usegen.IStateMachineContext) *decl.Lifecycle {
	machine := &decl.Lifecycle{Name: u.nameOf(c.Name())}
	condition := func(c usegen.IConditionContext) *decl.Expr {
		if c == nil {
			return nil
		}
		return u.text(c.Expression())
	}
	var start decl.Name
	for _, d := range c.AllStateDefinition() {
		state, kind := decl.State{Name: u.nameOf(d.Name(0)), Invariant: condition(d.Condition())}, decl.Name{}
		if d.Name(1) != nil {
			kind = u.nameOf(d.Name(1))
		}
		state.Final = kind.Text == "final"
		switch {
		case kind.Text == "initial" && start.Text == "":
			start = state.Name
		case kind.Text == "initial":
			u.errs.Report(source.Duplicate, kind.Pos, "%s already has the initial state %s", machine.Name.Text, start.Text).WithNote(start.Pos, "it is declared here")
		case kind.Text == "" || state.Final:
			machine.States = append(machine.States, state)
		default:
			u.errs.Report(source.UnknownName, kind.Pos, "a state can be initial or final, but not %q", kind.Text).Suggest(kind.Text, []string{"initial", "final"})
		}
	}
	for _, d := range c.AllTransition() {
		t := decl.Transition{From: u.nameOf(d.Name(0)), To: u.nameOf(d.Name(1)), Guard: condition(d.GetGuard()), Post: condition(d.GetPost())}
		if trigger := d.Trigger(); trigger != nil {
			t.On = u.nameOf(trigger.Name())
		}
		switch {
		case t.From.Text != start.Text && t.On.Text == "":
			u.errs.Report(source.Missing, t.From.Pos, "this transition names no operation").WithHint("write %s -> %s { operation() }", t.From.Text, t.To.Text)
			u.broken = true
		case t.From.Text != start.Text:
			machine.Transitions = append(machine.Transitions, t)
		case machine.Initial.Text != "" || t.Guard != nil || t.Post != nil || t.On.Text != "" && t.On.Text != "create":
			u.errs.Report(source.Invalid, t.From.Pos, "an initial state is left by one transition, with no operation or condition").
				WithHint("write %s -> %s { create }", start.Text, t.To.Text)
		default:
			machine.Initial = t.To
		}
	}
	if machine.Initial.Text == "" {
		u.errs.Report(source.Missing, machine.Name.Pos, "the state machine %s has no transition from an initial state", machine.Name.Text).
			WithHint(`declare a state "start : initial" and a transition "start -> ... { create }"`)
		u.broken = true
	}
	return machine
}
