// Package work counts the effort of a search in a unit that is the same on every
// machine. A meter travels in a context, as a deadline does.
package work

import (
	"context"
	"errors"
	"time"
)

// An Amount of work is counted in unit propagations of a SAT solver. Other work is
// converted by what it takes in time. A core does some five million in a second.
type Amount int64

// The usual budgets.
const (
	// Step is what an easy question takes, about a tenth of a second.
	Step Amount = 500_000
	// Unlimited never runs out, even if other amounts are added to it.
	Unlimited Amount = 1 << 60
)

type meterKey struct{}

type meter struct {
	spend  func(Amount)
	paused bool
	waited time.Duration
}

// WithMeter returns a context that reports its work to spend. That function may
// block to let other work run, and may end the context. Only one goroutine may use the meter.
func WithMeter(ctx context.Context, spend func(Amount)) context.Context {
	return context.WithValue(ctx, meterKey{}, &meter{spend: spend})
}

// Spend reports work to the context's meter, if it has one. The caller has to check afterwards whether the context has ended.
func Spend(ctx context.Context, amount Amount) {
	if m, ok := ctx.Value(meterKey{}).(*meter); ok && !m.paused {
		started := time.Now()
		m.spend(amount)
		m.waited += time.Since(started)
	}
}

// Now reads a clock that stands still while the context's meter blocks. It serves for statistics only.
func Now(ctx context.Context) time.Time {
	if m, ok := ctx.Value(meterKey{}).(*meter); ok {
		return time.Now().Add(-m.waited)
	}
	return time.Now()
}

// WithoutMeter returns a context whose work is not counted. It serves for work that several
// goroutines share, whose total would differ from run to run.
func WithoutMeter(ctx context.Context) context.Context {
	return context.WithValue(ctx, meterKey{}, nil)
}

// Unmetered calls f, and does not count the work that is reported to the context's meter meanwhile.
func Unmetered(ctx context.Context, f func()) {
	if m, ok := ctx.Value(meterKey{}).(*meter); ok && !m.paused {
		m.paused = true
		defer func() { m.paused = false }()
	}
	f()
}

// ErrOverBudget is the cause with which a context ends when its work is used up.
var ErrOverBudget = errors.New("the budget is spent")

// Within returns a context that ends once so much work is reported to it. The work counts for ctx too.
func Within(ctx context.Context, budget Amount) (context.Context, context.CancelFunc) {
	inner, cancel := context.WithCancelCause(ctx)
	return WithMeter(inner, func(amount Amount) {
		Spend(ctx, amount)
		budget -= amount
		if budget < 0 {
			cancel(ErrOverBudget)
		}
	}), func() { cancel(nil) }
}
