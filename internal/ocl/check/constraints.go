package check

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

func (c *checker) checkConstraints(d *decl.Model, classes []declaredClass) {
	for _, class := range classes {
		for _, invariant := range class.decl.Invariants {
			c.checkInvariant(class.Class, invariant)
		}
		for _, f := range class.Own {
			c.checkInit(f)
			c.checkImplied(f)
		}
	}
	for _, condition := range d.Conditions {
		body := context{checker: c}.text(condition.Body, types.Boolean, "a condition")
		c.model.Conditions = append(c.model.Conditions,
			&core.Constraint{Name: condition.Name.Text, Pos: condition.Name.Pos, Body: body, Text: condition.Body})
	}
}

func (c *checker) checkInvariant(class *types.Class, d *decl.Constraint) {
	self := &core.Var{Name: "self", Type: class}
	invariant := &core.Constraint{Name: d.Name.Text, Pos: d.Name.Pos, Class: class, Self: self, Text: d.Body, Existential: d.Existential}
	if c.skipped(invariant.String()) {
		return
	}
	inside := c.inside(class, []*core.Var{self})
	vars := make([]*core.Var, len(d.Vars))
	for i, name := range d.Vars {
		vars[i] = &core.Var{Name: name.Text, Type: class}
		inside = inside.with(vars[i], false)
	}
	inside.verdict = true
	body := inside.text(d.Body, types.Boolean, "an invariant")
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
	invariant.Body = body
	c.model.Invariants = append(c.model.Invariants, invariant)
}

func (c *checker) checkInit(f *types.Feature) {
	text := c.model.Declared[f].Init
	if text == nil || c.skipped(f.String()) {
		return
	}
	self := &core.Var{Name: "self", Type: f.Owner}
	body := c.inside(f.Owner, []*core.Var{self}).text(text, f.Type(), "the initial value of "+f.String())
	c.model.Others = append(c.model.Others, &core.Constraint{Name: f.Name, Pos: f.Pos, Class: f.Owner, Self: self, Body: body, Text: text})
}

// checkImplied turns what a feature's declaration demands, beyond the
// multiplicity of what is stored, into an invariant named after the feature.
func (c *checker) checkImplied(f *types.Feature) {
	if f.Elem == types.Broken {
		return
	}
	d, read := c.model.Declared[f], "self."+value.QuoteName(f.Name)
	var demands []string
	if f.Derived && !f.Mult.Many() && !f.Mult.Allows(0) {
		demands = append(demands, read+".isDefined()")
	} else if f.Derived && f.Mult.Many() && f.Mult.String() != "0..*" {
		demands = append(demands, sizeIn(read, f.Mult))
	}
	if d.ID {
		demands = append(demands, c.identifies(f, read))
	}
	if len(d.Keys) > 0 {
		keys := make([]string, len(d.Keys))
		for i, key := range d.Keys {
			keys[i] = "x." + value.QuoteName(key.Text)
		}
		demands = append(demands, fmt.Sprintf("%s->isUnique(x | Sequence{%s})", read, strings.Join(keys, ", ")))
	}
	if len(demands) > 0 {
		text := source.Generated(f.Pos, "("+strings.Join(demands, ") and (")+")")
		c.checkInvariant(f.Owner, &decl.Constraint{Name: d.Name, Body: &decl.Expr{Snippet: text}})
	}
}

func sizeIn(collection string, m types.Multiplicity) string {
	ranges := make([]string, len(m))
	for i, r := range m {
		ranges[i] = fmt.Sprintf("%s->size() >= %d", collection, r.Lower)
		if r.Upper != types.Unbounded {
			ranges[i] += fmt.Sprintf(" and %s->size() <= %d", collection, r.Upper)
		}
	}
	return strings.Join(ranges, " or ")
}

// identifies says that no other object has self's value of f in any identifying attribute.
func (c *checker) identifies(f *types.Feature, read string) string {
	var distinct []string
	for _, class := range c.model.Classes {
		for _, other := range class.Own {
			if c.model.Declared[other].ID && types.Identical(other.Type(), f.Type()) {
				distinct = append(distinct, fmt.Sprintf("%s.allInstances()->forAll(x | x = self or x.%s <> %s)",
					value.QuotePath(class.Name), value.QuoteName(other.Name), read))
			}
		}
	}
	return read + " = null or " + strings.Join(distinct, " and ")
}
