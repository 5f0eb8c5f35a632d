package draft

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An edit that reports failure may have been made in part, and the caller takes it back.

// stored is a number in one attribute, or a string in any.
type stored struct {
	feature *types.Feature
	key     value.Key
}

func storedAs(f *types.Feature, v value.Value) stored {
	if _, isString := v.(value.String); isString {
		f = nil
	}
	return stored{f, value.KeyOf(v)}
}

// IsTaken reports whether some object has v in an attribute. For a string, any attribute counts.
func (d *Draft) IsTaken(f *types.Feature, v value.Value) bool { return d.stored[storedAs(f, v)] > 0 }

// OnlyStrings returns the strings that the draft has if the scope allows no further one, and else nil.
func (d *Draft) OnlyStrings() []value.Value {
	if len(d.strings) < d.Scope.DistinctStrings {
		return nil
	}
	return d.strings
}

// Values returns how many values a feature has in all objects together.
func (d *Draft) Values(f *types.Feature) int { return d.values[f] }

// A pin keeps one value in a feature. With the zero key, it keeps other values out.
type pin struct {
	value.Holder
	key value.Key
}

// Pin keeps v in a feature until release is called. If v is nil, it keeps further values out.
func (d *Draft) Pin(o *value.Object, f *types.Feature, v value.Value) (release func()) {
	p := pin{Holder: value.Holder{Object: o, Feature: f}}
	if v != nil {
		p.key = value.KeyOf(v)
	}
	was := d.pins[p]
	d.pins[p] = true
	return func() {
		if !was {
			delete(d.pins, p)
		}
	}
}

// Has reports whether v is among the values of a feature.
func (d *Draft) Has(o *value.Object, f *types.Feature, v value.Value) bool {
	other, isLink := v.(*value.Object)
	switch {
	case isLink && f.Containment:
		return slices.Contains(other.Containers, value.Holder{Object: o, Feature: f})
	case isLink && f.Opposite != nil && other.Class.Is(f.Opposite.Owner) && len(other.Stored(f.Opposite)) < len(o.Stored(f)):
		return placeOf(other, f.Opposite, o) >= 0
	}
	return placeOf(o, f, v) >= 0
}

// placeOf returns the last place of v among the values of a feature, or -1.
func placeOf(o *value.Object, f *types.Feature, v value.Value) int {
	_, isLink := v.(*value.Object)
	for i, held := range slices.Backward(o.Stored(f)) {
		if held == v || !isLink && value.Equal(held, v) {
			return i
		}
	}
	return -1
}

// Add gives a feature one more value, and a link its other end. What a single-valued end has held
// goes, and so does the link to an earlier container. A many-valued end may get more than it has room for.
func (d *Draft) Add(o *value.Object, f *types.Feature, v value.Value) bool {
	if f.Target() == nil {
		v = value.Widen(v, f.Elem)
		fits := v != value.Null && v != value.Invalid && !value.Missing(v) && eval.IsKind(v, f.Elem) && d.Scope.Holds(o.Class, f, v) && (f.Repeats() || !d.Has(o, f, v))
		return fits && d.vacate(o, f) && d.include(o, f, v) && len(d.strings) <= d.Scope.DistinctStrings
	}
	other, ok := v.(*value.Object)
	if !ok || !Fits(o, f, other) || d.Has(o, f, other) {
		return false
	}
	if containment := f.Containing(); containment != nil {
		whole, part := o, other
		if containment != f {
			whole, part = other, o
		}
		if part == d.Root || d.contains(part, whole) || len(part.Containers) > 0 && !d.Remove(part.Containers[0].Object, part.Containers[0].Feature, part) {
			return false
		}
	}
	if f.Opposite == nil || f.Opposite == f && o == other {
		return d.vacate(o, f) && d.include(o, f, other)
	}
	return d.vacate(o, f) && d.vacate(other, f.Opposite) && d.include(o, f, other) && d.include(other, f.Opposite, o)
}

// Fits reports whether the types of a reference and of its opposite allow a link.
func Fits(o *value.Object, f *types.Feature, other *value.Object) bool {
	return other.Class.Is(f.Target()) && (f.Opposite == nil || other.Class.Is(f.Opposite.Owner) && o.Class.Is(f.Opposite.Target()))
}

