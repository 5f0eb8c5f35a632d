package state

import (
	"math"
	"math/big"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file has the wishes that lead away from a solution which floating-point rounding spoils.

// eachFloat visits the numbers that EMF would round, each with where the state stores it.
func (s *State) eachFloat(visit func(t datatype.Type, stored lit, n sym.Number)) {
	for _, f := range s.attributes {
		t, rounds := s.scope.Model.FloatType(f)
		if !rounds {
			continue
		}
		for _, o := range s.Members(f.Owner) {
			elems := []sym.Element{{In: yes, Value: o.cells[f].value}}
			if f.Mult.Many() {
				elems = sym.The[*sym.Collection](o.cells[f].value).Elems
			}
			for _, elem := range elems {
				if n, when := sym.As[sym.Number](elem.Value); when != no {
					visit(t, s.sym.And(o.Exists, elem.In, when), n)
				}
			}
		}
	}
}

// significandBits is the precision of a floating-point number of each width.
var significandBits = map[int]uint{32: 24, 64: 53}

// Representable returns wishes for numbers that rounding leaves as they are: quarters that fit the significand.
func (s *State) Representable() (wishes []circuit.Lit) {
	e := s.sym
	s.eachFloat(func(t datatype.Type, stored lit, n sym.Number) {
		limit, scaled := new(big.Int).Lsh(big.NewInt(1), significandBits[t.FloatBits()]), e.Mul(n.Num, e.Const(4))
		quarters := e.Floor(scaled, n.Den)
		fits := e.And(e.LessOrEqual(e.BigConst(new(big.Int).Neg(limit)), quarters), e.LessOrEqual(quarters, e.BigConst(limit)))
		wishes = append(wishes, e.Implies(stored, e.And(fits, e.Equal(e.Mul(quarters, n.Den), scaled))))
	})
	return wishes
}

// RoundedOtherwise returns a wish for each number that rounding changes in a solution: that
// it is the floating-point number which it was rounded to, or at least as far away as the next one.
func (s *State) RoundedOtherwise(holds func(circuit.Lit) bool) (wishes []circuit.Lit) {
	e := s.sym
	s.eachFloat(func(t datatype.Type, stored lit, n sym.Number) {
		if !holds(stored) {
			return
		}
		was := value.Fraction(new(big.Rat).SetFrac(n.Num.Value(holds), n.Den.Value(holds)), true)
		nearest := t.Nearest(was)
		if math.IsInf(nearest, 0) {
			wishes = append(wishes, e.And(stored, e.Equals(sym.Of(n), e.Constant(was))).Not())
			return
		}
		if datatype.Exactly(nearest).Cmp(was) == 0 {
			return
		}
		constant := func(x float64) *sym.Value { return e.Constant(datatype.Exactly(x)) }
		below, above := t.Neighbours(nearest)
		wishes = append(wishes, e.Or(stored.Not(), e.Equals(sym.Of(n), constant(nearest)), e.Below(sym.Of(n), constant(below), true), e.Below(constant(above), sym.Of(n), true)))
	})
	return wishes
}
