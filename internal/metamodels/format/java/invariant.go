package java

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// invariantsThatAre returns the static invariants that a class declares, or the others.
func (c *class) invariantsThatAre(static bool) []*node {
	members := seq.Filter(c.invariants, func(member *node) bool { return member.Has("static") == static })
	return seq.Map(members, func(member *node) *node { return member.First("invariant") })
}

// neverNull reports whether a field is stored, and has the implicit invariant that it is not null.
func (f *field) neverNull() bool {
	return f.feature != nil && f.t.reference() && !f.nullable && f.owner.elem == nil
}

// constrained reports whether the instances of a class have an invariant, if only an implicit one.
func (c *class) constrained() bool {
	return slices.ContainsFunc(c.ancestors, func(c *class) bool { return c.declaresInvariant(false) })
}

func (c *class) declaresInvariant(static bool) bool {
	return len(c.invariantsThatAre(static)) > 0 || slices.ContainsFunc(c.fields, func(f *field) bool { return f.static == static && f.neverNull() })
}

// inside returns a builder for the specifications of a class, which speak of the same object.
func (b *builder) inside(c *class) *builder {
	inner := b.newBuilder(c, nil)
	inner.specification, inner.this = true, b.this
	return inner
}

func (b *builder) invariantOf(c *class, n *node) core.Expr {
	return b.inside(c).holds(n.First("expression"))
}

func (b *builder) fieldIsSet(f *field) core.Expr {
	inner := b.inside(f.owner)
	return inner.nonNull(inner.load(inner.ownField(f, f.syntax)), f.syntax.Pos)
}

// lowerInvariants adds those of a class to the model. That a field is not null is its multiplicity.
func (l *lowering) lowerInvariants(c *class) {
	add := func(static bool, at *node, name string, body func(b *builder) core.Expr) {
		c.broken = cmp.Or(c.broken, source.Attempt(func() {
			holder := c
			if static {
				holder = l.statics
			}
			if holder.checked == nil {
				unsupported(at, "a static invariant without a static field")
			}
			b, self := l.newBuilder(c, nil), core.Self(holder.checked)
			if !static {
				b.this = self
			}
			l.model.Invariants = append(l.model.Invariants, &core.Constraint{Name: name, Pos: at.Pos, Class: holder.checked, Self: self, Body: body(b)})
		}))
	}
	for _, member := range c.invariants {
		n := member.First("invariant")
		line, column := n.Pos.LineColumn()
		add(member.Has("static"), n, fmt.Sprintf("invariant@%d:%d", line, column), func(b *builder) core.Expr { return b.invariantOf(c, n) })
	}
	for _, f := range c.fields {
		if f.neverNull() && f.t.elem != nil && f.t.elem.class != nil {
			add(f.static, f.syntax, f.modelName+"_elements", func(b *builder) core.Expr { return b.fieldIsSet(f) })
		}
	}
}

// assertInvariants asserts the static invariants of the method's class, or those of its receiver.
func (b *builder) assertInvariants(static bool, moment string) {
	for _, c := range b.method.owner.ancestors {
		for _, n := range c.invariantsThatAre(static) {
			b.assert(b.invariantOf(c, n), n, "invariant", "%s is not true where %s %s", clauseText(n), b.method, moment)
		}
		for _, f := range c.fields {
			if f.static == static && f.neverNull() {
				b.assert(b.fieldIsSet(f), f.syntax, "non_null", "%s is or holds null where %s %s, but is not nullable", f.name, b.method, moment)
			}
		}
	}
}
