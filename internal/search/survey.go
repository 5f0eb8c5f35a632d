package search

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/scope"
)

// A question asks for a witness of a query in which some more terms are true, and one is as it says.
type question struct {
	holds   []int // places among the terms
	subject int   // the same, or -1
	wanted  bool  // whether the subject has to be true, or anything but

	outcome               // Unknown until it is settled
	needed   []int        // those of holds that have been in the way; None rests on them alone
	failedIn *scope.Scope // the last stage that is of no use to it
}

// A survey settles many questions about one query. Each stage is encoded once for them all, and they are asked by assumptions.
type survey struct {
	*searcher
	questions []*question
}

// The propagations that a question gets in a stage, and at first in the whole scope.
const firstEffort, effortPerVariable = 100_000, 10

// survey settles what it can of the questions, and gives the others the limit that stopped it.
func (s *searcher) survey(sc *scope.Scope, terms []core.Expr, questions []*question) (outcome, error) {
	v := &survey{questions: questions}
	q := s.Query
	q.Jobs = 1 // the stages share the questions
	q.Tuning.NoWindows = q.Tuning.NoWindows || sc.PossibleLinks() <= tooManyLinks
	v.searcher = s.with(q, plan{terms: terms, ask: v.ask, brief: true})
	out, err := v.climb(sc, sat.Unlimited)
	for _, q := range questions {
		if q.verdict == Unknown && q.limit == "" {
			q.limit, q.reason = out.limit, out.reason
		}
	}
	return out, err
}

// ask puts the open questions at one depth. It ends in Found if all are settled, and in None if depth helps none.
func (v *survey) ask(a *attempt, certain circuit.Lit) (outcome, error) {
	whole, deeper := a.scope.Part == scope.Part{}, false
	open := slices.DeleteFunc(slices.Clone(v.questions), func(q *question) bool { return q.verdict != Unknown || q.failedIn == a.scope })
	a.restart()
	absences, base := a.encoder.State.Absences(), a.writer.Clauses
	// A hard question gets more effort only after the others have had theirs.
	for effort := int64(firstEffort); len(open) > 0; effort = 8 * min(effort, sat.Unlimited/16) {
		a.limits.budget, a.limits.perVariable = effort, effortPerVariable
		var hard []*question
		for _, q := range open {
			if q.verdict != Unknown {
				continue
			}
			result, err := v.put(a, q, certain, absences)
			switch {
			case err != nil:
				return outcome{}, err
			case a.ctx.Err() != nil:
				return a.interrupted(), nil
			case result == sat.Satisfiable:
				deeper = deeper || q.verdict == Unknown && q.failedIn != a.scope
			case !whole:
				q.failedIn = a.scope
			case result == sat.Undecided:
				hard = append(hard, q)
			default:
				q.verdict, q.work = None, a.solver.Work()
			}
			// Every answer pays for the clauses that earlier questions have brought in.
			if result == sat.Undecided || a.writer.Clauses > 2*base+spareClauses {
				a.restart()
			}
		}
		open = hard
	}
	switch {
	case deeper:
		return outcome{}, nil
	case slices.ContainsFunc(v.questions, func(q *question) bool { return q.verdict == Unknown }):
		return outcome{verdict: None}, nil
	}
	return outcome{verdict: Found}, nil
}

const spareClauses = 5000

// put asks one question. If it is Satisfiable and still open, the cut-off is in the way.
func (v *survey) put(a *attempt, q *question, base circuit.Lit, absences [][]circuit.Lit) (sat.Outcome, error) {
	i := &inquiry{attempt: a, question: q, absences: slices.Clone(absences)}
	result, err := i.seek(false, circuit.True)
	if result != sat.Satisfiable {
		return result, err
	}
	if !q.isMet(a, i.found) || !i.found(base) {
		if a.scope.Part != (scope.Part{}) && a.depth >= stageDepth {
			q.failedIn = a.scope
		}
		if result, err = i.seek(true, base); result == sat.Unsatisfiable {
			return sat.Satisfiable, err
		} else if result == sat.Undecided {
			return result, err
		}
	}
	return sat.Satisfiable, v.settle(a, i.found)
}

// stageDepth is up to where a stage is deepened for a question.
const stageDepth = 4

// settle has the evaluator check a solution for each open question that it answers.
func (v *survey) settle(a *attempt, holds func(circuit.Lit) bool) error {
	out, err := a.confirm(a.encoder.State.Decode(holds))
	if err != nil {
		return err
	}
	evaluator, values := eval.New(a.ctx, out.witness), map[int]value.Value{}
	// check returns Found if a term is as it has to be.
	check := func(term int, wanted bool) (outcome, error) {
		if values[term] == nil {
			values[term] = refutation(evaluator, v.terms[term])
		}
		switch got := values[term]; {
		case got == value.TooLarge || got == value.TooDeep:
			return unknown("size", "a witness could not be checked, since "+got.String()), nil
		case (got == value.True) != wanted || value.Missing(got) && got != value.Endless:
			return outcome{}, fmt.Errorf("%w: the evaluator rejects the solver's witness at %s", ErrFault, v.terms[term].Pos())
		}
		return out, nil
	}
	for _, q := range v.questions {
		if q.verdict != Unknown || !q.isMet(a, holds) {
			continue
		}
		checked := out
		if q.subject >= 0 && checked.verdict == Found {
			checked, err = check(q.subject, q.wanted)
		}
		for i := 0; i < len(q.holds) && checked.verdict == Found; i++ {
			checked, err = check(q.holds[i], true)
		}
		if err != nil || a.ctx.Err() != nil {
			return err
		}
		q.outcome, q.failedIn = checked, a.scope
	}
	return nil
}
