package heap

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
)

// This file compares two heaps of one run, which finds the loop of a lasso-shaped counterexample to liveness.

// A renaming gives, for a slot whose object has been destroyed, the later slots whose object may take its place.
type renaming map[*state.Slot][]state.Link

// Recurs returns where a later heap is the same as h, and the values in kept mean the same in both. An object that has
// been created between them may stand for one that has been destroyed.
func (h *Heap) Recurs(later *Heap, kept []*sym.Value) circuit.Lit {
	e := h.sym
	pairs, sources := renaming{}, map[*state.Slot][]lit{}
	var demands []lit
	for _, o := range h.All() {
		lost := e.And(h.Exists(o), later.IsGone(o))
		if lost == no {
			continue
		}
		for _, p := range later.Members(o.Object.Class) {
			gained := e.And(later.Exists(p), h.IsBorn(p).Not(), circuit.Bool(h.state.IsSpare(p) && p.Object.Class == o.Object.Class))
			if gained != no {
				paired := e.And(e.Input(), lost, gained)
				pairs[o], sources[p] = append(pairs[o], state.Link{To: p, When: paired}), append(sources[p], paired)
			}
		}
		demands = append(demands, e.AtMostOne(state.WhensOf(pairs[o])))
	}
	for _, p := range later.All() {
		demands = append(demands, e.AtMostOne(sources[p]))
	}
	for _, v := range kept {
		demands = append(demands, e.Equals(v, h.renamed(v, pairs)))
	}
	return e.And(append(demands, h.sameHeaps(later, pairs))...)
}

// sameHeaps returns where a renaming, which pairs no slot twice, turns a heap into a later one.
func (h *Heap) sameHeaps(later *Heap, pairs renaming) lit {
	e := h.sym
	var demands []lit
	sources := map[*state.Slot][]lit{}
	slots := slices.Concat(h.state.Slots, h.state.Spare)
	for _, o := range slots {
		stays := e.And(h.Exists(o), later.Exists(o))
		images := append([]state.Link{{To: o, When: stays}}, pairs[o]...)
		demands = append(demands, e.Implies(h.Exists(o), e.Or(state.WhensOf(images)...)))
		for _, image := range images {
			sources[image.To] = append(sources[image.To], image.When)
			if image.When != no {
				demands = append(demands, e.Implies(image.When, h.sameObjects(o, later, image.To, pairs)))
			}
		}
	}
	for _, o := range slots {
		demands = append(demands, e.Implies(later.Exists(o), e.Or(sources[o]...)))
	}
	return e.And(demands...)
}

func (h *Heap) sameObjects(o *state.Slot, later *Heap, p *state.Slot, pairs renaming) lit {
	e := h.sym
	var demands []lit
	for _, f := range o.Object.Class.Features {
		if f.Derived || o == p && !h.mayDiffer(o, f) && !later.mayDiffer(o, f) {
			continue
		}
		was, is := h.renamed(h.Read(o, f), pairs), later.Read(p, f)
		if overfull(f, was) || overfull(f, is) {
			was, is = sym.Of(contentsOf(e, f, was)), sym.Of(contentsOf(e, f, is))
		}
		demands = append(demands, e.Equals(was, is))
	}
	return e.And(demands...)
}

func (h *Heap) renamed(v *sym.Value, pairs renaming) *sym.Value {
	if len(pairs) == 0 {
		return v
	}
	e := h.sym
	var branches []sym.Guarded
	var moved []lit
	for _, l := range h.state.Targets(v) {
		for _, image := range pairs[l.To] {
			moved = append(moved, e.And(l.When, image.When))
			branches = append(branches, sym.Guarded{When: moved[len(moved)-1], Value: h.state.ValueOf(image.To)})
		}
	}
	v = e.MapParts(v, func(part sym.Guarded) sym.Guarded {
		return sym.Guarded{When: part.When, Value: h.renamed(part.Value, pairs)}
	})
	return e.Merge(append(e.Exclusive(branches), sym.Guarded{When: e.Or(moved...).Not(), Value: v})...)
}

// Same returns where a later heap has the same objects in the same slots, with the same values.
func (h *Heap) Same(later *Heap) circuit.Lit { return h.sameHeaps(later, nil) }
