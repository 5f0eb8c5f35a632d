package explain

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// widenings are the wider scopes that are tried, the mildest first. Unlike growth they change what the user has set, and lower bounds too.
var widenings = []scope.Widening{
	{Factor: 2}, {Factor: 2, Lower: true}, {Factor: 8, Lower: true}, {Factor: 2, Numbers: true},
	{Factor: 2, Lower: true, Empty: true}, {Factor: 8, Lower: true, Empty: true},
}

// maxLinks is how many possible links a wider scope may have and still be worth a search.
const maxLinks = 200_000

// A blamer searches wider scopes for a problem that has no witness. Each search has the budget.
type blamer struct {
	ctx     context.Context
	problem query.Problem
	keys    []string // of the entries that may be widened
	budget  work.Amount
	err     error
}

// Blame adds to an explanation those of some entries of the scope that keep a problem from having a witness, if it finds
// any. conflict is enough to rule one out. Unless thorough is set, it tries only the mildest widening. Each search has the budget.
func (x *Explanation) Blame(ctx context.Context, p query.Problem, conflict []Cause, keys []string, thorough bool, budget work.Amount) error {
	b := &blamer{ctx: ctx, problem: p, keys: keys, budget: budget}
	b.problem.KeepFormula, b.problem.Progress = false, nil
	tries := widenings
	if !thorough {
		tries = tries[:1]
	}
	for _, widening := range tries {
		if witness, bounds := b.widen(widening, Only(p.Query, conflict)); witness != nil && b.promise(x, witness, bounds) {
			break
		}
	}
	return b.err
}

// search returns a witness, or nil if it finds none.
func (b *blamer) search(p query.Problem, prefer prover.Preference) *value.Snapshot {
	var result query.Result
	if b.err == nil && p.Bounds.PossibleLinks() <= maxLinks {
		result, b.err = schedule.Solve(b.ctx, p, b.budget, prefer)
	}
	return result.Witness
}

// widened returns the problem of a query in the scope with some bounds widened.
func (b *blamer) widened(q query.Query, bounds []scope.Bound) query.Problem {
	return q.In(b.problem.Bounds.Widen(bounds, q.Wanted()))
}

// widen returns a minimal set of bounds whose widening gives a witness, and that witness, or nil.
func (b *blamer) widen(widening scope.Widening, conflict query.Query) (*value.Snapshot, []scope.Bound) {
	q, sc := b.problem.Query, b.problem.Bounds
	all := slices.DeleteFunc(sc.Bounds(widening), func(bound scope.Bound) bool { return !slices.Contains(b.keys, bound.Key) })
	if len(all) == 0 || widening.Empty && !slices.ContainsFunc(all, func(bound scope.Bound) bool { return len(bound.Demanded) > 0 }) {
		return nil, nil
	}
	// The conflict alone is quick to search, and mostly needs the same bounds widened as the whole query.
	witness := b.search(conflict.In(sc.Refit(conflict.Scope, nil).Widen(all, conflict.Wanted())), prover.Plain)
	if witness == nil {
		return nil, nil
	}
	works := func(bounds []scope.Bound) bool { return len(bounds) > 0 && b.search(b.widened(q, bounds), nil) != nil }
	bounds := exceeded(all, witness)
	if !works(bounds) {
		bounds = all
		if !works(all) {
			return nil, nil
		}
	}
	bounds = quickXplain(nil, bounds, works)
	witness = b.search(b.widened(q, bounds), prover.Plain)
	if witness == nil || slices.ContainsFunc(bounds, func(bound scope.Bound) bool { return b.evades(witness, bound, all) }) {
		return nil, nil
	}
	return witness, bounds
}

// evades reports whether a witness leaves out a class that a bound demands and that
// can have no instance in the wider scope either. Such a witness says nothing against the scope.
func (b *blamer) evades(witness *value.Snapshot, bound scope.Bound, all []scope.Bound) bool {
	if len(bound.Demanded) == 0 || slices.ContainsFunc(witness.Objects, func(o *value.Object) bool { return slices.Contains(bound.Demanded, o.Class) }) {
		return false
	}
	var instances []core.Expr
	for _, class := range bound.Demanded {
		instances = append(instances, core.InstanceOf(class))
	}
	populated := b.problem.Asking(b.problem.Invariants, core.Condition(core.AnyOf(instances...)), nil)
	return b.search(b.widened(populated, all), nil) == nil
}

// promise adds to an explanation the entries that a witness needs. It first tries them as the user would give them, and reports whether that works.
func (b *blamer) promise(x *Explanation, witness *value.Snapshot, bounds []scope.Bound) bool {
	var narrow, wider []scope.Entry
	trial := b.problem.Query
	trial.Scope = trial.Scope.Clone()
	for _, bound := range exceeded(bounds, witness) {
		entry := scope.Entry{Key: bound.Key, Values: bound.Needed(witness)}
		if trial.Scope.SetText(trial.Model, scope.Text([]scope.Entry{entry})) == nil {
			narrow, wider = append(narrow, bound.Entry), append(wider, entry)
		}
	}
	if len(wider) == 0 || b.search(trial.Resolve(), nil) == nil {
		return false
	}
	x.Narrow, x.Wider = narrow, wider
	return true
}

// exceeded returns the bounds that have no room for a snapshot.
func exceeded(bounds []scope.Bound, s *value.Snapshot) []scope.Bound {
	return slices.DeleteFunc(slices.Clone(bounds), func(b scope.Bound) bool { return b.Needed(s) == b.Values })
}
