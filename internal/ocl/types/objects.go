package types

import "slices"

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
