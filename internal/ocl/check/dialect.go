package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The core is OCL 2.4. USE differs from it in what stands for an error, so its
// nodes are wrapped in a Fallback. The library table holds the operations that
// differ in more than that.

// lower gives a node that can be invalid the meaning that it has in the dialect.
func (c Env) lower(e core.Expr) core.Expr {
	if c.Dialect != types.USE {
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
	return core.OrElse(e, otherwise)
}

// TwoValued does the same for the Boolean body of an iterator, which USE reads as two-valued.
func (c Env) TwoValued(body core.Expr) core.Expr {
	if c.Dialect != types.USE {
		return body
	}
	return core.OrElse(body, value.False)
}

// AsCollection converts the source of an arrow that is no collection.
func (c Env) AsCollection(e core.Expr) core.Expr {
	if _, ok := e.Type().(types.Collection); ok || IsBroken(e) {
		return e
	}
	set := core.Apply(library.AsSingleton, e)
	if c.Dialect == types.USE && e.Type() == types.Void {
		return core.Apply(library.AsBag, set)
	}
	return set
}

// convertCollection gives a collection the kind that is declared for it, as
// Eclipse does with a derived feature or a result. It returns nil if no
// conversion helps. USE has no such rule.
func (c Env) convertCollection(e core.Expr, want types.Type) core.Expr {
	target, ok := want.(types.Collection)
	have, isCollection := e.Type().(types.Collection)
	if !ok || !isCollection || c.Dialect == types.USE || target.Kind == types.AnyKind || !types.Conforms(have.Elem, target.Elem) {
		return nil
	}
	conversions := map[types.Kind]library.ID{
		types.Set: library.AsSet, types.OrderedSet: library.AsOrderedSet, types.Bag: library.AsBag, types.Sequence: library.AsSequence,
	}
	return core.Apply(conversions[target.Kind], e)
}

// translateATL gives a tree the meaning that it has under the atl semantics, which does not go by declared types.
func (c Env) translateATL(tree ast.Expr, want types.Type, what string) core.Expr {
	t := atl.New(atl.Host{Model: c.Model, Type: c.lookUpType, Constant: c.object})
	var outermostFirst []*binding
	for b := c.vars; b != nil; b = b.outer {
		outermostFirst = append(outermostFirst, b)
	}
	slices.Reverse(outermostFirst)
	var result core.Expr
	t.Settle(func(env atl.Env) {
		for _, b := range outermostFirst {
			x := atl.Term{Expr: b.v.Use(tree.Pos()), Shape: t.ShapeOf(b.v.Type, true).OrNull(!b.implicit)}
			if b.implicit {
				env = env.WithSelf(b.v.Name, x)
			} else {
				env = env.With(b.v.Name, x)
			}
		}
		result = env.Fit(env.Expr(tree), want, what, tree.Pos())
	})
	for _, p := range t.Problems {
		if p.Static {
			code := source.TypeMismatch
			if slices.Contains([]atl.Kind{atl.UnknownFeature, atl.UnknownType, atl.UnknownOperation}, p.Kind) {
				code = source.UnknownName
			}
			c.Errors.Add(&source.Error{Code: code, Pos: p.Pos, Message: p.Message, Hint: p.Hint})
			result = Broken(p.Pos)
		}
	}
	for _, warning := range t.Mismatches() {
		c.addMismatch(warning)
	}
	return atl.Plain(result)
}

func (c Env) lookUpType(path ast.Path, pos source.Pos) (types.Type, *source.Error) {
	return c.findType(path, pos, c.pkg)
}

// object returns the object of that name, if the text can see a snapshot that has one.
func (c Env) object(name string, pos source.Pos) core.Expr {
	if c.snapshot == nil || c.snapshot.Object(name) == nil {
		return nil
	}
	o := c.snapshot.Object(name)
	return core.Constant(o, o.Class, pos)
}
