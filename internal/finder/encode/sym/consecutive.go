package sym

import (
	"math/big"
	"math/bits"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxComparedInPairs is the most values that isUnique compares in pairs under banded links.
const maxComparedInPairs = 32

// unique is isUnique on the values of its body. A scope with banded links serves only to find a witness. There a long list
// of numbers, strings or tuples of those is asked to be consecutive, which is cheaper, and the result is cut off where it is not.
func unique(e *Encoder, elems []Guarded) *Value {
	if e.state.Scope().Band > 0 && len(elems) > maxComparedInPairs {
		if counting, ok := consecutive(e, elems); ok {
			return e.CutOff(e.Booleans[yes], counting.Not(), value.TooLarge)
		}
	}
	return Boolean(e.AllDifferent(elems))
}

// A digit is a number inside a value, which tells it from other values where it is defined.
type digit struct {
	*circuit.Int
	den     *circuit.Int // nil for a string
	defined lit
}

// digitsOf returns the number or the numbered string that v is, or those among its parts.
func (e *Encoder) digitsOf(v *Value) (digits []digit) {
	if len(v.Forms) != 1 {
		return nil
	}
	switch f := v.Forms[0]; p := f.Payload.(type) {
	case Number:
		return []digit{{p.Num, p.Den, f.When}}
	case *Text:
		if p.Code != nil {
			return []digit{{p.Code, nil, f.When}}
		}
	case *Tuple:
		for _, part := range p.Parts {
			inner := e.digitsOf(part)
			if inner == nil {
				inner = []digit{{e.Const(0), nil, no}} // It keeps the others in their places.
			}
			digits = append(digits, digit{inner[0].Int, inner[0].den, e.And(f.When, inner[0].defined)})
		}
	}
	return digits
}

// consecutive returns whether the elements that are there count up, digit by digit, which makes them all different.
// ok is false if their digits differ in kind, or have too few values.
func consecutive(e *Encoder, elems []Guarded) (counting lit, ok bool) {
	model := e.digitsOf(elems[0].Value)
	var demands []lit
	for i, elem := range elems {
		digits, rest := e.digitsOf(elem.Value), int64(i)
		if len(digits) != len(model) || len(digits) == 0 || elem.Value.Forms[0].shape() != elems[0].Value.Forms[0].shape() {
			return no, false
		}
		for k, d := range digits {
			if d.den != model[k].den {
				return no, false
			}
			start, values := countingRange(model[k].Int, int64(len(elems)))
			low := e.Bits(d.Int, bits.Len64(uint64(values-1)))
			for bit := range low {
				low[bit] = e.Same(low[bit], circuit.Bool((start+rest%values)>>bit&1 == 1))
			}
			rest /= values
			if values > 1 {
				demands = append(demands, e.Implies(elem.When, e.And(append(low, d.defined)...)))
			}
		}
		if rest > 0 {
			return no, false
		}
	}
	return e.And(demands...), true
}

// countingRange returns where a number starts to count, and how many values it has to count through, up to a limit.
func countingRange(x *circuit.Int, limit int64) (start, values int64) {
	lo, hi := x.Bounds()
	values, start = limit, 1
	if span := new(big.Int).Sub(hi, lo); span.Cmp(big.NewInt(limit)) < 0 {
		values = span.Int64() + 1
	}
	if lo.IsInt64() && (lo.Sign() >= 0 || hi.Cmp(big.NewInt(values)) < 0) {
		start = lo.Int64()
	}
	return start, values
}
