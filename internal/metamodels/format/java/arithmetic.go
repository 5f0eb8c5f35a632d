package java

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The core's integers are exact, so Java's are made by wrapping each result.

func number(n *big.Int, at source.Pos) core.Expr { return core.Number(value.BigInt(n), at) }

// known returns the value of a constant, or nil.
func known(x core.Expr) *big.Int {
	if c, ok := x.(*core.Const); ok {
		if n, ok := c.Value.(value.Number); ok {
			return n.Rat().Num()
		}
	}
	return nil
}

// compute applies an operation of the library, and folds those on constants that wrapping and masks need.
func compute(id library.ID, x, y core.Expr) core.Expr {
	if m, n := known(x), known(y); m != nil && n != nil {
		switch z := new(big.Int); {
		case id == library.Add:
			return number(z.Add(m, n), x.Pos())
		case id == library.Subtract:
			return number(z.Sub(m, n), x.Pos())
		case id == library.Multiply:
			return number(z.Mul(m, n), x.Pos())
		case id == library.Div && n.Sign() != 0:
			return number(z.Quo(m, n), x.Pos())
		case id == library.Mod && n.Sign() != 0:
			return number(z.Rem(m, n), x.Pos())
		}
	}
	return core.Apply(id, x, y)
}

func with(id library.ID, x core.Expr, n *big.Int) core.Expr {
	return compute(id, x, number(n, x.Pos()))
}

func plus(x core.Expr, n int64) core.Expr { return with(library.Add, x, big.NewInt(n)) }

// lowBits returns the number that the lowest bits of x make. The size of x is at most 2^size.
func lowBits(x core.Expr, bits, size uint) core.Expr {
	return with(library.Mod, with(library.Add, x, power(max(size, bits))), power(bits))
}

// wrap returns the value of a type that has the same low bits as x, whose size is at most 2^size.
func wrap(x core.Expr, t *javaType, size uint) core.Expr {
	if t.bits == 0 {
		return x
	}
	least, _ := t.bounds()
	return with(library.Add, lowBits(with(library.Subtract, x, least), t.bits, size), least)
}

// wrapOnce is wrap for a sum or a difference. It leaves a small number small, where the encoder can see that it is.
func wrapOnce(x core.Expr, t *javaType) core.Expr {
	if t.bits == 0 || known(x) != nil {
		return wrap(x, t, t.bits+1)
	}
	least, greatest := t.bounds()
	return share(x, func(x core.Expr) core.Expr {
		return core.Conditional(with(library.Greater, x, greatest), with(library.Subtract, x, power(t.bits)),
			core.Conditional(with(library.Less, x, least), with(library.Add, x, power(t.bits)), x))
	})
}

func inRange(x core.Expr, t *javaType) core.Expr {
	least, greatest := t.bounds()
	return and(with(library.GreaterOrEqual, x, least), with(library.LessOrEqual, x, greatest))
}

// narrow converts between integral types.
func narrow(x typed, t *javaType) typed {
	switch {
	case x.t.widens(t):
		return typed{x.Expr, t}
	case x.t == bigintType:
		return typed{wrap(with(library.Mod, x.Expr, power(t.bits)), t, t.bits), t}
	}
	return typed{wrap(x.Expr, t, x.t.bits), t}
}

// promoted returns the type in which an operator works (JLS 5.6).
func promoted(operands ...*javaType) *javaType {
	for _, t := range []*javaType{bigintType, longType} {
		if slices.Contains(operands, t) {
			return t
		}
	}
	return intType
}

var comparisons = map[string]library.ID{"<": library.Less, "<=": library.LessOrEqual, ">": library.Greater, ">=": library.GreaterOrEqual}

// arithmetic applies an operator to two integers.
func (b *builder) arithmetic(op string, x, y typed, at *node) typed {
	if !x.t.integral() || !y.t.integral() {
		unsupported(at, fmt.Sprintf("%s on %s and %s", op, x.t.name, y.t.name))
	}
	if id, compares := comparisons[op]; compares {
		return typed{core.Apply(id, x.Expr, y.Expr), booleanType}
	}
	t := promoted(x.t, y.t)
	if b.specification && slices.Contains([]string{"+", "-", "*", "/"}, op) {
		t = bigintType
	}
	switch op {
	case "+":
		return typed{wrapOnce(compute(library.Add, x.Expr, y.Expr), t), t}
	case "-":
		return typed{wrapOnce(compute(library.Subtract, x.Expr, y.Expr), t), t}
	case "*":
		return typed{wrap(compute(library.Multiply, x.Expr, y.Expr), t, 2*t.bits), t}
	case "/", "%":
		divisor := known(y.Expr)
		if divisor == nil || divisor.Sign() == 0 {
			y = b.keep(y)
			b.throwIf(equal(y.Expr, core.Integer(0, at.Pos)), "ArithmeticException", at)
		}
		if op == "%" {
			return typed{compute(library.Mod, x.Expr, y.Expr), t}
		}
		if divisor != nil && divisor.Sign() > 0 {
			return typed{compute(library.Div, x.Expr, y.Expr), t}
		}
		return typed{wrapOnce(compute(library.Div, x.Expr, y.Expr), t), t}
	}
	if t == bigintType {
		unsupported(at, "a bit operator on the exact result of arithmetic in a specification, without a cast,")
	}
	switch op {
	case "<<", ">>", ">>>":
		return typed{shift(op, x.Expr, y.Expr, promoted(x.t)), promoted(x.t)}
	case "&", "|", "^":
		return typed{bitwise(op, x.Expr, y.Expr, t), t}
	}
	unsupported(at, op+" on numbers")
	return typed{}
}

