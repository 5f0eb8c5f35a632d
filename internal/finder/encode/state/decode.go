package state

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Decoder reads the objects of a solution.
type Decoder struct {
	Values *sym.Decoder
	// objects has those that have been read, by the places of their slots.
	Objects []*value.Object

	s *State
}

// NewDecoder returns a decoder that has read no object yet.
func (s *State) NewDecoder(holds func(circuit.Lit) bool) *Decoder {
	d := &Decoder{s: s, Objects: make([]*value.Object, len(s.Slots)+len(s.Spare))}
	d.Values = s.sym.NewDecoder(holds, func(id int32) (*value.Object, bool) {
		if o := s.SlotOf(id); o != nil {
			return d.Objects[o.Place], true
		}
		return nil, false
	})
	return d
}

// Decode returns the snapshot that a solution stands for.
func (s *State) Decode(holds func(circuit.Lit) bool) *value.Snapshot {
	return s.NewDecoder(holds).Snapshot()
}

// present returns the slots that hold an object in a solution.
func (s *State) present(holds func(circuit.Lit) bool) []*Slot {
	return slices.DeleteFunc(slices.Clone(s.Slots), func(o *Slot) bool { return !holds(o.Exists) })
}

// Snapshot reads the objects of the state and all that they store.
func (d *Decoder) Snapshot() *value.Snapshot {
	snapshot, present := &value.Snapshot{}, d.s.present(d.Values.Holds)
	for _, o := range present {
		d.Objects[o.ID] = snapshot.Add(o.Object.Name, o.Object.Class)
	}
	for _, read := range []bool{true, false} {
		for _, o := range present {
			for _, f := range o.Object.Class.Features {
				if !f.Derived && read == (o.cells[f] != nil) {
					d.Objects[o.ID].Append(f, d.stored(o, f)...)
				}
			}
		}
	}
	snapshot.Finish()
	return snapshot
}

func (d *Decoder) stored(o *Slot, f *types.Feature) []value.Value {
	switch a := d.s.linksOf[f]; {
	case a != nil:
		return d.linked(a, o, f)
	case o.cells[f] == nil && d.s.minCount(o.Object.Class, f) > 0:
		v := d.s.anyValue(o.Object.Class, f)
		if v == unreadString && d.s.scope.DistinctStrings > 0 && d.Values.SomeString != nil {
			v = d.Values.SomeString
		}
		return []value.Value{v}
	case o.cells[f] == nil:
		return nil
	}
	return StoredValues(f, d.Values.Value(o.cells[f].value))
}

// StoredValues returns what a feature stores if navigating it gives v.
func StoredValues(f *types.Feature, v value.Value) []value.Value {
	switch {
	case f.Mult.Many():
		return v.(*value.Collection).Elems
	case v == value.Null:
		return nil
	default:
		return []value.Value{v}
	}
}

func (d *Decoder) linked(a *association, o *Slot, f *types.Feature) []value.Value {
	links := slices.DeleteFunc(slices.Clone(a.from(o, f)), func(l Link) bool { return !d.Values.Holds(l.When) })
	rank := func(l Link) int64 {
		if r := a.s.ranks[a.shared(end{f, o, l.To})]; r != nil {
			return r.Value(d.Values.Holds).Int64()
		}
		return 0
	}
	slices.SortStableFunc(links, func(x, y Link) int { return cmp.Compare(rank(x), rank(y)) })
	targets := make([]value.Value, len(links))
	for i, l := range links {
		targets[i] = d.Objects[l.To.ID]
	}
	return targets
}
