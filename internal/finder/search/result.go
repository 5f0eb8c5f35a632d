package search

import (
	"io"
	"time"

	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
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
	clauses     solver.Formula
	assumptions []int32
}

// WriteDIMACS writes the question.
func (f *Formula) WriteDIMACS(w io.Writer) error { return f.clauses.WriteDIMACS(w, f.assumptions...) }
