package draft

import (
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The structure of an object is its multiplicities, and the container that the root demands.

// Misfit returns by how many values a feature of an object has too few, or as a negative number too many.
func (d *Draft) Misfit(o *value.Object, f *types.Feature) int {
	return misfit(f, d.Room(o.Class, f), len(o.Stored(f)))
}

func misfit(f *types.Feature, room types.Range, n int) int {
	switch {
	case f.Derived:
		return 0
	case n < room.Lower:
		return room.Lower - n
	case !room.Allows(n):
		return room.Upper - n
	case len(f.Mult) > 1 && !f.Mult.Allows(n):
		return 1
	}
	return 0
}

// Reroot has the structure of all objects checked again, after Root has changed.
func (d *Draft) Reroot() {
	for _, o := range d.Objects {
		d.outdate(d.nodes[o].structure)
	}
}

// IsOrphan reports whether an object lacks a container that the root demands.
func (d *Draft) IsOrphan(o *value.Object) bool {
	return d.Root != nil && o != d.Root && !o.Class.Hidden && len(o.Containers) == 0
}

func (d *Draft) structuralDebt(o *value.Object) (debt int) {
	for i, room := range d.roomsOf(o.Class) {
		f := o.Class.Features[i]
		off := misfit(f, room, len(o.Stored(f)))
		debt += max(off, -off)
	}
	d.effort += len(o.Class.Features)
	if debt == 0 && d.IsOrphan(o) {
		return 1
	}
	return debt
}
