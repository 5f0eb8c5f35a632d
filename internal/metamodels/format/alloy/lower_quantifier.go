package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// Skolemisation. Where a witness needs only one value of a variable, the snapshot stores that value, and the solver
// chooses it. Inside other quantifiers it stores a value for each atom of theirs. That is done there only for a
// variable over sets or relations, which no loop can go through.

// A quantified is one variable of a quantifier.
type quantified struct {
	*variable
	*binding
	// distinct has the earlier variables with which it may have no tuple in common.
	distinct []*variable
}

func quantifiedOf(bindings []*binding) (all []quantified) {
	for _, b := range bindings {
		for i, v := range b.variables {
			q := quantified{variable: v, binding: b}
			if b.disjoint {
				q.distinct = b.variables[:i]
			}
			all = append(all, q)
		}
	}
	return all
}

// isDistinct returns whether the variable of a frame meets the disj of its declaration.
func (l *lowering) isDistinct(q quantified, in *frame) core.Expr {
	return l.all(seq.Map(q.distinct, func(other *variable) core.Expr {
		return l.disjoint([]core.Expr{in.value, in.lookUp(other).value})
	})...)
}

// asExistential returns the polarity that a quantifier has when it is written with some, and that of its body.
func asExistential(t *term, p polarity) (whole, body polarity) {
	switch t.text {
	case "some":
		return p, p
	case "all":
		return -p, p
	case "no":
		return -p, -p
	}
	return mixed, mixed
}

func (l *lowering) quantifier(t *term, in *frame, p polarity) core.Expr {
	whole, inner := asExistential(t, p)
	if t.text == "one" || t.text == "lone" {
		if i := slices.IndexFunc(t.bindings, func(b *binding) bool { return !b.ofAtoms() }); i >= 0 {
			l.refuseHigherOrder(t.bindings[i])
		}
		return l.sized(t.text, l.comprehension(quantifiedOf(t.bindings), t.args[0], in))
	}
	exists := l.exists(quantifiedOf(t.bindings), in, whole, func(in *frame) core.Expr {
		if t.text == "all" {
			return not(l.formula(t.args[0], in, inner))
		}
		return l.formula(t.args[0], in, inner)
	})
	if t.text == "some" {
		return exists
	}
	return not(exists)
}

func (l *lowering) refuseHigherOrder(b *binding) {
	fail(source.Unsupported, b.bound.pos, "%s ranges over sets or relations, and the command %s would have to try every value of it, which is not supported",
		b.variables[0].name, l.command.name.Text)
}

// exists returns whether some values of variables make a body true.
func (l *lowering) exists(variables []quantified, in *frame, p polarity, body func(*frame) core.Expr) core.Expr {
	if len(variables) == 0 {
		return body(in)
	}
	q, loops := variables[0], in.loops()
	rest := func(inside *frame) core.Expr {
		return l.all(l.isDistinct(q, inside), l.exists(variables[1:], inside, p, body))
	}
	switch {
	case p == positive && (len(loops) == 0 || !q.ofAtoms()):
		value := l.skolem(q.name, q.bound, in)
		if len(loops) == 0 {
			l.chosen = append(l.chosen, shown{"$" + q.name, value, l.upperBound(q.bound, in)})
		}
		return l.named(value, func(value core.Expr) core.Expr {
			return l.all(l.within(value, q.bound, in), rest(in.from(q.variable, value, q.bound, in)))
		})
	case !q.ofAtoms():
		l.refuseHigherOrder(q.binding)
	}
	return l.loop(library.Exists, l.relation(q.bound, in), func(atom core.Expr) core.Expr {
		inside := in.from(q.variable, atom, q.bound, in)
		inside.looped = true
		return rest(inside)
	})
}

// skolem returns a value that the solver chooses. The caller has to demand that it is within its bound.
func (l *lowering) skolem(name string, bound *term, in *frame) core.Expr {
	loops, t := in.loops(), l.upperBound(bound, in)
	for _, outer := range slices.Backward(loops) {
		t = l.rangeOf(outer).cross(t)
	}
	value := l.storeWithin("$"+name, t, len(loops)+keyOf(bound), bound.pos)
	for _, outer := range loops {
		value = core.Apply(library.Compose, outer.value, value)
	}
	return value
}

// A use is a predicate at some place.
type use struct {
	*function
	polarity polarity
	looped   bool
}

// skolemises reports whether lowering a formula would make a Skolem relation. looped says that it is inside a quantifier.
func (l *lowering) skolemises(t *term, p polarity, looped bool) bool {
	l.spend(t.pos)
	some := func(parts []*term) bool {
		return slices.ContainsFunc(parts, func(part *term) bool { return l.skolemises(part, p, looped) })
	}
	switch {
	case p == mixed:
	case t.op == "&&" || t.op == "||" || t.op == opLet:
		return some(t.args)
	case t.op == opIf:
		return some(t.args[1:])
	case t.op == "!" || t.op == "=>":
		return l.skolemises(t.args[0], -p, looped) || some(t.args[1:])
	case t.op == opVariable: // It stands for a formula, which may be any.
		return true
	case t.op == opQuantifier:
		whole, inner := asExistential(t, p)
		return whole == positive && (!looped || !seq.All(t.bindings, (*binding).ofAtoms)) || l.skolemises(t.args[0], inner, true)
	case t.op == opCall:
		key := use{t.function, p, looped}
		if _, known := l.existential[key]; !known {
			l.existential[key] = false // which is all that a recursive call learns
			l.existential[key] = l.skolemises(l.define(t.function), p, looped)
		}
		return l.existential[key]
	}
	return false
}

// comprehension returns the tuples of atoms that make a formula true.
func (l *lowering) comprehension(variables []quantified, body *term, in *frame) core.Expr {
	q := variables[0]
	set, id := l.relation(q.bound, in), library.Relate
	if len(variables) == 1 {
		id = library.Select
	}
	return core.Apply(library.AsRelation, l.loop(id, set, func(atom core.Expr) core.Expr {
		inside := in.from(q.variable, atom, q.bound, in)
		if len(variables) == 1 {
			return l.all(l.isDistinct(q, inside), l.formula(body, inside, mixed))
		}
		return core.Conditional(l.isDistinct(q, inside), l.comprehension(variables[1:], body, inside), l.empty())
	}))
}

// sum adds up a number for each value of some variables.
func (l *lowering) sum(variables []quantified, body *term, in *frame) core.Expr {
	if len(variables) == 0 {
		return l.integer(body, in)
	}
	q := variables[0]
	return l.wrap(core.Apply(library.Sum, l.loop(library.CollectNested, l.relation(q.bound, in), func(atom core.Expr) core.Expr {
		inside := in.from(q.variable, atom, q.bound, in)
		return core.Conditional(l.isDistinct(q, inside), l.sum(variables[1:], body, inside), core.Integer(0, body.pos))
	})))
}
