// Package find looks for one witness of a query, and says what the lack of one rests on.
package find

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/finder/strategy"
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
	// Effort goes into a proof and into wider scopes. With nil it is that of a query that is asked alone.
	Effort *growth.Effort
	// Bounds, unless nil, is the scope to start in, in place of the one that fits the query.
	Bounds *scope.Scope
}

// A Result is a verdict with all that goes with it.
type Result struct {
	query.Result
	// Remarks say why the verdict is Unknown, or what it rests on.
	Remarks []remark.Remark
	// Scope has the entries of Bounds, which holds the witness or is the widest scope that is known to have none.
	Scope    []scope.Entry
	Bounds   *scope.Scope
	Bindings []Binding
	// Marked names what the query is about in the witness, for a picture.
	Marked []string
	// Vacuous says, of None, that a class which the query names can have no instance at all.
	Vacuous bool
	// OrderDependent says, of a list, that it may rest on the order in which unordered collections are visited.
	OrderDependent bool
	// Explanation is nil unless the verdict is None and the query asks for it.
	Explanation *explain.Explanation

	pursuit *pursuit // nil unless the first scope has no witness
}

// A pursuit is what a Result needs to go on beyond its first scope.
type pursuit struct {
	*growth.Search
	q     Query
	first query.Problem
	// notes are the remarks on a None that stay true however far it is pursued.
	notes []remark.Remark
}

func (q Query) effort() growth.Effort { return *cmp.Or(q.Effort, new(growth.Alone(q.Query))) }

// Find answers a query. When ctx ends first, the verdict is Unknown.
func Find(ctx context.Context, q Query) (*Result, error) {
	result, err := Begin(ctx, q)
	if err == nil && q.Prove {
		err = Insist(ctx, result)
	}
	return result, err
}

// Begin is Find, but leaves a None that is not proved as it is even if the query demands a proof. See [Insist].
func Begin(ctx context.Context, q Query) (*Result, error) {
	return query.Run(&q.Settings, func() (*Result, error) {
		p, budget := q.In(q.Bounds), cmp.Or(q.Budget, work.Unlimited)
		switch {
		case q.Bounds != nil:
		case q.samples():
			p = q.Resolve(FeatureUses(q.Model)...)
		default:
			p = q.Resolve()
		}
		var stall remark.Remark
		objects, roomy := p.Bounds.LeastObjects(), q.roomy(p)
		if q.samples() && objects > scope.ManyObjects || roomy != nil && objects > 2*scope.ManyObjects {
			grown, err := q.growLarge(ctx, p, roomy)
			if err != nil || grown.Verdict != query.Unknown {
				return grown, err
			}
			p.Tuning, stall = p.Tuning.Without(strategy.Blocks.Name), grown.Reason
		}
		var found query.Result
		var err error
		switch {
		case q.samples():
			found, err = NewSampler(p, *q.Seed, q.Budget).Next(ctx)
			if q.KeepSMTLIB { // No sample tries a proof.
				theorem := p
				theorem.Proving = q.effort().Proving
				found.SMTLIB = schedule.SMTLIB(ctx, theorem)
			}
		case q.Minimal:
			p.Proving = q.effort().Proving
			found, err = Smallest(ctx, p, budget)
		default:
			p.Proving = q.effort().Proving
			found, err = schedule.Solve(ctx, p, budget, prover.Plain)
			found.Witness = Shrink(ctx, p, found)
		}
		switch {
		case err != nil:
			return nil, err
		case found.Verdict == query.None:
			if roomy != nil && !found.Proved {
				if grown, err := q.growIn(ctx, p, roomy); err != nil || grown.Verdict == query.Found {
					return grown, err
				}
			}
			return Pursue(ctx, q, p, found)
		case found.Verdict == query.Unknown && stall.Text != "":
			found.Reason = found.Reason.After(stall.Text)
		}
		return q.describe(ctx, p, found), nil
	})
}

func (q Query) samples() bool { return q.Seed != nil && q.Goal == nil && !q.Minimal }

// describe is Describe with the bindings of a witness.
func (q Query) describe(ctx context.Context, p query.Problem, found query.Result) *Result {
	result := Describe(p, found)
	if found.Verdict == query.Found {
		result.Bindings = bindings(ctx, q.Query, found.Witness)
		result.Marked = marks(ctx, q.Query, found.Witness, result.Bindings)
	}
	return result
}

// Describe adds the scope and the times to the scheduler's result.
func Describe(p query.Problem, found query.Result) *Result {
	spelled := slices.Contains(found.Bounded, scope.LengthKey) || slices.Contains(found.RestsOn, scope.LengthKey) ||
		found.Stats.Strategy == strategy.Blocks.Name && p.Bounds.Length != nil && p.Bounds.HasLength(0)
	result := &Result{Result: found, Bounds: p.Bounds, Scope: p.Bounds.Entries(spelled)}
	result.Stats.Encode, result.Stats.Solve = p.Times()
	if found.Reason.Text != "" {
		result.Remarks = []remark.Remark{found.Reason}
	}
	return result
}

// Smallest asks for fewer objects until there is no such witness. If that is undecided, the result has a witness and a Reason.
func Smallest(ctx context.Context, p query.Problem, budget work.Amount) (query.Result, error) {
	best, err := schedule.Solve(ctx, p, budget, prover.Smallest)
	if err != nil {
		return best, err
	}
	return smaller(ctx, p, best, budget)
}

