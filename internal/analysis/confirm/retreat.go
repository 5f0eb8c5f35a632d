package confirm

import (
	"cmp"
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
	// patience is the work after which a question that may retreat gives up its first scope, and each smaller one.
	patience = 6 * work.Step
	// most bounds the objects of each class in the scopes that it retreats to.
	most = 3
)

// atMost returns a query with a smaller default for the objects of each class.
func atMost(q find.Query, n int) find.Query {
	q.Scope = q.Scope.Clone()
	q.Scope.Default = &types.Range{Upper: n}
	return q
}

// retreat goes on from a search whose default scope costs too much. It tries smaller defaults, and returns
// a witness, or else the widest scope that has none but leaves room for the question's Arrival, or nil. reached is its default.
// What spoils a result mostly takes two objects of a class, so one of each rules nothing out that is Essential.
func (question Question) retreat(ctx context.Context, q find.Query) (ruledOut *find.Result, reached int, err error) {
	q.Budget, q.Effort = patience, &growth.Effort{}
	for n := 1; n <= most; n++ {
		smaller, err := find.Find(ctx, atMost(q, n))
		if err == nil && needsOrder(smaller) {
			promising := atMost(q, n)
			ruledOut, promising.Budget = nil, 4*patience // Some order may well show it.
			smaller, err = ascending(ctx, promising, smaller)
		}
		switch {
		case err != nil || smaller.Verdict == query.Found:
			return smaller, n, err
		case smaller.Verdict == query.Unknown && !needsOrder(smaller):
			return ruledOut, reached, nil
		case smaller.Verdict == query.None && (n > 1 || !question.Essential) && question.arrives(ctx, atMost(q, n)):
			ruledOut, reached = smaller, n
			ruledOut.Remarks = append(ruledOut.Remarks, remark.New(remark.Retreated, "the usual scope costs too much, so a smaller one was searched"))
		}
	}
	return ruledOut, reached, nil
}

// needsOrder reports whether a search has a solution in an order that no names give. One that has only run out of work on the other orders has none.
func needsOrder(result *find.Result) bool { return result.Limit == query.Order && !result.Hard() }

// arrives reports whether the scope of a query leaves room for the question's Arrival.
func (question Question) arrives(ctx context.Context, q find.Query) bool {
	q.Conditions, q.PathCondition, q.AnyOrder = question.replacing(q.Conditions, weaken.Loosest(question.Arrival())), nil, false
	room, err := find.Find(ctx, q)
	return err == nil && room.Verdict == query.Found
}

// search answers the query of a question. One that may retreat does so, and samples, before it goes on without a budget.
// sampled, unless nil, is a witness that only its replay has confirmed.
func (question Question) search(ctx context.Context, q find.Query) (result, sampled *find.Result, err error) {
	if question.Retreats && q.Scope.Default == nil && !q.Prove {
		limited := q
		limited.Budget = patience
		if result, err = find.Find(ctx, limited); err != nil || !result.Hard() && !needsOrder(result) || ctx.Err() != nil {
			return result, nil, err
		}
		smaller, reached, err := question.retreat(ctx, q)
		if err != nil || smaller != nil && smaller.Verdict == query.Found {
			return smaller, nil, err
		}
		if needsOrder(result) || smaller == nil || reached < most {
			if sampled, err = question.sample(ctx, atMost(q, most), question.PathCondition, question.Arrival()); sampled != nil || err != nil {
				return nil, sampled, err
			}
		}
		if needsOrder(result) {
			return result, nil, nil
		} else if smaller != nil {
			return smaller, nil, nil
		}
	}
	result, err = find.Find(ctx, q)
	if err == nil && result.Reason.Code == remark.TooManyOrders && question.Arrival != nil && !question.Retreats && q.Scope.Default == nil && !q.Prove {
		smaller, _, err := question.retreat(ctx, q) // Fewer objects have fewer orders.
		return cmp.Or(smaller, result), nil, err
	}
	return result, nil, err
}
