package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file makes the heap after a statement. An operand that is an object is given as the slots that it can be.

// targets returns the slots that v can be.
func (s *State) targets(v *Value) []link {
	options, _ := as[atoms](v)
	var links []link
	for _, option := range options {
		if o := s.slot(option.Value); o != nil {
			links = append(links, link{o, option.When})
		}
	}
	return links
}

// destroyed returns where v is a destroyed object.
func (h *Heap) destroyed(v *Value) lit {
	var ways []lit
	for _, l := range h.s.targets(v) {
		ways = append(ways, h.s.e.And(l.when, at(h.gone, l.to.place)))
	}
	return h.s.e.Or(ways...)
}

// purged returns v without destroyed objects: a collection loses them, and elsewhere null takes their place.
func (h *Heap) purged(v *Value) *Value {
	e := h.s.e
	return e.mapParts(e.nulled(v, h.destroyed(v)), func(part element) element {
		return element{e.And(part.in, h.destroyed(part.value).Not()), h.purged(part.value)}
	})
}

func (e *Encoder) nulled(v *Value, where lit) *Value { return e.choose(where, e.null, v) }

// mapParts returns v with other elements, or other parts of a tuple, for which the guard is not read.
func (e *Encoder) mapParts(v *Value, f func(part element) element) *Value {
	result := &Value{Null: v.Null, Invalid: v.Invalid, Cut: v.Cut, forms: slices.Clone(v.forms)}
	changed := false
	apply := func(part element) element {
		mapped := f(part)
		changed = changed || mapped != part
		return mapped
	}
	for i, form := range v.forms {
		switch p := form.payload.(type) {
		case *collection:
			result.forms[i].payload = e.distinct(e.mapElements(p, p.kind, func(_ int, elem element) element { return apply(elem) }))
		case *tuple:
			mapped := &tuple{names: p.names}
			for _, part := range p.parts {
				mapped.parts = append(mapped.parts, apply(element{yes, part}).value)
			}
			result.forms[i].payload = mapped
		}
	}
	if !changed {
		return v
	}
	return result
}

// rewritten returns a heap in which the cells of f in some slots are what change makes of them.
func (h *Heap) rewritten(f *types.Feature, slots []link, change func(l link, cell *Value) *Value) *Heap {
	cells := make([]*Value, len(h.s.slots)+len(h.s.spare))
	h.s.e.Spend(len(cells))
	copy(cells, h.column(f))
	for _, l := range slots {
		if l.when != no && l.to.object.Class.Is(f.Owner) {
			cells[l.to.place] = change(l, h.held(l.to, f))
		}
	}
	next := h.successor()
	next.columns = append(slices.DeleteFunc(slices.Clone(h.columns), func(c column) bool { return c.feature == f }), column{f, cells})
	return next
}

// appended returns a cell with v as its last value where a guard holds, unless it may not repeat v.
func (e *Encoder) appended(f *types.Feature, cell, v *Value, where lit) *Value {
	c := e.contentsOf(f, cell)
	if where = e.And(where, e.admits(c, v)); where == no {
		return cell
	}
	return of(e.join(c.kind, []piece{{yes, c}, single(where, v)}, nil))
}

// removed returns a cell without its first v where a guard holds.
func (e *Encoder) removed(f *types.Feature, cell, v *Value, where lit) *Value {
	if !f.Mult.Many() && !loose(f, cell) {
		return e.nulled(cell, e.And(where, e.equal(cell, v)))
	}
	c := the[*collection](cell)
	matches := e.matching(c, v)
	return of(e.filter(c, func(i int, _ *Value) lit {
		first := []lit{where, matches[i]}
		for j := 0; j < len(matches) && !c.kind.Unique(); j++ {
			if earlier := matches[j]; c.kind.Ordered() && earlier != no {
				first = append(first, e.And(earlier, e.before(c, j, i)).Not())
			} else if j < i {
				first = append(first, earlier.Not())
			}
		}
		return e.And(first...).Not()
	}))
}

