package atl

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An attribute such as an ELong holds numbers of a Java class that is neither Integer nor Double.
// Only a Float has operations on the engine. Such a number is a tuple with one part, which names the class.

// boxOf returns the class of an alternative that is such a number, and else "".
func boxOf(alt types.Type) string {
	if r, ok := alt.(*record); ok && strings.HasPrefix(r.names[0], boxPart) {
		return strings.TrimPrefix(r.names[0], boxPart)
	}
	return ""
}

// IsBoxed reports whether an alternative is a number of such a class.
func IsBoxed(alt types.Type) bool { return boxOf(alt) != "" }

// InBox returns the test for the numbers of a class.
func InBox(class string) func(types.Type) bool {
	return func(alt types.Type) bool { return boxOf(alt) == class }
}

var isFloat = InBox(emf.Float)

// isJavaNumber reports whether an alternative is boxed, and can be the argument of an operation on numbers.
func isJavaNumber(alt types.Type) bool {
	return IsBoxed(alt) && boxOf(alt) != "Date" && boxOf(alt) != "Character"
}

func isAnyNumber(alt types.Type) bool { return IsNumber(alt) || IsBoxed(alt) }

// Boxed returns x with its numbers in a class, unless that is "".
func (t *Translator) Boxed(x Term, class string) Term {
	if class == "" {
		return x
	}
	return Where(x, IsNumber, func(n Term) Term { return t.Tuple([]string{boxPart + class}, n) })
}

// unboxed returns x with plain numbers for those that pass test. They become doubles if as is Real.
func unboxed(x Term, test func(types.Type) bool, as types.Type) Term {
	for _, alt := range x.Shape.Only(test).Alts {
		x = Where(x, InBox(boxOf(alt)), func(box Term) Term {
			n := Part(box, boxPart+boxOf(alt))
			switch {
			case as != types.Real:
				return n
			case isFloat(alt):
				return converted(toFloat, n)
			}
			return converted(toDouble, n)
		})
	}
	return x
}

// Unboxed returns x with plain numbers.
func Unboxed(x Term) Term { return unboxed(x, IsBoxed, nil) }

// AsReal returns x with a Real for an Integer.
func AsReal(x Term) Term {
	return Where(x, integers.has, func(n Term) Term { return Term{apply(library.Divide, n.Expr, integer(1)), Of(types.Real)} })
}

// doubles returns the result of an operation of the model with its Reals, which are exact, as the engine gets them.
func doubles(x Term) Term {
	isReal := func(alt types.Type) bool { return alt == types.Real }
	nearest := func(x Term) Term { return Where(x, isReal, func(n Term) Term { return converted(toDouble, n) }) }
	if !x.Shape.Elem().Can(isReal) {
		return nearest(x)
	}
	return Where(x, func(alt types.Type) bool { return alt == types.Sequence }, func(list Term) Term { return Collect(list, nearest) })
}

// asFloat returns x with its numbers as an operation of a Float reads them.
func asFloat(x Term) Term {
	return Where(unboxed(x, isJavaNumber, nil), IsNumber, func(n Term) Term { return converted(toFloat, n) })
}

func boxRows() []*row {
	floating := func(c call) Term {
		result := c.member(c.site, unboxed(c.self, isFloat, types.Real), seq.Map(c.args, asFloat))
		if slices.Contains([]string{"floor", "round"}, c.site.name) {
			return result
		}
		return c.Boxed(asFloat(result), emf.Float)
	}
	hasValue := func(alt types.Type) bool { return IsNumber(alt) || isJavaNumber(alt) }
	return []*row{
		{strings.Fields("+ - * / max min < <= > >="), isFloat, takes(anyValue), true, floating},
		{strings.Fields("abs floor round sqrt exp log sin cos tan asin acos atan toDegrees toRadians"), isFloat, nil, true, floating},
		{named("doubleValue"), hasValue, nil, true, func(c call) Term { return AsReal(unboxed(c.self, IsBoxed, types.Real)) }},
		{named("intValue"), hasValue, nil, true, func(c call) Term {
			if n := Unboxed(c.self); !n.Shape.has(types.Real) {
				return c.wrapped(n)
			}
			return c.unknown(Of(types.Integer))
		}},
	}
}
