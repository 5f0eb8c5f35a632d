package java

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// methodsNamed returns those that a class declares or inherits. It inherits no private one, and no static one of an interface.
func (c *class) methodsNamed(name string) []*method {
	return seq.FlatMap(c.ancestors, func(ancestor *class) []*method {
		return seq.Filter(ancestor.methods, func(m *method) bool {
			inherited := !m.has("private") && (!m.static || !ancestor.isInterface())
			return m.name == name && !m.constructor && (ancestor == c || inherited)
		})
	})
}

func (c *class) constructors() []*method {
	return seq.Filter(c.methods, func(m *method) bool { return m.constructor })
}

func (c *class) topLevel() *class {
	for c.outer != nil {
		c = c.outer
	}
	return c
}

// onlyForPackage reports whether a method has no modifier of access.
func (m *method) onlyForPackage() bool {
	return m.syntax != nil && !m.owner.isInterface() && !slices.ContainsFunc([]string{"public", "protected", "private"}, m.has)
}

// canCall reports whether a method is accessible to a call (JLS 6.6).
func (b *builder) canCall(m *method, at *node) bool {
	switch {
	case at.InJML && (m.has("model") || m.has("spec_public") || m.has("spec_protected")):
		return true
	case m.has("model"):
		return false
	case m.has("private"):
		return m.owner.topLevel() == b.class.topLevel()
	case m.owner.pkg == b.class.pkg:
		return true
	case m.has("protected"):
		for c := b.class; c != nil; c = c.outer {
			if slices.Contains(c.ancestors, m.owner) {
				return true
			}
		}
		return false
	}
	return !m.onlyForPackage()
}

// resolveCall returns the most specific method that takes some arguments (JLS 15.12.2).
func (b *builder) resolveCall(candidates []*method, args []typed, at *node) (best *method) {
	for _, m := range candidates {
		if len(m.params) != len(args) || !b.canCall(m, at) {
			continue
		}
		if slices.ContainsFunc(m.params, func(p parameter) bool { return p.t == nil }) {
			source.AbortOn(m.err) // Java might choose it.
		}
		takes := slices.EqualFunc(args, m.params, func(x typed, p parameter) bool { return x.t.widens(p.t) || x.t == bigintType && p.t.bits >= 32 })
		for i, x := range args {
			if takes && best != nil && x.t == bigintType && best.params[i].t != m.params[i].t {
				unsupported(at, "choosing an overload by the exact result of arithmetic in a specification, without a cast,")
			}
		}
		if takes && (best == nil || m.narrowerThan(best) && !best.narrowerThan(m)) {
			best = m
		}
	}
	if best == nil {
		fail(source.UnknownName, at, "no method of the given files fits the call %s; those of the library are not supported", at.Source())
	}
	source.AbortOn(best.err)
	return best
}

func (m *method) narrowerThan(other *method) bool {
	return slices.EqualFunc(m.params, other.params, func(x, y parameter) bool { return x.t.widens(y.t) })
}
