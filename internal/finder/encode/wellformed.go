package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file has the multiplicities and containment of a heap, which the State meets by construction.

// touches reports whether f may hold something else in a slot than at the start.
func (h *Heap) touches(o *slot, f *types.Feature) bool {
	return h.s.isSpare(o) || at(h.column(f), o.place) != nil || len(h.gone) > 0 && types.HoldsObjects(f.Elem) && h.mayHaveLost(f)
}

// mayHaveLost reports whether an object that f can hold may have been destroyed.
func (h *Heap) mayHaveLost(f *types.Feature) bool {
	return f.Target() == nil || slices.ContainsFunc(h.members(f.Target()), func(o *slot) bool { return at(h.gone, o.place) != no })
}

// A Check is a named constraint, and where it holds.
type Check struct {
	Name string
	// Containment says that it is about the containment links of the feature that it names.
	Containment bool
	Claim
}

// WellFormed returns the multiplicities and the rules of containment that the heap may break.
func (h *Heap) WellFormed() []Check {
	e := h.s.e
	var checks []Check
	add := func(f *types.Feature, containment bool, holds lit) {
		if holds != yes {
			checks = append(checks, Check{f.String(), containment, Exactly(holds)})
		}
	}
	for _, f := range h.s.scope.Model.Stored() {
		var fits []lit
		for _, o := range h.members(f.Owner) {
			if h.touches(o, f) && (!slices.Equal(f.Mult, types.Between(0, types.Unbounded)) || repeats(f) != f.Repeats()) {
				fits = append(fits, e.Implies(h.exists(o), h.fits(o, f)))
			}
		}
		add(f, false, e.And(fits...))
	}
	if h.rearranged() {
		misplaced := h.misplaced()
		for _, f := range h.s.scope.Model.Stored() {
			if f.Containment {
				add(f, true, e.Or(misplaced[f]...).Not())
			}
		}
	}
	return checks
}

func (h *Heap) fits(o *slot, f *types.Feature) lit {
	e, cell := h.s.e, h.held(o, f)
	if f.Mult.Many() || loose(f, cell) {
		c := the[*collection](cell)
		if !f.Repeats() && !c.kind.Unique() {
			return e.And(h.s.allows(f.Mult, e.size(c)), e.allDifferent(c.elems))
		}
		return h.s.allows(f.Mult, e.size(c))
	}
	return e.If(cell.Null, circuit.Bool(f.Mult.Allows(0)), circuit.Bool(f.Mult.Allows(1)))
}

// rearranged reports whether a containment link may have been added.
func (h *Heap) rearranged() bool {
	return slices.ContainsFunc(h.columns, func(c column) bool { return c.feature.Containment })
}

// A holding is a containment link, seen from the part.
type holding struct {
	link    // to the whole
	feature *types.Feature
}

// holdings returns the links that hold a slot, by the names of the wholes.
func (h *Heap) holdings(part *slot) []holding {
	e := h.s.e
	var found []holding
	for _, f := range h.s.scope.Model.Stored() {
		if !f.Containment || !part.object.Class.Is(f.Target()) {
			continue
		}
		for _, whole := range h.members(f.Owner) {
			if when := e.And(h.exists(whole), e.includes(e.contentsOf(f, h.held(whole, f)), h.s.valueOf(part))); when != no {
				found = append(found, holding{link{whole, when}, f})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b holding) int { return value.CompareNames(a.to.object.Name, b.to.object.Name) })
	return found
}

// misplaced returns, for each feature, where one of its links holds an object that has another container, or lies on a cycle.
func (h *Heap) misplaced() map[*types.Feature][]lit {
	e, slots := h.s.e, h.all()
	holdings, above := make([][]holding, len(slots)), make([][]lit, len(slots))
	index := map[*slot]int{}
	for i, o := range slots {
		index[o] = i
	}
	e.Spend(len(slots) * len(slots))
	for i, o := range slots {
		holdings[i], above[i] = h.holdings(o), make([]lit, len(slots))
		for _, held := range holdings[i] {
			above[i][index[held.to]] = e.Or(above[i][index[held.to]], held.when)
		}
	}
	e.closeTransitively(above)
	misplaced := map[*types.Feature][]lit{}
	for i, list := range holdings {
		whens := make([]lit, len(list))
		for k, held := range list {
			whens[k] = held.when
		}
		shared := e.LessOrEqual(e.Const(2), e.Count(whens))
		for _, held := range list {
			cyclic := e.Or(circuit.Bool(index[held.to] == i), above[index[held.to]][i])
			misplaced[held.feature] = append(misplaced[held.feature], e.And(held.when, e.Or(shared, cyclic)))
		}
	}
	return misplaced
}

func (h *Heap) container(o *slot) *Value {
	if !h.rearranged() && len(h.gone) == 0 && !h.s.isSpare(o) {
		return h.s.container(o)
	}
	// Of several containers, which only a state that is not valid has, the first by name counts.
	e, taken := h.s.e, no
	var links []link
	for _, held := range h.holdings(o) {
		if h.rearranged() && taken != no {
			e.seeOrder(links[0].to.object.Class)
			e.seeOrder(held.to.object.Class)
		}
		links, taken = append(links, link{held.to, e.And(held.when, taken.Not())}), e.Or(taken, held.when)
	}
	return h.s.oneOf(h.s.joined(links), false)
}

func (h *Heap) contents(o *slot) *Value {
	var pieces []piece
	for _, f := range o.object.Class.Features {
		if f.Containment {
			pieces = append(pieces, piece{yes, h.s.e.contentsOf(f, h.held(o, f))})
		}
	}
	return of(h.s.e.join(types.Set, pieces, nil))
}
