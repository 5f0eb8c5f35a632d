package encode

import (
	"math/big"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// collectionFunctions has the operations on collections that do not read their order.
var collectionFunctions = map[library.ID]function{
	library.AsSingleton: func(e *Encoder, a []*Value) *Value {
		return of(e.join(types.Set, []piece{single(a[0].Null.Not(), e.present(a[0]))}, nil))
	},
	library.Size:     onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return e.integer(e.size(c)) }),
	library.IsEmpty:  onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return boolean(e.empty(c)) }),
	library.NotEmpty: onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return boolean(e.empty(c).Not()) }),
	library.Includes: onOne(func(e *Encoder, c *collection, a []*Value) *Value { return boolean(e.includes(c, a[0])) }),
	library.Excludes: onOne(func(e *Encoder, c *collection, a []*Value) *Value { return boolean(e.includes(c, a[0]).Not()) }),
	library.Count:    onOne(func(e *Encoder, c *collection, a []*Value) *Value { return e.integer(e.occurrences(c, a[0])) }),
	library.Sum:      onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return e.sum(c) }),
	library.Greatest: onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return e.extremeOf(c, true) }),
	library.Least:    onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return e.extremeOf(c, false) }),
	library.Single: onOne(func(e *Encoder, c *collection, _ []*Value) *Value {
		// The order of the list serves, and leaves the order of visit unread.
		return e.validIf(e.Within(e.size(c), 1, 1), e.first(&collection{kind: types.Sequence, elems: c.elems, order: listed}))
	}),

	library.IncludesAll:  onTwo(func(e *Encoder, c, d *collection) *Value { return boolean(e.includesAll(c, d)) }),
	library.ExcludesAll:  onTwo(func(e *Encoder, c, d *collection) *Value { return boolean(e.empty(e.within(d, c, true))) }),
	library.IncludingAll: onTwo(func(e *Encoder, c, d *collection) *Value { return e.union(c.kind, c, d) }),
	library.ExcludingAll: onTwo(func(e *Encoder, c, d *collection) *Value { return of(e.within(c, d, false)) }),
	library.Union:        onTwo(func(e *Encoder, c, d *collection) *Value { return e.union(library.UnionKind(c.kind, d.kind), c, d) }),
	library.Intersection: onTwo((*Encoder).intersection),
	library.Product:      onTwo((*Encoder).product),
	library.SymmetricDifference: onTwo(func(e *Encoder, c, d *collection) *Value {
		return e.union(types.Set, e.within(c, d, false), e.within(d, c, false))
	}),

	library.AsSet:        convertTo(types.Set),
	library.AsOrderedSet: convertTo(types.OrderedSet),
	library.AsBag:        convertTo(types.Bag),
	library.AsSequence:   convertTo(types.Sequence),
	library.Flatten:      onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return of(e.flatten(c, c.kind, true)) }),
	library.FlattenOnce:  onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return of(e.flatten(c, c.kind, false)) }),
	library.Including: onOne(func(e *Encoder, c *collection, a []*Value) *Value {
		return e.union(c.kind, c, single(yes, a[0]).collection)
	}),
	library.Excluding: onOne(func(e *Encoder, c *collection, a []*Value) *Value { return of(e.excluding(c, a[0])) }),
}

func onOne(f func(e *Encoder, c *collection, args []*Value) *Value) function {
	return func(e *Encoder, a []*Value) *Value { return f(e, the[*collection](a[0]), a[1:]) }
}

func onTwo(f func(e *Encoder, c, d *collection) *Value) function {
	return func(e *Encoder, a []*Value) *Value { return f(e, the[*collection](a[0]), the[*collection](a[1])) }
}

func convertTo(kind types.Kind) function {
	return onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return of(e.convert(c, kind)) })
}

// present returns v for a place where it is known to be defined.
func (e *Encoder) present(v *Value) *Value {
	if v.Null == no && v.Invalid == no && v.Cut == no {
		return v
	}
	return e.settle(&Value{forms: append([]form(nil), v.forms...)})
}

func guardsOf(elems []element) []lit {
	guards := make([]lit, len(elems))
	for i, elem := range elems {
		guards[i] = elem.in
	}
	return guards
}

func (e *Encoder) empty(c *collection) lit { return e.Or(guardsOf(c.elems)...).Not() }

func (e *Encoder) size(c *collection) *circuit.Int {
	if c.dense {
		return e.Unary(0, guardsOf(c.elems))
	}
	return e.Count(guardsOf(c.elems))
}

// indexOf maps the ids of simple constants to where they are in c. It is empty if c holds anything else.
func (e *Encoder) indexOf(c *collection) map[int32]lit {
	if c.index == nil {
		c.index = map[int32]lit{}
		groups, _ := e.groups(c.elems)
		for _, g := range groups {
			c.index[g.value.id] = e.Or(g.whens()...)
		}
	}
	return c.index
}

// fewElements is the size up to which looking at each element is as quick as an index.
const fewElements = 4

func (e *Encoder) includes(c *collection, v *Value) lit {
	if len(c.elems) > fewElements && len(e.indexOf(c)) > 0 {
		if branches, ok := e.split(v, len(c.index)); ok {
			ways := make([]lit, len(branches))
			for i, b := range branches {
				ways[i] = e.And(b.when, c.index[e.identify(b.value)])
			}
			return e.Or(ways...)
		}
	}
	return e.Or(e.matching(c, v)...)
}

// matching returns, for each element, whether it is there and equal to v.
func (e *Encoder) matching(c *collection, v *Value) []lit {
	matches := make([]lit, len(c.elems))
	for i, elem := range c.elems {
		matches[i] = e.And(elem.in, e.equal(elem.value, v))
	}
	return matches
}

