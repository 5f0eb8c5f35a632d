package types

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
)

// TagPart is the part of a data type's tuple that says which data type a value
// has. Its type is an enumeration of their names, which the model does not list.
const TagPart = "$type"

// Data makes a Tuple a data type, whose values have attributes and operations
// but no identity. Data types that inheritance relates have the same parts, so
// that a value needs no conversion; the parts that it has no attribute for are null.
type Data struct {
	Name     string
	Pos      source.Pos
	Abstract bool
	// Ancestors holds the type itself, then its supertypes depth first.
	Ancestors []*Tuple
	// Concrete holds the types whose values are values of this one.
	Concrete []*Tuple
	// Attributes holds the own and the inherited ones, in the order that the constructor takes them.
	Attributes []Attribute
}

// An Attribute is an attribute of a data type.
type Attribute struct {
	Name string
	Pos  source.Pos
	Type Type
	Part string // the part that holds it
}

// Attribute returns the attribute of that name.
func (d *Data) Attribute(name string) (Attribute, bool) {
	if i := slices.IndexFunc(d.Attributes, func(a Attribute) bool { return a.Name == name }); i >= 0 {
		return d.Attributes[i], true
	}
	return Attribute{}, false
}

// DataType returns t if it is a data type, and else nil.
func DataType(t Type) *Tuple {
	if tuple, ok := t.(*Tuple); ok && tuple.Data != nil {
		return tuple
	}
	return nil
}

// LayOut gives a family its parts. Attributes of one name and type share a part.
func LayOut(family []*Tuple) {
	tags := &Enum{Name: family[0].Data.Name + TagPart}
	parts := []Part{{Name: TagPart, Type: tags}}
	for _, t := range family {
		if !t.Data.Abstract {
			tags.Literals, tags.Tagged = append(tags.Literals, t.Data.Name), append(tags.Tagged, t)
		}
		for i := range t.Data.Attributes {
			a := &t.Data.Attributes[i]
			clashes := func(p Part) bool { return p.Name == a.Part && !Identical(p.Type, a.Type) }
			a.Part = a.Name
			for slices.ContainsFunc(parts, clashes) {
				a.Part += "'"
			}
			if !slices.ContainsFunc(parts, func(p Part) bool { return p.Name == a.Part }) {
				parts = append(parts, Part{Name: a.Part, Type: a.Type})
			}
		}
	}
	for _, t := range family {
		t.Parts = NewTuple(parts...).Parts
	}
}
