// Package confirm decides a batch of warnings: for each, whether some instance of the model makes it come true.
package confirm

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/parallel"
	"github.com/oclfind/oclfind/internal/search"
)

// A Status is what became of a warning.
type Status string

// The statuses.
const (
	Confirmed Status = "confirmed"
	Discarded Status = "discarded"
	Unknown   Status = "unknown"
	Error     Status = "error"
)

// A Question is the search for a warning's witness.
type Question struct {
	search.Query
	// Looser holds conditions that follow from those of the query and are cheaper to search, each as a list of cases.
	Looser [][]core.Expr
	// Obstacle, unless nil, returns nil for a witness that is as good as can be. For
	// another it returns a condition which that fails, and every such good one meets.
	Obstacle func(context.Context, *value.Snapshot) core.Expr
}

// An Outcome is the answer to a question.
type Outcome struct {
	Status Status
	Result *search.Result // nil if there was no search
	Err    error          // if the status is Error
	// Obstructed says that the witness has an obstacle, and Always that every witness in the scope has one.
	Obstructed, Always bool
	Time               time.Duration
}

// A Batch says how questions are answered.
type Batch struct {
	Jobs     int
	Timeout  time.Duration // of each
	Progress func(done int)
}

// Run answers n questions, as many at a time as there are jobs. ask gives question i, or why there is
// none; it is called from several goroutines. The outcomes are in order, and do not depend on the jobs.
func (b Batch) Run(ctx context.Context, n int, ask func(i int) (Question, error)) []Outcome {
	outcomes := make([]Outcome, n)
	var progress sync.Mutex
	done := 0
	report := func(more int) {
		progress.Lock()
		defer progress.Unlock()
		if done += more; b.Progress != nil && done < n {
			b.Progress(done)
		}
	}
	report(0)
	parallel.Each(n, b.Jobs, func(i int) {
		started := time.Now()
		outcomes[i] = b.answer(ctx, func() (Question, error) { return ask(i) })
		outcomes[i].Time = time.Since(started)
		report(1)
	})
	return outcomes
}

// answer decides one question. Whatever goes wrong costs only its own outcome.
func (b Batch) answer(ctx context.Context, ask func() (Question, error)) Outcome {
	ctx, cancel := context.WithTimeout(ctx, b.Timeout)
	defer cancel()
	out, err := search.Guard(func() (Outcome, error) {
		q, err := ask()
		if err != nil {
			return Outcome{}, err
		}
		q.Jobs = 1
		return decide(ctx, q)
	})
	if err != nil {
		return Outcome{Status: Error, Err: err}
	}
	return out
}

// decide first asks for a witness in any order of unordered collections, since
// another tool may pick other elements from them, and then for a smallest one.
func decide(ctx context.Context, q Question) (Outcome, error) {
	q.AnyOrder = true
	for _, looser := range q.Looser {
		if result, err := ruleOut(ctx, q.Query, looser); err != nil || result != nil {
			return Outcome{Status: Discarded, Result: result}, err
		}
	}
	result, err := search.Find(ctx, q.Query)
	if q.Minimal = true; err == nil && (result.Verdict == search.Found || result.Limit == "order") {
		result, err = smallest(ctx, &q, result)
	}
	switch {
	case err != nil:
		return Outcome{}, err
	case result.Verdict == search.None:
		return Outcome{Status: Discarded, Result: result}, nil
	case result.Verdict == search.Unknown:
		return Outcome{Status: Unknown, Result: result}, nil
	}
	return improve(ctx, q, result)
}

// ruleOut returns the result of searching for the looser condition if that has no witness, and else nil. It may take a quarter of the time.
func ruleOut(ctx context.Context, q search.Query, looser []core.Expr) (result *search.Result, err error) {
	deadline, _ := ctx.Deadline()
	ctx, cancel := context.WithTimeout(ctx, time.Until(deadline)/4)
	defer cancel()
	for _, condition := range q.Conditions {
		q.Sizing = append(q.Sizing, condition.Body)
	}
	for _, one := range looser {
		q.Conditions = []*core.Constraint{{Name: "a looser condition", Body: one}}
		next, err := search.Find(ctx, q)
		if err != nil || next.Verdict != search.None || next.Vacuous {
			return nil, err
		}
		if result == nil || len(next.Reason) > len(result.Reason) {
			result = next
		}
	}
	return result, nil
}

// smallest looks for a witness in ascending order, whose objects need no special names, and else in any.
func smallest(ctx context.Context, q *Question, some *search.Result) (*search.Result, error) {
	for _, q.AnyOrder = range []bool{false, true} {
		if result, err := search.Find(ctx, q.Query); err != nil || result.Verdict == search.Found {
			return result, err
		}
	}
	return some, nil
}

// The bounds on looking for a better witness: in searches, and as one part in so many of the time that is left.
const (
	maxObstacles   = 12
	improvingShare = 20
)

// improve looks for a witness without an obstacle, by ruling out those that turn up. The first is kept if it finds none.
func improve(ctx context.Context, q Question, first *search.Result) (Outcome, error) {
	deadline, _ := ctx.Deadline()
	ctx, cancel := context.WithTimeout(ctx, time.Until(deadline)/improvingShare)
	defer cancel()
	best := first
	for round := 0; q.Obstacle != nil; round++ {
		demand := q.Obstacle(ctx, best.Witness)
		if demand == nil {
			break
		}
		q.Conditions = append(slices.Clip(q.Conditions), &core.Constraint{Name: "nothing aborts first", Body: demand})
		next, err := search.Find(ctx, q.Query)
		if errors.Is(err, search.ErrFault) {
			return Outcome{}, err
		}
		if err != nil || next.Verdict != search.Found || round == maxObstacles {
			always := err == nil && next.Verdict == search.None && !next.OrderDependent
			return Outcome{Status: Confirmed, Result: first, Obstructed: true, Always: always}, nil
		}
		best = next
	}
	return Outcome{Status: Confirmed, Result: best}, nil
}
