package search

import (
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func condition(body core.Expr) []*core.Constraint { return []*core.Constraint{{Body: body}} }

func constant(v value.Value, t types.Type) core.Expr { return core.Constant(v, t, source.Pos{}) }

// some returns source->exists(x | test(x)).
func some(source core.Expr, test func(x core.Expr) core.Expr) core.Expr {
	x := &core.Var{Name: "x", Type: source.Type().(types.Collection).Elem}
	node := core.Node{T: types.Boolean, At: source.Pos()}
	return &core.Loop{Node: node, Op: library.ByID(library.Exists), Source: source, Vars: []*core.Var{x}, Body: test(x.Use(node.At))}
}

// anyOf returns the disjunction of a list, as a balanced tree.
func anyOf(list []core.Expr) core.Expr {
	switch len(list) {
	case 0:
		return constant(value.False, types.Boolean)
	case 1:
		return list[0]
	}
	return core.Apply(library.Or, anyOf(list[:len(list)/2]), anyOf(list[len(list)/2:]))
}

// instanceOf says that a concrete class has a direct instance.
func instanceOf(class *types.Class) core.Expr {
	return some(core.Instances(class), func(x core.Expr) core.Expr {
		return core.Apply(library.IsTypeOf, x, constant(value.Type{Type: class}, types.Meta{Of: class}))
	})
}

// inFeature says that test is true of the values, as a collection, that some object stores in f.
func inFeature(f *types.Feature, test func(values core.Expr) core.Expr) core.Expr {
	return some(core.Instances(f.Owner), func(x core.Expr) core.Expr {
		var values core.Expr = &core.Navigate{Node: core.Node{T: f.Type(), At: f.Pos}, Source: x, Feature: f}
		if !f.Mult.Many() {
			values = core.Apply(library.AsSingleton, values)
		}
		return test(values)
	})
}

func notEmpty(values core.Expr) core.Expr { return core.Apply(library.NotEmpty, values) }
