package heap

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file checks the multiplicities and containment of a heap. The first state meets them by construction.

// mayDiffer reports whether f may hold something else in a slot than at the start.
func (h *Heap) mayDiffer(o *state.Slot, f *types.Feature) bool {
	return h.state.IsSpare(o) || at(h.column(f), o.Place) != nil || len(h.gone) > 0 && types.HoldsObjects(f.Elem) && h.mayHaveLost(f)
}

// mayHaveLost reports whether an object that f can hold may have been destroyed.
func (h *Heap) mayHaveLost(f *types.Feature) bool {
	return f.Target() == nil || slices.ContainsFunc(h.Members(f.Target()), func(o *state.Slot) bool { return h.IsGone(o) != no })
}

// A Check is a named constraint, and where it holds.
type Check struct {
	Name string
	// Containment says that it is about the containment links of the feature that it names.
	Containment bool
	sym.Claim
}

// WellFormed returns the multiplicities and the rules of containment that the heap may break.
func (h *Heap) WellFormed() []Check {
	e := h.sym
	var checks []Check
	add := func(f *types.Feature, containment bool, holds lit) {
		if holds != yes {
			checks = append(checks, Check{f.String(), containment, sym.Exactly(holds)})
		}
	}
	for _, f := range h.state.Scope().Model.Stored() {
		var fits []lit
		for _, o := range h.Members(f.Owner) {
			if h.mayDiffer(o, f) && (!slices.Equal(f.Mult, types.Between(0, types.Unbounded)) || repeats(f) != f.Repeats()) {
				fits = append(fits, e.Implies(h.Exists(o), h.fits(o, f)))
			}
		}
		add(f, false, e.And(fits...))
	}
	if h.rearranged() {
		misplaced := h.misplaced()
		for _, f := range h.state.Scope().Model.Stored() {
			if f.Containment {
				add(f, true, e.Or(misplaced[f]...).Not())
			}
		}
	}
	return checks
}

func (h *Heap) fits(o *state.Slot, f *types.Feature) lit {
	e, cell := h.sym, h.Read(o, f)
	if f.Mult.Many() || overfull(f, cell) {
		c := sym.The[*sym.Collection](cell)
		if !f.Repeats() && !c.Kind.Unique() {
			return e.And(h.state.Allows(f.Mult, e.SizeOf(c)), e.AllDifferent(c.Elems))
		}
		return h.state.Allows(f.Mult, e.SizeOf(c))
	}
	return e.If(cell.Null, circuit.Bool(f.Mult.Allows(0)), circuit.Bool(f.Mult.Allows(1)))
}

// rearranged reports whether a containment link may have been added.
func (h *Heap) rearranged() bool {
	return slices.ContainsFunc(h.columns, func(c column) bool { return c.feature.Containment })
}

// A holding is a containment link, seen from the part.
type holding struct {
	state.Link // to the whole
	feature    *types.Feature
}

// holdings returns the links that hold a slot, by the names of the wholes.
func (h *Heap) holdings(part *state.Slot) []holding {
	e := h.sym
	var found []holding
	for _, f := range h.state.Scope().Model.Stored() {
		if !f.Containment || !part.Object.Class.Is(f.Target()) {
			continue
		}
		for _, whole := range h.Members(f.Owner) {
			if when := e.And(h.Exists(whole), e.Includes(contentsOf(e, f, h.Read(whole, f)), h.state.ValueOf(part))); when != no {
				found = append(found, holding{state.Link{To: whole, When: when}, f})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b holding) int { return value.CompareNames(a.To.Object.Name, b.To.Object.Name) })
	return found
}

// misplaced returns, for each feature, where one of its links holds an object that has another container, or lies on a cycle.
func (h *Heap) misplaced() map[*types.Feature][]lit {
	e, slots := h.sym, h.All()
	holdings, above := make([][]holding, len(slots)), make([][]lit, len(slots))
	index := map[*state.Slot]int{}
	for i, o := range slots {
		index[o] = i
	}
	e.Spend(len(slots) * len(slots))
	for i, o := range slots {
		holdings[i], above[i] = h.holdings(o), make([]lit, len(slots))
		for _, held := range holdings[i] {
			above[i][index[held.To]] = e.Or(above[i][index[held.To]], held.When)
		}
	}
	e.CloseTransitively(above)
	misplaced := map[*types.Feature][]lit{}
	for i, list := range holdings {
		shared := e.LessOrEqual(e.Const(2), e.Count(seq.Map(list, func(held holding) lit { return held.When })))
		for _, held := range list {
			cyclic := e.Or(circuit.Bool(index[held.To] == i), above[index[held.To]][i])
			misplaced[held.feature] = append(misplaced[held.feature], e.And(held.When, e.Or(shared, cyclic)))
		}
	}
	return misplaced
}

// Container returns the object that contains the one in a slot, or null.
func (h *Heap) Container(o *state.Slot) *sym.Value {
	if !h.rearranged() && len(h.gone) == 0 && !h.state.IsSpare(o) {
		return h.state.Container(o)
	}
	// An invalid heap may give an object several containers. The first by name then counts.
	e, taken := h.sym, no
	var links []state.Link
	for _, held := range h.holdings(o) {
		if h.rearranged() && taken != no {
			e.NoteOrderRead(links[0].To.Object.Class)
			e.NoteOrderRead(held.To.Object.Class)
		}
		links, taken = append(links, state.Link{To: held.To, When: e.And(held.When, taken.Not())}), e.Or(taken, held.When)
	}
	return h.state.OneOf(h.state.MergeLinks(links), false)
}

// Contents returns the set of the objects that the one in a slot contains directly.
func (h *Heap) Contents(o *state.Slot) *sym.Value {
	var pieces []sym.Piece
	for _, f := range o.Object.Class.Features {
		if f.Containment {
			pieces = append(pieces, sym.Piece{When: h.state.Is(o, f.Owner), Collection: contentsOf(h.sym, f, h.Read(o, f))})
		}
	}
	return sym.Of(h.sym.Join(types.Set, pieces, nil))
}
