package encode

import (
	"math/bits"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// allDifferent returns whether no two of the elements that are there are equal.
func (e *Encoder) allDifferent(elems []element) lit {
	var demands []lit
	if groups, simple := e.groups(elems); simple {
		for _, g := range groups {
			demands = append(demands, e.LessOrEqual(e.Count(g.whens()), e.Const(1)))
		}
		return e.And(append(demands, e.fitsInto(elems, len(groups)))...)
	}
	if limit := e.State.scope.DistinctStrings; limit > 0 && !slices.ContainsFunc(elems, func(elem element) bool {
		t, when := as[*text](elem.value)
		return when != yes || t.code == nil
	}) {
		// A numbered string is one that the state stores or a run chooses, or a word.
		demands = append(demands, e.fitsInto(elems, limit+e.layout.Chosen+len(e.lexicon.codes)))
	}
	for i, a := range elems {
		for _, b := range elems[:i] {
			demands = append(demands, e.And(a.in, b.in, e.equal(a.value, b.value)).Not())
		}
	}
	return e.And(demands...)
}

// fitsInto returns whether no more than so many elements are there. That follows
// if they differ and have so many values, but a solver cannot count pigeons.
func (e *Encoder) fitsInto(elems []element, values int) lit {
	if e.layout.NoCounting {
		return yes
	}
	return e.LessOrEqual(e.Count(guardsOf(elems)), e.Const(int64(values)))
}

// maxComparedInPairs bounds the values that a windowed scope compares with each other.
const maxComparedInPairs = 32

// unique is isUnique on the values of its body. A scope with a Window only serves
// to find a witness, so there many numbers or strings are simply counted off; the
// result is cut off where they are not.
func (e *Encoder) unique(elems []element) *Value {
	if e.State.scope.Window > 0 && len(elems) > maxComparedInPairs {
		if counted, ok := e.countedOff(elems); ok {
			return e.cutOff(e.booleans[yes], counted.Not(), value.TooLarge)
		}
	}
	return boolean(e.allDifferent(elems))
}

// countedOff returns whether the low bits of the elements that are there count up, which makes them all different.
func (e *Encoder) countedOff(elems []element) (lit, bool) {
	width := bits.Len(uint(len(elems) - 1))
	var demands []lit
	var first form
	for i, elem := range elems {
		if len(elem.value.forms) != 1 {
			return no, false
		}
		f := elem.value.forms[0]
		if i == 0 {
			first = f
		}
		var x *circuit.Int
		start := int64(0)
		switch p := f.payload.(type) {
		case number:
			if model, ok := first.payload.(number); ok && model.den == p.den {
				lo, _ := model.num.Bounds()
				if x, start = p.num, 1; lo.IsInt64() && lo.Sign() >= 0 {
					start = lo.Int64()
				}
			}
		case *text:
			if _, ok := first.payload.(*text); ok {
				x = p.code
			}
		}
		if x == nil {
			return no, false
		}
		low := e.Bits(x, width)
		for bit := range low {
			low[bit] = e.Same(low[bit], circuit.Bool((start+int64(i))>>bit&1 == 1))
		}
		demands = append(demands, e.Implies(elem.in, e.And(append(low, f.when)...)))
	}
	return e.And(demands...), true
}
