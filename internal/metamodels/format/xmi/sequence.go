package xmi

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file keeps the order of the elements of a repeated choice, and the substitutes that a document has used.
// OCL sees neither, but a document that is written again must have both.

// keepSequence records the child elements of an object, unless its features alone say the same.
func (r *reader) keepSequence(o *value.Object) {
	var sequence []value.Element
	for _, read := range r.entries[o] {
		if read.Feature != nil {
			sequence = append(sequence, read.Element)
		}
	}
	// Only a feature map lets elements change places. Any other order would be written against the schema.
	places := r.vocabulary(o.Class).places
	slices.SortStableFunc(sequence, func(a, b value.Element) int { return places[a.Feature] - places[b.Feature] })
	inOrder := slices.IsSortedFunc(sequence, func(a, b value.Element) int { return o.Class.Index(a.Feature) - o.Class.Index(b.Feature) })
	if inOrder && !slices.ContainsFunc(sequence, func(e value.Element) bool { return e.Substitute != nil }) {
		return
	}
	if r.snapshot.Sequences == nil {
		r.snapshot.Sequences = map[*value.Object][]value.Element{}
	}
	r.snapshot.Sequences[o] = sequence
}

// placesOf gives each feature of a class the place of its elements in a document. The features in one feature map share theirs.
func (c *codec) placesOf(class *types.Class, v *vocabulary) map[*types.Feature]int {
	places := map[*types.Feature]int{}
	if v.mixed || len(v.maps) == 0 {
		return places
	}
	for i, f := range class.Features {
		places[f] = i
	}
	for _, m := range v.maps {
		members := seq.Filter(class.Features, func(f *types.Feature) bool { return m.Holds(c.Declared(f).XML, v.maps) })
		for _, f := range members {
			places[f] = min(places[f], class.Index(members[0]))
		}
	}
	return places
}

// A sequence holds the child elements of an object that are still to be written in the order in which they were read.
type sequence struct {
	rest []value.Element
	// left and done count the elements of each feature that are still to be written, and those that are written.
	left, done map[*types.Feature]int
}

// sequence returns the recorded elements of an object, for the features that have one element for each value.
func (w *writer) sequence(o *value.Object) *sequence {
	s := &sequence{left: map[*types.Feature]int{}, done: map[*types.Feature]int{}}
	for _, e := range w.snapshot.Sequences[o] {
		s.left[e.Feature]++
	}
	for f, n := range s.left {
		if n != len(o.Stored(f)) || w.form(f).Kind != decl.XMLElement || f.Opposite != nil && f.Opposite.Containment {
			delete(s.left, f)
		}
	}
	s.rest = slices.DeleteFunc(slices.Clone(w.snapshot.Sequences[o]), func(e value.Element) bool { return s.left[e.Feature] == 0 })
	return s
}

func (s *sequence) has(f *types.Feature) bool { return s.left[f]+s.done[f] > 0 }

// writeThrough writes the elements of a sequence up to the last one of f.
func (w *writer) writeThrough(e *element, o *value.Object, s *sequence, f *types.Feature) {
	for ; s.left[f] > 0; s.rest = s.rest[1:] {
		next := s.rest[0]
		w.feature(e, o, next, o.Stored(next.Feature)[s.done[next.Feature]:][:1])
		s.left[next.Feature]--
		s.done[next.Feature]++
	}
}
