package xmi

import (
	"encoding/xml"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file keeps the order of the elements of a repeated choice, the substitutes that a document has used, and
// its content that no feature holds. OCL sees none of these, but a document that is written again must have them.

// place returns where a schema has the elements of a feature or a wildcard of a class. Those in one feature map share
// their place, and only they can come in any order. own is the place that it has if it is in no feature map.
func (v *vocabulary) place(form *decl.XMLFeature, own int) int {
	if v.mixed {
		return 0
	}
	outermost := seq.Find(v.maps, func(m *decl.FeatureMap) bool {
		return m.Group.Local == "" && (form == &m.XMLFeature || m.Holds(form, v.maps))
	})
	if outermost == nil {
		return own
	}
	return v.places[outermost]
}

// placeOf is the place of a feature's elements. Odd numbers leave room for the feature maps between features.
func (c *codec) placeOf(class *types.Class, f *types.Feature) int {
	return c.vocabulary(class).place(c.Declared(f).XML, 2*class.Index(f)+1)
}

// keepAttribute records an attribute that no feature holds.
func (r *reader) keepAttribute(o *value.Object, e *element, a xmltree.Attr) {
	if r.ofSchema {
		r.keepUsedPrefixes(a.Value, e, a.ValuePos)
		r.foreign[o] = append(r.foreign[o], value.Element{Attribute: xml.Attr{Name: a.Name, Value: a.Value}})
	}
}

// keepSchemas records where a document has its schemas. The place of an Ecore file is worked out for each file that is written.
func (r *reader) keepSchemas(d *document) {
	r.snapshot.Schemas = maps.Clone(d.locations)
	maps.DeleteFunc(r.snapshot.Schemas, func(_, location string) bool {
		file, _, _ := strings.Cut(location, "#")
		return d.plain || !r.ofSchema || path.Ext(file) == ".ecore"
	})
}

// keepSequence records the content of an object, unless its features alone say the same.
func (r *reader) keepSequence(o *value.Object) {
	var sequence []value.Element
	for _, read := range r.entries[o] {
		switch {
		case read.Feature != nil:
			read.Place = r.placeOf(o.Class, read.Feature)
		case read.Markup != "":
			read.Place = r.vocabulary(o.Class).place(read.form, 0)
		default:
			continue
		}
		sequence = append(sequence, read.Element)
	}
	slices.SortStableFunc(sequence, func(a, b value.Element) int { return a.Place - b.Place })
	sequence = append(r.foreign[o], sequence...)
	isUsual := seq.All(sequence, func(e value.Element) bool { return e.Feature != nil && e.Substitute == nil }) &&
		slices.IsSortedFunc(sequence, func(a, b value.Element) int { return o.Class.Index(a.Feature) - o.Class.Index(b.Feature) })
	if isUsual {
		return
	}
	if r.snapshot.Sequences == nil {
		r.snapshot.Sequences = map[*value.Object][]value.Element{}
	}
	r.snapshot.Sequences[o] = sequence
}

// A sequence holds the content of an object that is still to be written in the order in which it was read.
type sequence struct {
	rest []value.Element
	// left and done count the elements of each feature that are still to be written, and those that are written.
	left, done map[*types.Feature]int
}

// sequence returns the recorded content of an object, without the features that do not have one element for each value.
func (w *writer) sequence(o *value.Object) *sequence {
	s := &sequence{left: map[*types.Feature]int{}, done: map[*types.Feature]int{}}
	if !w.schemaForm {
		return s
	}
	for _, e := range w.snapshot.Sequences[o] {
		if e.Feature != nil {
			s.left[e.Feature]++
		}
	}
	for f, n := range s.left {
		if n != len(o.Stored(f)) || w.form(f).Kind != decl.XMLElement || f.Opposite != nil && f.Opposite.Containment {
			delete(s.left, f)
		}
	}
	s.rest = seq.Filter(w.snapshot.Sequences[o], func(e value.Element) bool { return e.Feature == nil || s.left[e.Feature] > 0 })
	return s
}

func (s *sequence) has(f *types.Feature) bool { return s.left[f]+s.done[f] > 0 }

// writeThrough writes a sequence up to the last element of f.
func (w *writer) writeThrough(e *element, o *value.Object, s *sequence, f *types.Feature) {
	for s.left[f] > 0 {
		w.writeNext(e, o, s)
	}
}

// writeForeign writes what no feature holds from the start of a sequence, up to a place.
func (w *writer) writeForeign(e *element, o *value.Object, s *sequence, place int) {
	for len(s.rest) > 0 && s.rest[0].Feature == nil && s.rest[0].Place <= place {
		w.writeNext(e, o, s)
	}
}

func (w *writer) writeNext(e *element, o *value.Object, s *sequence) {
	next := s.rest[0]
	s.rest = s.rest[1:]
	switch name := next.Attribute.Name; {
	case next.Feature != nil:
		w.feature(e, o, next, o.Stored(next.Feature)[s.done[next.Feature]:][:1])
		s.left[next.Feature]--
		s.done[next.Feature]++
	case next.Markup != "":
		e.AddMarkup(next.Markup)
	case name.Space == xmltree.XSI:
		e.SetIf(e.Get("xsi:"+name.Local) == "", "xsi:"+name.Local, next.Attribute.Value)
	default:
		e.Set(w.prefixed(name), next.Attribute.Value)
	}
}
