package value

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An Editor changes a finished snapshot in place, and can take its changes back.
// It keeps the snapshot ready to be read, but leaves the other end of a link to its caller.
type Editor struct {
	*Snapshot
	trail []change
}

// A change is undone and redone alike: by swapping what it holds with what the object does.
type change struct {
	object    *Object
	index     int // of a feature, or existence
	stored    []Value
	navigated Value
}

const existence = -1

// NewObject returns an object whose features are all unset, for [Editor.Insert].
func NewObject(name string, class *types.Class) *Object {
	o := (&Snapshot{}).Add(name, class)
	o.navigated = make([]Value, len(o.stored))
	for i, f := range class.Features {
		o.navigated[i] = navigation(f, nil)
	}
	return o
}

// Has reports whether o itself is one of the objects.
func (s *Snapshot) Has(o *Object) bool { return s.named[o.Name] == o }

// Set replaces the values of a feature. It takes values over, and never changes a list that it has held.
func (e *Editor) Set(o *Object, f *types.Feature, values []Value) {
	if !f.Kind.Ordered() || !f.Mult.Many() {
		slices.SortFunc(values, Compare)
	}
	e.apply(change{o, o.Class.Index(f), values, navigation(f, values)})
}

// Insert adds an object whose name is free.
func (e *Editor) Insert(o *Object) { e.apply(change{object: o, index: existence}) }

// Remove takes an object out. Its features, and those that hold it, stay as they are.
func (e *Editor) Remove(o *Object) { e.apply(change{object: o, index: existence}) }

func (e *Editor) apply(c change) {
	e.trail = append(e.trail, c)
	e.swap(&e.trail[len(e.trail)-1])
}

// Mark returns the number of changes so far.
func (e *Editor) Mark() int { return len(e.trail) }

// Undo takes back the changes since a mark.
func (e *Editor) Undo(mark int) {
	for i := len(e.trail) - 1; i >= mark; i-- {
		e.swap(&e.trail[i])
	}
	e.trail = e.trail[:mark]
}

// Commit makes the changes final, and the marks void.
func (e *Editor) Commit() { e.trail = e.trail[:0] }

// Rewound calls look while the snapshot is as it was at a mark.
func (e *Editor) Rewound(mark int, look func()) {
	for i := len(e.trail) - 1; i >= mark; i-- {
		e.swap(&e.trail[i])
	}
	look()
	for i := mark; i < len(e.trail); i++ {
		e.swap(&e.trail[i])
	}
}

// Touched calls visit for each change since a mark. The feature is nil if the object came or went.
func (e *Editor) Touched(mark int, visit func(*Object, *types.Feature)) {
	for _, c := range e.trail[mark:] {
		if c.index == existence {
			visit(c.object, nil)
		} else {
			visit(c.object, c.object.Class.Features[c.index])
		}
	}
}

func (e *Editor) swap(c *change) {
	o := c.object
	if c.index == existence {
		e.toggle(o)
		return
	}
	c.stored, o.stored[c.index] = o.stored[c.index], c.stored
	c.navigated, o.navigated[c.index] = o.navigated[c.index], c.navigated
	f := o.Class.Features[c.index]
	if !f.Containment {
		return
	}
	holder := Holder{o, f}
	for _, v := range c.stored {
		part := v.(*Object)
		part.Containers = slices.DeleteFunc(part.Containers, func(h Holder) bool { return h == holder })
	}
	for _, v := range o.stored[c.index] {
		part := v.(*Object)
		at, _ := slices.BinarySearchFunc(part.Containers, holder, func(a, b Holder) int {
			return cmp.Or(CompareNames(a.Object.Name, b.Object.Name), a.Object.Class.Index(a.Feature)-b.Object.Class.Index(b.Feature))
		})
		part.Containers = slices.Insert(part.Containers, at, holder)
	}
}

func (e *Editor) toggle(o *Object) {
	at, found := slices.BinarySearchFunc(e.Objects, o.Name, func(a *Object, name string) int { return CompareNames(a.Name, name) })
	if found {
		e.Objects = slices.Delete(e.Objects, at, at+1)
		delete(e.named, o.Name)
		return
	}
	if e.named == nil {
		e.named = map[string]*Object{}
	}
	e.Objects, e.named[o.Name] = slices.Insert(e.Objects, at, o), o
}

// Copy returns a finished snapshot with objects of its own.
func (s *Snapshot) Copy() *Snapshot {
	copied := &Snapshot{}
	for _, o := range s.Objects {
		copied.Add(o.Name, o.Class).Pos = o.Pos
	}
	for i, o := range s.Objects {
		for j, values := range o.stored {
			for _, v := range values {
				copied.Objects[i].Append(o.Class.Features[j], copied.Own(v))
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
