package value

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
)

// A Number is an exact Integer or Real. 1 and 1.0 are equal, but only the first
// is an Integer.
type Number struct {
	small int64
	rat   *big.Rat // nil if the number is the whole number small
	real  bool
}

// Int returns an Integer.
func Int[T int | int64](n T) Number { return Number{small: int64(n)} }

// BigInt returns an Integer.
func BigInt(n *big.Int) Number { return Fraction(new(big.Rat).SetInt(n), false) }

// Fraction returns r as a Real, or as an Integer if it is whole and real is not set.
func Fraction(r *big.Rat, real bool) Number {
	if r.IsInt() && r.Num().IsInt64() {
		return Number{small: r.Num().Int64(), real: real}
	}
	return Number{rat: r, real: real || !r.IsInt()}
}

// MaxExponent bounds the exponent of a number that is read from text.
const MaxExponent = 9999

var numberSyntax = lazy.Regexp(`^[-+]?[0-9]+(\.[0-9]+)?(?:[eE]([-+]?[0-9]+))?$`)

// IsNumeral reports whether text is a decimal number, with or without sign, fraction and exponent.
func IsNumeral(text string) bool { return numberSyntax().MatchString(text) }

// ParseNumber reads a numeral whose exponent is within MaxExponent. It is a
// Real if it has a fraction or an exponent.
func ParseNumber(text string) (Number, bool) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return Int(n), true
	}
	match := numberSyntax().FindStringSubmatch(text)
	if match == nil {
		return Number{}, false
	}
	if exponent, err := strconv.Atoi(cmp.Or(match[2], "0")); err != nil || max(exponent, -exponent) > MaxExponent {
		return Number{}, false
	}
	r, ok := new(big.Rat).SetString(text)
	if !ok {
		return Number{}, false
	}
	return Fraction(r, match[1]+match[2] != ""), true
}

// IsReal reports whether n is a Real and not an Integer.
func (n Number) IsReal() bool { return n.real }

// AsReal returns n as a Real if real is set, and else n.
func (n Number) AsReal(real bool) Number {
	n.real = n.real || real
	return n
}

// Int64 returns n if it is whole and fits.
func (n Number) Int64() (int64, bool) { return n.small, n.rat == nil }

// Rat returns n as a fraction, which the caller must not change.
func (n Number) Rat() *big.Rat {
	if n.rat != nil {
		return n.rat
	}
	return new(big.Rat).SetInt64(n.small)
}

// Bits returns about how much room n takes.
func (n Number) Bits() int {
	if n.rat == nil {
		return 64
	}
	return n.rat.Num().BitLen() + n.rat.Denom().BitLen()
}

// Sign returns -1, 0 or 1.
func (n Number) Sign() int { return n.Cmp(Number{}) }

// Cmp compares by value.
func (n Number) Cmp(m Number) int {
	if n.rat == nil && m.rat == nil {
		return cmp.Compare(n.small, m.small)
	}
	return n.Rat().Cmp(m.Rat())
}

// tiny reports whether sums and products with another tiny number fit an int64.
func (n Number) tiny() bool { return n.rat == nil && n.small == int64(int32(n.small)) }

// Add returns n + m, a Real if either is.
func (n Number) Add(m Number) Number {
	if n.tiny() && m.tiny() {
		return Number{small: n.small + m.small, real: n.real || m.real}
	}
	return n.combine(m, (*big.Int).Add, (*big.Rat).Add)
}

// Mul returns n * m, a Real if either is.
func (n Number) Mul(m Number) Number {
	if n.tiny() && m.tiny() {
		return Number{small: n.small * m.small, real: n.real || m.real}
	}
	return n.combine(m, (*big.Int).Mul, (*big.Rat).Mul)
}

// Quo returns n / m, an Integer if that is whole. m must not be 0.
func (n Number) Quo(m Number) Number {
	if n.tiny() && m.tiny() && n.small%m.small == 0 {
		return Int(n.small / m.small)
	}
	return Fraction(new(big.Rat).Quo(n.Rat(), m.Rat()), false)
}

// Floor returns the greatest Integer that is not above n.
func (n Number) Floor() Number {
	if n.rat == nil {
		return Int(n.small)
	}
	return BigInt(new(big.Int).Div(n.rat.Num(), n.rat.Denom()))
}

// combine applies an operation. Whole numbers need no reduction to lowest terms.
func (n Number) combine(m Number, onWhole func(z, x, y *big.Int) *big.Int, onFractions func(z, x, y *big.Rat) *big.Rat) Number {
	x, y := n.Rat(), m.Rat()
	if x.IsInt() && y.IsInt() {
		return BigInt(onWhole(new(big.Int), x.Num(), y.Num())).AsReal(n.real || m.real)
	}
	return Fraction(onFractions(new(big.Rat), x, y), n.real || m.real)
}

// Neg returns -n.
func (n Number) Neg() Number { return n.Mul(Int(-1)) }

// String returns n as a literal. It is exact unless the decimals never end;
// then it has the 17 leading digits at least.
func (n Number) String() string {
	if !n.real {
		return n.Rat().Num().String()
	}
	r := n.Rat()
	decimals, exact := r.FloatPrec()
	if !exact {
		leadingZeros := max(len(r.Denom().String())-len(new(big.Int).Abs(r.Num()).String()), 0)
		decimals = 17 + leadingZeros
	}
	return n.Decimal(decimals)
}

// Decimal returns n rounded to that many decimals, halves away from zero. Zeros
// at the end are left out, but one decimal stays.
func (n Number) Decimal(decimals int) string {
	text := strings.TrimRight(n.Rat().FloatString(max(decimals, 1)), "0")
	if strings.HasSuffix(text, ".") {
		text += "0"
	}
	if text == "-0.0" {
		return "0.0"
	}
	return text
}