// widened makes reals of the integers in v where t has Real.
func (e *Encoder) widened(v *Value, t types.Type) *Value {
	switch t := t.(type) {
	case types.Collection:
		return e.mapParts(v, func(elem element) element { return element{elem.in, e.widened(elem.value, t.Elem)} })
	case *types.Tuple:
		next := -1
		return e.mapParts(v, func(part element) element {
			next++
			return element{yes, e.widened(part.value, t.Parts[next].Type)}
		})
	}
	if n, when := as[number](v); when != no && t == types.Real && n.real != yes {
		return &Value{Null: v.Null, forms: []form{{when, number{n.num, n.den, yes}}}}
	}
	return v
}

// store replaces what a feature of an object holds. v is of the feature's type, and holds no destroyed object.
func (h *Heap) store(object *Value, f *types.Feature, v *Value) *Heap {
	e := h.s.e
	if v = e.widened(v, f.Type()); f.State {
		v = e.nulled(v, e.equal(v, e.atom(value.Literal{Enum: f.Elem.(*types.Enum)})))
	}
	if f.Mult.Many() {
		v = e.choose(v.Null, h.unset(f), e.present(v))
		if _, when := as[*collection](v); when == no {
			v = h.unset(f)
		}
	}
	next := h.rewritten(f, h.s.targets(object), func(l link, cell *Value) *Value {
		return e.mergeCells(f, branch{l.when, v}, branch{l.when.Not(), cell})
	})
	back := f.Opposite
	if back == nil {
		return next
	}
	var others []link
	for _, o := range h.members(back.Owner) {
		others = append(others, link{o, yes})
	}
	owner, now := e.present(object), e.contentsOf(f, v)
	return next.rewritten(back, others, func(l link, cell *Value) *Value {
		if !repeats(back) {
			has := e.includes(now, h.s.valueOf(l.to))
			return e.appended(back, e.removed(back, cell, owner, has.Not()), owner, has)
		}
		held := e.contentsOf(back, cell)
		had, wanted := e.occurrences(held, owner), e.occurrences(now, h.s.valueOf(l.to))
		for k := range int64(len(held.elems)) {
			cell = e.removed(back, cell, owner, e.Less(e.Add(wanted, e.Const(k)), had))
		}
		for k := range int64(len(now.elems)) {
			cell = e.appended(back, cell, owner, e.Less(e.Add(had, e.Const(k)), wanted))
		}
		return cell
	})
}

// connect adds a link, unless it exists and f does not repeat.
func (h *Heap) connect(from *Value, f *types.Feature, to *Value) *Heap {
	e := h.s.e
	var exists []lit
	for _, l := range h.s.targets(from) {
		if repeats(f) && !f.Repeats() {
			exists = append(exists, e.And(l.when, e.includes(e.contentsOf(f, h.held(l.to, f)), to)))
		}
	}
	return h.relink(from, f, to, func(f *types.Feature, cell, v *Value, where lit) *Value {
		return e.appended(f, cell, v, e.And(where, e.Or(exists...).Not()))
	})
}

// relink adds or removes a link at both of its ends.
func (h *Heap) relink(from *Value, f *types.Feature, to *Value, change func(f *types.Feature, cell, v *Value, where lit) *Value) *Heap {
	e := h.s.e
	from, to = e.present(from), e.present(to)
	next := h.rewritten(f, h.s.targets(from), func(l link, cell *Value) *Value { return change(f, cell, to, l.when) })
	if f.Opposite == nil {
		return next
	}
	oneEnd := e.And(circuit.Bool(f.Opposite == f), e.equal(from, to))
	return next.rewritten(f.Opposite, h.s.targets(to), func(l link, cell *Value) *Value {
		return change(f.Opposite, cell, from, e.And(l.when, oneEnd.Not()))
	})
}
