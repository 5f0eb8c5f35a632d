package find

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type objectSet map[*value.Object]bool

// A remover makes the snapshots that are left of a witness when objects go, and keeps them within a scope.
// All its objects are those of that witness.
type remover struct {
	bounds  *scope.Scope
	witness *value.Snapshot
	classes []*types.Class                   // those that have an object to show
	slots   map[*types.Class][]*value.Object // in the order in which names are given out
	holders map[*value.Object][]value.Holder // the references that lead to each object
	pinned  objectSet

	gone   objectSet
	counts map[*types.Class]int // of the objects that are left
}

func newRemover(bounds *scope.Scope, witness *value.Snapshot) *remover {
	r := &remover{
		bounds: bounds, witness: witness, slots: map[*types.Class][]*value.Object{}, holders: map[*value.Object][]value.Holder{},
		pinned: objectSet{}, gone: objectSet{}, counts: map[*types.Class]int{},
	}
	for _, o := range witness.Objects {
		if r.slots[o.Class] == nil && !o.Class.Hidden {
			r.classes = append(r.classes, o.Class)
		}
		r.slots[o.Class] = append(r.slots[o.Class], o)
		r.counts[o.Class]++
		for _, f := range o.Class.Features {
			for _, v := range o.Stored(f) {
				if target, ok := v.(*value.Object); ok {
					r.holders[target] = append(r.holders[target], value.Holder{Object: o, Feature: f})
				}
			}
		}
	}
	for class, objects := range r.slots {
		given, places := bounds.Names[class], map[string]int{}
		for i, name := range given {
			places[name] = i - len(given) // the other names follow, at 0
		}
		slices.SortStableFunc(objects, func(a, b *value.Object) int { return cmp.Compare(places[a.Name], places[b.Name]) })
	}
	last := map[*types.Class]int{}
	for _, slot := range bounds.Pinned() {
		last[slot.Class] = max(last[slot.Class], slot.Index+1)
	}
	for class, n := range last { // the objects before a pinned one hold it in its slot
		for _, o := range r.slots[class][:min(n, len(r.slots[class]))] {
			r.pinned[o] = true
		}
	}
	return r
}

// spare returns the objects of a class that are left and that the scope does not ask for.
func (r *remover) spare(class *types.Class) []*value.Object {
	left := seq.Filter(r.slots[class], func(o *value.Object) bool { return !r.gone[o] && !r.pinned[o] })
	if len(left) == 0 || !r.allows(objectSet{left[0]: true}) {
		return nil
	}
	return left
}

// least returns how many values an object has to keep in f.
func (r *remover) least(o *value.Object, f *types.Feature) int {
	if slices.Contains(o.Class.Ends, f) {
		return 1
	}
	return r.bounds.MinCount(o.Class, f)
}

// cascade returns some objects and those that go with them: whatever needs a link to one, and the parts if withParts is set.
func (r *remover) cascade(objects []*value.Object, withParts bool) objectSet {
	doomed, kept := objectSet{}, map[value.Holder]int{}
	for pending := slices.Clone(objects); len(pending) > 0; pending = pending[1:] {
		o := pending[0]
		if doomed[o] || r.gone[o] {
			continue
		}
		doomed[o] = true
		for _, h := range r.holders[o] {
			least := r.least(h.Object, h.Feature)
			if least == 0 {
				continue
			}
			if _, known := kept[h]; !known {
				kept[h] = len(seq.Filter(h.Object.Stored(h.Feature), func(v value.Value) bool {
					held, _ := v.(*value.Object)
					return !r.gone[held]
				}))
			}
			kept[h]--
			if kept[h] < least {
				pending = append(pending, h.Object)
			}
		}
		for _, f := range o.Class.Features {
			if withParts && f.Containment {
				pending = append(pending, seq.Map(o.Stored(f), func(part value.Value) *value.Object { return part.(*value.Object) })...)
			}
		}
	}
	return doomed
}

// allows reports whether the counts and the pinned objects of the scope can do without some objects.
func (r *remover) allows(doomed objectSet) bool {
	lost := map[*types.Class]int{}
	for o := range doomed {
		lost[o.Class]++
		if r.pinned[o] || r.counts[o.Class]-lost[o.Class] < r.bounds.Counts[o.Class].Lower {
			return false
		}
	}
	return seq.All(r.bounds.Groups, func(g scope.Group) bool {
		left := 0
		for _, class := range g.Classes {
			left += r.counts[class] - lost[class]
		}
		return left >= g.Count.Lower
	})
}

func (r *remover) remove(doomed objectSet) {
	for o := range doomed {
		r.gone[o] = true
		r.counts[o.Class]--
	}
}

// without returns the snapshot that is left if some more objects go, or nil if it is outside the scope. Its objects move up
// to the first names of their class, and names gives the new name for each old one. size counts the objects and values.
func (r *remover) without(doomed objectSet) (left *value.Snapshot, names map[string]string, size int) {
	left, names = &value.Snapshot{}, map[string]string{}
	copies := map[*value.Object]*value.Object{}
	for class, objects := range r.slots {
		next := 0
		for _, o := range objects {
			if !r.gone[o] && !doomed[o] {
				copies[o], names[o.Name] = left.Add(objects[next].Name, class), objects[next].Name
				next++
			}
		}
	}
	lacks := func(o *value.Object) bool { return copies[o] == nil }
	for _, o := range r.witness.Objects {
		if lacks(o) {
			continue
		}
		for _, f := range o.Class.Features {
			values, stored := value.Retain(o.Stored(f), func(o *value.Object) *value.Object { return copies[o] }), o.Stored(f)
			size += 1 + len(stored)
			if len(values) < len(stored) && len(values) < r.least(o, f) || r.boundsInside(o, f, lacks) {
				return nil, nil, size
			}
			if len(values) > 0 {
				copies[o].Append(f, values...)
			}
		}
	}
	left.Finish()
	return left, names, size
}

// boundsInside reports whether an object that goes is inside a value of f, whose collections the scope may not let shrink.
func (r *remover) boundsInside(o *value.Object, f *types.Feature, goes func(*value.Object) bool) bool {
	size, _ := r.bounds.Size(o.Class, f)
	return size.Lower > 0 && f.Target() == nil && slices.ContainsFunc(o.Stored(f), func(v value.Value) bool { return value.Mentions(v, goes) })
}