// shift shifts by the low five or six bits of a distance. One that is no constant takes a stage for each bit.
func shift(op string, x, distance core.Expr, t *javaType) core.Expr {
	stages := 4 + t.bits/32
	distance = lowBits(distance, stages, 64)
	if n := known(distance); n != nil {
		return shiftBy(op, x, uint(n.Uint64()), t)
	}
	return share(distance, func(distance core.Expr) core.Expr {
		for stage := range stages {
			x = share(x, func(x core.Expr) core.Expr {
				return core.Conditional(bit(distance, stage), shiftBy(op, x, 1<<stage, t), x)
			})
		}
		return x
	})
}

func shiftBy(op string, x core.Expr, n uint, t *javaType) core.Expr {
	switch {
	case n == 0:
		return x
	case op == "<<":
		return wrap(with(library.Multiply, x, power(n)), t, t.bits+n)
	case op == ">>>":
		return with(library.Div, lowBits(x, t.bits, t.bits), power(n))
	}
	return with(library.Subtract, with(library.Div, with(library.Add, x, power(t.bits)), power(n)), power(t.bits-n))
}

// bit tests a bit of a number that is not negative.
func bit(x core.Expr, place uint) core.Expr {
	return equal(with(library.Mod, with(library.Div, x, power(place)), power(1)), core.Integer(1, x.Pos()))
}

// bitwise uses that x | y is x + y - (x & y), and that x ^ y is less by x & y once more.
func bitwise(op string, x, y core.Expr, t *javaType) core.Expr {
	return share(x, func(x core.Expr) core.Expr {
		return share(y, func(y core.Expr) core.Expr {
			both := bitwiseAnd(x, y, t)
			switch op {
			case "&":
				return both
			case "^":
				both = with(library.Multiply, both, power(1))
			}
			return wrap(compute(library.Subtract, compute(library.Add, x, y), both), t, t.bits+2)
		})
	})
}

func bitwiseAnd(x, y core.Expr, t *javaType) core.Expr {
	if known(x) != nil {
		x, y = y, x
	}
	mask := known(y)
	if mask != nil && known(x) != nil {
		return number(new(big.Int).And(known(x), mask), x.Pos())
	}
	if mask != nil && mask.Sign() > 0 && new(big.Int).Add(mask, big.NewInt(1)).Cmp(power(uint(mask.BitLen()))) == 0 {
		return lowBits(x, uint(mask.BitLen()), t.bits)
	}
	return share(lowBits(x, t.bits, t.bits), func(x core.Expr) core.Expr {
		return share(lowBits(y, t.bits, t.bits), func(y core.Expr) core.Expr {
			sum := core.Integer(0, x.Pos())
			for place := range t.bits {
				weight := power(place)
				if place == t.bits-1 {
					weight.Neg(weight)
				}
				if mask == nil || mask.Bit(int(place)) == 1 {
					sum = compute(library.Add, sum, core.Conditional(and(bit(x, place), bit(y, place)), number(weight, x.Pos()), core.Integer(0, x.Pos())))
				}
			}
			return sum
		})
	})
}

func literal(n *node) typed {
	switch text := n.Text; {
	case text == "true" || text == "false":
		return typed{core.Truth(text == "true", n.Pos), booleanType}
	case text == "null":
		return typed{core.Null(n.Pos), nullType}
	case text[0] == '"':
		unsupported(n, "the text of a string")
	case text[0] == '\'':
		return typed{core.Integer(character(n), n.Pos), charType}
	}
	digits, t := strings.ReplaceAll(n.Text, "_", ""), intType
	if short := strings.TrimRight(digits, "lL"); short != digits {
		digits, t = short, longType
	}
	read, ok := new(big.Int).SetString(digits, 0)
	if !ok || n.Has(".") {
		unsupported(n, "floating point")
	}
	if read.BitLen() > int(t.bits) {
		fail(source.Invalid, n, "the number is too large for %s", t.name)
	}
	if digits[0] == '0' { // It gives the bits.
		return typed{wrap(number(read, n.Pos), t, t.bits), t}
	}
	return typed{number(read, n.Pos), t}
}

func character(n *node) int {
	text := n.Text[1 : len(n.Text)-1]
	if r, size := utf8.DecodeRuneInString(text); size == len(text) && r <= 0xffff && r != utf8.RuneError {
		return int(r)
	}
	if i := strings.Index(`btnfrs"'\`, text[1:]); i >= 0 && len(text) == 2 && text[0] == '\\' {
		return int("\b\t\n\f\r \"'\\"[i])
	}
	digits, base := text[1:], 8
	if strings.HasPrefix(text, `\u`) {
		digits, base = strings.TrimLeft(digits, "u"), 16
	}
	code, err := strconv.ParseUint(digits, base, 16)
	if err != nil || text[0] != '\\' {
		fail(source.Syntax, n, "this is not one character")
	}
	return int(code)
}

// limitOf returns a constant such as Integer.MAX_VALUE, or nil if the selection is none.
func limitOf(n *node) *typed {
	t := map[string]*javaType{"Byte": byteType, "Short": shortType, "Character": charType, "Integer": intType, "Long": longType}[n.Parts[0].Text]
	if t == nil || n.Text != "MIN_VALUE" && n.Text != "MAX_VALUE" {
		return nil
	}
	limit, greatest := t.bounds()
	if n.Text == "MAX_VALUE" {
		limit = greatest
	}
	return &typed{number(limit, n.Pos), t}
}
