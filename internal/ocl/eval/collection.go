package eval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type (
	collection = *value.Collection
	values     = []value.Value
)

var collectionFunctions = map[library.ID]function{
	library.Size:     on(func(c collection, _ values) value.Value { return value.Int(len(c.Elems)) }),
	library.IsEmpty:  on(func(c collection, _ values) value.Value { return value.Bool(len(c.Elems) == 0) }),
	library.NotEmpty: on(func(c collection, _ values) value.Value { return value.Bool(len(c.Elems) > 0) }),
	library.Includes: search(func(i int) value.Value { return value.Bool(i >= 0) }),
	library.Excludes: search(func(i int) value.Value { return value.Bool(i < 0) }),
	library.Count:    on(func(c collection, a values) value.Value { return value.Int(len(c.Elems) - len(without(c.Elems, a))) }),
	library.Sum:      on(sum),
	library.Greatest: on(func(c collection, _ values) value.Value { return extreme(c.Elems, 1) }),
	library.Least:    on(func(c collection, _ values) value.Value { return extreme(c.Elems, -1) }),

	library.IncludesAll:  searchAll(true),
	library.ExcludesAll:  searchAll(false),
	library.IncludingAll: onTwo(func(c, d collection) value.Value { return newCollection(c.Kind, slices.Concat(c.Elems, d.Elems)) }),
	library.ExcludingAll: onTwo(func(c, d collection) value.Value { return newCollection(c.Kind, without(c.Elems, d.Elems)) }),
	library.Product:      onTwo(product),
	library.Intersection: onTwo(intersection),
	library.Union: onTwo(func(c, d collection) value.Value {
		return newCollection(library.UnionKind(c.Kind, d.Kind), slices.Concat(c.Elems, d.Elems))
	}),
	library.SymmetricDifference: onTwo(func(c, d collection) value.Value {
		return newCollection(types.Set, append(without(c.Elems, d.Elems), without(d.Elems, c.Elems)...))
	}),

	library.AsSet:        convertTo(types.Set),
	library.AsOrderedSet: convertTo(types.OrderedSet),
	library.AsBag:        convertTo(types.Bag),
	library.AsSequence:   convertTo(types.Sequence),
	library.Flatten:      on(func(c collection, _ values) value.Value { return newCollection(c.Kind, flatten(c.Elems, true)) }),
	library.FlattenOnce:  on(func(c collection, _ values) value.Value { return newCollection(c.Kind, flatten(c.Elems, false)) }),
	library.Including:    on(func(c collection, a values) value.Value { return newCollection(c.Kind, slices.Concat(c.Elems, a)) }),
	library.Excluding:    on(func(c collection, a values) value.Value { return newCollection(c.Kind, without(c.Elems, a)) }),
	library.SelectByKind: selectBy(IsKind),
	library.SelectByType: selectBy(isType),

	library.Append:     on(func(c collection, a values) value.Value { return insert(c, value.Int(len(c.Elems)+1), a[0], true) }),
	library.Prepend:    on(func(c collection, a values) value.Value { return insert(c, value.Int(1), a[0], true) }),
	library.PrependNew: on(func(c collection, a values) value.Value { return insert(c, value.Int(1), a[0], false) }),
	library.InsertAt:   on(func(c collection, a values) value.Value { return insert(c, a[0], a[1], true) }),
	library.At:         on(func(c collection, a values) value.Value { return at(c, a[0]) }),
	library.First:      on(func(c collection, _ values) value.Value { return at(c, value.Int(1)) }),
	library.Last:       on(func(c collection, _ values) value.Value { return at(c, value.Int(len(c.Elems))) }),
	library.InsertNew: on(func(c collection, a values) value.Value {
		if isNull(a[1]) {
			return value.Invalid
		}
		return insert(c, a[0], a[1], false)
	}),
	library.Single: on(func(c collection, _ values) value.Value {
		if len(c.Elems) != 1 {
			return value.Invalid
		}
		return c.Elems[0]
	}),
	library.Slice: on(func(c collection, a values) value.Value {
		if start, end, ok := span(a[0], a[1], len(c.Elems)); ok {
			return &value.Collection{Kind: c.Kind, Elems: c.Elems[start:end]}
		}
		return value.Invalid
	}),
	library.IndexOf: search(func(i int) value.Value {
		if i >= 0 {
			return value.Int(i + 1)
		}
		return value.Invalid
	}),
	library.Reverse: on(func(c collection, _ values) value.Value {
		elems := slices.Clone(c.Elems)
		slices.Reverse(elems)
		return &value.Collection{Kind: c.Kind, Elems: elems}
	}),
}