// smaller is Smallest from some result on. The searches share the budget, and the result has the work of them all.
func smaller(ctx context.Context, p query.Problem, best query.Result, budget work.Amount) (_ query.Result, err error) {
	spent := best.Stats.Work
	for err == nil && best.Verdict == query.Found && best.Witness.Size() > 0 {
		var next query.Result
		next, err = schedule.Solve(ctx, p.In(p.Bounds.AtMost(best.Witness.Size()-1)), max(budget-spent, 1), prover.Smallest)
		spent += next.Stats.Work
		if next.Verdict == query.Unknown {
			best.Reason = next.Reason.After("there may be a smaller witness")
			best.Witness = Shrink(ctx, p, best)
		}
		if next.Verdict != query.Found {
			break
		}
		next.SMTLIB = best.SMTLIB
		best = next
	}
	best.Stats.Work = spent
	return best, err
}

// Pursue goes on from a None in the first scope of a query, to a proof or to a witness in a wider scope.
// If it stays None, it adds what that may rest on and, if the query asks for it, its explanation.
func Pursue(ctx context.Context, q Query, first query.Problem, none query.Result) (*Result, error) {
	search, err := growth.Pursue(ctx, first, none, q.effort())
	if err != nil {
		return nil, err
	}
	r := &Result{pursuit: &pursuit{Search: search, q: q, first: first}}
	if search.Result.Verdict == query.None {
		if err := r.qualify(ctx); err != nil {
			return nil, err
		}
	}
	return r, r.update(ctx)
}

// Insist goes on with some results until all are proved or one has a witness. Those that it cannot decide become Unknown.
func Insist(ctx context.Context, results ...*Result) error {
	open := seq.Filter(results, func(r *Result) bool { return r.pursuit != nil && r.pursuit.IsOpen() })
	_, err := query.Guard(func() (done bool, err error) {
		err = growth.Insist(ctx, seq.Map(open, func(r *Result) *growth.Search { return r.pursuit.Search })...)
		for _, r := range open {
			err = cmp.Or(err, r.update(ctx))
		}
		return true, err
	})
	return err
}

// IsFirm is as in a [growth.Search].
func (r *Result) IsFirm(besideProof bool) bool {
	return r.pursuit != nil && r.pursuit.IsFirm(besideProof)
}

// qualify finds out whether a None is vacuous and, if that is wanted, what it follows from.
func (r *Result) qualify(ctx context.Context) error {
	u := r.pursuit
	p, spent := u.first, u.Result.Stats.Work
	empty, err := u.emptyClasses(ctx)
	r.Vacuous = len(empty) > 0
	if r.Vacuous {
		u.notes = append(u.notes, remark.New(remark.Vacuous, "vacuously so: the model allows no instance of %s in this scope", strings.Join(empty, " or ")))
	}
	if !u.q.Explain || err != nil {
		return err
	}
	var suspects []string
	if u.RestsOnGiven() {
		suspects = u.Result.RestsOn
	}
	r.Explanation, err = explain.Explain(ctx, p, u.Bounds, suspects, spent)
	if err == nil && u.Result.Proved {
		err = r.Explanation.ForEverySize(ctx, p, nil)
	}
	u.notes = append(u.notes, r.Explanation.Remarks()...)
	return err
}

// update makes the result say how far its pursuit has come.
func (r *Result) update(ctx context.Context) (err error) {
	u := r.pursuit
	p, found := u.first.In(u.Bounds), u.Result
	if found.Verdict == query.Found {
		found, err = u.q.improve(ctx, p, found)
		if !p.KeepFormula {
			p.Bounds = p.Bounds.Holding(found.Witness, u.first.Bounds, p.Reads())
		}
	}
	before := *r
	*r = *u.q.describe(ctx, p, found)
	r.pursuit = u
	if found.Verdict == query.None {
		r.Vacuous, r.Explanation = before.Vacuous, before.Explanation
		r.Remarks = slices.Concat(u.notes, r.Caveats())
	}
	if found.Limit == query.Scope {
		r.Remarks = append(r.contradictions(), r.Remarks...)
	}
	return err
}

// improve makes of a witness in a wider scope the kind of witness that the query asks for.
func (q Query) improve(ctx context.Context, p query.Problem, found query.Result) (query.Result, error) {
	switch {
	case q.Minimal:
		return smaller(ctx, p, found, cmp.Or(q.Budget, work.Unlimited))
	case q.samples():
		if random, err := NewSampler(p, *q.Seed, q.Budget).Next(ctx); err != nil || random.Verdict == query.Found {
			random.SMTLIB = found.SMTLIB
			return random, err
		}
	}
	found.Witness = Shrink(ctx, p, found)
	return found, nil
}

// contradictions says how the entries of the scope contradict each other.
func (r *Result) contradictions() []remark.Remark {
	return seq.Map(r.Bounds.Contradictions(), func(text string) remark.Remark { return remark.New(remark.Contradiction, "%s", text) })
}

// Caveats says what a None may rest on.
func (r *Result) Caveats() []remark.Remark {
	remarks := r.contradictions()
	for _, entry := range r.Scope {
		if slices.Contains(r.Bounded, entry.Key) && slices.Contains(r.RestsOn, entry.Key) {
			remarks = append(remarks, remark.New(remark.RestsOnScope, "it may rest on the bound %s=%s", entry.Key, entry.Values))
		}
	}
	return remarks
}
