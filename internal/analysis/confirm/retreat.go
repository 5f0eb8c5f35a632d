package confirm

import (
	"context"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/weaken"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

const (
	// patience is the work after which a question that may retreat gives up its first scope. Each smaller one gets half of it.
	patience = 10 * work.Step
	// most bounds the objects of each class in the scopes that it retreats to.
	most = 3
)

// retreat goes on from a search whose default scope costs too much. It tries smaller defaults.
// ok is false unless it has a witness, or has ruled out a scope that leaves room for the question's Arrival.
func (question Question) retreat(ctx context.Context, q find.Query) (_ *find.Result, ok bool, err error) {
	q.Budget, q.Effort = patience/2, &growth.Effort{}
	var ruledOut *find.Result
	for n := 1; n <= most; n++ {
		q.Scope = q.Scope.Clone()
		q.Scope.Default = &types.Range{Upper: n}
		smaller, err := find.Find(ctx, q)
		if err != nil || smaller.Verdict == query.Found {
			return smaller, true, err
		}
		if smaller.Verdict == query.Unknown {
			break
		}
		arriving := q
		arriving.Conditions, arriving.PathCondition, arriving.AnyOrder = question.replacing(q.Conditions, weaken.Loosest(question.Arrival())), nil, false
		if room, err := find.Find(ctx, arriving); err == nil && room.Verdict == query.Found {
			ruledOut = smaller
		}
	}
	if ruledOut != nil {
		ruledOut.Remarks = append(ruledOut.Remarks, remark.New(remark.Retreated, "the usual scope costs too much, so a smaller one was searched"))
	}
	return ruledOut, ruledOut != nil, nil
}

// search answers the query of a question. One that may retreat samples and retreats before it goes on without a budget.
// sampled, unless nil, is a witness that only its replay has confirmed.
func (question Question) search(ctx context.Context, q find.Query) (result, sampled *find.Result, err error) {
	if question.Retreats && q.Scope.Default == nil && !q.Prove {
		limited := q
		limited.Budget = patience
		if result, err = find.Find(ctx, limited); err != nil || !result.Hard() || ctx.Err() != nil {
			return result, nil, err
		}
		if sampled, err = question.sample(ctx, q, question.PathCondition); sampled != nil || err != nil {
			return nil, sampled, err
		}
		if smaller, ok, err := question.retreat(ctx, q); ok {
			return smaller, nil, err
		}
	}
	result, err = find.Find(ctx, q)
	return result, nil, err
}
