package rewrite

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// negations gives the test that is true where another is false, beside those that Not knows.
var negations = involution(map[library.ID]library.ID{
	library.Less: library.GreaterOrEqual, library.LessOrEqual: library.Greater,
	library.Includes: library.Excludes, library.IsUndefined: library.IsDefined,
})

// duals gives the operations that De Morgan's laws exchange. These hold for null, invalid and missing values too.
var duals = involution(map[library.ID]library.ID{library.And: library.Or, library.ForAll: library.Exists})

// converses gives the comparison that takes the operands of another in reverse.
var converses = involution(map[library.ID]library.ID{
	library.Less: library.Greater, library.LessOrEqual: library.GreaterOrEqual, library.Equal: library.Equal, library.NotEqual: library.NotEqual,
})

// involution returns pairs with the reverse of each.
func involution(pairs map[library.ID]library.ID) map[library.ID]library.ID {
	both := map[library.ID]library.ID{}
	for a, b := range pairs {
		both[a], both[b] = b, a
	}
	return both
}

// negate returns the normal form of "not e".
func (p *pass) negate(e core.Expr) core.Expr {
	switch e := e.(type) {
	case *core.Builtin:
		if dual, ok := duals[e.Op.ID]; ok {
			return junction(dual, p.negate(e.Args[0]), p.negate(e.Args[1]))
		}
		if id, ok := negations[e.Op.ID]; ok {
			return core.Apply(id, e.Args...)
		}
	case *core.Loop:
		if dual, ok := duals[e.Op.ID]; ok {
			return p.quantify(dual, e.Source, e.Vars, p.negate(e.Body))
		}
	case *core.Let:
		return core.Bind(e.Var, e.Init, p.negate(e.Body))
	case *core.Fallback:
		if e.Else == value.Null {
			return p.fallback(p.negate(e.X), e.Else)
		}
	}
	return Not(e)
}

// conditional turns an if with a Boolean constant for a branch into "and" or "or".
func (p *pass) conditional(e *core.If) core.Expr {
	e.Cond = strictly(e.Cond)
	switch {
	case e.T != types.Boolean || !p.total(e.Cond):
		return e
	case e.Then == True:
		return Or(e.Cond, e.Else)
	case e.Then == False:
		return And(p.negate(e.Cond), e.Else)
	case e.Else == True:
		return Or(p.negate(e.Cond), e.Then)
	case e.Else == False:
		return And(e.Cond, e.Then)
	}
	return e
}

func (p *pass) builtin(e *core.Builtin) core.Expr {
	for i, arg := range e.Args {
		if !e.Op.Total && !e.Op.TakesNull(i) {
			e.Args[i] = strictly(arg)
		}
	}
	switch id := e.Op.ID; id {
	case library.Not:
		return p.negate(e.Args[0])
	case library.And, library.Or:
		return junction(id, e.Args...)
	case library.Implies:
		return Or(p.negate(e.Args[0]), e.Args[1])
	case library.IsEmpty, library.NotEmpty:
		return p.emptiness(id == library.IsEmpty, e.Args[0])
	case library.Negate:
		if n, ok := ValueOf(e.Args[0]).(value.Number); ok {
			return core.Constant(n.Neg(), e.T, e.At)
		}
		if args := arguments(e.Args[0], library.Subtract); args != nil {
			return core.Apply(library.Subtract, args[1], args[0])
		}
	}
	if _, compares := converses[e.Op.ID]; compares {
		return p.comparison(e)
	}
	return e
}

