package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file makes and destroys the objects of a heap.

// create returns a heap with one more object, whose name comes after those of its class.
func (h *Heap) create(class *types.Class) (*Heap, *slot) {
	s := h.s
	var fresh *slot
	for _, o := range slices.Backward(s.spare) {
		if o.object.Class == class {
			if at(h.born, o.place) != no {
				break
			}
			fresh = o
		}
	}
	if fresh == nil {
		fresh = s.addSpare(class)
	}
	next := h.successor()
	next.born = replaced(h.born, fresh.place, yes)
	return next, fresh
}

// namesOf returns the names of all slots of a class.
func (s *State) namesOf(class *types.Class) (names []string) {
	for _, o := range slices.Concat(s.ofClass[class], s.spare) {
		if o.object.Class == class {
			names = append(names, o.object.Name)
		}
	}
	return names
}

func (s *State) addSpare(class *types.Class) *slot {
	names := s.namesOf(class)
	s.e.Spend(16 + len(names))
	object := &value.Object{Name: objectNames(class, len(names)+1, names, s.taken)[len(names)], Class: class}
	o := &slot{id: int32(len(s.e.atoms)), place: len(s.slots) + len(s.spare), object: object, index: len(names)}
	s.e.identify(s.e.atom(object))
	s.spare, s.spareOf[o.id] = append(s.spare, o), o
	return o
}

// destroy returns a heap without some objects, and without the objects that stand for their links.
func (h *Heap) destroy(objects []link) *Heap {
	e := h.s.e
	for left := len(h.all()); len(objects) > 0 && left > 0; left-- {
		next := h.successor()
		next.gone = replaced(h.gone, len(h.s.slots)+len(h.s.spare), no)
		doomed := map[*types.Class]bool{}
		for _, l := range objects {
			next.gone[l.to.place], doomed[l.to.object.Class] = e.Or(next.gone[l.to.place], l.when), true
		}
		objects = nil
		for _, o := range h.all() {
			var loses []lit
			for _, end := range o.object.Class.Ends {
				if slices.ContainsFunc(end.Target().Concrete, func(c *types.Class) bool { return doomed[c] }) {
					for _, elem := range e.contentsOf(end, h.held(o, end)).elems {
						loses = append(loses, e.And(h.exists(o), elem.in, next.destroyed(elem.value)))
					}
				}
			}
			if when := e.Or(loses...); when != no {
				objects = append(objects, link{o, when})
			}
		}
		h = next
	}
	return h
}
