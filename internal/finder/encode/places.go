package encode

import (
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The position of an element is the number of those before it. A solver is slow
// to see that these numbers differ and leave no gap, so for an ordered reference
// the ranks are made the positions themselves once an operation reads one.

// maxPlaced bounds the candidates of a reference whose ranks become positions, which takes a clause for each link and position.
const maxPlaced = 32

// placing returns the function that gives the position of each link of a slot, or nil if there
// are too many, or if their ranks are places in a list that has the links of other slots too.
func (a *association) placing(o *slot, f *types.Feature) func(i int) *circuit.Int {
	if len(a.s.members(f.Target())) > maxPlaced || a.s.e.layout.NoCounting || f.Target().SharesOrder() {
		return nil
	}
	links, demanded := a.from(o, f), false
	return func(i int) *circuit.Int {
		if !demanded {
			demanded = true
			a.demandPositions(o, f, links)
		}
		return a.rank(end{f, o, links[i].to})
	}
}

// demandPositions makes the ranks of the links that are there 0, 1, 2 and so on. Every order has such ranks.
func (a *association) demandPositions(o *slot, f *types.Feature, links []link) {
	s, e := a.s, a.s.e
	size := e.Count(whensOf(links))
	for _, l := range links {
		s.require(e.Implies(l.when, e.Less(a.rank(end{f, o, l.to}), e.Const(int64(len(links))))))
	}
	for k := range links {
		position, there := e.Const(int64(k)), make([]lit, len(links))
		for i, l := range links {
			there[i] = e.And(l.when, e.Equal(a.rank(end{f, o, l.to}), position))
		}
		s.require(e.LessOrEqual(e.Count(there), e.Const(1)))
		s.require(e.Same(e.Less(position, size), e.Or(there...)))
	}
}

// placed gives c, which is new, the positions of its elements, from 0. place may be nil.
func placed(c *collection, place func(i int) *circuit.Int) *collection {
	if c.order == computed {
		c.precedes.place = place
	}
	return c
}

// placeOf returns the function that gives the positions of c's elements, or nil if they have to be counted.
func placeOf(c *collection) func(i int) *circuit.Int {
	if c.order != computed {
		return nil
	}
	return c.precedes.place
}

// mergedPlaces returns the positions in a merge of collections, or nil. at gives the index in collection b of the merge's element i.
func (e *Encoder) mergedPlaces(guards []lit, all []*collection, at func(b, i int) (int, bool)) func(i int) *circuit.Int {
	for _, c := range all {
		if len(c.elems) > 1 && placeOf(c) == nil {
			return nil
		}
	}
	known := map[int]*circuit.Int{}
	return func(i int) *circuit.Int {
		if known[i] != nil {
			return known[i]
		}
		var when []lit
		var places []*circuit.Int
		for b, c := range all {
			if x, has := at(b, i); has && len(c.elems) > 1 {
				when, places = append(when, guards[b]), append(places, placeOf(c)(x))
			} else if has {
				when, places = append(when, guards[b]), append(places, e.Const(0))
			}
		}
		known[i] = e.ChooseInt(when, places)
		return known[i]
	}
}

// between returns whether from <= position <= to. It compares each value of the position apart, since all elements share those comparisons.
func (e *Encoder) between(from, position, to *circuit.Int) lit {
	within := func(k *circuit.Int) lit { return e.And(e.LessOrEqual(from, k), e.LessOrEqual(k, to)) }
	cases := e.Cases(position, maxPlaced+1)
	if cases == nil {
		return within(position)
	}
	ways := make([]lit, len(cases))
	for i, o := range cases {
		ways[i] = e.And(o.When, within(e.Const(o.Value)))
	}
	return e.Or(ways...)
}

// positioned returns c in a form in which the position of each element, from 1, is known, and the function that gives it.
func (e *Encoder) positioned(c *collection) (*collection, func(i int) *circuit.Int) {
	if place := placeOf(c); place != nil {
		return c, func(i int) *circuit.Int { return e.Add(place(i), e.Const(1)) }
	}
	return e.dense(c), func(i int) *circuit.Int { return e.Const(int64(i + 1)) }
}
