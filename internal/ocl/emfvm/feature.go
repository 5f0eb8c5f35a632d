package emfvm

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// xmiID names the identifier that an object has in its file.
const xmiID = "__xmiID__"

// feature returns the feature of an object that a call names, and aborts if there is none.
func (c *call) feature(o *object) *types.Feature {
	for _, f := range slices.Backward(o.class.Features) {
		if f.Role == c.name || f.Role == "" && f.Name == c.name && !f.State {
			return f
		}
	}
	kind := defect.UnknownFeature
	if c.hasBelow(o.class, c.name) {
		kind = defect.SubtypeFeature
	}
	c.abort(kind, c.pos, "%s has no %s", o.class, c.name)
	return nil
}

func (m *machine) read(c *call, o *object) datum {
	if c.name == xmiID {
		return m.giveUp("the identifier of an object in its file")
	}
	f := c.feature(o)
	if f.Derived {
		op := m.operationOf(o.class, func(op *core.Operation) bool { return op.Feature == f })
		if op == nil || o.source == nil {
			return m.giveUp("the derived feature %s, in the target", f)
		}
		return m.compute(c, op, o.source)
	}
	if f.Mult.Many() {
		m.spend(len(o.slots[f]))
		return sequence(slices.Clone(o.slots[f])...)
	}
	return first(o.slots[f])
}

// reset gives a feature that holds nothing its default.
func (m *machine) reset(o *object, f *types.Feature) {
	if v := m.Attributes.Unset(f); v != nil {
		o.slots[f] = []datum{m.valueIn(f, v)}
	}
}

// unset takes all values out of a feature.
func (m *machine) unset(c *call) {
	switch owner := c.self.(type) {
	case module:
		delete(m.fields, c.name)
	case *tuple:
		delete(owner.parts, c.name)
	case *object:
		m.clear(owner, c.feature(owner))
	default:
		c.refuse(0, owner, defect.TypeMismatch, "%s has nothing to unset", owner.sort())
	}
}

func (m *machine) clear(o *object, f *types.Feature) {
	for _, d := range slices.Clone(o.slots[f]) {
		unlink(o, f, d)
	}
	m.reset(o, f)
}

// set gives a value to what a call names. A many-valued feature gains it, and OclUndefined changes nothing.
// Only a binding or an assignment, which set leaves out, takes OclUndefined out of a collection first.
func (m *machine) set(c *call, d datum, leavesOut bool) {
	switch owner := c.self.(type) {
	case module:
		m.fields[c.name] = d
	case *tuple:
		owner.parts[c.name] = d
	default:
		if is[undefined](d) || is[nothing](d) {
			return
		}
		o := expect[*object](m, "setting "+c.name, c.pos, c.written[0], owner)
		if c.name == xmiID {
			return
		}
		f := c.feature(o)
		list, many := d.(*collection)
		if !many {
			m.store(c, o, f, m.widened(f, d))
			return
		}
		items := without(list.items, func(d datum) bool { return leavesOut && is[undefined](d) })
		if !f.Mult.Many() && len(items) == 0 && !types.Is[*types.Enum](f.Elem) {
			m.setNull(o, f)
		}
		for i, item := range items {
			if i == 0 || f.Mult.Many() {
				m.store(c, o, f, item)
			}
		}
	}
}

// setNull empties a single-valued feature. One of a primitive type gets its default.
func (m *machine) setNull(o *object, f *types.Feature) {
	m.clear(o, f)
	if t, _ := m.Attributes.DataType(f); !t.Primitive {
		delete(o.slots, f)
	}
}

// widened converts a number for a feature of Doubles or Floats. The engine does not do so inside a collection.
func (m *machine) widened(f *types.Feature, d datum) datum {
	x, _ := numeric(d)
	switch box := m.Attributes.Box(f); {
	case box == emf.Float && (is[integer](d) || is[double](d)):
		return single(x)
	case box == "" && f.Elem == types.Real && is[integer](d):
		return double(x)
	}
	return d
}

