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

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/scope"
	"github.com/oclfind/oclfind/internal/unfold"
)

// A searcher is one run of a query.
type searcher struct {
	ctx context.Context
	Query
	encoding, solving atomic.Int64 // in nanoseconds
}

// Find answers a query. When ctx ends first, the verdict is Unknown.
func Find(ctx context.Context, q Query) (result *Result, err error) {
	defer func() {
		if r := recover(); r != nil {
			result, err = nil, fault(r)
		}
	}()
	if q.Depth != 0 {
		if err := unfold.CheckDepth(q.Depth); err != nil {
			return nil, err
		}
	}
	s := &searcher{ctx: ctx, Query: q}
	wanted := closed(q.Invariants, q.Conditions)
	for _, claim := range closed(q.Refuted) {
		wanted = append(wanted, core.Apply(library.Not, claim))
	}
	sc := q.Scope.Resolve(q.Model, append(wanted, s.goalReads()...))
	out, err := s.climb(sc, sat.Unlimited)
	if err == nil && out.verdict == Found && q.Minimal {
		out, err = s.minimise(sc, out)
	}
	if err != nil {
		return nil, err
	}
	result = &Result{
		Verdict: out.verdict, Reason: out.reason, Limit: out.limit, Depth: out.depth, Witness: out.witness,
		Scope: sc.Entries(slices.Contains(out.bounded, "String.length")), Stats: out.stats, Formula: out.formula,
	}
	result.Stats.Encode, result.Stats.Solve = time.Duration(s.encoding.Load()), time.Duration(s.solving.Load())
	switch out.verdict {
	case Found:
		result.Bindings = s.bindings(out.witness)
	case None:
		err = s.qualify(result, sc, out)
	}
	return result, err
}

func closed(lists ...[]*core.Constraint) []core.Expr {
	var roots []core.Expr
	for _, c := range slices.Concat(lists...) {
		roots = append(roots, c.Closed())
	}
	return roots
}

// minimise asks for fewer objects until there is no such witness.
func (s *searcher) minimise(sc *scope.Scope, best outcome) (outcome, error) {
	for best.witness.Size() > 0 {
		smaller, err := s.climb(sc.AtMost(best.witness.Size()-1), sat.Unlimited)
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
	return best, nil
}

// qualify adds to a None what it may rest on.
func (s *searcher) qualify(result *Result, sc *scope.Scope, out outcome) error {
	result.OrderDependent = out.unordered
	empty, err := s.emptyClasses(sc, 10*stageBudget+4*out.work)
	var remarks []string
	if result.Vacuous = len(empty) > 0; result.Vacuous {
		remarks = append(remarks, "vacuously so: the model allows no instance of "+strings.Join(empty, " or ")+" in this scope")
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
