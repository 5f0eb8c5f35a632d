package sym

import (
	"math/big"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Number is the fraction Num / Den, where Den > 0. Den is 1 if the static type is Integer.
type Number struct {
	Num, Den *circuit.Int
	Real     lit // it is a Real and no Integer
}

func (Number) shape() shape { return shape{rank: value.RankNumber} }

// Integer returns the Integer x.
func (e *Encoder) Integer(x *circuit.Int) *Value { return Of(Number{x, e.Const(1), no}) }

// ConstantNumber returns the number that is always n.
func (e *Encoder) ConstantNumber(n value.Number) Number {
	r := n.Rat()
	return Number{e.BigConst(r.Num()), e.BigConst(r.Denom()), circuit.Bool(n.IsReal())}
}

// fraction returns a number, in lowest terms if it is constant. den may be arbitrary where the result does not matter.
func (e *Encoder) fraction(num, den *circuit.Int, real lit) *Value {
	if num.Known() != nil && den.Known() != nil && den.Known().Sign() > 0 {
		r := new(big.Rat).SetFrac(num.Known(), den.Known())
		num, den = e.BigConst(r.Num()), e.BigConst(r.Denom())
	}
	_, hi := den.Bounds()
	if hi.Sign() <= 0 {
		return Of(Number{num, e.Const(1), real})
	}
	return Of(Number{num, e.Narrow(den, big.NewInt(1), hi), real})
}

// commonDenominator returns the numerators over the least common denominator,
// or nil if some denominator is not constant.
func (e *Encoder) commonDenominator(numbers ...Number) (nums []*circuit.Int, den *circuit.Int) {
	common := numbers[0].Den
	for _, n := range numbers {
		if n.Den == common {
			continue
		}
		a, b := common.Known(), n.Den.Known()
		if a == nil || b == nil {
			return nil, nil
		}
		gcd := new(big.Int).GCD(nil, nil, a, b)
		common = e.BigConst(gcd.Mul(gcd.Quo(a, gcd), b))
	}
	for _, n := range numbers {
		if n.Den != common {
			n.Num = e.Mul(n.Num, e.BigConst(new(big.Int).Quo(common.Known(), n.Den.Known())))
		}
		nums = append(nums, n.Num)
	}
	return nums, common
}

// aligned returns numerators that compare as a and b do.
func (e *Encoder) aligned(a, b Number) (x, y *circuit.Int) {
	if a.Den == b.Den {
		return a.Num, b.Num
	}
	if nums, _ := e.commonDenominator(a, b); nums != nil {
		return nums[0], nums[1]
	}
	return e.Mul(a.Num, b.Den), e.Mul(b.Num, a.Den)
}

func (e *Encoder) mergeNumbers(guards []lit, numbers []Number) Number {
	nums, den := e.commonDenominator(numbers...)
	if nums == nil {
		nums = seq.Map(numbers, func(n Number) *circuit.Int { return n.Num })
		den = e.ChooseInt(guards, seq.Map(numbers, func(n Number) *circuit.Int { return n.Den }))
	}
	reals := seq.Map(numbers, func(n Number) lit { return n.Real })
	return Number{e.ChooseInt(guards, nums), den, e.Choose(guards, reals)}
}

var numberFunctions = map[library.ID]function{
	library.Add:      arithmetic(func(e *Encoder, a, b Number) *Value { return e.Additive(a, b, e.Add) }),
	library.Subtract: arithmetic(func(e *Encoder, a, b Number) *Value { return e.Additive(a, b, e.Sub) }),
	library.Multiply: arithmetic(multiply),
	library.Divide:   arithmetic(divide),
	library.Negate:   arithmetic(func(e *Encoder, a, _ Number) *Value { return Of(Number{e.Neg(a.Num), a.Den, a.Real}) }),
	library.Abs:      arithmetic(func(e *Encoder, a, _ Number) *Value { return Of(Number{e.Abs(a.Num), a.Den, a.Real}) }),
	library.Floor:    arithmetic(func(e *Encoder, a, _ Number) *Value { return e.Integer(e.Floor(a.Num, a.Den)) }),
	library.Round:    arithmetic(func(e *Encoder, a, _ Number) *Value { return e.Integer(e.nearest(a.Num, a.Den)) }),
	library.Div: arithmetic(func(e *Encoder, a, b Number) *Value {
		quotient, _ := e.QuoRem(a.Num, b.Num)
		return e.ValidIf(nonZero(e, b), e.Integer(quotient))
	}),
	library.Mod: arithmetic(func(e *Encoder, a, b Number) *Value {
		_, remainder := e.QuoRem(a.Num, b.Num)
		return e.ValidIf(nonZero(e, b), e.Integer(remainder))
	}),
	library.Power:  arithmetic(power),
	library.Sqrt:   arithmetic(squareRoot),
	library.Finite: arithmetic(func(_ *Encoder, a, _ Number) *Value { return Of(a) }),
	library.Max:    func(e *Encoder, a []*Value) *Value { return extreme(e, a[0], a[1], true) },
	library.Min:    func(e *Encoder, a []*Value) *Value { return extreme(e, a[0], a[1], false) },

	library.Less:           func(e *Encoder, a []*Value) *Value { return Boolean(e.Below(a[0], a[1], false)) },
	library.LessOrEqual:    func(e *Encoder, a []*Value) *Value { return Boolean(e.Below(a[0], a[1], true)) },
	library.Greater:        func(e *Encoder, a []*Value) *Value { return Boolean(e.Below(a[1], a[0], false)) },
	library.GreaterOrEqual: func(e *Encoder, a []*Value) *Value { return Boolean(e.Below(a[1], a[0], true)) },
}

// arithmetic makes a function of one or two numbers that is invalid on *.
func arithmetic(f func(e *Encoder, a, b Number) *Value) function {
	return func(e *Encoder, args []*Value) *Value {
		a, isNumber := As[Number](args[0])
		b, alsoNumber := As[Number](args[len(args)-1])
		if isNumber == no || alsoNumber == no {
			return e.Invalid
		}
		return f(e, a, b)
	}
}

func nonZero(e *Encoder, n Number) lit { return e.Equal(n.Num, e.Const(0)).Not() }

// Additive adds or subtracts two numbers, as op does their numerators.
func (e *Encoder) Additive(a, b Number, op func(x, y *circuit.Int) *circuit.Int) *Value {
	real := e.Or(a.Real, b.Real)
	if nums, den := e.commonDenominator(a, b); nums != nil {
		return e.fraction(op(nums[0], nums[1]), den, real)
	}
	return e.fraction(op(e.aligned(a, b)), e.Mul(a.Den, b.Den), real)
}

func multiply(e *Encoder, a, b Number) *Value {
	a.Num, b.Den = e.cancelled(a.Num, b.Den)
	b.Num, a.Den = e.cancelled(b.Num, a.Den)
	return e.fraction(e.Mul(a.Num, b.Num), e.Mul(a.Den, b.Den), e.Or(a.Real, b.Real))
}

// cancelled divides a numerator and a denominator by their common factor, if both are constant. So hundredths times 100 are whole.
func (e *Encoder) cancelled(num, den *circuit.Int) (_, _ *circuit.Int) {
	if num.Known() == nil || den.Known() == nil || den.Known().Sign() <= 0 || den.Is(1) {
		return num, den
	}
	r := new(big.Rat).SetFrac(num.Known(), den.Known())
	return e.BigConst(r.Num()), e.BigConst(r.Denom())
}

func divide(e *Encoder, a, b Number) *Value {
	num, den := e.aligned(a, b)
	return e.ValidIf(nonZero(e, b), e.fraction(e.NegIf(e.Negative(den), num), e.Abs(den), yes))
}

// Floor returns num / den, rounded down.
func (e *Encoder) Floor(num, den *circuit.Int) *circuit.Int {
	if den.Is(1) {
		return num
	}
	quotient, remainder := e.QuoRem(num, den)
	return e.Sub(quotient, e.Count([]lit{e.Negative(remainder)}))
}

// nearest rounds, halves up.
func (e *Encoder) nearest(num, den *circuit.Int) *circuit.Int {
	if den.Is(1) {
		return num
	}
	two := e.Const(2)
	return e.Floor(e.Add(e.Mul(num, two), den), e.Mul(den, two))
}

// Below compares two strings, or two numbers by value with * on top. Neither is null.
func (e *Encoder) Below(a, b *Value, orEqual bool) lit {
	s, isText := As[*Text](a)
	t, alsoText := As[*Text](b)
	switch {
	case isText != no && alsoText != no && orEqual:
		return e.lessTexts(t, s).Not()
	case isText != no && alsoText != no:
		return e.lessTexts(s, t)
	}
	m, finite := As[Number](a)
	n, alsoFinite := As[Number](b)
	compared := no
	if finite != no && alsoFinite != no {
		if x, y := e.aligned(m, n); orEqual {
			compared = e.LessOrEqual(x, y)
		} else {
			compared = e.Less(x, y)
		}
	}
	return e.If(alsoFinite, e.And(finite, compared), e.Or(finite, circuit.Bool(orEqual)))
}

// extreme returns the greater or the lesser of two numbers, as a Real if either is one.
func extreme(e *Encoder, a, b *Value, greater bool) *Value {
	x, finite := As[Number](a)
	y, alsoFinite := As[Number](b)
	if finite == yes && alsoFinite == yes {
		if nums, den := e.commonDenominator(x, y); nums != nil {
			return e.fraction(e.Extreme(nums[0], nums[1], greater), den, e.Or(x.Real, y.Real))
		}
	}
	if !greater {
		return asReal(e, e.IfValue(e.Below(b, a, false), b, a), a, b)
	}
	return asReal(e, e.IfValue(e.Below(a, b, false), b, a), a, b)
}

// asReal returns v, as a Real where one of others is.
func asReal(e *Encoder, v *Value, others ...*Value) *Value {
	var reals []lit
	for _, other := range others {
		n, when := As[Number](other)
		reals = append(reals, e.And(when, n.Real))
	}
	result := &Value{Null: v.Null}
	for _, f := range v.Forms {
		if n, ok := f.Payload.(Number); ok {
			f.Payload = Number{n.Num, n.Den, e.Or(reals...)}
		}
		result.Forms = append(result.Forms, f)
	}
	return result
}

// eachSmall merges the results of f for the values of x from -near to near, or for a constant up to huge. For any
// other value the result is cut off as too large.
func eachSmall(e *Encoder, x *circuit.Int, near, huge int64, f func(n int64) *Value) *Value {
	if known := x.Known(); known != nil && known.CmpAbs(big.NewInt(huge)) <= 0 {
		return f(known.Int64())
	}
	var branches []Guarded
	for n := -near; n <= near; n++ {
		if when := e.Equal(x, e.Const(n)); when != no {
			branches = append(branches, Guarded{when, f(n)})
		}
	}
	return e.CutOff(e.Merge(branches...), e.Within(x, -near, near).Not(), value.TooLarge)
}

func power(e *Encoder, base, exponent Number) *Value {
	whole, rest := e.QuoRem(exponent.Num, exponent.Den)
	near := int64(8)
	if base.Num.Known() != nil {
		near = 128
	}
	result := eachSmall(e, whole, near, 1000, func(n int64) *Value {
		product := Number{e.Const(1), e.Const(1), yes}
		for range max(n, -n) {
			product = The[Number](multiply(e, product, base))
		}
		if n < 0 {
			return divide(e, e.ConstantNumber(value.Int(1)), product)
		}
		return Of(product)
	})
	return e.CutOff(result, e.Equal(rest, e.Const(0)).Not(), value.Irrational)
}

// squareRoot uses that the root of num / den is that of num * den, over den.
func squareRoot(e *Encoder, a, _ Number) *Value {
	square := e.Mul(a.Num, a.Den)
	root, negative := e.Sqrt(square), e.Negative(a.Num)
	inexact := e.And(negative.Not(), e.Equal(e.Mul(root, root), square).Not())
	return e.CutOff(e.ValidIf(negative.Not(), e.fraction(root, a.Den, yes)), inexact, value.Irrational)
}

func sum(e *Encoder, c *Collection) *Value {
	terms, guards := []Number{e.ConstantNumber(value.Int(0))}, []lit{yes}
	var reals, notNumbers []lit
	for _, elem := range c.Elems {
		n, when := As[Number](elem.Value)
		notNumbers = append(notNumbers, e.And(elem.When, when.Not()))
		if when != no {
			terms, guards, reals = append(terms, n), append(guards, elem.When), append(reals, e.And(elem.When, n.Real))
		}
	}
	total := terms[0]
	if nums, den := e.commonDenominator(terms...); nums != nil {
		for i := range nums {
			nums[i] = e.Masked(guards[i], nums[i])
		}
		total = Number{e.Sum(nums), den, no}
	} else {
		for i, n := range terms {
			total = The[Number](e.Additive(total, Number{e.Masked(guards[i], n.Num), e.IfInt(guards[i], n.Den, e.Const(1)), no}, e.Add))
		}
	}
	return e.WithFaults(e.fraction(total.Num, total.Den, e.Or(reals...)), e.Or(notNumbers...), no)
}

// extremeOf returns the greatest or the least element.
func extremeOf(e *Encoder, c *Collection, greatest bool) *Value {
	var best func(elems []Guarded) Guarded
	best = func(elems []Guarded) Guarded {
		if len(elems) == 1 {
			return Guarded{elems[0].When, e.AssumeDefined(elems[0].Value)}
		}
		a, b := best(elems[:len(elems)/2]), best(elems[len(elems)/2:])
		both := extreme(e, a.Value, b.Value, greatest)
		return Guarded{e.Or(a.When, b.When), e.Merge(Guarded{e.And(a.When, b.When), both}, Guarded{e.And(a.When, b.When.Not()), a.Value}, Guarded{a.When.Not(), b.Value})}
	}
	if len(c.Elems) == 0 {
		return e.Invalid
	}
	null, _, _ := e.Faults(c.Elems)
	result := best(c.Elems)
	return e.ValidIf(e.And(result.When, null.Not()), result.Value)
}

// NewUpTo returns a new input from 0 to top, in binary.
func (e *Encoder) NewUpTo(top int64) *circuit.Int {
	x, constraint := e.NewBinary(zero, big.NewInt(top))
	e.state.Require(constraint)
	return x
}
