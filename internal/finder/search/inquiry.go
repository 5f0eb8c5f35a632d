package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// An inquiry puts one question to a solver, and starts from as little as it can. Objects are let in
// sparsely, and a term is assumed when a solution breaks it, since most are true of few objects.
type inquiry struct {
	*attempt
	*question
	absences [][]circuit.Lit // see state.State.Absences
	found    func(circuit.Lit) bool
}

// goal returns where a term is certainly, or else possibly, as it is wanted.
func (a *attempt) goal(term int, wanted, certainly bool) circuit.Lit {
	if term < 0 {
		return circuit.True
	}
	is, may := a.truth(term)
	if !wanted {
		is, may = may.Not(), is.Not()
	}
	if certainly {
		return is
	}
	return may
}

// broken returns the terms that have to hold and do not in a solution.
func (q *question) broken(a *attempt, holds func(circuit.Lit) bool, certainly bool) []int {
	return slices.DeleteFunc(slices.Clone(q.holds), func(term int) bool { return holds(a.goal(term, true, certainly)) })
}

// isMet reports whether a solution certainly answers the question.
func (q *question) isMet(a *attempt, holds func(circuit.Lit) bool) bool {
	return holds(a.goal(q.subject, q.wanted, true)) && len(q.broken(a, holds, true)) == 0
}

// seek looks for a solution that certainly or possibly answers the question.
func (i *inquiry) seek(certainly bool) (solver.Outcome, error) {
	for {
		assumed := []circuit.Lit{i.goal(i.subject, i.wanted, certainly)}
		for _, term := range i.needed {
			assumed = append(assumed, i.goal(term, true, certainly))
		}
		result, err := i.sparsely(i.absences, assumed...)
		if result != solver.Satisfiable {
			return result, err
		}
		i.found = i.solution()
		more := slices.DeleteFunc(i.broken(i.attempt, i.found, certainly), func(term int) bool { return slices.Contains(i.needed, term) })
		if len(more) == 0 {
			return result, nil
		}
		i.needed = append(i.needed, more...)
	}
}
