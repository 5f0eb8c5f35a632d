package check

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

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
		body := c.Inside(nil, nil).Text(d.Body, types.Boolean, "a condition")
		c.Model.Conditions = append(c.Model.Conditions, &core.Constraint{Name: d.Name.Text, Pos: d.Name.Pos, Body: body, Text: d.Body})
	}
}

// take returns name the first time, and after that name_2, name_3 and so on, past those that are declared.
func (c *Checker) invariantName(class *types.Class, name string) string {
	unique := decl.FreeName(name, func(candidate string) bool {
		given, declared := c.invariants[class.Name+"::"+candidate]
		return given || declared && candidate != name
	})
	c.invariants[class.Name+"::"+unique] = true
	return unique
}

func (c *Checker) AddImplied(invariant *core.Constraint, body func(self *core.Var) core.Expr) {
	invariant.Name, invariant.Self = c.invariantName(invariant.Class, invariant.Name), core.Self(invariant.Class)
	if !c.Skipped(invariant.String()) {
		invariant.Body = body(invariant.Self)
		c.Model.Invariants = append(c.Model.Invariants, invariant)
	}
}

func (c *Checker) checkInvariant(class *types.Class, d *decl.Constraint) {
	self := core.Self(class)
	invariant := &core.Constraint{Name: c.invariantName(class, d.Name.Text), Pos: d.Name.Pos, Class: class, Self: self, Text: d.Body, Existential: d.Existential}
	c.UnlessSkipped(invariant.String(), func() {
		invariant.Body = c.invariantBody(class, self, d)
		c.Model.Invariants = append(c.Model.Invariants, invariant)
	})
}

// invariantBody binds the first of an invariant's variables to self, and lets the others range over the class.
func (c *Checker) invariantBody(class *types.Class, self *core.Var, d *decl.Constraint) core.Expr {
	inside := c.Inside(class, []*core.Var{self})
	vars := make([]*core.Var, len(d.Vars))
	for i, name := range d.Vars {
		vars[i] = &core.Var{Name: name.Text, Type: class}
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
	c.UnlessSkipped(f.String(), func() {
		self := core.Self(f.Owner)
		body := c.Inside(f.Owner, []*core.Var{self}).Text(text, f.Type(), "the initial value")
		c.Model.Others = append(c.Model.Others, &core.Constraint{Name: f.Name, Pos: f.Pos, Class: f.Owner, Self: self, Body: body, Text: text})
	})
}

// checkOther completes a constraint that no search reads, of which the class and self are given. It is skipped as owner::name.
func (c Env) AddConstraint(other *core.Constraint, owner string, d *decl.Constraint, what string) {
	c.UnlessSkipped(owner+"::"+d.Name.Text, func() {
		other.Name, other.Pos, other.Text, other.Body = d.Name.Text, d.Name.Pos, d.Body, c.Text(d.Body, types.Boolean, what)
		c.Model.Others = append(c.Model.Others, other)
	})
}
