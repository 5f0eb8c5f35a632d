package growth

import (
	"context"
	"errors"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
)

// The search in every order may take leastReordering, and reorderingShare times the work of the one in ascending order.
const (
	leastReordering = 40 * work.Step
	reorderingShare = 10
)

// OtherOrders is why a search is undecided that has no witness in ascending order.
var OtherOrders = query.StopAt(query.Order, remark.TooManyOrders,
	"there is no witness if unordered collections are visited in ascending order, but the other orders could not be ruled out")

// inEveryOrder goes on from a None for which some unordered collection was visited in ascending order. OCL allows any
// order, so it searches the same scope again and lets the solver choose. Any other result is returned as it is.
//
// The verdict stays None if no order has a witness, and is Found if other names for the objects give one. Otherwise it is Unknown.
func inEveryOrder(ctx context.Context, p query.Problem, none query.Result, budget work.Amount) (query.Result, error) {
	if none.Verdict != query.None || !none.Unordered || none.Proved {
		return none, nil
	}
	p.AnyOrder, p.FreeFolds = true, true
	p.KeepFormula, p.KeepSMTLIB, p.Progress = false, false, nil
	free, err := schedule.Solve(ctx, p, budget, prover.Plain)
	switch {
	case errors.Is(err, query.ErrFault):
		return none, err
	case err == nil && free.Verdict == query.None:
		none.Unordered, none.Proved, none.Depth = false, free.Proved, max(none.Depth, free.Depth)
		none.Bounded, none.Stats.Work = seq.AppendNew(free.Bounded, none.Bounded...), none.Stats.Work+free.Stats.Work
		return none, nil
	case err != nil, free.Verdict == query.Unknown && free.Limit != query.Order && ctx.Err() == nil,
		free.Verdict == query.Found && len(p.Bounds.Pinned()) > 0: // Objects that the user has named must keep their names.
		free = query.Result{Stats: none.Stats, Stop: OtherOrders}
	}
	free.SMTLIB, free.Formula = none.SMTLIB, none.Formula
	return free, nil
}
