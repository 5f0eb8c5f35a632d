package cooml

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// A query is goals as nested loops and conditions, which OCL can ask about or collect from.
type query struct {
	*reader
	*plan
	bound map[string]operand // the variables that have a value
}

// A plan is shared by a query and the rules that are expanded in it.
type plan struct {
	steps []step
	// isEmpty says that some goal has no solution in any snapshot, so that the steps need not make sense.
	isEmpty bool
	// known has the sets that stand for the predicates whose fixed point is being computed.
	known map[*predicate]string
	// budget is how many more steps the outermost query may take.
	budget *int
	// mayFail says that a goal which can divide by 0 has been added, so that further conditions may be invalid.
	mayFail bool
}

// A step is a loop over a collection, a let, or, without a variable, a condition.
type step struct {
	variable string
	text     string
	isLet    bool
	isExtent bool // it goes through the instances of a class
	mayFail  bool // it may be invalid
}

// An operand is a value as OCL, which needs no brackets.
type operand struct {
	sort  sort
	text  string
	after int // the number of steps that it takes to have it
}

// maxSteps bounds the loops and conditions of one rule, with those of the rules that are expanded in it.
const maxSteps = 400

func (r *reader) newQuery() *query {
	return &query{r, &plan{budget: new(maxSteps)}, map[string]operand{}}
}

// inner returns a query that can read the variables of q, and binds none for it.
func (q *query) inner() *query {
	inner := &query{q.reader, &plan{known: q.known, budget: q.budget, mayFail: q.mayFail}, maps.Clone(q.bound)}
	for name, o := range inner.bound {
		inner.bound[name] = operand{o.sort, o.text, 0}
	}
	return inner
}

func (q *query) operand(s sort, text string) operand { return operand{s, text, len(q.steps)} }

func (q *query) add(s step) {
	s.mayFail = q.mayFail
	q.steps = append(q.steps, s)
	*q.budget--
}

func (q *query) filter(format string, args ...any) {
	q.add(step{text: "(" + fmt.Sprintf(format, args...) + ")"})
}

// each adds a loop, and returns its variable.
func (q *query) each(like, collection string) string {
	name := q.newVariable(like)
	q.add(step{variable: name, text: collection})
	return name
}

func (q *query) instanceOf(c *class) operand {
	name := q.each(c.Name.Text, c.instances())
	q.steps[len(q.steps)-1].isExtent = true
	return q.operand(c.sort(), name)
}

// let computes a value once.
func (q *query) let(s sort, text string) operand {
	name := q.newVariable("value")
	q.add(step{variable: name, text: text, isLet: true})
	return q.operand(s, name)
}

// exists returns the condition that the steps from some one on have a solution.
func (q *query) exists(from int) string {
	if q.isEmpty {
		return "false"
	}
	rest := "true"
	for _, s := range slices.Backward(q.steps[from:]) {
		switch {
		case s.isLet:
			rest = fmt.Sprintf("(let %s = %s in %s)", s.variable, s.text, rest)
		case s.variable != "":
			rest = fmt.Sprintf("%s->exists(%s | %s)", s.text, s.variable, rest)
		case rest == "true":
			rest = s.text
		default:
			rest = fmt.Sprintf("(%s and %s)", s.text, rest)
		}
	}
	return rest
}

// collect returns a bag with a value for the solutions. It has one at least for each that differs in what the value reads.
func (q *query) collect(v operand) string {
	rest := "Bag{" + v.text + "}"
	guard := func(condition string) { rest = fmt.Sprintf("(if %s then %s else Bag{} endif)", condition, rest) }
	// Conditions that may be invalid are tested last and together, so that any of them that is false outweighs the others.
	isLate := func(s step) bool { return s.variable == "" && s.mayFail }
	last := seq.Map(seq.Filter(q.steps[:v.after], isLate), func(s step) string { return s.text })
	if v.after < len(q.steps) {
		last = append(last, q.exists(v.after))
	}
	if len(last) > 0 {
		guard(strings.Join(last, " and "))
	}
	for _, s := range slices.Backward(q.steps[:v.after]) {
		switch {
		case s.isLet:
			rest = fmt.Sprintf("(let %s = %s in %s)", s.variable, s.text, rest)
		case s.variable != "":
			rest = fmt.Sprintf("%s->collect(%s | %s)", s.text, s.variable, rest)
		case !isLate(s):
			guard(s.text)
		}
	}
	return rest
}

// tuple returns some values as one, whose parts have the given sorts.
func tuple(values []operand, sorts []sort) operand {
	row, i := operand{text: "Tuple{none = true}"}, -1
	if len(values) > 0 {
		row.text = "Tuple{" + seq.Join(values, ", ", func(v operand) string {
			i, row.after = i+1, max(row.after, v.after)
			return fmt.Sprintf("part%d : %s = %s", i, sorts[i].inOCL(), v.text)
		}) + "}"
	}
	return row
}

// setOfTuples returns the type of a set of such values.
func setOfTuples(sorts []sort) string {
	if len(sorts) == 0 {
		return "Set(Tuple(none : Boolean))"
	}
	i := -1
	return "Set(Tuple(" + seq.Join(sorts, ", ", func(s sort) string {
		i++
		return fmt.Sprintf("part%d : %s", i, s.inOCL())
	}) + "))"
}

func sortsOf(values []operand) []sort { return seq.Map(values, func(v operand) sort { return v.sort }) }
