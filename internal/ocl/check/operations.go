package check

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// DeclareClassOperations declares the operations of each class, and one for each derived feature.
func (c *Checker) DeclareClassOperations() {
	for _, class := range c.Classes {
		for _, f := range class.Own {
			if d := c.Model.Declared[f]; f.Derived && d != nil {
				op := &core.Operation{Name: f.Name, Pos: f.Pos, Owner: class.Class, Returns: f.Type(), Text: d.Derive, Feature: f}
				c.DeclareOperation(op, class.Class)
			}
		}
		for _, d := range class.Decl.Operations {
			c.DeclareOperation(c.Signature(d, class.Class), class.Class)
		}
	}
}

// DeclareGlobalOperations declares the operations without a receiver.
func (c *Checker) DeclareGlobalOperations() {
	for _, d := range c.Model.Decl.Operations {
		c.DeclareOperation(c.Signature(d, nil), nil)
	}
}

// DeclareOperation adds an operation that the user wrote. self is the type of its receiver, or nil.
func (c *Checker) DeclareOperation(op *core.Operation, self types.Type) {
	if self != nil {
		op.Vars = slices.Insert(op.Vars, 0, core.Self(self))
	}
	twins := c.Operations(op.Name, func(o *core.Operation) bool {
		return o.Owner == op.Owner && o.Receiver == op.Receiver && o.SameSignature(op)
	})
	if len(twins) == 0 {
		c.Register(op)
		c.declared = append(c.declared, op)
	} else if op.Feature == nil {
		err := source.NewError(source.Duplicate, op.Pos, "the operation %s is declared twice", op).WithNote(twins[0].Pos, firstDeclared)
		if first := twins[0]; first.Text != nil && first.Text.Engine != decl.NoEngine && !op.Decl.HasContract() {
			c.badSignatures[first.Text] = append(c.badSignatures[first.Text], err) // a call could mean either
		} else {
			c.Errors.Add(err)
		}
	}
}

// Signature returns the operation that d declares, as yet without self and a body. owner may be nil.
func (c *Checker) Signature(d *decl.Operation, owner *types.Class) *core.Operation {
	op := &core.Operation{Name: d.Name.Text, Pos: d.Name.Pos, Owner: owner, Text: d.Body, Decl: d}
	from, names := packageOf(owner), Namespace{}
	resolve := func(name decl.Name) types.Type { return c.definedType(name, from, d.Body) }
	for _, p := range d.Params {
		c.Declare(names, "parameter", p.Name)
		op.Vars = append(op.Vars, &core.Var{Name: p.Name.Text, Type: resolve(p.Type), Pos: p.Name.Pos})
	}
	if d.Returns.Text != "" {
		op.Returns = resolve(d.Returns)
	} else if d.Body != nil {
		c.Errors.Report(source.Missing, op.Pos, "%s has a body, so it must say what type it returns", op)
		op.Returns = types.Broken
	}
	return op
}

// definedType resolves a type in the signature of a definition. In Eclipse's formats an error there
// costs only the definition's body: it is returned and not reported, and OclAny stands in.
func (c *Checker) definedType(name decl.Name, from string, body *decl.Expr) types.Type {
	before := len(c.Errors)
	t := c.DeclaredType(name, from)
	if len(c.Errors) == before || body == nil || body.Engine == decl.NoEngine {
		return t
	}
	c.badSignatures[body] = append(c.badSignatures[body], c.Errors[before:]...)
	c.Errors = c.Errors[:before]
	return types.Any
}

func packageOf(class *types.Class) string {
	if class == nil {
		return ""
	}
	return class.Package
}

// mostSpecific drops from ops, which share a signature, each that another
// overrides. Of the rest, those with OCL win over those without.
func mostSpecific(ops []*core.Operation) []*core.Operation {
	kept := slices.DeleteFunc(slices.Clone(ops), func(op *core.Operation) bool {
		return slices.ContainsFunc(ops, func(o *core.Operation) bool { return o != op && o.Owner.Is(op.Owner) })
	})
	defined := slices.DeleteFunc(slices.Clone(kept), func(op *core.Operation) bool { return op.Text == nil })
	if len(defined) > 0 {
		return defined
	}
	return kept[:min(len(kept), 1)]
}

// Overriders returns the operations with op's signature that class has or inherits.
func (c *Checker) Overriders(class *types.Class, op *core.Operation) []*core.Operation {
	return mostSpecific(c.Operations(op.Name, func(o *core.Operation) bool { return o.Owner != nil && class.Is(o.Owner) && o.SameSignature(op) }))
}

