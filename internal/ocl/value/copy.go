package value

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Copy returns a finished snapshot with objects of its own.
func (s *Snapshot) Copy() *Snapshot {
	return s.Renamed(func(i int) string { return s.Objects[i].Name })
}

// Renamed is Copy with a name for the object at each place. The names have to differ.
func (s *Snapshot) Renamed(name func(place int) string) *Snapshot {
	copied, copies := &Snapshot{}, make(map[string]*Object, len(s.Objects))
	for i, o := range s.Objects {
		c := copied.Add(name(i), o.Class)
		c.Pos, copies[o.Name] = o.Pos, c
	}
	own := func(o *Object) Value { return cmp.Or(copies[o.Name], o) }
	for i, o := range s.Objects {
		for j, values := range o.stored {
			for _, v := range values {
				copied.Objects[i].Append(o.Class.Features[j], ReplaceObjects(v, own))
			}
		}
	}
	copied.Finish()
	return copied
}

// Own returns v with the snapshot's object of the same name for each that it holds, where there is one.
func (s *Snapshot) Own(v Value) Value {
	return ReplaceObjects(v, func(o *Object) Value { return cmp.Or(s.named[o.Name], o) })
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
