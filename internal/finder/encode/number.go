package encode

import (
	"math/big"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A number is the fraction num / den, where den > 0. den is 1 if the static type is Integer.
type number struct {
	num, den *circuit.Int
	real     lit // it is a Real and no Integer
}

func (number) shape() shape { return shape{rank: value.RankNumber} }

func (e *Encoder) integer(x *circuit.Int) *Value { return of(number{x, e.Const(1), no}) }

func (e *Encoder) constantNumber(n value.Number) number {
	r := n.Rat()
	return number{e.BigConst(r.Num()), e.BigConst(r.Denom()), circuit.Bool(n.IsReal())}
}

// fraction returns a number, in lowest terms if it is constant. den may be arbitrary where the result does not matter.
func (e *Encoder) fraction(num, den *circuit.Int, real lit) *Value {
	if num.Known() != nil && den.Known() != nil && den.Known().Sign() > 0 {
		r := new(big.Rat).SetFrac(num.Known(), den.Known())
		num, den = e.BigConst(r.Num()), e.BigConst(r.Denom())
	}
	_, hi := den.Bounds()
	if hi.Sign() <= 0 {
		return of(number{num, e.Const(1), real})
	}
	return of(number{num, e.Narrow(den, big.NewInt(1), hi), real})
}

// commonDenominator returns the numerators over the least common denominator,
// or nil if some denominator is not constant.
func (e *Encoder) commonDenominator(numbers ...number) (nums []*circuit.Int, den *circuit.Int) {
	common := numbers[0].den
	for _, n := range numbers {
		if n.den == common {
			continue
		}
		a, b := common.Known(), n.den.Known()
		if a == nil || b == nil {
			return nil, nil
		}
		gcd := new(big.Int).GCD(nil, nil, a, b)
		common = e.BigConst(gcd.Mul(gcd.Quo(a, gcd), b))
	}
	for _, n := range numbers {
		if n.den != common {
			n.num = e.Mul(n.num, e.BigConst(new(big.Int).Quo(common.Known(), n.den.Known())))
		}
		nums = append(nums, n.num)
	}
	return nums, common
}

// aligned returns numerators that compare as a and b do.
func (e *Encoder) aligned(a, b number) (x, y *circuit.Int) {
	if a.den == b.den {
		return a.num, b.num
	}
	if nums, _ := e.commonDenominator(a, b); nums != nil {
		return nums[0], nums[1]
	}
	return e.Mul(a.num, b.den), e.Mul(b.num, a.den)
}

func (e *Encoder) mergeNumbers(guards []lit, numbers []number) number {
	nums, den := e.commonDenominator(numbers...)
	if nums == nil {
		dens := make([]*circuit.Int, len(numbers))
		for i, n := range numbers {
			nums, dens[i] = append(nums, n.num), n.den
		}
		den = e.ChooseInt(guards, dens)
	}
	reals := make([]lit, len(numbers))
	for i, n := range numbers {
		reals[i] = n.real
	}
	return number{e.ChooseInt(guards, nums), den, e.Choose(guards, reals)}
}

var numberFunctions = map[library.ID]function{
	library.Add:      arithmetic(func(e *Encoder, a, b number) *Value { return e.additive(a, b, e.Add) }),
	library.Subtract: arithmetic(func(e *Encoder, a, b number) *Value { return e.additive(a, b, e.Sub) }),
	library.Multiply: arithmetic((*Encoder).multiply),
	library.Divide:   arithmetic((*Encoder).divide),
	library.Negate:   arithmetic(func(e *Encoder, a, _ number) *Value { return of(number{e.Neg(a.num), a.den, a.real}) }),
	library.Abs:      arithmetic(func(e *Encoder, a, _ number) *Value { return of(number{e.Abs(a.num), a.den, a.real}) }),
	library.Floor:    arithmetic(func(e *Encoder, a, _ number) *Value { return e.integer(e.floor(a.num, a.den)) }),
	library.Round:    arithmetic(func(e *Encoder, a, _ number) *Value { return e.integer(e.nearest(a.num, a.den)) }),
	library.Div: arithmetic(func(e *Encoder, a, b number) *Value {
		quotient, _ := e.QuoRem(a.num, b.num)
		return e.validIf(e.nonZero(b), e.integer(quotient))
	}),
	library.Mod: arithmetic(func(e *Encoder, a, b number) *Value {
		_, remainder := e.QuoRem(a.num, b.num)
		return e.validIf(e.nonZero(b), e.integer(remainder))
	}),
	library.Power:  arithmetic((*Encoder).power),
	library.Sqrt:   arithmetic((*Encoder).squareRoot),
	library.Finite: arithmetic(func(_ *Encoder, a, _ number) *Value { return of(a) }),
	library.Max:    func(e *Encoder, a []*Value) *Value { return e.extreme(a[0], a[1], true) },
	library.Min:    func(e *Encoder, a []*Value) *Value { return e.extreme(a[0], a[1], false) },

	library.Less:           func(e *Encoder, a []*Value) *Value { return boolean(e.below(a[0], a[1], false)) },
	library.LessOrEqual:    func(e *Encoder, a []*Value) *Value { return boolean(e.below(a[0], a[1], true)) },
	library.Greater:        func(e *Encoder, a []*Value) *Value { return boolean(e.below(a[1], a[0], false)) },
	library.GreaterOrEqual: func(e *Encoder, a []*Value) *Value { return boolean(e.below(a[1], a[0], true)) },
}

// arithmetic makes a function of one or two numbers that is invalid on *.
func arithmetic(f func(e *Encoder, a, b number) *Value) function {
	return func(e *Encoder, args []*Value) *Value {
		a, isNumber := as[number](args[0])
		b, alsoNumber := as[number](args[len(args)-1])
		if isNumber == no || alsoNumber == no {
			return e.invalid
		}
		return f(e, a, b)
	}
}

func (e *Encoder) nonZero(n number) lit { return e.Equal(n.num, e.Const(0)).Not() }

func (e *Encoder) additive(a, b number, op func(x, y *circuit.Int) *circuit.Int) *Value {
	real := e.Or(a.real, b.real)
	if nums, den := e.commonDenominator(a, b); nums != nil {
		return e.fraction(op(nums[0], nums[1]), den, real)
	}
	return e.fraction(op(e.aligned(a, b)), e.Mul(a.den, b.den), real)
}

func (e *Encoder) multiply(a, b number) *Value {
	return e.fraction(e.Mul(a.num, b.num), e.Mul(a.den, b.den), e.Or(a.real, b.real))
}

func (e *Encoder) divide(a, b number) *Value {
	num, den := e.aligned(a, b)
	return e.validIf(e.nonZero(b), e.fraction(e.NegIf(e.Negative(den), num), e.Abs(den), yes))
}

func (e *Encoder) floor(num, den *circuit.Int) *circuit.Int {
	quotient, remainder := e.QuoRem(num, den)
	return e.Sub(quotient, e.Count([]lit{e.Negative(remainder)}))
}

// nearest rounds, halves up.
func (e *Encoder) nearest(num, den *circuit.Int) *circuit.Int {
	if den.Is(1) {
		return num
	}
	two := e.Const(2)
	return e.floor(e.Add(e.Mul(num, two), den), e.Mul(den, two))
}

// below compares two strings, or two numbers by value with * on top. Neither is null.
func (e *Encoder) below(a, b *Value, orEqual bool) lit {
	s, isText := as[*text](a)
	t, alsoText := as[*text](b)
	switch {
	case isText != no && alsoText != no && orEqual:
		return e.lessTexts(t, s).Not()
	case isText != no && alsoText != no:
		return e.lessTexts(s, t)
	}
	m, finite := as[number](a)
	n, alsoFinite := as[number](b)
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
func (e *Encoder) extreme(a, b *Value, greater bool) *Value {
	x, finite := as[number](a)
	y, alsoFinite := as[number](b)
	if finite == yes && alsoFinite == yes {
		if nums, den := e.commonDenominator(x, y); nums != nil {
			return e.fraction(e.Extreme(nums[0], nums[1], greater), den, e.Or(x.real, y.real))
		}
	}
	if !greater {
		return e.asReal(e.choose(e.below(b, a, false), b, a), a, b)
	}
	return e.asReal(e.choose(e.below(a, b, false), b, a), a, b)
}

// asReal returns v, as a Real where one of others is.
func (e *Encoder) asReal(v *Value, others ...*Value) *Value {
	var reals []lit
	for _, other := range others {
		n, when := as[number](other)
		reals = append(reals, e.And(when, n.real))
	}
	result := &Value{Null: v.Null}
	for _, f := range v.forms {
		if n, ok := f.payload.(number); ok {
			f.payload = number{n.num, n.den, e.Or(reals...)}
		}
		result.forms = append(result.forms, f)
	}
	return result
}

// eachSmall merges the results of f for the values of x that are near 0, or for
// a constant that is not huge. Any other value makes the result too large.
func (e *Encoder) eachSmall(x *circuit.Int, near, huge int64, f func(n int64) *Value) *Value {
	if known := x.Known(); known != nil && known.CmpAbs(big.NewInt(huge)) <= 0 {
		return f(known.Int64())
	}
	var branches []branch
	for n := -near; n <= near; n++ {
		if when := e.Equal(x, e.Const(n)); when != no {
			branches = append(branches, branch{when, f(n)})
		}
	}
	return e.cutOff(e.merge(branches...), e.Within(x, -near, near).Not(), value.TooLarge)
}

func (e *Encoder) power(base, exponent number) *Value {
	whole, rest := e.QuoRem(exponent.num, exponent.den)
	near := int64(8)
	if base.num.Known() != nil {
		near = 128
	}
	result := e.eachSmall(whole, near, 1000, func(n int64) *Value {
		product := number{e.Const(1), e.Const(1), yes}
		for range max(n, -n) {
			product = the[number](e.multiply(product, base))
		}
		if n < 0 {
			return e.divide(e.constantNumber(value.Int(1)), product)
		}
		return of(product)
	})
	return e.cutOff(result, e.Equal(rest, e.Const(0)).Not(), value.Irrational)
}

// squareRoot uses that the root of num / den is that of num * den, over den.
func (e *Encoder) squareRoot(a, _ number) *Value {
	square := e.Mul(a.num, a.den)
	root, negative := e.Sqrt(square), e.Negative(a.num)
	inexact := e.And(negative.Not(), e.Equal(e.Mul(root, root), square).Not())
	return e.cutOff(e.validIf(negative.Not(), e.fraction(root, a.den, yes)), inexact, value.Irrational)
}

func (e *Encoder) sum(c *collection) *Value {
	terms, guards := []number{e.constantNumber(value.Int(0))}, []lit{yes}
	var reals, strangers []lit
	for _, elem := range c.elems {
		n, when := as[number](elem.value)
		if strangers = append(strangers, e.And(elem.in, when.Not())); when != no {
			terms, guards, reals = append(terms, n), append(guards, elem.in), append(reals, e.And(elem.in, n.real))
		}
	}
	total := terms[0]
	if nums, den := e.commonDenominator(terms...); nums != nil {
		for i := range nums {
			nums[i] = e.Masked(guards[i], nums[i])
		}
		total = number{e.Sum(nums), den, no}
	} else {
		for i, n := range terms {
			total = the[number](e.additive(total, number{e.Masked(guards[i], n.num), e.IfInt(guards[i], n.den, e.Const(1)), no}, e.Add))
		}
	}
	return e.spoil(e.fraction(total.num, total.den, e.Or(reals...)), e.Or(strangers...), no)
}

// extremeOf returns the greatest or the least element.
func (e *Encoder) extremeOf(c *collection, greatest bool) *Value {
	var best func(elems []element) element
	best = func(elems []element) element {
		if len(elems) == 1 {
			return element{elems[0].in, e.present(elems[0].value)}
		}
		a, b := best(elems[:len(elems)/2]), best(elems[len(elems)/2:])
		both := e.extreme(a.value, b.value, greatest)
		return element{e.Or(a.in, b.in), e.merge(branch{e.And(a.in, b.in), both}, branch{e.And(a.in, b.in.Not()), a.value}, branch{a.in.Not(), b.value})}
	}
	if len(c.elems) == 0 {
		return e.invalid
	}
	null, _, _ := e.faults(c.elems)
	result := best(c.elems)
	return e.validIf(e.And(result.in, null.Not()), result.value)
}
