package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// equal returns where a and b are equal by OCL's =. Neither may be invalid or cut off.
func (e *Encoder) equal(a, b *Value) lit {
	if a == b {
		return yes
	}
	e.Spend(1)
	ways := []lit{e.And(a.Null, b.Null)}
	for _, f := range a.forms {
		if g := b.formOf(f.shape()); g.when != no {
			ways = append(ways, e.equalForms(f, g))
		}
	}
	return e.Or(ways...)
}

func (e *Encoder) equalForms(f, g form) lit {
	var same lit
	switch p := f.payload.(type) {
	case atoms:
		return circuit.Meet(e.Circuit, p, g.payload.(atoms))
	case truth:
		same = e.Same(p.isTrue, g.payload.(truth).isTrue)
	case number:
		same = e.Equal(e.aligned(p, g.payload.(number)))
	case *text:
		same = e.equalTexts(p, g.payload.(*text))
	case *collection:
		same = e.equalCollections(p, g.payload.(*collection))
	case *tuple:
		parts := make([]lit, len(p.parts))
		for i, part := range p.parts {
			parts[i] = e.equal(part, g.payload.(*tuple).parts[i])
		}
		same = e.And(parts...)
	}
	return e.And(f.when, g.when, same)
}

func (e *Encoder) equalCollections(c, d *collection) lit {
	var demands []lit
	switch {
	case len(c.elems) == 0 || len(d.elems) == 0:
		return e.And(e.empty(c), e.empty(d))
	case c.kind == types.Set:
		return e.And(e.includesAll(c, d), e.includesAll(d, c))
	case c.kind == types.Bag:
		demands = append(demands, e.Equal(e.size(c), e.size(d)))
		for _, elem := range c.elems {
			demands = append(demands, e.Implies(elem.in, e.Equal(e.occurrences(c, elem.value), e.occurrences(d, elem.value))))
		}
		return e.And(demands...)
	}
	for _, pair := range e.zip(e.packed(c), e.packed(d)) {
		demands = append(demands, e.Same(pair[0].in, pair[1].in), e.Implies(pair[0].in, e.equal(pair[0].value, pair[1].value)))
	}
	return e.And(demands...)
}

// zip pairs two lists up, the shorter filled with elements that are not there.
func (e *Encoder) zip(a, b []element) [][2]element {
	pairs := make([][2]element, max(len(a), len(b)))
	for i := range pairs {
		pairs[i] = [2]element{{no, e.null}, {no, e.null}}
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
	for _, f := range a.forms {
		for _, g := range b.forms {
			switch order := f.shape().compare(g.shape()); {
			case order < 0:
				ways = append(ways, e.And(f.when, g.when))
			case order == 0:
				ways = append(ways, e.And(f.when, g.when, e.lessPayloads(f.payload, g.payload)))
			}
		}
	}
	return e.Or(ways...)
}

func (e *Encoder) lessPayloads(a, b payload) lit {
	var pairs [][2]element
	switch p := a.(type) {
	case truth:
		return e.And(p.isFalse, b.(truth).isTrue)
	case atoms:
		return e.lessAtoms(p, b.(atoms))
	case number:
		q := b.(number)
		x, y := e.aligned(p, q)
		tie := e.And(p.real.Not(), q.real)
		if tie == no {
			return e.Less(x, y)
		}
		return e.If(tie, e.LessOrEqual(x, y), e.Less(x, y))
	case *text:
		return e.lessTexts(p, b.(*text))
	case *collection:
		pairs = e.zip(e.packed(p), e.packed(b.(*collection)))
	case *tuple:
		for i, part := range p.parts {
			pairs = append(pairs, [2]element{{yes, part}, {yes, b.(*tuple).parts[i]}})
		}
	}
	less := no
	for _, pair := range slices.Backward(pairs) {
		x, y := pair[0], pair[1]
		decided := e.less(x.value, y.value)
		if less != no {
			decided = e.Or(decided, e.And(e.less(y.value, x.value).Not(), less))
		}
		less = e.And(y.in, e.Implies(x.in, decided))
	}
	return less
}

func (e *Encoder) lessAtoms(a, b atoms) lit {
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
	x, y := e.atoms[a].concrete, e.atoms[b].concrete
	first, isObject := x.(*value.Object)
	if second, alsoObject := y.(*value.Object); isObject && alsoObject && a != b {
		e.seeOrder(first.Class)
		e.seeOrder(second.Class)
		if int(max(a, b)) < len(e.State.slots) {
			return int(a - b) // the state lists its objects by name
		}
	}
	return value.Compare(x, y)
}

func (e *Encoder) seeOrder(class *types.Class) {
	if !e.layout.OrderSeen[class] {
		e.layout.OrderSeen[class] = true
		e.Stale = e.Stale || e.State.ordered[class]
	}
}
