package sym

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// collectionFunctions has the operations on collections that do not read their order.
var collectionFunctions = map[library.ID]function{
	library.AsSingleton: func(e *Encoder, a []*Value) *Value {
		return Of(e.Join(types.Set, []Piece{Single(a[0].Null.Not(), e.AssumeDefined(a[0]))}, nil))
	},
	library.Size:     onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return e.Integer(e.SizeOf(c)) }),
	library.IsEmpty:  onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return Boolean(e.IsEmpty(c)) }),
	library.NotEmpty: onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return Boolean(e.IsEmpty(c).Not()) }),
	library.Includes: onOne(func(e *Encoder, c *Collection, a []*Value) *Value { return Boolean(e.Includes(c, a[0])) }),
	library.Excludes: onOne(func(e *Encoder, c *Collection, a []*Value) *Value { return Boolean(e.Includes(c, a[0]).Not()) }),
	library.Count:    onOne(func(e *Encoder, c *Collection, a []*Value) *Value { return e.Integer(e.Occurrences(c, a[0])) }),
	library.Sum:      onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return sum(e, c) }),
	library.Greatest: onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return extremeOf(e, c, true) }),
	library.Least:    onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return extremeOf(e, c, false) }),
	library.Single: onOne(func(e *Encoder, c *Collection, _ []*Value) *Value {
		return e.ValidIf(e.Within(e.SizeOf(c), 1, 1), e.FirstListed(c))
	}),

	library.IncludesAll:  onTwo(func(e *Encoder, c, d *Collection) *Value { return Boolean(e.includesAll(c, d)) }),
	library.ExcludesAll:  onTwo(func(e *Encoder, c, d *Collection) *Value { return Boolean(e.IsEmpty(e.Restrict(d, c, true))) }),
	library.IncludingAll: onTwo(func(e *Encoder, c, d *Collection) *Value { return union(e, c.Kind, c, d) }),
	library.ExcludingAll: onTwo(func(e *Encoder, c, d *Collection) *Value { return Of(e.Restrict(c, d, false)) }),
	library.Union:        onTwo(func(e *Encoder, c, d *Collection) *Value { return union(e, library.UnionKind(c.Kind, d.Kind), c, d) }),
	library.Intersection: onTwo(intersection),
	library.Product:      onTwo(product),
	library.SymmetricDifference: onTwo(func(e *Encoder, c, d *Collection) *Value {
		return union(e, types.Set, e.Restrict(c, d, false), e.Restrict(d, c, false))
	}),

	library.AsSet:        convertTo(types.Set),
	library.AsOrderedSet: convertTo(types.OrderedSet),
	library.AsBag:        convertTo(types.Bag),
	library.AsSequence:   convertTo(types.Sequence),
	library.Flatten:      onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return Of(e.Flatten(c, c.Kind, true)) }),
	library.FlattenOnce:  onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return Of(e.Flatten(c, c.Kind, false)) }),
	library.Including: onOne(func(e *Encoder, c *Collection, a []*Value) *Value {
		return union(e, c.Kind, c, Single(yes, a[0]).Collection)
	}),
	library.Excluding: onOne(func(e *Encoder, c *Collection, a []*Value) *Value { return Of(e.Excluding(c, a[0])) }),
}

func onOne(f func(e *Encoder, c *Collection, args []*Value) *Value) function {
	return func(e *Encoder, a []*Value) *Value { return f(e, The[*Collection](a[0]), a[1:]) }
}

func onTwo(f func(e *Encoder, c, d *Collection) *Value) function {
	return func(e *Encoder, a []*Value) *Value { return f(e, The[*Collection](a[0]), The[*Collection](a[1])) }
}

func convertTo(kind types.Kind) function {
	return onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return Of(e.Convert(c, kind)) })
}

// IsEmpty returns where c has no element.
func (e *Encoder) IsEmpty(c *Collection) lit { return e.Or(GuardsOf(c.Elems)...).Not() }

// SizeOf returns the number of elements.
func (e *Encoder) SizeOf(c *Collection) *circuit.Int {
	if c.Dense {
		return e.Unary(0, GuardsOf(c.Elems))
	}
	return e.Count(GuardsOf(c.Elems))
}

// indexOf maps the ids of simple constants to where they are in c. It is empty if c holds anything else.
func (e *Encoder) indexOf(c *Collection) map[int32]lit {
	if c.index == nil {
		c.index = map[int32]lit{}
		groups, _ := e.groups(c.Elems)
		for _, g := range groups {
			c.index[g.value.id] = e.element(g).When
		}
	}
	return c.index
}

