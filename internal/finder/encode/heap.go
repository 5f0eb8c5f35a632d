package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Heap is a state in a run: the State, and what statements have changed since.
// It need not be valid, nor within the scope. What it stands for never changes.
//
// A run never uses a slot twice, so a destroyed object is only marked, and
// taken out of a feature when that is read.
type Heap struct {
	s *State
	changes

	cells     map[cellKey]*Value
	instances map[types.Type]*Value
}

// changes is how a heap differs from the start. Its lists go by the places of slots, and may end early.
type changes struct {
	born, gone []lit
	columns    []column
}

// A column is what has been written to a feature, or nil for a slot that is as it was.
type column struct {
	feature *types.Feature
	cells   []*Value
}

type cellKey struct {
	o *slot
	f *types.Feature
}

// spares are the slots for objects that runs create. Runs that exclude each other share them.
type spares struct {
	spare   []*slot // by place
	spareOf map[int32]*slot
}

func newSpares() spares { return spares{spareOf: map[int32]*slot{}} }

// at returns an entry of a list that may end early.
func at[T any](list []T, place int) (entry T) {
	if place < len(list) {
		return list[place]
	}
	return entry
}

// replaced returns a copy of such a list with another entry.
func replaced[T any](list []T, place int, entry T) []T {
	result := make([]T, max(len(list), place+1))
	copy(result, list)
	result[place] = entry
	return result
}

func (h *Heap) successor() *Heap { return &Heap{s: h.s, changes: h.changes} }

func (s *State) isSpare(o *slot) bool { return o.place >= len(s.slots) }

// all returns the slots that can hold an object, by place.
func (h *Heap) all() []*slot {
	if len(h.born) == 0 {
		return h.s.slots
	}
	return slices.Concat(h.s.slots, slices.DeleteFunc(slices.Clone(h.s.spare), func(o *slot) bool { return at(h.born, o.place) == no }))
}

// members returns those of a class and its subclasses.
func (h *Heap) members(class *types.Class) []*slot {
	members := h.s.members(class)
	for _, o := range h.s.spare {
		if at(h.born, o.place) != no && o.object.Class.Is(class) {
			members = append(members, o)
		}
	}
	return members
}

func (h *Heap) exists(o *slot) lit {
	return h.s.e.And(h.s.e.Or(o.exists, at(h.born, o.place)), at(h.gone, o.place).Not())
}

func (h *Heap) column(f *types.Feature) []*Value {
	if i := slices.IndexFunc(h.columns, func(c column) bool { return c.feature == f }); i >= 0 {
		return h.columns[i].cells
	}
	return nil
}

func (h *Heap) unset(f *types.Feature) *Value {
	if f.Mult.Many() {
		return of(&collection{kind: f.Kind, order: orderOf(f.Kind)})
	}
	return h.s.e.null
}

func (h *Heap) allInstances(t types.Type) *Value {
	if _, composite := t.(*types.Tuple); h.instances[t] != nil && !composite {
		return h.instances[t]
	}
	e, c := h.s.e, &collection{kind: types.Set}
	objects := func(slots []*slot) {
		for _, o := range slots {
			c.elems = append(c.elems, element{h.exists(o), h.s.valueOf(o)})
		}
	}
	switch t := t.(type) {
	case *types.Class:
		objects(h.members(t))
	case *types.Enum:
		for i := range t.Literals {
			c.elems = append(c.elems, element{yes, e.atom(value.Literal{Enum: t, Index: i})})
		}
	default:
		switch t {
		case types.Boolean:
			c.elems = []element{{yes, e.booleans[no]}, {yes, e.booleans[yes]}}
		case types.Any:
			objects(slices.DeleteFunc(slices.Clone(h.all()), func(o *slot) bool { return o.object.Class.Hidden }))
		default:
			return e.invalid
		}
	}
	if h.instances == nil {
		h.instances = map[types.Type]*Value{}
	}
	h.instances[t] = of(c)
	return h.instances[t]
}

// ofObject applies f to the objects that v can be, and gives otherwise for anything else.
func (h *Heap) ofObject(v, otherwise *Value, f func(o *slot) *Value) *Value {
	a, when := as[atoms](v)
	if when == no {
		return otherwise
	}
	return h.s.e.eachAtom(a, func(id int32) *Value {
		if o := h.s.slot(id); o != nil {
			return f(o)
		}
		return otherwise
	})
}

// ChooseHeap returns the heap whose guard holds. No two guards ever hold together, and one does wherever it matters.
func (e *Encoder) ChooseHeap(guards []circuit.Lit, heaps []*Heap) *Heap {
	if !slices.ContainsFunc(heaps, func(h *Heap) bool { return h != heaps[0] }) {
		return heaps[0]
	}
	s, merged := e.State, &Heap{s: e.State}
	places := len(s.slots) + len(s.spare)
	marks := func(list func(h *Heap) []lit) (result []lit) {
		values := make([]lit, len(heaps))
		for place := range places {
			for i, h := range heaps {
				values[i] = at(list(h), place)
			}
			if mark := e.Choose(guards, values); mark != no {
				result = append(append(result, make([]lit, place-len(result))...), mark)
			}
		}
		return result
	}
	merged.born, merged.gone = marks(func(h *Heap) []lit { return h.born }), marks(func(h *Heap) []lit { return h.gone })
	for _, h := range heaps {
		for _, c := range h.columns {
			if merged.column(c.feature) == nil {
				merged.columns = append(merged.columns, column{c.feature, merged.mergeColumn(c.feature, guards, heaps)})
			}
		}
	}
	return merged
}

func (h *Heap) mergeColumn(f *types.Feature, guards []lit, heaps []*Heap) []*Value {
	cells := make([]*Value, len(h.s.slots)+len(h.s.spare))
	h.s.e.Spend(len(cells))
	for _, o := range h.members(f.Owner) {
		if !slices.ContainsFunc(heaps, func(from *Heap) bool { return at(from.column(f), o.place) != nil }) {
			continue
		}
		branches := make([]branch, len(heaps))
		for i, from := range heaps {
			branches[i] = branch{guards[i], from.written(o, f)}
		}
		cells[o.place] = h.s.e.mergeCells(f, branches...)
	}
	return cells
}
