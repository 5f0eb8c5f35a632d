package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// orderFunctions has the operations on ordered collections.
var orderFunctions = map[library.ID]function{
	library.First:   onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return e.first(c) }),
	library.Last:    onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return e.first(e.reverse(c)) }),
	library.Reverse: onOne(func(e *Encoder, c *collection, _ []*Value) *Value { return of(e.reverse(c)) }),
	library.Append: onOne(func(e *Encoder, c *collection, a []*Value) *Value {
		return e.union(c.kind, e.makeRoom(c, a[0]), single(yes, a[0]).collection)
	}),
	library.Prepend: onOne(func(e *Encoder, c *collection, a []*Value) *Value {
		return e.union(c.kind, single(yes, a[0]).collection, c)
	}),
	library.PrependNew: onOne(func(e *Encoder, c *collection, a []*Value) *Value {
		return of(e.join(c.kind, []piece{single(e.admits(c, a[0]), a[0]), {yes, c}}, nil))
	}),
	library.InsertAt: byPosition(1, func(e *Encoder, c *collection, at []*circuit.Int, a []*Value) *Value {
		return e.insert(c, at[0], a[0], true)
	}),
	library.InsertNew: byPosition(1, func(e *Encoder, c *collection, at []*circuit.Int, a []*Value) *Value {
		return e.validIf(a[0].Null.Not(), e.insert(c, at[0], a[0], false))
	}),
	library.At: byPosition(1, func(e *Encoder, c *collection, at []*circuit.Int, _ []*Value) *Value {
		list, position := e.positioned(c)
		elems, taken := slices.Clone(list.elems), no
		for i := range elems {
			elems[i].in = e.And(elems[i].in, e.Equal(at[0], position(i)))
			if list.order == computed { // two may have one position where the collection does not matter
				elems[i].in, taken = e.And(elems[i].in, taken.Not()), e.Or(taken, elems[i].in)
			}
		}
		return e.pick(elems)
	}),
	library.Slice: byPosition(2, func(e *Encoder, c *collection, at []*circuit.Int, _ []*Value) *Value {
		list, position := e.positioned(c)
		part := e.filter(list, func(i int, _ *Value) lit { return e.between(at[0], position(i), at[1]) })
		return e.validIf(e.spans(at[0], at[1], e.size(c)), of(part))
	}),
	library.IndexOf: onOne(func(e *Encoder, c *collection, a []*Value) *Value {
		list, position := e.positioned(c)
		index := e.first(e.mapElements(list, c.kind, func(i int, elem element) element {
			return element{e.And(elem.in, e.equal(elem.value, a[0])), e.integer(position(i))}
		}))
		// That there is an index follows from the order too, but a solver is slow to see that each element has a place.
		return e.validIf(e.includes(c, a[0]), e.clean(index))
	}),
}

// positions returns the Integers that args are, or nil if one is *.
func positions(args []*Value) []*circuit.Int {
	var numbers []*circuit.Int
	for _, arg := range args {
		n, when := as[number](arg)
		if when == no {
			return nil
		}
		numbers = append(numbers, n.num)
	}
	return numbers
}

// byPosition makes a function of a collection, n positions and what follows them.
func byPosition(n int, f func(e *Encoder, c *collection, at []*circuit.Int, rest []*Value) *Value) function {
	return onOne(func(e *Encoder, c *collection, a []*Value) *Value {
		if at := positions(a[:n]); at != nil {
			return f(e, c, at, a[n:])
		}
		return e.invalid
	})
}

// spans returns whether 1 <= from <= to <= size.
func (e *Encoder) spans(from, to, size *circuit.Int) lit {
	return e.And(e.LessOrEqual(e.Const(1), from), e.LessOrEqual(from, to), e.LessOrEqual(to, size))
}

// pick returns the one element that is there, or invalid if none is.
func (e *Encoder) pick(elems []element) *Value {
	branches := make([]branch, len(elems))
	for i, elem := range elems {
		branches[i] = branch{elem.in, elem.value}
	}
	return e.validIf(e.Or(guardsOf(elems)...), e.merge(branches...))
}

// inOrder returns the elements as they follow each other, if that is the same in every snapshot.
func (e *Encoder) inOrder(c *collection) ([]element, bool) {
	if c.order == listed || len(c.elems) < 2 {
		return c.elems, true
	}
	if e.layout.AnyOrder {
		return nil, false
	}
	return e.ascending(c)
}

// ascending returns the elements of an unordered collection by value, if they are constants.
func (e *Encoder) ascending(c *collection) ([]element, bool) {
	if c.order != ascending || slices.ContainsFunc(c.elems, func(elem element) bool { return !e.isConstant(elem.value) }) {
		return nil, false
	}
	e.layout.Unordered = true
	elems := slices.Clone(c.elems)
	slices.SortStableFunc(elems, func(a, b element) int { return int(e.less(b.value, a.value) - e.less(a.value, b.value)) })
	return elems, true
}

// shuffled returns ranks, which the solver chooses, for the elements of an unordered collection. The same elements get the same.
func (e *Encoder) shuffled(c *collection) []*circuit.Int {
	if c.ranks != nil {
		return c.ranks
	}
	id := e.identify(of(&collection{kind: types.Bag, elems: c.elems}))
	if e.shuffles == nil {
		e.shuffles = map[int32][]*circuit.Int{}
	}
	for len(e.shuffles[id]) < len(c.elems) {
		e.shuffles[id] = append(e.shuffles[id], e.State.newIndex(len(c.elems)))
	}
	c.ranks = e.shuffles[id]
	return c.ranks
}

