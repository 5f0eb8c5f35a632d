package find

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/growth"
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
