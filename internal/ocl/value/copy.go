package value

import (
	"cmp"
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
