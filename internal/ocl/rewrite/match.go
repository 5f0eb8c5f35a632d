package rewrite

import (
	"reflect"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Size returns the number of nodes in e.
func Size(e core.Expr) (nodes int) {
	core.Walk(e, func(core.Expr) { nodes++ })
	return nodes
}

// ValueOf returns the value of a constant, and nil for any other expression.
func ValueOf(e core.Expr) value.Value {
	if c, ok := e.(*core.Const); ok {
		return c.Value
	}
	return nil
}

// Operands returns the operands of e if it applies the operation id, and otherwise nil. It looks through Fallback nodes.
func Operands(e core.Expr, id library.ID) []core.Expr { return arguments(core.Bare(e), id) }

// arguments is Operands for an exact rule, which may not ignore a Fallback.
func arguments(e core.Expr, id library.ID) []core.Expr {
	if call, ok := e.(*core.Builtin); ok && call.Op.ID == id {
		return call.Args
	}
	return nil
}

// loopOf returns e if it calls the iterator id, and otherwise nil.
func loopOf(e core.Expr, id library.ID) *core.Loop {
	if loop, ok := e.(*core.Loop); ok && loop.Op.ID == id {
		return loop
	}
	return nil
}

// Extent returns T if e is T.allInstances(), and otherwise nil.
func Extent(e core.Expr) types.Type {
	if args := Operands(e, library.AllInstances); args != nil {
		if named, ok := args[0].Type().(types.Meta); ok {
			return named.Of
		}
	}
	return nil
}

// Quantifier returns e as a forAll or an exists over one variable, if it is one of the two.
// Further variables go into a loop in the body, which is exact. It looks through Fallback nodes.
func Quantifier(e core.Expr) (loop *core.Loop, ok bool) {
	loop, ok = core.Bare(e).(*core.Loop)
	if !ok || loop.Op.ID != library.ForAll && loop.Op.ID != library.Exists {
		return nil, false
	}
	if len(loop.Vars) > 1 {
		inner := *loop
		inner.Vars, inner.Source = loop.Vars[1:], Fresh(loop.Source)
		loop = &core.Loop{Node: loop.Node, Op: loop.Op, Source: loop.Source, Vars: loop.Vars[:1], Body: &inner}
	}
	return loop, true
}

// PicksSole reports whether a loop is c->any(c->size() = 1), which no order of visit can affect.
// It is how OCL 2.4, and so the navigation to a computed association end, spells c->single().
func PicksSole(loop *core.Loop) bool {
	sides := arguments(loop.Body, library.Equal)
	return loop.Op.ID == library.AnyOf && sides != nil && Same(sides[0], core.Apply(library.Size, loop.Source)) &&
		Same(sides[1], core.Constant(value.Int(1), types.Integer, loop.At))
}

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
