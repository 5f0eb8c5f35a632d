package explore

import (
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A space is explored with unordered collections visited in ascending order, but OCL allows any order.
// So a space in which that order has mattered is explored once more, with each step and each invariant in every order.

// The second exploration may try leastAttempts other orders, and attemptsPerTransition more for each transition of the first.
const (
	leastAttempts         = 2_000_000
	attemptsPerTransition = 10
)

// CheckOrders gives a whole space a Limit unless the other orders are shown to break no further constraint, and to have
// no further fault. If counted, they must also reach no further state, other than by giving objects other names.
func (sp *Space) CheckOrders(counted bool) {
	first := sp.x
	if sp.Limit != "" || !first.orders.Met {
		return
	}
	options := first.options
	options.Arrows, options.Until = 0, ""
	x := newExplorer(first.ctx, options, eval.EveryOrder(leastAttempts+attemptsPerTransition*sp.Transitions))
	x.ascending = sp
	x.explore()
	switch {
	case x.Limit == string(query.Order), x.Limit == "time":
		sp.Limit, sp.Reason = x.Limit, x.Reason
	case x.Limit != "":
		sp.Limit, sp.Reason = x.Limit, x.Reason
		sp.Reason.Text = inOtherOrder + sp.Reason.Text
	case counted && x.States > sp.States && x.countUpToNames() > sp.countUpToNames():
		sp.Limit, sp.Reason = string(query.Order), remark.New(remark.OtherOrder, inOtherOrder+"the steps reach other states")
	}
}

const inOtherOrder = "if unordered collections are visited in another order than the ascending one, "

// doubt ends the second exploration at a violation or a fault that the first one lacks.
func (x *explorer) doubt(f *Finding) {
	if x.ascending == nil || x.stopped {
		return
	}
	known, what := x.ascending.Violations, f.Constraint+" may be broken"
	if f.Step != nil {
		known, what = x.ascending.Faults, f.Step.Name+" may have the fault "+f.Constraint
	}
	for _, other := range known {
		if other.Step == f.Step && other.Constraint == f.Constraint {
			return
		}
	}
	x.stop(string(query.Order), remark.New(remark.OtherOrder, "%s%s", inOtherOrder, what))
}

// stopIfOrdersAreSpent ends the second exploration once it has had to pass over some order.
func (x *explorer) stopIfOrdersAreSpent() {
	if x.orders.Spent && !x.stopped {
		x.stop(string(query.Order), remark.New(remark.TooManyOrders, "unordered collections were visited in ascending order, and the other orders are too many to try"))
	}
}

// countUpToNames returns how many states differ in more than the names of objects.
func (sp *Space) countUpToNames() int {
	p, keys, count := sp.newLabeller(dictionary{}), newTable(), 0
	p.named = func(*types.Class) bool { return false }
	sp.eachKey(p, func(_ int, key []byte) {
		if number, hash := keys.find(key); number < 0 {
			keys.put(key, hash)
			count++
		}
	})
	return count
}
