package atl

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Test returns whether x, which is defined, is one of the alternatives that pass keep.
func Test(x Term, keep func(alt types.Type) bool) core.Expr {
	wanted, unwanted := x.Shape.Only(keep), x.Shape.Only(not(keep))
	if len(unwanted.Alts) == 0 {
		return rewrite.True
	}
	test := func(id library.ID, t types.Type) core.Expr { return apply(id, x.Expr, typeValue(t)) }
	var tests []core.Expr
	var made []Term
	for _, class := range cover(wanted, unwanted, false) {
		if unwanted.Can(within(class)) {
			tests = append(tests, test(library.IsTypeOf, class))
		} else {
			tests = append(tests, test(library.IsKindOf, class))
		}
	}
	for _, alt := range wanted.Alts {
		switch a := alt.(type) {
		case types.Basic, *types.Enum:
			tests = append(tests, test(library.IsTypeOf, a))
		case types.Meta:
			tests = append(tests, apply(library.Equal, x.Expr, typeValue(a.Of)))
		case types.Kind:
			tests = append(tests, test(library.IsKindOf, types.Collection{Kind: a, Elem: types.Any}))
		case *record:
			loose := &types.Tuple{}
			for _, name := range a.names {
				loose.Parts = append(loose.Parts, types.Part{Name: name, Type: types.Any})
			}
			tests = append(tests, test(library.IsKindOf, loose))
		case *Element:
			made = append(made, Text(a.Name))
		}
	}
	if len(made) > 0 {
		isMade, which := rewrite.True, rewrite.True
		if x.Shape.Can(not(types.Is[*Element])) {
			isMade = test(library.IsKindOf, elementType)
		}
		if unwanted.Can(types.Is[*Element]) {
			which = apply(library.Includes, literalOf(types.Set, made...).Expr, core.PartOf(rewrite.Cast(x.Expr, elementType), madePart))
		}
		tests = append(tests, rewrite.And(isMade, which))
	}
	return rewrite.Or(tests...)
}

// IsOneOf is Test for an x that may be null, which is none of them.
func IsOneOf(x Term, keep func(alt types.Type) bool) core.Expr {
	return rewrite.And(rewrite.Not(isNull(x)), Test(x, keep))
}

// Narrowed returns x with only the alternatives that pass keep, for a place where the others are ruled out.
func Narrowed(x Term, keep func(alt types.Type) bool) Term { return x.as(x.Shape.Only(keep)) }