// maxShuffledFold is the most elements that an iterate visits in any order. Each round would read each of them.
const maxShuffledFold = 4

// visited returns a list in which the elements that are there are in their order.
func (e *Encoder) visited(c *collection) []element {
	if elems, fixed := e.inOrder(c); fixed {
		return elems
	}
	if len(c.elems) > maxShuffledFold {
		if elems, fixed := e.ascending(c); fixed {
			return elems
		}
	}
	return e.packed(c)
}

// first returns the first element, or invalid if there is none.
func (e *Encoder) first(c *collection) *Value { return e.pick(e.leading(c)) }

// leading returns the elements, each guarded by its being the first.
func (e *Encoder) leading(c *collection) []element {
	if elems, fixed := e.inOrder(c); fixed {
		elems = slices.Clone(elems)
		found := no
		for i, elem := range elems {
			elems[i].in, found = e.And(elem.in, found.Not()), e.Or(found, elem.in)
		}
		return elems
	}
	elems := slices.Clone(c.elems)
	for i := range elems {
		elems[i].in = e.And(elems[i].in, e.Or(e.ahead(c, i)...).Not())
	}
	return elems
}

// ahead returns, for each element, whether it is there and comes before element i.
func (e *Encoder) ahead(c *collection, i int) []lit {
	e.Spend(len(c.elems))
	lits := make([]lit, len(c.elems))
	for j, other := range c.elems {
		lits[j] = e.And(other.in, e.before(c, j, i))
	}
	return lits
}

// packed returns the elements by position: entry k is the one that has k others before it.
func (e *Encoder) packed(c *collection) []element {
	if c.dense || len(c.elems) < 2 {
		return c.elems
	}
	if c.packed != nil {
		return c.packed
	}
	elems, fixed := e.inOrder(c)
	if !fixed {
		elems = c.elems
	}
	candidates := make([][]branch, len(elems))
	var atLeast []lit // for each k, whether more than k of the elements so far are there
	certain := 0
	for i, elem := range elems {
		var cases []circuit.Option[int64]
		switch {
		case !fixed:
			cases = e.Cases(e.Count(e.ahead(c, i)), len(elems)+1)
		case elem.in == yes && len(atLeast) == 0:
			cases, certain = e.Cases(e.Const(int64(certain)), 1), certain+1
		default:
			cases = e.Cases(e.Unary(int64(certain), atLeast), len(elems)+1)
			atLeast = e.countOneMore(atLeast, elem.in)
		}
		for _, o := range cases {
			candidates[o.Value] = append(candidates[o.Value], branch{e.And(elem.in, o.When), elem.value})
		}
	}
	size := e.size(c)
	for k, branches := range candidates {
		if !fixed {
			branches = e.exclusive(branches)
		}
		c.packed = append(c.packed, element{e.Less(e.Const(int64(k)), size), e.merge(branches...)})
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

// exclusive makes guards exclude each other even where the collection that they
// come from does not matter, and its order may have cycles.
func (e *Encoder) exclusive(branches []branch) []branch {
	taken := no
	for i, b := range branches {
		branches[i].when, taken = e.And(b.when, taken.Not()), e.Or(taken, b.when)
	}
	return branches
}

// dense returns c with its elements listed by position.
func (e *Encoder) dense(c *collection) *collection {
	return &collection{kind: c.kind, elems: e.packed(c), order: listed, dense: true}
}

func (e *Encoder) reverse(c *collection) *collection {
	if c.order != listed {
		return e.arranged(c.kind, c.elems, func(i, j int) lit { return e.before(c, j, i) })
	}
	elems := slices.Clone(c.elems)
	slices.Reverse(elems)
	return &collection{kind: c.kind, elems: elems, order: listed}
}

// admits returns whether adding v to c adds an element.
func (e *Encoder) admits(c *collection, v *Value) lit {
	if !c.kind.Unique() {
		return yes
	}
	return e.includes(c, v).Not()
}

// makeRoom takes v out of an OrderedSet, so that it can be put somewhere else.
func (e *Encoder) makeRoom(c *collection, v *Value) *collection {
	if !c.kind.Unique() {
		return c
	}
	return e.excluding(c, v)
}

// insert puts v before a position. If an OrderedSet has it, it moves or stays.
func (e *Encoder) insert(c *collection, position *circuit.Int, v *Value, move bool) *Value {
	list, added := e.dense(c), yes
	early := func(i int, _ *Value) lit { return e.Less(e.Const(int64(i+1)), position) }
	head, tail := e.filter(list, early), e.filter(list, func(i int, v *Value) lit { return early(i, v).Not() })
	if move {
		head, tail = e.makeRoom(head, v), e.makeRoom(tail, v)
	} else {
		added = e.admits(c, v)
	}
	result := e.join(c.kind, []piece{{yes, head}, single(added, v), {yes, tail}}, nil)
	return e.validIf(e.spans(position, position, e.Add(e.size(c), e.Const(1))), of(result))
}
