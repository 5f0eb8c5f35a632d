package impact

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A simplifier rewrites expressions to shorter ones. Some of its rules take an
// operand to be defined, so a result is compared with the exact guard before it is used.
type simplifier struct {
	facts []fact
	made  *core.Var // an object that the state does not have yet, or nil
	fuel  *int      // how many more nodes are visited; all copies share it
}

func newSimplifier(made *core.Var) simplifier { return simplifier{made: made, fuel: new(200_000)} }

// A fact says that an expression has the value of a simpler one.
type fact struct{ term, is core.Expr }

// knowing returns the simplifier for where e has a truth value.
func (s simplifier) knowing(e core.Expr, holds bool) simplifier {
	e = core.Bare(e)
	note := func(term, is core.Expr) { s.facts = append(slices.Clip(s.facts), fact{term, is}) }
	if parts := core.Split(map[bool]library.ID{true: library.And, false: library.Or}[holds], e); len(parts) > 1 {
		for _, part := range parts {
			s = s.knowing(part, holds)
		}
		return s
	}
	if negated := operands(e, library.Not); negated != nil {
		return s.knowing(negated[0], !holds)
	}
	sides, equal := operands(e, library.Equal), holds
	if sides == nil {
		sides, equal = operands(e, library.NotEqual), !holds
	}
	if sides == nil {
		note(e, core.Truth(holds, e.Pos()))
		if back := fromOtherEnd(e); back != nil {
			note(back, core.Truth(holds, e.Pos()))
		}
		return s
	}
	for i := range sides {
		note(core.Apply(library.Equal, sides[i], sides[1-i]), core.Truth(equal, e.Pos()))
		note(core.Apply(library.NotEqual, sides[i], sides[1-i]), core.Truth(!equal, e.Pos()))
		if _, isRead := core.Bare(sides[i]).(*core.Navigate); equal && isRead && constant(sides[1-i]) != nil {
			note(core.Bare(sides[i]), sides[1-i])
		}
	}
	return s
}

// fromOtherEnd turns a.f->includes(b) into the same test of the opposite, and anything else into nil.
func fromOtherEnd(e core.Expr) core.Expr {
	if args := operands(e, library.Includes); args != nil {
		if read, ok := core.Bare(args[0]).(*core.Navigate); ok && read.Feature.Opposite != nil && types.Conforms(args[1].Type(), read.Feature.Elem) {
			if back := read.Feature.Opposite; back.Mult.Many() {
				return core.Apply(library.Includes, core.Read(args[1], back), read.Source)
			}
		}
	}
	return nil
}

// known returns what the facts say that e is, or nil.
func (s simplifier) known(e core.Expr) core.Expr {
	test, isCall := e.(*core.Call)
	for _, f := range s.facts {
		if core.Same(f.term, e) {
			return f.is
		} else if constant(f.is) == value.True && tighter(f.term, e) {
			return f.is
		}
		// An object is in one state of a lifecycle at a time.
		if other, ok := f.term.(*core.Call); ok && isCall && stateOf(test.Op) != nil && stateOf(test.Op) == stateOf(other.Op) &&
			constant(f.is) == value.True && core.Same(test.Args[0], other.Args[0]) {
			return core.Truth(false, test.At)
		}
	}
	return nil
}

func (s simplifier) simplify(e core.Expr) core.Expr {
	if *s.fuel--; *s.fuel < 0 {
		return e
	}
	if known := s.known(e); known != nil {
		return known
	}
	switch e := e.(type) {
	case *core.If:
		cond := s.simplify(e.Cond)
		return s.fold(core.Conditional(cond, s.knowing(cond, true).simplify(e.Then), s.knowing(cond, false).simplify(e.Else)))
	case *core.Builtin:
		if id := e.Op.ID; id == library.And || id == library.Or || id == library.Implies {
			left := s.simplify(e.Args[0])
			return s.fold(&core.Builtin{Node: e.Node, Op: e.Op, Args: []core.Expr{left, s.knowing(left, id != library.Or).simplify(e.Args[1])}})
		}
	}
	children, inside := core.Children(e), s
	switch e.(type) {
	case *core.Loop, *core.Iterate, *core.Let:
		if s.made != nil && slices.ContainsFunc(children[:len(children)-1], func(e core.Expr) bool { return !s.old(e) }) {
			inside.made = nil // the variable may be the new object
		}
	}
	place := 0
	return s.fold(core.WithChildren(e, func(child core.Expr) core.Expr {
		if place++; place == len(children) {
			return inside.simplify(child)
		}
		return s.simplify(child)
	}))
}

// fold simplifies a node whose children are simple.
func (s simplifier) fold(e core.Expr) core.Expr {
	if *s.fuel < 0 {
		return e
	}
	for _, rule := range []func(core.Expr) core.Expr{s.known, s.unmake, s.lift, foldConstant, foldLogic, foldArithmetic, s.foldCollection} {
		if folded := rule(e); folded != nil {
			return s.simplify(folded)
		}
	}
	return e
}

// unmake answers what is asked of the new object: it holds nothing, and nothing of the state is or holds it.
func (s simplifier) unmake(e core.Expr) core.Expr {
	isMade := func(e core.Expr) bool { ref, ok := core.Bare(e).(*core.Ref); return ok && ref.Var == s.made }
	children := core.Children(e)
	if s.made == nil || !slices.ContainsFunc(children, isMade) {
		return nil
	}
	first, last := children[0], children[len(children)-1]
	switch e := e.(type) {
	case *core.Fallback:
		return first
	case *core.Navigate:
		if e.Feature.Mult.Many() {
			return empty(e.Feature, e.At)
		}
		return core.Null(e.At)
	case *core.Call:
		if f := stateOf(e.Op); f != nil {
			return core.Truth(e.Op.Name == stateName(f, core.Null(e.At)), e.At)
		}
	case *core.Builtin:
		switch id := e.Op.ID; id {
		case library.IsUndefined, library.IsDefined:
			return core.Truth(id == library.IsDefined, e.At)
		case library.Equal, library.NotEqual, library.Includes, library.Excludes:
			if s.old(first) || s.old(last) {
				return core.Truth(id == library.NotEqual || id == library.Excludes, e.At)
			}
		}
	}
	return nil
}

// old reports whether e cannot be or hold the new object.
func (s simplifier) old(e core.Expr) bool { return !core.Mentions(e, s.made) }

// lift moves an if outwards where that lets its branches fold: past a comparison with a constant, or to get at the new object.
func (s simplifier) lift(e core.Expr) core.Expr {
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
		others := slices.ContainsFunc(children, func(other core.Expr) bool { return other != child && constant(other) == nil })
		if plain := constant(cond.Then) != nil || operands(cond.Then, library.Including) != nil; plain && !others || s.made != nil && !s.old(cond) {
			with := func(branch core.Expr) core.Expr { return renewed(core.WithChild(e, i, branch)) }
			return core.Conditional(cond.Cond, with(cond.Then), with(cond.Else))
		}
	}
	return nil
}
