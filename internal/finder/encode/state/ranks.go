package state

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// The links of an ordered reference follow their ranks, which are numbers that the solver chooses. Ties go by the
// names of the targets.

// An end is a link as an ordered reference of its owner sees it.
type end struct {
	feature  *types.Feature
	from, to *Slot
}

// shared returns the key under which the rank of x is kept. A target that can have only one owner needs only one rank,
// and so does an object whose links all follow one list.
func (a *association) shared(x end) end {
	if x.feature.Target().SharesOrder() {
		return end{to: x.to}
	}
	if f := x.feature; f.Containment || f.Opposite != nil && !a.s.scope.Mult(f.Opposite).Many() {
		x.from = nil
	}
	return x
}

func (a *association) rank(x end) *circuit.Int {
	if a.s.ranks[a.shared(x)] == nil {
		places := len(a.s.Members(x.feature.Target()))
		if upper := a.s.scope.Mult(x.feature).Hull().Upper; upper != types.Unbounded && !x.feature.Target().SharesOrder() {
			places = min(places, upper)
		}
		a.s.ranks[a.shared(x)] = a.s.NewIndex(places)
	}
	return a.s.ranks[a.shared(x)]
}

// positions returns a function that gives the position of each link of a slot. It returns nil if there are too many
// links, or if their ranks are shared with the links of other slots.
func (a *association) positions(o *Slot, f *types.Feature) func(i int) *circuit.Int {
	if len(a.s.Members(f.Target())) > sym.MaxPositioned || a.s.sym.Precision.NoCounting || f.Target().SharesOrder() {
		return nil
	}
	links, demanded := a.from(o, f), false
	return func(i int) *circuit.Int {
		if !demanded {
			demanded = true
			a.demandPositions(o, f, links)
		}
		return a.rank(end{f, o, links[i].To})
	}
}

// demandPositions makes the ranks of the links that are there 0, 1, 2 and so on. Every order has such ranks.
func (a *association) demandPositions(o *Slot, f *types.Feature, links []Link) {
	s, e := a.s, a.s.sym
	size := e.Count(WhensOf(links))
	for _, l := range links {
		s.Require(e.Implies(l.When, e.Less(a.rank(end{f, o, l.To}), e.Const(int64(len(links))))))
	}
	for k := range links {
		position := e.Const(int64(k))
		there := seq.Map(links, func(l Link) lit { return e.And(l.When, e.Equal(a.rank(end{f, o, l.To}), position)) })
		s.Require(e.AtMostOne(there))
		s.Require(e.Same(e.Less(position, size), e.Or(there...)))
	}
}

// targets returns the slots to which f leads from a slot in a solution, in their order.
func (a *association) targets(o *Slot, f *types.Feature, holds func(lit) bool) (targets []*Slot) {
	for _, l := range a.from(o, f) {
		if holds(l.When) {
			targets = append(targets, l.To)
		}
	}
	rank := func(to *Slot) int64 {
		if r := a.s.ranks[a.shared(end{f, o, to})]; r != nil {
			return r.Value(holds).Int64()
		}
		return 0
	}
	slices.SortStableFunc(targets, func(x, y *Slot) int { return cmp.Compare(rank(x), rank(y)) })
	return targets
}

// precedes returns whether an ordered reference of o has x before y, where it has both.
func (a *association) precedes(f *types.Feature, o, x, y *Slot) lit {
	if x.id > y.id {
		return a.precedes(f, o, y, x).Not()
	}
	return a.s.sym.LessOrEqual(a.rank(end{f, o, x}), a.rank(end{f, o, y}))
}
