// Package heap has the symbolic state at any point of a run: the first state, with the
// objects that statements have created and destroyed and the features that they have written.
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

type lit = circuit.Lit

const yes, no = circuit.True, circuit.False

// A Heap is the state at some point of a run: the first state, and what statements have changed since. It need not be
// valid, nor within the scope. It is immutable, so each change returns a new heap.
//
// A run never uses a slot twice. So a destroyed object is only marked, and is taken out of a feature when that is read.
type Heap struct {
	state *state.State
	sym   *sym.Encoder
	changes

	cells     map[cellKey]*sym.Value
	instances map[types.Type]*sym.Value
}

// changes is how a heap differs from the first state. Its lists are indexed by Slot.Place, and may end early.
type changes struct {
	born, gone []lit
	columns    []column
}

// A column is what has been written to a feature in each slot, or nil where nothing has.
type column struct {
	feature *types.Feature
	cells   []*sym.Value
}

type cellKey struct {
	o *state.Slot
	f *types.Feature
}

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

// Start returns the heap in which nothing has changed yet.
func Start(s *state.State) *Heap { return &Heap{state: s, sym: s.Values()} }

// State returns the state in which the run has started.
func (h *Heap) State() *state.State { return h.state }

func (h *Heap) successor() *Heap { return &Heap{state: h.state, sym: h.sym, changes: h.changes} }

// All returns the slots that can hold an object, by place.
func (h *Heap) All() []*state.Slot {
	if len(h.born) == 0 {
		return h.state.Slots
	}
	return slices.Concat(h.state.Slots, seq.Filter(h.state.Spare, func(o *state.Slot) bool { return h.IsBorn(o) != no }))
}

// Members returns the slots that can hold an instance of a class or of its subclasses.
func (h *Heap) Members(class *types.Class) []*state.Slot {
	members := h.state.Members(class)
	for _, o := range h.state.Spare {
		if h.IsBorn(o) != no && o.Object.Class.Is(class) {
			members = append(members, o)
		}
	}
	return members
}

// Exists returns where a slot holds an object.
func (h *Heap) Exists(o *state.Slot) lit {
	return h.sym.And(h.sym.Or(o.Exists, h.IsBorn(o)), h.IsGone(o).Not())
}

func (h *Heap) column(f *types.Feature) []*sym.Value {
	if i := slices.IndexFunc(h.columns, func(c column) bool { return c.feature == f }); i >= 0 {
		return h.columns[i].cells
	}
	return nil
}

func (h *Heap) unset(f *types.Feature) *sym.Value {
	if f.Mult.Many() {
		return sym.Of(&sym.Collection{Kind: f.Kind, Order: sym.OrderOf(f.Kind)})
	}
	return h.sym.Null
}

// AllInstances returns the set of the instances of a type, or invalid if that is not finite.
func (h *Heap) AllInstances(t types.Type) *sym.Value {
	if _, composite := t.(*types.Tuple); h.instances[t] != nil && !composite {
		return h.instances[t]
	}
	e, c := h.sym, &sym.Collection{Kind: types.Set}
	objects := func(slots []*state.Slot) {
		for _, o := range slots {
			if is := h.state.Where(o, func(class *types.Class) bool { return types.Conforms(class, t) }); is != no {
				c.Elems = append(c.Elems, sym.Guarded{When: e.And(h.Exists(o), is), Value: h.state.ValueOf(o)})
			}
		}
	}
	switch t := t.(type) {
	case *types.Class:
		objects(h.Members(t))
	case *types.Enum:
		for i := range t.Literals {
			c.Elems = append(c.Elems, sym.Guarded{When: yes, Value: e.Constant(value.Literal{Enum: t, Index: i})})
		}
	default:
		switch t {
		case types.Boolean:
			c.Elems = []sym.Guarded{{When: yes, Value: e.Booleans[no]}, {When: yes, Value: e.Booleans[yes]}}
		case types.Any:
			objects(slices.DeleteFunc(slices.Clone(h.All()), func(o *state.Slot) bool { return o.Object.Class.Hidden }))
		default:
			return e.Invalid
		}
	}
	if h.instances == nil {
		h.instances = map[types.Type]*sym.Value{}
	}
	h.instances[t] = sym.Of(c)
	return h.instances[t]
}

// OfObject applies f to the objects that v can be, and gives otherwise for anything else.
func (h *Heap) OfObject(v, otherwise *sym.Value, f func(o *state.Slot) *sym.Value) *sym.Value {
	a, when := sym.As[sym.Atoms](v)
	if when == no {
		return otherwise
	}
	return h.sym.EachAtom(a, func(id int32) *sym.Value {
		if o := h.state.SlotOf(id); o != nil {
			return f(o)
		}
		return otherwise
	})
}

// Choose returns the heap whose guard holds. No two guards ever hold together, and one does wherever it matters.
func Choose(guards []circuit.Lit, heaps []*Heap) *Heap {
	if seq.All(heaps, func(h *Heap) bool { return h == heaps[0] }) {
		return heaps[0]
	}
	s, e, merged := heaps[0].state, heaps[0].sym, Start(heaps[0].state)
	places := len(s.Slots) + len(s.Spare)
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

func (h *Heap) mergeColumn(f *types.Feature, guards []lit, heaps []*Heap) []*sym.Value {
	cells := make([]*sym.Value, len(h.state.Slots)+len(h.state.Spare))
	h.sym.Spend(len(cells))
	for _, o := range h.Members(f.Owner) {
		if !slices.ContainsFunc(heaps, func(from *Heap) bool { return at(from.column(f), o.Place) != nil }) {
			continue
		}
		branches := make([]sym.Guarded, len(heaps))
		for i, from := range heaps {
			branches[i] = sym.Guarded{When: guards[i], Value: from.written(o, f)}
		}
		cells[o.Place] = mergeCells(h.sym, f, branches...)
	}
	return cells
}

// IsBorn returns where a run has created the object in a slot.
func (h *Heap) IsBorn(o *state.Slot) lit { return at(h.born, o.Place) }

// IsGone returns where a run has destroyed the object in a slot.
func (h *Heap) IsGone(o *state.Slot) lit { return at(h.gone, o.Place) }

// HasDestroyed reports whether any object may have been destroyed.
func (h *Heap) HasDestroyed() bool { return len(h.gone) > 0 }

// SameDestroyed reports whether two heaps have the same literals for their destroyed objects.
func (h *Heap) SameDestroyed(other *Heap) bool { return slices.Equal(h.gone, other.gone) }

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
		v = h.written(o, f)
		if types.HoldsObjects(f.Elem) {
			v = h.WithoutDestroyed(v)
		}
		v = mergeCells(h.sym, f, sym.Guarded{When: h.IsGone(o), Value: h.unset(f)}, sym.Guarded{When: h.IsGone(o).Not(), Value: v})
		if h.cells == nil {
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

func mergeCells(e *sym.Encoder, f *types.Feature, branches ...sym.Guarded) *sym.Value {
	if slices.ContainsFunc(branches, func(b sym.Guarded) bool { return b.When != no && overfull(f, b.Value) }) {
		for i, b := range branches {
			branches[i].Value = sym.Of(contentsOf(e, f, b.Value))
		}
	}
	return e.Merge(branches...)
}

// Navigate returns what navigating f from a slot gives. If all is set, that is the set of its values, whatever the
// multiplicity.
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
	one := e.IfValue(e.IsEmpty(c), e.Null, e.AssumeValid(e.FirstListed(c)))
	return e.ValidIf(e.LessOrEqual(e.SizeOf(c), e.Const(1)), one)
}
