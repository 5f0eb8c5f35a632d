package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// iterators declares the variables of a loop, or an implicit one, and returns the context of its body.
func (c Env) iterators(declared []*ast.Variable, elem types.Type) (Env, []*core.Var) {
	if len(declared) == 0 {
		v := &core.Var{Type: elem}
		return c.With(v, true), []*core.Var{v}
	}
	c.DistinctVariables(declared)
	vars := make([]*core.Var, len(declared))
	for i, d := range declared {
		vars[i] = &core.Var{Name: d.Name, Type: elem}
		if d.Type != nil {
			vars[i].Type = c.Type(d.Type)
			if !types.Conforms(elem, vars[i].Type) {
				c.Errors.Report(source.TypeMismatch, d.Type.Pos(), "the elements are %s, so %s cannot be %s", elem, d.Name, vars[i].Type).
					WithHint("to keep only those, write ->selectByKind(%s) first", vars[i].Type)
			}
		}
		c = c.With(vars[i], false)
	}
	return c, vars
}

func elementType(collection core.Expr) types.Type { return collection.Type().(types.Collection).Elem }

func (c Env) iterator(from core.Expr, s *member) core.Expr {
	row := library.Named(s.name, library.Iterator, c.Dialect)[0]
	switch {
	case len(s.Args) != 1 || s.Acc != nil:
		c.Errors.Report(source.TypeMismatch, s.Pos(), "%s takes one body, as in %s(x | ...)", s.name, s.name)
		return Broken(s.Pos())
	case len(s.Iterators) > 1 && !row.Several:
		c.Errors.Report(source.TypeMismatch, s.Iterators[1].Pos(), "%s takes only one variable", s.name)
		return Broken(s.Pos())
	}
	if row.ID == library.SortedNullFirst && from.Type().(types.Collection).Kind == types.AnyKind {
		from = c.lower(core.Apply(library.AsSequence, from))
	}
	elem, warnings, mismatches := elementType(from), c.Warnings, c.mismatches
	for {
		inside, vars := c.iterators(s.Iterators, elem)
		body := inside.Expr(s.Args[0])
		reached := body.Type()
		if collection, ok := reached.(types.Collection); ok {
			reached = collection.Elem
		}
		// The body of a closure also runs on what it returns.
		if row.Name != "closure" || IsBroken(body) || types.Conforms(reached, vars[0].Type) || len(c.Errors) > 0 {
			return c.applyIterator(s.name, from, vars, body, s.Pos())
		}
		// What was noticed of the narrower type need not be true of the wider one.
		elem, c.Warnings, c.mismatches = types.Common(elem, reached), warnings, mismatches
	}
}

func (c Env) applyIterator(name string, from core.Expr, vars []*core.Var, body core.Expr, pos source.Pos) core.Expr {
	if IsBroken(body) {
		return Broken(pos)
	}
	op, result := c.chooseLibraryOp(name, library.Iterator, []core.Expr{from, body}, pos)
	if op == nil {
		return Broken(pos)
	}
	if op.Params[0] == types.Boolean {
		body = c.TwoValued(body)
	}
	return c.lower(&core.Loop{Node: core.Node{T: result, At: pos}, Op: op, Source: from, Vars: vars, Body: body})
}

func (c Env) iterate(from core.Expr, s *member) core.Expr {
	if len(s.Args) != 1 || s.Acc == nil {
		c.Errors.Report(source.TypeMismatch, s.Pos(), "iterate takes an accumulator and a body").WithHint("as in iterate(x; sum : Integer = 0 | sum + x)")
		return Broken(s.Pos())
	}
	acc, init := c.initialised(s.Acc)
	inside, vars := c.iterators(s.Iterators, elementType(from))
	body := c.Fit(inside.With(acc, false).Expecting(acc.Type).Expr(s.Args[0]), acc.Type, "the body of iterate, like "+acc.Name+",")
	node := core.Node{T: acc.Type, At: s.Pos()}
	if len(vars) == 1 {
		return c.lower(&core.Iterate{Node: node, Source: from, Var: vars[0], Acc: acc, Init: init, Body: body})
	}
	// Several variables are folds inside one another, each starting from the accumulator around it.
	all := &core.Var{Type: from.Type()}
	for i, v := range slices.Backward(vars) {
		start, outer := init, &core.Var{Name: acc.Name, Type: acc.Type}
		if i > 0 {
			start = outer.Use(s.Pos())
		}
		body, acc = &core.Iterate{Node: node, Source: all.Use(s.Pos()), Var: v, Acc: acc, Init: start, Body: body}, outer
	}
	return c.lower(&core.Let{Node: node, Var: all, Init: from, Body: body})
}

func isIterator(name string, dialect types.Dialect) bool {
	return name == "iterate" || len(library.Named(name, library.Iterator, dialect)) > 0
}
