package impact

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func empty(f *types.Feature, at source.Pos) core.Expr {
	return &core.Collection{Node: core.Node{T: f.Type(), At: at}, Kind: f.Kind}
}

// cast returns e in a form that can stand where a t is expected.
func cast(e core.Expr, t types.Type) core.Expr {
	if _, isClass := t.(*types.Class); !isClass || types.Conforms(e.Type(), t) {
		return e
	}
	return core.Apply(library.AsType, e, core.TypeValue(t, e.Pos()))
}

// put replaces a variable in q, which may be nil.
func put(q core.Expr, v *core.Var, e core.Expr) core.Expr {
	return core.Substitute(q, func(used *core.Var) core.Expr {
		if used == v {
			return renewed(e)
		}
		return nil
	})
}

// renewed returns a copy of e that binds variables of its own, so that it can stand inside another copy.
func renewed(e core.Expr) core.Expr {
	renew := func(v **core.Var, body *core.Expr) {
		old := *v
		*v = new(*old)
		*body = core.Replace(*body, old, (*v).Use(e.Pos()))
	}
	return core.Rewrite(e, func(e core.Expr) core.Expr {
		switch e := e.(type) {
		case *core.Let:
			renew(&e.Var, &e.Body)
		case *core.Iterate:
			renew(&e.Var, &e.Body)
			renew(&e.Acc, &e.Body)
		case *core.Loop:
			e.Vars = slices.Clone(e.Vars)
			for i := range e.Vars {
				renew(&e.Vars[i], &e.Body)
			}
		}
		return e
	})
}

func size(e core.Expr) (nodes int) {
	core.Walk(e, func(core.Expr) { nodes++ })
	return nodes
}

// operands returns those of e if it applies an operation, and else nil.
func operands(e core.Expr, id library.ID) []core.Expr {
	if call, ok := core.Bare(e).(*core.Builtin); ok && call.Op.ID == id {
		return call.Args
	}
	return nil
}

// constant returns the value of e if it is written out, and else nil.
func constant(e core.Expr) value.Value {
	if c, ok := e.(*core.Const); ok {
		return c.Value
	}
	return nil
}

// quantifier takes a forAll or an exists apart. With several variables the first is split off.
func quantifier(e core.Expr) (loop *core.Loop, ok bool) {
	loop, ok = core.Bare(e).(*core.Loop)
	if !ok || loop.Op.ID != library.ForAll && loop.Op.ID != library.Exists {
		return nil, false
	}
	if len(loop.Vars) > 1 {
		inner := *loop
		inner.Vars, inner.Source = loop.Vars[1:], renewed(loop.Source)
		loop = &core.Loop{Node: loop.Node, Op: loop.Op, Source: loop.Source, Vars: loop.Vars[:1], Body: &inner}
	}
	return loop, true
}

// junction returns And for ForAll, and Or for Exists.
func junction(quantifier library.ID) library.ID {
	if quantifier == library.ForAll {
		return library.And
	}
	return library.Or
}
