package value

import "github.com/oclfind/oclfind/internal/ocl/types"

// Row returns a tuple of a relation: its one atom, or else the Sequence of its atoms.
func Row(atoms ...Value) Value {
	if len(atoms) == 1 {
		return atoms[0]
	}
	return &Collection{Kind: types.Sequence, Elems: atoms}
}

// Atoms undoes Row.
func Atoms(row Value) []Value {
	if c, ok := row.(*Collection); ok {
		return c.Elems
	}
	return []Value{row}
}
