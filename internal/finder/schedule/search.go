package schedule

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/counting"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A witnessSearch is the task of finding one solution of an attempt.
type witnessSearch struct {
	attempt strategy.Attempt
	prefer  prover.Preference
	// endless is a witness for which the evaluator has shown that a claim never ends. The search
	// goes on for a few more depths, since it can only make plain a witness that the circuit knows.
	endless      *value.Snapshot
	endlessSince int // the depth at which it was found
}

const (
	// endlessFactor is by how much the depth may grow after a claim is shown never to end.
	endlessFactor = 16
	// maxSkippedDepth is up to where a hard question is given up for a greater depth.
	maxSkippedDepth = 64
)

// atDepth asks two questions. If no snapshot is possibly a witness, there is
// none at any depth. If one is certainly a witness, the search ends with it.
func (s *witnessSearch) atDepth(p *prover.Prover) (strategy.Outcome, error) {
	if p.Problem.Algebraic {
		return count(p), nil
	}
	if mayLackDepth(p, p.Certain) && (p.Problem.Tuning.Eager || p.CheckWithin(work.Step) == solver.Undecided) && needsMoreDepth(p, p.Certain) {
		return strategy.Outcome{}, nil
	}
	var absences prover.Absences
	if s.attempt.Sparse {
		absences = p.Encoder.State.Absences()
	}
	answer := p.CheckSparsely(absences)
	if answer == solver.Unsatisfiable {
		return strategy.Outcome{Answer: answer}, nil
	}
	if answer == solver.Satisfiable && !p.Session.Solution()(p.Certain) {
		if witness := s.beyondCutOff(p); witness != nil {
			return strategy.Outcome{Answer: answer, Solution: witness}, nil
		}
		answer = p.CheckSparsely(absences, p.Certain)
	}
	switch {
	case answer == solver.Unsatisfiable:
		return strategy.Outcome{}, nil
	case answer == solver.Undecided:
		return NoWitness(p, answer), nil
	case s.attempt.Relation == strategy.Over:
		return strategy.Outcome{Answer: answer, Solution: p.Snapshot(p.Session.Solution())}, nil
	}
	// The attempt has won as soon as it has a solution, so making that plain takes no virtual time.
	var out strategy.Outcome
	var err error
	work.Unmetered(p.Context(), func() { out, err = acceptRounded(p, s.prefer, absences) })
	return out, err
}

// count refutes an algebraic circuit by its linear relaxation.
func count(p *prover.Prover) strategy.Outcome {
	if counting.Refutes(p.Encoder.Circuit, p.Session.Asserted(), p.Question) {
		return strategy.Outcome{Answer: solver.Unsatisfiable}
	}
	return strategy.Outcome{Stop: query.StopAt(query.Scope, remark.NotProved, "the totals do not contradict each other")}
}

// NoWitness returns the outcome of a question that has given no witness. If it has a solution all the same, the cut-off is in the way.
func NoWitness(p *prover.Prover, answer solver.Answer) strategy.Outcome {
	switch {
	case answer == solver.Satisfiable:
		return strategy.Outcome{}
	case answer == solver.Unsatisfiable:
		return strategy.Outcome{Answer: answer}
	case p.Reached.Universal && p.Context().Err() == nil:
		return strategy.Outcome{Stop: query.StopAt(query.Time, remark.TooManyRuns, "too many runs have to be ruled out one by one")}
	}
	return strategy.Outcome{Stop: query.GaveUp(p.Context())}
}

// mayLackDepth reports whether a hard question at this depth may be in vain, because a greater depth will make
// it easy. That happens where no solution is certain, and in a large metamodel, whose containers are hard to fill.
func mayLackDepth(p *prover.Prover, certain circuit.Lit) bool {
	q := p.Problem
	likely := certain == circuit.False || strategy.IsSparse(q) || q.Tuning.Eager
	return likely && q.Bounds.Part == scope.Part{} && q.Goal == nil && q.Depth == 0 && p.Depth < maxSkippedDepth && p.Encoder.Exprs.DepthLacking() > 0
}

// needsMoreDepth reports whether a quick solve shows that this depth has no witness, so that we can unfold further at once.
func needsMoreDepth(p *prover.Prover, certain circuit.Lit) bool {
	return mayLackDepth(p, certain) && p.CheckWithin(work.Step, certain) == solver.Unsatisfiable
}

// beyondCutOff returns a witness although the last solution is cut off, if the evaluator or the
// interpreter shows that a call or a loop never ends. They see that long before the unfolding does.
func (s *witnessSearch) beyondCutOff(p *prover.Prover) *value.Snapshot {
	ctx, holds := p.Context(), p.Session.Solution()
	switch {
	case p.Problem.Depth != 0 || s.attempt.Relation == strategy.Over:
		return nil
	case p.Goal != nil:
		replayed := func(holds func(circuit.Lit) bool) *value.Snapshot {
			if start := p.Snapshot(holds); judge(ctx, p.Problem.Query, start) == nil && p.Goal.Replay(ctx, start, holds) == nil {
				return start
			}
			return nil
		}
		witness := replayed(holds)
		if witness == nil {
			return nil
		}
		return cmp.Or(replayed(p.Optimise(s.prefer, p.Encoder.State.Shape(holds), nil)), witness)
	case s.endless == nil && len(p.Problem.Refuted) > 0:
		snapshot := p.Snapshot(holds)
		evaluator := eval.New(ctx, snapshot)
		neverEnds := func(claim *core.Constraint) bool { return evaluator.Probe(claim.Closed()) == value.Endless }
		if slices.ContainsFunc(p.Problem.Refuted, neverEnds) && judge(ctx, p.Problem.Query, snapshot) == nil {
			s.endless, s.endlessSince = snapshot, p.Depth
		}
	}
	if p.Depth >= endlessFactor*s.endlessSince || p.Encoder.Exprs.DepthLacking() > 2*endlessFactor {
		return s.endless
	}
	return nil
}
