package atl

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A condition stands for a double by the shortest decimal that reads back as it. That keeps their order, so only arithmetic
// and conversions differ. Their result is known where nothing is rounded, and a test of it is known where rounding cannot tip it.

const rounding = "how Java rounds a Real"

var (
	roundedResults = map[library.ID]*core.Operation{
		library.Add: roundedArithmetic(library.Add), library.Subtract: roundedArithmetic(library.Subtract),
		library.Multiply: roundedArithmetic(library.Multiply), library.Divide: roundedArithmetic(library.Divide),
	}
	roundedSum   = ofEngine("roundedSum", rounding, types.Real)
	nearestFloat = partlyKnown("nearestFloat", 1, func(x []core.Expr) (exact, safe core.Expr) { return x[0], onGrid(x[0], 16, "1e6") })
	// A decimal of 15 digits is the shortest for its double.
	nearestDouble = partlyKnown("nearestDouble", 1, func(x []core.Expr) (exact, safe core.Expr) {
		return x[0], rewrite.Or(onGrid(x[0], 1_000_000, "1e9"), unrounded(x[0]))
	})
)

// partlyKnown declares a function of Reals that has an exact value where that is safe. A proof, which the test would bog down, knows only that it is a function.
func partlyKnown(name string, arity int, known func(args []core.Expr) (exact, safe core.Expr)) *core.Operation {
	unknown := ofEngine(name+"InJava", rounding, types.Real, slices.Repeat([]types.Type{types.Real}, arity)...)
	args := core.Uses(unknown.Vars, source.Pos{})
	exact, safe := known(args)
	return &core.Operation{Name: name, Vars: unknown.Vars, Returns: types.Real, Total: true, Body: rewrite.If(safe, exact, unknown.Call(source.Pos{}, args...))}
}

func roundedArithmetic(id library.ID) *core.Operation {
	return partlyKnown("rounded", 2, func(x []core.Expr) (exact, safe core.Expr) {
		exact = apply(id, x...)
		return exact, rewrite.And(unrounded(x[0]), unrounded(x[1]), unrounded(exact))
	})
}

// rounds reports whether the engine can round the result of a node.
func rounds(e *core.Builtin) bool { return e.T == types.Real && byEngine(e) }

// asDouble returns the number that a condition has for a Real literal. ok is false if Java reads that as infinite.
func asDouble(n value.Number) (_ value.Number, ok bool) {
	nearest, _ := n.Rat().Float64()
	return value.ParseNumber(strconv.FormatFloat(nearest, 'e', -1, 64))
}

func decimal(text string) core.Expr {
	n, _ := value.ParseNumber(text)
	return core.Number(n, source.Pos{})
}

// onGrid returns whether x is a multiple of one over steps, and smaller than a limit.
func onGrid(x core.Expr, steps int, limit string) core.Expr {
	scaled := apply(library.Multiply, x, integer(steps))
	return rewrite.And(apply(library.Less, apply(library.Abs, x), decimal(limit)), apply(library.Equal, apply(library.Floor, scaled), scaled))
}

// unrounded returns whether x is sure to be a double itself, and to be its own shortest decimal.
func unrounded(x core.Expr) core.Expr { return onGrid(x, 16, "1e11") }

// rounded returns the engine's value of a node that rounds, whose operands are revised.
func rounded(e *core.Builtin) core.Expr {
	return withOperands(e, func(e *core.Builtin) core.Expr {
		exact := apply(e.Op.ID, e.Args...)
		var result core.Expr
		switch {
		case e.Op == toFloat:
			result = nearestFloat.Call(e.At, exact)
		case e.Op == toDouble, e.Op.ID == library.ToReal:
			result = nearestDouble.Call(e.At, exact)
		case e.Op.ID == library.Sum:
			safe := rewrite.And(ofEach(library.ForAll, e.Args[0], unrounded), unrounded(sumOfSizes(e.Args[0])))
			result = rewrite.If(safe, exact, roundedSum.Call(e.At))
		default:
			result = roundedResults[e.Op.ID].Call(e.At, e.Args...)
		}
		return rewrite.Unless(apply(library.IsInvalid, exact), result)
	})
}

func ofEach(id library.ID, list core.Expr, body func(core.Expr) core.Expr) core.Expr {
	v, x := Each("element", Term{Expr: list})
	return core.Quantify(id, list, v, body(x.Expr))
}

func sumOfSizes(list core.Expr) core.Expr {
	return apply(library.Sum, ofEach(library.CollectNested, list, func(x core.Expr) core.Expr { return apply(library.Abs, x) }))
}

// An estimate says where the engine's value of a number is. If valid is true, that is nearer to exact than a tiny share of scale.
type estimate struct{ exact, scale, valid core.Expr }

// An estimator makes the estimates for one test.
type estimator struct {
	*reviser
	// room is how many more operations it follows. So few of them cannot take a moderate number out of the range of doubles.
	room int
	// inexact says that it has met an operation that rounds, and floats that one rounds to a float.
	inexact, floats bool
}

// moderate returns whether x is far from both ends of the range of floats, or else 0.
func moderate(x core.Expr) core.Expr {
	if x.Type() == types.Integer {
		return apply(library.Less, apply(library.Abs, x), decimal("1e15"))
	}
	return once(apply(library.Abs, x), func(size core.Expr) core.Expr {
		within := rewrite.And(apply(library.Less, decimal("1e-15"), size), apply(library.Less, size, decimal("1e15")))
		return rewrite.Or(apply(library.Equal, size, integer(0)), within)
	})
}

func estimateOf(x core.Expr) estimate { return estimate{x, apply(library.Abs, x), moderate(x)} }

