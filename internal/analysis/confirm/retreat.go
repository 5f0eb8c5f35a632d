package confirm

import (
	"context"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

const (
	// patience is the work after which a question that may retreat gives up its first scope.
	patience = 20 * work.Step
	// fewest and most bound the objects of each class in the scopes that it retreats to.
	fewest, most = 2, 3
)

// search answers the query of a question. If the question may retreat and the defaults of its scope
// cost too much, it gives the None of the widest smaller ones that it can rule out, and that leave room for its Arrival.
func (question Question) search(ctx context.Context, q find.Query) (*find.Result, error) {
	if !question.Retreats || q.Scope.Default != nil || q.Prove {
		return find.Find(ctx, q)
	}
	limited := q
	limited.Budget = patience
	result, err := find.Find(ctx, limited)
	if err != nil || !result.Hard() || ctx.Err() != nil {
		return result, err
	}
	var ruledOut *find.Result
	for n := fewest; n <= most; n++ {
		limited.Scope, limited.Effort = q.Scope.Clone(), &growth.Effort{}
		limited.Scope.Default = &types.Range{Upper: n}
		smaller, err := find.Find(ctx, limited)
		if err != nil || smaller.Verdict == query.Found {
			return smaller, err
		}
		if smaller.Verdict == query.Unknown {
			break
		}
		arriving := limited
		arriving.Conditions, arriving.PathCondition, arriving.AnyOrder = question.replacing(q.Conditions, question.Arrival()), nil, false
		if room, err := find.Find(ctx, arriving); err == nil && room.Verdict == query.Found {
			ruledOut = smaller
		}
	}
	if ruledOut == nil {
		return find.Find(ctx, q)
	}
	ruledOut.Remarks = append(ruledOut.Remarks, remark.New(remark.Retreated, "the usual scope costs too much, so a smaller one was searched"))
	return ruledOut, nil
}
