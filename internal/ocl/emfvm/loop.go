package emfvm

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// expect returns the value of e as a T. Anything else aborts the construct at pos.
func expect[T datum](m *machine, construct string, pos source.Pos, e ast.Expr, d datum) T {
	return argument[T](&call{m, construct, pos, nil, []datum{d}, []ast.Expr{nil, e}}, 0)
}

func (m *machine) elements(construct string, pos source.Pos, e ast.Expr, in *scope) []datum {
	return expect[*collection](m, construct, pos, e, m.eval(e, in)).items
}

// passes evaluates a filter or the body of a select.
func (m *machine) passes(e ast.Expr, in *scope) bool {
	return bool(expect[boolean](m, "a condition", e.Pos(), e, m.eval(e, in)))
}

// loop evaluates an iterator. Each visits every element, even once its result is known.
func (m *machine) loop(e *ast.Member, in *scope) datum {
	name := e.Path.Last()
	if len(e.Args) != 1 || (e.Acc != nil) != (name == "iterate") {
		return m.abort(defect.UnknownOperation, e.Pos(), "there is no such iterator %s", name)
	}
	var result datum
	if e.Acc != nil {
		result = m.eval(e.Acc.Init, in)
	}
	body, items := e.Args[0], m.elements(name, e.Pos(), e.Source, in)
	at := func(d datum) *scope { return in.with(e.Iterators[0].Name, d) }
	switch name {
	case "iterate":
		m.nest(e.Iterators, items, in, func(in *scope) { result = m.eval(body, in.with(e.Acc.Name, result)) })
		return result
	case "exists", "forAll":
		decisive, decided := name == "exists", false
		m.nest(e.Iterators, items, in, func(in *scope) {
			if d := m.eval(body, in); !decided {
				decided = bool(expect[boolean](m, "a condition", body.Pos(), body, d)) == decisive
			}
		})
		return boolean(decided == decisive)
	}
	if len(e.Iterators) > 1 {
		return m.abort(defect.UnknownOperation, e.Iterators[1].Pos(), "%s takes only one variable", name)
	}
	each := func(d datum) datum { return m.eval(body, at(d)) }
	selected := func() []datum { return seq.Filter(items, func(d datum) bool { return m.passes(body, at(d)) }) }
	switch name {
	case "select":
		return sequence(selected()...)
	case "reject":
		return sequence(seq.Filter(items, func(d datum) bool { return each(d) != boolean(true) })...)
	case "any":
		return first(selected())
	case "one":
		return boolean(len(selected()) == 1)
	case "collect":
		return sequence(seq.Map(items, each)...)
	case "isUnique":
		return boolean(len(collect(types.OrderedSet, seq.Map(items, each)).items) == len(items))
	case "sortedBy":
		return m.sorted(e, items, each)
	}
	return m.abort(defect.UnknownOperation, e.Pos(), "there is no iterator %s", name)
}

func (m *machine) nest(vars []*ast.Variable, items []datum, in *scope, visit func(*scope)) {
	if len(vars) == 0 {
		visit(in)
		return
	}
	for _, item := range items {
		m.nest(vars[1:], items, in.with(vars[0].Name, item), visit)
	}
}

// sorted puts each element after as many as do not have a greater key. It computes keys only to compare them.
func (m *machine) sorted(e *ast.Member, items []datum, key func(datum) datum) datum {
	var sorted []datum
	for _, item := range items {
		place := 0
		for _, other := range sorted {
			if m.call(&call{m, ">", e.Pos(), key(other), []datum{key(item)}, []ast.Expr{e.Args[0], e.Args[0]}}) != boolean(true) {
				place++
			}
		}
		sorted = slices.Insert(sorted, place, item)
	}
	return sequence(sorted...)
}

func first(items []datum) datum {
	if len(items) == 0 {
		return undefined{}
	}
	return items[0]
}
