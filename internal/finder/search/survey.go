package search

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A question asks for a witness of a query in which some more terms are true, and one is as it says.
type question struct {
	holds   []int     // places among the terms
	subject int       // the same, or -1
	wanted  bool      // whether the subject has to be true, or anything but
	after   *question // unless nil, has to have a witness for this one to matter

	outcome               // Unknown until it is settled
	needed   []int        // those of holds that have been in the way; None rests on them alone
	failedIn *scope.Scope // the last stage that is of no use to it
}

// A survey settles many questions about one query. Each stage is encoded once for them all, and they are asked by assumptions.
type survey struct {
	*searcher
	questions []*question
}

// The propagations that a question gets in a stage, and at first and at most in the whole scope.
// One that needs more is searched alone, so that it keeps no other from going deeper.
const firstEffort, lastEffort, effortPerVariable = 100_000, 800_000, 10

// surveySize is past what size of the circuit each question is better off with one of its own.
const surveySize = 2_000_000

// fewQuestions are not worth a circuit of long strings for them all.
const fewQuestions = 8

// survey settles what it can of the questions, and gives the others the limit that stopped it. The query has no constraints.
func (s *searcher) survey(sc *scope.Scope, terms []core.Expr, questions []*question) (out outcome, err error) {
	v := &survey{questions: questions}
	q := s.Query
	q.Jobs = 1 // the stages share the questions
	q.Tuning.NoWindows = q.Tuning.NoWindows || sc.PossibleLinks() <= tooManyLinks
	v.searcher = s.with(q, plan{terms: terms, ask: v.ask, brief: true})
	together := func(size int) {
		if v.size = size; err != nil || s.Tuning.NoSurvey {
			return
		}
		out, err = v.climb(sc, solver.Unlimited)
		for _, q := range questions {
			q.unordered = q.unordered || q.verdict == None && out.unordered
		}
	}
	apart := func(effort limits) {
		for _, q := range questions {
			if err == nil && q.isOpen() && q.after == nil {
				err = v.alone(sc, q, effort)
			}
		}
	}
	open := len(questions)
	if s.hasLongStrings(sc) {
		// Long strings make every question dear in one circuit, and few need them spelled for many objects.
		together(surveySize / 4)
		open = 0
		// Few terms have been in the way of those that are quick, which matters if the time runs out.
		for _, q := range slices.SortedStableFunc(slices.Values(questions), func(p, q *question) int { return cmp.Compare(p.cost(), q.cost()) }) {
			if err == nil && q.isOpen() && (q.after == nil || q.after.verdict == Found) {
				if err = v.fromOutline(sc, q); q.verdict == Unknown {
					open++
				}
			}
		}
	}
	if open > fewQuestions || !s.hasLongStrings(sc) {
		together(surveySize)
	}
	// A limit that the terms have met together need not be one for the few that a question needs.
	apart(limits{budget: stageBudget, size: surveySize})
	apart(limits{budget: 8 * stageBudget, size: 4 * surveySize})
	apart(limits{budget: 64 * stageBudget})
	apart(limits{budget: solver.Unlimited})
	for _, q := range questions {
		out.bounded = slices.Concat(out.bounded, q.bounded)
	}
	out.bounded = slices.Compact(slices.Sorted(slices.Values(out.bounded)))
	return out, err
}

// isOpen reports whether more effort may settle the question.
func (q *question) isOpen() bool {
	return q.verdict == Unknown && (q.limit == "" || q.overBudget || q.overSize)
}

// cost orders questions so that each comes after the one that it waits for.
func (q *question) cost() int {
	if q.after != nil {
		return math.MaxInt
	}
	return len(q.needed)
}

// queryOf returns the query for the subject of a question, with some terms as its invariants.
func (v *survey) queryOf(q *question, terms []int) Query {
	query := v.asking(nil, nil, nil)
	for _, term := range terms {
		query.Invariants = append(query.Invariants, condition(v.terms[term])...)
	}
	if q.subject >= 0 && q.wanted {
		query.Conditions = condition(v.terms[q.subject])
	} else if q.subject >= 0 {
		query.Refuted = condition(v.terms[q.subject])
	}
	return query
}

