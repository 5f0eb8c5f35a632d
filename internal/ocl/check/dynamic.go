package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// translate gives a tree the meaning that it has under the atl semantics, which does not go by declared types.
func (c context) translate(tree ast.Expr, want types.Type, what string) core.Expr {
	t := atl.New(atl.Host{Model: c.model, Type: c.lookUpType, Constant: c.object})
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
			c.errs.Add(&source.Error{Pos: p.Pos, Message: p.Message, Hint: p.Hint})
			result = broken(p.Pos)
		}
	}
	for _, warning := range t.Mismatches() {
		c.addMismatch(warning)
	}
	return atl.Plain(result)
}

func (c context) lookUpType(path ast.Path, pos source.Pos) (types.Type, *source.Error) {
	return c.findType(path, pos, c.pkg)
}

// object returns the object of that name, if the text can see a snapshot that has one.
func (c context) object(name string, pos source.Pos) core.Expr {
	if c.snapshot == nil || c.snapshot.Object(name) == nil {
		return nil
	}
	o := c.snapshot.Object(name)
	return core.Constant(o, o.Class, pos)
}

// TypeNamed resolves the name of a class, an enumeration or a basic type.
func (r *Reader) TypeNamed(path ast.Path, pos source.Pos) (types.Type, *source.Error) {
	return r.checker.findType(path, pos, "")
}
