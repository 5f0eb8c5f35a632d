package atl

import (
	"math"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The engine's Integers have 32 bits, and wrap. Counting is taken not to get that far, which spares most conditions the test.

// maxStep is the largest constant that a count can change by.
const maxStep = 1000

func (env Env) numeral(n value.Number, pos source.Pos) Term {
	x := Term{core.Number(n, pos), Of(types.Real)}
	switch whole, fits := n.Int64(); {
	case n.IsReal() && env.onEngine():
		x.Expr = notANumber
		if nearest, finite := asDouble(n); finite {
			x.Expr = core.Number(nearest, pos)
		}
	case n.IsReal():
	case fits && max(whole, -whole) <= maxStep:
		x.Shape = counted
	case env.onEngine() && (!fits || max(whole, -whole) > math.MaxInt32):
		return env.Fail(env.Errorf(defect.TypeMismatch, pos, "%s has more than 32 bits, so ATL does not compile it", n))
	default:
		x.Shape = Of(types.Integer)
	}
	return x
}

func fits32(n core.Expr) core.Expr {
	return rewrite.And(apply(library.LessOrEqual, integer(math.MinInt32), n), apply(library.LessOrEqual, n, integer(math.MaxInt32)))
}

// wrapped returns x with the low 32 bits of an Integer.
func (env Env) wrapped(x Term) Term {
	wrap := env.functions["int32"]
	if wrap == nil {
		n := &core.Var{Name: "n", Type: types.Integer}
		use, half, whole := n.Use(source.Pos{}), integer(1<<31), integer(1<<32)
		low := apply(library.Mod, apply(library.Add, apply(library.Mod, apply(library.Add, use, half), whole), whole), whole)
		wrap = env.NewOperation("int32", source.Pos{})
		env.functions["int32"] = wrap
		wrap.Vars, wrap.Returns, wrap.Body = []*core.Var{n}, types.Integer, rewrite.If(fits32(use), use, apply(library.Subtract, low, half))
	}
	return Where(x, integers.has, func(n Term) Term { return Term{wrap.Call(n.Expr.Pos(), n.Expr), Of(types.Integer)} })
}

// truncated returns a number without its fraction, as Java's intValue does.
func truncated(x Term) Term {
	if !x.Shape.has(types.Real) {
		return x
	}
	return Share("number", x, func(x Term) Term {
		whole := apply(library.Floor, apply(library.Abs, x.Expr))
		return Term{rewrite.If(below(x.Expr, 0), apply(library.Negate, whole), whole), Of(types.Integer)}
	})
}

// steps reports whether x is a constant or a size itself, so that adding it cannot double a count.
func steps(x Term) bool {
	switch e := Plain(x.Expr).(type) {
	case *core.Const:
		return true
	case *core.Builtin:
		return e.Op.ID == library.Size || e.Op.ID == library.Length
	case *core.If:
		return steps(Term{Expr: e.Then}) && steps(Term{Expr: e.Else})
	}
	return false
}

func integerRows() []*row {
	// exact is the meaning without overflow.
	exact := func(c call) Term {
		c.quiet = true
		return c.rowFor(c.site.name, types.Integer, len(c.args)).apply(c)
	}
	wrapping := func(c call) Term {
		result := exact(c)
		wide := c.self.Shape.wide() || len(c.args) > 0 && c.args[0].Shape.wide()
		if !wide && c.site.name != "*" && (c.site.name != "+" || steps(c.self) || steps(c.args[0])) {
			result.Shape.counts = true
			return result
		}
		return c.wrapped(result)
	}
	// An Integer's max and min cut the fraction off their argument.
	extreme := func(c call) Term {
		if c.args[0].Shape.has(types.Real) {
			return c.unknown(Of(types.Integer))
		}
		return Term{exact(c).Expr, c.self.Shape.Join(c.args[0].Shape)}
	}
	saturating := func(c call) Term {
		rounded := exact(c).Expr
		return Term{apply(library.Max, apply(library.Min, rounded, integer(math.MaxInt32)), integer(math.MinInt32)), Of(types.Integer)}
	}
	return []*row{
		{named("+", "-", "*"), IsNumber, takes(numbers), false, wrapping},
		{named("abs"), IsNumber, nil, false, wrapping},
		{named("max", "min"), integers.has, takes(numbers), false, extreme},
		{named("floor", "round"), func(alt types.Type) bool { return alt == types.Real }, nil, false, saturating},
	}
}
