// Package confirm decides a batch of warnings: for each, whether some instance of the model makes it come true.
package confirm

import (
	"context"
	"sync"
	"time"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/memory"
	"github.com/oclfind/oclfind/internal/base/parallel"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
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
	query.Query
	// Obstacle, unless nil, returns nil for a witness that is as good as can be. For
	// another it returns a condition which that fails, and every such good one meets.
	Obstacle func(context.Context, *value.Snapshot) core.Expr
	// Essential says that it is discarded if every witness has an obstacle.
	Essential bool
	// Replay, unless nil, checks a witness by other means than its conditions.
	Replay func(context.Context, *value.Snapshot) Showing
	// Sharper, unless nil, is a condition that every true witness meets too. It replaces the path condition once one has failed its replay.
	Sharper core.Expr
	// Faithful, unless nil, says that a condition may only come close to what a replay does. It returns one that is
	// right wherever it has a value, which may be the condition itself. Only such conditions can discard a warning.
	Faithful func(core.Expr) core.Expr
	// Arrival, which Replay needs, gives a looser condition. Its snapshots are replayed where the search itself fails.
	Arrival func() core.Expr
	// Effort, unless nil, replaces that of a query in a batch.
	Effort *growth.Effort
	// Retreats, which needs Arrival, lets it be discarded in a smaller scope than the default, where that costs too much.
	Retreats bool
	// Any says that the witness is not shown, so that any will do.
	Any bool

	budget work.Amount // of its first search, or 0
}

// A Showing is what a replay finds.
type Showing int

// The showings.
const (
	Shown      Showing = iota
	Obstructed         // something else happens first
	Absent             // the warning does not come true
	NotRun             // the replay cannot tell
)

// An Outcome is the answer to a question.
type Outcome struct {
	Status Status
	Result *find.Result // nil if there was no search
	Err    error        // if the status is Error
	// Obstructed says that the witness has an obstacle, and Always that every witness in the scope has one.
	Obstructed, Always bool
	// Unreplayed says, of Unknown, that the conditions have witnesses, but that none has passed its replay.
	Unreplayed bool
	Time       time.Duration
}

// A Batch says how questions are answered.
type Batch struct {
	Jobs     int
	Timeout  time.Duration // of each
	Memory   memory.Size   // of the process; 0 is no limit. Reaching it ends the searches that are running.
	Progress func(done int)
	// Then, unless nil, goes on from the outcome of question i, under limits of its own.
	Then func(ctx context.Context, i int, out Outcome)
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
		done += more
		if b.Progress != nil && done < n {
			b.Progress(done)
		}
	}
	report(0)
	parallel.Each(n, b.Jobs, func(i int) {
		started := time.Now()
		outcomes[i] = b.limited(ctx, func(ctx context.Context) (Outcome, error) {
			q, err := ask(i)
			if err != nil {
				return Outcome{}, err
			}
			return Decide(ctx, q)
		})
		if out := outcomes[i]; b.Then != nil && out.Status != Error {
			outcomes[i] = b.limited(ctx, func(ctx context.Context) (Outcome, error) {
				b.Then(ctx, i, out)
				return out, nil
			})
		}
		outcomes[i].Time = time.Since(started)
		report(1)
	})
	return outcomes
}

// limited works on one question within the limits. Whatever goes wrong costs only its own outcome.
func (b Batch) limited(ctx context.Context, task func(context.Context) (Outcome, error)) Outcome {
	ctx, cancel := context.WithTimeout(ctx, b.Timeout)
	defer cancel()
	ctx, stopWatching := memory.Within(ctx, b.Memory)
	defer stopWatching()
	out, err := query.Guard(func() (Outcome, error) { return task(ctx) })
	if err != nil {
		return Outcome{Status: Error, Err: err}
	}
	return out
}
