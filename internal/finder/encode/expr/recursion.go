package expr

import (
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
)

// A cycleKey is a cycle of operations in one heap. A query operation never changes the heap.
type cycleKey struct {
	cycle int
	h     *heap.Heap
}

// A recursiveCall is a call of an operation as it was written, whichever copy has run it.
type recursiveCall struct {
	remaining int // the most levels that were still to go when it was met
	callees   []*recursiveCall
	// settled is its value if some copy has given one that is never cut off. No other depth can then give another.
	settled *sym.Value
}

// recurse returns the value of a call of a copy, and takes note of the call.
func (e *Evaluator) recurse(key callKey, compute func() *sym.Value) *sym.Value {
	place := key.op.Copy
	cycle, written := cycleKey{place.Cycle, key.h}, callKey{place.Of, key.h, key.args}
	if e.recursion[cycle] == nil {
		e.recursion[cycle] = map[callKey]*recursiveCall{}
	}
	call := e.recursion[cycle][written]
	if call == nil {
		call = &recursiveCall{}
		e.recursion[cycle][written] = call
	}
	caller := e.caller
	if caller != nil {
		caller.callees = append(caller.callees, call)
	}
	e.caller = nil
	if call.remaining == 0 { // Later copies make the same calls, as a rule.
		e.caller = call
	}
	call.remaining = max(call.remaining, place.Remaining)
	result, before := call.settled, e.unsettled
	if result == nil {
		result = compute()
	}
	// A call is computed again for as long as one below it is, since that has to be met with more levels to go.
	if result.Cut == no && e.unsettled == before && !e.sym.Precision.ExactDepth {
		call.settled = result
	} else {
		e.unsettled++
	}
	e.caller = caller
	return result
}

// DepthLacking returns how much deeper the unfolding has to be, at least, for
// the cut-off to mean that a call never ends. It is 0 if it means that now.
//
// In any one snapshot a cycle of operations makes at most as many different
// calls as the evaluator has met, say K, and their values are final within K levels.
// If each was met with more than K levels still to go, then it was unfolded with
// final values, so no further call can turn up, and what is missing stays so.
// A settled call has its final value already, whatever was left to go.
func (e *Evaluator) DepthLacking() int {
	lacking := 0
	for _, seen := range e.recursion {
		for _, call := range seen {
			if call.settled == nil {
				lacking = max(lacking, len(seen)+1-call.remaining)
			}
		}
	}
	return lacking
}

// SettlingDepth returns the length of the longest chain among the recursive calls since Begin. At that depth
// no call is likely to be cut off. ok is false if the calls form a cycle, or if some have not been unfolded at all.
func (e *Evaluator) SettlingDepth() (depth int, ok bool) {
	const endless = 1 << 30
	chains := map[*recursiveCall]int{}
	var chain func(call *recursiveCall) int
	chain = func(call *recursiveCall) int {
		if chains[call] == 0 {
			chains[call] = endless
			longest := 0
			for _, callee := range call.callees {
				longest = max(longest, chain(callee))
			}
			if call.remaining > 0 {
				chains[call] = min(longest+1, endless)
			}
		}
		return chains[call]
	}
	for _, seen := range e.recursion {
		for _, call := range seen {
			depth = max(depth, chain(call))
		}
	}
	return depth, depth < endless
}

// DeepEnough reports whether every cut-off since Begin means that a call never ends.
func (e *Evaluator) DeepEnough() bool { return e.DepthLacking() == 0 && len(e.sym.Limits()) == 0 }

// Recurses reports whether any recursive operation was called since Begin.
func (e *Evaluator) Recurses() bool { return len(e.recursion) > 0 }
