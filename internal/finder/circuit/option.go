package circuit

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// An Option is one of the values of something, with the literal that holds where it has that value.
type Option[V cmp.Ordered] struct {
	Value V
	When  Lit
}

// Gather joins the options that have one value, drops the impossible ones, and sorts the rest.
func Gather[V cmp.Ordered](c *Circuit, options []Option[V]) []Option[V] {
	slices.SortStableFunc(options, func(a, b Option[V]) int { return cmp.Compare(a.Value, b.Value) })
	var result []Option[V]
	var terms []Lit
	for i, o := range options {
		terms = append(terms, o.When)
		if i+1 == len(options) || options[i+1].Value != o.Value {
			o.When = c.Or(terms...)
			if o.When != False {
				result = append(result, o)
			}
			terms = terms[:0]
		}
	}
	return result
}

// ChooseOptions is Choose for lists of options that are sorted by value.
func ChooseOptions[V cmp.Ordered](c *Circuit, guards []Lit, lists [][]Option[V]) []Option[V] {
	type entry struct {
		Option[V]
		list int
	}
	var entries []entry
	for i, list := range lists {
		for _, o := range list {
			entries = append(entries, entry{o, i})
		}
	}
	c.Spend(len(entries))
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.Value, b.Value), a.list-b.list) })
	var result []Option[V]
	column := make([]Lit, len(lists))
	for len(entries) > 0 {
		n := 1
		for n < len(entries) && entries[n].Value == entries[0].Value {
			n++
		}
		o := Option[V]{Value: entries[0].Value}
		if 2*n < len(lists) && (c.algebra == nil || n == 1) {
			for i, e := range entries[:n] {
				column[i] = c.And(guards[e.list], e.When)
			}
			o.When = c.Or(column[:n]...)
		} else {
			clear(column)
			for _, e := range entries[:n] {
				column[e.list] = e.When
			}
			o.When = c.Choose(guards, column)
		}
		entries = entries[n:]
		if o.When != False {
			result = append(result, o)
		}
	}
	return result
}

// Meet returns whether two sorted lists of options have the same value.
func Meet[V cmp.Ordered](c *Circuit, a, b []Option[V]) Lit {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) == 1 {
		return c.And(a[0].When, lookup(b, a[0].Value))
	}
	return c.Or(seq.Map(a, func(o Option[V]) Lit { return c.And(o.When, lookup(b, o.Value)) })...)
}

// lookup returns the literal of a value in a sorted list of options.
func lookup[V cmp.Ordered](options []Option[V], v V) Lit {
	if i, found := slices.BinarySearchFunc(options, v, func(o Option[V], v V) int { return cmp.Compare(o.Value, v) }); found {
		return options[i].When
	}
	return False
}
