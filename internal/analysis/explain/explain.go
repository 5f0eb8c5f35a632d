// Package explain says why a query has no witness: which of its constraints conflict, and whether the scope is to blame.
package explain

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// An Explanation says why a query has no witness.
type Explanation struct {
	// Core is causes that have none by themselves. Types, containment and the scope always hold.
	Core []Cause
	// Minimal says that there is one without any of them. It is false if that has not been shown.
	Minimal bool
	// Narrow, unless empty, is entries of the scope that are to blame, and Wider values for them with which there is a witness.
	Narrow, Wider []scope.Entry
}

// Explain says why a problem has no witness, neither in its own scope nor in the widest one that has been ruled out.
// suspects are the keys of the scope that may be to blame. spent is the work that it took to rule out the first scope.
func Explain(ctx context.Context, p query.Problem, widest *scope.Scope, suspects []string, spent work.Amount) (*Explanation, error) {
	budget := 20 * (work.Step + spent)
	x, err := Conflict(ctx, p, widest, nil, Demands(p.Query), budget)
	if err == nil {
		err = x.Blame(ctx, p, x.Core, suspects, true, budget/4)
	}
	return x, err
}

// Conflict finds a minimal unsatisfiable subset of the suspects, which have no witness together with the fixed causes and
// all multiplicities. The core has the multiplicities that it needs, and none of the fixed causes. Each search has the budget.
func Conflict(ctx context.Context, p query.Problem, widest *scope.Scope, fixed, suspects []Cause, budget work.Amount) (*Explanation, error) {
	return Minimise(p, widest, fixed, suspects, func(part query.Query, bounds *scope.Scope) (query.Result, error) {
		return schedule.Solve(ctx, part.In(bounds.Refit(part.Scope, part.Wanted())), budget, nil)
	})
}

// ForEverySize is for the explanation of a None that is proved. The scope may stand in for an
// invariant, so it adds to the core the constraints without which the prover does not get to the verdict.
// Such a core does not count as minimal, since a verdict that the prover misses may hold all the same.
func (x *Explanation) ForEverySize(ctx context.Context, p query.Problem, fixed []Cause) (err error) {
	all := multiplicities(p.Model)
	proves := func(causes []Cause) bool {
		var result query.Result
		if err == nil {
			part := Only(p.Query, slices.Concat(causes, all)).In(p.Bounds)
			part.Proving = work.Step / 2
			result, err = schedule.Prove(ctx, part)
		}
		return result.Proved
	}
	base := slices.Concat(fixed, x.Core)
	others := seq.Filter(Demands(p.Query), func(c Cause) bool { return c.constraint != nil && !slices.Contains(base, c) })
	if len(others) > 0 && !proves(base) && proves(slices.Concat(base, others)) {
		x.Core, x.Minimal = append(quickXplain(base, others, proves), x.Core...), false
	}
	return err
}

// Minimise is Conflict for a caller that has its own way to search a part of the query. The core is sought
// in the problem's own scope, where that is quicker, and again in the widest only if it has a witness there.
func Minimise(p query.Problem, widest *scope.Scope, fixed, suspects []Cause, search func(query.Query, *scope.Scope) (query.Result, error)) (*Explanation, error) {
	x, err := minimiseIn(p, fixed, suspects, search)
	if err != nil || widest == p.Bounds {
		return x, err
	}
	if check, err := search(Only(p.Query, slices.Concat(fixed, x.Core)), widest); err != nil || check.Verdict != query.Found {
		return x, err
	}
	suspects = slices.DeleteFunc(Demands(p.Query), func(c Cause) bool { return slices.Contains(fixed, c) })
	return minimiseIn(p.In(widest), fixed, suspects, search)
}

func minimiseIn(p query.Problem, fixed, suspects []Cause, search func(query.Query, *scope.Scope) (query.Result, error)) (x *Explanation, err error) {
	q := p.Query
	x = &Explanation{Minimal: true}
	conflicts := func(causes []Cause) bool {
		if err != nil {
			return false
		}
		var result query.Result
		result, err = search(Only(q, causes), p.Bounds)
		x.Minimal = x.Minimal && result.Verdict != query.Unknown
		return result.Verdict == query.None
	}
	all := multiplicities(q.Model)
	x.Core = quickXplain(slices.Concat(fixed, all), suspects, conflicts)
	// The multiplicities of the features that are read are mostly enough, and trying those first saves many searches.
	causes := slices.Concat(fixed, x.Core)
	reading := Only(q, causes).Resolve().Bounds
	read := slices.DeleteFunc(slices.Clone(all), func(c Cause) bool { return reading.Reads(c.feature) == 0 })
	if minimal := x.Minimal; 4*len(read) < len(all) && len(read) > 0 {
		if conflicts(slices.Concat(causes, read)) {
			all = read
		}
		x.Minimal = minimal
	}
	x.Core = append(x.Core, quickXplain(causes, all, conflicts)...)
	return x, err
}

// quickXplain returns a minimal part of list with which base is enough, given that it is with the whole
// list. It halves the list, and so asks little if little is needed (Junker).
func quickXplain[T any](base, list []T, enough func([]T) bool) []T {
	var part func(base, list []T, grown bool) []T
	part = func(base, list []T, grown bool) []T {
		switch {
		case len(list) == 0 || grown && enough(base):
			return nil
		case len(list) == 1:
			return list
		}
		first, second := list[:len(list)/2], list[len(list)/2:]
		second = part(slices.Concat(base, first), second, true)
		return slices.Concat(part(slices.Concat(base, second), first, len(second) > 0), second)
	}
	return slices.Clone(part(base, list, true))
}

// NotMinimal is the remark on an Explanation that is not Minimal.
var NotMinimal = remark.Remark{Code: remark.NotMinimal, Text: "the core has not been shown to be minimal"}

// Remarks says what a user should know beside the core.
func (x *Explanation) Remarks() (remarks []remark.Remark) {
	if len(x.Wider) > 0 {
		remarks = append(remarks, remark.New(remark.RestsOnScope, "the scope is to blame, at %s: there is a witness with %s", scope.Text(x.Narrow), scope.Text(x.Wider)))
	}
	if !x.Minimal {
		remarks = append(remarks, NotMinimal)
	}
	return remarks
}
