package explore

import (
	"encoding/binary"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A world turns the machine's snapshot into a compact state, and back.
type world struct {
	machine *step.Machine
	loaded  state // what the machine holds

	objects []*value.Object // by slot, from 1: every object that any state has had
	slots   map[*value.Object]int
	named   map[identity]*value.Object

	records        []*record // from 1
	recordKeys     map[string]uint32
	populations    []*population
	populationKeys map[string]uint32
	key            []byte
	weight         int // about how many bytes the records and populations take
}

type identity struct {
	name  string
	class *types.Class
}

// A record is a class with a value for each of its features. Objects and states share it.
type record struct {
	class    *types.Class
	stored   [][]value.Value
	violated []string // the multiplicities that it breaks
	shape    *shape
}

// A population is the objects that exist in a state.
type population struct {
	slots []int // in the order of their names
	plan  *plan // nil until it is needed, and if there is no room for it
}

func newWorld(machine *step.Machine) *world {
	w := &world{
		machine: machine, objects: []*value.Object{nil}, slots: map[*value.Object]int{}, named: map[identity]*value.Object{},
		records: []*record{nil}, recordKeys: map[string]uint32{}, populationKeys: map[string]uint32{},
	}
	for _, o := range machine.State.Objects {
		w.adopt(o)
	}
	machine.Make = func(name string, class *types.Class) *value.Object {
		if w.named[identity{name, class}] == nil {
			w.adopt(value.NewObject(name, class))
		}
		return w.named[identity{name, class}]
	}
	w.loaded = append(state{w.population()}, seq.Map(machine.State.Objects, w.record)...)
	return w
}

func (w *world) adopt(o *value.Object) {
	w.slots[o], w.named[identity{o.Name, o.Class}], w.objects = len(w.objects), o, append(w.objects, o)
}

// population returns the number of the set of objects that the machine has.
func (w *world) population() uint32 {
	w.key = w.key[:0]
	for _, o := range w.machine.State.Objects {
		w.key = binary.AppendUvarint(w.key, uint64(w.slots[o]))
	}
	n, known := w.populationKeys[string(w.key)]
	if !known {
		p := &population{slots: seq.Map(w.machine.State.Objects, func(o *value.Object) int { return w.slots[o] })}
		n, w.populations = uint32(len(w.populations)), append(w.populations, p)
		w.populationKeys[string(w.key)], w.weight = n, w.weight+100+10*len(p.slots)
	}
	return n
}

// record returns the number of what an object holds in the machine, which is 0 if it does not exist.
func (w *world) record(o *value.Object) uint32 {
	if !w.machine.State.Has(o) {
		return 0
	}
	w.key = append(append(w.key[:0], o.Class.Name...), 0)
	for _, f := range o.Class.Features {
		w.spell(o.Stored(f))
	}
	n, known := w.recordKeys[string(w.key)]
	if !known {
		r := &record{class: o.Class, stored: make([][]value.Value, len(o.Class.Features))}
		for i, f := range o.Class.Features {
			r.stored[i] = o.Stored(f)
			if !f.Derived && !f.Mult.Allows(len(r.stored[i])) {
				r.violated = append(r.violated, f.String())
			}
		}
		n, w.records = uint32(len(w.records)), append(w.records, r)
		w.recordKeys[string(w.key)], w.weight = n, w.weight+200+40*len(r.stored)+12*len(w.key)
	}
	return n
}

func (w *world) spell(values []value.Value) {
	w.key = binary.AppendUvarint(w.key, uint64(len(values)))
	for i, v := range values {
		if o, ok := v.(*value.Object); ok {
			w.key = binary.AppendUvarint(append(w.key, 'o'), uint64(w.slots[o]))
			continue
		}
		text := value.Fingerprint(values[i : i+1])
		w.key = append(binary.AppendUvarint(append(w.key, 'v'), uint64(len(text))), text...)
		value.Mentions(v, func(o *value.Object) bool { // two classes may each have had an object of one name
			w.key = binary.AppendUvarint(w.key, uint64(w.slots[o]))
			return false
		})
	}
}

// load puts the machine in a state.
func (w *world) load(s state) {
	editor, n := w.machine.State, max(len(s), len(w.loaded))
	for slot := 1; slot < n && s[0] != w.loaded[0]; slot++ {
		if s.record(slot) == 0 && w.loaded.record(slot) != 0 {
			editor.Remove(w.objects[slot])
		}
	}
	for slot := 1; slot < n; slot++ {
		was, is := w.loaded.record(slot), s.record(slot)
		if was == is {
			continue
		}
		o := w.objects[slot]
		if was == 0 {
			editor.Insert(o)
		}
		for i, f := range o.Class.Features {
			var values []value.Value
			if is != 0 {
				values = w.records[is].stored[i]
			}
			if !slices.Equal(values, o.Stored(f)) {
				editor.Set(o, f, values)
			}
		}
	}
	editor.Commit()
	w.machine.Changed(s[0] != w.loaded[0])
	w.loaded = append(w.loaded[:0], s...)
}

// A write gives a slot another record. With slot 0, it gives the state another population.
type write struct {
	slot   int
	record uint32
}

// writes returns how the machine differs from the state that was loaded.
func (w *world) writes() []write {
	var all []write
	w.machine.State.Touched(0, func(o *value.Object, f *types.Feature) {
		all = append(all, write{slot: w.slots[o]})
		if f == nil {
			all = append(all, write{})
		}
	})
	slices.SortFunc(all, func(a, b write) int { return a.slot - b.slot })
	all = slices.Compact(all)
	for i, changed := range all {
		if changed.slot == 0 {
			all[i].record = w.population()
		} else {
			all[i].record = w.record(w.objects[changed.slot])
		}
	}
	return all
}

func (s state) after(writes []write, into state) state {
	into = append(into[:0], s...)
	for _, w := range writes {
		into = into.with(w.slot, w.record)
	}
	return into
}