func on(f func(c collection, args values) value.Value) function {
	return func(_ *Evaluator, a values) value.Value { return f(a[0].(collection), a[1:]) }
}

func onTwo(f func(c, d collection) value.Value) function {
	return func(_ *Evaluator, a values) value.Value { return f(a[0].(collection), a[1].(collection)) }
}

// search makes a function of the first place of a value in a collection, which is -1 if it has none.
func search(f func(place int) value.Value) function {
	return func(ev *Evaluator, a values) value.Value { return f(ev.memo.indexOf(a[0].(collection), a[1])) }
}

// searchAll makes the test that a collection has each element of another, or lacks each.
func searchAll(has bool) function {
	return func(ev *Evaluator, a values) value.Value {
		return value.Bool(!slices.ContainsFunc(a[1].(collection).Elems, func(v value.Value) bool {
			return (ev.memo.indexOf(a[0].(collection), v) >= 0) != has
		}))
	}
}

func convertTo(kind types.Kind) function {
	return on(func(c collection, _ values) value.Value { return newCollection(kind, slices.Clone(c.Elems)) })
}

func selectBy(test func(value.Value, types.Type) bool) function {
	return on(func(c collection, a values) value.Value {
		kept := slices.DeleteFunc(slices.Clone(c.Elems), func(v value.Value) bool { return isNull(v) || !test(v, denoted(a[0])) })
		return &value.Collection{Kind: c.Kind, Elems: kept}
	})
}

func indexOf(c collection, v value.Value) int {
	key := value.KeyOf(v)
	return slices.IndexFunc(c.Elems, func(e value.Value) bool { return value.KeyOf(e) == key })
}

func tally(elems values) map[value.Key]int {
	counts := make(map[value.Key]int, len(elems))
	for _, v := range elems {
		counts[value.KeyOf(v)]++
	}
	return counts
}

// without returns the elements that equal none of unwanted.
func without(elems, unwanted values) values {
	counts := tally(unwanted)
	return slices.DeleteFunc(slices.Clone(elems), func(v value.Value) bool { return counts[value.KeyOf(v)] > 0 })
}

func intersection(c, d collection) value.Value {
	kind := library.IntersectionKind(c.Kind, d.Kind)
	left, elems := tally(d.Elems), slices.Clone(c.Elems)
	if !kind.Ordered() {
		slices.SortFunc(elems, value.Compare)
	}
	return newCollection(kind, slices.DeleteFunc(elems, func(v value.Value) bool {
		key := value.KeyOf(v)
		left[key]--
		return left[key] < 0
	}))
}

func sum(c collection, _ values) value.Value {
	total := value.Int(0)
	for _, v := range c.Elems {
		n, ok := v.(value.Number)
		if !ok {
			return value.Invalid
		}
		total = total.Add(n)
	}
	return total
}

func product(c, d collection) value.Value {
	if len(c.Elems)*len(d.Elems) > value.MaxElements {
		return value.TooLarge
	}
	var pairs values
	names := []string{"first", "second"}
	for _, x := range c.Elems {
		for _, y := range d.Elems {
			pairs = append(pairs, &value.Tuple{Names: names, Parts: values{x, y}})
		}
	}
	return newCollection(types.Set, pairs)
}

// flatten replaces collections by their elements. It gives up past value.MaxElements.
func flatten(elems values, deep bool) values {
	var flat values
	for _, v := range elems {
		switch inner, nested := v.(collection); {
		case len(flat) > value.MaxElements:
			return flat
		case !nested:
			flat = append(flat, v)
		case deep:
			flat = append(flat, flatten(inner.Elems, true)...)
		default:
			flat = append(flat, inner.Elems...)
		}
	}
	return flat
}

// insert puts v before a position. If an OrderedSet has it, it moves or stays.
func insert(c collection, position, v value.Value, move bool) value.Value {
	i, _, ok := span(position, position, len(c.Elems)+1)
	if !ok {
		return value.Invalid
	}
	before, after := c.Elems[:i], c.Elems[i:]
	if c.Kind.Unique() && indexOf(c, v) >= 0 {
		if !move {
			return c
		}
		before, after = without(before, values{v}), without(after, values{v})
	}
	return newCollection(c.Kind, slices.Concat(before, values{v}, after))
}

func at(c collection, position value.Value) value.Value {
	if i, _, ok := span(position, position, len(c.Elems)); ok {
		return c.Elems[i]
	}
	return value.Invalid
}
