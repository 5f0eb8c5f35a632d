package core

import (
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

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