// fewElements is the size up to which looking at each element is as quick as an index.
const fewElements = 4

// Includes returns where c has an element that equals v.
func (e *Encoder) Includes(c *Collection, v *Value) lit {
	if len(c.Elems) > fewElements && len(e.indexOf(c)) > 0 {
		if branches, ok := e.Split(v, len(c.index)); ok {
			return e.Or(seq.Map(branches, func(b Guarded) lit { return e.And(b.When, c.index[e.identify(b.Value)]) })...)
		}
	}
	return e.Or(e.Matching(c, v)...)
}

// Matching returns, for each element, whether it is there and equal to v.
func (e *Encoder) Matching(c *Collection, v *Value) []lit {
	return seq.Map(c.Elems, func(elem Guarded) lit { return e.And(elem.When, e.Equals(elem.Value, v)) })
}

// Occurrences returns how many elements of c equal v.
func (e *Encoder) Occurrences(c *Collection, v *Value) *circuit.Int { return e.Count(e.Matching(c, v)) }

func (e *Encoder) includesAll(c, d *Collection) lit { return e.IsEmpty(e.Restrict(d, c, false)) }

// Restrict keeps the elements of c that d has if has is set, and else those that d lacks.
func (e *Encoder) Restrict(c, d *Collection, has bool) *Collection {
	return e.Filter(c, func(_ int, v *Value) lit { return e.Same(e.Includes(d, v), circuit.Bool(has)) })
}

// Excluding returns c without the elements that equal unwanted.
func (e *Encoder) Excluding(c *Collection, unwanted *Value) *Collection {
	return e.Filter(c, func(_ int, v *Value) lit { return e.Equals(v, unwanted).Not() })
}

func union(e *Encoder, kind types.Kind, c, d *Collection) *Value {
	return Of(e.Join(kind, []Piece{{yes, c}, {yes, d}}, nil))
}

func intersection(e *Encoder, c, d *Collection) *Value {
	kind := library.IntersectionKind(c.Kind, d.Kind)
	if kind.Unique() {
		return Of(e.Convert(e.Restrict(c, d, true), kind))
	}
	bag := e.Convert(c, kind)
	orderMatters := mixesNumbers(bag)
	return Of(e.Filter(bag, func(i int, v *Value) lit {
		ahead := e.Matching(bag, v)
		for j := range ahead {
			if orderMatters && ahead[j] != no {
				ahead[j] = e.And(ahead[j], e.Precedes(bag, j, i))
			} else if j >= i {
				ahead[j] = no
			}
		}
		return e.Less(e.Count(ahead), e.Occurrences(d, v))
	}))
}

func product(e *Encoder, c, d *Collection) *Value {
	pairs, names := &Collection{Kind: types.Set}, []string{"first", "second"}
	seconds := e.Convert(d, types.Set).Elems
	for _, x := range e.Convert(c, types.Set).Elems {
		e.Spend(4 * len(seconds))
		for _, y := range seconds {
			pairs.Elems = append(pairs.Elems, Guarded{e.And(x.When, y.When), Of(&Tuple{names, []*Value{x.Value, y.Value}})})
		}
	}
	return Of(pairs)
}

// Flatten replaces the elements that are collections by their elements.
func (e *Encoder) Flatten(c *Collection, kind types.Kind, deep bool) *Collection {
	var pieces []Piece
	var from []int
	nested := false
	for i, elem := range c.Elems {
		flat, layers := &Value{Null: elem.Value.Null}, []lit{}
		for _, f := range elem.Value.Forms {
			inner, ok := f.Payload.(*Collection)
			if !ok {
				flat.Forms = append(flat.Forms, f)
				continue
			}
			if deep {
				inner = e.Flatten(inner, types.KindWith(kind.Ordered(), false), true)
			}
			pieces, from, layers = append(pieces, Piece{e.And(elem.When, f.When), inner}), append(from, i), append(layers, f.When)
		}
		switch {
		case len(layers) == 0:
			flat = elem.Value
		case len(flat.Forms) == 0:
			flat = e.Null
		default:
			flat = e.normalise(flat)
		}
		nested = nested || len(layers) > 0
		pieces, from = append(pieces, Single(e.And(elem.When, e.Or(layers...).Not()), flat)), append(from, i)
	}
	switch {
	case !nested:
		return e.Convert(c, kind)
	case c.Order == Listed:
		return e.Join(kind, pieces, nil)
	}
	return e.Join(kind, pieces, func(i, j int) lit { return e.Precedes(c, from[i], from[j]) })
}
