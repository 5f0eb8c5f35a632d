package logic

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// Quantifiers and recursive definitions are expanded lazily, as in E-matching: only for the terms and
// literals on which a proposal relies. Each expansion has a generation, and the earlier ones come first.

// A trigger holds what comes into play when a proposal relies on a term or a literal.
type trigger struct {
	relevant   []Lit
	expansions []*expansion
	universals []*universal
}

type expansion struct {
	generation int
	condition  Lit
	fact       func() Lit // nil once it is stated
}

// A Range is what a quantifier runs over: the values of some Sorts or, with a Relation, each x for which Relation(Of, x) holds.
type Range struct {
	Sorts    Sorts
	Relation *Symbol
	Of       *Term
}

type universal struct {
	Range
	generation, cost int
	condition        Lit
	instance         func(*Term) Lit
	done             []*Term
}

func (f *Formula) triggerOf(l Lit) *trigger {
	switch a, positive := f.atomOf(l); {
	case l == circuit.True:
		return &f.root
	case positive:
		return &a.triggers[1]
	default:
		return &a.triggers[0]
	}
}

// Expand gives a fact that is stated once a proposal relies on a term. It is cost generations later than the present one.
func (f *Formula) Expand(t *Term, cost int, fact func() Lit) {
	t.trigger.expansions = append(t.trigger.expansions, &expansion{f.generation + cost, circuit.True, fact})
}

// When is Expand for a fact that holds where a literal does. That has to be True, or an atom or its negation.
func (f *Formula) When(l Lit, cost int, fact func() Lit) {
	on := f.triggerOf(l)
	on.expansions = append(on.expansions, &expansion{f.generation + cost, l, fact})
}

// ForAll is When for a fact about every value. It is stated for the terms that a proposal puts in a range.
func (f *Formula) ForAll(l Lit, over Range, cost int, fact func(*Term) Lit) {
	on := f.triggerOf(l)
	on.universals = append(on.universals, &universal{Range: over, generation: f.generation, cost: cost, condition: l, instance: fact})
}

// Generation returns that of what is made now. It is 0 until something has been expanded at a cost.
func (f *Formula) Generation() int { return f.generation }

// A step is an expansion that a proposal calls for.
type step struct {
	generation int
	take       func()
}

// steps lists the expansions that the proposal calls for.
func (p *proposal) steps() (steps []step) {
	for _, on := range p.triggers {
		for _, e := range on.expansions {
			if fact := e.fact; fact != nil {
				steps = append(steps, step{e.generation, func() {
					e.fact = nil
					p.state(on, e.condition, fact())
				}})
			}
		}
		for _, u := range on.universals {
			steps = p.instances(steps, on, u)
		}
	}
	return steps
}

// instances adds a step for each class of terms in the range of a universal that it has no instance for.
func (p *proposal) instances(steps []step, on *trigger, u *universal) []step {
	p.marks++
	for _, t := range u.done {
		if t.node.proposal == p {
			rootOf(t).node.mark = p.marks
		}
	}
	candidates := p.candidates(u.Range)
	p.Spend(len(u.done) + len(candidates))
	for _, root := range candidates {
		if root.node.mark == p.marks || u.Relation == nil && !root.node.sorts.Overlaps(u.Sorts) {
			continue
		}
		root.node.mark = p.marks
		t := slices.MinFunc(root.node.members, func(a, b *Term) int { return a.id - b.id })
		take := func() {
			u.done = append(u.done, t)
			p.state(on, u.condition, u.instance(t))
		}
		if u.Relation == nil && !root.node.sorts.Within(u.Sorts) {
			// The solver first has to say whether the term is in the range. A choice has the sort of its branch.
			t = root.node.members[slices.IndexFunc(root.node.members, func(t *Term) bool { return t.Symbol != nil })]
			take = func() { p.watch(&t.trigger, p.Is(t, u.Sorts)) }
		}
		steps = append(steps, step{max(u.generation, t.generation) + u.cost, take})
	}
	return steps
}

// candidates returns the roots of the classes that may be in a range.
func (p *proposal) candidates(over Range) []*Term {
	if p.related == nil {
		p.related = map[Range][]*Term{}
		for _, t := range p.terms {
			if len(t.Args) == 2 && rootOf(t).node.sorts == p.signature.True {
				key := Range{Relation: t.Symbol, Of: rootOf(t.Args[0])}
				p.related[key] = append(p.related[key], rootOf(t.Args[1]))
			}
			if t == rootOf(t) {
				p.related[Range{}] = append(p.related[Range{}], t)
			}
		}
	}
	if over.Relation == nil {
		return p.related[Range{}]
	}
	return p.related[Range{Relation: over.Relation, Of: rootOf(over.Of)}]
}
