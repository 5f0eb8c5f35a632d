package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// widenings are the wider scopes that are tried, the mildest first.
var widenings = []scope.Widening{
	{Factor: 2}, {Factor: 2, Lower: true}, {Factor: 8, Lower: true}, {Factor: 2, Numbers: true},
	{Factor: 2, Lower: true, Empty: true}, {Factor: 8, Lower: true, Empty: true},
}

// blame adds to an explanation the entries of the scope that keep the query from having a
// witness, if it finds any. conflict is enough to rule one out in sc. Each search has the budget.
func (s *searcher) blame(x *Explanation, sc *scope.Scope, conflict []Cause, tries []scope.Widening, budget int64) (err error) {
	q := s.asking(s.Invariants, s.Conditions, s.Refuted)
	q.Goal = s.Goal
	part := s.only(conflict)
	search := func(q Query, sc *scope.Scope, rough bool) *value.Snapshot {
		var out outcome
		if err == nil && sc.PossibleLinks() <= 4*tooManyLinks {
			out, err = s.with(q, plan{rough: rough, size: s.size, brief: s.size != 0}).outlined(sc, budget)
		}
		return out.witness
	}
	works := func(bounds []scope.Bound) bool {
		return len(bounds) > 0 && search(q, sc.Widen(bounds, s.wanted()), true) != nil
	}
	// A witness that leaves out a class which the scope demands says nothing against the scope, unless the model allows an instance.
	evades := func(witness *value.Snapshot, b scope.Bound, all []scope.Bound) bool {
		if len(b.Demanded) == 0 || slices.ContainsFunc(witness.Objects, func(o *value.Object) bool { return slices.Contains(b.Demanded, o.Class) }) {
			return false
		}
		var instances []core.Expr
		for _, class := range b.Demanded {
			instances = append(instances, instanceOf(class))
		}
		populated := s.with(s.asking(s.Invariants, condition(anyOf(instances)), nil), plan{})
		return search(populated.Query, sc.Widen(all, populated.wanted()), true) == nil
	}
	for _, widening := range tries {
		// The conflict alone is quick to search, and mostly needs the same bounds widened as the whole query.
		all := sc.Bounds(widening)
		if widening.Empty && !slices.ContainsFunc(all, func(b scope.Bound) bool { return len(b.Demanded) > 0 }) {
			continue
		}
		witness := search(part.Query, sc.Refit(part.Scope, nil).Widen(all, part.wanted()), false)
		if witness == nil {
			continue
		}
		bounds := exceeded(all, witness)
		if !works(bounds) {
			if bounds = all; !works(all) {
				continue
			}
		}
		bounds = needed(nil, bounds, works)
		witness = search(q, sc.Widen(bounds, s.wanted()), false)
		if witness == nil || slices.ContainsFunc(bounds, func(b scope.Bound) bool { return evades(witness, b, all) }) {
			continue
		}
		// What is promised is tried as the user would give it.
		var narrow, wider []scope.Entry
		trial := s.with(q, plan{})
		trial.Scope = s.Scope.Clone()
		for _, b := range exceeded(bounds, witness) {
			entry := scope.Entry{Key: b.Key, Values: b.Needed(witness)}
			if trial.Scope.SetText(s.Model, scope.Text([]scope.Entry{entry})) == nil {
				narrow, wider = append(narrow, b.Entry), append(wider, entry)
			}
		}
		if len(wider) > 0 && search(trial.Query, trial.resolve(), true) != nil {
			x.Narrow, x.Wider = narrow, wider
			break
		}
	}
	return err
}

// exceeded returns the bounds that have no room for a snapshot.
func exceeded(bounds []scope.Bound, s *value.Snapshot) []scope.Bound {
	return slices.DeleteFunc(slices.Clone(bounds), func(b scope.Bound) bool { return b.Needed(s) == b.Values })
}
