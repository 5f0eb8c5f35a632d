package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// A renaming gives, for a slot whose object has been destroyed, the later slots whose object may take its place.
type renaming map[*slot][]link

// Recurs returns where a later heap is the same as an earlier one, and the objects of a
// binding are. An object that has been made between them may stand for one that has been destroyed.
func (m *Machine) Recurs(earlier, later *Heap, kept Binding) circuit.Lit {
	pairs, sources := renaming{}, map[*slot][]lit{}
	var demands []lit
	for _, o := range earlier.all() {
		lost := m.And(earlier.exists(o), at(later.gone, o.place))
		if lost == no {
			continue
		}
		for _, p := range later.members(o.object.Class) {
			gained := m.And(later.exists(p), at(earlier.born, p.place).Not(), circuit.Bool(m.State.isSpare(p) && p.object.Class == o.object.Class))
			if gained != no {
				paired := m.And(m.Input(), lost, gained)
				pairs[o], sources[p] = append(pairs[o], link{p, paired}), append(sources[p], paired)
			}
		}
		demands = append(demands, m.LessOrEqual(m.Count(whensOf(pairs[o])), m.Const(1)))
	}
	for _, p := range later.all() {
		demands = append(demands, m.LessOrEqual(m.Count(sources[p]), m.Const(1)))
	}
	for _, v := range kept.Values {
		demands = append(demands, m.equal(v, m.renamed(v, pairs)))
	}
	return m.And(append(demands, m.sameHeaps(earlier, later, pairs))...)
}

// sameHeaps returns where a renaming, which pairs no slot twice, turns a heap into a later one.
func (e *Encoder) sameHeaps(earlier, later *Heap, pairs renaming) lit {
	var demands []lit
	sources := map[*slot][]lit{}
	slots := slices.Concat(e.State.slots, e.State.spare)
	for _, o := range slots {
		stays := e.And(earlier.exists(o), later.exists(o))
		images := append([]link{{o, stays}}, pairs[o]...)
		demands = append(demands, e.Implies(earlier.exists(o), e.Or(whensOf(images)...)))
		for _, image := range images {
			sources[image.to] = append(sources[image.to], image.when)
			if image.when != no {
				demands = append(demands, e.Implies(image.when, e.sameObjects(earlier, o, later, image.to, pairs)))
			}
		}
	}
	for _, o := range slots {
		demands = append(demands, e.Implies(later.exists(o), e.Or(sources[o]...)))
	}
	return e.And(demands...)
}

func (e *Encoder) sameObjects(earlier *Heap, o *slot, later *Heap, p *slot, pairs renaming) lit {
	var demands []lit
	for _, f := range o.object.Class.Features {
		if f.Derived || o == p && !earlier.touches(o, f) && !later.touches(o, f) {
			continue
		}
		was, is := e.renamed(earlier.held(o, f), pairs), later.held(p, f)
		if loose(f, was) || loose(f, is) {
			was, is = of(e.contentsOf(f, was)), of(e.contentsOf(f, is))
		}
		demands = append(demands, e.equal(was, is))
	}
	return e.And(demands...)
}

func (e *Encoder) renamed(v *Value, pairs renaming) *Value {
	if len(pairs) == 0 {
		return v
	}
	var branches []branch
	var moved []lit
	for _, l := range e.State.targets(v) {
		for _, image := range pairs[l.to] {
			moved = append(moved, e.And(l.when, image.when))
			branches = append(branches, branch{moved[len(moved)-1], e.State.valueOf(image.to)})
		}
	}
	v = e.mapParts(v, func(part element) element { return element{part.in, e.renamed(part.value, pairs)} })
	return e.merge(append(e.exclusive(branches), branch{e.Or(moved...).Not(), v})...)
}
