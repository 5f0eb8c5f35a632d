package interval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Scope says how many objects and links there can be.
type Scope interface {
	Most(classes []*types.Class) int
	Mult(f *types.Feature) types.Multiplicity
}

// Ranges are the intervals in which attributes lie. The zero Ranges bound nothing.
type Ranges struct{ known facts }

// Of returns where the numbers lie that f holds in an instance of class.
func (r Ranges) Of(class *types.Class, f *types.Feature) Interval {
	return r.inherited(subject{class: class, feature: f})
}

// IsDefined reports whether f is known to hold a number in each instance of class.
func (r Ranges) IsDefined(class *types.Class, f *types.Feature) bool {
	return r.inherited(subject{class: class, feature: f, nulls: true}).IsEmpty()
}

func (r Ranges) inherited(s subject) (all Interval) {
	for _, s.class = range s.class.Ancestors {
		all = all.Meet(r.known[s])
	}
	return all
}

const (
	// rounds is how often the constraints are gone through, since each may narrow what another reads.
	rounds = 3
	// maxSteps bounds the nodes that are visited for one constraint in one round.
	maxSteps = 3000
)

type analysis struct {
	scope  Scope
	normal *rewrite.Normalizer
	plain  map[*core.Operation]bool
	ranges Ranges
	steps  int
}

// Implied returns ranges that hold in every snapshot of a scope in which some closed constraints are true. Those are in the normal form of normal.
func Implied(normal *rewrite.Normalizer, constraints []core.Expr, sc Scope) Ranges {
	a := &analysis{scope: sc, normal: normal, plain: map[*core.Operation]bool{}, ranges: Ranges{facts{}}}
	forms := seq.Filter(constraints, func(c core.Expr) bool { return core.Reaches([]core.Expr{c}, readsNumbers) })
	for range rounds {
		for _, form := range forms {
			a.steps = maxSteps
			for s, numbers := range a.assume(term{expr: form}, truth{wanted: true}, facts{}) {
				a.ranges.known[s] = a.ranges.known[s].Meet(numbers)
			}
		}
	}
	return a.ranges
}

func readsNumbers(e core.Expr) bool {
	read, ok := e.(*core.Navigate)
	return ok && isNumber(read.Feature.Elem)
}

// A truth is what is known of a Boolean: it has the wanted value or, if lenient is set, may be undefined instead.
type truth struct{ wanted, lenient bool }

// assume returns what follows from some facts and the truth of x.
func (a *analysis) assume(x term, t truth, known facts) facts {
	if known == nil {
		return nil
	}
	if !t.lenient { // A call can be undefined although its body is not.
		x = a.resolve(x)
	}
	switch e := x.expr.(type) {
	case *core.Const:
		if e.Value == value.Bool(!t.wanted) {
			return nil
		}
	case *core.Fallback:
		t.lenient = t.lenient || e.Else == value.Bool(t.wanted)
		return a.assume(x.inner(e.X), t, known)
	case *core.If:
		branch := func(taken bool, result core.Expr) facts {
			return a.assume(x.inner(result), t, a.assume(x.inner(e.Cond), truth{wanted: taken}, known))
		}
		if !t.lenient {
			return either(branch(true, e.Then), branch(false, e.Else))
		}
	case *core.Loop:
		if !t.lenient && (e.Op.ID == library.ForAll && t.wanted || e.Op.ID == library.Exists && !t.wanted) {
			return a.forEach(x, e, known, func(body term) facts { return a.assume(body, t, known) })
		}
	case *core.Builtin:
		return a.assumeBuiltin(x, e, t, known)
	}
	return known
}

func (a *analysis) assumeBuiltin(x term, e *core.Builtin, t truth, known facts) facts {
	first, last := x.inner(e.Args[0]), x.inner(e.Args[len(e.Args)-1])
	switch id := e.Op.ID; {
	case id == library.Not:
		return a.assume(first, truth{!t.wanted, t.lenient}, known)
	case id == library.And && t.wanted, id == library.Or && !t.wanted:
		return a.assume(last, t, a.assume(first, t, known))
	case id == library.And, id == library.Or:
		return either(a.assume(first, t, known), a.assume(last, t, known))
	case t.lenient && !comparesWithConstant(x, e):
	case id == library.IsUndefined && t.wanted, id == library.IsDefined && !t.wanted:
		if s, ok := first.subject(); ok {
			return known.with(s, empty)
		}
	case id == library.IsUndefined, id == library.IsDefined:
		return a.narrow(first, Interval{}, true, known)
	case id == library.Equal && t.wanted, id == library.NotEqual && !t.wanted:
		known = a.narrow(first, a.estimate(last, known), isNumberConstant(last.expr) && !t.lenient, known)
		return a.narrow(last, a.estimate(first, known), false, known)
	case id == library.Includes && t.wanted, id == library.Excludes && !t.wanted, id == library.IncludesAll && t.wanted:
		return a.narrow(last, a.estimate(first, known), false, known)
	case id == library.Less, id == library.LessOrEqual, id == library.Greater, id == library.GreaterOrEqual:
		if rises := id == library.Less || id == library.LessOrEqual; rises != t.wanted {
			first, last = last, first
		}
		return a.below(first, last, (id == library.Less || id == library.Greater) == t.wanted, !t.lenient, known)
	}
	return known
}

