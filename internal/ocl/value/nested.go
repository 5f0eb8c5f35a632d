package value

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// ReplaceObjects returns v with something else for each object in it.
func ReplaceObjects(v Value, with func(*Object) Value) Value {
	each := func(values []Value) []Value {
		replaced := make([]Value, len(values))
		for i, v := range values {
			replaced[i] = ReplaceObjects(v, with)
		}
		return replaced
	}
	switch v := v.(type) {
	case *Object:
		return with(v)
	case *Collection:
		return NewCollection(v.Kind, each(v.Elems))
	case *Tuple:
		return &Tuple{Names: v.Names, Parts: each(v.Parts)}
	}
	return v
}

// Mentions reports whether v is or holds an object that passes test.
func Mentions(v Value, test func(*Object) bool) bool {
	inside := func(v Value) bool { return Mentions(v, test) }
	switch v := v.(type) {
	case *Object:
		return test(v)
	case *Collection:
		return slices.ContainsFunc(v.Elems, inside)
	case *Tuple:
		return slices.ContainsFunc(v.Parts, inside)
	}
	return false
}

// HoldsObject reports whether v is or holds an object.
func HoldsObject(v Value) bool { return Mentions(v, func(*Object) bool { return true }) }

// Widen makes reals of the integers that are stored where t has Real.
func Widen(v Value, t types.Type) Value {
	switch v := v.(type) {
	case Number:
		return v.AsReal(t == types.Real)
	case *Collection:
		if collection, ok := t.(types.Collection); ok {
			elems := make([]Value, len(v.Elems))
			for i, elem := range v.Elems {
				elems[i] = Widen(elem, collection.Elem)
			}
			return NewCollection(v.Kind, elems)
		}
	case *Tuple:
		if tuple, ok := t.(*types.Tuple); ok {
			parts := make([]Value, len(v.Parts))
			for i, part := range v.Parts {
				parts[i] = Widen(part, tuple.Parts[i].Type)
			}
			return &Tuple{Names: v.Names, Parts: parts}
		}
	}
	return v
}
