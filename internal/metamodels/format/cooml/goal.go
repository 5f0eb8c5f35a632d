package cooml

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file adds goals to a query, in an order in which each has the values that it needs.

// comparisons has OCL's spelling of those that are written otherwise.
var comparisons = map[string]string{"==": "=", "is": "=", "!=": "<>", `\=`: "<>", "=<": "<="}

func (t *term) operator() string { return cmp.Or(comparisons[t.text], t.text) }

// holds returns the condition that a goal has a solution.
func (q *query) holds(goal *term) string {
	inner := q.inner()
	inner.solve([]*term{goal}, nil)
	return inner.exists(0)
}

// solve adds the goals of a body. head, unless nil, has variables that they have to bind.
func (q *query) solve(goals []*term, head *term) {
	// A variable that stands only under not, or only inside aggregates, is local to each.
	shared := map[string]bool{}
	for _, goal := range append(slices.Clip(goals), head) {
		switch {
		case goal == nil || goal.kind == negation:
			continue
		case goal.isAggregate():
			goal = goal.args[len(goal.args)-1]
		}
		for _, w := range goal.all(word) {
			shared[w.text] = w.text != "_"
		}
	}
	for left := q.dividingLast(goals); len(left) > 0; {
		isReady := func(goal *term) bool { return q.isReady(goal, shared) }
		i := slices.IndexFunc(left, func(goal *term) bool {
			return (goal.kind != atom || goal.isAggregate()) && !q.divides(goal) && isReady(goal)
		})
		if i < 0 {
			i = slices.IndexFunc(left, isReady)
		}
		if i < 0 {
			q.reportUnbound(seq.Find(left[0].all(word), func(w *term) bool {
				return q.isFree(w) && (shared[w.text] || left[0].kind != negation && !left[0].isAggregate())
			}))
			return
		}
		if *q.budget < 0 {
			q.errs.Report(source.Limit, left[i].pos, "with the rules that it calls, this takes more loops and conditions than the limit of %d", maxSteps)
			q.isEmpty = true
			return
		}
		q.mayFail = q.mayFail || q.divides(left[i])
		q.goal(left[i])
		left = slices.Delete(left, i, i+1)
	}
}

func (q *query) reportUnbound(v *term) {
	q.errs.Report(source.Missing, v.pos, "nothing gives %s a value", v.text).WithHint("name it in an atom that is not under not or in an aggregate")
	q.isEmpty = true
}

// isFree reports whether t is a variable that has no value yet.
func (q *query) isFree(t *term) bool {
	_, isBound := q.bound[t.text]
	return t.isVariable() && !isBound
}

func (q *query) isKnown(t *term) bool { return !slices.ContainsFunc(t.all(word), q.isFree) }

func (q *query) isReady(goal *term, shared map[string]bool) bool {
	hasShared := func(t *term) bool {
		return !slices.ContainsFunc(t.all(word), func(w *term) bool { return q.isFree(w) && shared[w.text] })
	}
	switch {
	case goal.kind == negation:
		return hasShared(goal)
	case goal.isAggregate():
		last := len(goal.args) - 1
		return seq.All(goal.args[:last], hasShared) && (goal.args[last].kind == word || hasShared(goal.args[last]))
	case goal.kind == atom:
		return seq.All(goal.args, func(arg *term) bool { return arg.kind == word || q.isKnown(arg) })
	case goal.kind == operation && goal.operator() == "=":
		a, b := goal.args[0], goal.args[1]
		return q.isKnown(a) && b.kind == word || a.kind == word && q.isKnown(b) || q.isKnown(goal)
	}
	return q.isKnown(goal)
}

func (q *query) goal(goal *term) {
	switch {
	case goal.kind == truth:
		q.filter("%s", goal.text)
	case goal.kind == negation:
		q.filter("not %s", q.holds(goal.args[0]))
	case goal.isAggregate():
		q.aggregate(goal)
	case goal.kind == atom:
		for i, column := range q.rowOf(goal) {
			q.unify(goal.args[i], column)
		}
	case goal.operator() == "=" && q.isFree(goal.args[0]):
		q.unify(goal.args[0], q.value(goal.args[1]))
	case goal.operator() == "=":
		q.unify(goal.args[1], q.value(goal.args[0]))
	default:
		a, b := q.value(goal.args[0]), q.value(goal.args[1])
		if both := a.sort.joined(b.sort); goal.operator() == "<>" {
			q.checkComparable(goal, a, b)
		} else if !both.isNumber() && both != text {
			q.errs.Report(source.TypeMismatch, goal.pos, "%s takes two numbers or two strings, not %s and %s", goal.text, a.sort, b.sort)
		}
		q.filter("%s %s %s", a.text, goal.operator(), b.text)
	}
}

func (q *query) checkComparable(at *term, a, b operand) {
	if a.sort != anything && b.sort != anything && a.sort.joined(b.sort) == anything {
		q.errs.Report(source.TypeMismatch, at.pos, "%s is never equal to %s", a.sort, b.sort)
	}
}

// unify gives a free variable a value, or demands that a term has it.
func (q *query) unify(t *term, v operand) {
	if q.isFree(t) {
		name := t.text
		if name == "_" { // each is a variable of its own
			name = q.newVariable("_")
		}
		q.bound[name] = v
		return
	}
	own := q.value(t)
	q.checkComparable(t, own, v)
	if own.text != v.text {
		q.filter("%s = %s", own.text, v.text)
	}
	if t.kind == word && own.sort == anything {
		q.bound[t.text] = v
	}
}

// value translates a term whose variables are bound.
func (q *query) value(t *term) operand {
	switch t.kind {
	case number:
		if n, _ := value.ParseNumber(t.text); n.IsReal() {
			return operand{sort: decimal, text: t.text}
		}
		return operand{sort: integer, text: t.text}
	case quoted:
		return operand{sort: text, text: value.Quote(t.text[1 : len(t.text)-1])}
	case truth:
		return operand{sort: boolean, text: t.text}
	case operation:
		return q.arithmetic(t)
	}
	v, isBound := q.bound[t.text]
	switch {
	case t.kind != word:
		q.errs.Report(source.Invalid, t.pos, "an atom is no value").WithHint("only sum, count, min and max take one")
	case isBound:
	case t.isVariable():
		q.reportUnbound(t)
	default:
		return operand{sort: text, text: value.Quote(t.text)}
	}
	return v
}

func (q *query) arithmetic(t *term) operand {
	args := seq.Map(t.args, q.value)
	a, b := args[0], args[len(args)-1]
	result := operand{a.sort.joined(b.sort), fmt.Sprintf("(%s %s %s)", a.text, t.text, b.text), max(a.after, b.after)}
	switch {
	case !result.sort.isNumber() || result.sort == decimal && (t.text == "div" || t.text == "mod"):
		q.errs.Report(source.TypeMismatch, t.pos, "%s does not take %s", t.text, result.sort)
		return operand{}
	case len(args) == 1:
		result.text = "(- " + a.text + ")"
	case t.text == "/":
		result.sort = decimal
	}
	if len(result.text) > longOperand { // or else a variable that is used twice would double it
		return q.let(result.sort, result.text)
	}
	return result
}

// longOperand is the length from which a value is computed once, and not wherever it is used.
const longOperand = 100
