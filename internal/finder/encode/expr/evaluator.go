// Package expr evaluates core expressions symbolically, on a heap.
package expr

import (
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

type lit = circuit.Lit

const yes, no = circuit.True, circuit.False

// An Evaluator gives expressions their symbolic values.
type Evaluator struct {
	sym   *sym.Encoder
	state *state.State
	start *heap.Heap

	closures  map[string][][]lit      // see reach.paths
	intervals map[core.Expr]core.Expr // see withIntervals
	unfolding
}

// An unfolding is what an evaluator remembers while it works at one depth.
type unfolding struct {
	depth       int
	nesting     int
	calls       map[callKey]*sym.Value
	recursion   map[cycleKey]map[callKey]*recursiveCall
	caller      *recursiveCall // the call whose callees are being noted, or nil
	unsettled   int            // how often a recursive call has been left without a settled value
	loops       map[loopKey]*sym.Value
	navigations map[navigation]*sym.Value
	steps       map[loopKey]map[int32]*step
	freeVars    map[core.Expr][]*core.Var
	separations map[*core.Builtin]separation
	preExprs    map[*core.AtPre]preExpr
}

// New returns an evaluator for the runs that start in a heap, at depth 1.
func New(start *heap.Heap) *Evaluator {
	s := start.State()
	e := &Evaluator{sym: s.Values(), state: s, start: start, closures: map[string][][]lit{}, intervals: map[core.Expr]core.Expr{}}
	e.Begin(1)
	return e
}

// Begin starts on a new unfolding. depth also bounds ranges and closures that
// the scope does not. Gates are shared with the earlier unfoldings.
func (e *Evaluator) Begin(depth int) {
	e.sym.ResetLimits()
	e.unfolding = unfolding{
		depth: depth, calls: map[callKey]*sym.Value{}, recursion: map[cycleKey]map[callKey]*recursiveCall{},
		loops: map[loopKey]*sym.Value{}, navigations: map[navigation]*sym.Value{}, steps: map[loopKey]map[int32]*step{},
		freeVars: map[core.Expr][]*core.Var{}, separations: map[*core.Builtin]separation{}, preExprs: map[*core.AtPre]preExpr{},
	}
}

// Depth returns the depth that Begin was given.
func (e *Evaluator) Depth() int { return e.depth }

// State returns the state in which runs start.
func (e *Evaluator) State() *state.State { return e.state }

// Encode returns the value in the state of an expression that has no free variable, and no recursion.
func (e *Evaluator) Encode(x core.Expr) *sym.Value {
	return e.eval(e.withIntervals(x), env{heap: e.start})
}

// EncodeIn is Encode for any heap of a run, with values for the free variables. entry
// is the heap in which the running step was entered, or nil outside a step.
func (e *Evaluator) EncodeIn(x core.Expr, now, entry *heap.Heap, vars []*core.Var, values []*sym.Value) *sym.Value {
	return e.eval(x, env{heap: now, entry: entry}.withAll(vars, values))
}
