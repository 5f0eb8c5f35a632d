package interval

import (
	"maps"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A subject is some numbers that a fact is about. Null is no number, so such a fact does not rule it out.
type subject struct {
	// The numbers are those that a feature holds in all instances of a class, in one object, or in the objects that
	// a reference of that object leads to. Without a feature the object is a number itself.
	class   *types.Class
	object  *element
	through *types.Feature
	feature *types.Feature
	// nulls has the subject stand for the nulls in those places instead. The only fact about them is that there is none.
	nulls bool
}

// An element is the value of a loop's variable.
type element struct {
	class   *types.Class // nil unless it runs over the instances of that class
	numbers Interval
}

// facts say where the numbers of some subjects lie. They are never changed. nil stands for a case that cannot occur.
type facts map[subject]Interval

// about returns where the numbers of a subject lie, by some facts and by the ranges so far.
func (a *analysis) about(s subject, known facts) Interval {
	all := known[s]
	if s.feature == nil {
		return all.Meet(s.object.numbers)
	}
	class := s.class
	if s.object != nil && s.through == nil {
		class = s.object.class
	}
	if class == nil {
		class = s.feature.Owner
	}
	return all.Meet(a.ranges.Of(class, s.feature))
}

// with returns the facts and one more.
func (known facts) with(s subject, numbers Interval) facts {
	more := maps.Clone(known)
	if more != nil {
		more[s] = known[s].Meet(numbers)
	}
	return more
}

// withoutNull returns the facts, and that a subject is not null if it is a single value of an attribute.
func (known facts) withoutNull(s subject) facts {
	if s.feature == nil || s.feature.Mult.Many() {
		return known
	}
	s.nulls = true
	return known.with(s, empty)
}

// either returns what is known if one of two cases occurs.
func either(a, b facts) facts {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	both := facts{}
	for s, numbers := range a {
		if _, has := b[s]; has {
			both[s] = numbers.join(b[s])
		}
	}
	return both
}

// A term is an expression with what its variables stand for.
type term struct {
	expr core.Expr
	vars *binding
}

// A binding gives a variable the value of a term, or else an element.
type binding struct {
	v       *core.Var
	value   term
	element *element
	outer   *binding
}

func (x term) inner(e core.Expr) term { return term{e, x.vars} }

// iterated returns the body of a loop in x for a new element, whose numbers lie in an interval.
func (x term) iterated(loop *core.Loop, numbers Interval) (*element, term) {
	each := &element{numbers: numbers}
	return each, term{loop.Body, &binding{v: loop.Vars[0], element: each, outer: x.vars}}
}

// bindingOf returns the binding of the variable that x is, or nil.
func (x term) bindingOf() *binding {
	ref, ok := x.expr.(*core.Ref)
	for b := x.vars; ok && b != nil; b = b.outer {
		if b.v == ref.Var {
			return b
		}
	}
	return nil
}

// resolve looks through lets, their variables and calls. What is left has the value of x, unless an
// argument of a call makes that invalid. Once the steps are used up it returns a term without an expression.
func (a *analysis) resolve(x term) term {
	for ; a.steps > 0; a.steps-- {
		switch e := x.expr.(type) {
		case *core.Let:
			x = term{e.Body, &binding{v: e.Var, value: x.inner(e.Init), outer: x.vars}}
			continue
		case *core.Call:
			if a.isPlain(e.Op) {
				body := term{expr: a.normal.Body(e.Op)}
				for i, v := range e.Op.Vars {
					body.vars = &binding{v: v, value: x.inner(e.Args[i]), outer: body.vars}
				}
				x = body
				continue
			}
		}
		if b := x.bindingOf(); b != nil && b.element == nil {
			x = b.value
			continue
		}
		a.steps--
		return x
	}
	return term{}
}

// isPlain reports whether a call of op always runs its body, and that does not recurse.
func (a *analysis) isPlain(op *core.Operation) bool {
	plain, known := a.plain[op]
	if !known {
		plain = op.Body != nil && len(op.Variants()) == 1 && op.Variants()[0] == op && !core.Recurses([]core.Expr{op.Body})
		a.plain[op] = plain
	}
	return plain
}

// element returns the element that x stands for, if x is a variable, and else nil.
func (x term) element() *element {
	switch b := x.bindingOf(); {
	case b == nil:
		return nil
	case b.element == nil:
		return b.value.element()
	default:
		return b.element
	}
}

// subject returns the subject that x is. x is then undefined only where that holds no number.
func (x term) subject() (s subject, ok bool) {
	s.object = x.element()
	if read, isRead := x.expr.(*core.Navigate); isRead && isNumber(read.Feature.Elem) {
		s = subject{object: x.inner(read.Source).element(), feature: read.Feature}
	}
	return s, s.object != nil
}
