package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// The position of an element is the number of elements before it. A solver is slow to see that these numbers differ
// and leave no gap. So once an operation reads a position in an ordered reference, its ranks are constrained to be the
// positions.

// MaxPositioned is the most candidates that a reference may have for its ranks to become positions, which takes a
// clause for each link and position.
const MaxPositioned = 32

// WithPositions gives a new collection the function for the positions of its elements, from 0. place may be nil.
func WithPositions(c *Collection, place func(i int) *circuit.Int) *Collection {
	if c.Order == computed {
		c.position = place
	}
	return c
}

// mergedPositions returns the positions in a merge of collections, or nil. at gives the index in collection b of the merge's element i.
func (e *Encoder) mergedPositions(guards []lit, all []*Collection, at func(b, i int) (int, bool)) func(i int) *circuit.Int {
	if slices.ContainsFunc(all, func(c *Collection) bool { return len(c.Elems) > 1 && c.position == nil }) {
		return nil
	}
	known := map[int]*circuit.Int{}
	return func(i int) *circuit.Int {
		if known[i] != nil {
			return known[i]
		}
		var when []lit
		var places []*circuit.Int
		for b, c := range all {
			if x, has := at(b, i); has && len(c.Elems) > 1 {
				when, places = append(when, guards[b]), append(places, c.position(x))
			} else if has {
				when, places = append(when, guards[b]), append(places, e.Const(0))
			}
		}
		known[i] = e.ChooseInt(when, places)
		return known[i]
	}
}

// liesBetween returns whether from <= position <= to. It compares each possible value of the position on its own, since
// all elements share those comparisons.
func liesBetween(e *Encoder, from, position, to *circuit.Int) lit {
	within := func(k *circuit.Int) lit { return e.And(e.LessOrEqual(from, k), e.LessOrEqual(k, to)) }
	cases := e.Cases(position, MaxPositioned+1)
	if cases == nil {
		return within(position)
	}
	return e.Or(seq.Map(cases, func(o circuit.Option[int64]) lit { return e.And(o.When, within(e.Const(o.Value))) })...)
}

// positioned returns c in a form in which each element's position is known, and the function that gives that position, from 1.
func positioned(e *Encoder, c *Collection) (*Collection, func(i int) *circuit.Int) {
	if place := c.position; place != nil {
		return c, func(i int) *circuit.Int { return e.Add(place(i), e.Const(1)) }
	}
	return dense(e, c), func(i int) *circuit.Int { return e.Const(int64(i + 1)) }
}
