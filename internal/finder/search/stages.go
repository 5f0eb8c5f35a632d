package search

import (
	"context"
	"math/bits"
	"slices"
	"time"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A stage is a part of the scope. A witness in it is a witness, and a smaller
// and plainer one than the whole scope would give; None needs the whole scope.

// Limits on a stage, past which the next gets its turn.
const (
	stageBudget       = 500_000 // propagations
	windowBudget      = 20_000  // instead, for a stage with a Band, which is easy or hopeless
	budgetPerVariable = 100     // more for a large formula
	stageSize         = 10_000_000
	// patience is how much longer a stage may go on if it only has smaller numbers than the whole scope.
	patience = 40
)

const (
	// smallMagnitude is that of the first stages. Recursion over so few numbers can be unfolded number by number.
	smallMagnitude = 127
	// A scope with more possible links or objects than these is first tried with a Band.
	manyLinks   = 400
	manyObjects = 100
	// A model with more classes than this is first tried with only those that the query needs.
	manyClasses = 30
	// tooManyLinks is where the whole scope is left alone until every stage has failed.
	tooManyLinks = 50_000
)

// Strings that can be much longer than longString are first tried with these lengths.
var shortLengths = []int{3, 16, 40}

const longString = 24

// windows are the ways to leave links out: they suit chains, rings, trees and other graphs.
var windows = []scope.Part{
	{Band: 1, Forward: true}, {Band: 1, Forward: true, Round: true}, {Band: 3, Forward: true}, {Band: 3, Round: true},
}

// stages returns the parts to try before the whole scope, the cheapest first.
func (s *searcher) stages(sc *scope.Scope) []*scope.Scope {
	if s.Tuning.NoStages {
		return nil
	}
	most := 0
	for _, r := range sc.Counts {
		most = max(most, r.Upper)
	}
	var sizes []int
	for objects := 1; 2*objects <= most && !s.full; objects = objects*3 - 1 {
		sizes = append(sizes, objects)
	}
	var stages []*scope.Scope
	add := func(part scope.Part) {
		if stage := sc.Narrow(part); !stage.TooSmall() && (!part.Needed || stage.Most(sc.Model.Classes) > 0) && !stage.Same(sc) && !slices.ContainsFunc(stages, stage.Same) {
			stages = append(stages, stage)
		}
	}
	if (len(sc.Counts) > manyClasses || s.Tuning.Eager) && !s.full {
		add(scope.Part{Objects: 1, Magnitude: smallMagnitude, Needed: true})
	}
	magnitudes := []int64{0}
	if sc.HasMagnitude() {
		roomy := max(int64(1)<<bits.Len64(uint64(4*max(sc.LargestLiteral(), int64(most))))-1, 4095)
		magnitudes = slices.DeleteFunc([]int64{smallMagnitude, roomy, 0}, func(m int64) bool { return m > 1<<24 })
	}
	if s.brief && len(magnitudes) > 1 && sc.LargestLiteral() < smallMagnitude {
		magnitudes = magnitudes[:1]
	}
	for _, length := range shortLengths {
		for _, objects := range []int{1, 2} {
			if part := (scope.Part{Objects: objects, Magnitude: smallMagnitude, Characters: length}); sc.HasLength(length+longString) && !s.full {
				add(part)
			}
		}
	}
	for i, magnitude := range magnitudes {
		for _, objects := range append(sizes, 0) {
			if i > 0 && objects > 2 {
				continue
			}
			part := scope.Part{Objects: objects, Magnitude: magnitude}
			links := sc.Narrow(part).PossibleLinks()
			large := links > manyLinks && (!s.isSparse(sc) || links > tooManyLinks) || most > manyObjects && (objects == 0 || objects > manyObjects)
			if !s.Tuning.NoWindows && (large && objects != 1 && objects != 2 || s.Tuning.Eager) {
				for _, window := range windows {
					if window.Forward && window != windows[0] && !sc.HasSelfLinks() {
						continue
					}
					window.Objects, window.Magnitude = objects, magnitude
					add(window)
				}
			}
			if links <= tooManyLinks {
				add(part)
			}
		}
	}
	return stages
}

// climb searches a scope stage by stage, and then whole, within a budget.
//
// With a second core the whole scope is searched meanwhile. Its None ends the
// stages, and its witness counts only if they have none, so the result is the same.
func (s *searcher) climb(sc *scope.Scope, budget int64) (outcome, error) {
	stages := s.stages(sc)
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	whole := func() (outcome, error) {
		return s.attempt(ctx, sc, s.newLayout(), limits{budget: budget, size: circuit.MaxSize})
	}
	if s.Jobs > 1 && len(stages) > 0 && sc.PossibleLinks() <= tooManyLinks {
		var wait func()
		whole, wait = meanwhile(ctx, whole, func(out outcome) {
			if out.verdict == None {
				cancel()
			}
		})
		defer wait()
		defer cancel()
	}

	layout := s.newLayout()
	var stubborn *scope.Scope
	var tooLarge outcome // of a stage, where the whole scope would have no more room
	for _, stage := range stages {
		if tooLarge.overSize && stage.Objects == 0 && stage.Band == 0 {
			continue
		}
		effort := limits{budget: stageBudget, perVariable: budgetPerVariable, size: stageSize, sparse: stage.Band == 0 && (s.isSparse(sc) || s.Tuning.Eager)}
		if stage.Band > 0 {
			effort.budget = windowBudget
		}
		if s.size != 0 { // the search is one of many
			effort.perVariable = effortPerVariable / 5
		}
		out, err := s.attempt(ctx, stage, layout, effort)
		if err != nil || out.verdict == Found {
			return out, err
		}
		if out.overSize && s.size != 0 && s.size <= stageSize {
			tooLarge = out
		}
		if out.overBudget && stubborn == nil && stage.Magnitude != 0 && stage.Same(sc.Narrow(scope.Part{Magnitude: stage.Magnitude})) {
			stubborn = stage
		}
	}
	if tooLarge.overSize {
		return tooLarge, nil
	}
	if stubborn != nil && budget >= patience*stageBudget {
		out, err := s.attempt(ctx, stubborn, layout, limits{budget: patience * stageBudget, perVariable: patience * budgetPerVariable, size: stageSize})
		if err != nil || out.verdict == Found {
			return out, err
		}
	}
	return whole()
}

func (s *searcher) newLayout() *sym.Precision {
	layout := sym.NewPrecision()
	layout.Tuning, layout.Constants, layout.AnyOrder = s.Tuning.Tuning, s.words, s.AnyOrder
	return layout
}

// headStart is how long the stages have the machine to themselves; most searches end within it.
const headStart = 5 * time.Millisecond

// meanwhile runs f in the background, and calls finished with its outcome. result
// waits for that, and gives a panic as an error; wait only waits.
func meanwhile(ctx context.Context, f func() (outcome, error), finished func(outcome)) (result func() (outcome, error), wait func()) {
	var out outcome
	var err error
	hurry, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		select {
		case <-time.After(headStart):
		case <-hurry:
		case <-ctx.Done():
		}
		out, err = Guard(f)
		finished(out)
	}()
	wait = func() { <-done }
	return func() (outcome, error) {
		close(hurry)
		wait()
		return out, err
	}, wait
}
