package schedule

import (
	"context"
	"iter"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Question asks for a snapshot on which some of a problem's terms are true, and one more is as it says.
type Question struct {
	Holds  []int     // places among the terms
	Term   int       // the place of the subject, or -1
	Wanted bool      // whether the subject has to be true, or anything but
	After  *Question // unless nil, has to have a witness for this one to matter

	Result query.Result
	// Needed lists those of Holds that some solution has broken. None rests on them alone.
	Needed []int
}

// A batch is many questions about one problem that has terms and no constraints.
type batch struct {
	ctx       context.Context
	problem   query.Problem
	questions []*Question
}

// sharedSize is past what size of the circuit each question is better off with one of its own.
const sharedSize = 2_000_000

// Batch gives each question its Result. It first asks them all of one circuit, under assumptions. It offers each that
// is left to prove, and then searches for it by itself, with growing budgets. It returns the result of the last shared circuit, for its statistics.
func Batch(ctx context.Context, p query.Problem, questions []*Question, prove func(*Question) (query.Result, error)) (shared query.Result, err error) {
	b := &batch{ctx, p, questions}
	if !p.Tuning.NoBatch {
		shared, err = b.together()
	}
	for _, q := range questions {
		if err == nil && q.After == nil && q.Result.Verdict == query.Unknown {
			var theorem query.Result
			theorem, err = prove(q)
			if theorem.Proved {
				q.Result, q.Needed = theorem, q.Holds
			}
		}
	}
	for budget := range budgets() {
		for _, q := range questions {
			if err == nil && q.IsOpen() && (q.After == nil || q.After.Result.Verdict == query.Found && budget < work.Unlimited) {
				err = b.alone(q, budget)
			}
		}
	}
	return shared, err
}

// budgets is the ladder of effort: a hard question gets more only after all others have had as much.
func budgets() iter.Seq[work.Amount] {
	return slices.Values([]work.Amount{work.Step / 2, 8 * work.Step, 64 * work.Step, work.Unlimited})
}

// IsOpen reports whether more effort may settle the question.
func (q *Question) IsOpen() bool {
	return q.Result.Verdict == query.Unknown && (q.Result.Limit == "" || q.Result.Hard())
}

// together makes the likely attempts of each strategy and the whole scope, each once for all questions.
func (b *batch) together() (result query.Result, err error) {
	r, effort := &runner{ctx: b.ctx}, prover.Effort{Base: work.Step, PerVariable: 10, Size: sharedSize}
	if strategy.HasLongStrings(b.problem) {
		effort.Size /= 4 // Long strings make every question dear, and few questions need them.
	}
	tooLarge := false // Then only an over-approximation can be smaller.
	try := func(a strategy.Attempt) (out strategy.Outcome, ok bool) {
		ok = err == nil && b.ctx.Err() == nil && (!tooLarge || a.Relation == strategy.Over) && slices.ContainsFunc(b.questions, (*Question).matters)
		if ok && !isOff(b.problem, a) && (a.Relation == strategy.Exact || a.Price == strategy.Likely && a.Name != strategy.BandedLinks.Name) {
			a.Effort = effort
			s := &sharedCircuit{batch: b, relation: a.Relation, failed: map[*Question]bool{}}
			out, result, err = r.run(a, s.atDepth)
			tooLarge = tooLarge || result.Reason.Code == remark.CircuitTooLarge
			for _, q := range s.refuted {
				q.Result.Unordered, q.Result.Bounded = result.Unordered, result.Bounded
			}
		}
		return out, ok
	}
	bounded := b.problem.Narrowed()
	bounded.Proving = 0
	for _, s := range strategy.All {
		if s.Delay == 0 {
			s.Propose(bounded, try)
		}
	}
	return result, err
}

// matters reports whether a question has no verdict and may still need one.
func (q *Question) matters() bool {
	return q.Result.Verdict == query.Unknown && (q.After == nil || q.After.Result.Verdict != query.None)
}

// Alone gives one question its Result, from a search of its own within a budget.
func Alone(ctx context.Context, p query.Problem, q *Question, budget work.Amount) error {
	return (&batch{ctx: ctx, problem: p}).alone(q, budget)
}

// alone searches for the answer to one question. It starts without the terms that have to hold, and adds those that a witness breaks.
func (b *batch) alone(q *Question, budget work.Amount) (err error) {
	for {
		asked := b.problem.Asking(nil, nil, nil)
		for _, term := range q.Needed {
			asked.Invariants = append(asked.Invariants, &core.Constraint{Body: b.problem.Terms[term]})
		}
		if q.Term >= 0 && q.Wanted {
			asked.Conditions = core.Condition(b.problem.Terms[q.Term])
		} else if q.Term >= 0 {
			asked.Refuted = core.Condition(b.problem.Terms[q.Term])
		}
		q.Result, err = Solve(b.ctx, asked.In(b.problem.Bounds), budget, prover.Smallest)
		if q.Result.Verdict != query.Found {
			return err
		}
		values := Evaluate(b.ctx, q.Result.Witness, b.problem.Terms...)
		if !q.need(func(term int) bool { return values[term] != value.True }) {
			for _, other := range b.questions {
				if other.Result.Verdict == query.Unknown && other.isAnswered(values) {
					other.Result = q.Result
				}
			}
			return nil
		}
	}
}

// need adds the terms that have to hold and are broken to those that are needed, and reports whether any was new.
func (q *Question) need(broken func(term int) bool) bool {
	before := len(q.Needed)
	for _, term := range q.Holds {
		if broken(term) && !slices.Contains(q.Needed, term) {
			q.Needed = append(q.Needed, term)
		}
	}
	return len(q.Needed) > before
}

// isAnswered reports whether a snapshot on which the terms have these values is a witness.
func (q *Question) isAnswered(values []value.Value) bool {
	if q.Term >= 0 && (value.Missing(values[q.Term]) || (values[q.Term] == value.True) != q.Wanted) {
		return false
	}
	return !slices.ContainsFunc(q.Holds, func(term int) bool { return values[term] != value.True })
}
