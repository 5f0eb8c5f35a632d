package logic

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// A proposal is the part of a SAT solution that is relevant: enough literals to make the
// asserted facts true, and in turn the facts about those literals and about their terms.
type proposal struct {
	*Formula
	literals []Lit
	terms    []*Term
	triggers []*trigger

	conflicts     [][]Lit
	merges, marks int
	related       map[Range][]*Term
}

func (f *Formula) propose(holds func(Lit) bool) *proposal {
	p := &proposal{Formula: f, triggers: []*trigger{&f.root}}
	justify := f.Justification(holds, func(l Lit) {
		a := f.atoms[l]
		if !holds(l) {
			l = l.Not()
		}
		p.literals, p.triggers = append(p.literals, l), append(p.triggers, f.triggerOf(l))
		p.include(a.term, a.equal[0], a.equal[1])
		if a.form != nil {
			for _, m := range a.form.parts {
				p.include(m.term)
			}
		}
	})
	for i := 0; i < len(p.triggers); i++ {
		for _, l := range p.triggers[i].relevant {
			justify(l)
		}
		for _, u := range p.triggers[i].universals {
			p.include(u.Of)
		}
	}
	return p
}

func (p *proposal) include(terms ...*Term) {
	for _, t := range terms {
		if t == nil || t.node.proposal == p {
			continue
		}
		p.Spend(4)
		p.activateTerm(t)
		t.node = node{proposal: p, root: t, members: append(t.node.members[:0], t), sorts: t.Sorts}
		p.terms, p.triggers = append(p.terms, t), append(p.triggers, &t.trigger)
		p.include(t.Args...)
	}
}

// An Outcome says how far a refutation has come.
type Outcome int

// The outcomes.
const (
	// Refuted says that the facts contradict each other.
	Refuted Outcome = iota
	// Unfinished says that later generations may still refute them.
	Unfinished
	// Saturated says that a proposal has survived every expansion.
	Saturated
)

// Refute looks for a contradiction among the facts, with expansions up to a generation.
func (f *Formula) Refute(generations int) Outcome {
	outcome, _ := f.refute(generations)
	return outcome
}

// roundCost is the work that each call of the solver takes whatever its formula, in the steps of a circuit.
const roundCost = 400

// refute also returns the proposal that has survived.
func (f *Formula) refute(generations int) (Outcome, *proposal) {
	for reached := 0; ; {
		f.stateDefinitions()
		f.Spend(roundCost + f.session.Writer.Clauses/4)
		switch f.session.Solve(f.Context(), work.Unlimited) {
		case solver.Unsatisfiable:
			return Refuted, nil
		case solver.Undecided:
			return Unfinished, nil
		}
		p := f.propose(f.session.Solution())
		if len(f.waiting) > 0 {
			continue
		}
		values := p.check()
		for _, conflict := range p.conflicts {
			f.session.Block(conflict...)
		}
		if len(p.conflicts) > 0 {
			continue
		}
		steps := values.products(p.steps())
		due := func(s step) bool { return s.generation <= reached }
		if !slices.ContainsFunc(steps, due) && values.branch() {
			continue
		}
		if len(steps) == 0 {
			return Saturated, p
		}
		reached = max(reached, slices.MinFunc(steps, func(a, b step) int { return a.generation - b.generation }).generation)
		if reached > generations {
			return Unfinished, p
		}
		for _, s := range steps {
			if due(s) {
				f.generation = s.generation
				s.take()
			}
		}
	}
}

// check has the theories look for conflicts. If there is none, it returns values for the numbers.
func (p *proposal) check() *tableau {
	p.closeCongruence()
	p.checkEquations()
	p.checkSorts()
	if len(p.conflicts) > 0 {
		return nil
	}
	return p.checkArithmetic()
}

// Statistics returns the size of the SAT problem.
func (f *Formula) Statistics() (variables, clauses int) {
	return f.session.Writer.Variables, f.session.Writer.Clauses
}
