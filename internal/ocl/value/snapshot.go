package value

import (
	"cmp"
	"encoding/xml"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An Object is an instance of a class. It may break its multiplicities.
type Object struct {
	Name  string
	Class *types.Class
	Pos   source.Pos

	stored [][]Value // for each of Class.Features
	given  []int32   // for each too: 0 if it was left out, and else one more than the values that were appended

	changed []int32 // for each, once an Editor has set one: one more than the place of its last change, or 0

	// Set by Snapshot.Finish.
	navigated  []Value
	Containers []Holder // the containment links that hold the object
}

// A Holder is an object with one of its containment references.
type Holder struct {
	Object  *Object
	Feature *types.Feature
}

func (o *Object) String() string { return QuoteName(o.Name) }

// Append adds values to a feature. One end of a link is enough.
func (o *Object) Append(f *types.Feature, values ...Value) {
	i := o.Class.Index(f)
	o.stored[i], o.given[i] = append(o.stored[i], values...), max(o.given[i], 1)+int32(len(values))
}

// Imply adds a value that was not given, but follows from a default or from the other end of a link.
func (o *Object) Imply(f *types.Feature, v Value) {
	i := o.Class.Index(f)
	o.stored[i] = append(o.stored[i], v)
}

// Given returns how many values Append has added to a feature, and whether it was called for it at all.
func (o *Object) Given(f *types.Feature) (n int, mentioned bool) {
	given := int(o.given[o.Class.Index(f)])
	return max(given-1, 0), given > 0
}

// Stored returns the values of a feature, in their order if it has one.
func (o *Object) Stored(f *types.Feature) []Value { return o.stored[o.Class.Index(f)] }

// Get returns what a navigation gives. That is invalid for a single-valued
// feature that holds several values.
func (o *Object) Get(f *types.Feature) Value { return o.navigated[o.Class.Index(f)] }

// A Snapshot is a set of named objects. Build it with Add and Append, then call Finish.
type Snapshot struct {
	Objects []*Object // after Finish, in the order of their names
	named   map[string]*Object
	// Variables are those that the script which built the snapshot has left. An expression can name them, as it can objects.
	Variables map[string]Typed
	// Referred has the objects that were not in the file that was read, but in what that refers to. No expression can read it.
	Referred map[*Object]bool
	// Sequences holds the content that some objects had in an XML document, where their features do not imply it. No expression can read it.
	Sequences map[*Object][]Element
	// Namespaces gives the URI of each prefix that its strings used in an XML document. No expression can read them.
	Namespaces map[string]string
	// Schemas gives the location that an XML document had for the schema of each namespace.
	Schemas map[string]string
}

// WithMarkupOf returns the snapshot with all that only XML holds of an earlier one, in which its objects had the same names.
func (s *Snapshot) WithMarkupOf(earlier *Snapshot) *Snapshot {
	if s == nil || earlier == nil {
		return s
	}
	marked := *s
	marked.Sequences, marked.Namespaces, marked.Schemas = map[*Object][]Element{}, earlier.Namespaces, earlier.Schemas
	for was, sequence := range earlier.Sequences {
		if o := s.Object(was.Name); o != nil && o.Class == was.Class {
			marked.Sequences[o] = sequence
		}
	}
	return &marked
}

// An Element is a part of the content of an object in an XML document: one value of a feature, or something that no feature holds.
type Element struct {
	Feature *types.Feature
	// Substitute, unless nil, is the global element that stands in for the feature's own.
	Substitute *types.Feature
	Markup     string   // a text or an element that no feature holds, as XML
	Attribute  xml.Attr // one that no feature holds
	Place      int      // in the order of the schema
}

// Typed is a value with its static type.
type Typed struct {
	Value Value
	Type  types.Type
}

// Add makes an object whose features are all unset. It returns nil if the name is taken.
func (s *Snapshot) Add(name string, class *types.Class) *Object {
	if s.named[name] != nil {
		return nil
	}
	if s.named == nil {
		s.named = map[string]*Object{}
	}
	o := unfinished(name, class)
	s.named[name] = o
	s.Objects = append(s.Objects, o)
	return o
}

func unfinished(name string, class *types.Class) *Object {
	return &Object{Name: name, Class: class, stored: make([][]Value, len(class.Features)), given: make([]int32, len(class.Features))}
}

// Object returns the object of that name, or nil.
func (s *Snapshot) Object(name string) *Object { return s.named[name] }

// Size counts the objects, without those that only stand for links.
func (s *Snapshot) Size() int {
	size := 0
	for _, o := range s.Objects {
		if !o.Class.Hidden {
			size++
		}
	}
	return size
}

// Names lists the names of the objects.
func (s *Snapshot) Names() []string {
	return seq.Map(s.Objects, func(o *Object) string { return o.Name })
}

// Finish gives each link its other end, and makes the snapshot ready to be read.
func (s *Snapshot) Finish() {
	slices.SortFunc(s.Objects, func(a, b *Object) int { return CompareNames(a.Name, b.Name) })
	s.linkOpposites()
	for _, o := range s.Objects {
		o.navigated = make([]Value, len(o.stored))
		for i, f := range o.Class.Features {
			values := o.stored[i]
			if f.Mult.Many() && !f.Kind.Ordered() {
				slices.SortFunc(values, Compare)
			}
			o.navigated[i] = navigation(f, values)
			for _, v := range values {
				if part, ok := v.(*Object); ok && f.Containment {
					part.Containers = append(part.Containers, Holder{o, f})
				}
			}
		}
	}
}

func navigation(f *types.Feature, values []Value) Value {
	switch {
	case f.Mult.Many():
		return NewCollection(f.Kind, slices.Clone(values))
	case len(values) == 0:
		return Null
	case len(values) == 1:
		return values[0]
	}
	return Invalid
}

// linkOpposites makes both ends of each link hold it as often as the end that holds it more often.
func (s *Snapshot) linkOpposites() {
	type end struct {
		from    *Object
		feature *types.Feature
		to      *Object
	}
	var ends []end
	count := map[end]int{}
	for _, o := range s.Objects {
		for i, f := range o.Class.Features {
			for _, v := range o.stored[i] {
				if target, ok := v.(*Object); ok && f.Opposite != nil {
					e := end{o, f, target}
					ends = append(ends, e)
					count[e]++
				}
			}
		}
	}
	for _, e := range ends {
		if back := (end{e.to, e.feature.Opposite, e.from}); count[back] < count[e] {
			count[back]++
			e.to.Imply(back.feature, e.from)
		}
	}
}

// Copy returns a finished snapshot with objects of its own.
func (s *Snapshot) Copy() *Snapshot {
	return s.Renamed(func(i int) string { return s.Objects[i].Name })
}

// Renamed is Copy with a name for the object at each place. The names have to differ.
func (s *Snapshot) Renamed(name func(place int) string) *Snapshot {
	copied, copies := &Snapshot{}, make(map[string]*Object, len(s.Objects))
	for i, o := range s.Objects {
		c := copied.Add(name(i), o.Class)
		c.Pos, copies[o.Name] = o.Pos, c
	}
	own := func(o *Object) Value { return cmp.Or(copies[o.Name], o) }
	for i, o := range s.Objects {
		for j, values := range o.stored {
			for _, v := range values {
				copied.Objects[i].Append(o.Class.Features[j], ReplaceObjects(v, own))
			}
		}
	}
	copied.Finish()
	return copied
}

// Own returns v with the snapshot's object of the same name for each that it holds, where there is one.
func (s *Snapshot) Own(v Value) Value {
	return ReplaceObjects(v, func(o *Object) Value { return cmp.Or(s.named[o.Name], o) })
}
