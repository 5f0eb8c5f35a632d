package eval

import (
	"math/big"

	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var numberFunctions = map[library.ID]function{
	library.Add:      arithmetic(func(a, b value.Number) value.Value { return a.Add(b) }),
	library.Subtract: arithmetic(func(a, b value.Number) value.Value { return a.Add(b.Neg()) }),
	library.Multiply: arithmetic(multiply),
	library.Divide:   arithmetic(divide),
	library.Negate:   arithmetic(func(a, _ value.Number) value.Value { return a.Neg() }),
	library.Abs:      arithmetic(func(a, _ value.Number) value.Value { return a.Mul(value.Int(a.Sign())) }),
	library.Floor:    arithmetic(func(a, _ value.Number) value.Value { return a.Floor() }),
	library.Round:    arithmetic(func(a, _ value.Number) value.Value { return a.Add(value.Fraction(big.NewRat(1, 2), true)).Floor() }),
	library.Div:      arithmetic(wholeDivision((*big.Int).Quo)),
	library.Mod:      arithmetic(wholeDivision((*big.Int).Rem)),
	library.Power:    arithmetic(power),
	library.Sqrt:     arithmetic(squareRoot),
	library.Finite:   arithmetic(func(a, _ value.Number) value.Value { return a }),
	library.Max:      func(_ *Evaluator, a []value.Value) value.Value { return extreme(a, 1) },
	library.Min:      func(_ *Evaluator, a []value.Value) value.Value { return extreme(a, -1) },

	library.Less:           func(_ *Evaluator, a []value.Value) value.Value { return value.Bool(order(a[0], a[1]) < 0) },
	library.LessOrEqual:    func(_ *Evaluator, a []value.Value) value.Value { return value.Bool(order(a[0], a[1]) <= 0) },
	library.Greater:        func(_ *Evaluator, a []value.Value) value.Value { return value.Bool(order(a[0], a[1]) > 0) },
	library.GreaterOrEqual: func(_ *Evaluator, a []value.Value) value.Value { return value.Bool(order(a[0], a[1]) >= 0) },
}

// arithmetic makes a function of one or two numbers that is invalid on *.
func arithmetic(f func(a, b value.Number) value.Value) function {
	return func(_ *Evaluator, args []value.Value) value.Value {
		a, okA := args[0].(value.Number)
		b, okB := args[len(args)-1].(value.Number)
		if !okA || !okB {
			return value.Invalid
		}
		return f(a, b)
	}
}

// order compares two strings, or two numbers by value with * on top. Null comes first.
func order(a, b value.Value) int {
	x, okX := a.(value.Number)
	y, okY := b.(value.Number)
	if okX && okY {
		return x.Cmp(y)
	}
	return value.Compare(a, b)
}

// extreme returns the greatest of values if sign is 1, and the least if it is
// -1. It is a Real if any of them is.
func extreme(values []value.Value, sign int) value.Value {
	best, real := value.Value(value.Invalid), false
	for i, v := range values {
		if v == value.Null {
			return value.Invalid
		}
		if n, ok := v.(value.Number); ok && n.IsReal() {
			real = true
		}
		if i == 0 || sign*order(v, best) > 0 {
			best = v
		}
	}
	if n, ok := best.(value.Number); ok {
		return n.AsReal(real)
	}
	return best
}

func multiply(a, b value.Number) value.Value {
	if a.Bits()+b.Bits() > value.MaxNumberBits {
		return value.TooLarge
	}
	return a.Mul(b)
}

func divide(a, b value.Number) value.Value {
	if b.Sign() == 0 {
		return value.Invalid
	}
	return multiply(a, value.Fraction(new(big.Rat).Inv(b.Rat()), true))
}

func wholeDivision(op func(z, x, y *big.Int) *big.Int) func(a, b value.Number) value.Value {
	return func(a, b value.Number) value.Value {
		if b.Sign() == 0 {
			return value.Invalid
		}
		return value.BigInt(op(new(big.Int), a.Rat().Num(), b.Rat().Num()))
	}
}

func power(base, exponent value.Number) value.Value {
	if !exponent.Rat().IsInt() {
		return value.Irrational
	}
	n, ok := exponent.Int64()
	if !ok || max(n, -n) > int64(value.MaxNumberBits/base.Bits()) || n < -value.MaxNumberBits {
		return value.TooLarge
	}
	times, r := big.NewInt(max(n, -n)), base.Rat()
	result := value.Fraction(new(big.Rat).SetFrac(new(big.Int).Exp(r.Num(), times, nil), new(big.Int).Exp(r.Denom(), times, nil)), true)
	if n < 0 {
		return divide(value.Int(1), result)
	}
	return result
}

func squareRoot(a, _ value.Number) value.Value {
	if a.Sign() < 0 {
		return value.Invalid
	}
	r := a.Rat()
	root := value.Fraction(new(big.Rat).SetFrac(new(big.Int).Sqrt(r.Num()), new(big.Int).Sqrt(r.Denom())), true)
	if root.Mul(root).Cmp(a) != 0 {
		return value.Irrational
	}
	return root
}