// alone searches for the answer to one question, with the terms that witnesses turn out to break.
func (v *survey) alone(sc *scope.Scope, q *question, effort limits) (err error) {
	for {
		query := v.queryOf(q, q.needed)
		if q.outcome, err = v.with(query, plan{brief: true, size: effort.size}).outlined(sc, effort.budget); q.verdict != Found {
			return err
		}
		values, before := v.evaluate(q.witness, v.terms), len(q.needed)
		for _, term := range q.holds {
			if values[term] != value.True && !slices.Contains(q.needed, term) {
				q.needed = append(q.needed, term)
			}
		}
		if len(q.needed) == before {
			v.share(q.outcome, values)
			return nil
		}
	}
}

// share settles the questions that a witness answers, given the values of the terms on it.
func (v *survey) share(found outcome, values []value.Value) {
	for _, q := range v.questions {
		if q.verdict == Unknown && q.isAnswered(values) {
			q.outcome = found
		}
	}
}

// isAnswered reports whether a snapshot on which the terms have these values is a witness.
func (q *question) isAnswered(values []value.Value) bool {
	if q.subject >= 0 && (value.Missing(values[q.subject]) || (values[q.subject] == value.True) != q.wanted) {
		return false
	}
	return !slices.ContainsFunc(q.holds, func(term int) bool { return values[term] != value.True })
}

// ask puts the open questions at one depth. It ends in Found if all are settled, and in None if depth helps none.
func (v *survey) ask(a *attempt, _ circuit.Lit) (outcome, error) {
	whole, deeper := a.scope.Part == scope.Part{}, false
	open := slices.DeleteFunc(slices.Clone(v.questions), func(q *question) bool { return q.verdict != Unknown || q.failedIn == a.scope })
	a.restart()
	absences, base := a.encoder.State.Absences(), a.writer.Clauses
	// A hard question gets more effort only after the others have had theirs.
	for effort := int64(firstEffort); len(open) > 0; effort *= 8 {
		a.limits.budget, a.limits.perVariable = effort, effortPerVariable
		var hard []*question
		for _, q := range open {
			if q.verdict != Unknown || q.after != nil && q.after.verdict != Found {
				continue
			}
			result, err := v.put(a, q, absences)
			switch {
			case err != nil:
				return outcome{}, err
			case a.ctx.Err() != nil:
				return a.interrupted(), nil
			case result == solver.Satisfiable:
				deeper = deeper || q.verdict == Unknown && q.failedIn != a.scope
			case !whole || result == solver.Undecided && effort >= lastEffort:
				q.failedIn = a.scope
			case result == solver.Undecided && a.isFutile(a.goal(q.subject, q.wanted, true)):
				deeper = true
			case result == solver.Undecided:
				hard = append(hard, q)
			default:
				q.outcome = outcome{verdict: None, work: a.solver.Work()}
			}
			// Every answer pays for the clauses that earlier questions have brought in.
			if result == solver.Undecided || a.writer.Clauses > 2*base+spareClauses {
				a.restart()
			}
		}
		open = hard
	}
	switch {
	case deeper:
		return outcome{}, nil
	case slices.ContainsFunc(v.questions, func(q *question) bool { return q.verdict == Unknown && (q.after == nil || q.after.verdict != None) }):
		return outcome{verdict: None}, nil
	}
	return outcome{verdict: Found}, nil
}

const spareClauses = 5000

// put asks one question. If it is Satisfiable and still open, the cut-off is in the way.
func (v *survey) put(a *attempt, q *question, absences [][]circuit.Lit) (solver.Outcome, error) {
	i := &inquiry{attempt: a, question: q, absences: slices.Clone(absences)}
	result, err := i.seek(false)
	if result != solver.Satisfiable {
		return result, err
	}
	if !q.isMet(a, i.found) {
		if a.scope.Part != (scope.Part{}) && a.depth >= stageDepth {
			q.failedIn = a.scope
		}
		if result, err = i.seek(true); result == solver.Unsatisfiable {
			return solver.Satisfiable, err
		} else if result == solver.Undecided {
			return result, err
		}
	}
	return solver.Satisfiable, v.settle(a, i.found)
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
