package expr

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Calls are inlined and memoised by operation, heap and arguments. A call on symbolic arguments is split into calls on
// constants where that lets it share their results. The cases are exhaustive, so the value is the same.

type callKey struct {
	op   *core.Operation
	h    *heap.Heap
	args string
}

// The most calls on constants that one call is split into, not counting the split on its receiver.
const (
	maxSplitAlone  = 512 // of an operation without a receiver
	maxSplitBeside = 64  // of one with a receiver
)

func (e *Evaluator) call(x *core.Call, in env) *sym.Value {
	receives := x.Op.Owner != nil
	return e.sym.Strict(e.evalAll(x.Args, in), func(i int) bool { return i > 0 || !receives }, func(args []*sym.Value) *sym.Value {
		if !receives {
			return e.callByCases(x.Op, args, in.heap)
		}
		var variants []*core.Operation
		receivers := map[*core.Operation]sym.Atoms{}
		for _, o := range sym.The[sym.Atoms](args[0]) {
			for _, op := range e.variants(x.Op, o.Value) {
				if receivers[op] == nil {
					variants = append(variants, op)
				}
				runs := e.state.Where(e.state.SlotOf(o.Value), func(class *types.Class) bool { return x.Op.For(class) == op })
				receivers[op] = append(receivers[op], circuit.Option[int32]{Value: o.Value, When: e.sym.And(o.When, runs)})
			}
		}
		branches := make([]sym.Guarded, len(variants))
		for i, op := range variants {
			self := sym.Of(receivers[op])
			if len(receivers[op]) == 1 {
				self = e.sym.AtomValue(receivers[op][0].Value)
			}
			branches[i] = sym.Guarded{When: e.sym.Or(sym.Whens(receivers[op])...), Value: e.callByCases(op, append([]*sym.Value{self}, args[1:]...), in.heap)}
		}
		return e.sym.Merge(branches...)
	})
}

// variants returns the operations that a call of op can run on an object.
func (e *Evaluator) variants(op *core.Operation, object int32) (ops []*core.Operation) {
	kinds := e.sym.KindsOf(object)
	for _, kind := range kinds {
		if class := kind.Type.(*types.Class); len(kinds) == 1 || class.Is(op.Owner) {
			ops = seq.AppendNew(ops, op.For(class))
		}
	}
	return ops
}

// callByCases runs an operation once for each constant value of some arguments, where
// that lets calls share their results, and else once on the arguments as they are.
func (e *Evaluator) callByCases(op *core.Operation, args []*sym.Value, h *heap.Heap) *sym.Value {
	choices := e.splitArguments(op, args)
	if choices == nil {
		return e.run(op, args, h)
	}
	var descend func(chosen []*sym.Value) *sym.Value
	descend = func(chosen []*sym.Value) *sym.Value {
		if len(chosen) == len(args) {
			return e.run(op, chosen, h)
		}
		branches := slices.Clone(choices[len(chosen)])
		for i, b := range branches {
			branches[i].Value = descend(append(slices.Clip(chosen), b.Value))
		}
		return e.sym.Merge(branches...)
	}
	return descend(nil)
}

// splitArguments returns the values to try for each argument. It returns nil if some argument would keep the calls
// from being shared anyway.
func (e *Evaluator) splitArguments(op *core.Operation, args []*sym.Value) [][]sym.Guarded {
	room := maxSplitAlone
	if op.Owner != nil {
		room = maxSplitBeside
	}
	choices := make([][]sym.Guarded, len(args))
	for i, arg := range args {
		choices[i] = []sym.Guarded{{When: yes, Value: arg}}
		_, isAtom := sym.As[sym.Atoms](arg)
		switch {
		case e.sym.IsConstant(arg):
		case i == 0 && op.Owner != nil:
			choices[i], _ = e.sym.Split(arg, 0)
		case op.Copy == nil && (op.Owner != nil || len(args) > 1 || isAtom == no):
			return nil
		case op.Copy != nil && op.Copy.Fixed[i] && isAtom == no:
		default:
			branches, ok := e.sym.Split(arg, room)
			if !ok || len(branches) > room && (isAtom == no || room == 0) {
				return nil
			}
			choices[i], room = branches, room/max(len(branches), 1)
		}
	}
	return choices
}

func (e *Evaluator) run(op *core.Operation, args []*sym.Value, h *heap.Heap) *sym.Value {
	if op.Body == nil {
		return e.sym.CutOff(e.sym.Null, yes, value.NoBody)
	}
	key := callKey{op, h, e.sym.IdentifyAll(args)}
	compute := func() *sym.Value {
		if e.calls[key] == nil {
			e.sym.Spend(100) // for the memory that remembering it takes
			result := e.eval(e.withIntervals(op.Body), env{heap: h}.withAll(op.Vars, args))
			e.calls[key] = result
		}
		return e.calls[key]
	}
	if op.Copy != nil {
		return e.recurse(key, compute)
	}
	return compute()
}
