package java

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

func (p *Program) readMembers(c *class) {
	for _, member := range c.syntax.All("member") {
		for _, n := range member.All("otherClause") {
			if member.First("method") == nil || slices.Contains([]string{"constraint", "initially", "axiom", "represents"}, n.Text) {
				c.broken = source.Attempt(func() { unsupported(n, "the clause "+n.Text) })
			}
		}
		if stray := seq.Find(member.Parts, isClause); stray != nil && member.First("method") == nil {
			c.broken = source.Attempt(func() { fail(source.Invalid, stray, "this clause is not followed by a method") })
		}
		if n := cmp.Or(member.First("variables"), member.First("method")); n.IsAnnotation() && !isModelOrGhost(member) && !isModelOrGhost(n) {
			c.err = source.NewError(source.Unsupported, n.Pos, "%s starts no supported clause of JML, and no ghost or model declaration", n.Text)
			c.broken = c.err
		}
		if member.First("invariant") != nil {
			c.invariants = append(c.invariants, member)
		}
		if n := member.First("method"); n != nil {
			c.methods = append(c.methods, p.readMethod(c, member, n))
			if c.code > 0 && n.First("typeName") != nil {
				p.leaveOut(c.name+"::"+n.First("id").Text, n.First("id"), "a method of an exception")
			}
		}
		group := member.First("variables")
		for _, n := range group.All("variable") {
			f := &field{name: n.Text, owner: c, member: member, syntax: n, static: member.Has("static") || c.isInterface(), nullable: c.nullable(member, group)}
			f.err = source.Attempt(func() {
				if member.Has("model") || c.code > 0 {
					unsupported(n, "a model field, or a field of an exception,")
				}
				if c.isInterface() && member.Has("ghost") {
					unsupported(n, "a ghost field of an interface")
				}
				f.t = storable(p.typeOf(group.First("typeName"), n), n)
				p.demandInstances(f.t, n)
				c.checkDefault(f.t, f.nullable)
			})
			c.fields = append(c.fields, f)
		}
	}
	if !c.isInterface() && !slices.ContainsFunc(c.methods, func(m *method) bool { return m.constructor }) {
		c.methods = append(c.methods, &method{name: c.name, owner: c, returns: voidType, constructor: true})
	}
}

func isModelOrGhost(n *node) bool { return n.Has("model") || n.Has("ghost") }

// demandInstances fails for a type of which no object can exist, since whatever is said of it would hold.
func (p *Program) demandInstances(t *javaType, at *node) {
	if t.class != nil && t.class.abstract && len(p.concrete(t.class)) == 0 {
		fail(source.Missing, at, "no class in the given files implements %s", t.name)
	}
}

func (p *Program) readMethod(c *class, member, n *node) *method {
	m := &method{name: n.First("id").Text, owner: c, member: member, syntax: n, returns: voidType, static: member.Has("static"), constructor: n.First("typeName") == nil}
	note := func(work func()) { m.err = cmp.Or(m.err, source.Attempt(work)) }
	note(func() {
		if generic := n.First("typeArguments"); generic != nil {
			unsupported(generic, "a generic method")
		}
		if !m.constructor {
			if t := p.typeOf(n.First("typeName"), nil); t != voidType {
				m.returns = storable(t, n)
			}
		}
	})
	for _, written := range n.All("parameter") {
		param := parameter{name: written.First("id").Text, nullable: c.nullable(written)}
		note(func() {
			if written.Has("...") {
				unsupported(written, "a variable number of arguments")
			}
			param.t = storable(p.typeOf(written.First("typeName"), written), written)
			p.demandInstances(param.t, written)
		})
		m.params = append(m.params, param)
	}
	return m
}

// inherited returns the field that a class declares or inherits (JLS 8.3), or nil. A private one hides others, and is not inherited.
func (c *class) inherited(name string) *field {
	seen := map[*class]bool{}
	var search func(in *class) *field
	search = func(in *class) *field {
		if seen[in] || in.elem != nil {
			return nil
		}
		seen[in] = true
		if f := seq.Find(in.fields, func(f *field) bool { return f.name == name }); f != nil {
			if in != c && f.member.Has("private") {
				return nil
			}
			return f
		}
		for _, super := range in.supers {
			if f := search(super); f != nil {
				return f
			}
		}
		return nil
	}
	return search(c)
}

// field returns the field that a class has, or nil. A specification may name a private one of an ancestor.
func (c *class) field(name string) *field {
	if f := c.inherited(name); f != nil {
		return f
	}
	for _, ancestor := range c.ancestors {
		if f := seq.Find(ancestor.fields, func(f *field) bool { return f.name == name }); f != nil && c.elem == nil {
			return f
		}
	}
	return nil
}

// visibleField returns the field that a simple name means in a class, or nil.
func (c *class) visibleField(name string) *field {
	for _, find := range []func(*class, string) *field{(*class).inherited, (*class).field} {
		for in := c; in != nil; in = in.outer {
			if f := find(in, name); f != nil {
				return f
			}
		}
	}
	return nil
}

// isConstant reports whether a field is a constant variable (JLS 4.12.4).
func (p *Program) isConstant(f *field, known map[*field]bool) bool {
	if f == nil || f.err != nil || !f.final() || f.t.reference() || f.syntax.First("expression") == nil {
		return false
	}
	if answer, seen := known[f]; seen || f.constant {
		return answer || f.constant
	}
	known[f] = false
	var constant func(*node) bool
	constant = func(n *node) bool {
		switch n.Kind {
		case "word":
			return p.isConstant(f.owner.visibleField(n.Text), known)
		case "select":
			owner := p.named[n.Parts[0].Text]
			return limitOf(n) != nil || owner != nil && p.isConstant(owner.field(n.Text), known)
		case "literal", "prefix", "binary", "conditional", "cast":
			return !changes(n) && !slices.ContainsFunc(n.All("expression"), func(x *node) bool { return !constant(x) })
		}
		return false
	}
	known[f] = constant(f.syntax.First("expression"))
	return known[f]
}
