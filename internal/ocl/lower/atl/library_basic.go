package atl

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func basicRows() []*row {
	arithmetic := func(id library.ID) func(call) Term {
		return func(c call) Term {
			var shape Shape
			whole := true
			for _, x := range c.operands() {
				whole, shape = whole && x.Shape.Can(integers.has), shape.Join(x.Shape.Only(func(alt types.Type) bool { return alt == types.Real }))
			}
			if whole {
				shape = shape.Join(Of(types.Integer))
			}
			return Term{c.builtin(id), shape}
		}
	}
	divide := func(c call) Term {
		return c.shared(func(a Term, b []Term) Term {
			return Term{rewrite.If(dividesByZero(a, b[0]), notANumber, c.computed(library.Divide, a.Expr, b[0].Expr)), Of(types.Real)}
		})
	}
	list := []*row{
		{named("not"), isBoolean, nil, true, func(c call) Term { return Boolean(rewrite.Not(c.self.Expr)) }},
		{named("and"), isBoolean, takes(anyValue), true, connective(library.And)},
		{named("or"), isBoolean, takes(anyValue), true, connective(library.Or)},
		{named("implies"), isBoolean, takes(anyValue), true, connective(library.Implies)},
		{named("xor"), isBoolean, takes(booleans), true, same(library.Xor, types.Boolean)},
		{named("+"), IsNumber, takes(numbers), false, arithmetic(library.Add)},
		{named("-"), IsNumber, takes(numbers), false, arithmetic(library.Subtract)},
		{named("*"), IsNumber, takes(numbers), false, arithmetic(library.Multiply)},
		{named("max"), IsNumber, takes(numbers), false, arithmetic(library.Max)},
		{named("min"), IsNumber, takes(numbers), false, arithmetic(library.Min)},
		{named("-"), IsNumber, nil, false, arithmetic(library.Negate)},
		{named("abs"), IsNumber, nil, false, arithmetic(library.Abs)},
		{named("/"), IsNumber, takes(numbers), false, divide},
		{named("div"), integers.has, takes(integers), false, wholeDivision(library.Div)},
		{named("mod"), integers.has, takes(integers), false, wholeDivision(library.Mod)},
		{named("floor"), IsNumber, nil, false, same(library.Floor, types.Integer)},
		{named("round"), IsNumber, nil, false, same(library.Round, types.Integer)},
		{named("sqrt", "exp", "log", "sin", "cos", "tan", "asin", "acos", "atan", "toDegrees", "toRadians"), IsNumber, nil, true, notKnown(types.Real)},
		{named("toHexString", "toBinaryString"), integers.has, nil, true, notKnown(types.String)},
	}
	for _, id := range []library.ID{library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual} {
		for _, f := range takes(numbers, texts) {
			list = append(list, &row{named(library.ByID(id).Name), f.has, takes(f), false, same(id, types.Boolean)})
		}
	}
	return list
}

// dividesByZero returns whether a divisor is 0 beside a dividend that is defined.
func dividesByZero(dividend, divisor Term) core.Expr {
	if constant, ok := divisor.Expr.(*core.Const); ok && constant.Value.(value.Number).Sign() != 0 {
		return rewrite.False
	}
	return rewrite.And(apply(library.Equal, divisor.Expr, integer(0)), apply(library.NotEqual, dividend.Expr, null))
}

// wholeDivision is div or mod, which abort if the divisor is 0.
func wholeDivision(id library.ID) func(call) Term {
	return func(c call) Term {
		if divisor, ok := rewrite.ValueOf(c.args[0].Expr).(value.Number); ok && divisor.Sign() != 0 {
			return Term{c.builtin(id), c.self.Shape}
		}
		divisor := c.site.operand(1)
		return c.aborting(Term{c.builtin(id), c.self.Shape}, dividesByZero(c.self, c.args[0]), defect.DivisionByZero, "%s can be 0", Describe(divisor))
	}
}