func isNumeric(e core.Expr) bool { return IsNumber(e.Type()) }

func (s *estimator) estimate(e core.Expr, in *definition) estimate {
	if defined := in.valueOf(e); defined != e && isNumeric(defined) && s.differs(defined) && s.room > 0 {
		return s.estimate(defined, in)
	}
	if s.room > 0 && e.Type() == types.Real {
		switch e := e.(type) {
		case *core.Let:
			init, body := s.expr(e.Init, in), s.estimate(e.Body, &definition{e.Var, e.Init, in})
			bound := func(x core.Expr) core.Expr {
				if !core.Mentions(x, e.Var) {
					return x
				}
				return core.Bind(e.Var, init, x)
			}
			return estimate{bound(body.exact), bound(body.scale), bound(body.valid)}
		case *core.If:
			cond, a, b := s.expr(e.Cond, in), s.estimate(e.Then, in), s.estimate(e.Else, in)
			return estimate{core.Conditional(cond, a.exact, b.exact), core.Conditional(cond, a.scale, b.scale), core.Conditional(cond, a.valid, b.valid)}
		case *core.Call:
			if s.ops[e.Op] != nil && !core.Recurses([]core.Expr{e.Op.Body}) {
				s.room--
				return s.estimate(rewrite.Inline(e.Op, e.Args), in)
			}
		case *core.Builtin:
			if found, ok := s.operation(e, in); ok {
				return found
			}
		}
	}
	return estimateOf(s.expr(e, in))
}

// operation is estimate for an operation of the library. ok is false for one that it does not follow.
func (s *estimator) operation(e *core.Builtin, in *definition) (_ estimate, ok bool) {
	id := e.Op.ID
	if !rounds(e) && !slices.Contains([]library.ID{library.Abs, library.Negate, library.Max, library.Min}, id) {
		return estimate{}, false
	}
	s.room--
	s.inexact, s.floats = s.inexact || rounds(e), s.floats || e.Op == toFloat
	switch id {
	case library.ToReal:
		return estimateOf(apply(id, s.expr(e.Args[0], in))), true
	case library.Sum:
		list := s.expr(e.Args[0], in)
		few := apply(library.LessOrEqual, apply(library.Size, list), integer(1000))
		return estimate{apply(id, list), sumOfSizes(list), rewrite.And(few, ofEach(library.ForAll, list, moderate))}, true
	}
	a := s.estimate(e.Args[0], in)
	if len(e.Args) == 1 {
		return estimate{apply(id, a.exact), a.scale, a.valid}, true
	}
	if e.Op == toFloat {
		a.valid = rewrite.And(a.valid, moderate(a.scale))
	}
	b, join := estimate{}, library.Add
	if id == library.Divide { // The error of a divisor can be as large as itself, so that needs its very value.
		b = estimateOf(s.expr(e.Args[1], in))
	} else {
		b = s.estimate(e.Args[1], in)
	}
	if id == library.Divide || id == library.Multiply {
		join = id
	}
	return estimate{apply(id, a.exact, b.exact), apply(join, a.scale, b.scale), rewrite.And(a.valid, b.valid)}, true
}

// exceedsError returns whether a distance is more than rounding can make up on a scale.
func (s *estimator) exceedsError(distance, scale core.Expr) core.Expr {
	precision := decimal("1e12")
	if s.floats {
		precision = decimal("1e5")
	}
	return apply(library.GreaterOrEqual, apply(library.Multiply, distance, precision), scale)
}

// numberTests are the operations whose result changes only in steps as their operands change.
var numberTests = []library.ID{
	library.Equal, library.NotEqual, library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual,
	library.Floor, library.Round, library.IsInvalid, library.IsUndefined, library.IsDefined,
}

// numberTest revises a test of rounded numbers so that it has a value wherever they are far enough from a step. It returns nil for another node.
func (r *reviser) numberTest(e *core.Builtin, in *definition) core.Expr {
	operands := e.Args
	if len(operands) == 2 && rewrite.ValueOf(operands[1]) == value.Null {
		operands = operands[:1]
	}
	if !slices.Contains(numberTests, e.Op.ID) || !seq.All(operands, isNumeric) {
		return nil
	}
	s := &estimator{reviser: r, room: 16}
	all := seq.Map(operands, func(x core.Expr) estimate { return s.estimate(x, in) })
	if !s.inexact {
		return nil
	}
	exact := &core.Builtin{Node: e.Node, Op: e.Op, Args: append(seq.Map(all, func(x estimate) core.Expr { return x.exact }), e.Args[len(all):]...)}
	if e.T == types.Boolean && len(all) == 1 { // Rounding makes nothing undefined.
		return exact
	}
	return withOperands(exact, func(exact *core.Builtin) core.Expr {
		a := exact.Args[0]
		var decided core.Expr
		if len(all) == 2 {
			b := exact.Args[1]
			far := s.exceedsError(apply(library.Abs, apply(library.Subtract, a, b)), apply(library.Add, all[0].scale, all[1].scale))
			decided = rewrite.Or(apply(library.IsUndefined, a), apply(library.IsUndefined, b), rewrite.And(all[0].valid, all[1].valid, far))
		} else {
			if e.Op.ID == library.Round {
				a = apply(library.Add, a, decimal("0.5"))
			}
			nearest := apply(library.Abs, apply(library.Subtract, a, apply(library.Round, a)))
			decided = rewrite.And(all[0].valid, s.exceedsError(nearest, all[0].scale))
		}
		return rewrite.If(decided, exact, core.WithChildren(e, func(x core.Expr) core.Expr { return r.expr(x, in) }))
	})
}
