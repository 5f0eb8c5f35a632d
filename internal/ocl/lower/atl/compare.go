package atl

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// respelt returns x, or if it is a constant literal, the one of that name that other can be.
func (env Env) respelt(x Term, other Shape) Term {
	if literal, ok := rewrite.ValueOf(x.Expr).(value.Literal); ok && !other.has(literal.Enum) {
		for _, alt := range other.Only(types.Is[*types.Enum]).Alts {
			if namesake, ok := env.literalIn(alt.(*types.Enum), env.spellings(literal.Enum)[literal.Index]); ok {
				return namesake
			}
		}
	}
	return x
}

// namesakes reports whether a and b can be literals of different enumerations that have one name.
func (env Env) namesakes(a, b Shape) bool {
	return somePair(a, b, func(x, y types.Type) bool {
		first, isEnum := x.(*types.Enum)
		second, alsoEnum := y.(*types.Enum)
		return isEnum && alsoEnum && x != y && slices.ContainsFunc(env.spellings(first), func(name string) bool { return slices.Contains(env.spellings(second), name) })
	})
}

// foreignLiterals reports whether one shape has literals of the source, and the other those of the target.
func foreignLiterals(a, b Shape) bool {
	crossed := func(x, y types.Type) bool { return types.Is[*types.Enum](x) && HasPart(literalPart)(y) }
	return somePair(a, b, crossed) || somePair(b, a, crossed)
}

// unordered returns x with a Set for an OrderedSet, if other can be one of the two. The engine compares them in any order.
func unordered(x Term, other Shape) Term {
	isOrdered := func(alt types.Type) bool { return alt == types.OrderedSet }
	if !x.Shape.Can(isOrdered) || !other.Can(isOrdered) && !other.has(types.Set) {
		return x
	}
	return Where(x, isOrdered, func(x Term) Term { return convert(x, types.Set) })
}

// equal translates =. ATL compares literals by their names alone.
func (env Env) equal(pos source.Pos, a, b Term) Term {
	a = env.respelt(a, b.Shape)
	b = env.respelt(b, a.Shape)
	env.noteComparison(core.Equality, pos, a.Shape, b.Shape)
	if env.onEngine() {
		a, b = unordered(a, b.Shape), unordered(b, a.Shape)
	}
	if !env.namesakes(a.Shape, b.Shape) && (env.Rules == nil || !foreignLiterals(a.Shape, b.Shape)) {
		return env.ifComparable(pos, a.Shape, b.Shape, Boolean(apply(library.Equal, a.Expr, b.Expr)))
	}
	return env.ShareAll([]Term{a, b}, func(x []Term) Term {
		name := func(x Term) core.Expr { return env.Spelt(pos, Term{x.Expr, x.Shape.Only(IsLiteral)}).Expr }
		both := rewrite.And(IsOneOf(x[0], IsLiteral), IsOneOf(x[1], IsLiteral))
		return Boolean(rewrite.If(both, apply(library.Equal, name(x[0]), name(x[1])), apply(library.Equal, x[0].Expr, x[1].Expr)))
	})
}

// ifComparable returns result, which rests on comparing values of two shapes, unless OCL's = cannot tell whether they are the same.
func (env Env) ifComparable(pos source.Pos, a, b Shape, result Term) Term {
	bags := env.onEngine() && a.collapsed().has(types.Bag) && b.collapsed().has(types.Bag)
	a, b = a.Leaves(), b.Leaves()
	alike := a.Can(func(alt types.Type) bool {
		e, isMade := alt.(*Element)
		return (isMade && e.Anonymous || dictionaries.has(alt)) && b.has(alt)
	})
	if alike || bags {
		return env.Unknown("compared", "a comparison of maps, of bags, or of objects that lazy or called rules make", pos, result.Shape, result)
	}
	return result
}

// notANumber stands for a result that Java writes as Infinity or NaN: it has no value, so a verdict that needs it is unknown.
var notANumber = apply(library.Sqrt, integer(2))

