package soil

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/use"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A world is the state while a script runs. In a value, an object of the world is represented by its
// handle. The handle's own features belong to the mirror, and may be out of date.
type world struct {
	view      *use.View
	objects   []*object
	named     map[string]*object // those that are alive
	linked    map[linkKey]*link  // those that are alive
	variables map[string]typed
	numbered  map[*types.Class]int // the last number that was tried for a name
	mirror
}

// typed is a value with its static type.
type typed struct {
	value.Value
	t types.Type
}

type object struct {
	handle *value.Object
	slots  []slot  // for each feature of its class
	links  []*link // those that it is or takes part in
	heldBy []*slot // the slots that have held it without a link back from it
	gone   bool
}

// A slot is a feature of one object.
type slot struct {
	owner     *object
	feature   *types.Feature
	attribute value.Value // nil if it was never assigned
	ends      []end
	stale     bool // the mirror lacks a change of it
}

// An end is an object that a slot holds while a link lasts.
type end struct {
	link *link
	to   *object
}

type link struct {
	key      linkKey
	instance *object // nil if the association has no class
	slots    []*slot
	gone     bool
}

type linkKey struct {
	association *core.Association
	first, last *value.Object
	rest        value.Key
}

func newWorld(view *use.View) *world {
	return &world{
		view: view, named: map[string]*object{}, linked: map[linkKey]*link{},
		variables: map[string]typed{}, numbered: map[*types.Class]int{}, mirror: newMirror(),
	}
}

func (o *object) slot(f *types.Feature) *slot { return &o.slots[o.handle.Class.Index(f)] }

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
		return nil, source.NewError(source.Duplicate, pos, "there is already an object %q", name).WithNote(first.handle.Pos, "it is made here")
	}
	if name == "" {
		name = w.freeName(w.view.Type(class), class)
	}
	o := w.add(name, class)
	o.handle.Pos = pos
	return o, nil
}

func (w *world) freeName(stem string, class *types.Class) (name string) {
	for name == "" || w.named[name] != nil {
		w.numbered[class]++
		name = stem + strconv.Itoa(w.numbered[class])
	}
	return name
}

func (w *world) add(name string, class *types.Class) *object {
	o := &object{handle: value.NewObject(name, class), slots: make([]slot, len(class.Features))}
	for i, f := range class.Features {
		o.slots[i] = slot{owner: o, feature: f}
	}
	w.objects, w.named[name], w.toggled = append(w.objects, o), o, append(w.toggled, o.handle)
	return o
}

// set assigns to an attribute.
func (w *world) set(o *object, f *types.Feature, v value.Value) {
	s := o.slot(f)
	w.eachObject(s.attribute, func(held *object) { w.changeOpposite(s, held) })
	s.attribute = v
	w.change(s)
	w.eachObject(v, func(held *object) {
		held.heldBy = append(held.heldBy, s)
		w.changeOpposite(s, held)
	})
}

func (w *world) eachObject(v value.Value, visit func(*object)) {
	value.ReplaceObjects(v, func(handle *value.Object) value.Value {
		if o := w.alive(handle); o != nil {
			visit(o)
		}
		return handle
	})
}

// destroy removes an object with its links.
func (w *world) destroy(handle *value.Object) {
	o := w.alive(handle)
	if o == nil {
		return
	}
	delete(w.named, handle.Name)
	o.gone, w.toggled = true, append(w.toggled, handle)
	for _, l := range o.links {
		w.unlink(l)
	}
	for _, f := range handle.Class.Features {
		w.set(o, f, nil)
	}
	for _, s := range o.heldBy {
		w.change(s)
	}
}

func keyOf(a *core.Association, l core.Link) linkKey {
	last := len(l.Objects) - 1
	key, rest := linkKey{association: a, first: l.Objects[0], last: l.Objects[last]}, slices.Clone(l.Qualifiers)
	for _, o := range l.Objects[1:last] {
		rest = append(rest, o)
	}
	if len(rest) > 0 {
		key.rest = value.KeyOf(value.NewCollection(types.Sequence, rest))
	}
	return key
}

