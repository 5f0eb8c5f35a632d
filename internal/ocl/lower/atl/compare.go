package atl

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// respelt returns x, or if it is a constant literal, the one of that name that other can be.
func respelt(x Term, other Shape) Term {
	if literal, ok := rewrite.ValueOf(x.Expr).(value.Literal); ok && !other.has(literal.Enum) {
		for _, alt := range other.Only(types.Is[*types.Enum]).Alts {
			if namesake, ok := literalIn(alt.(*types.Enum), literal.Name()); ok {
				return namesake
			}
		}
	}
	return x
}

// namesakes reports whether a and b can be literals of different enumerations that have one name.
func namesakes(a, b Shape) bool {
	return somePair(a, b, func(x, y types.Type) bool {
		first, isEnum := x.(*types.Enum)
		second, alsoEnum := y.(*types.Enum)
		return isEnum && alsoEnum && x != y && slices.ContainsFunc(first.Literals, func(name string) bool { return slices.Contains(second.Literals, name) })
	})
}

// equal translates =. ATL compares literals by their names alone.
func (env Env) equal(pos source.Pos, a, b Term) Term {
	a = respelt(a, b.Shape)
	b = respelt(b, a.Shape)
	env.noteComparison(core.Equality, pos, a.Shape, b.Shape)
	if !namesakes(a.Shape, b.Shape) {
		return env.ifComparable(pos, a.Shape, b.Shape, Boolean(apply(library.Equal, a.Expr, b.Expr)))
	}
	return env.ShareAll([]Term{a, b}, func(x []Term) Term {
		name := func(x Term) core.Expr { return env.text(pos, Term{x.Expr, x.Shape.Only(types.Is[*types.Enum])}).Expr }
		both := rewrite.And(IsOneOf(x[0], types.Is[*types.Enum]), IsOneOf(x[1], types.Is[*types.Enum]))
		return Boolean(rewrite.If(both, apply(library.Equal, name(x[0]), name(x[1])), apply(library.Equal, x[0].Expr, x[1].Expr)))
	})
}

// ifComparable returns result, which rests on comparing values of two shapes, unless OCL's = cannot tell whether they are the same.
func (env Env) ifComparable(pos source.Pos, a, b Shape, result Term) Term {
	a, b = a.Leaves(), b.Leaves()
	alike := a.Can(func(alt types.Type) bool {
		e, isMade := alt.(*Element)
		return (isMade && e.Anonymous || dictionaries.has(alt)) && b.has(alt)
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
		return Term{rewrite.Cast(x.Expr, types.String), Of(types.String)}
	}
	return env.ShareAll([]Term{x}, func(shared []Term) Term {
		x, result := shared[0], Nothing
		left := Term{x.Expr, Shape{}}
		for _, alt := range slices.Backward(x.Shape.Alts) {
			if left.Shape.has(alt) {
				continue
			}
			is := func(other types.Type) bool { return other == alt }
			if !types.Is[types.Basic](alt) && !IsLiteral(alt) {
				is = func(other types.Type) bool { return !types.Is[types.Basic](other) && !IsLiteral(other) }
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
		plain := rewrite.Or(apply(library.Equal, size, integer(0)),
			rewrite.And(apply(library.LessOrEqual, constant(thousandth, types.Real), size), apply(library.Less, size, integer(10_000_000))))
		return Term{apply(library.ToString, rewrite.If(plain, x.Expr, notANumber)), Of(types.String)}
	case types.Is[types.Basic](alt), types.Is[*types.Enum](alt):
		return Term{apply(library.ToString, x.Expr), Of(types.String)}
	}
	return env.Unknown("text", "the text that ATL makes of "+x.Shape.String(), pos, Of(types.String))
}

// noteComparison records whether values of two shapes can be equal. A place may be
// translated for several shapes, and is a mismatch only if it is one for them all.
func (env Env) noteComparison(comparison core.Comparison, pos source.Pos, a, b Shape) {
	if env.quiet || len(a.Alts) == 0 || len(b.Alts) == 0 {
		return
	}
	_, met := env.mismatches[pos]
	switch {
	case namesakes(a, b) || somePair(a, b, mayEqual):
		env.mismatches[pos] = nil
	case !met:
		env.mismatches[pos] = comparison.Warning(pos, a, b, a.Null && b.Null)
	}
}

// mayEqual reports whether two alternatives may share a value. It assumes so for those that are no OCL types.
func mayEqual(x, y types.Type) bool {
	plain := func(alt types.Type) bool {
		return types.Is[types.Basic](alt) || types.Is[*types.Enum](alt) || types.Is[*types.Class](alt) || types.Is[types.Kind](alt)
	}
	if types.Is[*types.Class](x) && types.Is[*types.Class](y) {
		return x == y
	}
	return !plain(x) || !plain(y) || !types.Disjoint(x, y)
}

// Mismatches returns a warning for each comparison of the last pass between shapes that share no value.
func (t *Translator) Mismatches() (warnings source.Errors) {
	for pos, warning := range t.mismatches {
		if warning != nil && pos.File != nil {
			warnings = append(warnings, warning)
		}
	}
	slices.SortFunc(warnings, func(a, b *source.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File.Name, b.Pos.File.Name), cmp.Compare(a.Pos.Offset, b.Pos.Offset))
	})
	return warnings
}
