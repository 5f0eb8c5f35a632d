package rewrite

import (
	"reflect"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Same reports whether two expressions have the same structure, up to the names of the variables that they bind.
func Same(a, b core.Expr) bool { return same(a, b, nil, nil) }

// same compares a and b inside binders that correspond place by place. The innermost comes first.
func same(a, b core.Expr, aroundA, aroundB []*core.Var) bool {
	if x, ok := a.(*core.Ref); ok {
		y, ok := b.(*core.Ref)
		place := slices.Index(aroundA, x.Var)
		return ok && place == slices.Index(aroundB, y.Var) && (place >= 0 || x.Var == y.Var)
	}
	if label(a) != label(b) || !sameLiteral(a, b) {
		return false
	}
	as, bs := core.Children(a), core.Children(b)
	varsA, _ := core.Binding(a)
	varsB, _ := core.Binding(b)
	if len(as) != len(bs) || len(varsA) != len(varsB) {
		return false
	}
	for i := range as {
		if i == len(as)-1 && varsA != nil {
			aroundA, aroundB = slices.Concat(varsA, aroundA), slices.Concat(varsB, aroundB)
		}
		if !same(as[i], bs[i], aroundA, aroundB) {
			return false
		}
	}
	return true
}

// label returns a comparable value that tells the kind of a node, and its operation or feature.
func label(e core.Expr) any {
	switch e := e.(type) {
	case *core.Builtin:
		return e.Op.ID
	case *core.Loop:
		return e.Op.ID
	case *core.Call:
		return e.Op
	case *core.Navigate:
		return core.Navigate{Feature: e.Feature, All: e.All}
	case *core.Part:
		return e.Name
	case *core.Fallback:
		return e.Else
	case *core.Collection:
		return e.Kind
	}
	return reflect.TypeOf(e)
}

// sameLiteral compares what the label of a literal leaves out. a and b have the same label.
func sameLiteral(a, b core.Expr) bool {
	switch a := a.(type) {
	case *core.Const:
		return value.Compare(a.Value, ValueOf(b)) == 0 && value.Equal(a.Value, ValueOf(b))
	case *core.Tuple:
		return slices.Equal(a.T.(*types.Tuple).Names(), b.Type().(*types.Tuple).Names())
	case *core.Collection:
		return slices.EqualFunc(a.Items, b.(*core.Collection).Items, func(x, y core.Item) bool {
			return (x.Last == nil) == (y.Last == nil) && x.NullIfUndefined == y.NullIfUndefined
		})
	}
	return true
}
