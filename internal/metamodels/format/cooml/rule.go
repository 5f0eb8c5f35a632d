package cooml

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/coomlgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// readClause notes a rule.
func (r *reader) readClause(tree coomlgen.IClauseContext) {
	body := seq.Map(tree.AllGoal(), func(goal coomlgen.IGoalContext) *term { return r.termOf(goal) })
	parts := body
	if tree.Atom() == nil {
		r.denials++
		name := decl.Name{Text: fmt.Sprint("rule", r.denials), Pos: r.input.Node(tree)}
		r.obligations = append(r.obligations, func() { r.deny(name, body) })
	} else if head := r.termOf(tree.Atom()); r.classes[head.text] != nil {
		r.errs.Report(source.Invalid, head.pos, "%s is a class, so no rule can derive it", head.text)
	} else {
		r.addOrigin(&origin{head: head, body: body})
		parts = append(slices.Clip(body), head)
	}
	r.checkVariables(body, parts)
	r.goals = append(r.goals, body...)
	for _, w := range seq.FlatMap(parts, func(t *term) []*term { return t.all(word) }) {
		r.constants[w.text] = true
	}
}

// deny adds the invariant that some goals have no solution. It belongs to the class of the first object that they name.
func (r *reader) deny(name decl.Name, body []*term) {
	q := r.newQuery()
	q.solve(body, nil)
	for _, w := range seq.FlatMap(body, func(goal *term) []*term { return goal.all(word) }) {
		if c := r.classes[string(q.bound[w.text].sort)]; c != nil && len(r.errs) == 0 {
			q = r.newQuery()
			q.bound[w.text] = q.operand(c.sort(), "self")
			q.solve(body, nil)
			c.require(name, "not "+q.exists(0))
			return
		}
	}
	if !q.isEmpty {
		r.domainClass(name.Pos).require(name, "not "+q.exists(0))
	}
}

// domainClass returns a class with exactly one instance, for the rules that have to hold even where there is no other object.
func (r *reader) domainClass(pos source.Pos) *class {
	if r.domain == nil {
		r.domain = r.addClass(decl.Name{Text: "Domain", Pos: pos})
		r.domain.AddInvariant(&decl.Constraint{Name: decl.Name{Text: "single", Pos: pos}, Body: decl.GeneratedOCL(pos, r.domain.instances()+"->size() = 1"), Existential: true})
		r.model.Scope = append(r.model.Scope, decl.ScopeEntry{Key: r.domain.Name, Values: []decl.Name{{Text: "1", Pos: pos}}})
	}
	return r.domain
}

// warnOfUndefined names the predicates that are asked about and never true.
func (r *reader) warnOfUndefined() {
	names := seq.Map(r.inOrder, func(p *predicate) string { return p.String() })
	for _, t := range seq.FlatMap(r.goals, func(goal *term) []*term { return goal.all(atom) }) {
		if r.predicates[t.signature()] == nil && r.classes[t.text] == nil && !t.isAggregate() {
			r.model.Warnings.Report(source.Suspicious, t.pos, "no property states %s and no rule derives it, so it is never true", t.signature()).Suggest(t.signature().String(), names)
		}
	}
}
