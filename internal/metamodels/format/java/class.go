package java

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A class is a class, an interface or an array type.
type class struct {
	*javaType
	syntax, member *node  // nil unless a file declares it
	binary, pkg    string // pkg ends in a dot, or is empty
	outer, super   *class
	supers         []*class // the superclass and the interfaces
	ancestors      []*class // itself, its superclasses from the nearest, then the interfaces
	abstract       bool
	fields         []*field
	methods        []*method
	invariants     []*node // the members
	err            error   // why it cannot be used at all
	broken         error   // why an invariant is left out
	unreadDefault  error   // of a comment that looks like nullable_by_default

	modelName string
	checked   *types.Class
}

func newClass(name string) *class {
	c := &class{}
	c.javaType = &javaType{name: name, class: c}
	return c
}

type field struct {
	name             string
	t                *javaType
	owner            *class
	member, syntax   *node
	static, nullable bool
	constant         bool // it is final with a constant value, so that no object stores it
	err              error

	modelName string
	feature   *types.Feature
}

type parameter struct {
	name     string
	t        *javaType
	nullable bool
}

type method struct {
	name                string
	owner               *class
	member, syntax      *node // syntax is nil for a default constructor
	params              []parameter
	returns             *javaType
	static, constructor bool
	err                 error // of its signature
}

func (m *method) String() string { return m.owner.name + "::" + m.name }
func (m *method) body() *node    { return m.syntax.First("block") }
func (m *method) has(modifier string) bool {
	return m.syntax != nil && (m.member.Has(modifier) || m.syntax.Has(modifier))
}

func (m *method) place() *node { return cmp.Or(m.syntax, m.owner.syntax).First("id") }

// overrides reports whether m takes the place of other in a subclass, or is other.
func (m *method) overrides(other *method) bool {
	switch {
	case m == other:
		return true
	case m.name != other.name, m.static, m.constructor, other.static, other.has("private"), m.has("model") != other.has("model"):
		return false
	case !slices.EqualFunc(m.params, other.params, func(x, y parameter) bool { return x.t == y.t }):
		return false
	case !other.onlyForPackage() || m.owner.pkg == other.owner.pkg:
		return true
	}
	// From another package it is overridden only through a method that has made it more accessible (JLS 8.4.8.1).
	return slices.ContainsFunc(m.owner.ancestors, func(c *class) bool {
		return c.pkg == other.owner.pkg && slices.Contains(c.ancestors, other.owner) &&
			slices.ContainsFunc(c.methods, func(between *method) bool { return !between.onlyForPackage() && between.overrides(other) })
	})
}

// helper reports whether a method is free of the invariants. An override cannot shed them.
func (m *method) helper() bool {
	return seq.All(m.overridden(m.owner), func(each *method) bool { return each.has("helper") })
}

// overridden lists the methods of a class and its ancestors of which m takes the place, with m itself.
func (m *method) overridden(c *class) []*method {
	return seq.FlatMap(c.ancestors, func(c *class) []*method { return seq.Filter(c.methods, m.overrides) })
}

// inheritNullable lets an override take null wherever a method that it overrides does.
func (m *method) inheritNullable() {
	for _, other := range m.overridden(m.owner) {
		for i, param := range other.params {
			m.params[i].nullable = m.params[i].nullable || param.nullable
		}
	}
}

func (m *method) pure() bool {
	return slices.ContainsFunc([]string{"pure", "strictly_pure", "spec_pure"}, func(word string) bool { return m.has(word) || m.owner.member.Has(word) })
}

func (m *method) nonNullResult() bool {
	return m.returns.reference() && !m.owner.nullable(m.member, m.syntax)
}

func (m *method) hasClauses() bool {
	return m.syntax != nil && slices.ContainsFunc(m.member.Parts, func(n *node) bool { return isClause(n) || isBehavior(n) })
}

// promises reports whether the contract of a method has more than preconditions.
func (m *method) promises() bool {
	return m.syntax != nil && slices.ContainsFunc(m.member.Parts, func(n *node) bool { return isClause(n) && !isRequires(n) || isBehavior(n) })
}

// implementation returns the method that runs for m on an instance of c.
func (c *class) implementation(m *method) (found *method) {
	for _, ancestor := range c.ancestors {
		own := seq.Find(ancestor.methods, func(other *method) bool { return other.overrides(m) })
		if own != nil && (found == nil || found.owner.syntax.Has("interface") && (found.body() == nil || ancestor.widens(found.owner.javaType))) {
			found = own
		}
	}
	return found
}

// concrete lists the classes whose instances are of c.
func (p *Program) concrete(c *class) []*class {
	return seq.Filter(p.classes, func(d *class) bool { return !d.abstract && slices.Contains(d.ancestors, c) })
}

