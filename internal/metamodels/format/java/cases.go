package java

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// A specificationCase is the clauses that bind under one precondition.
type specificationCase struct {
	method   *method // which declares it; an override inherits it
	behavior *node   // nil if it is lightweight
	clauses  []*node
}

func (c specificationCase) is(prefix string) bool {
	return c.behavior != nil && strings.HasPrefix(c.behavior.Text, prefix)
}

// splitCases divides the parts of a specification at each also, and gives each case the clauses that it is nested under.
func splitCases(parts []*node, outer specificationCase) (cases []specificationCase) {
	current, inner, started := outer, []*node(nil), false
	end := func() {
		for _, nested := range inner {
			cases = append(cases, splitCases(nested.Parts[1:len(nested.Parts)-1], current)...)
		}
		if started && inner == nil {
			cases = append(cases, current)
		}
		current, inner, started = outer, nil, false
	}
	for _, n := range parts {
		switch n.Kind {
		case "token":
			if n.Text == "also" {
				end()
			} else if isBehavior(n) {
				if started {
					end()
				}
				current.behavior, started = n, true
			}
		case "nested":
			inner = append(inner, n)
		case "clause", "signals", "signalsOnly", "assignable", "old":
			current.clauses, started = append(slices.Clip(current.clauses), n), true
		case "otherClause":
			unsupported(n, "the clause "+n.Text)
		}
	}
	end()
	return cases
}

// cases returns those of the method and of all that it overrides. A method that neither has nor inherits any has one with no clauses.
func (b *builder) cases() (all []specificationCase) {
	b.checkAdopted()
	for _, m := range b.method.overridden(b.class) {
		if comment := b.unread[m.member]; !comment.modifier {
			source.AbortOn(comment.err)
		}
		var own []specificationCase
		if m.syntax != nil {
			own = splitCases(m.member.Parts, specificationCase{method: m})
		}
		if own == nil && len(m.overridden(m.owner)) == 1 {
			own = []specificationCase{{method: m}}
		}
		all = append(all, own...)
	}
	return all
}

// checkAdopted fails where a subclass inherits the method to implement an interface that asks more of it.
func (b *builder) checkAdopted() {
	m := b.method
	own := m.overridden(m.owner)
	for _, c := range b.concrete(m.owner) {
		for _, other := range m.overridden(c) {
			if slices.Contains(own, other) || c.implementation(m) != m {
				continue
			}
			takesLess := !slices.EqualFunc(m.params, other.params, func(x, y parameter) bool { return x.nullable || !y.nullable || !y.t.reference() })
			if takesLess || other.hasClauses() || other.pure() && !m.pure() || other.nonNullResult() && !m.nonNullResult() {
				unsupported(other.place(), "a contract that "+c.name+" meets with the inherited method "+m.String())
			}
		}
	}
}

func isBehavior(n *node) bool { return n.Kind == "token" && strings.Contains(n.Text, "behavio") }

// within visits the clauses of a case, with the names that they see in scope.
func (b *builder) within(c specificationCase, visit func(clause *node)) {
	scope, class, before := b.scope, b.class, b.mode
	b.scope, b.class, b.specification = nil, c.method.owner, true
	for i, p := range b.method.params {
		own := scope
		for own.name != p.name {
			own = own.outer
		}
		b.bind(c.method.params[i].name, p.t, own.v)
	}
	for _, clause := range c.clauses {
		group := clause.First("variables")
		for _, n := range group.All("variable") {
			if n.First("expression") == nil {
				fail(source.Missing, n, "%s has no value", n.Text)
			}
			b.scope = &local{name: n.Text, t: b.typeOf(group.First("typeName"), n), means: n.First("expression"), outer: b.scope}
		}
		visit(clause)
	}
	b.scope, b.class, b.mode = scope, class, before
}

func isClause(n *node) bool {
	return slices.Contains([]string{"clause", "signals", "signalsOnly", "assignable", "old", "nested"}, n.Kind)
}

func isRequires(clause *node) bool {
	return clause.Kind == "clause" && (clause.Text == "pre" || strings.HasPrefix(clause.Text, "requires"))
}

func (b *builder) requires(c specificationCase) core.Expr {
	var all []core.Expr
	b.within(c, func(clause *node) {
		if isRequires(clause) {
			all = append(all, b.holds(clause.First("expression")))
		}
	})
	return core.Join(library.And, b.method.place().Pos, all...)
}

// precondition says that some case applies, and that only nullable arguments are null.
func (b *builder) precondition() core.Expr {
	at := b.method.place().Pos
	var all []core.Expr
	for _, p := range b.method.params {
		if p.t.reference() && !p.nullable {
			all = append(all, b.nonNull(typed{b.lookup(p.name).v.Use(at), p.t}, at))
		}
	}
	return core.Join(library.And, at, append(all, core.Join(library.Or, at, seq.Map(b.cases(), b.requires)...))...)
}
