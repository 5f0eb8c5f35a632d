// Package types declares OCL's types, among them a metamodel's classes and
// enumerations, and the conformance between them.
package types

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// A Type is a Basic, *Class, *Enum, Collection, *Tuple or Meta.
type Type interface{ String() string }

// A Basic is a predefined type without parts.
type Basic int

// The basic types.
const (
	Boolean Basic = iota
	Integer
	Real
	String
	UnlimitedNatural
	Any
	Void
	Invalid
	// Broken is the type of an expression whose fault has been reported. It
	// conforms in both directions, so that the fault is reported only once.
	Broken
	// Relation is the type of a set of tuples in relational algebra. OCL has no name for it.
	Relation
)

var basicNames = []string{"Boolean", "Integer", "Real", "String", "UnlimitedNatural", "OclAny", "OclVoid", "OclInvalid", "?", "Relation"}

func (b Basic) String() string { return basicNames[b] }

// BasicNames lists the names that BasicNamed knows.
func BasicNames() []string { return slices.Clone(basicNames[:Broken]) }

// BasicNamed returns the basic type of that name.
func BasicNamed(name string) (Basic, bool) {
	i := slices.Index(basicNames[:Broken], name)
	return Basic(i), i >= 0
}

// A Kind is a kind of collection.
type Kind int

// The kinds. No value has the kind AnyKind, which is the abstract type Collection.
const (
	Set Kind = iota
	OrderedSet
	Bag
	Sequence
	AnyKind
)

var kindNames = []string{"Set", "OrderedSet", "Bag", "Sequence", "Collection"}

func (k Kind) String() string { return kindNames[k] }

// KindNamed returns the kind of that name, which must be one.
func KindNamed(name string) Kind { return Kind(slices.Index(kindNames, name)) }

// KindWith returns the kind that has the given properties.
func KindWith(ordered, unique bool) Kind {
	switch {
	case ordered && unique:
		return OrderedSet
	case ordered:
		return Sequence
	case unique:
		return Set
	}
	return Bag
}

// Ordered reports whether elements have positions.
func (k Kind) Ordered() bool { return k == OrderedSet || k == Sequence }

// Unique reports whether an element occurs at most once.
func (k Kind) Unique() bool { return k == Set || k == OrderedSet }

// A Collection is a collection type.
type Collection struct {
	Kind Kind
	Elem Type
}

func (c Collection) String() string { return c.Kind.String() + "(" + c.Elem.String() + ")" }

// A Tuple is a tuple type. Its parts are sorted by name.
type Tuple struct {
	Parts []Part
	Data  *Data // set if it stands for a data type
}

// A Part is a part of a tuple type.
type Part struct {
	Name string
	Type Type
}

// NewTuple returns the tuple type with these parts, in any order.
func NewTuple(parts ...Part) *Tuple {
	return &Tuple{Parts: slices.SortedFunc(slices.Values(parts), func(a, b Part) int { return cmp.Compare(a.Name, b.Name) })}
}

// Names returns the names of the parts.
func (t *Tuple) Names() []string { return seq.Map(t.Parts, func(p Part) string { return p.Name }) }

func (t *Tuple) String() string {
	if t.Data != nil {
		return t.Data.Name
	}
	return "Tuple(" + seq.Join(t.Parts, ", ", func(p Part) string { return p.Name + " : " + p.Type.String() }) + ")"
}

// Meta is the type of an expression whose value is the type Of or a subtype of it.
type Meta struct{ Of Type }

func (m Meta) String() string { return "OclType(" + m.Of.String() + ")" }

// ShortName returns the name of a type without the package that a class or an enumeration may need.
func ShortName(t Type) string {
	name := t.String()
	if i := strings.LastIndex(name, "::"); i >= 0 && (Is[*Class](t) || Is[*Enum](t)) {
		return name[i+2:]
	}
	return name
}

// Conforms reports whether a value of type t can stand where want is expected.
func Conforms(t, want Type) bool {
	switch {
	case t == want, want == Any, t == Invalid, t == Broken, want == Broken:
		return true
	case t == Void:
		return want != Invalid
	}
	switch t := t.(type) {
	case Basic:
		return t == Integer && want == Real || t == UnlimitedNatural && (want == Integer || want == Real)
	case *Class:
		super, ok := want.(*Class)
		return ok && t.Is(super)
	case Collection:
		w, ok := want.(Collection)
		return ok && (w.Kind == t.Kind || w.Kind == AnyKind) && Conforms(t.Elem, w.Elem)
	case *Tuple:
		w, ok := want.(*Tuple)
		if ok && (t.Data != nil || w.Data != nil) {
			return t.Data != nil && slices.Contains(t.Data.Ancestors, w)
		}
		return ok && slices.EqualFunc(t.Parts, w.Parts, func(a, b Part) bool { return a.Name == b.Name && Conforms(a.Type, b.Type) })
	case Meta:
		w, ok := want.(Meta)
		return ok && Conforms(t.Of, w.Of)
	}
	return false
}

