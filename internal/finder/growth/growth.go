// Package growth goes on where a search has found no witness in its scope. It tries to prove that there is none of any
// size, works out which keys of the scope the verdict rests on, and searches again with the defaults among them widened.
//
// All of that is bounded by work and not by time, so its outcome is repeatable. Whatever stops it leaves the None as it was.
// Only a None that may rest on the order in which an unordered collection is visited, or on a file that was not read as it is meant, becomes Unknown.
package growth

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A Search is the pursuit of a problem that has no witness in its first scope.
type Search struct {
	// Result is None with Proved or RestsOn, or Found. It is Unknown if it rests on an order of visit or on a misread file, and may be after [Insist].
	Result query.Result
	// Bounds is the widest scope that has been ruled out in full, or one that holds the witness.
	Bounds *scope.Scope

	problem query.Problem // in the first scope
	effort  Effort
	cone    *scope.Cone // in the first scope; nil if the verdict was proved at once
	tracks  []*track
	// least is the work that it has taken to encode the smallest scope so far. No search is begun with less.
	least  work.Amount
	widest *track // the one that has led to Bounds, or nil
	// proving is the most work that a proof has had, and stuck says that more would not help.
	proving work.Amount
	stuck   bool
}

// Pursue takes over from a search that has given None. p.Proving is the work that has gone into a proof so far.
func Pursue(ctx context.Context, p query.Problem, none query.Result, effort Effort) (*Search, error) {
	s := &Search{Bounds: p.Bounds, problem: p, effort: effort.after(none.Stats.Work), proving: p.Proving}
	p.Proving = 0
	if s.effort.Proving > 2*s.proving {
		p.Proving = s.effort.Proving // A proof holds in every order.
	}
	none, err := inEveryOrder(ctx, p, none, leastReordering+reorderingShare*none.Stats.Work)
	s.Result = none
	if err != nil || none.Verdict != query.None {
		return s, err
	}
	if !none.Proved {
		s.cone = s.weigh()
	}
	// The queries that come after this one need time too, and so does the report on it.
	if deadline, limited := ctx.Deadline(); limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/time.Duration(2*max(effort.among, 1)))
		defer cancel()
	}
	if s.effort.Proving > 2*s.proving {
		if err := s.prove(ctx, s.effort.Proving); err != nil {
			return nil, err
		}
	}
	if s.IsOpen() && effort.Growing > 0 {
		s.tracks = s.newTracks()
	}
	if err := s.proveDemanded(ctx); err != nil {
		return nil, err
	}
	err = s.grow(ctx, s.effort.Growing)
	if doubt := p.Doubt(); doubt.Limit != "" && s.Result.Verdict == query.None {
		s.Result.Verdict, s.Result.Stop, s.Result.Proved, s.Result.RestsOn = query.Unknown, doubt, false, nil
	}
	return s, err
}

// IsOpen reports whether the verdict is a None that is not proved.
func (s *Search) IsOpen() bool { return s.Result.Verdict == query.None && !s.Result.Proved }

// IsFirm reports whether the verdict is a None that is worth a remark on another verdict. It is not if it may only be
// for a default that no search has got beyond, nor, beside a verdict that is proved, for what the user has set.
func (s *Search) IsFirm(besideProof bool) bool {
	ungrown := len(s.tracks) > 0 && s.widest == nil && !s.Bounds.Grown
	return s.Result.Verdict == query.None && (s.Result.Proved || !ungrown && (!besideProof || !s.cone.Given()))
}

// RestsOnGiven reports whether the verdict may rest on an entry that growth leaves alone.
func (s *Search) RestsOnGiven() bool { return s.IsOpen() && (s.effort.Growing == 0 || s.cone.Given()) }

// weigh says what a None in Bounds rests on. If that is nothing, it is proved by the argument of [scope.Cone].
func (s *Search) weigh() *scope.Cone {
	q := s.problem.Query
	asked := scope.Question{
		Invariants: q.Invariants, Conditions: q.Conditions, Refuted: q.Refuted,
		Spelled: slices.Contains(s.Result.Bounded, scope.LengthKey),
	}
	if q.Goal != nil {
		asked.Runs = q.Goal.Runs()
	}
	cone := s.Bounds.Cone(asked)
	s.Result.RestsOn, s.Result.Proved = cone.Keys, len(cone.Keys) == 0
	return cone
}

// prove tries a proof for every size with some work.
func (s *Search) prove(ctx context.Context, budget work.Amount) error {
	if !s.IsOpen() || s.stuck {
		return nil
	}
	p := s.problem
	p.Proving, p.Progress = budget, nil
	theorem, err := schedule.Prove(ctx, p)
	s.proving, s.stuck = budget, theorem.Stats.Work < budget/2 && ctx.Err() == nil
	if theorem.Proved {
		s.Result.Proved, s.Result.RestsOn = true, nil
	}
	return err
}

