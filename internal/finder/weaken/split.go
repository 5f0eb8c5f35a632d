package weaken

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
)

// maxCases bounds the searches that one condition is split into.
const maxCases = 16

// split returns cases of which one is true whenever e is. Each is searched alone, since
// a search can replace an outermost exists by a Skolem constant, but not one under an "or".
func split(e core.Expr) []core.Expr {
	var distinct []core.Expr
	for _, one := range cases(e) {
		if !slices.ContainsFunc(distinct, func(earlier core.Expr) bool { return rewrite.Same(earlier, one) }) {
			distinct = append(distinct, one)
		}
		if len(distinct) > maxCases {
			return []core.Expr{e}
		}
	}
	return distinct
}

func cases(e core.Expr) []core.Expr {
	// inside splits a part of e, and wraps each case in its context again unless it is a closed exists.
	inside := func(part core.Expr, wrap func(core.Expr) core.Expr) []core.Expr {
		found := cases(part)
		if !slices.ContainsFunc(found, isClosedExists) {
			return []core.Expr{e}
		}
		for i, one := range found {
			if !isClosedExists(one) {
				found[i] = wrap(one)
			}
		}
		return found
	}
	switch e := e.(type) {
	case *core.Builtin:
		if e.Op.ID == library.Or {
			return slices.Concat(cases(e.Args[0]), cases(e.Args[1]))
		}
		if e.Op.ID == library.And {
			return inside(e.Args[1], func(one core.Expr) core.Expr { return rewrite.And(e.Args[0], one) })
		}
	case *core.If:
		if e.Else == rewrite.False {
			return inside(e.Then, func(one core.Expr) core.Expr { return rewrite.If(e.Cond, one, e.Else) })
		}
		both := slices.Concat(cases(rewrite.If(e.Cond, e.Then, rewrite.False)), cases(rewrite.If(rewrite.Not(e.Cond), e.Else, rewrite.False)))
		if slices.ContainsFunc(both, isClosedExists) {
			return both
		}
	case *core.Let:
		return inside(e.Body, func(one core.Expr) core.Expr { return core.Bind(e.Var, e.Init, one) })
	case *core.Loop:
		if e.Op.ID == library.Exists && len(e.Vars) == 1 {
			return inside(e.Body, func(one core.Expr) core.Expr { return core.Quantify(library.Exists, e.Source, e.Vars[0], one) })
		}
	}
	return []core.Expr{e}
}

// isClosedExists reports whether e is an exists over allInstances without free variables.
func isClosedExists(e core.Expr) bool {
	loop, ok := e.(*core.Loop)
	return ok && loop.Op.ID == library.Exists && rewrite.Extent(loop.Source) != nil && len(core.FreeVars(e)) == 0
}