func (c *Checker) findOverrides(op *core.Operation) {
	if op.Receiver != nil {
		c.checkDataOverrides(op)
	}
	if op.Owner == nil || len(c.operations[op.Name]) == 1 {
		return
	}
	op.Overrides = map[*types.Class]*core.Operation{}
	for _, class := range op.Owner.Concrete {
		chosen := c.Overriders(class, op)
		if len(chosen) > 1 && c.Model.Decl.Dialect == types.USE {
			chosen = []*core.Operation{c.chooseAsUSE(class, op)}
		}
		override := chosen[0]
		if len(chosen) > 1 {
			c.Errors.Report(source.Conflict, class.Pos, "%s inherits %q from both %s and %s", class.Name, op.Name, override.Owner, chosen[1].Owner).
				WithNote(override.Pos, DeclaredHere, override).WithNote(chosen[1].Pos, DeclaredHere, chosen[1]).
				WithHint("override it in %s", class.Name)
		} else if override != op && c.checkResult(override, op) {
			op.Overrides[class] = override
		}
	}
	c.warnOfNearOverride(op)
}

// checkResult reports whether an override can stand for op. It is an error if its result does not conform.
// In Eclipse's formats that costs only its body, and a call that reaches it has no value.
func (c *Checker) checkResult(override, op *core.Operation) bool {
	if op.Returns == nil || override.Returns != nil && types.Conforms(override.Returns, op.Returns) {
		return true
	}
	err := source.NewError(source.TypeMismatch, override.Pos, "%s overrides %s, so it must return %s", override, op, op.Returns).WithNote(op.Pos, DeclaredHere, op)
	if override.Text == nil || override.Text.Engine == decl.NoEngine {
		c.Errors.Add(err)
		return false
	}
	if len(c.badSignatures[override.Text]) == 0 {
		c.badSignatures[override.Text] = source.Errors{err}
	}
	return true
}

// warnOfNearOverride points out an operation that only overloads an inherited one.
func (c *Checker) warnOfNearOverride(op *core.Operation) {
	for _, other := range c.operations[op.Name] {
		inherited := other.Owner != nil && other.Owner != op.Owner && op.Owner.Is(other.Owner)
		if inherited && op.Text != nil && len(op.Params()) > 0 && len(other.Vars) == len(op.Vars) && !op.SameSignature(other) {
			c.Warnings.Report(source.Suspicious, op.Pos, "%s does not override %s, since their parameter types differ", op, other).
				WithNote(other.Pos, DeclaredHere, other)
		}
	}
}

// guessSignature gives an operation whose parameter types have errors those of one that it may be meant to override.
// A call that could reach it then has no value, and does not run the inherited body in its place.
func (c *Checker) guessSignature(op *core.Operation) {
	for _, other := range c.operations[op.Name] {
		fits := slices.EqualFunc(op.Params(), other.Params(), func(own, inherited *core.Var) bool {
			return own.Type == types.Any || types.Identical(own.Type, inherited.Type)
		})
		if fits && op.Owner != nil && other.Owner != nil && op.Owner != other.Owner && op.Owner.Is(other.Owner) {
			for i, p := range op.Params() {
				p.Type = other.Params()[i].Type
			}
			return
		}
	}
}

// CheckOperations finds the overrides of the declared operations, and checks their bodies and contracts.
func (c *Checker) CheckOperations() {
	for _, op := range c.declared {
		if len(c.badSignatures[op.Text]) > 0 {
			c.guessSignature(op)
		}
	}
	for _, op := range c.declared {
		c.findOverrides(op)
	}
	for _, op := range c.declared {
		inside := c.InsideOf(op)
		if op.Text != nil {
			c.CheckBody(op, func() core.Expr { return inside.Text(op.Text, op.Returns, "the body") })
		}
		if op.Decl == nil {
			continue
		}
		if op.Decl.Extension { // no other format lets its body leave out self
			c.Model.Rewritten[op.Text] = true
		}
		owner := strings.TrimSuffix(op.String(), "::"+op.Name)
		for _, pre := range op.Decl.Pre {
			inside.AddConstraint(&core.Constraint{Class: op.Owner}, owner, pre, "a precondition")
		}
		for _, guard := range slices.Concat(op.Decl.When, op.Decl.Keep) {
			if !op.ChangesState() {
				c.Errors.Report(source.Invalid, guard.Name.Pos, `%s is a query and no step, so it has no "when" or "keep"`, op)
			}
			inside.AddConstraint(&core.Constraint{Class: op.Owner}, owner, guard, "a guard")
		}
		for _, post := range op.Decl.Post {
			inside.After(op).AddConstraint(&core.Constraint{Class: op.Owner}, owner, post, "a postcondition")
		}
	}
}

