package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/scope"
)

// widenings are the wider scopes that are tried, the mildest first.
var widenings = []scope.Widening{{Factor: 2}, {Factor: 2, Lower: true}, {Factor: 8, Lower: true}, {Factor: 2, Numbers: true}}

// blame adds to an explanation the entries of the scope that keep the query from having a
// witness, if it finds any. conflict is enough to rule one out in sc. Each search has the budget.
func (s *searcher) blame(x *Explanation, sc *scope.Scope, conflict []Cause, tries []scope.Widening, budget int64) (err error) {
	q := s.asking(s.Invariants, s.Conditions, s.Refuted)
	q.Goal = s.Goal
	whole, part := s.with(q, plan{}), s.only(conflict)
	search := func(s *searcher, sc *scope.Scope) *value.Snapshot {
		var out outcome
		if err == nil && sc.PossibleLinks() <= 4*tooManyLinks {
			out, err = s.climb(sc, budget)
		}
		return out.witness
	}
	for _, widening := range tries {
		bounds := sc.Bounds(widening)
		if search(part, sc.Refit(part.Scope, nil).Widen(bounds, part.wanted())) == nil {
			continue
		}
		witness := search(whole, sc.Widen(bounds, whole.wanted()))
		if witness == nil {
			continue
		}
		exceeded := func() []scope.Bound {
			return slices.DeleteFunc(slices.Clone(bounds), func(b scope.Bound) bool { return b.Needed(witness) == b.Values })
		}
		bounds = needed(nil, exceeded(), func(some []scope.Bound) bool {
			return len(some) > 0 && search(whole, sc.Widen(some, whole.wanted())) != nil
		})
		if witness = search(whole, sc.Widen(bounds, whole.wanted())); witness == nil {
			continue
		}
		// What is promised is tried as the user would give it.
		var narrow, wider []scope.Entry
		q.Scope = s.Scope.Clone()
		for _, b := range exceeded() {
			entry := scope.Entry{Key: b.Key, Values: b.Needed(witness)}
			if q.Scope.SetText(s.Model, scope.Text([]scope.Entry{entry})) == nil {
				narrow, wider = append(narrow, b.Entry), append(wider, entry)
			}
		}
		if trial := s.with(q, plan{rough: true}); len(wider) > 0 && search(trial, trial.resolve()) != nil {
			x.Narrow, x.Wider = narrow, wider
			break
		}
	}
	return err
}
