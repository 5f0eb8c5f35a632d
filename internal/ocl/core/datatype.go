package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// DataType returns the data type of that name, or nil.
func (m *Model) DataType(name string) *types.Tuple {
	return seq.Find(m.DataTypes, func(t *types.Tuple) bool { return t.Data.Name == name })
}

// Construct returns the value of a data type that has args, which may be null, for its attributes.
func Construct(t *types.Tuple, args []value.Value) *value.Tuple {
	v := &value.Tuple{Names: t.Names(), Parts: slices.Repeat([]value.Value{value.Null}, len(t.Parts))}
	v.Parts[slices.Index(v.Names, types.TagPart)] = Tag(t)
	for i, attribute := range t.Data.Attributes {
		v.Parts[slices.Index(v.Names, attribute.Part)] = args[i]
	}
	return v
}

// Tag returns what the part [types.TagPart] holds in a value of exactly the data type t, which is not abstract.
func Tag(t *types.Tuple) value.Literal {
	enum := t.Parts[slices.Index(t.Names(), types.TagPart)].Type.(*types.Enum)
	return value.Literal{Enum: enum, Index: slices.Index(enum.Literals, t.Data.Name)}
}

// FloatType returns the data type of an attribute whose values EMF rounds to floating point.
func (m *Model) FloatType(f *types.Feature) (t datatype.Type, ok bool) {
	declared := m.Declared[f]
	if f.Elem != types.Real || f.Derived || declared == nil {
		return t, false
	}
	t, _ = datatype.Named(declared.DataType)
	return t, t.FloatBits() != 0
}

// HasFloats reports whether some attribute has a FloatType.
func (m *Model) HasFloats() bool {
	for f := range m.Declared {
		if _, ok := m.FloatType(f); ok {
			return true
		}
	}
	return false
}