// CheckConstraints checks the invariants of a class and the initial values of its features.
func (c *Checker) CheckConstraints(class Class) {
	for _, invariant := range class.Decl.Invariants {
		c.checkInvariant(class.Class, invariant)
	}
	for _, f := range class.Own {
		if d := c.Model.Declared[f]; d != nil && d.Init != nil {
			c.checkInit(f, d.Init)
		}
	}
}

// CheckConditions checks the named conditions of the model.
func (c *Checker) CheckConditions() {
	names := Namespace{}
	for _, d := range c.Model.Decl.Conditions {
		c.Declare(names, "condition", d.Name)
		condition := &core.Constraint{Name: d.Name.Text, Pos: d.Name.Pos, Text: d.Body}
		if c.Isolate(core.Fault{Name: condition.Name, Text: d.Body}, func() { condition.Body = c.Inside(nil, nil).Text(d.Body, types.Boolean, "a condition") }) {
			c.Model.Conditions = append(c.Model.Conditions, condition)
		}
	}
}

// invariantName returns name the first time, and after that name_2, name_3 and so on, past those that are declared.
func (c *Checker) invariantName(class *types.Class, name string) string {
	unique := decl.FreeName(name, func(candidate string) bool {
		given, declared := c.invariants[class.Name+"::"+candidate]
		return given || declared && candidate != name
	})
	c.invariants[class.Name+"::"+unique] = true
	return unique
}

// AddImplied adds an invariant that a declaration implies, under a free name, unless it is skipped.
func (c *Checker) AddImplied(invariant *core.Constraint, body func(self *core.Var) core.Expr) {
	invariant.Name, invariant.Self = c.invariantName(invariant.Class, invariant.Name), core.Self(invariant.Class)
	if !c.Skipped(invariant.String()) && !c.lacksDerivation[invariant.String()] {
		invariant.Body = body(invariant.Self)
		c.Model.Invariants = append(c.Model.Invariants, invariant)
	}
}

func (c *Checker) checkInvariant(class *types.Class, d *decl.Constraint) {
	self := core.Self(class)
	invariant := &core.Constraint{Name: c.invariantName(class, d.Name.Text), Pos: d.Name.Pos, Class: class, Self: self, Text: d.Body, Existential: d.Existential}
	if c.Isolate(core.Fault{Name: invariant.String(), Text: d.Body}, func() { invariant.Body = c.invariantBody(class, self, d) }) {
		c.Model.Invariants = append(c.Model.Invariants, invariant)
	}
}

// invariantBody binds the first of an invariant's variables to self, and lets the others range over the class.
func (c *Checker) invariantBody(class *types.Class, self *core.Var, d *decl.Constraint) core.Expr {
	inside := c.Inside(class, []*core.Var{self})
	vars := make([]*core.Var, len(d.Vars))
	for i, name := range d.Vars {
		vars[i] = &core.Var{Name: name.Text, Type: class, Pos: name.Pos}
		inside = inside.With(vars[i], false)
	}
	inside.verdict = true
	body := inside.Text(d.Body, types.Boolean, "an invariant")
	node := core.Node{T: types.Boolean, At: body.Pos()}
	if len(vars) > 1 {
		quantifier := library.ForAll
		if d.Existential {
			quantifier = library.Exists
		}
		body = &core.Loop{Node: node, Op: library.ByID(quantifier), Source: core.Instances(class), Vars: vars[1:], Body: body}
	}
	if len(vars) > 0 {
		body = &core.Let{Node: node, Var: vars[0], Init: self.Use(node.At), Body: body}
	}
	return body
}

func (c *Checker) checkInit(f *types.Feature, text *decl.Expr) {
	initial := &core.Constraint{Name: f.Name, Pos: f.Pos, Class: f.Owner, Self: core.Self(f.Owner), Text: text}
	c.Inside(f.Owner, []*core.Var{initial.Self}).addOther(initial, f.String(), f.Type(), "the initial value")
}

// AddConstraint completes a constraint that no search reads, of which the class and self are given. It is skipped as owner::name.
func (c Env) AddConstraint(other *core.Constraint, owner string, d *decl.Constraint, what string) {
	other.Name, other.Pos, other.Text = d.Name.Text, d.Name.Pos, d.Body
	c.addOther(other, owner+"::"+d.Name.Text, types.Boolean, what)
}

func (c Env) addOther(other *core.Constraint, name string, want types.Type, what string) {
	if c.Isolate(core.Fault{Name: name, Role: core.OfSteps, Text: other.Text}, func() { other.Body = c.Text(other.Text, want, what) }) {
		c.Model.Others = append(c.Model.Others, other)
	}
}
