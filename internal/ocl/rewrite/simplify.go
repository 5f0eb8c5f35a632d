package rewrite

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Simplifier rewrites expressions to shorter ones. Its rules, in this file, fold.go and
// arithmetic.go, are not exact: they assume that no operand is null, invalid or missing,
// except where that is compared or tested. A caller that cannot rely on this has to check the result.
type Simplifier struct {
	evaluate func(core.Expr) value.Value
	facts    []fact
	created  *core.Var
	fuel     *int // how many more nodes are visited; all copies share it
}

// NewSimplifier returns a simplifier that calls evaluate for operations on constants.
// created, unless nil, stands for a new object, which holds nothing and is not part of the state yet.
func NewSimplifier(evaluate func(core.Expr) value.Value, created *core.Var) Simplifier {
	return Simplifier{evaluate: evaluate, created: created, fuel: new(200_000)}
}

// A fact says that an expression has the value of a simpler one.
type fact struct{ term, is core.Expr }

// Assuming returns a simplifier for places where e is known to be true, if holds is set, and otherwise false.
func (s Simplifier) Assuming(e core.Expr, holds bool) Simplifier {
	e = core.Bare(e)
	note := func(term, is core.Expr) { s.facts = append(slices.Clip(s.facts), fact{term, is}) }
	if parts := core.Split(map[bool]library.ID{true: library.And, false: library.Or}[holds], e); len(parts) > 1 {
		for _, part := range parts {
			s = s.Assuming(part, holds)
		}
		return s
	}
	if negated := Operands(e, library.Not); negated != nil {
		return s.Assuming(negated[0], !holds)
	}
	sides, equal := Operands(e, library.Equal), holds
	if sides == nil {
		sides, equal = Operands(e, library.NotEqual), !holds
	}
	if sides == nil {
		note(e, Truth(holds))
		if back := fromOtherEnd(e); back != nil {
			note(back, Truth(holds))
		}
		return s
	}
	for i := range sides {
		note(core.Apply(library.Equal, sides[i], sides[1-i]), Truth(equal))
		note(core.Apply(library.NotEqual, sides[i], sides[1-i]), Truth(!equal))
		if _, isRead := core.Bare(sides[i]).(*core.Navigate); equal && isRead && ValueOf(sides[1-i]) != nil {
			note(core.Bare(sides[i]), sides[1-i])
		}
	}
	return s
}

// fromOtherEnd turns a.f->includes(b) into b.g->includes(a), where g is the opposite of f. It returns nil for anything else.
func fromOtherEnd(e core.Expr) core.Expr {
	if args := Operands(e, library.Includes); args != nil {
		if read, ok := core.Bare(args[0]).(*core.Navigate); ok && read.Feature.Opposite != nil && types.Conforms(args[1].Type(), read.Feature.Elem) {
			if back := read.Feature.Opposite; back.Mult.Many() {
				return core.Apply(library.Includes, core.Read(args[1], back), read.Source)
			}
		}
	}
	return nil
}

// known returns what the facts say that e is, or nil.
func (s Simplifier) known(e core.Expr) core.Expr {
	test, isCall := e.(*core.Call)
	for _, f := range s.facts {
		if Same(f.term, e) || f.is == True && impliesBound(f.term, e) {
			return f.is
		}
		// An object is in one state of a lifecycle at a time.
		if other, ok := f.term.(*core.Call); ok && isCall && test.Op.TestedState() != nil && test.Op.TestedState() == other.Op.TestedState() &&
			f.is == True && Same(test.Args[0], other.Args[0]) {
			return False
		}
	}
	return nil
}

