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
		candidate = numbered(snapshot, random.Perm(len(snapshot.Objects)))
	}
	return unknown("order", "it depends on the order in which an unordered collection is visited: none in ascending order shows it, but another may")
}

// numbered returns a copy of a snapshot in which the name of each object starts with its place.
func numbered(snapshot *value.Snapshot, places []int) *value.Snapshot {
	copied, copies := &value.Snapshot{}, map[*value.Object]*value.Object{}
	for i, o := range snapshot.Objects {
		copies[o] = copied.Add("o"+strconv.Itoa(places[i]+1)+"_"+o.Name, o.Class)
	}
	var moved func(values []value.Value) []value.Value
	moved = func(values []value.Value) (result []value.Value) {
		for _, v := range values {
			switch old := v.(type) {
			case *value.Object:
				v = copies[old]
			case *value.Collection:
				v = value.NewCollection(old.Kind, moved(old.Elems))
			case *value.Tuple:
				v = &value.Tuple{Names: old.Names, Parts: moved(old.Parts)}
			}
			result = append(result, v)
		}
		return result
	}
	for _, o := range snapshot.Objects {
		for _, f := range o.Class.Features {
			copies[o].Append(f, moved(o.Stored(f))...)
		}
	}
	copied.Finish()
	return copied
}
