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
	// lastSmallRound is the last in which the small part of the scope is searched by itself.
	lastSmallRound = settledRound * roundFactor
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
	mayGoOn := timed || len(checks) == 1
	open := checks
	for budget := firstRound; len(open) > 0; budget *= roundFactor {
		alone := len(open) == 1 && !open[0].left[inSmallPart] && !open[0].left[byInduction]
		switch {
		case violated && budget > settledRound, budget > lastRound && !mayGoOn:
			return nil
		case budget > lastRound, alone && mayGoOn && !violated:
			budget = work.Unlimited
		}
		for way := range ways {
			for _, m := range open {
				// Once the verdict is settled, the later rounds only look for more violations, and where that is cheapest.
				if violated && budget > firstRound && way != inSmallPart {
					continue
				}
				if err := m.try(ctx, way, budget, violated); err != nil {
					return err
				}
				violated = violated || m.replay != nil
			}
		}
		open = seq.Filter(open, (*methodCheck).isOpen)
		if budget == work.Unlimited || ctx.Err() != nil {
			break
		}
	}
	for _, m := range open {
		if ctx.Err() != nil {
			m.result.Stop = query.GaveUp(ctx)
		}
	}
	return nil
}

// A way is one of the searches for the verdict on a method.
type way int

// The ways, in the order in which a round takes them.
const (
	inSmallPart way = iota // only a violation counts
	byInduction            // only a holds counts
	inWholeScope
	ways
)

// A methodCheck is how far the check of one method has come.
type methodCheck struct {
	Question
	step  *core.Step
	store *Store
	among int
	left  [ways]bool // those that more work may decide

	result searched // of the way that has decided it, or else of the whole scope
	replay *replay  // of the violation, or nil
}

func newMethodCheck(q Question, s *core.Step, store *Store, among int) *methodCheck {
	m := &methodCheck{Question: q, step: s, store: store, among: among}
	// A formula that is kept has to be that of the scope which the verdict names.
	m.left = [ways]bool{inSmallPart: !q.KeepFormula, byInduction: s.Inductive != nil, inWholeScope: true}
	return m
}

func (m *methodCheck) isOpen() bool { return slices.Contains(m.left[:], true) }

// try gives some work to one way, if that is left.
func (m *methodCheck) try(ctx context.Context, w way, budget work.Amount, violated bool) error {
	if !m.left[w] || ctx.Err() != nil && (w != inWholeScope || m.result.Result != nil) {
		return nil
	}
	s := m.step
	if w == byInduction {
		s = s.Inductive
	}
	c, err := newChecker(ctx, m.Question, []*core.Step{s})
	if err != nil {
		return err
	}
	c.contract, c.budget, c.settled, c.small = true, budget, violated, w == inSmallPart
	store := m.store
	if w != inWholeScope {
		c.budget = min(budget, lastRound)
	}
	if c.small {
		store = nil
	}
	own := &tally{}
	r, err := c.checkContract(own, s, store, "", m.among)
	if err != nil {
		return err
	}
	result := own.searches[0]
	switch lacksWork := result.Reason.Code == remark.OverBudget; {
	case result.Verdict == query.Found && w != byInduction, result.Verdict == query.None && w != inSmallPart:
		m.result, m.replay, m.left = result, r, [ways]bool{}
	case w == inWholeScope: // The reason is that of the whole scope, though a sub-scope may only have lacked work.
		m.result, m.left[w] = result, lacksWork || budget <= settledRound
	default:
		m.left[w] = lacksWork && (w == byInduction || budget < lastSmallRound)
	}
	return nil
}

// addTo adds the verdict on the method to that of all.
func (m *methodCheck) addTo(t *tally) {
	if m.among > 1 {
		m.result.about = m.step.Name
	}
	if m.among > 1 && m.result.Reason.Code == remark.OverBudget {
		m.result.Reason.Text = "its share of the work is spent, so check it by itself"
	}
	t.record(m.result)
	if m.replay != nil {
		t.Violations = append(t.Violations, m.replay.violations...)
	}
}
