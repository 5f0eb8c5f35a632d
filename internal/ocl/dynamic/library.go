package dynamic

import (
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// A row is an operation of ATL's library, given by what it is in OCL's.
type row struct {
	names    []string
	receiver func(alt types.Type) bool
	params   []family
	// lenient says that apply is not invalid by itself for a null receiver.
	lenient bool
	apply   func(call) Term
}

// A call is a row with its operands. Those that belong to a family have its static type.
type call struct {
	Env
	site *site
	self Term
	args []Term
}

func (r *row) call(env Env, s *site, self Term, args []Term) Term {
	c := call{env, s, self, slices.Clone(args)}
	for i, f := range r.params {
		c.args[i] = env.need(s, i+1, args[i], f)
	}
	if slices.ContainsFunc(c.args, func(x Term) bool { return x.Shape.Empty() }) {
		return env.Abort(c.operands()...)
	}
	return r.apply(c)
}

func (c call) operands() []Term { return append([]Term{c.self}, c.args...) }

func (c call) builtin(id library.ID) core.Expr {
	var args []core.Expr
	for _, x := range c.operands() {
		args = append(args, x.Expr)
	}
	return apply(id, args...)
}

// shared returns the result of body, which may read each operand several times and need not be invalid for a null one.
func (c call) shared(body func(self Term, args []Term) Term) Term {
	return c.ShareAll(c.operands(), func(all []Term) Term { return body(all[0], all[1:]) })
}

func (c call) unknown(shape Shape) Term {
	return c.Unknown(c.site.name, "the operation "+c.site.name, c.site.pos, shape, c.operands()...)
}

// same makes the meaning of an operation that OCL has too.
func same(id library.ID, result ...types.Type) func(call) Term {
	return func(c call) Term { return Term{c.builtin(id), Of(result...)} }
}

// sameButPartial is same for one that aborts outside its domain.
func sameButPartial(id library.ID, result types.Type) func(call) Term {
	return func(c call) Term { return partial(c.builtin(id), Of(result)) }
}

func notKnown(result types.Type) func(call) Term {
	return func(c call) Term { return c.unknown(Of(result)) }
}

func named(names ...string) []string    { return names }
func takes(families ...family) []family { return families }

var (
	rowsOnce sync.Once
	rows     map[string][]*row
)

func rowsByName() map[string][]*row {
	rowsOnce.Do(func() {
		rows = map[string][]*row{}
		for _, r := range slices.Concat(basicRows(), stringRows(), collectionRows(), mapRows(), objectRows()) {
			for _, name := range r.names {
				rows[name] = append(rows[name], r)
			}
		}
	})
	return rows
}

// rowFor returns the first row of that name for an alternative, or nil.
func rowFor(name string, alt types.Type, arity int) *row {
	for _, r := range rowsByName()[name] {
		if len(r.params) == arity && r.receiver(alt) {
			return r
		}
	}
	return nil
}

func rowNames(alt types.Type) (names []string) {
	for name, list := range rowsByName() {
		if slices.ContainsFunc(list, func(r *row) bool { return r.receiver(alt) }) {
			names = append(names, name)
		}
	}
	return names
}

// A total is an operation that an undefined value has too.
type total struct {
	arity int
	apply func(call) Term
}

var totals map[string]total

func init() {
	undefined := func(c call) Term { return Boolean(apply(library.Equal, c.self.Expr, null)) }
	typeTest := func(id library.ID) total {
		return total{1, func(c call) Term {
			wanted := c.need(c.site, 1, c.args[0], family{"a type", Is[types.Meta]})
			if wanted.Shape.Empty() || !Is[types.Meta](wanted.Expr.Type()) {
				return c.Abort(c.self, wanted)
			}
			return c.ShareAll([]Term{c.self, wanted}, func(x []Term) Term {
				return Boolean(If(isNull(x[0]), False, apply(id, x[0].Expr, x[1].Expr)))
			})
		}}
	}
	totals = map[string]total{
		"=":              {1, func(c call) Term { return c.equal(c.site.pos, c.self, c.args[0]) }},
		"<>":             {1, func(c call) Term { return Boolean(Not(c.equal(c.site.pos, c.self, c.args[0]).Expr)) }},
		"oclIsUndefined": {0, undefined},
		"isUndefined":    {0, undefined},
		"isDefined":      {0, func(c call) Term { return Boolean(Not(undefined(c).Expr)) }},
		"oclIsKindOf":    typeTest(library.IsKindOf),
		"oclIsTypeOf":    typeTest(library.IsTypeOf),
		"toString":       {0, func(c call) Term { return c.text(c.site.pos, c.self) }},
		"debug":          {1, func(c call) Term { return c.shared(func(self Term, _ []Term) Term { return self }) }},
	}
}

// respelt returns x, or if it is a constant literal, the one of that name that other can be.
func respelt(x Term, other Shape) Term {
	if c, ok := x.Expr.(*core.Const); ok {
		if literal, ok := c.Value.(value.Literal); ok && !slices.Contains(other.Alts, types.Type(literal.Enum)) {
			for _, alt := range other.Only(Is[*types.Enum]).Alts {
				if namesake, ok := literalIn(alt.(*types.Enum), literal.Name()); ok {
					return namesake
				}
			}
		}
	}
	return x
}

// namesakes reports whether a and b can be literals of different enumerations that have one name.
func namesakes(a, b Shape) bool {
	return a.Can(func(x types.Type) bool {
		return b.Can(func(y types.Type) bool {
			first, isEnum := x.(*types.Enum)
			second, alsoEnum := y.(*types.Enum)
			return isEnum && alsoEnum && x != y && slices.ContainsFunc(first.Literals, func(name string) bool { return slices.Contains(second.Literals, name) })
		})
	})
}

// equal translates =. ATL compares literals by their names alone.
func (env Env) equal(pos source.Pos, a, b Term) Term {
	a = respelt(a, b.Shape)
	b = respelt(b, a.Shape)
	if !namesakes(a.Shape, b.Shape) {
		return env.ifComparable(pos, a.Shape, b.Shape, Boolean(apply(library.Equal, a.Expr, b.Expr)))
	}
	return env.ShareAll([]Term{a, b}, func(x []Term) Term {
		name := func(x Term) core.Expr { return env.text(pos, Term{x.Expr, x.Shape.Only(Is[*types.Enum])}).Expr }
		both := And(IsOneOf(x[0], Is[*types.Enum]), IsOneOf(x[1], Is[*types.Enum]))
		return Boolean(If(both, apply(library.Equal, name(x[0]), name(x[1])), apply(library.Equal, x[0].Expr, x[1].Expr)))
	})
}

// ifComparable returns result, which rests on comparing values of two shapes, unless OCL's = cannot tell whether they are the same.
func (env Env) ifComparable(pos source.Pos, a, b Shape, result Term) Term {
	a, b = a.Leaves(), b.Leaves()
	alike := a.Can(func(alt types.Type) bool {
		e, isMade := alt.(*Element)
		return (isMade && e.Anonymous || maps.has(alt)) && slices.Contains(b.Alts, alt)
	})
	if alike {
		return env.Unknown("compared", "a comparison of maps, or of objects that lazy or called rules make", pos, result.Shape, result)
	}
	return result
}

// notANumber stands for a result that Java writes as Infinity, NaN or with an exponent: it has no value, so a verdict that needs it is unknown.
var notANumber = apply(library.Sqrt, integer(2))

// text translates toString.
func (env Env) text(pos source.Pos, x Term) Term {
	if Of(types.String).covers(x.Shape) {
		return Term{Cast(x.Expr, types.String), Of(types.String)}
	}
	return env.ShareAll([]Term{x}, func(shared []Term) Term {
		x, result := shared[0], Nothing
		left := Term{x.Expr, Shape{}}
		for _, alt := range slices.Backward(x.Shape.Alts) {
			if slices.Contains(left.Shape.Alts, alt) {
				continue
			}
			is := func(other types.Type) bool { return other == alt }
			if !Is[types.Basic](alt) && !IsLiteral(alt) {
				is = func(other types.Type) bool { return !Is[types.Basic](other) && !IsLiteral(other) }
			}
			left.Shape = left.Shape.Join(x.Shape.Only(is))
			result = Choose(Test(left, is), env.textOf(pos, alt, Narrowed(x, is)), result)
		}
		return Choose(isNull(x), Text("OclUndefined"), result)
	})
}

func (env Env) textOf(pos source.Pos, alt types.Type, x Term) Term {
	switch {
	case hasPart(literalPart)(alt):
		return Part(x, literalPart)
	case alt == types.Real:
		size := apply(library.Abs, x.Expr)
		thousandth, _ := value.ParseNumber("0.001")
		plain := Or(apply(library.Equal, size, integer(0)),
			And(apply(library.LessOrEqual, constant(thousandth, types.Real), size), apply(library.Less, size, integer(10_000_000))))
		return Term{apply(library.ToString, If(plain, x.Expr, notANumber)), Of(types.String)}
	case Is[types.Basic](alt), Is[*types.Enum](alt):
		return Term{apply(library.ToString, x.Expr), Of(types.String)}
	}
	return env.Unknown("text", "the text that ATL makes of "+x.Shape.String(), pos, Of(types.String))
}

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
			zero := And(apply(library.Equal, b[0].Expr, integer(0)), apply(library.NotEqual, a.Expr, null))
			if divisor, ok := b[0].Expr.(*core.Const); ok && divisor.Value.(value.Number).Sign() != 0 {
				zero = False
			}
			return Term{If(zero, notANumber, apply(library.Divide, a.Expr, b[0].Expr)), Of(types.Real)}
		})
	}
	list := []*row{
		{named("not"), isBoolean, nil, true, func(c call) Term { return Boolean(Not(c.self.Expr)) }},
		{named("and"), isBoolean, takes(booleans), true, connective(library.And)},
		{named("or"), isBoolean, takes(booleans), true, connective(library.Or)},
		{named("implies"), isBoolean, takes(booleans), true, connective(library.Implies)},
		{named("xor"), isBoolean, takes(booleans), true, same(library.Xor, types.Boolean)},
		{named("+"), IsNumber, takes(numbers), false, arithmetic(library.Add)},
		{named("-"), IsNumber, takes(numbers), false, arithmetic(library.Subtract)},
		{named("*"), IsNumber, takes(numbers), false, arithmetic(library.Multiply)},
		{named("max"), IsNumber, takes(numbers), false, arithmetic(library.Max)},
		{named("min"), IsNumber, takes(numbers), false, arithmetic(library.Min)},
		{named("-"), IsNumber, nil, false, arithmetic(library.Negate)},
		{named("abs"), IsNumber, nil, false, arithmetic(library.Abs)},
		{named("/"), IsNumber, takes(numbers), false, divide},
		{named("div"), integers.has, takes(integers), false, sameButPartial(library.Div, types.Integer)},
		{named("mod"), integers.has, takes(integers), false, sameButPartial(library.Mod, types.Integer)},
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

// connective evaluates both sides. Where one can abort, they are made the elements of a sequence, which then aborts too.
func connective(id library.ID) func(call) Term {
	return func(c call) Term {
		left, right := c.self, c.args[0]
		switch {
		case !c.mayFail(left.Expr) && !c.mayFail(right.Expr):
			return Boolean(c.builtin(id))
		case id == library.And:
			return Boolean(&core.Builtin{Node: core.Node{T: types.Boolean}, Op: strictAnd, Args: []core.Expr{literalOf(types.Sequence, left, right).Expr, False}})
		case id == library.Implies:
			left = Boolean(Not(left.Expr))
		}
		return Boolean(&core.Builtin{Node: core.Node{T: types.Boolean}, Op: strictOr, Args: []core.Expr{literalOf(types.Sequence, left, right).Expr, True}})
	}
}

// These are the library's excludes and includes, in copies by which their use for a connective is known.
var strictAnd, strictOr = new(*library.ByID(library.Excludes)), new(*library.ByID(library.Includes))

// IsConnective reports whether a call asks of a sequence of defined Booleans whether none is false, or one is true.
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
		return Term{c.builtin(library.Container), shape}.as(shape)
	}
	typeOf := func(c call) Term {
		var shape Shape
		for _, alt := range c.self.Shape.Alts {
			shape.Alts = append(shape.Alts, types.Meta{Of: alt})
		}
		return Term{c.builtin(library.TypeOf), shape}
	}
	byName := func(c call) Term {
		if name, ok := c.args[0].Expr.(*core.Const); ok {
			return c.member(&site{name: string(name.Value.(value.String)), pos: c.site.pos, written: c.site.written[:1]}, c.self, nil)
		}
		return c.unknown(c.anything())
	}
	typed := func(alt types.Type) bool { return Is[*types.Class](alt) || Is[types.Basic](alt) }
	self := func(c call) Term { return c.shared(func(self Term, _ []Term) Term { return self }) }
	return []*row{
		{named("refImmediateComposite", "eContainer", "oclContainer"), Is[*types.Class], nil, false, container},
		{named("refImmediateComposite"), Is[*Element], nil, true, func(c call) Term {
			shape := Shape{Null: true}
			for _, e := range c.Elements {
				shape.Alts = append(shape.Alts, e)
			}
			return c.unknown(shape)
		}},
		{named("oclType", "eClass"), typed, nil, true, typeOf},
		{named("oclType", "eClass"), func(types.Type) bool { return true }, nil, true, notKnown(types.Meta{Of: types.Any})},
		{named("name", "getName"), Is[types.Meta], nil, false, same(library.TypeName, types.String)},
		{named("refGetValue"), isObject, takes(texts), true, byName},
		{named("refSetValue"), Is[*Element], takes(texts, anyValue), true, self},
		{named("refUnsetValue"), Is[*Element], takes(texts), true, self},
		{named("debug", "output"), func(types.Type) bool { return true }, nil, true, self},
	}
}
