package search

import (
	"context"
	"math/rand/v2"
	"strconv"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxRenamings bounds the orders of its objects in which a snapshot is tried.
const maxRenamings = 2000

// reordered is confirm for a snapshot that is a witness if unordered collections
// are visited in some order. The evaluator visits objects by name, so it looks for names that give such an order.
func (s *searcher) reordered(ctx context.Context, snapshot *value.Snapshot) outcome {
	random, tries := rand.New(rand.NewPCG(1, 1)), 4
	for n := 2; n <= len(snapshot.Objects) && tries < maxRenamings; n++ {
		tries *= n
	}
	candidate := snapshot
	for range min(tries, maxRenamings) {
		if s.judge(ctx, candidate) == nil {
			return outcome{verdict: Found, witness: candidate}
		}
		if ctx.Err() != nil {
			return s.interrupted()
		}
		places := random.Perm(len(snapshot.Objects))
		candidate = snapshot.Renamed(func(i int) string { return "o" + strconv.Itoa(places[i]+1) + "_" + snapshot.Objects[i].Name })
	}
	return unknown("order", "it depends on the order in which an unordered collection is visited: none in ascending order shows it, but another may")
}
