package query

import (
	"cmp"
	"slices"
	"sync/atomic"
	"time"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Verdict is the answer to a query.
type Verdict int

// The verdicts.
const (
	Unknown Verdict = iota
	Found
	None
)

// A Result is a verdict with its grounds.
type Result struct {
	Verdict Verdict
	Witness *value.Snapshot // nil unless the verdict is Found
	Stop                    // zero unless the verdict is Unknown
	Depth   int             // of the unfolding that gave the verdict; 0 if nothing was unfolded
	// Proved says, of None, that no scope would change it.
	Proved bool
	// RestsOn lists the keys of the scope that may matter to a None that is not proved, or to an Unknown at the limit Scope.
	RestsOn []string
	// Bounded lists the keys of the scope, for lengths and sizes, that have cut some value down.
	Bounded []string
	// Unordered says that an unordered collection is visited in order.
	Unordered bool
	Stats     Stats
	SMTLIB    string          // if KeepSMTLIB is set and a proof was tried
	Formula   *solver.Formula // the last that was asked, if KeepFormula is set and one was
}

// Stats describes the attempt that gave the verdict.
type Stats struct {
	Strategy           string
	Work               work.Amount // of that strategy, encoding included
	Variables, Clauses int
	// Encode and Solve are the times of all attempts since [Settings.Timed].
	Encode, Solve time.Duration
	// ByConstraint counts the clauses of each constraint. A clause that several need counts for the first.
	ByConstraint map[string]int
}

// A Cost is how many clauses a constraint took.
type Cost struct {
	Constraint string `json:"constraint"`
	Clauses    int    `json:"clauses"`
}

// Costs lists the clauses of each constraint, the most first.
func (s Stats) Costs() (costs []Cost) {
	for name, clauses := range s.ByConstraint {
		costs = append(costs, Cost{name, clauses})
	}
	slices.SortFunc(costs, func(x, y Cost) int { return cmp.Or(y.Clauses-x.Clauses, cmp.Compare(x.Constraint, y.Constraint)) })
	return costs
}

// A clock sums times in nanoseconds. They are only reported; no decision depends on them.
type clock struct{ encode, solve atomic.Int64 }

// Timed returns settings under which the times of all searches add up.
func (s Settings) Timed() Settings {
	if s.clock == nil {
		s.clock = &clock{}
	}
	return s
}

// AddTime adds to the times of encoding and of solving.
func (s Settings) AddTime(encode, solve time.Duration) {
	if s.clock != nil {
		s.clock.encode.Add(int64(encode))
		s.clock.solve.Add(int64(solve))
	}
}

// Times returns the sums so far.
func (s Settings) Times() (encode, solve time.Duration) {
	if s.clock == nil {
		return 0, 0
	}
	return time.Duration(s.clock.encode.Load()), time.Duration(s.clock.solve.Load())
}
