package find

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const (
	// shrinkBudget is the work for deletions that fail, beside a tenth of what the search took.
	shrinkBudget = work.Step
	// successDiscount is how many times less a deletion counts that succeeds.
	successDiscount = 10
	// copyCost is the work of copying and validating one object, or one value that it stores.
	copyCost = 3
)

// A shrinker makes a witness 1-minimal, in the sense of delta debugging.
type shrinker struct {
	*remover
	ctx     context.Context
	checker *schedule.Rechecker
	keeps   func(*value.Snapshot) bool
	// inhabited says that the empty snapshot will not do, since it would show nothing.
	inhabited bool

	best   *value.Snapshot
	budget work.Amount
}

// Shrink deletes objects from the witness of a result for as long as that leaves a witness in the problem's scope.
// It solves nothing, and stops after a repeatable amount of work. A goal has the run from the witness that it returns.
func Shrink(ctx context.Context, p query.Problem, found query.Result) *value.Snapshot {
	return ShrinkWhile(ctx, p, found, func(*value.Snapshot) bool { return true })
}

// ShrinkWhile is Shrink for a witness that has to pass a test too.
func ShrinkWhile(ctx context.Context, p query.Problem, found query.Result, keeps func(*value.Snapshot) bool) *value.Snapshot {
	if found.Witness == nil || p.AnyOrder && len(p.Bounds.Pinned()) > 0 { // another order may have renamed the pinned objects
		return found.Witness
	}
	if len(p.Bounds.Relations) > 0 { // A tuple cannot lose an atom, as a collection can.
		return found.Witness
	}
	s := &shrinker{
		remover: newRemover(p.Bounds, found.Witness), ctx: ctx, keeps: keeps, checker: schedule.NewRechecker(ctx, p.Query, found.Witness),
		inhabited: len(p.Conditions)+len(p.Refuted) == 0 && p.Goal == nil,
		best:      found.Witness, budget: shrinkBudget + found.Stats.Work/10,
	}
	for s.pass() {
	}
	return s.best
}

// A queue holds the objects of one class that a pass has yet to try, and how many to try at once.
type queue struct {
	objects []*value.Object
	chunk   int
	gone    int // how many objects had gone when it last dropped those
}

// pass tries each object, and reports whether any has gone. The classes take turns, so that one whose many objects
// are all needed does not use up the budget. Each tries all its objects at once first, and gallops after that.
func (s *shrinker) pass() (shrunk bool) {
	queues := seq.Map(s.classes, func(class *types.Class) *queue {
		objects := s.spare(class)
		return &queue{objects, len(objects), len(s.gone)}
	})
	for len(queues) > 0 {
		for _, q := range queues {
			if q.gone < len(s.gone) {
				q.objects, q.gone = slices.DeleteFunc(q.objects, func(o *value.Object) bool { return s.gone[o] }), len(s.gone)
			}
			if s.budget <= 0 || s.ctx.Err() != nil {
				return false
			}
			rest := max(len(q.objects)-q.chunk, 0)
			switch chunk := q.objects[rest:]; {
			case len(chunk) == 0:
			case s.delete(chunk):
				shrunk, q.chunk = true, 2*q.chunk
			case len(chunk) == 1:
				q.objects = q.objects[:rest]
			default:
				q.chunk = 1
			}
		}
		queues = slices.DeleteFunc(queues, func(q *queue) bool { return len(q.objects) == 0 })
	}
	return shrunk
}

// delete tries to do without some objects: without their parts too, or else with those left behind.
func (s *shrinker) delete(objects []*value.Object) bool {
	whole, bare := s.cascade(objects, true), s.cascade(objects, false)
	s.budget -= work.Amount(len(whole) + len(bare))
	return s.try(whole) || len(bare) != len(whole) && s.try(bare)
}

func (s *shrinker) try(doomed objectSet) bool {
	if !s.allows(doomed) {
		return false
	}
	smaller, names, size := s.without(doomed)
	cost := work.Amount(copyCost * size)
	metered := work.WithMeter(s.ctx, func(amount work.Amount) { cost += amount })
	if smaller == nil || s.inhabited && smaller.Size() == 0 || !s.checker.Accepts(metered, smaller, names) || !s.keeps(smaller) {
		s.budget -= cost
		return false
	}
	s.remove(doomed)
	s.best, s.budget = smaller, s.budget-cost/successDiscount
	return true
}
