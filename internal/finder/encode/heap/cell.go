package heap

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file reads the features of a heap.

// written returns a cell with any destroyed objects still in it.
func (h *Heap) written(o *state.Slot, f *types.Feature) *sym.Value {
	switch v := at(h.column(f), o.Place); {
	case v != nil:
		return v
	case h.state.IsSpare(o):
		return h.unset(f)
	}
	return h.state.Read(o, f)
}

// Read returns what a feature holds.
func (h *Heap) Read(o *state.Slot, f *types.Feature) *sym.Value {
	if len(h.gone) == 0 {
		return h.written(o, f)
	}
	v := h.cells[cellKey{o, f}]
	if v == nil {
		if v = h.written(o, f); types.HoldsObjects(f.Elem) {
			v = h.WithoutDestroyed(v)
		}
		if v = mergeCells(h.sym, f, sym.Branch{When: h.IsGone(o), Value: h.unset(f)}, sym.Branch{When: h.IsGone(o).Not(), Value: v}); h.cells == nil {
			h.cells = map[cellKey]*sym.Value{}
		}
		h.cells[cellKey{o, f}] = v
	}
	return v
}

// overfull reports whether the cell of a reference is a collection with room for more than the
// reference should hold: for several objects in place of one, or for an object twice.
func overfull(f *types.Feature, cell *sym.Value) bool {
	c, when := sym.As[*sym.Collection](cell)
	return when != no && f.Target() != nil && (!f.Mult.Many() || c.Kind != f.Kind)
}

// repeats reports whether a statement can make f hold a value twice.
func repeats(f *types.Feature) bool { return f.Repeats() || f.Opposite != nil && f.Opposite.Repeats() }

// contentsOf returns the values in a cell as a collection.
func contentsOf(e *sym.Encoder, f *types.Feature, cell *sym.Value) *sym.Collection {
	kind := types.KindWith(f.Mult.Many() && f.Kind.Ordered(), !repeats(f))
	if f.Mult.Many() || overfull(f, cell) {
		return e.Convert(sym.The[*sym.Collection](cell), kind)
	}
	return e.Join(kind, []sym.Piece{sym.Single(cell.Null.Not(), e.AssumeDefined(cell))}, nil)
}

func mergeCells(e *sym.Encoder, f *types.Feature, branches ...sym.Branch) *sym.Value {
	if slices.ContainsFunc(branches, func(b sym.Branch) bool { return b.When != no && overfull(f, b.Value) }) {
		for i, b := range branches {
			branches[i].Value = sym.Of(contentsOf(e, f, b.Value))
		}
	}
	return e.Merge(branches...)
}

func (h *Heap) Navigate(o *state.Slot, f *types.Feature, all bool) *sym.Value {
	e, cell := h.sym, h.Read(o, f)
	switch {
	case all:
		return sym.Of(e.Convert(contentsOf(e, f, cell), types.Set))
	case !overfull(f, cell):
		return cell
	case f.Mult.Many():
		return sym.Of(e.Convert(sym.The[*sym.Collection](cell), f.Kind))
	}
	c := sym.The[*sym.Collection](cell)
	one := e.IfValue(e.IsEmpty(c), e.Null, e.AssumeValid(e.First(&sym.Collection{Kind: types.Sequence, Elems: c.Elems, Order: sym.Listed})))
	return e.ValidIf(e.LessOrEqual(e.SizeOf(c), e.Const(1)), one)
}