// store puts one value in a feature.
func (m *machine) store(c *call, o *object, f *types.Feature, d datum) {
	other, isObject := d.(*object)
	enum, isEnum := f.Elem.(*types.Enum)
	switch {
	case isEnum && m.literalIn(enum, d) == nil:
		m.abort(defect.BadValue, c.pos, "%s gets %s, which is no literal of %s, and the run aborts", f.Name, m.pretty(d, true), enum)
	case isEnum:
		d = m.datumOf(m.literalIn(enum, d), "")
	case isObject && other.model != o.model:
		m.note(Fault{Kind: defect.UnresolvedBinding, Pos: c.pos, Message: fmt.Sprintf("%s gets an instance of %s from %s, and that is dropped", f.Name, other.class, other.model)})
		return
	case !m.fits(f, d):
		aborts := !isObject || emf.Refuses(o.class, f)
		kind := map[bool]defect.Kind{true: defect.IncompatibleBinding, false: defect.BadValue}[isObject]
		m.note(Fault{Kind: kind, Pos: c.pos, Message: fmt.Sprintf("%s holds %s, but gets an instance of %s", f.Name, f.Elem, d.sort()), Aborts: aborts})
	}
	if f.Derived || m.Attributes.Declared(f).ReadOnly && !f.Mult.Many() {
		m.abort(defect.BadValue, c.pos, "%s cannot be changed, and the run aborts", f)
	}
	m.link(c, o, f, d)
}

func (m *machine) fits(f *types.Feature, d datum) bool {
	if box := m.Attributes.Box(f); box != "" {
		return d.sort() == box
	}
	if t, _ := m.Attributes.DataType(f); f.Elem == types.Any || t.Name == "EJavaObject" {
		return true
	}
	if o, ok := d.(*object); ok {
		return types.Conforms(o.class, f.Elem)
	}
	return d.sort() == f.Elem.String() || is[integer](d) && f.Elem == types.UnlimitedNatural
}

// link adds a value to a feature, as EMF does: a single-valued end loses what it has, and a part leaves its container.
func (m *machine) link(c *call, o *object, f *types.Feature, d datum) {
	if (!f.Repeats() || f.Containment || f.Opposite != nil) && o.holds(f, d) {
		return
	}
	other, isObject := d.(*object)
	whole, via, part := o, f, other
	if f.Opposite != nil && f.Opposite.Containment {
		whole, via, part = other, f.Opposite, o
	}
	if isObject && via.Containment {
		m.adopt(c, whole, via, part)
	}
	makeRoom(o, f)
	if f.Opposite != nil {
		makeRoom(other, f.Opposite)
		if other != o || f.Opposite != f {
			other.slots[f.Opposite] = append(other.slots[f.Opposite], o)
		}
	}
	o.slots[f] = append(o.slots[f], d)
	if isObject && via.Containment {
		part.container, part.via, part.placed = whole, via, c.pos
	}
}

// holds reports whether a feature has a value. For a part it need not search.
func (o *object) holds(f *types.Feature, d datum) bool {
	if part, ok := d.(*object); ok && f.Containment {
		return part.container == o && part.via == f
	}
	return indexOf(o.slots[f], d) >= 0
}

// adopt takes a part out of its container before it goes to another.
func (m *machine) adopt(c *call, whole *object, via *types.Feature, part *object) {
	if part.container != nil {
		if part.source == nil { // Refining mode moves those of the source on purpose.
			m.note(Fault{Kind: defect.ChildStealing, Pos: c.pos, Earlier: part.placed, Subject: via.String(), Message: fmt.Sprintf("%s takes an instance of %s out of %s", via, part.class, part.via)})
		}
		unlink(part.container, part.via, part)
	}
	for around, left := whole, len(m.objects); around != nil && left > 0; around, left = around.container, left-1 {
		if around == part {
			m.note(Fault{Kind: defect.ContainmentCycle, Pos: c.pos, Subject: via.String(), Message: fmt.Sprintf("%s makes an instance of %s contain itself", via, part.class)})
			return
		}
	}
}

func makeRoom(o *object, f *types.Feature) {
	if !f.Mult.Many() && len(o.slots[f]) > 0 {
		unlink(o, f, o.slots[f][0])
	}
}

// unlink takes a value out of a feature, and its owner out of the other end.
func unlink(o *object, f *types.Feature, d datum) {
	remove := func(o *object, f *types.Feature, d datum) {
		if i := slices.Index(o.slots[f], d); i >= 0 {
			o.slots[f] = slices.Delete(o.slots[f], i, i+1)
		}
		if part, ok := d.(*object); ok && f.Containment {
			part.container, part.via = nil, nil
		}
	}
	remove(o, f, d)
	if other, ok := d.(*object); ok && f.Opposite != nil {
		remove(other, f.Opposite, o)
	}
}