func (e *Encoder) occurrences(c *collection, v *Value) *circuit.Int { return e.Count(e.matching(c, v)) }

func (e *Encoder) includesAll(c, d *collection) lit { return e.empty(e.within(d, c, false)) }

// within keeps the elements of c that d has, or those that it lacks.
func (e *Encoder) within(c, d *collection, has bool) *collection {
	return e.filter(c, func(_ int, v *Value) lit { return e.Same(e.includes(d, v), circuit.Bool(has)) })
}

func (e *Encoder) excluding(c *collection, unwanted *Value) *collection {
	return e.filter(c, func(_ int, v *Value) lit { return e.equal(v, unwanted).Not() })
}

func (e *Encoder) union(kind types.Kind, c, d *collection) *Value {
	return of(e.join(kind, []piece{{yes, c}, {yes, d}}, nil))
}

func (e *Encoder) intersection(c, d *collection) *Value {
	kind := library.IntersectionKind(c.kind, d.kind)
	if kind.Unique() {
		return of(e.convert(e.within(c, d, true), kind))
	}
	bag := e.convert(c, kind)
	careful := mixesNumbers(bag)
	return of(e.filter(bag, func(i int, v *Value) lit {
		ahead := e.matching(bag, v)
		for j := range ahead {
			if careful && ahead[j] != no {
				ahead[j] = e.And(ahead[j], e.before(bag, j, i))
			} else if j >= i {
				ahead[j] = no
			}
		}
		return e.Less(e.Count(ahead), e.occurrences(d, v))
	}))
}

func (e *Encoder) product(c, d *collection) *Value {
	pairs, names := &collection{kind: types.Set}, []string{"first", "second"}
	seconds := e.convert(d, types.Set).elems
	for _, x := range e.convert(c, types.Set).elems {
		e.Spend(4 * len(seconds))
		for _, y := range seconds {
			pairs.elems = append(pairs.elems, element{e.And(x.in, y.in), of(&tuple{names, []*Value{x.value, y.value}})})
		}
	}
	return of(pairs)
}

// flatten replaces the elements that are collections by their elements.
func (e *Encoder) flatten(c *collection, kind types.Kind, deep bool) *collection {
	var pieces []piece
	var from []int
	nested := false
	for i, elem := range c.elems {
		flat, layers := &Value{Null: elem.value.Null}, []lit{}
		for _, f := range elem.value.forms {
			inner, ok := f.payload.(*collection)
			if !ok {
				flat.forms = append(flat.forms, f)
				continue
			}
			if deep {
				inner = e.flatten(inner, types.KindWith(kind.Ordered(), false), true)
			}
			pieces, from, layers = append(pieces, piece{e.And(elem.in, f.when), inner}), append(from, i), append(layers, f.when)
		}
		switch {
		case len(layers) == 0:
			flat = elem.value
		case len(flat.forms) == 0:
			flat = e.null
		default:
			flat = e.settle(flat)
		}
		nested = nested || len(layers) > 0
		pieces, from = append(pieces, single(e.And(elem.in, e.Or(layers...).Not()), flat)), append(from, i)
	}
	switch {
	case !nested:
		return e.convert(c, kind)
	case c.order == listed:
		return e.join(kind, pieces, nil)
	}
	return e.join(kind, pieces, func(i, j int) lit { return e.before(c, from[i], from[j]) })
}

func (e *Encoder) literal(x *core.Collection, in env) *Value {
	items := make([]*Value, len(x.Items))
	for i, item := range x.Items {
		if items[i] = e.eval(item.First, in); item.Last == nil {
			continue
		}
		items[i] = e.strict([]*Value{items[i], e.eval(item.Last, in)}, never, func(bounds []*Value) *Value {
			return arithmetic((*Encoder).span)(e, bounds)
		})
		if item.NullIfUndefined {
			items[i] = e.fallback(items[i], of(single(yes, e.null).collection))
		}
	}
	return e.strict(items, func(i int) bool { return x.Items[i].Last == nil }, func(items []*Value) *Value {
		pieces := make([]piece, len(items))
		for i, item := range items {
			if pieces[i] = single(yes, item); x.Items[i].Last != nil {
				pieces[i].collection = the[*collection](item)
			}
		}
		if len(pieces) == 1 && x.Items[0].Last != nil { // a range has no repeats
			return of(e.mapElements(pieces[0].collection, x.Kind, func(_ int, elem element) element { return elem }))
		}
		return of(e.join(x.Kind, pieces, nil))
	})
}

// Ranges up to these lengths are written out. Longer ones are cut off at the depth.
const (
	maxOpenRange     = 300
	MaxConstantRange = 200_000
)

// span returns Sequence{from..to}.
func (e *Encoder) span(from, to number) *Value {
	lo, _ := from.num.Bounds()
	_, hi := to.num.Bounds()
	longest, limit := new(big.Int).Sub(hi, lo), int64(maxOpenRange)
	if from.num.Known() != nil && to.num.Known() != nil {
		limit = MaxConstantRange
	}
	length := int64(e.depth)
	if longest.Cmp(big.NewInt(limit)) < 0 {
		length = limit
	}
	c := &collection{kind: types.Sequence, order: listed, dense: true}
	for k := int64(0); ; k++ {
		e.Spend(8)
		next := e.Add(from.num, e.Const(k))
		in := e.LessOrEqual(next, to.num)
		switch {
		case in == no:
			return of(c)
		case k == length && limit == MaxConstantRange:
			return e.cutOff(of(c), in, value.TooLarge)
		case k == length:
			return e.cutOff(of(c), in, value.TooDeep)
		}
		c.elems = append(c.elems, element{in, e.integer(next)})
	}
}
