package eval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A relation is a Set of what [value.Row] makes, so its tuples are in lexicographic order.

var relationFunctions = map[library.ID]function{
	library.AsRelation: func(_ *Evaluator, a values) value.Value {
		if c, ok := a[0].(collection); ok {
			return c
		}
		return sortedSet(slices.DeleteFunc(a, isNull))
	},
	library.AtomsOf: on(func(r collection, _ values) value.Value { return r }),
	library.Successors: on(func(c collection, _ values) value.Value {
		var pairs values
		for i := 1; i < len(c.Elems); i++ {
			pairs = append(pairs, value.Row(c.Elems[i-1], c.Elems[i]))
		}
		return sortedSet(pairs)
	}),

	library.Unite:     onTwo(func(r, s collection) value.Value { return relationOf(slices.Concat(r.Elems, s.Elems)) }),
	library.Intersect: onTwo(func(r, s collection) value.Value { return rowsWhere(r, holder(s)) }),
	library.Without: onTwo(func(r, s collection) value.Value {
		return sortedSet(slices.DeleteFunc(slices.Clone(r.Elems), holder(s)))
	}),
	library.Override: onTwo(func(r, s collection) value.Value {
		kept := rowsWhere(r, func(row value.Value) bool { return len(rowsFrom(s, firstAtom(row))) == 0 })
		return relationOf(append(kept.Elems, s.Elems...))
	}),
	library.Cross:   onTwo(cross),
	library.Compose: onTwo(compose),
	library.StartingIn: onTwo(func(r, s collection) value.Value {
		return sortedSet(seq.FlatMap(s.Elems, func(atom value.Value) values { return rowsFrom(r, atom) }))
	}),
	library.EndingIn: onTwo(func(r, s collection) value.Value {
		return rowsWhere(r, func(row value.Value) bool { return holder(s)(lastAtom(row)) })
	}),
	library.Transpose: on(func(r collection, _ values) value.Value {
		return relationOf(seq.Map(r.Elems, func(row value.Value) value.Value { return value.Row(lastAtom(row), firstAtom(row)) }))
	}),
	library.Transitive: transitive,

	library.Within: onTwo(func(r, s collection) value.Value { return value.Bool(seq.All(r.Elems, holder(s))) }),
	library.SameTuples: onTwo(func(r, s collection) value.Value {
		return value.Bool(slices.CompareFunc(r.Elems, s.Elems, value.Compare) == 0)
	}),
	library.HasTuple:       on(func(r collection, _ values) value.Value { return value.Bool(len(r.Elems) > 0) }),
	library.AtMostOneTuple: on(func(r collection, _ values) value.Value { return value.Bool(len(r.Elems) < 2) }),
	library.Cardinality:    on(func(r collection, _ values) value.Value { return value.Int(len(r.Elems)) }),
	library.SumOfAtoms: on(func(r collection, _ values) value.Value {
		total := value.Int(0)
		for _, atom := range r.Elems {
			if n, isNumber := atom.(value.Number); isNumber {
				total = total.Add(n)
			}
		}
		return total
	}),
	library.Wrap: func(_ *Evaluator, a values) value.Value {
		n, fits := a[0].(value.Number).Int64()
		bits, _ := a[1].(value.Number).Int64()
		if !fits {
			return value.TooLarge
		}
		return value.Int(n << (64 - bits) >> (64 - bits))
	},
}

// sortedSet returns the relation of rows that are in order and differ.
func sortedSet(rows values) collection { return &value.Collection{Kind: types.Set, Elems: rows} }

func relationOf(rows values) collection {
	slices.SortFunc(rows, value.Compare)
	return sortedSet(slices.CompactFunc(rows, func(a, b value.Value) bool { return value.Compare(a, b) == 0 }))
}

func rowsWhere(r collection, keep func(value.Value) bool) collection {
	return sortedSet(seq.Filter(r.Elems, keep))
}

// holder returns the test of whether r has a row.
func holder(r collection) func(value.Value) bool {
	return func(row value.Value) bool {
		_, found := slices.BinarySearchFunc(r.Elems, row, value.Compare)
		return found
	}
}

func firstAtom(row value.Value) value.Value {
	if c, ok := row.(collection); ok {
		return c.Elems[0]
	}
	return row
}

func lastAtom(row value.Value) value.Value {
	if c, ok := row.(collection); ok {
		return c.Elems[len(c.Elems)-1]
	}
	return row
}

// rowsFrom returns the rows that start with an atom.
func rowsFrom(r collection, atom value.Value) values {
	compare := func(row, atom value.Value) int { return value.Compare(firstAtom(row), atom) }
	start, _ := slices.BinarySearchFunc(r.Elems, atom, compare)
	end := start
	for end < len(r.Elems) && compare(r.Elems[end], atom) == 0 {
		end++
	}
	return r.Elems[start:end]
}

func cross(r, s collection) value.Value {
	if len(r.Elems)*len(s.Elems) > value.MaxElements {
		return value.TooLarge
	}
	rows := make(values, 0, len(r.Elems)*len(s.Elems))
	for _, left := range r.Elems {
		for _, right := range s.Elems {
			rows = append(rows, value.Row(slices.Concat(value.Atoms(left), value.Atoms(right))...))
		}
	}
	return sortedSet(rows)
}

func compose(r, s collection) value.Value {
	var rows values
	for _, row := range r.Elems {
		left := value.Atoms(row)
		for _, right := range rowsFrom(s, lastAtom(row)) {
			rows = append(rows, value.Row(slices.Concat(left[:len(left)-1], value.Atoms(right)[1:])...))
		}
		if len(rows) > value.MaxElements {
			return value.TooLarge
		}
	}
	return relationOf(rows)
}

// transitive walks the graph from each atom that has an edge.
func transitive(_ *Evaluator, a values) value.Value {
	edges := a[0].(collection)
	var paths values
	for _, start := range relationOf(seq.Map(edges.Elems, firstAtom)).Elems {
		seen := map[value.Key]bool{}
		for pending := (values{start}); len(pending) > 0; pending = pending[1:] {
			for _, edge := range rowsFrom(edges, pending[0]) {
				if end := lastAtom(edge); !seen[value.KeyOf(end)] {
					seen[value.KeyOf(end)] = true
					pending, paths = append(pending, end), append(paths, value.Row(start, end))
				}
			}
		}
		if len(paths) > value.MaxElements {
			return value.TooLarge
		}
	}
	return relationOf(paths)
}

// relate puts each element of a Set before the rows of its body.
func relate(source collection, bodies values) value.Value {
	var rows values
	for i, body := range bodies {
		for _, row := range body.(collection).Elems {
			rows = append(rows, value.Row(slices.Concat(source.Elems[i:i+1], value.Atoms(row))...))
		}
	}
	return sortedSet(rows)
}
