package sym

import (
	"math/bits"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// AllDifferent returns whether no two of the elements that are there are equal.
func (e *Encoder) AllDifferent(elems []Element) lit {
	var demands []lit
	if groups, simple := e.groups(elems); simple {
		for _, g := range groups {
			demands = append(demands, e.LessOrEqual(e.Count(g.whens()), e.Const(1)))
		}
		return e.And(append(demands, e.fitsInto(elems, len(groups)))...)
	}
	if limit := e.state.Scope().DistinctStrings; limit > 0 && !slices.ContainsFunc(elems, func(elem Element) bool {
		t, when := As[*Text](elem.Value)
		return when != yes || t.Code == nil
	}) {
		// A numbered string is one that the state stores or a run chooses, or a word.
		demands = append(demands, e.fitsInto(elems, limit+e.Precision.Chosen+len(e.strings.codes)))
	}
	for i, a := range elems {
		for _, b := range elems[:i] {
			demands = append(demands, e.And(a.In, b.In, e.Equals(a.Value, b.Value)).Not())
		}
	}
	return e.And(demands...)
}

// fitsInto returns whether no more than so many elements are there. That follows
// if they differ and have so many values, but a solver cannot count pigeons.
func (e *Encoder) fitsInto(elems []Element, values int) lit {
	if e.Precision.NoCounting {
		return yes
	}
	return e.LessOrEqual(e.Count(GuardsOf(elems)), e.Const(int64(values)))
}

// maxComparedInPairs bounds the values that a windowed scope compares with each other.
const maxComparedInPairs = 32

// unique is isUnique on the values of its body. A scope with a Band only serves
// to find a witness, so there many numbers or strings are simply counted off; the
// result is cut off where they are not.
func (e *Encoder) unique(elems []Element) *Value {
	if e.state.Scope().Band > 0 && len(elems) > maxComparedInPairs {
		if counted, ok := e.consecutive(elems); ok {
			return e.CutOff(e.Booleans[yes], counted.Not(), value.TooLarge)
		}
	}
	return Boolean(e.AllDifferent(elems))
}

// consecutive returns whether the low bits of the elements that are there count up, which makes them all different.
func (e *Encoder) consecutive(elems []Element) (lit, bool) {
	width := bits.Len(uint(len(elems) - 1))
	var demands []lit
	var first Form
	for i, elem := range elems {
		if len(elem.Value.Forms) != 1 {
			return no, false
		}
		f := elem.Value.Forms[0]
		if i == 0 {
			first = f
		}
		var x *circuit.Int
		start := int64(0)
		switch p := f.Payload.(type) {
		case Number:
			if model, ok := first.Payload.(Number); ok && model.Den == p.Den {
				lo, _ := model.Num.Bounds()
				if x, start = p.Num, 1; lo.IsInt64() && lo.Sign() >= 0 {
					start = lo.Int64()
				}
			}
		case *Text:
			if _, ok := first.Payload.(*Text); ok {
				x = p.Code
			}
		}
		if x == nil {
			return no, false
		}
		low := e.Bits(x, width)
		for bit := range low {
			low[bit] = e.Same(low[bit], circuit.Bool((start+int64(i))>>bit&1 == 1))
		}
		demands = append(demands, e.Implies(elem.In, e.And(append(low, f.When)...)))
	}
	return e.And(demands...), true
}