// connective evaluates both sides, but minds that the right is no Boolean only where the left does not decide.
func connective(id library.ID) func(call) Term {
	return func(c call) Term {
		if shape := c.args[0].Shape; !shape.Null && !shape.Can(not(isBoolean)) {
			return c.strictly(id, c.self, c.need(c.site, 1, c.args[0], booleans))
		}
		return c.shared(func(left Term, args []Term) Term {
			right := c.need(c.site, 1, args[0], booleans)
			switch id {
			case library.And:
				return Choose(left.Expr, right, Boolean(rewrite.False))
			case library.Or:
				return Choose(left.Expr, Boolean(rewrite.True), right)
			}
			return Choose(left.Expr, right, Boolean(rewrite.True))
		})
	}
}

// strictly joins two Booleans. If one can abort, both are put in a sequence literal, which is invalid if either is.
func (c call) strictly(id library.ID, left, right Term) Term {
	switch {
	case !c.mayFail(left.Expr) && !c.mayFail(right.Expr):
		return Boolean(apply(id, left.Expr, right.Expr))
	case id == library.And:
		return Boolean(&core.Builtin{Node: core.Node{T: types.Boolean}, Op: strictAnd, Args: []core.Expr{LiteralOf(types.Sequence, left, right).Expr, rewrite.False}})
	case id == library.Implies:
		left = Boolean(rewrite.Not(left.Expr))
	}
	return Boolean(&core.Builtin{Node: core.Node{T: types.Boolean}, Op: strictOr, Args: []core.Expr{LiteralOf(types.Sequence, left, right).Expr, rewrite.True}})
}

// These are copies of the library's excludes and includes, by whose identity IsConnective recognises a strict "and" or "or".
var strictAnd, strictOr = new(*library.ByID(library.Excludes)), new(*library.ByID(library.Includes))

// IsConnective reports whether a call is ATL's strict "and" or "or" of the defined Booleans in a sequence literal.
func IsConnective(call *core.Builtin) bool { return call.Op == strictAnd || call.Op == strictOr }

// objectRows has the operations on objects and types.
func objectRows() []*row {
	container := func(c call) Term {
		shape := Shape{Null: true}
		for _, class := range c.Model.Classes {
			for _, f := range class.Own {
				if f.Containment && c.self.Shape.Can(within(f.Target())) {
					shape = shape.Join(OfClass(class))
				}
			}
		}
		return Term{c.builtin(library.Container), shape}.As(shape)
	}
	typeOf := func(c call) Term {
		metas := seq.Map(c.self.Shape.Alts, func(alt types.Type) types.Type { return types.Meta{Of: alt} })
		return Term{c.builtin(library.TypeOf), Of(metas...)}
	}
	byName := func(c call) Term {
		if name, ok := c.args[0].Expr.(*core.Const); ok {
			return c.member(&site{name: string(name.Value.(value.String)), pos: c.site.pos, written: c.site.written[:1]}, c.self, nil)
		}
		return c.unknown(c.anything())
	}
	typed := func(alt types.Type) bool { return types.Is[*types.Class](alt) || types.Is[types.Basic](alt) }
	self := func(c call) Term { return c.shared(func(self Term, _ []Term) Term { return self }) }
	return []*row{
		{named("refImmediateComposite", "eContainer", "oclContainer"), types.Is[*types.Class], nil, false, container},
		{named("refImmediateComposite", "eContainer"), types.Is[*Element], nil, true, func(c call) Term { return c.Rules.Container(c.Env, c.self, c.site.pos) }},
		{named("oclType", "eClass"), typed, nil, true, typeOf},
		{named("oclType", "eClass"), func(types.Type) bool { return true }, nil, true, notKnown(types.Meta{Of: types.Any})},
		{named("name", "getName"), types.Is[types.Meta], nil, false, same(library.TypeName, types.String)},
		{named("name"), IsLiteral, nil, true, func(c call) Term { return c.Spelt(c.site.pos, c.self) }},
		{named("refGetValue"), isObject, takes(texts), true, byName},
		{named("refSetValue"), types.Is[*Element], takes(texts, anyValue), true, self},
		{named("refUnsetValue"), types.Is[*Element], takes(texts), true, self},
		{named("debug", "output"), func(types.Type) bool { return true }, nil, true, self},
	}
}
