package value

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Inside returns the elements of a collection or the parts of a tuple. Other values have none.
func Inside(v Value) []Value {
	switch v := v.(type) {
	case *Collection:
		return v.Elems
	case *Tuple:
		return v.Parts
	}
	return nil
}

// ReplaceObjects returns v with something else for each object in it.
func ReplaceObjects(v Value, with func(*Object) Value) Value {
	each := func(values []Value) []Value {
		return seq.Map(values, func(v Value) Value { return ReplaceObjects(v, with) })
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
	if o, ok := v.(*Object); ok {
		return test(o)
	}
	return slices.ContainsFunc(Inside(v), func(part Value) bool { return Mentions(part, test) })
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
			return NewCollection(v.Kind, seq.Map(v.Elems, func(elem Value) Value { return Widen(elem, collection.Elem) }))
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

// Retain returns values with what own gives for each object in them. If that is nil, the object is dropped
// from the list, and from any collection. A tuple that has it as a part is dropped too.
func Retain(values []Value, own func(*Object) *Object) (left []Value) {
	for _, v := range values {
		switch v := v.(type) {
		case *Object:
			if o := own(v); o != nil {
				left = append(left, o)
			}
		case *Collection:
			left = append(left, NewCollection(v.Kind, Retain(v.Elems, own)))
		case *Tuple:
			if parts := Retain(v.Parts, own); len(parts) == len(v.Parts) {
				left = append(left, &Tuple{Names: v.Names, Parts: parts})
			}
		default:
			left = append(left, v)
		}
	}
	return left
}
