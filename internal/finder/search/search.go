// Package search answers queries: it tries growing parts of the scope, deepens
// the unfolding until the answer is certain, and has the evaluator check every witness.
package search

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/unfold"
)

// A searcher is one run of a query.
type searcher struct {
	ctx context.Context
	Query
	plan
	*clock
}

// A clock sums the time of all formulas, in nanoseconds.
type clock struct{ encoding, solving atomic.Int64 }

// guarded runs a search, and turns a panic in it into an error.
func guarded[R any](ctx context.Context, q Query, search func(*searcher) (*R, error)) (*R, error) {
	if q.Depth != 0 {
		if err := unfold.CheckDepth(q.Depth); err != nil {
			return nil, err
		}
	}
	return Guard(func() (*R, error) { return search(&searcher{ctx: ctx, Query: q, clock: &clock{}}) })
}

// Find answers a query. When ctx ends first, the verdict is Unknown.
func Find(ctx context.Context, q Query) (*Result, error) {
	return guarded(ctx, q, func(s *searcher) (*Result, error) {
		sc, out, err := s.find()
		if err != nil {
			return nil, err
		}
		result := s.result(sc, out)
		switch out.verdict {
		case Found:
			result.Witness, result.Bindings = out.witness, s.bindings(out.witness)
		case None:
			err = s.qualify(result, sc, out)
		}
		return result, err
	})
}

func (s *searcher) find() (sc *scope.Scope, out outcome, err error) {
	switch sc = s.resolve(); {
	case s.Minimal:
		out, err = s.smallest(sc)
	case s.Seed != nil && s.Goal == nil:
		sc = s.resolve(featureGoals(s.Model)...)
		out, err = s.draw(sc, *s.Seed, 0)
	default:
		out, err = s.climb(sc, solver.Unlimited)
	}
	return sc, out, err
}

// wanted returns what has to be true.
func (s *searcher) wanted() []core.Expr {
	wanted := closed(s.Invariants, s.Conditions)
	for _, claim := range closed(s.Refuted) {
		wanted = append(wanted, core.Apply(library.Not, claim))
	}
	return wanted
}

// resolve returns the whole scope, for a search that reads some more expressions.
func (s *searcher) resolve(more ...core.Expr) *scope.Scope {
	return s.Scope.Resolve(s.Model, slices.Concat(s.wanted(), s.Sizing, s.goalReads(), more))
}

// result describes an outcome, without its witness.
func (s *searcher) result(sc *scope.Scope, out outcome) *Result {
	result := &Result{
		Verdict: out.verdict, Reason: out.reason, Limit: out.limit, Depth: out.depth,
		Scope: sc.Entries(slices.Contains(out.bounded, "String.length")), Stats: out.stats, Formula: out.formula,
	}
	result.Stats.Encode, result.Stats.Solve = time.Duration(s.encoding.Load()), time.Duration(s.solving.Load())
	return result
}

func closed(lists ...[]*core.Constraint) []core.Expr {
	var roots []core.Expr
	for _, c := range slices.Concat(lists...) {
		roots = append(roots, c.Closed())
	}
	return roots
}

// smallest asks for fewer objects until there is no such witness.
func (s *searcher) smallest(sc *scope.Scope) (outcome, error) {
	best, err := s.climb(sc, solver.Unlimited)
	for err == nil && best.verdict == Found && best.witness.Size() > 0 {
		smaller, err := s.climb(sc.AtMost(best.witness.Size()-1), solver.Unlimited)
		switch {
		case err != nil:
			return best, err
		case smaller.verdict == Unknown:
			best.reason = "there may be a smaller witness: " + smaller.reason
			return best, nil
		case smaller.verdict == None:
			return best, nil
		}
		best = smaller
	}
	return best, err
}

// qualify adds to a None what it may rest on.
func (s *searcher) qualify(result *Result, sc *scope.Scope, out outcome) error {
	result.OrderDependent = out.unordered
	empty, err := s.emptyClasses(sc, 10*stageBudget+4*out.work)
	var remarks []string
	if result.Vacuous = len(empty) > 0; result.Vacuous {
		remarks = append(remarks, "vacuously so: the model allows no instance of "+strings.Join(empty, " or ")+" in this scope")
	}
	for _, class := range s.Model.Classes {
		if kept, r := s.Scope.Kept[class], sc.Counts[class]; kept > r.Upper {
			remarks = append(remarks, fmt.Sprintf("the partial snapshot has %d of %s, and the scope has room for %d", kept, class, r.Upper))
		}
	}
	if s.Explain && err == nil {
		result.Explanation, err = s.explain(sc, out.work)
		remarks = append(remarks, result.Explanation.remarks()...)
	}
	for _, entry := range result.Scope {
		if slices.Contains(out.bounded, entry.Key) {
			remarks = append(remarks, fmt.Sprintf("it may rest on the bound %s=%s", entry.Key, entry.Values))
		}
	}
	if result.OrderDependent {
		remarks = append(remarks, "it may rest on the ascending order in which unordered collections are visited")
	}
	result.Reason = strings.Join(remarks, "; ")
	return err
}
