// Package step is the concrete meaning of steps: an interpreter of their
// statements. It shares no logic with their encoding, so that each checks the other.
//
// The states of a run are snapshots of their own, in which an object is known
// by its name. Any object that is passed in is looked up by name.
package step

import (
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Call is a step with a value for each of its Vars.
type Call struct {
	Step *core.Step
	Args []value.Value
}

// A Chooser decides what a run leaves open. It is asked in the order in which the statements run.
type Chooser interface {
	// Option returns the index of the option of a Choose. For a Repeat it is
	// asked before each round, and returns 1 for another round or 0 to stop.
	Option(at core.Stmt) int
	// Pick returns the value for a Pick.
	Pick(at *core.Pick) value.Value
	// Havoc returns what the feature is to hold, for each of the objects in turn.
	Havoc(at *core.Havoc, object string) []value.Value
	// Name returns an unused name for a new object, or "" to have one made up.
	Name(class *types.Class) string
}

// Options say how steps are run.
type Options struct {
	// Contract asks whether an operation keeps its contract: a callee's Pre that is
	// not true is then a fault and does not block, and so is a Post of the step itself.
	Contract bool
	// Domain gives the values of parameters and of what a contract leaves open, where all runs are asked for.
	Domain Domain
	// Confined ends a run as Outside once it has stored a value, or made an object, that the domain
	// lacks. That is looked at when the step ends, and before each round of a Repeat. Where a default keeps some
	// arguments or open values from being tried, one more run stands for them, and is Outside unless it is blocked.
	Confined bool
	// Orders, unless nil, says in which order unordered collections are visited. A call has the runs of all those orders.
	Orders *eval.Orders
	// Fuel, unless 0, replaces the limit on the statements in all runs of one call.
	Fuel int
}

// An Outcome is how a run ends.
type Outcome int

// The outcomes.
const (
	Done      Outcome = iota
	Blocked           // a Pre or an Assume is not true, so there is no such run
	Faulted           // see Run.Fault
	Undecided         // the fuel ran out, or an expression has no value that can be computed; see Run.Fault
	Outside           // see Options.Confined; Run.Fault names the scope entry as its Constraint
)

// A Fault says why a run did not end well.
type Fault struct {
	Pos source.Pos
	// Constraint is Class::name for a pre- or postcondition, and else one of the constants below.
	Constraint string
	Message    string
	// Limit is set if the run is Undecided, to what ran out: depth, size, body or time.
	Limit string
	// AtDefault says, of a run that is Outside, that the bound which it passes is a default.
	AtDefault bool
	// Code and Subject let a client add advice to the message. They may be empty.
	Code    remark.Code
	Subject string
	// Err is set instead of Message if a script calls a step whose statements have errors.
	Err error
	// Related is the place of the object that has a name already, or of the precondition that a call breaks.
	Related source.Pos
}

// SizeFault returns the fault of a run that is undecided since a domain cannot list the values to try.
func SizeFault(pos source.Pos, err error) *Fault {
	e := source.First(err)
	return &Fault{Pos: pos, Limit: "size", Message: e.Message, Code: e.Code, Subject: e.Subject}
}

func (f *Fault) String() string {
	if f.Pos.File == nil {
		return f.Message
	}
	return f.Pos.String() + ": " + f.Message
}

// The faults that break no constraint of the model.
const (
	NullWrite = "null-write"    // the object of a Store, Connect, Disconnect or Destroy is no object
	NullCall  = "null-call"     // the receiver of an Invoke is no object
	BadValue  = "invalid-value" // any other operand is unfit, or an Assert without a name fails
	Endless   = "endless"       // a loop or a call comes back to where it was, with no choice between
)

// An Executed is a written statement that was run.
type Executed struct {
	core.Origin
	Depth int    // of calls; 0 in the step itself
	Note  string // the value that was assigned, or how a condition came out
}

// A Run is one way to take a step.
type Run struct {
	Call
	Outcome Outcome
	// Ended says that the run has come to the end of its step. One that is Outside may have.
	Ended bool
	// After is the state at the end, or at the fault.
	After      *value.Snapshot
	Result     value.Value // nil if there is none
	Fault      *Fault
	Statements []Executed // the first maxShown
}

// A Trace is a sequence of runs, each from the state that the one before it ends in.
type Trace struct {
	Start *value.Snapshot
	Runs  []*Run
}

// State returns the state after i runs.
func (t *Trace) State(i int) *value.Snapshot {
	if i == 0 {
		return t.Start
	}
	return t.Runs[i-1].After
}
