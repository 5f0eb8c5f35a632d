package search

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/scope"
	"github.com/oclfind/oclfind/internal/symbolic"
)

// A Query asks for a snapshot of a model.
type Query struct {
	Model *core.Model
	Scope *scope.Spec
	// Invariants say what an instance of the model is. One without a class is a
	// bound that the scope cannot express.
	Invariants []*core.Constraint
	Conditions []*core.Constraint // have to be true
	Refuted    []*core.Constraint // have to be anything but true
	Goal       Goal               // unless nil, has to be met too

	Depth   int // of the unfolding; 0 deepens until the verdict is certain
	Minimal bool
	Seed    *uint64 // unless nil, asks for random witnesses instead of plain ones
	Explain bool    // asks for the Explanation of None
	// AnyOrder makes None hold in whatever order unordered collections are visited. A snapshot
	// that is a witness only in an order which no naming of its objects gives makes the verdict Unknown.
	AnyOrder bool
	// Sizing holds more conditions that the defaults of the scope grow to fit. They need not be true.
	Sizing []core.Expr

	Jobs        int          // how many cores may be used; it does not change the result
	Program     *sat.Program // decides instead of gini, unless it is nil
	KeepFormula bool
	// Progress, unless nil, is told what the search turns to. It may be called from several goroutines.
	Progress func(doing string)
	Tuning   Tuning
}

// Tuning switches optimisations, for tests. None of them may change a verdict.
type Tuning struct {
	symbolic.Tuning
	NoSymmetry   bool
	NoRelaxing   bool // define the paths of closures from the start
	NoStages     bool // search the whole scope at once
	NoWindows    bool // never leave links out of a stage
	Eager        bool // use the techniques for large scopes however small the scope
	SmallPatches bool // split what is left to list after a few witnesses
	NoSurvey     bool // give each question of lint a circuit of its own
}

// A Verdict is the answer to a query.
type Verdict int

// The verdicts.
const (
	Unknown Verdict = iota
	Found
	None
)

// A Result is a verdict with all that goes with it.
type Result struct {
	Verdict Verdict
	Reason  string // what the user should know or do; may be empty
	Limit   string // what ran out, if the verdict is Unknown: depth, time, size or body
	Depth   int    // of the unfolding that gave the verdict; 0 if nothing was unfolded
	Scope   []scope.Entry

	Witness  *value.Snapshot
	Bindings []Binding
	// Vacuous says, of None, that a class which the query names can have no instance at all.
	Vacuous bool
	// OrderDependent says, of None, that it may rest on the order in which unordered collections are visited.
	OrderDependent bool
	// Explanation is nil unless the verdict is None and the query asks for it.
	Explanation *Explanation

	Stats   Stats
	Formula *Formula // the last that was asked, if KeepFormula is set and one was
}

// Stats describes the formula that gave the verdict. The times are those of all formulas.
type Stats struct {
	Variables, Clauses int
	Encode, Solve      time.Duration
	// Costs gives the clauses of each constraint, the most first. A clause that several need counts for the first.
	Costs []Cost
}

// A Cost is how many clauses a constraint took.
type Cost struct {
	Constraint string
	Clauses    int
}

// A Formula is a question to a solver.
type Formula struct {
	clauses     sat.Formula
	assumptions []int32
}

// WriteDIMACS writes the question.
func (f *Formula) WriteDIMACS(w io.Writer) error { return f.clauses.WriteDIMACS(w, f.assumptions...) }

// ErrFault marks an error that is oclfind's own and not the user's.
var ErrFault = errors.New("internal error")

// Guard calls f, and turns a panic in it into an [ErrFault].
func Guard[R any](f func() (R, error)) (result R, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrFault, r, debug.Stack())
		}
	}()
	return f()
}
