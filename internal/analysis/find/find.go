// Package find looks for one witness of a query, and says what the lack of one rests on.
package find

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A Query asks for a witness.
type Query struct {
	query.Query
	Minimal bool    // asks for the fewest objects
	Seed    *uint64 // unless nil, asks for a random witness instead of a plain one
	Explain bool    // asks for the Explanation of None
	// Budget, unless it is 0, bounds the work of each strategy in each search.
	Budget work.Amount
}

// A Result is a verdict with all that goes with it.
type Result struct {
	query.Result
	// Remarks say why the verdict is Unknown, or what it rests on.
	Remarks  []remark.Remark
	Scope    []scope.Entry
	Bindings []Binding
	// Vacuous says, of None, that a class which the query names can have no instance at all.
	Vacuous bool
	// OrderDependent says, of None, that it may rest on the order in which unordered collections are visited.
	OrderDependent bool
	// Explanation is nil unless the verdict is None and the query asks for it.
	Explanation *explain.Explanation
}

// Find answers a query. When ctx ends first, the verdict is Unknown.
func Find(ctx context.Context, q Query) (*Result, error) {
	return query.Run(&q.Settings, func() (*Result, error) {
		p, budget := q.Resolve(), cmp.Or(q.Budget, work.Unlimited)
		p.Proving = work.Step
		var found query.Result
		var err error
		switch {
		case q.Minimal:
			found, err = Smallest(ctx, p, budget)
		case q.Seed != nil && q.Goal == nil:
			p = q.Resolve(FeatureUses(q.Model)...)
			found, err = Sample(ctx, p, *q.Seed, 0)
		default:
			found, err = schedule.Solve(ctx, p, budget, prover.Plain)
		}
		if err != nil {
			return nil, err
		}
		result := Describe(p, found)
		switch found.Verdict {
		case query.Found:
			result.Bindings = bindings(ctx, q.Query, found.Witness)
		case query.None:
			err = result.Qualify(ctx, p, q.Explain)
		}
		return result, err
	})
}

// Describe adds the scope and the times to the scheduler's result.
func Describe(p query.Problem, found query.Result) *Result {
	result := &Result{Result: found, Scope: p.Bounds.Entries(slices.Contains(found.Bounded, "String.length"))}
	result.Stats.Encode, result.Stats.Solve = p.Times()
	if found.Reason.Text != "" {
		result.Remarks = []remark.Remark{found.Reason}
	}
	return result
}

// Smallest asks for fewer objects until there is no such witness. If that is undecided, the result has a witness and a Reason.
func Smallest(ctx context.Context, p query.Problem, budget work.Amount) (query.Result, error) {
	best, err := schedule.Solve(ctx, p, budget, prover.Smallest)
	for err == nil && best.Verdict == query.Found && best.Witness.Size() > 0 {
		var smaller query.Result
		smaller, err = schedule.Solve(ctx, p.In(p.Bounds.AtMost(best.Witness.Size()-1)), budget, prover.Smallest)
		if smaller.Verdict == query.Unknown {
			best.Reason = smaller.Reason.After("there may be a smaller witness")
		}
		if smaller.Verdict != query.Found {
			break
		}
		best = smaller
	}
	return best, err
}

// Qualify adds to a None what it may rest on and, if that is wanted, its explanation.
func (r *Result) Qualify(ctx context.Context, p query.Problem, explained bool) error {
	say := func(code remark.Code, format string, args ...any) {
		r.Remarks = append(r.Remarks, remark.New(code, format, args...))
	}
	empty, err := emptyClasses(ctx, p, 10*work.Step+4*r.Stats.Work)
	r.Vacuous, r.OrderDependent = len(empty) > 0, r.Unordered
	if r.Vacuous {
		say(remark.Vacuous, "vacuously so: the model allows no instance of %s in this scope", strings.Join(empty, " or "))
	}
	for _, class := range p.Model.Classes {
		if kept, room := p.Scope.Kept[class], p.Bounds.Counts[class].Upper; kept > room {
			say(remark.RestsOnScope, "the partial snapshot has %d of %s, and the scope has room for %d", kept, class, room)
		}
	}
	if explained && err == nil {
		r.Explanation, err = explain.Explain(ctx, p, r.Stats.Work)
		r.Remarks = append(r.Remarks, r.Explanation.Remarks()...)
	}
	for _, entry := range r.Scope {
		if slices.Contains(r.Bounded, entry.Key) {
			say(remark.RestsOnScope, "it may rest on the bound %s=%s", entry.Key, entry.Values)
		}
	}
	if r.OrderDependent {
		say(remark.RestsOnOrder, "it may rest on the ascending order in which unordered collections are visited")
	}
	return err
}
