package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// orderFunctions has the operations on ordered collections.
var orderFunctions = map[library.ID]function{
	library.First:   onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return e.First(c) }),
	library.Last:    onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return e.First(reverse(e, c)) }),
	library.Reverse: onOne(func(e *Encoder, c *Collection, _ []*Value) *Value { return Of(reverse(e, c)) }),
	library.Append: onOne(func(e *Encoder, c *Collection, a []*Value) *Value {
		return union(e, c.Kind, withoutDuplicate(e, c, a[0]), Single(yes, a[0]).Collection)
	}),
	library.Prepend: onOne(func(e *Encoder, c *Collection, a []*Value) *Value {
		return union(e, c.Kind, Single(yes, a[0]).Collection, c)
	}),
	library.PrependNew: onOne(func(e *Encoder, c *Collection, a []*Value) *Value {
		return Of(e.Join(c.Kind, []Piece{Single(e.Admits(c, a[0]), a[0]), {yes, c}}, nil))
	}),
	library.InsertAt: byPosition(1, func(e *Encoder, c *Collection, at []*circuit.Int, a []*Value) *Value {
		return insert(e, c, at[0], a[0], true)
	}),
	library.InsertNew: byPosition(1, func(e *Encoder, c *Collection, at []*circuit.Int, a []*Value) *Value {
		return e.ValidIf(a[0].Null.Not(), insert(e, c, at[0], a[0], false))
	}),
	library.At: byPosition(1, func(e *Encoder, c *Collection, at []*circuit.Int, _ []*Value) *Value {
		list, position := positioned(e, c)
		elems, taken := slices.Clone(list.Elems), no
		for i := range elems {
			elems[i].When = e.And(elems[i].When, e.Equal(at[0], position(i)))
			if list.Order == computed { // where the collection does not matter, two elements may have one position
				elems[i].When, taken = e.And(elems[i].When, taken.Not()), e.Or(taken, elems[i].When)
			}
		}
		return e.pick(elems)
	}),
	library.Slice: byPosition(2, func(e *Encoder, c *Collection, at []*circuit.Int, _ []*Value) *Value {
		list, position := positioned(e, c)
		part := e.Filter(list, func(i int, _ *Value) lit { return liesBetween(e, at[0], position(i), at[1]) })
		return e.ValidIf(e.spans(at[0], at[1], e.SizeOf(c)), Of(part))
	}),
	library.IndexOf: onOne(func(e *Encoder, c *Collection, a []*Value) *Value {
		list, position := positioned(e, c)
		index := e.First(e.MapElements(list, c.Kind, func(i int, elem Guarded) Guarded {
			return Guarded{e.And(elem.When, e.Equals(elem.Value, a[0])), e.Integer(position(i))}
		}))
		// First already tells whether there is an index, but a solver is quicker to see that from Includes.
		return e.ValidIf(e.Includes(c, a[0]), e.AssumeValid(index))
	}),
}

// positions returns the Integers that args are, or nil if one is *.
func positions(args []*Value) []*circuit.Int {
	var numbers []*circuit.Int
	for _, arg := range args {
		n, when := As[Number](arg)
		if when == no {
			return nil
		}
		numbers = append(numbers, n.Num)
	}
	return numbers
}

// byPosition makes a function of a collection, n positions and what follows them.
func byPosition(n int, f func(e *Encoder, c *Collection, at []*circuit.Int, rest []*Value) *Value) function {
	return onOne(func(e *Encoder, c *Collection, a []*Value) *Value {
		if at := positions(a[:n]); at != nil {
			return f(e, c, at, a[n:])
		}
		return e.Invalid
	})
}

// spans returns whether 1 <= from <= to <= size.
func (e *Encoder) spans(from, to, size *circuit.Int) lit {
	return e.And(e.LessOrEqual(e.Const(1), from), e.LessOrEqual(from, to), e.LessOrEqual(to, size))
}

// pick returns the one element that is there, or invalid if none is.
func (e *Encoder) pick(elems []Guarded) *Value {
	return e.ValidIf(e.Or(GuardsOf(elems)...), e.Merge(elems...))
}

// inOrder returns the elements as they follow each other, if that is the same in every snapshot.
func (e *Encoder) inOrder(c *Collection) ([]Guarded, bool) {
	if c.Order == Listed || len(c.Elems) < 2 {
		return c.Elems, true
	}
	if e.Precision.AnyOrder {
		return nil, false
	}
	return e.ascending(c)
}

// ascending returns the elements of an unordered collection by value, if they are constants.
func (e *Encoder) ascending(c *Collection) ([]Guarded, bool) {
	if c.Order != ascending || slices.ContainsFunc(c.Elems, func(elem Guarded) bool { return !e.IsConstant(elem.Value) }) {
		return nil, false
	}
	e.Precision.Unordered = true
	elems := slices.Clone(c.Elems)
	slices.SortStableFunc(elems, func(a, b Guarded) int { return int(e.less(b.Value, a.Value) - e.less(a.Value, b.Value)) })
	return elems, true
}

// freeRanks returns ranks that the solver chooses for the elements of an unordered collection. Collections with the
// same elements get the same ranks.
func (e *Encoder) freeRanks(c *Collection) []*circuit.Int {
	if c.ranks != nil {
		return c.ranks
	}
	id := e.identify(Of(&Collection{Kind: types.Bag, Elems: c.Elems}))
	for len(e.ranks[id]) < len(c.Elems) {
		e.ranks[id] = append(e.ranks[id], e.state.NewIndex(len(c.Elems)))
	}
	c.ranks = e.ranks[id]
	return c.ranks
}

