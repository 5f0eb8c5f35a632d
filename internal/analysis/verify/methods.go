package verify

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// The methods of a program are checked in rounds. In each round every method that is still open gets the same
// amount of work, and four times as much as in the round before. So one hard method keeps no other from its
// verdict, and since work is counted, a machine's speed decides only how far it gets before a timeout.

// The work for each strategy of a search.
const (
	firstRound  = 2 * work.Step
	roundFactor = 4
	// settledRound is the last if a violation has been found, since further ones do not change the verdict.
	settledRound = firstRound * roundFactor
	// lastRound takes about a minute. It is the last for several methods, unless there is a timeout.
	lastRound = 512 * work.Step
)

// Methods is [Operation] for the methods of a program. It has a violation for each method that is found to break
// its contract. One whose code has an error is left out, which keeps the verdict from being that all hold; if that
// leaves none, it returns the errors.
func Methods(ctx context.Context, q Question, steps []*core.Step, store *Store) (*Result, error) {
	runnable := seq.Filter(steps, func(s *core.Step) bool { return Checkable(s) == nil })
	if len(runnable) == 0 {
		var errs source.Errors
		for _, s := range steps {
			errs.Add(Checkable(s))
		}
		return nil, cmp.Or(errs.Err(), errors.New("the files have no method with a body"))
	}
	q.Settings, q.Tuning = q.Timed(), q.Tuning.Without(strategy.BandedLinks.Name)
	c, err := newChecker(ctx, q, runnable)
	if err != nil {
		return nil, err
	}
	c.contract = true
	t := &tally{}
	c.checkInitial(t)
	checks := seq.Map(runnable, func(s *core.Step) *methodCheck { return newMethodCheck(q, s, store, len(runnable)) })
	if err := runRounds(ctx, checks, len(t.Violations) > 0); err != nil {
		return nil, err
	}
	for _, m := range checks {
		m.addTo(t)
	}
	if err := c.insist(t); err != nil {
		return nil, err
	}
	if left := len(steps) - len(runnable); left > 0 {
		t.leaveOpen(query.Stop{Reason: remark.New(source.Unsupported, "%d of %d methods are not checked, since they reach code that has an error", left, len(steps))})
	}
	if err := c.explain(t, c.ofEachStep(breaksContract)...); err != nil {
		return nil, err
	}
	return c.conclude(t)
}

// Checkable returns the errors in the code of a method, and in the initializers on which its check relies.
func Checkable(s *core.Step) error { return core.Runnable(append([]*core.Step{s}, s.Initial...)...) }

// runRounds goes on until every method has a verdict, or the rounds end. violated says that the verdict of the whole is settled.
func runRounds(ctx context.Context, checks []*methodCheck, violated bool) error {
	_, timed := ctx.Deadline()
	open := checks
	for budget := firstRound; len(open) > 0; budget *= roundFactor {
		switch {
		case violated && budget > settledRound, len(checks) > 1 && budget > lastRound && !timed:
			return nil
		case budget > lastRound, !violated && len(open) == 1 && len(open[0].shortCuts) == 0 && (timed || len(checks) == 1):
			budget = work.Unlimited
		}
		for _, m := range open {
			if err := m.advance(ctx, budget, violated); err != nil {
				return err
			}
			violated = violated || m.replay != nil
		}
		if budget == work.Unlimited || ctx.Err() != nil {
			return nil
		}
		open = seq.Filter(open, (*methodCheck).isOpen)
	}
	return nil
}

// A shortCut is a step that stands for a method's own, and of whose verdicts only one carries over.
type shortCut struct {
	step   *core.Step
	counts query.Verdict
}

// A methodCheck is how far the check of one method has come.
type methodCheck struct {
	Question
	step      *core.Step
	store     *Store
	among     int
	shortCuts []shortCut // those that more work may decide
	// stuck says that more work would not decide the step itself.
	stuck bool

	result searched // of the step itself, or of the short cut that has decided it
	replay *replay  // of the violation, or nil
}

func newMethodCheck(q Question, s *core.Step, store *Store, among int) *methodCheck {
	all := []shortCut{{s.Inductive, query.None}, {withSmallArguments(s), query.Found}}
	return &methodCheck{Question: q, step: s, store: store, among: among, shortCuts: seq.Filter(all, func(cut shortCut) bool { return cut.step != nil })}
}

func (m *methodCheck) isOpen() bool {
	return m.result.Verdict == query.Unknown && (!m.stuck || len(m.shortCuts) > 0)
}

// advance gives some work to each short cut, and then to the step itself.
func (m *methodCheck) advance(ctx context.Context, budget work.Amount, violated bool) error {
	if ctx.Err() != nil && m.result.Result != nil {
		m.result.Stop = query.GaveUp(ctx)
		return nil
	}
	for _, cut := range slices.Clone(m.shortCuts) {
		result, r, err := m.search(ctx, cut.step, min(budget, lastRound), violated)
		switch {
		case err != nil:
			return err
		case result.Verdict == cut.counts:
			m.result, m.replay = result, r
			return nil
		case result.Reason.Code != remark.OverBudget:
			m.shortCuts = seq.Filter(m.shortCuts, func(other shortCut) bool { return other != cut })
		}
	}
	if m.stuck {
		return nil
	}
	var err error
	if m.result, m.replay, err = m.search(ctx, m.step, budget, violated); err != nil {
		return err
	}
	// A search names the reason of the whole scope, though a part of the scope may only have lacked work.
	m.stuck = m.result.Reason.Code != remark.OverBudget && budget > settledRound
	return nil
}

func (m *methodCheck) search(ctx context.Context, s *core.Step, budget work.Amount, violated bool) (searched, *replay, error) {
	c, err := newChecker(ctx, m.Question, []*core.Step{s})
	if err != nil {
		return searched{}, nil, err
	}
	c.contract, c.budget, c.settled = true, budget, violated
	own := &tally{}
	r, err := c.checkContract(own, s, m.store, "", m.among)
	if err != nil {
		return searched{}, nil, err
	}
	return own.searches[0], r, nil
}

// addTo adds the verdict on the method to that of all.
func (m *methodCheck) addTo(t *tally) {
	if m.among > 1 {
		m.result.about = m.step.Name
	}
	t.record(m.result)
	if m.replay != nil {
		t.Violations = append(t.Violations, m.replay.violations...)
	}
}