// contains reports whether an object is part itself, or holds it at any depth.
func (d *Draft) contains(whole, part *value.Object) bool {
	if !slices.ContainsFunc(whole.Class.Features, func(f *types.Feature) bool { return f.Containment && len(whole.Stored(f)) > 0 }) {
		return part == whole
	}
	for part != whole && len(part.Containers) > 0 {
		part = part.Containers[0].Object
		d.effort++
	}
	return part == whole
}

// vacate empties a single-valued feature.
func (d *Draft) vacate(o *value.Object, f *types.Feature) bool {
	stored := o.Stored(f)
	return f.Mult.Many() || len(stored) == 0 || d.Remove(o, f, stored[0])
}

// Remove takes one value out of a feature, and a link out of its other end.
func (d *Draft) Remove(o *value.Object, f *types.Feature, v value.Value) bool {
	other, _ := v.(*value.Object)
	return d.exclude(o, f, v) && (f.Opposite == nil || f.Opposite == f && o == other || d.exclude(other, f.Opposite, o))
}

// MoveLast gives one value of an ordered feature the last place.
func (d *Draft) MoveLast(o *value.Object, f *types.Feature, v value.Value) bool {
	defer func(was bool) { d.Anchored = was }(d.Anchored)
	d.Anchored = false
	return d.exclude(o, f, v) && d.include(o, f, v)
}

func (d *Draft) include(o *value.Object, f *types.Feature, v value.Value) bool {
	if len(d.pins) > 0 && d.pins[pin{Holder: value.Holder{Object: o, Feature: f}}] || !d.write(o, f, v) {
		return false
	}
	place := len(o.Stored(f))
	if !f.Kind.Ordered() {
		place, _ = slices.BinarySearchFunc(o.Stored(f), v, value.Compare)
	}
	o.Include(f, place, v)
	d.tally(f, v, 1)
	d.trail = append(d.trail, func() {
		o.Exclude(f, place)
		d.tally(f, v, -1)
	})
	return true
}

func (d *Draft) exclude(o *value.Object, f *types.Feature, v value.Value) bool {
	if part, ok := v.(*value.Object); ok && f.Containment && d.Anchored && d.IsSettled(part) {
		return false
	}
	place := placeOf(o, f, v)
	if place < 0 || len(d.pins) > 0 && d.pins[pin{value.Holder{Object: o, Feature: f}, value.KeyOf(v)}] || !d.write(o, f, v) {
		return false
	}
	v = o.Stored(f)[place]
	o.Exclude(f, place)
	d.tally(f, v, -1)
	d.trail = append(d.trail, func() {
		o.Include(f, place, v)
		d.tally(f, v, 1)
	})
	return true
}

func (d *Draft) tally(f *types.Feature, v value.Value, change int) {
	d.values[f] += change
	if f.Target() != nil {
		return
	}
	key := storedAs(f, v)
	d.stored[key] += change
	if d.stored[key] == 0 {
		delete(d.stored, key)
	}
	if _, isString := v.(value.String); isString && d.Scope.DistinctStrings > 0 {
		if d.stored[key] == 0 {
			d.strings = slices.DeleteFunc(d.strings, func(s value.Value) bool { return s == v })
		} else if d.stored[key] == 1 && change > 0 {
			d.strings = append(d.strings, v)
		}
	}
}

// manyReaders is how many checks may read a single value of a settled object that is still changed.
const manyReaders = 200

// write puts the checks that depend on a feature out of date, before v comes or goes. It reports whether that may happen.
func (d *Draft) write(o *value.Object, f *types.Feature, v value.Value) bool {
	n := d.nodes[o]
	c := &n.cells[o.Class.Index(f)]
	if !f.Mult.Many() && n.place < d.Settled && len(c.readers) > manyReaders && c.prune() > manyReaders {
		return false
	}
	if n.touched <= d.blocks {
		was := n.touched
		n.touched, d.touched = d.blocks+1, append(d.touched, o)
		d.trail = append(d.trail, func() { n.touched, d.touched = was, d.touched[:max(len(d.touched)-1, 0)] })
	}
	d.changed = true
	d.effort += 10
	d.touch(c)
	d.outdate(n.structure)
	if slices.ContainsFunc(d.rules, func(r *enforced) bool { return r.vigilance == nearby }) {
		d.alert(o)
		if other, ok := v.(*value.Object); ok {
			d.alert(other)
		}
	}
	if f.Containment {
		part := d.nodes[v.(*value.Object)]
		d.touch(&part.cells[len(part.cells)-1])
		d.outdate(part.structure)
	}
	return true
}
