package rewrite

import (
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
