package find

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// NearMisses returns a query for each invariant that the model spells out. Its last refuted
// claim is that invariant, and all others hold. Each has a seed of its own, if there is one.
func NearMisses(q Query) (misses []Query) {
	q.Effort = new(growth.Alone(q.Query).Among(len(q.Invariants)))
	for i, invariant := range q.Invariants {
		if invariant.Class == nil || invariant.Implied != "" {
			continue
		}
		miss := q
		miss.Invariants, miss.Refuted = slices.Delete(slices.Clone(q.Invariants), i, i+1), append(slices.Clip(q.Refuted), invariant)
		if q.Seed != nil {
			miss.Seed = new(*q.Seed + uint64(i)<<32)
		}
		misses = append(misses, miss)
	}
	return misses
}

// tellingBudget is the work for a near miss in which nothing is missing.
const tellingBudget = 4 * work.Step

// NearMiss answers one of those queries. It prefers a snapshot in which the invariant is false
// for the values that it reads, and not for want of them, since only that tests its bounds.
func NearMiss(ctx context.Context, q Query) (*Result, error) {
	invariant := q.Refuted[len(q.Refuted)-1]
	telling := q
	telling.Budget, telling.Prove, telling.Explain = tellingBudget, false, false
	telling.Conditions = slices.Clip(q.Conditions)
	for _, f := range core.FeaturesRead(invariant.Body) {
		if f.Target() == nil && !f.Mult.Many() && f.Mult.Allows(0) {
			self := core.Self(f.Owner)
			defined := core.Apply(library.Not, core.Apply(library.IsUndefined, core.Read(self.Use(f.Pos), f)))
			telling.Conditions = append(telling.Conditions, &core.Constraint{Name: f.Name, Class: f.Owner, Self: self, Body: defined})
		}
	}
	if len(telling.Conditions) > len(q.Conditions) {
		if found, err := Find(ctx, telling); err != nil || found.Verdict == query.Found {
			return found, err
		}
	}
	return Find(ctx, q)
}
