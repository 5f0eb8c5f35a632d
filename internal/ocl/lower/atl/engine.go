package atl

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file has what the engine lacks of the library that a model's OCL has, or does in another way.

// kindsWith lists, for an operation that not all collections have, those that do.
var kindsWith = map[string][]types.Kind{
	"at": {types.Sequence}, "get": {types.Sequence}, "subSequence": {types.Sequence}, "subOrderedSet": {types.OrderedSet},
	"first": lists, "last": lists, "append": lists, "prepend": lists, "insertAt": lists, "indexOf": lists,
	"union":        {types.Sequence, types.OrderedSet, types.Set},
	"intersection": {types.Set}, "-": {types.Set}, "symetricDifference": {types.Set},
}

var lists = []types.Kind{types.Sequence, types.OrderedSet}

// notInEngine names the operations that no value has there.
var notInEngine = strings.Fields("toBoolean oclContainer isUndefined isDefined symmetricDifference output")

// ofJava names the operations that the engine finds in Java, once no helper has the name.
var ofJava = strings.Fields(`length toUpperCase toLowerCase equalsIgnoreCase matches contains containsAll containsKey trim replace replaceFirst
	intValue doubleValue getName`)

func engineHas(name string, alt types.Type, arity int) bool {
	if kind, ok := alt.(types.Kind); ok && kindsWith[name] != nil {
		return slices.Contains(kindsWith[name], kind)
	}
	return !slices.Contains(notInEngine, name) && (name != "-" || arity > 0)
}

func oddRows() []*row {
	orderedSet := func(alt types.Type) bool { return alt == types.OrderedSet }
	return []*row{
		{named("substring"), isString, takes(numbers, numbers), false, func(c call) Term {
			c.args = seq.Map(c.args, truncated)
			return substring(c)
		}},
		{named("first"), orderedSet, nil, false, func(c call) Term {
			result, written := Term{c.builtin(library.First), c.self.Shape.Elem()}, c.site.operand(0)
			if c.nonEmpty(written) {
				return result
			}
			empty := apply(library.IsEmpty, Unconverted(c.self.Expr))
			return c.aborting(result, empty, defect.EmptyCollection, "%s is an OrderedSet that can be empty", Describe(written))
		}},
		{named("prepend"), orderedSet, takes(anyValue), true, by("if self->isEmpty() then self else self->asSequence()->prepend(a)->asOrderedSet() endif")},
		{named("insertAt"), orderedSet, takes(integers, anyValue), true,
			by("if a < 1 or a > self->size() then self else self->asSequence()->insertAt(a, b)->asOrderedSet() endif")},
		{named("excluding"), func(alt types.Type) bool { return alt == types.Bag }, takes(anyValue), true, by(`let all : OclAny = self->asSequence() in
			let i : Integer = all->indexOf(a) in all->subSequence(1, i - 1)->union(all->subSequence(i + 1, all->size()))->asBag()`)},
	}
}

// equals translates =. That of a number takes only a number.
func (c call) equals() Term {
	comparesByValue := func(alt types.Type) bool { return IsNumber(alt) || isFloat(alt) }
	other := c.args[0].Shape
	if !c.onEngine() || !c.self.Shape.Can(comparesByValue) || !other.Null && !other.Can(not(IsNumber)) && !c.self.Shape.Can(IsBoxed) {
		return c.equal(c.site.pos, c.self, c.args[0])
	}
	return c.shared(func(self Term, args []Term) Term {
		rest := self.As(self.Shape.Only(not(comparesByValue)).OrNull(self.Shape.Null))
		number, wanted := unboxed(Narrowed(self, comparesByValue), isFloat, types.Real), unboxed(args[0], isJavaNumber, types.Real)
		if len(rest.Shape.Alts) == 0 {
			wanted = c.need(c.site, 1, wanted, numbers)
		} else {
			wanted = c.only(c.site, 1, wanted, IsNumber, "is not a number")
		}
		byValue := c.ShareAll([]Term{wanted}, func(x []Term) Term {
			isNumber := IsOneOf(unboxed(args[0], isJavaNumber, nil), IsNumber)
			other := x[0]
			if self.Shape.Can(isFloat) {
				other = Choose(Test(Narrowed(self, comparesByValue), isFloat), asFloat(other), other)
			}
			return Choose(isNumber, Boolean(apply(library.Equal, number.Expr, other.Expr)), Nothing)
		})
		if rest.Shape.Empty() {
			return byValue
		}
		return Choose(IsOneOf(self, comparesByValue), byValue, c.equal(c.site.pos, rest, args[0]))
	})
}

// differs translates <>. On the engine it is not the opposite of =, since it tells 1 from 1.0.
func (c call) differs() Term {
	if !c.onEngine() || !mixesNumbers(c.self.Shape, c.args[0].Shape) {
		return Boolean(rewrite.Not(c.equal(c.site.pos, c.self, c.args[0]).Expr))
	}
	return c.shared(func(self Term, args []Term) Term {
		otherType := apply(library.NotEqual, IsOneOf(self, integers.has), IsOneOf(args[0], integers.has))
		return Boolean(rewrite.Or(otherType, rewrite.Not(c.equal(c.site.pos, self, args[0]).Expr)))
	})
}

func mixesNumbers(a, b Shape) bool {
	return somePair(a, b, func(x, y types.Type) bool { return IsNumber(x) && IsNumber(y) && x != y })
}
