package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// DataType returns the data type of that name, or nil.
func (m *Model) DataType(name string) *types.Tuple {
	if i := slices.IndexFunc(m.DataTypes, func(t *types.Tuple) bool { return t.Data.Name == name }); i >= 0 {
		return m.DataTypes[i]
	}
	return nil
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
