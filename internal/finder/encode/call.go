package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type callKey struct {
	op    *core.Operation
	state *Heap
	args  string
}

// A cycleKey is a cycle of operations in one state, which no query leaves.
type cycleKey struct {
	cycle int
	state *Heap
}

// How many calls on constants one call may be split into, apart from its receiver.
const (
	maxSplitAlone  = 512 // of an operation without a receiver
	maxSplitBeside = 64
)

func (e *Encoder) call(x *core.Call, in env) *Value {
	receives := x.Op.Owner != nil
	return e.strict(e.evalAll(x.Args, in), func(i int) bool { return i > 0 || !receives }, func(args []*Value) *Value {
		if !receives {
			return e.spread(x.Op, args, in.state)
		}
		var variants []*core.Operation
		receivers := map[*core.Operation]atoms{}
		for _, o := range the[atoms](args[0]) {
			op := x.Op.For(e.State.slot(o.Value).object.Class)
			if receivers[op] == nil {
				variants = append(variants, op)
			}
			receivers[op] = append(receivers[op], o)
		}
		branches := make([]branch, len(variants))
		for i, op := range variants {
			whens := make([]lit, len(receivers[op]))
			for j, o := range receivers[op] {
				whens[j] = o.When
			}
			self := of(receivers[op])
			if len(whens) == 1 {
				self = e.atoms[receivers[op][0].Value].symbolic
			}
			branches[i] = branch{e.Or(whens...), e.spread(op, append([]*Value{self}, args[1:]...), in.state)}
		}
		return e.merge(branches...)
	})
}

// spread runs an operation once for each constant value of some arguments, where
// that lets calls share their results, and else once on the arguments as they are.
func (e *Encoder) spread(op *core.Operation, args []*Value, state *Heap) *Value {
	choices := e.splitArguments(op, args)
	if choices == nil {
		return e.run(op, args, state)
	}
	var descend func(chosen []*Value) *Value
	descend = func(chosen []*Value) *Value {
		if len(chosen) == len(args) {
			return e.run(op, chosen, state)
		}
		branches := slices.Clone(choices[len(chosen)])
		for i, b := range branches {
			branches[i].value = descend(append(slices.Clip(chosen), b.value))
		}
		return e.merge(branches...)
	}
	return descend(nil)
}

// splitArguments returns the values to try for each argument, or nil if some
// argument would make each of the calls a new one anyway.
func (e *Encoder) splitArguments(op *core.Operation, args []*Value) [][]branch {
	room := maxSplitAlone
	if op.Owner != nil {
		room = maxSplitBeside
	}
	choices := make([][]branch, len(args))
	for i, arg := range args {
		choices[i] = []branch{{yes, arg}}
		_, isAtom := as[atoms](arg)
		switch {
		case e.isConstant(arg):
		case i == 0 && op.Owner != nil:
			choices[i], _ = e.split(arg, 0)
		case op.Copy == nil && (op.Owner != nil || len(args) > 1 || isAtom == no):
			return nil
		case op.Copy != nil && op.Copy.Fixed[i] && isAtom == no:
		default:
			branches, ok := e.split(arg, room)
			if !ok || len(branches) > room && (isAtom == no || room == 0) {
				return nil
			}
			choices[i], room = branches, room/max(len(branches), 1)
		}
	}
	return choices
}

func (e *Encoder) run(op *core.Operation, args []*Value, state *Heap) *Value {
	if op.Body == nil {
		return e.cutOff(e.null, yes, value.NoBody)
	}
	key := callKey{op, state, e.identifyAll(args)}
	if result := e.calls[key]; result != nil {
		return result
	}
	if place := op.Copy; place != nil {
		cycle := cycleKey{place.Cycle, state}
		if e.recursion[cycle] == nil {
			e.recursion[cycle] = map[callKey]int{}
		}
		seen, written := e.recursion[cycle], callKey{place.Of, state, key.args}
		seen[written] = max(seen[written], place.Remaining)
	}
	e.Spend(100) // for the memory that remembering it takes
	result := e.eval(e.withIntervals(op.Body), env{state: state}.withAll(op.Vars, args))
	e.calls[key] = result
	return result
}

// DepthLacking returns how much deeper the unfolding has to be, at least, for
// the cut-off to mean that a call never ends. It is 0 if it means that now.
//
// In any one snapshot a cycle of operations makes at most as many different
// calls as the encoder has met, say K, and their values settle within K levels.
// If each was met with more than K levels still to go, then it was unfolded with
// settled values, so no further call can turn up, and what is missing stays so.
func (e *Encoder) DepthLacking() int {
	lacking := 0
	for _, seen := range e.recursion {
		for _, remaining := range seen {
			lacking = max(lacking, len(seen)+1-remaining)
		}
	}
	return lacking
}

// DeepEnough reports whether every cut-off since Begin means that a call never ends.
func (e *Encoder) DeepEnough() bool { return e.DepthLacking() == 0 && len(e.Limits()) == 0 }

// Recurses reports whether any recursive operation was called since Begin.
func (e *Encoder) Recurses() bool { return len(e.recursion) > 0 }