// Identical reports whether a and b are the same type.
func Identical(a, b Type) bool { return Conforms(a, b) && Conforms(b, a) }

// Fits is conformance, except that an Integer may stand for an UnlimitedNatural,
// since the literals of both look alike.
func Fits(t, want Type) bool {
	return Conforms(t, want) || t == Integer && want == UnlimitedNatural
}

// Disjoint reports whether two types share no value but null and invalid. Collections
// of one kind share the empty one, and tuples with the same names the one of nulls.
func Disjoint(a, b Type) bool {
	if Conforms(a, b) || Conforms(b, a) {
		return false
	}
	switch a := a.(type) {
	case *Class:
		return !slices.ContainsFunc(a.Concrete, func(c *Class) bool { return Conforms(c, b) })
	case Collection:
		other, ok := b.(Collection)
		return !ok || a.Kind != other.Kind && a.Kind != AnyKind && other.Kind != AnyKind
	case *Tuple:
		if a.Data != nil {
			return !slices.ContainsFunc(a.Data.Concrete, func(t *Tuple) bool { return Conforms(t, b) })
		}
		other, ok := b.(*Tuple)
		return !ok || other.Data != nil || !slices.Equal(a.Names(), other.Names())
	case Meta:
		return !Is[Meta](b)
	}
	return true
}

// Common returns the most specific type to which both a and b conform. Of
// several unrelated superclasses it takes the first that a lists.
func Common(a, b Type) Type {
	switch {
	case a == Broken || b == Broken:
		return Broken
	case Conforms(b, a):
		return a
	case Conforms(a, b):
		return b
	}
	switch a := a.(type) {
	case *Class:
		return commonAncestor(a.Ancestors, b)
	case Collection:
		if other, ok := b.(Collection); ok {
			if a.Kind != other.Kind {
				a.Kind = AnyKind
			}
			return Collection{a.Kind, Common(a.Elem, other.Elem)}
		}
	case *Tuple:
		if a.Data != nil {
			return commonAncestor(a.Data.Ancestors, b)
		}
		if other, ok := b.(*Tuple); ok && other.Data == nil && slices.Equal(a.Names(), other.Names()) {
			parts := slices.Clone(a.Parts)
			for i := range parts {
				parts[i].Type = Common(parts[i].Type, other.Parts[i].Type)
			}
			return &Tuple{Parts: parts}
		}
	case Meta:
		if other, ok := b.(Meta); ok {
			return Meta{Common(a.Of, other.Of)}
		}
	}
	return Any
}

// commonAncestor returns the most specific of the ancestors to which b conforms.
func commonAncestor[T Type](ancestors []T, b Type) Type {
	var best Type = Any
	for _, ancestor := range ancestors {
		if Conforms(b, ancestor) && Conforms(ancestor, best) {
			best = ancestor
		}
	}
	return best
}

// Innermost returns t without its collection layers.
func Innermost(t Type) Type {
	for {
		c, ok := t.(Collection)
		if !ok {
			return t
		}
		t = c.Elem
	}
}

// Element returns the type of the elements of t if t is a collection, and otherwise t.
func Element(t Type) Type {
	if c, ok := t.(Collection); ok {
		return c.Elem
	}
	return t
}

// HoldsObjects reports whether a value of type t can be an object, or have one in it.
func HoldsObjects(t Type) bool {
	switch t := Innermost(t).(type) {
	case *Class:
		return true
	case *Tuple:
		return slices.ContainsFunc(t.Parts, func(p Part) bool { return HoldsObjects(p.Type) })
	default:
		return t == Any
	}
}

// Storable reports whether a snapshot can store a value of type t.
func Storable(t Type) bool {
	switch t := t.(type) {
	case Collection:
		return Storable(t.Elem)
	case *Tuple:
		return t.Data != nil || seq.All(t.Parts, func(p Part) bool { return Storable(p.Type) })
	case Meta:
		return false
	}
	return t != Void && t != Invalid
}

// Is reports whether t is a T.
func Is[T Type](t Type) bool {
	_, ok := t.(T)
	return ok
}
