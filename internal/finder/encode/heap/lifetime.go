package heap

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file makes and destroys the objects of a heap.

// Create returns a heap with one more object, whose name comes after those of its class.
func (h *Heap) Create(class *types.Class) (*Heap, *state.Slot) {
	s := h.state
	var fresh *state.Slot
	for _, o := range slices.Backward(s.Spare) {
		if o.Object.Class == class {
			if h.IsBorn(o) != no {
				break
			}
			fresh = o
		}
	}
	if fresh == nil {
		fresh = s.AddSpare(class)
	}
	next := h.successor()
	next.born = replaced(h.born, fresh.Place, yes)
	return next, fresh
}

// Destroy returns a heap without some objects, and without the objects that stand for their links.
func (h *Heap) Destroy(objects []state.Link) *Heap {
	e := h.sym
	for left := len(h.All()); len(objects) > 0 && left > 0; left-- {
		next := h.successor()
		next.gone = replaced(h.gone, len(h.state.Slots)+len(h.state.Spare), no)
		doomed := map[*types.Class]bool{}
		for _, l := range objects {
			next.gone[l.To.Place], doomed[l.To.Object.Class] = e.Or(next.gone[l.To.Place], l.When), true
		}
		objects = nil
		for _, o := range h.All() {
			var loses []lit
			for _, end := range o.Object.Class.Ends {
				if slices.ContainsFunc(end.Target().Concrete, func(c *types.Class) bool { return doomed[c] }) {
					for _, elem := range contentsOf(e, end, h.Read(o, end)).Elems {
						loses = append(loses, e.And(h.Exists(o), elem.In, next.Destroyed(elem.Value)))
					}
				}
			}
			if when := e.Or(loses...); when != no {
				objects = append(objects, state.Link{To: o, When: when})
			}
		}
		h = next
	}
	return h
}
