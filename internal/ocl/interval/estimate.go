package interval

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// estimate returns an interval that holds the value of x if that is a number, and else all numbers in the collections that it is made of.
// The value * counts as infinite.
func (a *analysis) estimate(x term, known facts) Interval {
	x = a.resolve(x)
	of := func(e core.Expr) Interval { return a.estimate(x.inner(e), known) }
	if s, ok := x.subject(); ok {
		return a.about(s, known)
	}
	switch e := x.expr.(type) {
	case *core.Const:
		return hull(e.Value)
	case *core.Fallback:
		return of(e.X).join(hull(e.Else))
	case *core.If:
		return of(e.Then).join(of(e.Else))
	case *core.Navigate:
		return a.ranges.Of(e.Feature.Owner, e.Feature)
	case *core.Collection:
		all := empty
		for _, item := range core.Children(e) {
			all = all.join(of(item))
		}
		return all
	case *core.Loop:
		switch e.Op.ID {
		case library.Select, library.AnyOf, library.SortedBy:
			return of(e.Source)
		case library.Collect, library.CollectOnce, library.CollectNested:
			_, body := x.iterated(e, of(e.Source))
			return a.estimate(body, known)
		}
	case *core.Builtin:
		return a.estimateBuiltin(e, of)
	}
	return Interval{}
}

func hull(v value.Value) Interval {
	switch v := v.(type) {
	case value.Number:
		return Exactly(v)
	case *value.Collection:
		all := empty
		for _, elem := range v.Elems {
			all = all.join(hull(elem))
		}
		return all
	}
	if v == value.Null || v == value.Invalid {
		return empty
	}
	return Interval{}
}

func (a *analysis) estimateBuiltin(e *core.Builtin, of func(core.Expr) Interval) Interval {
	first, last := e.Args[0], e.Args[len(e.Args)-1]
	switch e.Op.ID {
	case library.Add:
		return of(first).Plus(of(last))
	case library.Subtract:
		return of(first).Minus(of(last))
	case library.Multiply:
		return of(first).Times(of(last))
	case library.Divide:
		return of(first).Over(of(last))
	case library.Negate:
		return of(first).Negated()
	case library.Abs:
		return of(first).abs()
	case library.Max, library.Min:
		return of(first).join(of(last))
	case library.Div, library.Floor, library.Round:
		quotient := of(first)
		if e.Op.ID == library.Div {
			quotient = quotient.Over(of(last))
		}
		return quotient.Plus(between(-1, 1))
	case library.Mod: // It has the sign of the dividend, and is nearer to 0 than the divisor.
		reach := of(last).abs().upTo()
		return of(first).join(between(0, 0)).Meet(reach).Meet(reach.Negated())
	case library.Size, library.Count:
		return a.sizeOf(first)
	case library.Length:
		return nonNegative
	case library.Sum:
		return of(first).Times(a.sizeOf(first)).join(between(0, 0))
	case library.Greatest, library.Least, library.At, library.AsSet, library.AsBag, library.AsSequence, library.AsOrderedSet, library.AsSingleton:
		return of(first)
	}
	return Interval{}
}

// sizeOf bounds the elements of a collection by the multiplicities and by the scope.
func (a *analysis) sizeOf(e core.Expr) Interval {
	if class, ok := rewrite.Extent(e).(*types.Class); ok {
		return between(0, a.scope.Most(class.Concrete))
	}
	size := nonNegative
	switch e := core.Bare(e).(type) {
	case *core.Navigate:
		if most := a.scope.Mult(e.Feature).Hull().Upper; most != types.Unbounded && e.Feature.Mult.Many() {
			size = between(0, most)
		}
		if target := e.Feature.Target(); target != nil && !e.Feature.Repeats() {
			size = size.Meet(between(0, a.scope.Most(target.Concrete)))
		}
	case *core.Loop:
		if e.Op.ID == library.Select || e.Op.ID == library.Collect && isNumber(e.Body.Type()) {
			return a.sizeOf(e.Source)
		}
	}
	return size
}

// isNumber reports whether a value of type t is a number or *, unless it is undefined.
func isNumber(t types.Type) bool {
	return t == types.Integer || t == types.Real || t == types.UnlimitedNatural
}
