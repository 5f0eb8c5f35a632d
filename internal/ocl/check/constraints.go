package check

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

func (c *checker) checkConstraints(d *decl.Model, classes []declaredClass) {
	names, ofAssociations := invariantNames{}, len(c.rules)
	for _, class := range classes {
		for _, invariant := range class.decl.Invariants {
			names[class.Name+"::"+invariant.Name.Text] = false
		}
	}
	for _, class := range classes {
		for _, invariant := range class.decl.Invariants {
			c.checkInvariant(class.Class, names.take(class.Class, invariant.Name.Text), invariant)
		}
		for _, f := range class.Own {
			if c.model.Declared[f] != nil {
				c.checkInit(f)
				c.imply(f)
			}
		}
		for _, lifecycle := range class.decl.Lifecycles {
			c.checkLifecycle(class.Class, lifecycle)
		}
	}
	for i, r := range c.rules {
		c.addImplied(&core.Constraint{Name: names.take(r.class, r.name), Pos: r.pos, Class: r.class, Implied: r.demand, OfAssociation: i < ofAssociations}, func(self *core.Var) core.Expr {
			_, body := c.generatedText(r.pos, r.text, []*core.Var{self}, types.Boolean)
			return body
		})
	}
	c.limitDataValues(names)
	conditions := map[string]bool{}
	for _, condition := range d.Conditions {
		if conditions[condition.Name.Text] {
			c.errs.Addf(condition.Name.Pos, "the condition %q is declared twice", condition.Name.Text)
		}
		conditions[condition.Name.Text] = true
		body := context{checker: c}.text(condition.Body, types.Boolean, "a condition")
		c.model.Conditions = append(c.model.Conditions,
			&core.Constraint{Name: condition.Name.Text, Pos: condition.Name.Pos, Body: body, Text: condition.Body})
	}
}

// invariantNames holds each Class::name that is declared, and whether an invariant has it by now.
type invariantNames map[string]bool

// take returns name the first time, and after that name_2, name_3 and so on, past those that are declared.
func (names invariantNames) take(class *types.Class, name string) string {
	unique := decl.FreeName(name, func(candidate string) bool {
		given, declared := names[class.Name+"::"+candidate]
		return given || declared && candidate != name
	})
	names[class.Name+"::"+unique] = true
	return unique
}

func (c *checker) addImplied(invariant *core.Constraint, body func(self *core.Var) core.Expr) {
	invariant.Self = selfOf(invariant.Class)
	if !c.skipped(invariant.String()) {
		invariant.Body = body(invariant.Self)
		c.model.Invariants = append(c.model.Invariants, invariant)
	}
}

// limitDataValues keeps the stored values of data types to those that the model allows.
func (c *checker) limitDataValues(names invariantNames) {
	if len(c.data) == 0 {
		return
	}
	for _, class := range c.model.Classes {
		for _, f := range class.Own {
			test := func(self *core.Var) core.Expr {
				return c.wellFormed(&core.Navigate{Node: core.Node{T: f.Type(), At: f.Pos}, Source: self.Use(f.Pos), Feature: f}, true)
			}
			if !f.Derived && test(selfOf(class)) != nil {
				const demand = "the value meets the preconditions of its constructor and the invariants of its data type"
				c.addImplied(&core.Constraint{Name: names.take(class, f.Name), Pos: f.Pos, Class: class, Implied: demand}, test)
			}
		}
	}
}

func (c *checker) checkInvariant(class *types.Class, name string, d *decl.Constraint) {
	self := selfOf(class)
	invariant := &core.Constraint{Name: name, Pos: d.Name.Pos, Class: class, Self: self, Text: d.Body, Existential: d.Existential}
	c.unlessSkipped(invariant.String(), func() {
		invariant.Body = c.invariantBody(class, self, d)
		c.model.Invariants = append(c.model.Invariants, invariant)
	})
}

// invariantBody binds the first of an invariant's variables to self, and lets the others range over the class.
func (c *checker) invariantBody(class *types.Class, self *core.Var, d *decl.Constraint) core.Expr {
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
	return body
}

func (c *checker) checkInit(f *types.Feature) {
	text := c.model.Declared[f].Init
	if text == nil {
		return
	}
	c.unlessSkipped(f.String(), func() {
		self := selfOf(f.Owner)
		body := c.inside(f.Owner, []*core.Var{self}).text(text, f.Type(), "the initial value")
		c.model.Others = append(c.model.Others, &core.Constraint{Name: f.Name, Pos: f.Pos, Class: f.Owner, Self: self, Body: body, Text: text})
	})
}

