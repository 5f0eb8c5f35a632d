package sym

import (
	"math/big"
	"unicode"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file converts between numbers and their decimal spelling.

var zero, maxRune = big.NewInt(0), big.NewInt(unicode.MaxRune)

func powerOfTen(n int64) *big.Int { return new(big.Int).Exp(big.NewInt(10), big.NewInt(n), nil) }

// isChar returns whether s has one of the given characters, which ascend, at an offset.
func (e *Encoder) isChar(s *Spelling, i int, chars string) lit {
	if i >= len(s.Has) {
		return no
	}
	var ranges []int32
	for _, r := range chars {
		ranges = append(ranges, r, r)
	}
	return e.And(s.Has[i], e.InRanges(s.Chars[i], ranges))
}

// readDigits reads, as one number, the digits of s at the offsets for which counts holds.
func readDigits(e *Encoder, s *Spelling, counts func(i int) lit) *circuit.Int {
	n := e.Const(0)
	for i, char := range s.Chars {
		if take := e.And(counts(i), e.isChar(s, i, "0123456789")); take != no {
			digit := e.Narrow(e.Sub(char, e.Const('0')), zero, big.NewInt(9))
			n = e.IfInt(take, e.Add(e.Mul(n, e.Const(10)), digit), n)
		}
	}
	return n
}

func parseInteger(e *Encoder, s *Spelling) *Value {
	n := e.NegIf(e.isChar(s, 0, "-"), readDigits(e, s, func(int) lit { return yes }))
	return e.ValidIf(e.matches(s, `[-+]?[0-9]+`), e.Integer(n))
}

// maxExponent bounds the exponents that the solver can choose in a string.
const maxExponent = 20

func parseReal(e *Encoder, s *Spelling) *Value {
	wellFormed := e.matches(s, `[-+]?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?`)
	if wellFormed == no {
		return e.Invalid
	}
	inExponent := make([]lit, len(s.Has))
	var decimals, minus []lit
	afterDot, afterE := no, no
	for i := range s.Has {
		afterE = e.Or(afterE, e.isChar(s, i, "Ee"))
		inExponent[i] = afterE
		decimals, minus = append(decimals, e.And(s.Has[i], afterDot, afterE.Not())), append(minus, e.And(afterE, e.isChar(s, i, "-")))
		afterDot = e.Or(afterDot, e.isChar(s, i, "."))
	}
	scale := func(x *circuit.Int, limit int) *Value {
		return eachSmall(e, x, int64(limit), value.MaxExponent, func(n int64) *Value {
			return e.fraction(e.BigConst(powerOfTen(max(n, 0))), e.BigConst(powerOfTen(max(-n, 0))), yes)
		})
	}
	digits := e.Integer(e.NegIf(e.isChar(s, 0, "-"), readDigits(e, s, func(i int) lit { return inExponent[i].Not() })))
	exponent := e.NegIf(e.Or(minus...), readDigits(e, s, func(i int) lit { return inExponent[i] }))
	factors := []*Value{digits, scale(e.Neg(e.Count(decimals)), len(s.Has)), scale(exponent, maxExponent)}
	return e.ValidIf(wellFormed, e.Strict(factors, Never, func(a []*Value) *Value {
		return multiply(e, The[Number](multiply(e, The[Number](a[0]), The[Number](a[1]))), The[Number](a[2]))
	}))
}

func toString(e *Encoder, v *Value) *Value {
	switch p := v.Forms[0].Payload.(type) {
	case Truth:
		return e.IfValue(p.True, Of(constantText("true")), Of(constantText("false")))
	case Atoms:
		return e.EachAtom(p, func(id int32) *Value {
			if literal, ok := e.Concrete(id).(value.Literal); ok {
				return Of(constantText(literal.Name()))
			}
			return Of(constantText(e.Concrete(id).String()))
		})
	case Number:
		if cases := e.Cases(p.Num, maxConstantPairs); p.Den.Known() != nil && len(cases) > 1 {
			return e.Merge(seq.Map(cases, func(o circuit.Option[int64]) Guarded {
				return Guarded{o.When, toString(e, Of(Number{e.Const(o.Value), p.Den, p.Real}))}
			})...)
		}
		var branches []Guarded
		if p.Real != no {
			branches = append(branches, Guarded{p.Real, decimal(e, p, decimalsOf(p.Den))})
		}
		if p.Real != yes {
			branches = append(branches, Guarded{p.Real.Not(), decimal(e, p, 0)})
		}
		return e.Merge(branches...)
	}
	return v
}

// decimalsOf returns how many decimals toString can need for a Real with this denominator.
func decimalsOf(den *circuit.Int) int {
	for n := 1; den.Known() != nil && n < library.ToStringDecimals; n++ {
		if new(big.Int).Rem(powerOfTen(int64(n)), den.Known()).Sign() == 0 {
			return n
		}
	}
	return library.ToStringDecimals
}

// decimal spells n rounded to so many decimals, from its last character to its first.
func decimal(e *Encoder, n Number, decimals int) *Value {
	scaled := e.Mul(e.Abs(n.Num), e.BigConst(powerOfTen(int64(decimals))))
	if den := n.Den.Known(); den != nil && new(big.Int).Rem(powerOfTen(int64(decimals)), den).Sign() == 0 {
		scaled = e.Mul(e.Abs(n.Num), e.BigConst(new(big.Int).Quo(powerOfTen(int64(decimals)), den)))
	} else {
		scaled = e.Abs(e.nearest(scaled, n.Den))
	}
	positive := func(x *circuit.Int) lit { return e.Less(e.Const(0), x) }
	result := &Spelling{}
	prepend := func(when lit, char *circuit.Int) {
		result = concat(e, &Spelling{[]lit{when}, []*circuit.Int{char}}, result)
	}
	rest, significant := scaled, no
	for place := 0; place <= decimals || !rest.Is(0); place++ {
		higher, digit := e.QuoRem(rest, e.Const(10))
		shown := positive(rest)
		switch {
		case place < decimals-1:
			significant = e.Or(significant, positive(digit))
			shown = significant
		case place <= decimals:
			shown = yes
		}
		prepend(shown, e.Add(digit, e.Const('0')))
		rest = higher
		if place == decimals-1 {
			prepend(yes, e.Const('.'))
		}
	}
	prepend(e.And(e.Negative(n.Num), positive(scaled)), e.Const('-'))
	return Of(Spelt(result))
}
