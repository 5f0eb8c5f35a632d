package datatype

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// FloatBits returns the width of the floating-point numbers in which EMF keeps the values of t, or 0 if it keeps them exactly.
func (t Type) FloatBits() int {
	switch strings.TrimSuffix(t.Name, "Object") {
	case "EFloat", XMLPrefix + "Float":
		return 32
	case "EDouble", XMLPrefix + "Double":
		return 64
	}
	return 0
}

// Nearest returns the floating-point number that EMF makes of n. It is infinite if n is too large.
func (t Type) Nearest(n value.Number) float64 {
	if t.FloatBits() == 32 {
		single, _ := n.Rat().Float32()
		return float64(single)
	}
	double, _ := n.Rat().Float64()
	return double
}

// Neighbours returns the floating-point numbers of t on either side of x.
func (t Type) Neighbours(x float64) (below, above float64) {
	if t.FloatBits() == 32 {
		return float64(math.Nextafter32(float32(x), -math.MaxFloat32)), float64(math.Nextafter32(float32(x), math.MaxFloat32))
	}
	return math.Nextafter(x, -math.MaxFloat64), math.Nextafter(x, math.MaxFloat64)
}

// Exactly returns the value of a finite floating-point number.
func Exactly(x float64) value.Number { return value.Fraction(new(big.Rat).SetFloat64(x), true) }

// Shortest returns the shortest decimal that Java reads as a finite double. That is what Eclipse OCL computes with.
func Shortest(x float64) value.Number {
	n, _ := value.ParseNumber(strconv.FormatFloat(x, 'f', -1, 64))
	return n.AsReal(true)
}
