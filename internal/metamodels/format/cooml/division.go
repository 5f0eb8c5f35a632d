package cooml

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// This file finds the goals that can divide by 0. Only they can be invalid, so only their place in a rule could change its meaning.

// divides reports whether a term has a divisor that may be 0, or calls a predicate that has one.
func (r *reader) divides(t *term) bool {
	switch {
	case t.kind == atom && r.predicates[t.signature()] != nil && r.predicates[t.signature()].divides:
		return true
	case t.kind == operation && slices.Contains([]string{"/", "div", "mod"}, t.text):
		if divisor := t.args[1]; divisor.kind != number || strings.Trim(divisor.text, "0.") == "" {
			return true
		}
	}
	return slices.ContainsFunc(t.args, r.divides)
}

// markDividing notes whether the predicates that are defined together can divide by 0. Those that they call have been marked.
func (r *reader) markDividing(group []*predicate) {
	divides := slices.ContainsFunc(seq.FlatMap(group, func(p *predicate) []*origin { return p.origins }), func(o *origin) bool {
		return r.divides(o.head) || slices.ContainsFunc(o.body, r.divides)
	})
	for _, p := range group {
		p.divides = divides
	}
}

// dividingLast returns some goals with those that can divide by 0 at the end, in an order that does not depend on the one given.
func (r *reader) dividingLast(goals []*term) []*term {
	dividing := seq.Filter(goals, r.divides)
	slices.SortFunc(dividing, func(a, b *term) int { return strings.Compare(a.spelling(), b.spelling()) })
	return slices.Concat(seq.Filter(goals, func(goal *term) bool { return !r.divides(goal) }), dividing)
}

// spelling returns a term in prefix notation.
func (t *term) spelling() string { return t.text + "(" + seq.Join(t.args, ",", (*term).spelling) + ")" }
