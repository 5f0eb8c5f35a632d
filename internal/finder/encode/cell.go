package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file reads the features of a heap.

// written returns a cell with any destroyed objects still in it.
func (h *Heap) written(o *slot, f *types.Feature) *Value {
	switch v := at(h.column(f), o.place); {
	case v != nil:
		return v
	case h.s.isSpare(o):
		return h.unset(f)
	}
	return h.s.read(o, f)
}

// held returns what a feature holds.
func (h *Heap) held(o *slot, f *types.Feature) *Value {
	if len(h.gone) == 0 {
		return h.written(o, f)
	}
	v := h.cells[cellKey{o, f}]
	if v == nil {
		if v = h.written(o, f); types.HoldsObjects(f.Elem) {
			v = h.purged(v)
		}
		if v = h.s.e.mergeCells(f, branch{at(h.gone, o.place), h.unset(f)}, branch{at(h.gone, o.place).Not(), v}); h.cells == nil {
			h.cells = map[cellKey]*Value{}
		}
		h.cells[cellKey{o, f}] = v
	}
	return v
}

// loose reports whether the cell of a reference is a collection with room for more than the
// reference should hold: for several objects in place of one, or for an object twice.
func loose(f *types.Feature, cell *Value) bool {
	c, when := as[*collection](cell)
	return when != no && f.Target() != nil && (!f.Mult.Many() || c.kind != f.Kind)
}

// repeats reports whether a statement can make f hold a value twice.
func repeats(f *types.Feature) bool { return f.Repeats() || f.Opposite != nil && f.Opposite.Repeats() }

// contentsOf returns the values in a cell as a collection.
func (e *Encoder) contentsOf(f *types.Feature, cell *Value) *collection {
	kind := types.KindWith(f.Mult.Many() && f.Kind.Ordered(), !repeats(f))
	if f.Mult.Many() || loose(f, cell) {
		return e.convert(the[*collection](cell), kind)
	}
	return e.join(kind, []piece{single(cell.Null.Not(), e.present(cell))}, nil)
}

func (e *Encoder) mergeCells(f *types.Feature, branches ...branch) *Value {
	if slices.ContainsFunc(branches, func(b branch) bool { return b.when != no && loose(f, b.value) }) {
		for i, b := range branches {
			branches[i].value = of(e.contentsOf(f, b.value))
		}
	}
	return e.merge(branches...)
}

func (h *Heap) navigate(o *slot, x *core.Navigate) *Value {
	e, cell := h.s.e, h.held(o, x.Feature)
	switch {
	case x.All:
		return of(e.convert(e.contentsOf(x.Feature, cell), types.Set))
	case !loose(x.Feature, cell):
		return cell
	case x.Feature.Mult.Many():
		return of(e.convert(the[*collection](cell), x.Feature.Kind))
	}
	c := the[*collection](cell)
	one := e.choose(e.empty(c), e.null, e.clean(e.first(&collection{kind: types.Sequence, elems: c.elems, order: listed})))
	return e.validIf(e.LessOrEqual(e.size(c), e.Const(1)), one)
}
