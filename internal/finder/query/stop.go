package query

import (
	"context"
	"errors"
	"slices"

	"github.com/oclfind/oclfind/internal/base/memory"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Limit says what ran out.
type Limit string

// The limits that the finder names itself. [value.Special.Limit] gives those of a value that is missing.
const (
	Time   Limit = "time"
	Memory Limit = "memory"
	Size   Limit = "size"
	Depth  Limit = "depth"
	Order  Limit = "order"
	Scope  Limit = "scope"
	Input  Limit = "input"
)

// A Stop says why a search ended without a verdict. The zero Stop says that it has not.
type Stop struct {
	Limit  Limit
	Reason remark.Remark
}

// StopAt returns a Stop with a formatted reason.
func StopAt(limit Limit, code remark.Code, format string, args ...any) Stop {
	return Stop{limit, remark.New(code, format, args...)}
}

// GaveUp returns the Stop of a search whose context has ended or, if that goes on, whose budget is spent.
func GaveUp(ctx context.Context) Stop {
	var exceeded memory.Exceeded
	switch cause := context.Cause(ctx); {
	case errors.As(cause, &exceeded):
		return StopAt(Memory, remark.OutOfMemory, "%v", exceeded)
	case cause == nil || errors.Is(cause, work.ErrOverBudget):
		return StopAt(Time, remark.OverBudget, "the search took too long")
	case errors.Is(cause, context.DeadlineExceeded):
		return StopAt(Time, remark.TimedOut, "the time ran out")
	}
	return StopAt(Time, remark.Interrupted, "the search was interrupted")
}

// Missing returns the Stop for something that the evaluator could not decide.
func Missing(what string, v value.Special) Stop {
	return StopAt(Limit(v.Limit()), remark.NotChecked, "%s, since %s", what, v)
}

// Hard reports whether more work or more room might have given a verdict.
func (s Stop) Hard() bool {
	return slices.Contains([]remark.Code{remark.OverBudget, remark.NeedsWiderScope, remark.TooManyRuns, remark.TooManyOrders, remark.CircuitTooLarge}, s.Reason.Code)
}