func isNumberConstant(e core.Expr) bool {
	_, ok := rewrite.ValueOf(e).(value.Number)
	return ok
}

// comparesWithConstant reports whether a call is undefined only where its first operand, a subject, holds no number.
func comparesWithConstant(x term, e *core.Builtin) bool {
	_, isSubject := x.inner(e.Args[0]).subject()
	return len(e.Args) == 2 && isSubject && isNumber(e.Args[0].Type()) && isNumberConstant(e.Args[1])
}

// below returns what follows if one term is less than another, or equal to it unless strictly is set. Unless defined is set, they may be null instead.
func (a *analysis) below(low, high term, strictly, defined bool, known facts) facts {
	if !isNumber(low.expr.Type()) || !isNumber(high.expr.Type()) {
		return known
	}
	gap := between(0, 0)
	if strictly && low.expr.Type() == types.Integer && high.expr.Type() == types.Integer {
		gap = between(1, 1)
	}
	known = a.narrow(low, a.estimate(high, known).Minus(gap).upTo(), defined, known)
	return a.narrow(high, a.estimate(low, known).Plus(gap).onwards(), defined, known)
}

// narrow returns what follows if x is not invalid and its numbers lie in an interval. defined says that it is not null either.
func (a *analysis) narrow(x term, numbers Interval, defined bool, known facts) facts {
	if known == nil || numbers == (Interval{}) && !defined {
		return known
	}
	x = a.resolve(x)
	if s, ok := x.subject(); ok {
		if defined {
			known = known.withoutNull(s)
		}
		return known.with(s, numbers)
	}
	switch e := x.expr.(type) {
	case *core.Fallback:
		if defined && e.Else == value.Null {
			return a.narrow(x.inner(e.X), numbers, true, known)
		}
	case *core.Loop:
		if e.Op.ID == library.Collect || e.Op.ID == library.CollectNested {
			return a.forEach(x, e, known, func(body term) facts { return a.narrow(body, numbers, false, known) })
		}
	case *core.Builtin:
		return a.narrowOperands(x, e, numbers, known)
	}
	return known
}

func (a *analysis) narrowOperands(x term, e *core.Builtin, result Interval, known facts) facts {
	first, last := x.inner(e.Args[0]), x.inner(e.Args[len(e.Args)-1])
	push := func(operand term, numbers Interval) { known = a.narrow(operand, numbers, true, known) }
	switch e.Op.ID {
	case library.Add:
		push(first, result.Minus(a.estimate(last, known)))
		push(last, result.Minus(a.estimate(first, known)))
	case library.Subtract:
		push(first, result.Plus(a.estimate(last, known)))
		push(last, a.estimate(first, known).Minus(result))
	case library.Multiply:
		push(first, result.Over(a.estimate(last, known)))
		push(last, result.Over(a.estimate(first, known)))
	case library.Negate:
		push(first, result.Negated())
	case library.Abs:
		push(first, result.upTo().Meet(result.upTo().Negated()))
	case library.Greatest:
		push(first, result.upTo())
	case library.Least:
		push(first, result.onwards())
	case library.Sum:
		if a.estimate(first, known).isNonNegative() {
			push(first, result.upTo())
		}
	}
	return known
}

// forEach returns what follows if the body of a loop in x gives some facts for each element of the source.
func (a *analysis) forEach(x term, loop *core.Loop, known facts, learn func(body term) facts) facts {
	source := a.resolve(x.inner(loop.Source))
	each, body := x.iterated(loop, a.estimate(source, known))
	if args := rewrite.Operands(source.expr, library.AllInstances); args != nil && rewrite.ValueOf(args[0]) != nil {
		each.class, _ = rewrite.Extent(source.expr).(*types.Class)
	}
	all, areNumbers := source.subject()
	read, _ := source.expr.(*core.Navigate)
	var owner *element
	if read != nil && read.Feature.Target() != nil {
		owner = source.inner(read.Source).element()
	}
	for s, numbers := range learn(body) {
		switch {
		case s.object == each && s.feature == nil:
			if areNumbers && isNumber(loop.Vars[0].Type) {
				known = known.with(all, numbers)
			}
		case s.object == each && s.through == nil && owner != nil:
			known = known.with(subject{object: owner, through: read.Feature, feature: s.feature, nulls: s.nulls}, numbers)
		case each.class == nil:
		case s.object == each && s.through == nil:
			known = known.with(subject{class: each.class, feature: s.feature, nulls: s.nulls}, numbers)
		case s.object == each && a.reachesAll(each.class, s.through):
			known = known.with(subject{class: s.through.Opposite.Owner, feature: s.feature, nulls: s.nulls}, numbers)
		case s.class != nil && s.class.Is(each.class): // Without an element there is no such instance either.
			known = known.with(s, numbers)
		}
	}
	return known
}

// reachesAll reports whether a reference leads from the instances of a class to all that have its opposite.
func (a *analysis) reachesAll(class *types.Class, f *types.Feature) bool {
	back := f.Opposite
	return back != nil && !back.Nullable && !a.scope.Mult(back).Allows(0) &&
		!slices.ContainsFunc(back.Target().Concrete, func(owner *types.Class) bool { return !owner.Is(class) })
}
