package check

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The core is OCL 2.4. USE differs from it in what stands for an error, so its
// nodes are wrapped in a Fallback. The library table holds the operations that
// differ in more than that.

// lower gives a node that can be invalid the meaning that it has in the dialect.
func (c context) lower(e core.Expr) core.Expr {
	if c.dialect != types.USE {
		return e
	}
	otherwise := value.Value(value.Null)
	if call, ok := e.(*core.Builtin); ok {
		switch call.Op.ID {
		case library.Equal, library.NotEqual, library.AsSingleton, library.AllInstances:
			return e
		case library.IsKindOf:
			otherwise = value.True
		case library.IsTypeOf:
			otherwise = value.Bool(call.Args[1].Type() == types.Meta{Of: types.Void})
		case library.Includes, library.Excludes:
			otherwise = value.False
		case library.Count:
			otherwise = value.Int(0)
		}
		if call.Op.Total {
			return e
		}
	}
	return fallback(e, otherwise)
}

// lowerTest does the same for the Boolean body of an iterator, which USE reads as two-valued.
func (c context) lowerTest(body core.Expr) core.Expr {
	if c.dialect != types.USE {
		return body
	}
	return fallback(body, value.False)
}

func fallback(e core.Expr, otherwise value.Value) core.Expr {
	return &core.Fallback{Node: core.Node{T: e.Type(), At: e.Pos()}, X: e, Else: otherwise}
}

// asCollection converts the source of an arrow that is no collection.
func (c context) asCollection(e core.Expr) core.Expr {
	if _, ok := e.Type().(types.Collection); ok || isBroken(e) {
		return e
	}
	set := core.Apply(library.AsSingleton, e)
	if c.dialect == types.USE && e.Type() == types.Void {
		return core.Apply(library.AsBag, set)
	}
	return set
}

// convertCollection gives a collection the kind that is declared for it, as
// Eclipse does with a derived feature or a result. It returns nil if no
// conversion helps. USE has no such rule.
func (c context) convertCollection(e core.Expr, want types.Type) core.Expr {
	target, ok := want.(types.Collection)
	have, isCollection := e.Type().(types.Collection)
	if !ok || !isCollection || c.dialect == types.USE || target.Kind == types.AnyKind || !types.Conforms(have.Elem, target.Elem) {
		return nil
	}
	conversions := map[types.Kind]library.ID{
		types.Set: library.AsSet, types.OrderedSet: library.AsOrderedSet, types.Bag: library.AsBag, types.Sequence: library.AsSequence,
	}
	return core.Apply(conversions[target.Kind], e)
}

// withoutNull drops null from a collection of type t, and in USE reads an undefined one as empty.
func (c context) withoutNull(e core.Expr, t types.Collection) core.Expr {
	null := core.Null(e.Pos())
	if c.dialect != types.USE {
		return core.Apply(library.Excluding, e, null)
	}
	all, node := &core.Var{Name: "linked", Type: t}, core.Node{T: t, At: e.Pos()}
	body := choice(core.Apply(library.IsUndefined, all.Use(node.At)), &core.Collection{Node: node, Kind: t.Kind}, core.Apply(library.Excluding, all.Use(node.At), null))
	return &core.Let{Node: node, Var: all, Init: e, Body: body}
}
