package java

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/compile"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// separateObject takes Object from the ancestors of the classes, if no code lets the two meet. A value of
// that type is then only ever compared with others of it, so a plain object serves as well as any other.
// Without this the payload of a list could be one of its nodes, which gives each list many namings.
func (p *Program) separateObject(name string) {
	root := p.library["Object"]
	if root == nil {
		return
	}
	// Lowering is what finds the types of expressions. An invariant that is left out ends it early for some methods.
	_, err := compile.Model(p.declare(name), nil)
	if err != nil || p.mixed || slices.ContainsFunc(p.classes, func(c *class) bool { return c.broken != nil }) {
		return
	}
	other := func(c *class) bool { return c != root.class }
	for _, c := range seq.Filter(p.classes, other) {
		c.ancestors, c.supers = seq.Filter(c.ancestors, other), seq.Filter(c.supers, other)
	}
}

// meet notes that a value of one type is converted to another, or compared with one of it.
func (p *Program) meet(t, u *javaType) {
	root := p.library["Object"]
	p.mixed = p.mixed || t != u && t.class != nil && u.class != nil && (t == root || u == root)
}

// giveStringsText gives each String a number that stands for its text, if some code may compare texts. That of the empty text is 0.
func (p *Program) giveStringsText(written []*class) {
	compares := func(c *class) bool {
		return c.syntax.Contains(func(n *node) bool { return n.Kind == "invoke" && n.Text == "equals" })
	}
	if t := p.library["String"]; t != nil && slices.ContainsFunc(written, compares) {
		t.class.fields = []*field{{name: "text", t: intType, owner: t.class}}
	}
}

// sameText lowers x.equals(y) for two strings.
func (b *builder) sameText(x, y typed, at *node) typed {
	b.dereference(x, at)
	text := func(of core.Expr) core.Expr { return b.atEntry(core.Read(of, x.t.class.fields[0].feature)) }
	same := core.Conditional(isNull(y.Expr), core.Truth(false, at.Pos), equal(text(x.Expr), text(y.Expr)))
	return typed{core.Conditional(isNull(x.Expr), invalid(booleanType, at.Pos), same), booleanType}
}
