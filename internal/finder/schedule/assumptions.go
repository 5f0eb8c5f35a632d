package schedule

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A sharedCircuit is the task of putting all open questions of a batch to one prover, under assumptions.
type sharedCircuit struct {
	*batch
	relation strategy.Relation
	failed   map[*Question]bool // no greater depth of this attempt will settle them
	refuted  []*Question
}

const (
	// subScopeDepth is up to where a sub-scope is deepened for a question.
	subScopeDepth = 4
	// spareClauses is how many clauses beyond twice its own a solver may gather from earlier questions, which slow down each later one.
	spareClauses = 5000
)

// atDepth asks each open question once. It gives no verdict on the problem itself.
func (s *sharedCircuit) atDepth(p *prover.Prover) (strategy.Outcome, error) {
	p.Session.Reset()
	absences, base, deeper := p.Encoder.State.Absences(), p.Session.Writer.Clauses, false
	for _, q := range s.questions {
		if q.Result.Verdict != query.Unknown || s.failed[q] || q.After != nil && q.After.Result.Verdict != query.Found {
			continue
		}
		cutOff, err := s.ask(p, q, slices.Clone(absences))
		if err != nil || p.Context().Err() != nil {
			return NoWitness(p, solver.Undecided), err
		}
		s.failed[q] = !cutOff || s.relation == strategy.Under && p.Depth >= subScopeDepth
		deeper = deeper || !s.failed[q]
		if p.Session.Writer.Clauses > 2*base+spareClauses {
			p.Session.Reset()
		}
	}
	if deeper {
		return strategy.Outcome{}, nil
	}
	return NoWitness(p, solver.Undecided), nil
}

// ask settles a question if it can, and reports whether it is the cut-off that keeps it from doing so.
func (s *sharedCircuit) ask(p *prover.Prover, q *Question, absences prover.Absences) (cutOff bool, err error) {
	answer := q.seek(p, absences, false)
	switch {
	case verdict(s.relation, answer) == query.None:
		q.Result = query.Result{Verdict: query.None, Stats: query.Stats{Work: p.Session.Work + work.Amount(p.Encoder.Size())}}
		s.refuted = append(s.refuted, q)
		return false, nil
	case answer == solver.Satisfiable && !q.isMet(p, p.Session.Solution()):
		answer = q.seek(p, absences, true)
		cutOff = answer == solver.Unsatisfiable
	}
	switch {
	case verdict(s.relation, answer) == query.Found:
		return false, s.settle(p, p.Session.Solution())
	case answer == solver.Undecided:
		return needsMoreDepth(p, q.subject(p, true)), nil
	}
	return cutOff, nil
}

// literal returns where a term is certainly, or else possibly, as it is wanted.
func literal(p *prover.Prover, term int, wanted, certainly bool) circuit.Lit {
	if certainly {
		return p.Term(term, wanted).Certain
	}
	return p.Term(term, wanted).Possible
}

func (q *Question) subject(p *prover.Prover, certainly bool) circuit.Lit {
	if q.Term < 0 {
		return circuit.True
	}
	return literal(p, q.Term, q.Wanted, certainly)
}

// seek looks for a solution that certainly or possibly answers the question. It assumes
// a term only once a solution has broken it, since most terms are true of few objects.
func (q *Question) seek(p *prover.Prover, absences prover.Absences, certainly bool) solver.Answer {
	for {
		assumed := []circuit.Lit{q.subject(p, certainly)}
		for _, term := range q.Needed {
			assumed = append(assumed, literal(p, term, true, certainly))
		}
		if answer := p.CheckSparsely(absences, assumed...); answer != solver.Satisfiable {
			return answer
		}
		holds := p.Session.Solution()
		if !q.need(func(term int) bool { return !holds(literal(p, term, true, certainly)) }) {
			return solver.Satisfiable
		}
	}
}

// isMet reports whether a solution certainly answers the question.
func (q *Question) isMet(p *prover.Prover, holds func(circuit.Lit) bool) bool {
	return holds(q.subject(p, true)) && !slices.ContainsFunc(q.Holds, func(term int) bool { return !holds(literal(p, term, true, true)) })
}

// settle has the evaluator check a solution for each open question that it answers.
func (s *sharedCircuit) settle(p *prover.Prover, holds func(circuit.Lit) bool) error {
	out, err := Accept(p, p.Snapshot(holds), holds)
	if out.Answer != solver.Satisfiable {
		return err
	}
	evaluator, values := eval.New(p.Context(), out.Solution), map[int]value.Value{}
	for _, q := range s.questions {
		if q.Result.Verdict != query.Unknown || !q.isMet(p, holds) {
			continue
		}
		checked := query.Result{Verdict: verdict(s.relation, out.Answer), Witness: out.Solution}
		for _, term := range append([]int{q.Term}, q.Holds...) {
			if term >= 0 && values[term] == nil {
				values[term] = refutation(evaluator, s.problem.Terms[term])
			}
			switch got := values[term]; {
			case p.Context().Err() != nil:
				return nil
			case got == value.TooLarge || got == value.TooDeep:
				checked = query.Result{Stop: tooLargeToCheck(got)}
			case term >= 0 && ((got == value.True) != (term != q.Term || q.Wanted) || value.Missing(got) && got != value.Endless):
				return fmt.Errorf("%w: the evaluator rejects the solver's witness at %s", query.ErrFault, s.problem.Terms[term].Pos())
			}
		}
		q.Result, s.failed[q] = checked, true
	}
	return nil
}
