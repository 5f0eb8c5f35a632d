package cooml

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A predicate is true of what the properties state and the rules derive, and of nothing else.
// One with a single origin is expanded where it is used. Any other is an operation that gives its tuples.
type predicate struct {
	signature
	origins []*origin
	cycle   []*predicate // those that it is defined together with, itself too; nil if it is not recursive
	divides bool         // finding its solutions can divide by 0
	sorts   []sort       // of its arguments; nil while it is not known to have a solution
}

// An origin is an atom of a property, or a rule.
type origin struct {
	head  *term
	place *place // nil for a rule
	body  []*term
	sorts []sort // of the arguments of its head, once they are known
}

func (r *reader) addOrigin(o *origin) {
	key := o.head.signature()
	if r.predicates[key] == nil {
		r.predicates[key] = &predicate{signature: key}
		r.inOrder = append(r.inOrder, r.predicates[key])
	}
	r.predicates[key].origins = append(r.predicates[key].origins, o)
}

func (p *predicate) isExpanded() bool { return len(p.origins) == 1 && p.cycle == nil }

// operationName returns a name that no predicate of another arity has.
func (p *predicate) operationName(suffix string) string {
	return fmt.Sprint(p.name, "$", p.arity, suffix)
}

// called returns the predicates that some goals have.
func (r *reader) called(goals []*term) (all []*predicate) {
	for _, t := range seq.FlatMap(goals, func(goal *term) []*term { return goal.all(atom) }) {
		if p := r.predicates[t.signature()]; p != nil && !t.isAggregate() {
			all = append(all, p)
		}
	}
	return all
}

func (r *reader) callees(p *predicate) []*predicate {
	return seq.FlatMap(p.origins, func(o *origin) []*predicate { return r.called(o.body) })
}

// definePredicates finds the sorts of each predicate after those of the ones that it calls, and declares the operations.
func (r *reader) definePredicates() {
	component, groups := graph.Components(r.inOrder, r.callees), map[int][]*predicate{}
	for _, p := range r.inOrder {
		groups[component[p]] = append(groups[component[p]], p)
	}
	var define func(p *predicate)
	define = func(p *predicate) {
		group := groups[component[p]]
		delete(groups, component[p])
		callees := seq.FlatMap(group, r.callees)
		for _, callee := range callees {
			define(callee)
		}
		if slices.Contains(callees, p) {
			r.checkRecursion(group)
		}
		r.markDividing(group)
		if len(r.errs) == 0 {
			r.defineGroup(group)
		}
	}
	for _, p := range r.inOrder {
		define(p)
	}
}

// checkRecursion marks predicates that call each other. They have no least solution if they do so under not or in an aggregate.
func (r *reader) checkRecursion(group []*predicate) {
	for _, p := range group {
		p.cycle = group
		for _, goal := range seq.FlatMap(p.origins, func(o *origin) []*term { return o.body }) {
			if (goal.kind == negation || goal.isAggregate()) && slices.ContainsFunc(r.called([]*term{goal}), func(q *predicate) bool { return slices.Contains(group, q) }) {
				r.errs.Report(source.Cycle, goal.pos, "%s depends on itself through not or an aggregate", p.signature)
			}
		}
	}
}

// defineGroup defines one predicate that is not recursive, or all those of a cycle.
func (r *reader) defineGroup(group []*predicate) {
	known := map[*predicate]string{}
	for i, p := range group {
		known[p] = fmt.Sprint("known", i)
	}
	// Sorts only get wider, so the rounds come to an end.
	for changed := true; changed && len(r.errs) == 0; {
		changed = false
		for _, p := range group {
			before := p.sorts
			r.rowsOf(p, known, false)
			changed = changed || (before == nil) != (p.sorts == nil) || !slices.Equal(before, p.sorts)
		}
	}
	group = seq.Filter(group, func(p *predicate) bool { return p.sorts != nil && !p.isExpanded() })
	rows := map[*predicate]string{}
	for _, p := range group {
		rows[p] = r.rowsOf(p, known, p.cycle != nil)
	}
	for _, p := range group {
		pos := p.origins[0].head.pos
		declare := func(suffix string, params []decl.Param, body string) {
			r.model.Operations = append(r.model.Operations, &decl.Operation{
				Name: decl.Name{Text: p.operationName(suffix), Pos: pos}, Params: params, Returns: decl.Name{Text: setOfTuples(p.sorts), Pos: pos}, Body: decl.GeneratedOCL(pos, body),
			})
		}
		if p.cycle == nil {
			declare("", nil, rows[p])
			continue
		}
		each := func(separator string, text func(q *predicate) string) string { return seq.Join(group, separator, text) }
		from := value.QuoteName(p.operationName("from"))
		declare("", nil, from+"("+each(", ", func(*predicate) string { return "Set{}" })+")")
		declare("from", seq.Map(group, func(q *predicate) decl.Param {
			return decl.Param{Name: decl.Name{Text: known[q], Pos: pos}, Type: decl.Name{Text: setOfTuples(q.sorts), Pos: pos}}
		}), fmt.Sprintf("let %s in if %s then %s else %s(%s) endif",
			each(", ", func(q *predicate) string { return known[q] + "next = " + rows[q] }),
			each(" and ", func(q *predicate) string { return known[q] + "->includesAll(" + known[q] + "next)" }),
			known[p], from, each(", ", func(q *predicate) string { return known[q] + "next" })))
	}
}

