package proof

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Premise selection: an invariant is instantiated the later, the less it has to do with the question.

// maxDistance is the distance of an invariant that no chain of shared features leads to.
const maxDistance = 3

// distances returns for each invariant how many others it takes to lead to it from the features that a question reads.
func distances(question []core.Expr, invariants []*core.Constraint) []int {
	reached := map[*types.Feature]bool{}
	reach := func(features []*types.Feature) {
		for _, f := range features {
			reached[f], reached[cmp.Or(f.Opposite, f)] = true, true
		}
	}
	reach(core.FeaturesRead(question...))
	reads := seq.Map(invariants, func(c *core.Constraint) []*types.Feature { return core.FeaturesRead(c.Body) })
	found := slices.Repeat([]int{maxDistance}, len(invariants))
	for distance := range maxDistance {
		var next []*types.Feature
		for i, features := range reads {
			if found[i] == maxDistance && (len(features) == 0 || slices.ContainsFunc(features, func(f *types.Feature) bool { return reached[f] })) {
				found[i], next = distance, append(next, features...)
			}
		}
		reach(next)
	}
	return found
}
