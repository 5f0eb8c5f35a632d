// Package emf says how EMF holds the attributes of a model, whatever format that came from.
package emf

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Attributes describes those of some models. It never changes.
type Attributes struct {
	models   []*core.Model
	literals map[*types.Enum][]string
}

// Of indexes models.
func Of(models ...*core.Model) *Attributes {
	a := &Attributes{models, map[*types.Enum][]string{}}
	for _, m := range models {
		declared := map[[2]string][]decl.Literal{}
		for _, enum := range m.Decl.Enums {
			declared[[2]string{enum.Package, enum.Name.Text}] = enum.Literals
		}
		for _, enum := range m.Enums {
			path := strings.Split(enum.Name, "::")
			a.literals[enum] = seq.Map(declared[[2]string{enum.Package, path[len(path)-1]}], func(literal decl.Literal) string {
				if literal.Text == "" && !literal.Blank {
					return literal.Name.Text
				}
				return literal.Text
			})
		}
	}
	return a
}

// Literals returns the text of each literal of an enumeration. XMI writes it, and ATL reads it, in place of the name.
func (a *Attributes) Literals(enum *types.Enum) []string {
	if texts := a.literals[enum]; len(texts) > 0 {
		return texts
	}
	return enum.Literals
}

// Declared returns what the model says about a feature beyond its type. It is never nil.
func (a *Attributes) Declared(f *types.Feature) *decl.Feature {
	for _, m := range a.models {
		if declared := m.Declared[f]; declared != nil {
			return declared
		}
	}
	return &decl.Feature{ReadOnly: f.State} // Ecore has no feature for a state
}

// DataType returns the data type of an attribute. ok is false unless its values are Booleans, numbers or strings.
func (a *Attributes) DataType(f *types.Feature) (t datatype.Type, ok bool) {
	basic, ok := f.Elem.(types.Basic)
	if !ok || basic > types.String {
		return t, false
	}
	if t, named := datatype.Named(a.Declared(f).DataType); named && t.Basic == basic {
		return t, true
	}
	return datatype.Usual(basic, f.Mult.Allows(0) && !f.Mult.Many()), true
}

// Refuses reports whether EMF throws when a feature of an instance of a class gets an object that does not fit. A many-valued
// reference checks nothing. But where the object lacks its opposite, EMF takes the owner's first feature to contain it, which an attribute cannot.
func Refuses(owner *types.Class, f *types.Feature) bool {
	return f.Target() == nil || !f.Mult.Many() || f.Opposite != nil && owner.Features[0].Target() == nil
}

// Unset returns the value of a feature that nothing has set, or nil if it has none.
func (a *Attributes) Unset(f *types.Feature) value.Value {
	declared := a.Declared(f)
	enum, isEnum := f.Elem.(*types.Enum)
	switch t, isData := a.DataType(f); {
	case f.Derived, f.Mult.Many(), !isData && !isEnum:
	case declared.Unsettable && !declared.Defaulted && !f.Mult.Allows(0): // EMF wants it set
	case declared.Default != nil && isData:
		v, _ := t.Parse(*declared.Default) // EMF too ignores a default that it cannot read
		return v
	case declared.Default != nil:
		if i := slices.Index(a.Literals(enum), *declared.Default); i >= 0 {
			return value.Literal{Enum: enum, Index: i}
		}
	case f.Mult.Allows(0):
	case t.Primitive:
		return t.Zero()
	case isEnum && len(enum.Literals) > 0:
		return value.Literal{Enum: enum}
	}
	return nil
}

// Float is the Box of single-precision numbers.
const Float = "Float"

// boxes gives the Java class of each numeric data type that has neither Integer nor Double, by its name without a prefix or suffix.
var boxes = map[string]string{
	"Byte": "Byte", "Short": "Short", "UnsignedByte": "Short", "Long": "Long", "UnsignedInt": "Long", "Float": Float,
	"Char": "Character", "Character": "Character", "BigDecimal": "BigDecimal", "Decimal": "BigDecimal", "Date": "Date", "DateTime": "Date",
}

// Box returns the Java class of a numeric attribute's values, unless that is Integer or Double. Then it returns "", as it
// does for other features, and for the plain Integer and Real of a format that does not name EMF's data types.
func (a *Attributes) Box(f *types.Feature) string {
	declared := a.Declared(f)
	t, named := datatype.Named(cmp.Or(declared.InATL, declared.DataType))
	if !named || t.Basic != f.Elem || t.Basic != types.Integer && t.Basic != types.Real {
		return ""
	}
	name := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(t.Name, "E"), datatype.XMLPrefix), "Object")
	switch {
	case boxes[name] != "":
		return boxes[name]
	case name == "Double", name == "Int", name == "UnsignedShort", t.Name == "EIntegerObject":
		return ""
	}
	return "BigInteger"
}
