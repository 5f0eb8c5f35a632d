// Package seq holds the operations on slices that package slices lacks.
package seq

import (
	"slices"
	"strings"
)

// Map returns f of each item, in order. It returns nil if there are no items.
func Map[T, R any](items []T, f func(T) R) []R {
	results := slices.Grow([]R(nil), len(items))
	for _, item := range items {
		results = append(results, f(item))
	}
	return results
}

// Join returns the text of each item, with a separator between them.
func Join[T any](items []T, separator string, text func(T) string) string {
	return strings.Join(Map(items, text), separator)
}

// Find returns the first item that passes a test, or nil.
func Find[T any](items []*T, test func(*T) bool) *T {
	if i := slices.IndexFunc(items, test); i >= 0 {
		return items[i]
	}
	return nil
}

// Extend returns each row followed by each item, which is one step of a Cartesian product.
func Extend[T any](rows [][]T, items []T) (longer [][]T) {
	for _, row := range rows {
		for _, item := range items {
			longer = append(longer, append(slices.Clone(row), item))
		}
	}
	return longer
}

// Filter returns, in a new slice, the items that pass a test.
func Filter[S ~[]T, T any](items S, test func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

// FlatMap joins the lists that f gives for the items, in order.
func FlatMap[T, R any](items []T, f func(T) []R) []R { return slices.Concat(Map(items, f)...) }

// All reports whether every item passes a test.
func All[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// AppendNew appends each of some items that the list does not have by then.
func AppendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
