package state

import (
	"math"
	"math/big"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file has the soft constraints that lead away from a solution which is no witness once its numbers are rounded
// to floating point.

// eachFloat visits the numbers that EMF would round, each with where the state stores it.
func (s *State) eachFloat(visit func(t datatype.Type, stored lit, n sym.Number)) {
	for _, f := range s.attributes {
		t, rounds := s.scope.Model.FloatType(f)
		if !rounds {
			continue
		}
		for _, o := range s.Members(f.Owner) {
			elems := []sym.Guarded{{When: yes, Value: o.cells[f].value}}
			if f.Mult.Many() {
				elems = sym.The[*sym.Collection](o.cells[f].value).Elems
			}
			for _, elem := range elems {
				if n, when := sym.As[sym.Number](elem.Value); when != no {
					visit(t, s.sym.And(o.Exists, elem.When, when), n)
				}
			}
		}
	}
}

// significandBits is the precision of a floating-point number of each width.
var significandBits = map[int]uint{32: 24, 64: 53}

// Representable returns soft constraints for numbers that rounding leaves as they are: quarters that fit the significand.
func (s *State) Representable() (soft []circuit.Lit) {
	e := s.sym
	s.eachFloat(func(t datatype.Type, stored lit, n sym.Number) {
		limit, scaled := new(big.Int).Lsh(big.NewInt(1), significandBits[t.FloatBits()]), e.Mul(n.Num, e.Const(4))
		quarters := e.Floor(scaled, n.Den)
		fits := e.And(e.LessOrEqual(e.BigConst(new(big.Int).Neg(limit)), quarters), e.LessOrEqual(quarters, e.BigConst(limit)))
		soft = append(soft, e.Implies(stored, e.And(fits, e.Equal(e.Mul(quarters, n.Den), scaled))))
	})
	return soft
}

// RoundedOtherwise returns a soft constraint for each number that rounding changes in a solution. It asks that the
// number is either the floating-point number that it was rounded to, or at least as far away as that number's
// neighbours.
func (s *State) RoundedOtherwise(holds func(circuit.Lit) bool) (soft []circuit.Lit) {
	e := s.sym
	s.eachFloat(func(t datatype.Type, stored lit, n sym.Number) {
		if !holds(stored) {
			return
		}
		was := value.Fraction(new(big.Rat).SetFrac(n.Num.Value(holds), n.Den.Value(holds)), true)
		nearest := t.Nearest(was)
		if math.IsInf(nearest, 0) {
			soft = append(soft, e.And(stored, e.Equals(sym.Of(n), e.Constant(was))).Not())
			return
		}
		if datatype.Exactly(nearest).Cmp(was) == 0 {
			return
		}
		constant := func(x float64) *sym.Value { return e.Constant(datatype.Exactly(x)) }
		below, above := t.Neighbours(nearest)
		soft = append(soft, e.Or(stored.Not(), e.Equals(sym.Of(n), constant(nearest)), e.Below(sym.Of(n), constant(below), true), e.Below(constant(above), sym.Of(n), true)))
	})
	return soft
}