// rowsOf widens the sorts of a predicate to fit its origins, and returns the set of the tuples that they give. byExtent has the
// objects in them come from loops over their classes, so that the solver sees the same tuples in each round of a recursion.
func (r *reader) rowsOf(p *predicate, known map[*predicate]string, byExtent bool) string {
	var bags []string
	for _, o := range p.origins {
		q := r.newQuery()
		q.known = known
		given := make([]operand, p.arity)
		for i := 0; byExtent && i < len(p.sorts); i++ {
			if c := r.classes[string(p.sorts[i])]; c != nil && o.sorts != nil && o.sorts[i] == p.sorts[i] {
				given[i] = q.instanceOf(c)
			}
		}
		row := q.expand(o, given)
		if q.isEmpty || len(r.errs) > 0 {
			continue
		}
		o.sorts = sortsOf(row)
		widened := make([]sort, p.arity)
		copy(widened, p.sorts)
		for i, v := range row {
			if widened[i] = widened[i].joined(v.sort); given[i].text != "" && given[i].text != v.text {
				q.filter("%s = %s", given[i].text, v.text)
				row[i] = given[i]
			}
		}
		p.sorts, bags = widened, append(bags, q.collect(tuple(row, widened)))
	}
	return "Bag{" + strings.Join(bags, ", ") + "}->flatten()->asSet()"
}

// expand adds the steps of an origin, and returns the arguments of its head. It makes use of the objects among given, but does not demand them.
func (q *query) expand(o *origin, given []operand) []operand {
	inner, objects := &query{q.reader, q.plan, map[string]operand{}}, map[int]string{}
	for i, arg := range o.head.args {
		if arg.kind != word || q.classes[string(given[i].sort)] == nil || o.sorts == nil || o.sorts[i] != given[i].sort {
			continue
		}
		if o.place == nil {
			inner.bound[arg.text] = given[i]
		} else if at := o.place.variables[arg.text]; at.feature == nil {
			objects[at.object] = given[i].text
		}
	}
	if o.place != nil {
		inner.enter(*o.place, objects)
	}
	before := len(q.errs)
	if inner.solve(o.body, o.head); len(q.errs) > before {
		return make([]operand, len(given))
	}
	return seq.Map(o.head.args, inner.value)
}

// rowOf adds the steps that go through the solutions of an atom, and returns the values of its arguments.
func (q *query) rowOf(goal *term) []operand {
	given := make([]operand, len(goal.args))
	for i, arg := range goal.args {
		if arg.kind == word {
			given[i] = q.bound[arg.text]
		}
	}
	if c := q.classes[goal.text]; c != nil {
		return q.rowOfClass(goal, c, given)
	}
	p := q.predicates[goal.signature()]
	if p == nil || p.sorts == nil {
		q.isEmpty = true
		return make([]operand, len(given))
	}
	if p.isExpanded() {
		return q.expand(p.origins[0], given)
	}
	rows, isKnown := q.known[p]
	if !isKnown {
		rows = value.QuoteName(p.operationName("")) + "()"
	}
	row := q.each(p.name, rows)
	for i, s := range p.sorts {
		given[i] = q.operand(s, fmt.Sprint(row, ".part", i))
	}
	return given
}

// rowOfClass is for an atom such as b.Bill(t), which is true of an object and its environment. The latter may be left out.
func (q *query) rowOfClass(goal *term, c *class, given []operand) []operand {
	if len(given) != 1 && len(given) != 1+len(c.environment) {
		q.errs.Report(source.TypeMismatch, goal.pos, "%s takes an object and its environment, as in x.%[1]s(%s)", goal.text, seq.Join(c.environment, ", ", func(f *decl.Feature) string { return f.Name.Text }))
		return make([]operand, len(given))
	}
	if given[0].sort != c.sort() {
		given[0] = q.instanceOf(c)
	}
	for i, f := range c.environment[:len(given)-1] {
		given[i+1] = operand{sort(f.Type.Text), given[0].text + "." + value.QuoteName(f.Name.Text), given[0].after}
	}
	return given
}
