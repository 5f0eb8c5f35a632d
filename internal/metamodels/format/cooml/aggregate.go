package cooml

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// aggregate adds a goal such as sum(X, p(A, X), S), which goes through the different solutions of the goal inside it.
func (q *query) aggregate(t *term) {
	n := len(t.args)
	if !slices.Contains([]string{"sum", "count", "min", "max"}, t.text) || n != 3 && (n != 2 || t.text != "count") || t.args[n-2].kind != atom {
		q.errs.Report(source.Invalid, t.pos, "an atom is no value").WithHint("an aggregate is written sum(X, goal, S), and so are count, min and max")
		q.isEmpty = true
		return
	}
	inner := q.inner()
	inner.solve(t.args[n-2:n-1], nil)
	locals := seq.Map(seq.Filter(slices.Sorted(maps.Keys(inner.bound)), func(name string) bool {
		_, isOuter := q.bound[name]
		return !isOuter
	}), func(name string) operand { return inner.bound[name] })
	each := operand{sort: integer, text: "1"}
	if n == 3 {
		each = inner.value(t.args[0])
	}
	if t.text != "count" && !each.sort.isNumber() {
		q.errs.Report(source.TypeMismatch, t.args[0].pos, "%s takes numbers, not %s", t.text, each.sort)
	}
	result := operand{sort: each.sort}
	if t.text == "count" {
		result.sort = integer
	}
	switch {
	case inner.isEmpty:
		result.sort, result.text, q.isEmpty = integer, "0", q.isEmpty || t.text == "min" || t.text == "max"
	case t.text == "min" || t.text == "max":
		values := q.let(unknown, inner.collect(each)).text
		q.filter("%s->notEmpty()", values)
		result.text = fmt.Sprintf("%s->%s()", values, t.text)
	case t.text == "count" && n == 3:
		result.text = inner.collect(each) + "->asSet()->size()"
	default:
		result.text = inner.perSolution(locals, each) + "->sum()"
	}
	q.unify(t.args[n-1], q.let(result.sort, result.text))
}

// perSolution returns a bag that has a value once for each way to bind some variables.
func (q *query) perSolution(variables []operand, v operand) string {
	// No solution is met twice if every loop goes through objects that the variables keep.
	if seq.All(q.steps, func(s step) bool {
		return s.variable == "" || s.isLet || s.isExtent && slices.Contains(textsOf(variables), s.variable)
	}) {
		v.after = len(q.steps)
		return q.collect(v)
	}
	row := append([]operand{v}, variables...)
	return q.collect(tuple(row, sortsOf(row))) + "->asSet()->collect(each | each.part0)"
}
