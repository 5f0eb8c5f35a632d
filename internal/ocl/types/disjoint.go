package types

import "slices"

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
		_, ok := b.(Meta)
		return !ok
	}
	return true
}
