package atl

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Shape is what a value can be at run time. The zero Shape allows no value,
// and is that of an expression which always aborts or is never reached.
type Shape struct {
	Null bool
	// Alts has an entry for each thing that a defined value can be: a types.Basic,
	// a concrete *types.Class, a *types.Enum, a types.Meta, a types.Kind for a
	// collection, a *record or an *Element.
	Alts []types.Type

	elem *Shape // of the collections among Alts; nil if that is this shape itself
	// counts says that an Integer is a size, a position or a small constant, or is made of those by steps that cannot overflow.
	counts bool
	// numerals says that a String is the text of a number, or of its digits before the point or the exponent.
	numerals bool
}

// Of returns the shape of the defined values that are one of alts. None is a collection.
func Of(alts ...types.Type) Shape { return Shape{Alts: alts} }

// OfClass returns the shape of the instances of a class.
func OfClass(class *types.Class) Shape {
	return Of(seq.Map(class.Concrete, func(concrete *types.Class) types.Type { return concrete })...)
}

// maxLayers bounds the collections inside one another that a shape tells apart, so that inference ends.
const maxLayers = 4

// CollectionOf returns the shape of the collections of a kind.
func CollectionOf(kind types.Kind, elem Shape) Shape {
	if elem.layers() >= maxLayers {
		elem = elem.collapsed()
	}
	return Shape{Alts: []types.Type{kind}, elem: &elem}
}

func (s Shape) layers() int {
	if s.elem == nil {
		return 0
	}
	return 1 + s.elem.layers()
}

// collapsed returns a shape that allows at every layer what s allows at any.
func (s Shape) collapsed() Shape {
	if s.elem == nil {
		return s
	}
	inner := s.elem.collapsed()
	return Shape{Null: s.Null || inner.Null, Alts: union(s.Alts, inner.Alts)}
}

func union(a, b []types.Type) []types.Type { return seq.AppendNew(slices.Clip(a), b...) }

// not returns the opposite test of an alternative.
func not(test func(types.Type) bool) func(types.Type) bool {
	return func(alt types.Type) bool { return !test(alt) }
}

func (s Shape) has(alt types.Type) bool { return slices.Contains(s.Alts, alt) }

// wide reports whether a value can be any Integer.
func (s Shape) wide() bool { return s.has(types.Integer) && !s.counts }

// anyText reports whether a value can be any String.
func (s Shape) anyText() bool { return s.has(types.String) && !s.numerals }

// numeral is the shape of the text of a number.
var numeral = Shape{Alts: []types.Type{types.String}, numerals: true}

// counted is the shape of a size or a position.
var counted = Shape{Alts: []types.Type{types.Integer}, counts: true}

// somePair reports whether an alternative of a and one of b pass test together.
func somePair(a, b Shape, test func(x, y types.Type) bool) bool {
	return a.Can(func(x types.Type) bool { return b.Can(func(y types.Type) bool { return test(x, y) }) })
}

// Can reports whether some alternative passes test.
func (s Shape) Can(test func(alt types.Type) bool) bool { return slices.ContainsFunc(s.Alts, test) }

// Many reports whether a value can be a collection.
func (s Shape) Many() bool { return s.Can(types.Is[types.Kind]) }

// Empty reports whether no value has the shape.
func (s Shape) Empty() bool { return !s.Null && len(s.Alts) == 0 }

// Elem returns the shape of the elements of the collections that s allows.
func (s Shape) Elem() Shape {
	switch {
	case !s.Many():
		return Shape{}
	case s.elem == nil:
		return s
	}
	return *s.elem
}

// Leaves returns the shape of what is left of a value once it is flattened.
func (s Shape) Leaves() Shape {
	all := s.collapsed()
	return all.Only(not(types.Is[types.Kind])).OrNull(all.Null)
}

// Only returns the shape of the defined values that pass keep.
func (s Shape) Only(keep func(alt types.Type) bool) Shape {
	kept := Shape{Alts: seq.Filter(s.Alts, keep), counts: s.counts, numerals: s.numerals}
	if kept.Many() {
		elem := s.Elem()
		kept.elem = &elem
	}
	return kept
}

// Defined returns s without null.
func (s Shape) Defined() Shape { return s.Only(func(types.Type) bool { return true }) }

// OrNull returns s, with null if also is set.
func (s Shape) OrNull(also bool) Shape { return s.Join(Shape{Null: also}) }

// Join returns a shape that allows what s or other does.
func (s Shape) Join(other Shape) Shape {
	joined := Shape{Null: s.Null || other.Null, Alts: union(s.Alts, other.Alts), counts: !s.wide() && !other.wide(), numerals: !s.anyText() && !other.anyText()}
	switch a, b := s.Many(), other.Many(); {
	case !a && !b:
	case a && s.elem == nil || b && other.elem == nil:
		a, b := s.collapsed(), other.collapsed()
		return Shape{Null: a.Null || b.Null, Alts: union(a.Alts, b.Alts)}
	default:
		elem := s.Elem().Join(other.Elem())
		joined.elem = &elem
	}
	return joined
}

// covers reports whether s allows all that other does.
func (s Shape) covers(other Shape) bool {
	if s.elem == nil {
		other = other.collapsed()
	}
	if other.Null && !s.Null || other.Can(not(s.has)) || other.wide() && !s.wide() || other.anyText() && !s.anyText() {
		return false
	}
	return s.elem == nil || !other.Many() || s.elem.covers(other.Elem())
}

// String words the shape for a message, with classes by their common superclass if it has no other instances.
func (s Shape) String() string {
	names := seq.Map(cover(s, Shape{}, true), (*types.Class).String)
	for _, alt := range s.Alts {
		name := alt.String()
		if types.Is[types.Kind](alt) && s.elem != nil && len(s.elem.Alts) > 0 {
			name += "(" + s.elem.String() + ")"
		}
		if !types.Is[*types.Class](alt) {
			names = seq.AppendNew(names, name)
		}
	}
	const shown = 4
	switch {
	case len(names) == 0:
		return "OclUndefined"
	case len(names) > shown:
		names = append(names[:shown-1], "another")
	}
	return strings.Join(names, " or ")
}

// cover returns a few superclasses that together include the concrete classes of wanted.
// They include none of unwanted and, if exact is set, no other concrete class.
// A wanted class that has no such superclass is returned itself.
func cover(wanted, unwanted Shape, exact bool) (classes []*types.Class) {
	for _, alt := range wanted.Alts {
		class, ok := alt.(*types.Class)
		if !ok || slices.ContainsFunc(classes, func(c *types.Class) bool { return class.Is(c) && admits(c, wanted, unwanted, exact) }) {
			continue
		}
		best, most := class, 0
		for _, ancestor := range class.Ancestors {
			n := len(wanted.Only(within(ancestor)).Alts)
			if n > most && admits(ancestor, wanted, unwanted, exact) {
				best, most = ancestor, n
			}
		}
		classes = append(classes, best)
	}
	return classes
}

func admits(class *types.Class, wanted, unwanted Shape, exact bool) bool {
	return !unwanted.Can(within(class)) && (!exact || wanted.covers(OfClass(class)))
}

func within(class *types.Class) func(types.Type) bool {
	return func(alt types.Type) bool {
		c, ok := alt.(*types.Class)
		return ok && c.Is(class)
	}
}