// Simplify applies the rules from the leaves up, until none applies or its fuel is used up.
func (s Simplifier) Simplify(e core.Expr) core.Expr {
	*s.fuel--
	if *s.fuel < 0 {
		return e
	}
	if known := s.known(e); known != nil {
		return known
	}
	switch e := e.(type) {
	case *core.Const:
		if b, ok := e.Value.(value.Bool); ok {
			return Truth(bool(b))
		}
	case *core.If:
		cond := s.Simplify(e.Cond)
		return s.fold(core.Conditional(cond, s.Assuming(cond, true).Simplify(e.Then), s.Assuming(cond, false).Simplify(e.Else)))
	case *core.Builtin:
		if id := e.Op.ID; id == library.And || id == library.Or || id == library.Implies {
			left := s.Simplify(e.Args[0])
			return s.fold(&core.Builtin{Node: e.Node, Op: e.Op, Args: []core.Expr{left, s.Assuming(left, id != library.Or).Simplify(e.Args[1])}})
		}
	}
	vars, body := core.Binding(e)
	if vars == nil {
		return s.fold(core.WithChildren(e, s.Simplify))
	}
	inside := s
	e = withOperands(e, func(operand core.Expr) core.Expr {
		if s.created != nil && !s.old(operand) {
			inside.created = nil // the variable may be the new object
		}
		return s.Simplify(operand)
	})
	return s.fold(rebind(e, vars, inside.Simplify(body)))
}

// fold simplifies a node whose children are simple.
func (s Simplifier) fold(e core.Expr) core.Expr {
	if *s.fuel < 0 {
		return e
	}
	for _, rule := range []func(core.Expr) core.Expr{s.known, s.foldCreated, s.lift, s.foldConstant, foldLogic, foldArithmetic, s.foldCollection} {
		if folded := rule(e); folded != nil {
			return s.Simplify(folded)
		}
	}
	return e
}

// foldCreated folds an operation on the new object. That object holds nothing, and differs from every object of the state.
func (s Simplifier) foldCreated(e core.Expr) core.Expr {
	isCreated := func(e core.Expr) bool { ref, ok := core.Bare(e).(*core.Ref); return ok && ref.Var == s.created }
	children := core.Children(e)
	if s.created == nil || !slices.ContainsFunc(children, isCreated) {
		return nil
	}
	first, last := children[0], children[len(children)-1]
	switch e := e.(type) {
	case *core.Fallback:
		return first
	case *core.Navigate:
		if e.Feature.Mult.Many() {
			return core.Empty(e.Feature, e.At)
		}
		return core.Null(e.At)
	case *core.Call:
		if f := e.Op.TestedState(); f != nil {
			return Truth(e.Op.Name == f.Elem.(*types.Enum).Literals[0]) // the initial state
		}
	case *core.Builtin:
		switch id := e.Op.ID; id {
		case library.IsUndefined, library.IsDefined:
			return Truth(id == library.IsDefined)
		case library.Equal, library.NotEqual, library.Includes, library.Excludes:
			if s.old(first) || s.old(last) {
				return Truth(id == library.NotEqual || id == library.Excludes)
			}
		}
	}
	return nil
}

// old reports whether e cannot be or hold the new object.
func (s Simplifier) old(e core.Expr) bool { return !core.Mentions(e, s.created) }

// lift turns f(if c then a else b) into if c then f(a) else f(b), where the other operands
// are constants or the if mentions the new object, so that the branches can fold.
func (s Simplifier) lift(e core.Expr) core.Expr {
	children := core.Children(e)
	switch e.(type) {
	case *core.Loop:
		children = children[:1]
	case *core.Builtin, *core.Navigate, *core.Fallback:
	default:
		return nil
	}
	for i, child := range children {
		cond, ok := child.(*core.If)
		if !ok || cond.T == types.Boolean {
			continue
		}
		others := slices.ContainsFunc(children, func(other core.Expr) bool { return other != child && ValueOf(other) == nil })
		if plain := ValueOf(cond.Then) != nil || Operands(cond.Then, library.Including) != nil; plain && !others || s.created != nil && !s.old(cond) {
			with := func(branch core.Expr) core.Expr { return Fresh(core.WithChild(e, i, branch)) }
			return core.Conditional(cond.Cond, with(cond.Then), with(cond.Else))
		}
	}
	return nil
}
