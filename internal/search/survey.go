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

// A question asks for a witness of a query in which some more terms are true, and others are not.
type question struct {
	holds, fails []int        // places among the terms
	outcome                   // Unknown until it is settled
	blamed       []int        // of None: those of holds that it rests on
	failedIn     *scope.Scope // the last stage that is of no use to it
}

// A survey settles many questions about one query. Each stage is encoded once for them all, and they are asked by assumptions.
type survey struct {
	*searcher
	questions []*question
}

// survey settles what it can of the questions, and gives the others the limit that stopped it.
func (s *searcher) survey(sc *scope.Scope, terms []core.Expr, questions []*question) (outcome, error) {
	v := &survey{questions: questions}
	q := s.Query
	q.Jobs = 1 // the stages share the questions
	v.searcher = s.with(q, plan{terms: terms, ask: v.ask})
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
	whole := a.scope.Part == scope.Part{}
	open := slices.DeleteFunc(slices.Clone(v.questions), func(q *question) bool { return q.verdict != Unknown || q.failedIn == a.scope })
	a.writer.Refine()
	deeper, budget := false, a.limits.budget
	defer func() { a.limits.budget = budget }()
	// A hard question gets more effort only after the others have had theirs.
	for effort := min(budget, 4*stageBudget); len(open) > 0; effort = 8 * min(effort, sat.Unlimited/16) {
		var hard []*question
		for _, q := range open {
			if q.verdict != Unknown {
				continue
			}
			a.limits.budget = effort
			result, err := v.put(a, q, certain, open)
			switch {
			case err != nil:
				return outcome{}, err
			case result == sat.Undecided && a.ctx.Err() != nil:
				return a.interrupted(), nil
			case result == sat.Undecided:
				if a.restart(); whole {
					hard = append(hard, q)
				} else {
					q.failedIn = a.scope
				}
			case result == sat.Satisfiable:
				deeper = deeper || q.verdict == Unknown
			case whole:
				q.verdict, q.work = None, a.solver.Work()
			default:
				q.failedIn = a.scope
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

// assumptions returns where a question's terms are certainly as it wants, and where they possibly are.
func (q *question) assumptions(a *attempt) (certain, possible []circuit.Lit) {
	for _, term := range q.holds {
		is, may := a.truth(term)
		certain, possible = append(certain, is), append(possible, may)
	}
	for _, term := range q.fails {
		is, may := a.truth(term)
		certain, possible = append(certain, may.Not()), append(possible, is.Not())
	}
	return certain, possible
}

// put asks one question. If it is Satisfiable and still open, the cut-off is in the way. A witness also settles the others that it can.
func (v *survey) put(a *attempt, q *question, base circuit.Lit, others []*question) (sat.Outcome, error) {
	certain, possible := q.assumptions(a)
	result, err := a.decide(possible...)
	if result == sat.Unsatisfiable {
		q.blamed = nil
		for i, term := range q.holds {
			if possible[i] == circuit.False || !slices.Contains(possible, circuit.False) && (v.Program != nil || a.inBlame(possible[i:i+1]) == 0) {
				q.blamed = append(q.blamed, term)
			}
		}
	}
	if result != sat.Satisfiable {
		return result, err
	}
	holds := a.solution()
	fails := func(l circuit.Lit) bool { return !holds(l) }
	if certain = append(certain, base); slices.ContainsFunc(certain, fails) {
		if result, err = a.decide(certain...); result == sat.Unsatisfiable {
			return sat.Satisfiable, err
		} else if result == sat.Undecided {
			return result, err
		}
		holds = a.solution()
	}
	out, err := a.confirm(a.encoder.State.Decode(holds))
	if out.verdict != Found {
		q.limit, q.reason, q.failedIn = out.limit, out.reason, a.scope
		return sat.Satisfiable, err
	}
	evaluator, values := eval.New(a.ctx, out.witness), map[int]value.Value{}
	differs := func(term int, wanted bool) bool {
		if values[term] == nil {
			values[term] = refutation(evaluator, v.terms[term])
		}
		return (values[term] == value.True) != wanted || value.Missing(values[term]) && values[term] != value.Endless
	}
	for _, other := range others {
		if certain, _ := other.assumptions(a); other.verdict != Unknown || slices.ContainsFunc(certain, fails) {
			continue
		}
		terms := slices.Concat(other.holds, other.fails)
		wrong := slices.IndexFunc(terms, func(term int) bool { return differs(term, !slices.Contains(other.fails, term)) })
		switch {
		case wrong < 0:
			other.outcome = out
		case a.ctx.Err() != nil:
			return sat.Undecided, nil
		case values[terms[wrong]] == value.TooLarge || values[terms[wrong]] == value.TooDeep:
			other.limit, other.reason, other.failedIn = "size", "a witness could not be checked, since "+values[terms[wrong]].String(), a.scope
		default:
			return result, fmt.Errorf("%w: the evaluator rejects the solver's witness at %s", ErrFault, v.terms[terms[wrong]].Pos())
		}
	}
	return sat.Satisfiable, nil
}
