package blocks

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/finder/blocks/repair"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A record says how the blocks of one class have fared.
type record struct {
	failures int // in a row
	futile   int // failures since any block was kept
	rest     int // until so many blocks have been tried
	methods  [methods]repair.Odds
}

// A method is a way to start a block. The earlier ones give more variety.
type method int

const (
	planting      method = iota
	interposing          // in the middle of an edge
	plantingApart        // in a container of its own
	cloning
	grafting
	methods
)

// goodRate is how often a method has to work for the later ones to be left untried.
const goodRate = 0.25

// method returns the first method that works often enough, or else the best of those that have not just failed.
func (r *record) method(random *draw.Source) method {
	if r.failures > int(methods) {
		return method(r.failures) % methods
	}
	if r.methods[interposing].Rate() >= r.methods[planting].Rate() && random.OneIn(2) {
		return interposing
	}
	best := planting
	for m := range methods {
		if r.methods[m].Rate() >= goodRate || random.OneIn(32) {
			return m
		}
		if r.methods[m].Rate() > r.methods[best].Rate() {
			best = m
		}
	}
	return best
}

// A class is given up after so many futile blocks, or patientTries if the scope demands it.
const casualTries, patientTries = 3, 16

// nextClass returns the class for the next block, or nil if no block is wanted or none is likely to work.
func (w *growth) nextClass(short bool) *types.Class {
	w.census.ceiling = len(w.draft.Objects) + 1
	open := seq.Filter(w.census.classes, func(class *types.Class) bool {
		tries := casualTries
		if w.census.isOwed(class) {
			tries = patientTries
		} else if !short {
			return false
		}
		return w.records[class].futile < tries && w.census.Allows(class)
	})
	w.draft.Spend(4 * len(w.census.classes))
	if awake := seq.Filter(open, func(class *types.Class) bool { return w.records[class].rest <= w.tried }); len(awake) > 0 {
		open = awake
	}
	if w.random.Float64() < w.census.leisure {
		if sated := seq.Filter(open, func(class *types.Class) bool { return w.draft.Count(class) >= w.census.quotas[class].Lower }); len(sated) > 0 {
			open = sated
		}
	}
	return w.census.Choose(open)
}

// add tries a block for a class. A class that fails again and again rests ever longer, since what it needs may come later.
func (w *growth) add(class *types.Class) {
	r, before := w.records[class], w.here()
	how := r.method(w.random)
	w.census.paced = r.futile < 2 && r.failures < 4
	kept := w.blockFor(class, r, how)
	w.census.paced = false
	r.methods[how].Note(kept)
	w.tried++
	if !kept {
		r.failures, r.futile = r.failures+1, r.futile+1
		if r.failures > 2 {
			r.rest = w.tried + 1<<min(r.failures-2, 20)
		}
		return
	}
	w.census.quotas[class].planted++
	w.blocks, r.failures = append(w.blocks, before), 0
	for _, other := range w.records {
		other.futile = 0
	}
}

func (w *growth) blockFor(class *types.Class, r *record, how method) (kept bool) {
	doublings, first, peers := min(r.futile/2, maxDoublings), len(w.draft.Objects), w.draft.OfClass(class)
	if len(peers) < w.census.quotas[class].Lower {
		doublings = min(r.failures/2, maxDoublings)
	}
	switch {
	case how == interposing && w.mender.Interposable(class):
		return w.block(doublings, func() bool { return w.mender.Interpose(class) })
	case how == cloning && len(peers) > 0:
		kept = w.block(doublings, func() bool { return w.clone(draw.Pick(w.random, peers)) })
	case how >= cloning && w.example(class) != nil:
		kept = w.block(doublings, func() bool { return w.graft(w.example(class)) && w.draft.Count(class) > len(peers) })
	default:
		var bed *repair.Odds
		kept = w.block(doublings, func() (planted bool) {
			bed, planted = w.mender.Plant(class, how == plantingApart)
			return planted
		})
		bed.Note(kept)
		return kept
	}
	if kept {
		w.vary(w.draft.Objects[first:])
	}
	return kept
}
