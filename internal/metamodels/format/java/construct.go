package java

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

func (b *builder) creation(n *node) typed {
	t, written := b.createdType(n), n.First("arguments").All("expression")
	switch {
	case n.First("braced") != nil:
		unsupported(n, "an anonymous class")
	case t.elem != nil:
		return b.newArray(n, t)
	case t.code > 0:
		b.checkPlainException(b.named[t.name])
		b.discardTexts(written)
		return typed{core.Integer(t.code, n.Pos), t}
	case t.class == nil || t.class.abstract:
		fail(source.Invalid, n, "%s has no instances", t.name)
	case t.class.syntax == nil && len(written) == 0:
		return b.allocate(t.class, n)
	}
	args := seq.Map(b.arguments(written), b.keep)
	m := b.resolveCall(t.class.constructors(), args, n)
	object := b.allocate(t.class, n)
	block, jumps := b.region(func() { b.invoke(m, append([]typed{object}, args...), n) })
	b.emit(block)
	b.dropUnfinished(object)
	b.resume(jumps, n.Pos)
	return object
}

// construct runs the other constructor and the initializers (JLS 12.5), and returns the statements that follow them.
func (b *builder) construct(statements []*node) []*node {
	c, at := b.class, b.method.place()
	next, written := c.super, []*node(nil)
	if len(statements) > 0 {
		if n := statements[0].First("expression"); statements[0].Kind == "evaluation" && n.Kind == "call" && (n.Text == "this" || n.Text == "super") {
			b.show(n.Pos, n.Source())
			at, written, statements = n, n.Parts, statements[1:]
			if n.Text == "this" {
				next = c
			}
		}
	}
	if next != nil {
		args := b.arguments(written)
		b.invoke(b.resolveCall(next.constructors(), args, at), append([]typed{b.self(at)}, args...), at)
	}
	if next == c {
		return statements
	}
	parameters := b.scope
	b.scope = nil
	for _, member := range c.syntax.All("member") {
		if n := member.First("initializer"); n != nil {
			checkAnnotations(n)
			b.statement(n.Parts[0])
		}
		for _, f := range c.fields {
			if n := initializerOf(f.syntax); f.member == member && n != nil && !f.static && !f.constant {
				source.AbortOn(f.err)
				b.show(n.Pos, f.syntax.Source())
				b.write(b.this.Use(n.Pos), f, b.initial(n, f.t).Expr)
			}
		}
	}
	b.scope = parameters
	return statements
}

// dropUnfinished removes an object whose constructor has thrown, so that its invariants are not asked. It stays if it may have been passed on.
func (b *builder) dropUnfinished(object typed) {
	if c := object.t.class; c.constrained() && !c.mayPassItselfOn() {
		b.when(not(b.jumpIs(0, object.Pos())), &core.Destroy{Origin: origin(object.Pos()), Objects: object.Expr})
	}
}

// mayPassItselfOn reports whether the code that constructs an instance uses this as a value that it could keep. It goes by names.
func (c *class) mayPassItselfOn() bool {
	var code []*node
	for _, member := range seq.FlatMap(c.ancestors, func(c *class) []*node { return c.syntax.All("member") }) {
		if member.First("method").First("typeName") == nil && member.First("classDeclaration") == nil {
			code = append(code, member)
		}
	}
	methods := seq.FlatMap(c.ancestors, func(c *class) []*method { return c.methods })
	passes := func(n *node) bool {
		for _, m := range methods {
			if (n.Kind == "call" || n.Kind == "invoke") && m.name == n.Text && m.body() != nil {
				code = seq.AppendNew(code, m.body())
			}
		}
		operands := n.Parts
		switch {
		case n.InJML, n.Kind == "binary", n.Kind == "instanceof", n.Kind == "select":
			return false
		case n.Kind == "invoke":
			operands = operands[1:]
		}
		return slices.ContainsFunc(operands, func(x *node) bool { return x.Kind == "word" && x.Text == "this" })
	}
	for i := 0; i < len(code); i++ {
		if code[i].Contains(passes) {
			return true
		}
	}
	return false
}

// checkPlainException fails unless making an exception of the program does nothing but pass on a message.
func (b *builder) checkPlainException(c *class) {
	for ; c != nil; c = c.super {
		if n := seq.Find(c.syntax.All("member"), func(member *node) bool {
			return member.Contains(isJML) && member.First("method").First("typeName") == nil
		}); n != nil {
			unsupported(n, "JML on the constructor or the fields of an exception")
		}
		for _, member := range c.syntax.All("member") {
			acts := member.Contains(func(n *node) bool {
				return hasEffect(n) && n.Text != "super" || slices.Contains([]string{"jump", "loop", "select", "index", "cast", "assertion"}, n.Kind) || n.Kind == "binary" && n.Text != "+"
			})
			if acts && member.First("method").First("typeName") == nil {
				unsupported(member, "an exception whose constructor does more than call super")
			}
		}
	}
}
