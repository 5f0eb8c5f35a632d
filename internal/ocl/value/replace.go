package value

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
