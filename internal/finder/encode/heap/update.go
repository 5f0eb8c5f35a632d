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

// Destroyed returns where v is a destroyed object.
func (h *Heap) Destroyed(v *sym.Value) lit {
	return h.sym.Or(seq.Map(h.state.Targets(v), func(l state.Link) lit { return h.sym.And(l.When, h.IsGone(l.To)) })...)
}

// WithoutDestroyed returns v without destroyed objects: a collection loses them, and elsewhere null takes their place.
func (h *Heap) WithoutDestroyed(v *sym.Value) *sym.Value {
	e := h.sym
	return e.MapParts(e.NullIf(v, h.Destroyed(v)), func(part sym.Guarded) sym.Guarded {
		return sym.Guarded{When: e.And(part.When, h.Destroyed(part.Value).Not()), Value: h.WithoutDestroyed(part.Value)}
	})
}

// rewritten returns a heap in which change has been applied to the cells of f in some slots.
func (h *Heap) rewritten(f *types.Feature, slots []state.Link, change func(l state.Link, cell *sym.Value) *sym.Value) *Heap {
	cells := make([]*sym.Value, len(h.state.Slots)+len(h.state.Spare))
	h.sym.Spend(len(cells))
	copy(cells, h.column(f))
	for _, l := range slots {
		if l.When != no && l.To.Object.Class.Is(f.Owner) {
			cells[l.To.Place] = change(l, h.Read(l.To, f))
		}
	}
	next := h.successor()
	next.columns = append(slices.DeleteFunc(slices.Clone(h.columns), func(c column) bool { return c.feature == f }), column{f, cells})
	return next
}

// appended returns a cell with v added at its end where a guard holds, unless it has v already and may not repeat it.
func appended(e *sym.Encoder, f *types.Feature, cell, v *sym.Value, where lit) *sym.Value {
	c := contentsOf(e, f, cell)
	where = e.And(where, e.Admits(c, v))
	if where == no {
		return cell
	}
	return sym.Of(e.Join(c.Kind, []sym.Piece{{When: yes, Collection: c}, sym.Single(where, v)}, nil))
}

// removed returns a cell without its first v where a guard holds.
func removed(e *sym.Encoder, f *types.Feature, cell, v *sym.Value, where lit) *sym.Value {
	if !f.Mult.Many() && !overfull(f, cell) {
		return e.NullIf(cell, e.And(where, e.Equals(cell, v)))
	}
	c := sym.The[*sym.Collection](cell)
	matches := e.Matching(c, v)
	return sym.Of(e.Filter(c, func(i int, _ *sym.Value) lit {
		first := []lit{where, matches[i]}
		for j := 0; j < len(matches) && !c.Kind.Unique(); j++ {
			if earlier := matches[j]; c.Kind.Ordered() && earlier != no {
				first = append(first, e.And(earlier, e.Precedes(c, j, i)).Not())
			} else if j < i {
				first = append(first, earlier.Not())
			}
		}
		return e.And(first...).Not()
	}))
}

// Store replaces what a feature of an object holds. v is of the feature's type, and holds no destroyed object.
func (h *Heap) Store(object *sym.Value, f *types.Feature, v *sym.Value) *Heap {
	e := h.sym
	v = e.Widened(v, f.Type())
	if f.State {
		v = e.NullIf(v, e.Equals(v, e.Constant(value.Literal{Enum: f.Elem.(*types.Enum)})))
	}
	if f.Mult.Many() {
		v = e.IfValue(v.Null, h.unset(f), e.AssumeDefined(v))
		if _, when := sym.As[*sym.Collection](v); when == no {
			v = h.unset(f)
		}
	}
	next := h.rewritten(f, h.state.Targets(object), func(l state.Link, cell *sym.Value) *sym.Value {
		return mergeCells(e, f, sym.Guarded{When: l.When, Value: v}, sym.Guarded{When: l.When.Not(), Value: cell})
	})
	back := f.Opposite
	if back == nil {
		return next
	}
	others := seq.Map(h.Members(back.Owner), func(o *state.Slot) state.Link { return state.Link{To: o, When: yes} })
	owner, now := e.AssumeDefined(object), contentsOf(e, f, v)
	return next.rewritten(back, others, func(l state.Link, cell *sym.Value) *sym.Value {
		if !repeats(back) {
			has := e.Includes(now, h.state.ValueOf(l.To))
			return appended(e, back, removed(e, back, cell, owner, has.Not()), owner, has)
		}
		held := contentsOf(e, back, cell)
		had, wanted := e.Occurrences(held, owner), e.Occurrences(now, h.state.ValueOf(l.To))
		for k := range int64(len(held.Elems)) {
			cell = removed(e, back, cell, owner, e.Less(e.Add(wanted, e.Const(k)), had))
		}
		for k := range int64(len(now.Elems)) {
			cell = appended(e, back, cell, owner, e.Less(e.Add(had, e.Const(k)), wanted))
		}
		return cell
	})
}

// Connect adds a link, unless it exists and f does not repeat.
func (h *Heap) Connect(from *sym.Value, f *types.Feature, to *sym.Value) *Heap {
	e := h.sym
	var exists []lit
	for _, l := range h.state.Targets(from) {
		if repeats(f) && !f.Repeats() {
			exists = append(exists, e.And(l.When, e.Includes(contentsOf(e, f, h.Read(l.To, f)), to)))
		}
	}
	return h.relink(from, f, to, func(e *sym.Encoder, f *types.Feature, cell, v *sym.Value, where lit) *sym.Value {
		return appended(e, f, cell, v, e.And(where, e.Or(exists...).Not()))
	})
}

// Disconnect removes a link, if it exists.
func (h *Heap) Disconnect(from *sym.Value, f *types.Feature, to *sym.Value) *Heap {
	return h.relink(from, f, to, removed)
}

// relink adds or removes a link at both of its ends.
func (h *Heap) relink(from *sym.Value, f *types.Feature, to *sym.Value, change func(e *sym.Encoder, f *types.Feature, cell, v *sym.Value, where lit) *sym.Value) *Heap {
	e := h.sym
	from, to = e.AssumeDefined(from), e.AssumeDefined(to)
	next := h.rewritten(f, h.state.Targets(from), func(l state.Link, cell *sym.Value) *sym.Value { return change(e, f, cell, to, l.When) })
	if f.Opposite == nil {
		return next
	}
	oneEnd := e.And(circuit.Bool(f.Opposite == f), e.Equals(from, to))
	return next.rewritten(f.Opposite, h.state.Targets(to), func(l state.Link, cell *sym.Value) *sym.Value {
		return change(e, f.Opposite, cell, from, e.And(l.When, oneEnd.Not()))
	})
}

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
		affected := map[*types.Class]bool{}
		for _, l := range objects {
			next.gone[l.To.Place], affected[l.To.Object.Class] = e.Or(next.gone[l.To.Place], l.When), true
		}
		objects = nil
		for _, o := range h.All() {
			var loses []lit
			for _, end := range o.Object.Class.Ends {
				if slices.ContainsFunc(end.Target().Concrete, func(c *types.Class) bool { return affected[c] }) {
					for _, elem := range contentsOf(e, end, h.Read(o, end)).Elems {
						loses = append(loses, e.And(h.Exists(o), elem.When, next.Destroyed(elem.Value)))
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