// imply turns what a feature's declaration demands, beyond the multiplicity of
// what is stored, into a rule named after the feature.
func (c *checker) imply(f *types.Feature) {
	if types.Innermost(f.Elem) == types.Broken {
		return
	}
	d, read := c.model.Declared[f], c.read("self", f)
	var demands, texts []string
	demand := func(words, text string) { demands, texts = append(demands, words), append(texts, "("+text+")") }
	if text := multiplicityOf(read, f.Mult); f.Derived && text != "" {
		demand("the multiplicity is "+f.Mult.String(), text)
	}
	if t, ok := datatype.Named(d.DataType); ok && t.Narrow() && !f.Derived {
		demand("the value fits an "+d.DataType, fmt.Sprintf("%s->forAll(x | %s)", d.Defined(read), within("x", t)))
	}
	if d.ID {
		demand("no other object has the same identifier", c.identifies(f, read))
	}
	if len(d.Keys) > 0 {
		demand("no two values have the same keys", fmt.Sprintf("%s->isUnique(x | %s)", read, c.keys("x", f, d.Keys)))
	}
	if len(demands) > 0 {
		c.rules = append(c.rules, rule{f.Owner, f.Name, f.Pos, strings.Join(demands, ", and "), strings.Join(texts, " and ")})
	}
}

// multiplicityOf says that a computed value has the multiplicity m, or returns "" if any has.
func multiplicityOf(read string, m types.Multiplicity) string {
	switch {
	case unlimited(m), !m.Many() && m.Allows(0):
		return ""
	case m.Many():
		return sizeIn(read, m)
	}
	return read + ".isDefined()"
}

func within(x string, t datatype.Type) string {
	var bounds []string
	if t.Least != nil {
		bounds = append(bounds, fmt.Sprintf("%s >= %s", x, t.Least))
	}
	if t.Greatest != nil {
		bounds = append(bounds, fmt.Sprintf("%s <= %s", x, t.Greatest))
	}
	return strings.Join(bounds, " and ")
}

// keys gives the values of the keys of x, an object that f leads to.
func (c *checker) keys(x string, f *types.Feature, names []decl.Name) string {
	if f.Target() == nil {
		c.errs.Addf(names[0].Pos, "%s has the type %s, but only a reference to a class can have keys", f, f.Elem)
		return x
	}
	var parts []string
	for i, name := range names {
		key := f.Target().Feature(name.Text)
		if key == nil {
			c.errs.Addf(name.Pos, "%s has no feature %q", f.Target(), name.Text).Suggest(name.Text, f.Target().FeatureNames())
			return x
		}
		parts = append(parts, fmt.Sprintf("key%d = %s", i, c.read(x, key)))
	}
	if len(parts) == 1 {
		return strings.TrimPrefix(parts[0], "key0 = ")
	}
	return "Tuple{" + strings.Join(parts, ", ") + "}"
}

// identifies says that no other object has self's value of f in any identifying attribute.
func (c *checker) identifies(f *types.Feature, read string) string {
	var values, distinct []string
	for _, other := range c.model.Identifiers(f.Type()) {
		values = append(values, fmt.Sprintf("%s->collectNested(x | %s)", c.allOf(other.Owner), c.read("x", other)))
		distinct = append(distinct, fmt.Sprintf("%s->forAll(x | x = self or %s <> %s)", c.allOf(other.Owner), c.read("x", other), read))
	}
	// One call, whose result is remembered, spares a large snapshot the comparison of all pairs.
	name := "identifiers$" + f.Type().String()
	if c.identifiers[name] == nil {
		all := values[0]
		for _, more := range values[1:] {
			all += "->union(" + more + ")"
		}
		op := &core.Operation{Name: name, Pos: f.Pos, Returns: types.Boolean, Spelling: core.DataCondition}
		op.Text, op.Body = c.generatedText(f.Pos, all+"->excluding(null)->isUnique(x | x)", nil, types.Boolean)
		c.register(op)
		c.identifiers[name] = op
	}
	return fmt.Sprintf("%s or %s = null or %s", c.invoke(c.identifiers[name]), read, strings.Join(distinct, " and "))
}
