package sym

import (
	"math/big"

	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Ranges up to these lengths are written out. Longer ones are cut off at the depth.
const (
	maxOpenRange     = 300
	MaxConstantRange = 200_000
)

// RangeOf returns Sequence{first..last}. A range that may be too long to write out is cut off after depth elements.
func (e *Encoder) RangeOf(first, last *Value, depth int) *Value {
	return e.Strict([]*Value{first, last}, Never, func(bounds []*Value) *Value {
		return arithmetic(func(e *Encoder, from, to Number) *Value { return span(e, from, to, depth) })(e, bounds)
	})
}

// span returns Sequence{from..to}.
func span(e *Encoder, from, to Number, depth int) *Value {
	lo, _ := from.Num.Bounds()
	_, hi := to.Num.Bounds()
	longest, limit := new(big.Int).Sub(hi, lo), int64(maxOpenRange)
	if from.Num.Known() != nil && to.Num.Known() != nil {
		limit = MaxConstantRange
	}
	length := int64(depth)
	if longest.Cmp(big.NewInt(limit)) < 0 {
		length = limit
	}
	c := &Collection{Kind: types.Sequence, Order: Listed, Dense: true}
	for k := int64(0); ; k++ {
		e.Spend(8)
		next := e.Add(from.Num, e.Const(k))
		in := e.LessOrEqual(next, to.Num)
		switch {
		case in == no:
			return Of(c)
		case k == length && limit == MaxConstantRange:
			return e.CutOff(Of(c), in, value.TooLarge)
		case k == length:
			return e.CutOff(Of(c), in, value.TooDeep)
		}
		c.Elems = append(c.Elems, Guarded{in, e.Integer(next)})
	}
}
