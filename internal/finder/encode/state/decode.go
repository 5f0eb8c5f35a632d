package state

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Decoder reads the objects of a solution.
type Decoder struct {
	Values *sym.Decoder
	// Objects has those that have been read, by the places of their slots.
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
	return seq.Filter(s.Slots, func(o *Slot) bool { return holds(o.Exists) })
}

// named returns the name and the class of the object in each of some slots. The nameless ones are numbered class by class.
func (s *State) named(present []*Slot, holds func(circuit.Lit) bool) []*value.Object {
	objects, nameless := make([]*value.Object, len(present)), map[*types.Class][]*value.Object{}
	for i, o := range present {
		objects[i] = o.Object
		if o.isNameless() {
			objects[i] = &value.Object{Class: o.Object.Class}
			if k := slices.IndexFunc(o.kinds, func(kind sym.Kind) bool { return holds(kind.When) }); k >= 0 {
				objects[i].Class = o.kinds[k].Type.(*types.Class)
			}
			nameless[objects[i].Class] = append(nameless[objects[i].Class], objects[i])
		}
	}
	if len(nameless) == 0 {
		return objects
	}
	taken := maps.Clone(s.taken)
	for _, o := range s.Slots {
		taken[o.Object.Name] = !o.isNameless()
	}
	for _, class := range s.scope.Model.Classes {
		for i, name := range objectNames(class, len(nameless[class]), nil, taken) {
			nameless[class][i].Name = name
		}
	}
	return objects
}

// Snapshot reads the objects of the state and all that they store.
func (d *Decoder) Snapshot() *value.Snapshot {
	snapshot, present := &value.Snapshot{}, d.s.present(d.Values.Holds)
	for i, o := range d.s.named(present, d.Values.Holds) {
		d.Objects[present[i].id] = snapshot.Add(o.Name, o.Class)
	}
	// Features that have inputs go first, so that the others can repeat one of their strings.
	for _, read := range []bool{true, false} {
		for _, o := range present {
			for _, f := range d.Objects[o.id].Class.Features {
				if !f.Derived && read == (o.cells[f] != nil) {
					d.Objects[o.id].Append(f, d.stored(o, f)...)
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
		return seq.Map(a.targets(o, f, d.Values.Holds), func(to *Slot) value.Value { return d.Objects[to.Place] })
	case o.cells[f] == nil && d.s.scope.MinCount(governing(o, f), f) > 0:
		v := d.s.anyValue(governing(o, f), f)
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
