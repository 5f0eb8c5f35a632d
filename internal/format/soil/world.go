package soil

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/format/use"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// A world is the state while a script runs. Unlike a snapshot it can change. A
// value stands for an object of the world with the object's handle, which has no features.
type world struct {
	view      *use.View
	objects   []*object
	named     map[string]*object // those that are alive
	links     []*link
	linked    map[linkKey]*link // those that are alive
	variables map[string]typed
	numbered  map[*types.Class]int // the last number that was tried for a name
	built     *value.Snapshot      // nil if the world has changed since
}

// typed is a value with its static type.
type typed struct {
	value.Value
	t types.Type
}

type object struct {
	handle     *value.Object
	attributes map[*types.Feature]value.Value
	links      []*link // those that it is or takes part in
}

type link struct {
	core.Link
	key  linkKey
	gone bool
}

type linkKey struct {
	association *core.Association
	members     value.Key
}

func newWorld(view *use.View) *world {
	return &world{
		view: view, named: map[string]*object{}, linked: map[linkKey]*link{},
		variables: map[string]typed{}, numbered: map[*types.Class]int{},
	}
}

// alive returns the object of a handle, or nil if it was destroyed.
func (w *world) alive(handle *value.Object) *object {
	if o := w.named[handle.Name]; o != nil && o.handle == handle {
		return o
	}
	return nil
}

// create makes an object. Without a name it gets one as in USE, such as Person1.
func (w *world) create(name string, class *types.Class, pos source.Pos) (*object, error) {
	if first := w.named[name]; first != nil {
		return nil, source.Errorf(pos, "there is already an object %q, made at %s", name, first.handle.Pos)
	}
	for name == "" || w.named[name] != nil {
		w.numbered[class]++
		name = w.view.Type(class) + strconv.Itoa(w.numbered[class])
	}
	o := &object{handle: &value.Object{Name: name, Class: class, Pos: pos}, attributes: map[*types.Feature]value.Value{}}
	w.objects, w.named[name], w.built = append(w.objects, o), o, nil
	return o, nil
}

func (w *world) set(o *object, f *types.Feature, v value.Value) { o.attributes[f], w.built = v, nil }

// destroy removes an object with its links.
func (w *world) destroy(handle *value.Object) {
	o := w.alive(handle)
	if o == nil {
		return
	}
	delete(w.named, handle.Name)
	w.built = nil
	for _, l := range o.links {
		w.unlink(l)
	}
}

func keyOf(a *core.Association, l core.Link) linkKey {
	members := slices.Clone(l.Qualifiers)
	for _, o := range l.Objects {
		members = append(members, value.String(o.Name))
	}
	return linkKey{a, value.KeyOf(value.NewCollection(types.Sequence, members))}
}

func (w *world) link(a *core.Association, members core.Link) {
	l := &link{Link: members, key: keyOf(a, members)}
	w.links, w.linked[l.key], w.built = append(w.links, l), l, nil
	for _, handle := range append(slices.Clip(l.Objects), l.Instance) {
		if handle != nil {
			o := w.alive(handle)
			o.links = append(o.links, l)
		}
	}
}

func (w *world) unlink(l *link) {
	if l.gone {
		return
	}
	delete(w.linked, l.key)
	if l.gone, w.built = true, nil; l.Instance != nil {
		w.destroy(l.Instance)
	}
}

// snapshot returns the present state.
func (w *world) snapshot() *value.Snapshot {
	if w.built != nil {
		return w.built
	}
	s := &value.Snapshot{}
	w.built = s
	w.objects = slices.DeleteFunc(w.objects, func(o *object) bool { return w.alive(o.handle) == nil })
	w.links = slices.DeleteFunc(w.links, func(l *link) bool { return l.gone })
	for _, o := range w.objects {
		s.Add(o.handle.Name, o.handle.Class).Pos = o.handle.Pos
	}
	for _, o := range w.objects {
		for f, v := range o.attributes {
			values := []value.Value{w.export(v)}
			if c, ok := values[0].(*value.Collection); ok && f.Mult.Many() {
				values = slices.Clone(c.Elems)
			}
			s.Object(o.handle.Name).Append(f, slices.DeleteFunc(values, func(v value.Value) bool { return v == value.Null })...)
		}
	}
	for _, l := range w.links {
		var made core.Link
		for _, o := range l.Objects {
			made.Objects = append(made.Objects, s.Object(o.Name))
		}
		for _, q := range l.Qualifiers {
			made.Qualifiers = append(made.Qualifiers, w.export(q))
		}
		if l.Instance != nil {
			made.Instance = s.Object(l.Instance.Name)
		}
		w.view.Insert(s, l.key.association, made)
	}
	s.Finish()
	return s
}

// export returns v with the objects of the snapshot that was built last, and null for those destroyed.
func (w *world) export(v value.Value) value.Value {
	return value.ReplaceObjects(v, func(handle *value.Object) value.Value {
		if w.alive(handle) == nil {
			return value.Null
		}
		return w.built.Object(handle.Name)
	})
}