// nullable reports whether a declaration in a class may be null.
func (c *class) nullable(declaration ...*node) bool {
	marked := func(word string) bool {
		return slices.ContainsFunc(declaration, func(n *node) bool { return n.Has(word) })
	}
	for ; c != nil && !marked("non_null") && !c.member.Has("non_null_by_default"); c = c.outer {
		if marked("nullable") || c.member.Has("nullable_by_default") {
			return true
		}
	}
	return marked("nullable")
}

// resolve links the classes to each other and reads their members.
func (p *Program) resolve() {
	written := p.classes
	for _, c := range written {
		p.link(c, nil)
	}
	for _, c := range written {
		p.readMembers(c)
		p.mention(c.syntax)
	}
	p.giveStringsText(written)
	p.classes = seq.Filter(p.classes, func(c *class) bool { return c.code == 0 })
	for _, c := range p.classes {
		c.ancestors = seq.AppendNew(c.ancestors, c)
		if root := p.library["Object"]; root != nil && c != root.class {
			c.ancestors = append(c.ancestors, root.class)
			if len(c.supers) == 0 {
				c.supers = []*class{root.class}
			}
		}
	}
	for _, c := range written {
		p.noteQuantified(c.syntax)
	}
	for _, m := range p.methods() {
		m.inheritNullable()
	}
	for _, f := range seq.FlatMap(p.classes, func(c *class) []*field { return c.fields }) {
		f.constant = p.isConstant(f, map[*field]bool{})
		if f.static && !f.constant && f.err == nil && f.final() {
			f.err = source.Attempt(func() { unsupported(f.syntax, "a static final field that is no constant") })
		}
	}
}

func (f *field) final() bool { return f.member.Has("final") || f.owner.syntax.Has("interface") }

// link finds the ancestors of a class. below holds its subclasses that are being linked.
func (p *Program) link(c *class, below []*class) {
	const maxAncestors = 200
	if c.ancestors != nil {
		return
	}
	if slices.Contains(below, c) {
		fail(source.Cycle, c.syntax.First("id"), "%s inherits from itself", c.name)
	}
	if c.syntax.First("typeArguments") != nil {
		c.err = source.Attempt(func() { unsupported(c.syntax.First("typeArguments"), "a generic class") })
	}
	ancestors := []*class{c}
	for _, list := range c.syntax.All("supers") {
		for _, n := range list.All("typeName") {
			extends, super := list.Text == "extends" && !c.syntax.Has("interface"), (*class)(nil)
			if name := n.First("name"); name != nil && name.Text != "java" {
				super = p.named[lastName(name)]
			}
			if super != nil {
				p.link(super, append(below, c))
				c.supers, ancestors = seq.AppendNew(c.supers, super), seq.AppendNew(ancestors, super.ancestors...)
			}
			if super == nil && !extends && !p.isInterfaceOfJDK(n.First("name")) {
				c.broken = source.NewError(source.Missing, n.Pos, "the interface %s is not in the given files, so its contract is not known", n.Source()).
					WithHint("give its file too")
			}
			if extends {
				c.super = super
				c.err = cmp.Or(c.err, source.Attempt(func() {
					if base := p.baseType(n); base.code > 0 {
						p.addException(c.javaType, base)
					}
				}))
			}
		}
	}
	if len(ancestors) > maxAncestors {
		fail(source.Limit, c.syntax.First("id"), "%s has more ancestors than the limit of %d", c.name, maxAncestors)
	}
	slices.SortStableFunc(ancestors[1:], func(x, y *class) int {
		return len(seq.Filter([]*class{x}, (*class).isInterface)) - len(seq.Filter([]*class{y}, (*class).isInterface))
	})
	c.ancestors = ancestors
}

func (c *class) isInterface() bool { return c.syntax.Has("interface") }

// mention makes the library classes and array types that some code names, so that the model has them.
func (p *Program) mention(code *node) {
	code.Contains(func(n *node) bool {
		_ = source.Attempt(func() { // The error is reported where the type is used.
			switch {
			case n.Kind == "creation":
				p.createdType(n)
			case n.First("typeName") != nil:
				for _, declarator := range append(n.All("variable"), n) {
					p.typeOf(n.First("typeName"), declarator)
				}
			}
		})
		return false
	})
}

func (p *Program) createdType(n *node) *javaType {
	t := p.typeOf(n, nil)
	for range n.All("expression") {
		t = p.arrayOf(t, n)
	}
	return t
}

// noteQuantified finds the classes over whose instances the quantifiers in some code range.
func (p *Program) noteQuantified(code *node) {
	code.Contains(func(n *node) bool {
		if n.Kind == "quantifier" {
			_ = source.Attempt(func() { // The error is reported where the quantifier is lowered.
				if c := p.typeOf(n.First("typeName"), nil).class; c != nil {
					p.quantified = seq.AppendNew(p.quantified, p.concrete(c)...)
				}
			})
		}
		return false
	})
}