// proveDemanded is for a scope that demands objects. If a proof shows that no witness of any size has an instance
// of each class that is demanded, the verdict rests on those demands alone, and there is no point in growing.
func (s *Search) proveDemanded(ctx context.Context) error {
	if len(s.tracks) == 0 || s.effort.frugal || s.effort.Proving == 0 {
		return nil
	}
	p := s.problem
	keys, instances := p.Bounds.Demanded()
	if len(keys) == 0 {
		return nil
	}
	p.Conditions = slices.Concat(p.Conditions, seq.FlatMap(instances, core.Condition))
	p.Proving, p.Progress = s.effort.Proving, nil
	theorem, err := schedule.Prove(ctx, p)
	if theorem.Proved {
		s.Result.RestsOn, s.tracks = keys, nil
	}
	return err
}

// leastAttempt is the least work for which a search is begun.
const leastAttempt = 5000

// grow gives the tracks some work to share. The one that has had the least goes next.
func (s *Search) grow(ctx context.Context, budget work.Amount) error {
	for s.IsOpen() && ctx.Err() == nil && budget > leastAttempt {
		live := seq.Filter(s.tracks, func(t *track) bool { return t.state == running })
		if len(live) == 0 {
			break
		}
		t := slices.MinFunc(live, func(a, b *track) int { return cmp.Compare(a.spent, b.spent) })
		// Something is always kept back for the other tracks, and for a gentler step.
		spent, err := s.advance(ctx, t, budget*2/work.Amount(min(len(live), 3)+2))
		if err != nil {
			return err
		}
		t.spent, budget = t.spent+spent, budget-spent
	}
	return nil
}

// lanes is about how many strategies of a search do as much work as the one whose work is reported.
const lanes = 2

// advance searches the next scope of a track within a budget, and returns the work that this took.
func (s *Search) advance(ctx context.Context, t *track, budget work.Amount) (work.Amount, error) {
	wider, searched := s.next(t)
	switch {
	case wider == nil:
		t.state = ended
		return 0, nil
	case budget < max(lanes*t.least, lanes*s.least, upkeep(searched)):
		t.state = waiting
		return 0, nil
	case s.problem.Progress != nil:
		s.problem.Progress("searching wider scopes")
	}
	p := s.problem.In(searched)
	p.KeepFormula, p.KeepSMTLIB, p.Progress, p.RuledOut = false, false, nil, t.passed
	if t.probe {
		p.RuledOut = s.problem.Bounds
	}
	result, err := schedule.Solve(ctx, p, budget/lanes, prover.Plain)
	if err == nil {
		result, err = inEveryOrder(ctx, p, result, budget/lanes)
	}
	switch {
	case errors.Is(err, query.ErrFault):
		return 0, err
	case err != nil: // Only the wider scope needs something that cannot be encoded.
		t.state = ended
	case result.Verdict == query.Found:
		return 0, s.accept(ctx, result, wider)
	case result.Verdict == query.None:
		t.passed, t.steps, t.least = wider, t.steps+1, encoding(result)
		s.least = min(cmp.Or(s.least, t.least), t.least)
		s.ruleOut(t, result)
	case result.Limit == query.Time:
		s.tooHard(t, waiting)
		return budget, nil
	default:
		s.tooHard(t, ended)
	}
	return max(lanes*result.Stats.Work, upkeep(searched), leastAttempt), nil
}

// ruleOut takes note that the last scope of a track has no witness.
func (s *Search) ruleOut(t *track, none query.Result) {
	if t.probe || t != s.widest && !t.leads(s.widest) {
		return
	}
	s.widest = t
	if s.problem.KeepFormula { // The scope that is reported has to be that of the formula.
		return
	}
	r := &s.Result
	s.Bounds, r.Depth = t.passed, max(r.Depth, none.Depth)
	r.Bounded = seq.AppendNew(slices.Clip(r.Bounded), none.Bounded...)
	s.weigh()
}

// accept makes a witness in a wider scope the result.
func (s *Search) accept(ctx context.Context, found query.Result, wider *scope.Scope) (err error) {
	s.Bounds, found.SMTLIB = wider.Holding(found.Witness, s.problem.Bounds, s.problem.Reads()), s.Result.SMTLIB
	if s.problem.KeepFormula {
		var whole query.Result
		whole, err = schedule.Solve(ctx, s.problem.In(s.Bounds), work.Unlimited, nil)
		found.Formula = whole.Formula
	}
	s.Result = found
	return err
}
