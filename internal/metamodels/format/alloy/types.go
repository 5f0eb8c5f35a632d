package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// A relationType is a union of products of signatures (Edwards, Jackson and Torlak). That of an overloaded
// name can have several arities, and can be a formula as well. The zero value is the type of nothing.
type relationType struct {
	formula  bool
	products []product
}

// A product has a signature that is no subset for each column. With nil in a column it holds no tuple, and only tells an arity.
type product []*signature

var formulaType = &relationType{formula: true}

func setOf(s *signature) *relationType { return &relationType{products: []product{{s}}} }

func (p product) isEmpty() bool { return slices.Contains(p, nil) }

func (p product) within(q product) bool {
	return len(p) == len(q) && (p.isEmpty() || slices.EqualFunc(p, q, func(a, b *signature) bool { return b != nil && a.is(b) }))
}

// meet returns the signature of the atoms that two have in common, or nil.
func meet(a, b *signature) *signature {
	switch {
	case a == nil || b == nil:
	case a.is(b):
		return a
	case b.is(a):
		return b
	}
	return nil
}

// maxProducts bounds the products of a type. Beyond it, each column is widened to a signature that has all its atoms.
const maxProducts = 256

// add changes a type that is being built.
func (t *relationType) add(p product) {
	if slices.ContainsFunc(t.products, p.within) {
		return
	}
	t.products = append(slices.DeleteFunc(t.products, func(q product) bool { return q.within(p) }), p)
	if len(t.products) <= maxProducts {
		return
	}
	wide := slices.Clone(p)
	for _, q := range t.products {
		for i := 0; i < len(q) && len(q) == len(p); i++ {
			for wide[i] != nil && q[i] != nil && !q[i].is(wide[i]) {
				wide[i] = wide[i].parent
			}
		}
	}
	t.products = append(slices.DeleteFunc(t.products, func(q product) bool { return q.within(wide) }), wide)
}

// combine returns the products that f makes of each pair. f returns nil for a pair that does not fit.
func (t *relationType) combine(u *relationType, f func(p, q product) product) *relationType {
	result := &relationType{}
	for _, p := range t.products {
		for _, q := range u.products {
			if made := f(p, q); made != nil {
				result.add(made)
			}
		}
	}
	return result
}

func (t *relationType) or(u *relationType) *relationType {
	result := &relationType{t.formula || u.formula, slices.Clone(t.products)}
	for _, p := range u.products {
		result.add(p)
	}
	return result
}

func (t *relationType) and(u *relationType) *relationType {
	return t.combine(u, func(p, q product) product {
		if len(p) != len(q) {
			return nil
		}
		both := make(product, len(p))
		for i := range both {
			both[i] = meet(p[i], q[i])
		}
		return both
	})
}

// ofArities returns the products whose arity passes a test.
func (t *relationType) ofArities(test func(int) bool) *relationType {
	return &relationType{products: seq.Filter(t.products, func(p product) bool { return test(len(p)) })}
}

func (t *relationType) hasArity(n int) bool {
	return slices.ContainsFunc(t.products, func(p product) bool { return len(p) == n })
}

// like returns the products that have an arity of u.
func (t *relationType) like(u *relationType) *relationType { return t.ofArities(u.hasArity) }

func (t *relationType) ofArity(n int) *relationType {
	return t.ofArities(func(arity int) bool { return arity == n })
}

// arity returns the one arity of a relation, or 0.
func (t *relationType) arity() int {
	if len(t.products) == 0 || t.formula || slices.ContainsFunc(t.products, func(p product) bool { return len(p) != len(t.products[0]) }) {
		return 0
	}
	return len(t.products[0])
}

func (t *relationType) isRelation() bool { return len(t.products) > 0 }

func (t *relationType) hasTuple() bool { return !seq.All(t.products, product.isEmpty) }

func (t *relationType) cross(u *relationType) *relationType {
	return t.combine(u, func(p, q product) product { return slices.Concat(p, q) })
}

func joined(p, q product) product {
	if len(p)+len(q) == 2 {
		return nil
	}
	result := slices.Concat(p[:len(p)-1], q[1:])
	if meet(p[len(p)-1], q[0]) == nil {
		result[0] = nil
	}
	return result
}

func (t *relationType) join(u *relationType) *relationType { return t.combine(u, joined) }

// restricted returns the type whose first column, or else last, is within a set.
func (t *relationType) restricted(set *relationType, first bool) *relationType {
	return t.combine(set.ofArity(1), func(p, q product) product {
		narrow, column := slices.Clone(p), len(p)-1
		if first {
			column = 0
		}
		narrow[column] = meet(p[column], q[0])
		return narrow
	})
}

func (t *relationType) transposed() *relationType {
	return &relationType{products: seq.Map(t.ofArity(2).products, func(p product) product { return product{p[1], p[0]} })}
}

func (t *relationType) closure() *relationType {
	edges := t.ofArity(2)
	for paths := edges; ; {
		longer := paths.join(edges)
		if seq.All(longer.products, func(p product) bool { return slices.ContainsFunc(paths.products, p.within) }) {
			return paths
		}
		paths = paths.or(longer)
	}
}

func (t *relationType) String() string {
	if !t.isRelation() {
		return "a formula"
	}
	return seq.Join(t.products, " + ", func(p product) string {
		return seq.Join(p, "->", func(s *signature) string {
			if s == nil {
				return "none"
			}
			return s.label
		})
	})
}

func checkArity(t *relationType, at source.Pos) {
	if t.arity() > library.MaxArity {
		fail(source.Limit, at, "a relation of %d columns is over the limit of %d", t.arity(), library.MaxArity)
	}
}