// comparison puts a constant on the right, and replaces the comparisons of a size that have an operation of their own.
func (p *pass) comparison(e *core.Builtin) core.Expr {
	if ValueOf(e.Args[0]) != nil && ValueOf(e.Args[1]) == nil {
		e = core.Apply(converses[e.Op.ID], e.Args[1], e.Args[0]).(*core.Builtin)
	}
	id, sized := e.Op.ID, arguments(e.Args[0], library.Size)
	if sized == nil {
		return e
	}
	is := func(test library.ID, k int) bool {
		bound, ok := ValueOf(e.Args[1]).(value.Number)
		return id == test && ok && bound.Cmp(value.Int(k)) == 0
	}
	var equal core.Expr
	switch {
	case is(library.Equal, 0), is(library.LessOrEqual, 0), is(library.Less, 1):
		return p.emptiness(true, sized[0])
	case is(library.NotEqual, 0), is(library.Greater, 0), is(library.GreaterOrEqual, 1):
		return p.emptiness(false, sized[0])
	case is(library.Equal, 1), is(library.NotEqual, 1):
		if selection := loopOf(sized[0], library.Select); selection != nil {
			equal = core.Quantify(library.One, selection.Source, selection.Vars[0], selection.Body)
		}
	case id == library.Equal, id == library.NotEqual:
		if other := arguments(e.Args[1], library.Size); other != nil {
			equal = cmp.Or(uniqueBySize(sized[0], other[0]), uniqueBySize(other[0], sized[0]))
		}
	}
	switch {
	case equal == nil:
		return e
	case id == library.NotEqual:
		return Not(equal)
	}
	return equal
}

// emptiness returns isEmpty, if empty is set, or else notEmpty. That of a select
// is a quantifier, unless its test can fail: exists would then overlook the failure.
func (p *pass) emptiness(empty bool, of core.Expr) core.Expr {
	some := core.Apply(library.NotEmpty, of)
	if selection := loopOf(of, library.Select); selection != nil && p.total(selection.Body) {
		some = p.quantify(library.Exists, selection.Source, selection.Vars, selection.Body)
	}
	if empty {
		return p.negate(some)
	}
	return some
}

func (p *pass) loop(e *core.Loop) core.Expr {
	switch e.Op.ID {
	case library.Reject:
		e.Op, e.Body = library.ByID(library.Select), p.negate(e.Body)
	case library.ForAll, library.Exists:
		return p.quantify(e.Op.ID, e.Source, e.Vars, e.Body)
	}
	return e
}

// quantify returns the normal form of a forAll or an exists.
func (p *pass) quantify(id library.ID, source core.Expr, vars []*core.Var, body core.Expr) core.Expr {
	if inner, keeps := p.filter(source); inner != nil {
		for _, v := range slices.Backward(vars) {
			p.vars[v] = p.elementOf(inner)
			if id == library.ForAll {
				body = Or(p.negate(keeps(v.Use(body.Pos()))), body)
			} else {
				body = And(keeps(v.Use(body.Pos())), body)
			}
		}
		return p.quantify(id, inner, vars, body)
	}
	if len(vars) > 1 && !p.cheap(source) {
		shared := &core.Var{Name: "source", Type: source.Type()}
		p.vars[shared] = p.faultsOf(source)
		return core.Bind(shared, source, p.quantify(id, shared.Use(source.Pos()), vars, body))
	}
	if len(vars) > 1 {
		body = p.quantify(id, source, vars[1:], body)
	}
	loop := core.Quantify(id, source, vars[0], body).(*core.Loop)
	if id == library.ForAll {
		return p.extractUnique(loop)
	}
	return loop
}

// filter takes apart a collection that has those elements of another which pass a test that cannot fail. For any other, inner is nil.
func (p *pass) filter(e core.Expr) (inner core.Expr, keeps func(element core.Expr) core.Expr) {
	if selection := loopOf(e, library.Select); selection != nil && p.total(selection.Body) {
		return selection.Source, func(x core.Expr) core.Expr { return p.with(selection.Vars[0], x, selection.Body) }
	}
	if args := arguments(e, library.Excluding); args != nil && p.cheap(args[1]) && !p.may(args[1], mayBeInvalid|mayBeMissing) {
		return args[0], func(x core.Expr) core.Expr { return core.Apply(library.NotEqual, x, args[1]) }
	}
	if args := arguments(e, library.AsSequence); args != nil {
		return args[0], func(core.Expr) core.Expr { return True }
	}
	return nil, nil
}
