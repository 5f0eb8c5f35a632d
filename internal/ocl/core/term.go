package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Closed returns the closed expression of each constraint in some lists.
func Closed(lists ...[]*Constraint) []Expr {
	return seq.Map(slices.Concat(lists...), (*Constraint).Closed)
}

// Condition returns a list of one constraint, which has no name.
func Condition(body Expr) []*Constraint { return []*Constraint{{Body: body}} }

// Some returns elements->exists(x | test(x)).
func Some(elements Expr, test func(x Expr) Expr) Expr {
	x := &Var{Name: "x", Type: elements.Type().(types.Collection).Elem}
	return Quantify(library.Exists, elements, x, test(x.Use(elements.Pos())))
}

// AnyOf returns the disjunction of a list, as a balanced tree.
func AnyOf(list ...Expr) Expr {
	switch len(list) {
	case 0:
		return Truth(false, source.Pos{})
	case 1:
		return list[0]
	}
	return Apply(library.Or, AnyOf(list[:len(list)/2]...), AnyOf(list[len(list)/2:]...))
}

// InstanceOf says that a concrete class has a direct instance.
func InstanceOf(class *types.Class) Expr {
	return Some(Instances(class), func(x Expr) Expr { return Apply(library.IsTypeOf, x, TypeValue(class, source.Pos{})) })
}

// InFeature says that test is true of the values, as a collection, that some object stores in f.
func InFeature(f *types.Feature, test func(values Expr) Expr) Expr {
	return Some(Instances(f.Owner), func(x Expr) Expr {
		var values Expr = &Navigate{Node: Node{T: f.Type(), At: f.Pos}, Source: x, Feature: f}
		if !f.Mult.Many() {
			values = Apply(library.AsSingleton, values)
		}
		return test(values)
	})
}

// IsUsed says that some object stores a value in f.
func IsUsed(f *types.Feature) Expr {
	return InFeature(f, func(values Expr) Expr { return Apply(library.NotEmpty, values) })
}
