package finder

import (
	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/ocl"
)

// A Verdict is the answer to a query.
type Verdict string

// The verdicts.
const (
	// Found comes with a witness that was evaluated against the model as written.
	Found Verdict = "found"
	// None says that no snapshot in the scope is a witness, at any depth. If it is Proved, none of any size is.
	None Verdict = "none"
	// Unknown says that a limit was reached, or that the context ended.
	Unknown Verdict = "unknown"

	// Violated and Holds are what Check answers in place of Found and None.
	Violated Verdict = "violated"
	Holds    Verdict = "holds"

	// Confirmed and Discarded are what Confirm answers in place of Found and None.
	Confirmed Verdict = "confirmed"
	Discarded Verdict = "discarded"
)

// A Result is a verdict with its grounds. What is said here of Found and None is true of the verdicts in their place too.
type Result struct {
	Verdict Verdict
	// Reason says why the verdict is Unknown, or what None may rest on. It may be empty.
	Reason string
	// Limit says what ran out if the verdict is Unknown: depth, time, memory, size, body, order, input, or scope if only a proof is missing.
	Limit string
	// Proved says, of None, that no scope would change it.
	Proved bool
	// RestsOn lists the keys of the scope that may matter to a None that is not Proved, or to an Unknown at the limit "scope".
	RestsOn []string
	// Depth is that of the unfolding that gave the verdict, or 0 if nothing was unfolded.
	Depth int
	// Vacuous says, of None, that a class which a condition names can have no instance.
	Vacuous bool
	// OrderDependent says, of a list, that it may rest on the order in which unordered collections are visited. None holds in every order.
	OrderDependent bool
	// Scope gives the bounds that were used, by their keys. For None they are the widest that were ruled out in full.
	Scope map[string]string
	// Witness is nil unless the verdict is Found.
	Witness *ocl.Snapshot
	// Bindings gives, as OCL, what the outermost exists variables stand for in the witness.
	Bindings map[string]string
	// Call comes with the witness if the query has an Operation.
	Call *Call
	// Core, if the query asks to explain None, holds constraints that conflict in the scope.
	// It is minimal unless the Reason says otherwise, and empty if the scope alone has no witness.
	Core []Cause
	// WiderScope comes with the Core if the scope is to blame. It gives entries with which there is a witness.
	WiderScope map[string]string

	_ struct{}
}

// A Call is a run of an operation that starts in a witness.
type Call struct {
	// Text is the call with its receiver and its arguments.
	Text string
	// Arguments gives each variable of the operation as OCL, and Result its result, if it has one.
	Arguments map[string]string
	Result    string
	// After is the state in which the call ends.
	After *ocl.Snapshot

	_ struct{}
}

// A Cause is one constraint of a core.
type Cause struct {
	// Kind is invariant, condition, refuted (a claim or a negated invariant), multiplicity or given (by the partial snapshot or the scope).
	Kind string
	Name string
	Pos  ocl.Position

	_ struct{}
}

func resultOf(a app.Answer) *Result {
	result := &Result{
		Verdict: Verdict(a.Verdict), Reason: a.Reason, Limit: a.Limit, Depth: a.Depth, Vacuous: a.Vacuous != nil && *a.Vacuous,
		Proved: a.IsProved(), RestsOn: a.RestsOn,
		OrderDependent: a.OrderDependent, Scope: a.Scope.ByKey(), Witness: (*ocl.Snapshot)(a.Witness), Bindings: map[string]string{},
	}
	for _, b := range a.Bindings {
		result.Bindings[b.Name] = b.Value.String()
	}
	if len(a.Pairs) > 0 {
		result.Call = callOf(a.Pairs[0])
	}
	for _, c := range a.Causes {
		result.Core = append(result.Core, Cause{Kind: c.Kind, Name: c.Name, Pos: ocl.Position{File: c.File, Line: c.Line, Column: c.Column}})
	}
	if len(a.Wider) > 0 {
		result.WiderScope = a.Wider.ByKey()
	}
	return result
}

func callOf(p *app.Pair) *Call {
	if p == nil {
		return nil
	}
	return &Call{Text: p.Call, Arguments: p.Arguments, Result: p.Result, After: (*ocl.Snapshot)(p.After)}
}