// maxFreeFold is the most constants that a loop visits in an order that the solver chooses, since each round then
// reads all of them. Over more it ascends, and [Precision.Unordered] tells the caller to ask again with FreeFolds.
const maxFreeFold = 4

// InVisitOrder returns a list of the elements in the order in which a loop visits them.
func (e *Encoder) InVisitOrder(c *Collection) []Guarded {
	if elems, fixed := e.inOrder(c); fixed {
		return elems
	}
	if len(c.Elems) > maxFreeFold && !e.Precision.FreeFolds {
		if elems, fixed := e.ascending(c); fixed {
			return elems
		}
	}
	return e.packed(c)
}

// First returns the first element, or invalid if there is none.
func (e *Encoder) First(c *Collection) *Value {
	if elems, fixed := e.inOrder(c); fixed {
		return e.pick(e.Exclusive(slices.Clone(elems)))
	}
	elems := slices.Clone(c.Elems)
	for i := range elems {
		elems[i].When = e.And(elems[i].When, e.Or(e.ahead(c, i)...).Not())
	}
	return e.pick(elems)
}

// FirstListed is First by the order of the list, which does not read the names of objects. It serves where one element is there.
func (e *Encoder) FirstListed(c *Collection) *Value {
	return e.pick(e.Exclusive(slices.Clone(c.Elems)))
}

// ahead returns, for each element, whether it is there and comes before element i.
func (e *Encoder) ahead(c *Collection, i int) []lit {
	e.Spend(len(c.Elems))
	lits := make([]lit, len(c.Elems))
	for j, other := range c.Elems {
		lits[j] = e.And(other.When, e.Precedes(c, j, i))
	}
	return lits
}

// packed returns the elements by position: entry k is the one that has k others before it.
func (e *Encoder) packed(c *Collection) []Guarded {
	if c.Dense || len(c.Elems) < 2 {
		return c.Elems
	}
	if c.packed != nil {
		return c.packed
	}
	elems, fixed := e.inOrder(c)
	if !fixed {
		elems = c.Elems
	}
	candidates := make([][]Guarded, len(elems))
	var atLeast []lit // for each k, whether more than k of the elements so far are there
	certain := 0
	for i, elem := range elems {
		var cases []circuit.Option[int64]
		switch {
		case !fixed:
			cases = e.Cases(e.Count(e.ahead(c, i)), len(elems)+1)
		case elem.When == yes && len(atLeast) == 0:
			cases, certain = e.Cases(e.Const(int64(certain)), 1), certain+1
		default:
			cases = e.Cases(e.Unary(int64(certain), atLeast), len(elems)+1)
			atLeast = e.countOneMore(atLeast, elem.When)
		}
		for _, o := range cases {
			candidates[o.Value] = append(candidates[o.Value], Guarded{e.And(elem.When, o.When), elem.Value})
		}
	}
	size := e.SizeOf(c)
	for k, branches := range candidates {
		if !fixed {
			branches = e.Exclusive(branches)
		}
		c.packed = append(c.packed, Guarded{e.Less(e.Const(int64(k)), size), e.Merge(branches...)})
	}
	return c.packed
}

// countOneMore adds a literal to a count in unary.
func (e *Encoder) countOneMore(atLeast []lit, l lit) []lit {
	e.Spend(len(atLeast))
	next, below := make([]lit, len(atLeast)+1), yes
	for k, reached := range append(slices.Clip(atLeast), no) {
		next[k], below = e.Or(reached, e.And(below, l)), reached
	}
	return next
}

// dense returns c with its elements listed by position.
func dense(e *Encoder, c *Collection) *Collection {
	return &Collection{Kind: c.Kind, Elems: e.packed(c), Order: Listed, Dense: true}
}

func reverse(e *Encoder, c *Collection) *Collection {
	if c.Order != Listed {
		return e.Arrange(c.Kind, c.Elems, func(i, j int) lit { return e.Precedes(c, j, i) })
	}
	elems := slices.Clone(c.Elems)
	slices.Reverse(elems)
	return &Collection{Kind: c.Kind, Elems: elems, Order: Listed}
}

// Admits returns whether adding v to c adds an element.
func (e *Encoder) Admits(c *Collection, v *Value) lit {
	if !c.Kind.Unique() {
		return yes
	}
	return e.Includes(c, v).Not()
}

// withoutDuplicate takes v out of an OrderedSet, so that it can be put somewhere else.
func withoutDuplicate(e *Encoder, c *Collection, v *Value) *Collection {
	if !c.Kind.Unique() {
		return c
	}
	return e.Excluding(c, v)
}

// insert puts v before a position. If an OrderedSet has it, it moves or stays.
func insert(e *Encoder, c *Collection, position *circuit.Int, v *Value, move bool) *Value {
	list, added := dense(e, c), yes
	early := func(i int, _ *Value) lit { return e.Less(e.Const(int64(i+1)), position) }
	head, tail := e.Filter(list, early), e.Filter(list, func(i int, v *Value) lit { return early(i, v).Not() })
	if move {
		head, tail = withoutDuplicate(e, head, v), withoutDuplicate(e, tail, v)
	} else {
		added = e.Admits(c, v)
	}
	result := e.Join(c.Kind, []Piece{{yes, head}, Single(added, v), {yes, tail}}, nil)
	return e.ValidIf(e.spans(position, position, e.Add(e.SizeOf(c), e.Const(1))), Of(result))
}
