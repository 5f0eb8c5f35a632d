package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Equals returns where a and b are equal by OCL's =. Neither may be invalid or cut off.
func (e *Encoder) Equals(a, b *Value) lit {
	if a == b {
		return yes
	}
	e.Spend(1)
	ways := []lit{e.And(a.Null, b.Null)}
	for _, f := range a.Forms {
		if g := b.formOf(f.shape()); g.When != no {
			ways = append(ways, e.equalForms(f, g))
		}
	}
	return e.Or(ways...)
}

func (e *Encoder) equalForms(f, g Form) lit {
	var same lit
	switch p := f.Payload.(type) {
	case Atoms:
		return circuit.Meet(e.Circuit, p, g.Payload.(Atoms))
	case Truth:
		same = e.Same(p.True, g.Payload.(Truth).True)
	case Number:
		same = e.Equal(e.aligned(p, g.Payload.(Number)))
	case *Text:
		same = e.equalTexts(p, g.Payload.(*Text))
	case *Collection:
		same = e.equalCollections(p, g.Payload.(*Collection))
	case *Tuple:
		parts := make([]lit, len(p.Parts))
		for i, part := range p.Parts {
			parts[i] = e.Equals(part, g.Payload.(*Tuple).Parts[i])
		}
		same = e.And(parts...)
	}
	return e.And(f.When, g.When, same)
}

func (e *Encoder) equalCollections(c, d *Collection) lit {
	var demands []lit
	switch {
	case len(c.Elems) == 0 || len(d.Elems) == 0:
		return e.And(e.IsEmpty(c), e.IsEmpty(d))
	case c.Kind == types.Set:
		return e.And(e.includesAll(c, d), e.includesAll(d, c))
	case c.Kind == types.Bag:
		return e.equalBags(c, d)
	}
	for _, pair := range e.zip(e.packed(c), e.packed(d)) {
		demands = append(demands, e.Same(pair[0].When, pair[1].When), e.Implies(pair[0].When, e.Equals(pair[0].Value, pair[1].Value)))
	}
	return e.And(demands...)
}

// equalBags compares how often two bags have each value: each constant if there are few, and else each element of the first.
func (e *Encoder) equalBags(c, d *Collection) lit {
	values, demands := c.Elems, []lit{e.SameCount(GuardsOf(c.Elems), GuardsOf(d.Elems))}
	if constants, simple := e.Constants(slices.Concat(c.Elems, d.Elems)); simple && len(constants) <= 2*len(c.Elems) {
		values = seq.Map(constants, func(constant Guarded) Guarded { return Guarded{yes, constant.Value} })
	}
	for _, v := range values {
		demands = append(demands, e.Implies(v.When, e.SameCount(e.Matching(c, v.Value), e.Matching(d, v.Value))))
	}
	return e.And(demands...)
}

// zip pairs two lists up, the shorter filled with elements that are not there.
func (e *Encoder) zip(a, b []Guarded) [][2]Guarded {
	pairs := make([][2]Guarded, max(len(a), len(b)))
	for i := range pairs {
		pairs[i] = [2]Guarded{{no, e.Null}, {no, e.Null}}
		if i < len(a) {
			pairs[i][0] = a[i]
		}
		if i < len(b) {
			pairs[i][1] = b[i]
		}
	}
	return pairs
}

// less returns where a is visited before b in an unordered collection, as value.Compare has it.
func (e *Encoder) less(a, b *Value) lit {
	if a == b {
		return no
	}
	ways := []lit{e.And(a.Null, b.Null.Not())}
	for _, f := range a.Forms {
		for _, g := range b.Forms {
			switch order := f.shape().compare(g.shape()); {
			case order < 0:
				ways = append(ways, e.And(f.When, g.When))
			case order == 0:
				ways = append(ways, e.And(f.When, g.When, e.lessPayloads(f.Payload, g.Payload)))
			}
		}
	}
	return e.Or(ways...)
}

func (e *Encoder) lessPayloads(a, b Payload) lit {
	var pairs [][2]Guarded
	switch p := a.(type) {
	case Truth:
		return e.And(p.False, b.(Truth).True)
	case Atoms:
		return e.lessAtoms(p, b.(Atoms))
	case Number:
		q := b.(Number)
		x, y := e.aligned(p, q)
		tie := e.And(p.Real.Not(), q.Real)
		if tie == no {
			return e.Less(x, y)
		}
		return e.If(tie, e.LessOrEqual(x, y), e.Less(x, y))
	case *Text:
		return e.lessTexts(p, b.(*Text))
	case *Collection:
		pairs = e.zip(e.packed(p), e.packed(b.(*Collection)))
	case *Tuple:
		pairs = e.zip(Inside(p), Inside(b))
	}
	less := no
	for _, pair := range slices.Backward(pairs) {
		x, y := pair[0], pair[1]
		decided := e.less(x.Value, y.Value)
		if less != no {
			decided = e.Or(decided, e.And(e.less(y.Value, x.Value).Not(), less))
		}
		less = e.And(y.When, e.Implies(x.When, decided))
	}
	return less
}

func (e *Encoder) lessAtoms(a, b Atoms) lit {
	var ways []lit
	for _, x := range a {
		var above []lit
		for _, y := range b {
			if e.compareAtoms(x.Value, y.Value) < 0 {
				above = append(above, y.When)
			}
		}
		ways = append(ways, e.And(x.When, e.Or(above...)))
	}
	return e.Or(ways...)
}

// compareAtoms is the one place where the names of objects are read, so it
// notes the classes whose objects are then no longer interchangeable.
func (e *Encoder) compareAtoms(a, b int32) int {
	x, y := e.Concrete(a), e.Concrete(b)
	first, isObject := x.(*value.Object)
	if second, alsoObject := y.(*value.Object); isObject && alsoObject && a != b {
		e.NoteOrderRead(first.Class)
		e.NoteOrderRead(second.Class)
		if int(max(a, b)) < e.state.Size() {
			return int(a - b) // the state lists its objects by name
		}
	}
	return value.Compare(x, y)
}

// NoteOrderRead records that the query reads the order of the objects of a class, so that their symmetry must not be broken.
func (e *Encoder) NoteOrderRead(class *types.Class) {
	if !e.Precision.OrderRead[class] {
		e.Precision.OrderRead[class] = true
		e.Stale = e.Stale || e.state.SymmetryBroken(class)
	}
}
