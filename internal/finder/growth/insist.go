package growth

import (
	"context"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
)

const (
	// rise is how many times as much work each round of Insist gets as the one before.
	rise = 3
	// maxProving bounds the work of one proof, which keeps all its instances in memory.
	maxProving = 100 * work.Step
)

// Insist gives some searches ever more work, in turn for a proof and for wider scopes, until all are proved or one has
// a witness. It also ends with ctx, or when neither can go further. What is then left open becomes Unknown.
func Insist(ctx context.Context, searches ...*Search) error {
	open := seq.Filter(searches, (*Search).IsOpen)
	for proving, budget := work.Step, growing/8; len(open) > 0 && ctx.Err() == nil; {
		for _, s := range open {
			if err := s.insist(ctx, proving, budget); err != nil || s.Result.Verdict == query.Found {
				return err
			}
		}
		open = slices.DeleteFunc(open, func(s *Search) bool { return !s.IsOpen() || s.exhausted() })
		proving, budget = min(rise*proving, maxProving), min(rise*budget, work.Unlimited/(4*rise))
	}
	for _, s := range seq.Filter(searches, (*Search).IsOpen) {
		why := query.GaveUp(ctx).Reason.Text
		if s.exhausted() {
			why = "no default can grow further"
			if given := s.cone.GivenKeys(); len(given) > 0 {
				why += "; it may rest on what is set for " + strings.Join(given, ", ")
			}
		}
		s.Result.Verdict = query.Unknown
		s.Result.Stop = query.StopAt(query.Scope, remark.NotProved, "the scope has no witness, but no proof for every size was found, and %s", why)
	}
	return nil
}

// insist is one round for one search.
func (s *Search) insist(ctx context.Context, proving, budget work.Amount) error {
	if proving > s.proving {
		if err := s.prove(ctx, proving); err != nil {
			return err
		}
	}
	for _, t := range s.tracks {
		if t.state == waiting {
			t.state, t.gently = running, false
		}
	}
	return s.grow(ctx, budget)
}

// exhausted reports whether neither more proving nor more growing can help.
func (s *Search) exhausted() bool {
	return (s.stuck || s.proving >= maxProving) && seq.All(s.tracks, func(t *track) bool { return t.state == ended })
}