// link puts a link where [core.Association] says that it is kept.
func (w *world) link(a *core.Association, members core.Link) {
	l := &link{key: keyOf(a, members)}
	w.linked[l.key] = l
	objects := make([]*object, len(members.Objects))
	for i, handle := range members.Objects {
		objects[i] = w.alive(handle)
		objects[i].links = append(objects[i].links, l)
	}
	hold := func(from *object, f *types.Feature, to *object) {
		s := from.slot(f)
		s.ends, l.slots = append(s.ends, end{l, to}), append(l.slots, s)
		w.change(s)
	}
	if a.Class == nil {
		forward, back := a.Ends[1].Feature, a.Ends[0].Feature
		hold(objects[0], forward, objects[1])
		if back == forward.Opposite {
			hold(objects[1], back, objects[0])
		} else if s := objects[0].slot(forward); forward.Opposite != nil { // the association stands for one reference of the two
			objects[1].heldBy, l.slots = append(objects[1].heldBy, s), append(l.slots, objects[1].slot(forward.Opposite))
			w.changeOpposite(s, objects[1])
		}
		return
	}
	if members.Instance == nil {
		members.Instance = w.add(w.freeName(a.Name+"#", a.Class), a.Class).handle
	}
	l.instance = w.alive(members.Instance)
	l.instance.links = append(l.instance.links, l)
	for i, e := range a.Ends {
		hold(l.instance, e.Feature, objects[i])
		hold(objects[i], e.Feature.Opposite, l.instance)
	}
	for i, v := range members.Qualifiers {
		if v != value.Null {
			w.set(l.instance, a.Qualifiers()[i], v)
		}
	}
}

func (w *world) unlink(l *link) {
	if l.gone {
		return
	}
	delete(w.linked, l.key)
	for _, s := range l.slots {
		w.change(s)
	}
	l.gone = true
	if l.instance != nil {
		w.destroy(l.instance.handle)
	}
}

// given returns what the script has put into a slot, with as(o) for each object o that is alive.
func (w *world) given(s *slot, as func(*object) value.Value) (values []value.Value) {
	if s.attribute != nil {
		values = []value.Value{w.present(s.attribute, as)}
		c, isCollection := values[0].(*value.Collection)
		if isCollection && s.feature.Mult.Many() {
			values = c.Elems
		}
		if !isCollection || !s.feature.Nullable {
			values = slices.DeleteFunc(values, func(v value.Value) bool { return v == value.Null })
		}
	}
	s.ends = slices.DeleteFunc(s.ends, func(e end) bool { return e.link.gone })
	for _, e := range s.ends {
		values = append(values, as(e.to))
	}
	return values
}

// present returns a copy of v with as(o) for each object that is alive, and null for the others.
func (w *world) present(v value.Value, as func(*object) value.Value) value.Value {
	return value.ReplaceObjects(v, func(handle *value.Object) value.Value {
		if o := w.alive(handle); o != nil {
			return as(o)
		}
		return value.Null
	})
}

// snapshot returns the state in which the script ends.
func (w *world) snapshot() *value.Snapshot {
	s := &value.Snapshot{}
	w.objects = slices.DeleteFunc(w.objects, func(o *object) bool { return o.gone })
	made := make(map[*object]*value.Object, len(w.objects))
	for _, o := range w.objects {
		made[o] = s.Add(o.handle.Name, o.handle.Class)
		made[o].Pos = o.handle.Pos
	}
	for _, o := range w.objects {
		for i, f := range o.handle.Class.Features {
			if values := w.given(&o.slots[i], func(o *object) value.Value { return made[o] }); len(values) > 0 || o.slots[i].attribute != nil {
				made[o].Append(f, values...)
			}
		}
	}
	s.Finish()
	return s
}
