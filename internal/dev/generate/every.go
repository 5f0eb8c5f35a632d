package generate

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An enumerator goes through the snapshots of a scope.
type enumerator struct {
	scope   *scope.Scope
	objects []*value.Object // only their names and classes
	cells   []cell
	found   []*value.Snapshot
	left    int // how many more steps may be taken
}

// stepsPerCandidate weighs a whole snapshot against a step towards one, which may be a dead end.
const stepsPerCandidate = 30

// A cell is a stored feature of an object, with the values that it holds at present.
type cell struct {
	object  *value.Object
	feature *types.Feature
	values  []value.Value
}

// Every returns all snapshots in the scope of a [Tiny] model that meet the
// multiplicities. There are as many strings as objects, which is all that
// comparing them with each other can tell apart. It fails if that is more
// work than to look at limit candidates.
func Every(sc *scope.Scope, limit int) ([]*value.Snapshot, bool) {
	l := &enumerator{scope: sc, left: limit * stepsPerCandidate}
	l.populate(sc.Model.Classes)
	return l.found, l.left >= 0
}

// Counted reports whether a snapshot has as many objects of each class as the scope allows.
func Counted(sc *scope.Scope, objects []*value.Object) bool {
	count := func(classes ...*types.Class) int {
		return len(seq.Filter(objects, func(o *value.Object) bool { return slices.Contains(classes, o.Class) }))
	}
	for class, r := range sc.Counts {
		if !r.Allows(count(class)) {
			return false
		}
	}
	return !slices.ContainsFunc(sc.Groups, func(g scope.Group) bool { return !g.Count.Allows(count(g.Classes...)) })
}

func (l *enumerator) populate(classes []*types.Class) {
	if len(classes) == 0 {
		l.cells = nil
		for _, o := range l.objects {
			for _, f := range o.Class.Features {
				l.cells = append(l.cells, cell{object: o, feature: f})
			}
		}
		if Counted(l.scope, l.objects) {
			l.fill(0)
		}
		return
	}
	class, before := classes[0], len(l.objects)
	for n := range l.scope.Counts[class].Upper + 1 {
		l.populate(classes[1:])
		l.objects = append(l.objects, &value.Object{Name: ObjectName(l.scope, class, n), Class: class})
	}
	l.objects = l.objects[:before]
}

// fill tries all that the cells from i on can hold.
func (l *enumerator) fill(i int) {
	if i == len(l.cells) {
		l.finish()
		return
	}
	c := &l.cells[i]
	most := l.scope.ListSize(c.object.Class, c.feature).Upper
	if !l.scope.Mult(c.feature).Many() {
		most = 1
	}
	domain := l.domain(c, c.feature.Elem)
	if c.feature.Nullable {
		domain = append(domain, value.Null)
	}
	var extend func(from int)
	extend = func(from int) {
		l.left--
		if l.left >= 0 && l.scope.Mult(c.feature).Allows(len(c.values)) && l.consistent(i) {
			l.fill(i + 1)
		}
		for k := from; k < len(domain) && len(c.values) < most && l.left >= 0; k++ {
			if c.feature.Repeats() || !slices.Contains(c.values, domain[k]) {
				c.values = append(c.values, domain[k])
				if c.feature.Kind.Ordered() {
					extend(0)
				} else {
					extend(k)
				}
				c.values = c.values[:len(c.values)-1]
			}
		}
	}
	extend(0)
}

// collections returns each collection of a kind that has at most so many of the elements.
func collections(kind types.Kind, elems []value.Value, most int) []value.Value {
	all := []value.Value{value.NewCollection(kind, nil)}
	for i := 0; i < len(all); i++ {
		shorter := all[i].(*value.Collection).Elems
		for _, elem := range elems {
			longer := value.NewCollection(kind, append(slices.Clone(shorter), elem))
			if len(longer.Elems) <= most && !slices.ContainsFunc(all, func(known value.Value) bool { return value.Equal(known, longer) }) {
				all = append(all, longer)
			}
		}
	}
	return all
}

func (l *enumerator) domain(c *cell, t types.Type) []value.Value {
	var all []value.Value
	switch t := t.(type) {
	case types.Collection:
		return collections(t.Kind, append(l.domain(c, t.Elem), value.Null), l.scope.ListSize(c.object.Class, c.feature).Upper)
	case *types.Class:
		for _, o := range l.objects {
			if o.Class.Is(t) {
				all = append(all, o)
			}
		}
	case *types.Enum:
		for i := range t.Literals {
			all = append(all, value.Literal{Enum: t, Index: i})
		}
	default:
		if t == types.Boolean {
			return []value.Value{value.False, value.True}
		}
		if t == types.String {
			for _, o := range l.objects {
				all = append(all, value.String(o.Name))
			}
			return all
		}
		d, _, _ := l.scope.Domain(c.object.Class, c.feature, t)
		for n := d.Grid.From; n.Cmp(d.Grid.To) <= 0; n = n.Add(d.Grid.Step) {
			all = append(all, n)
		}
	}
	return all
}

// consistent reports whether cell i agrees with those up to it about opposites and containers.
func (l *enumerator) consistent(i int) bool {
	c := l.cells[i]
	holds := func(c cell, o *value.Object) int {
		return len(seq.Filter(c.values, func(v value.Value) bool { return v == o }))
	}
	for _, other := range l.cells[:i] {
		if other.feature == c.feature.Opposite && holds(c, other.object) != holds(other, c.object) ||
			c.feature.Containment && other.feature.Containment && slices.ContainsFunc(c.values, func(v value.Value) bool { return slices.Contains(other.values, v) }) {
			return false
		}
	}
	return !c.feature.Containment || holds(c, c.object) == 0
}

func (l *enumerator) finish() {
	l.left -= stepsPerCandidate
	snapshot := &value.Snapshot{}
	for _, o := range l.objects {
		snapshot.Add(o.Name, o.Class)
	}
	for _, c := range l.cells {
		for _, v := range c.values {
			v = value.ReplaceObjects(v, func(o *value.Object) value.Value { return snapshot.Object(o.Name) })
			snapshot.Object(c.object.Name).Append(c.feature, v)
		}
	}
	snapshot.Finish()
	if !slices.ContainsFunc(eval.New(context.Background(), snapshot).Validate(nil), func(v eval.Violation) bool { return !l.scope.Loose[v.Multiplicity] }) {
		l.found = append(l.found, snapshot)
	}
}