// inJava returns what a function of Java makes of x. It has no value either, but a proof knows that it is a function.
func (env Env) inJava(name, what string, result types.Type, x core.Expr) core.Expr {
	if env.Rules == nil {
		return apply(library.AsType, notANumber, typeValue(result))
	}
	if env.functions[name] == nil {
		op := env.NewOperation(name, source.Pos{})
		op.Vars, op.Returns, op.Total = []*core.Var{{Name: "x", Type: types.Any}}, result, true
		env.functions[name], env.Unknowns[op] = op, what
	}
	return env.functions[name].Call(x.Pos(), x)
}

// Spelt translates toString.
func (env Env) Spelt(pos source.Pos, x Term) Term {
	if Of(types.String).covers(x.Shape) {
		return x.As(x.Shape)
	}
	return env.ShareAll([]Term{unboxed(x, isJavaNumber, nil)}, func(shared []Term) Term {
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
		return Choose(IsNull(x), Text("OclUndefined"), result)
	})
}

func (env Env) textOf(pos source.Pos, alt types.Type, x Term) Term {
	switch {
	case HasPart(literalPart)(alt):
		return Part(x, literalPart)
	case alt == types.Real:
		size := apply(library.Abs, x.Expr)
		thousandth, _ := value.ParseNumber("0.001")
		plain := rewrite.Or(apply(library.Equal, size, integer(0)),
			rewrite.And(apply(library.LessOrEqual, constant(thousandth, types.Real), size), apply(library.Less, size, integer(10_000_000))))
		return Term{rewrite.If(plain, apply(library.ToString, x.Expr), env.inJava("scientific", "the text of a number with an exponent", types.String, x.Expr)), numeral}
	case alt == types.Integer:
		return Term{apply(library.ToString, x.Expr), numeral}
	case types.Is[*types.Enum](alt) && !slices.Equal(env.spellings(alt.(*types.Enum)), alt.(*types.Enum).Literals):
		return Share("literal", x, func(x Term) Term {
			result := Nothing
			for i, spelt := range env.spellings(alt.(*types.Enum)) {
				result = Choose(apply(library.Equal, x.Expr, constant(value.Literal{Enum: alt.(*types.Enum), Index: i}, alt)), Text(spelt), result)
			}
			return result
		})
	case types.Is[types.Basic](alt), types.Is[*types.Enum](alt):
		return Term{apply(library.ToString, x.Expr), Of(types.String)}
	}
	return env.Unknown("text", "the text that ATL makes of "+x.Shape.String(), pos, Of(types.String))
}

// SpellsNone returns whether x is a literal or a String whose text is none of some. Its expression is duplicated.
func (env Env) SpellsNone(x Term, texts []string) core.Expr {
	var ways []core.Expr
	for _, alt := range x.Shape.Only(func(alt types.Type) bool { return IsLiteral(alt) || isString(alt) }).Alts {
		is := func(other types.Type) bool { return other == alt }
		enum, isEnum := alt.(*types.Enum)
		if isEnum && seq.All(env.spellings(enum), func(text string) bool { return slices.Contains(texts, text) }) {
			continue
		}
		known := LiteralOf(types.Set, seq.Map(texts, Text)...)
		ways = append(ways, rewrite.And(IsOneOf(x, is), apply(library.Excludes, known.Expr, env.Spelt(x.Expr.Pos(), Narrowed(x, is)).Expr)))
	}
	return rewrite.Or(ways...)
}

// noteComparison records whether values of two shapes can be equal. A place may be
// translated for several shapes, and is a mismatch only if it is one for them all.
func (env Env) noteComparison(comparison core.Comparison, pos source.Pos, a, b Shape) {
	if env.quiet || len(a.Alts) == 0 || len(b.Alts) == 0 {
		return
	}
	_, met := env.mismatches[pos]
	switch {
	case env.namesakes(a, b) || somePair(a, b, mayEqual):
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
