package search

import (
	"math/rand/v2"

	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// randomBudget is the propagations that may be spent on each kind of random wish.
const randomBudget = 600_000

// linksWithoutWindow is up to how many possible links a random witness may have any of them.
const linksWithoutWindow = 30_000

// draw finds a witness that is as near to a random snapshot as a bounded effort can bring it.
func (s *searcher) draw(sc *scope.Scope, seed, number uint64) (outcome, error) {
	if part := sc.Ample(); part != nil {
		if out, err := s.drawIn(part, seed, number, 4*stageBudget); err != nil || out.verdict == Found {
			return out, err
		}
	}
	return s.drawIn(sc, seed, number, solver.Unlimited)
}

func (s *searcher) drawIn(sc *scope.Scope, seed, number uint64, budget int64) (outcome, error) {
	q := s.Query
	q.Jobs, q.Tuning.NoWindows = 1, q.Tuning.NoWindows || sc.PossibleLinks() <= linksWithoutWindow
	random := plan{open: true, full: true, prefer: func(w *shrinker) bool {
		r, state := rand.New(rand.NewPCG(seed, number)), w.encoder.State
		present, absent := state.RandomObjects(r)
		w.grantAll(randomBudget, present, absent)
		w.grantAll(randomBudget, state.RandomLinks(r, w.holds))
		w.revive()
		w.grantAll(randomBudget, state.RandomValues(r, w.holds))
		w.revive()
		return false
	}}
	// Symmetry breaking has its own idea of which object goes where, but a hard query needs it.
	free := q
	free.Tuning.NoSymmetry = true
	if out, err := s.with(free, random).climb(sc, 4*stageBudget); err != nil || !out.overBudget {
		return out, err
	}
	return s.with(q, random).climb(sc, budget)
}

// maxRepeats is after how many draws in a row that give no new shape the scope is taken to have few.
const maxRepeats = 8

// vary lists witnesses that differ in shape while there are any, and then some random ones
// of the same shapes. It ends in Found if there may be more.
func (l *lister) vary() (outcome, error) {
	var seed uint64
	if l.Seed != nil {
		seed = *l.Seed
	}
	number := uint64(0)
	// drawWhile passes witnesses on until too many in a row are not new.
	drawWhile := func(isNew func(*value.Snapshot) bool) (out outcome, err error) {
		for repeats := 0; repeats < maxRepeats && err == nil; number++ {
			if out, err = l.draw(l.scope, seed, number); out.verdict != Found {
				break
			}
			if repeats++; isNew(out.witness) {
				repeats, err = 0, l.emit(out.witness, nil)
			}
		}
		return out, err
	}
	out, err := drawWhile(func(s *value.Snapshot) bool { return l.novel(s, true) && l.novel(s, false) })
	if err != nil || out.verdict != Found {
		return out, err
	}
	if out, err := l.exhaust(true); err != nil || out.verdict != None {
		return out, err
	}
	return drawWhile(func(s *value.Snapshot) bool { return l.novel(s, false) })
}
