package cube

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/oclfind/oclfind/internal/base/parallel"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// shareDepth is the number of splits below which a worker has the cases to itself.
const shareDepth = 14

// A search is the state that the workers share.
type search struct {
	*Problem
	ctx   context.Context // ends when one of them gives up
	stop  context.CancelFunc
	taken atomic.Int64 // subtrees below shareDepth
	left  atomic.Int64 // of the budget
}

// A worker goes through the cases depth first. All go through the first splits alike, and each takes the subtrees that no other has.
type worker struct {
	*search
	known  *solver.Propagator
	sim    *circuit.Simulator
	solver solver.Solver
	path   []int32
	batch  [][]int32 // the paths to the cases in the simulator
	met    int64     // subtrees
}

// Refute reports whether so many workers can show, within about a budget, that the literal holds in no case. The work is not metered.
func (p *Problem) Refute(ctx context.Context, workers int, budget work.Amount) bool {
	if p.root == nil {
		return true
	}
	c := &search{Problem: p}
	c.ctx, c.stop = context.WithCancel(work.WithoutMeter(ctx))
	defer c.stop()
	c.left.Store(int64(budget))
	parallel.Each(max(workers, 1), workers, func(int) {
		w := &worker{search: c, known: p.root.Clone(), sim: p.sim.Clone()}
		w.known.Work = 0
		w.walk(0, false)
		w.flush()
	})
	return c.ctx.Err() == nil
}

func (w *worker) walk(from int, own bool) {
	i := w.open(w.known, from)
	if !own && (len(w.path) == shareDepth || i == len(w.splits)) {
		w.met++
		if !w.taken.CompareAndSwap(w.met-1, w.met) {
			return
		}
		own = true
	}
	if i == len(w.splits) {
		w.load(w.sim, len(w.batch), w.known)
		w.batch = append(w.batch, slices.Clone(w.path))
		if len(w.batch) == circuit.Lanes {
			w.flush()
		}
		return
	}
	for sign := int32(1); sign >= -1 && w.goesOn(); sign -= 2 {
		w.path = append(w.path, sign*w.splits[i].on)
		if w.known.Assume(w.path[len(w.path)-1]) {
			w.walk(i+1, own)
		}
		w.known.Retract()
		w.path = w.path[:len(w.path)-1]
	}
}

// goesOn charges the work so far to the budget, and reports whether all workers are still at it.
func (w *worker) goesOn() bool {
	if w.known.Work > 1<<14 {
		if w.left.Add(-w.known.Work) < 0 {
			w.stop()
		}
		w.known.Work = 0
	}
	return w.ctx.Err() == nil
}

// flush decides the cases in the simulator.
func (w *worker) flush() {
	refuted := w.sim.Refuted()
	for lane, path := range w.batch {
		w.known.Work += w.caseCost()
		if refuted>>lane&1 == 1 || !w.goesOn() {
			continue
		}
		if w.solver == nil {
			w.solver = w.NewSolver()
		}
		answer, spent := w.solver.Solve(w.ctx, work.Amount(w.left.Load()), path...)
		if answer != solver.Unsatisfiable {
			w.stop()
		}
		w.known.Work += int64(spent)
	}
	w.batch = w.batch[:0]
}
