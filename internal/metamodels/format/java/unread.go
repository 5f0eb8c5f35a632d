package java

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// Some parts of a file are not lowered. This file sees to it that no verdict passes over one that it could depend on.

const (
	// nearMark is what comes before the @: a space, a further slash or star, or the start of an annotation that it is a comment in.
	nearMark    = `//[ \t]+|/\*\s+|///+|/\*\*+|//@[^\r\n]*?//|/\*@([^*]|\*+[^*/])*?//`
	commonWords = `requires|ensures|signals|signals_only|assignable|modifies|invariant|constraint|loop_invariant|maintaining|` +
		`decreases|decreasing|assert|assume|pure|nullable|nullable_by_default|non_null|\w+_behaviou?r`
)

var (
	// nearAnnotation matches the start of a comment that looks like JML, but is not read as such.
	nearAnnotation = lazy.Regexp(`/[/*]([+-]\w+)+@|(` + nearMark + `)@+[ \t]*((public|protected|private|static|also)\s+)*(` + commonWords + `)\b`)
	classClause    = lazy.Regexp(`\b(invariant|constraint|initially|axiom)\b`)
	onlyModifier   = lazy.Regexp(`^/[/*][^@]*@+\s*(pure|nullable|non_null)[\s@]*$`)
)

// An unread is a comment that looks like JML, at or in a method.
type unread struct {
	err error
	// modifier says that it has no clause, so that the callers of the method do not depend on it.
	modifier bool
}

// noteNearAnnotations makes each comment that looks like JML an error of the method or the class that it belongs to.
func (p *Program) noteNearAnnotations(file *source.File, classes []*class) {
	for _, match := range nearAnnotation().FindAllStringIndex(file.Text, -1) {
		start, end := match[0], "\n"
		if file.Text[start+1] == '*' {
			end = "*/"
		}
		text, _, _ := strings.Cut(file.Text[start:], end)
		at := &node{Pos: file.Span(start, match[1])}
		const what = "an annotation inside another, or with a key, a space or another mark before its @,"
		c, member := ownerOf(start, classes)
		switch err := refusal(at, what); {
		case c == nil:
			p.leaveOut("a comment", at, what)
		case strings.HasSuffix(file.Text[start:match[1]], "nullable_by_default"):
			c.unreadDefault = err
		case member.First("method") == nil || classClause().MatchString(text):
			c.broken = cmp.Or(c.broken, err)
		case p.unread[member].err == nil || p.unread[member].modifier:
			p.unread[member] = unread{err, onlyModifier().MatchString(text)}
		}
	}
}

// checkDefault fails for a declaration that is not nullable in a class which looks as if it were nullable_by_default.
func (c *class) checkDefault(t *javaType, nullable bool) {
	for ; c != nil && t.reference() && !nullable; c = c.outer {
		source.AbortOn(c.unreadDefault)
	}
}

// ownerOf returns the class and the member that a comment is in or before. The outer classes come first among those given.
func ownerOf(offset int, classes []*class) (owner *class, member *node) {
	endsLater := func(n *node) bool { return n.Pos.End().Offset > offset }
	for _, c := range classes {
		if owner == nil && endsLater(c.member) || c.member == member {
			owner, member = c, nil
			if offset > c.syntax.First("id").Pos.Offset {
				member = seq.Find(c.syntax.All("member"), endsLater)
			}
		}
	}
	return owner, member
}

// noteHiddenClasses finds the classes of a file that are not lowered: enums, records, local and anonymous classes, and lambdas.
func (p *Program) noteHiddenClasses(unit *node) {
	unit.Contains(func(n *node) bool {
		switch {
		case n.Kind == "enumeration":
			p.hidden = append(p.hidden, n)
			if body := n.First("braced"); body.First("braced") != nil || n.Contains(isJML) {
				p.leaveOut(n.First("id").Text, n, "the code of an enum or a record")
			}
		case n.Kind == "creation" && n.First("braced") != nil, n.Kind == "lambda":
			p.hidden = append(p.hidden, n)
			if n.First("braced").Contains(isJML) {
				p.leaveOut("an anonymous class", n, "JML in an anonymous class or a lambda")
			}
		case n.Kind == "otherStatement" && n.First("classDeclaration") != nil:
			p.hidden = append(p.hidden, n.First("classDeclaration"))
		}
		return false
	})
}

func isJML(n *node) bool { return n.InJML }

// demandKnownSubclasses fails for a class of which a class that is not lowered may have instances.
func (p *Program) demandKnownSubclasses(c *class) {
	for _, n := range p.hidden {
		names := n.All("name")
		for _, list := range n.All("supers") {
			names = append(names, seq.FlatMap(list.All("typeName"), func(t *node) []*node { return t.All("name") })...)
		}
		inherits := slices.ContainsFunc(names, func(name *node) bool {
			super := p.named[lastName(name)]
			return super != nil && slices.Contains(super.ancestors, c)
		})
		if inherits || n.Kind == "lambda" && slices.ContainsFunc(p.classes, func(d *class) bool { return d.mayBeFunctional() && slices.Contains(d.ancestors, c) }) {
			unsupported(n, "an enum, a record, a lambda, or a local or anonymous class that may be an instance of "+c.name)
		}
	}
}

// mayBeFunctional reports whether a lambda may implement a class.
func (c *class) mayBeFunctional() bool {
	return c.isInterface() && c.syntax.First("permits") == nil && slices.ContainsFunc(c.ancestors, func(ancestor *class) bool {
		return slices.ContainsFunc(ancestor.methods, func(m *method) bool { return m.body() == nil })
	})
}

// leaveOut notes code that is no part of the model, so that a check of every method does not pass it over in silence.
func (p *Program) leaveOut(name string, at *node, what string) {
	p.leftOut = append(p.leftOut, uncheckedStep(name, at, what))
}

func uncheckedStep(name string, at *node, what string) *core.Step {
	return &core.Step{Name: name, Pos: at.Pos, Body: &core.Block{}, Err: refusal(at, what)}
}

// refusal returns the error with which unsupported fails.
func refusal(at *node, what string) error { return source.Attempt(func() { unsupported(at, what) }) }
