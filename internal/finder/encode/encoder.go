// Package encode evaluates OCL on a snapshot that the solver is yet to choose,
// which gives a circuit. It shares no logic with the evaluator.
package encode

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An Encoder builds the circuit of a query in one scope. It is for one
// goroutine, and all its methods that add gates have to run under [circuit.Build].
type Encoder struct {
	*circuit.Circuit
	State *State
	// Stale says that the layout has changed in a way that makes this circuit
	// wrong. The caller has to start again with a new encoder.
	Stale bool

	layout *Layout
	round

	null, invalid, cut *Value
	booleans           [2]*Value
	integers           map[int64]*Value
	atoms              []atom
	atomOf             map[value.Key]*Value
	ids                map[string]int32
	orders             int
	shuffles           map[int32][]*circuit.Int // see Encoder.shuffled
	lexicon            lexicon
	guesses            *guesses // nil unless the layout was Opaque
	automata           map[string]*automaton
	closures           map[string][][]lit
	intervals          map[core.Expr]core.Expr // see withIntervals
}

// A round is what an encoder knows about one unfolding.
type round struct {
	depth       int
	nesting     int
	limits      map[value.Special]bool // what has cut values off, other than recursion
	calls       map[callKey]*Value
	recursion   map[cycleKey]map[callKey]int
	loops       map[loopKey]*Value
	steps       map[loopKey]map[int32]*step
	freeVars    map[core.Expr][]*core.Var
	separations map[*core.Builtin]separation
	earlier     map[*core.AtPre]earlier
}

// New returns an encoder for the snapshots of a scope. It adds gates.
func New(ctx context.Context, sc *scope.Scope, layout *Layout) *Encoder {
	e := &Encoder{
		Circuit: circuit.New(ctx), layout: layout,
		null: &Value{Null: yes}, invalid: &Value{Invalid: yes}, cut: &Value{Cut: yes}, booleans: [2]*Value{boolean(no), boolean(yes)},
		integers: map[int64]*Value{}, atomOf: map[value.Key]*Value{}, ids: map[string]int32{}, closures: map[string][][]lit{},
		automata: map[string]*automaton{},
	}
	if layout.Opaque {
		e.guesses = &guesses{known: map[guessKey]*Value{}, at: map[guessSite][]guess{}}
	}
	e.State = newState(e, sc)
	e.Begin(1)
	return e
}

// Begin starts on a new unfolding. depth also bounds ranges and closures that
// the scope does not. Gates are shared with the earlier unfoldings.
func (e *Encoder) Begin(depth int) {
	e.round = round{
		depth: depth, limits: map[value.Special]bool{}, calls: map[callKey]*Value{}, recursion: map[cycleKey]map[callKey]int{},
		loops: map[loopKey]*Value{}, steps: map[loopKey]map[int32]*step{},
		freeVars: map[core.Expr][]*core.Var{}, separations: map[*core.Builtin]separation{}, earlier: map[*core.AtPre]earlier{},
	}
}

// Layout returns what the encoder and those before it have found out.
func (e *Encoder) Layout() *Layout { return e.layout }

// Limits lists what, other than the unfolding of recursion, has cut a value off since Begin.
func (e *Encoder) Limits() []value.Special {
	reasons := []value.Special{value.TooDeep, value.NoBody, value.Irrational, value.TooLarge}
	return slices.DeleteFunc(reasons, func(s value.Special) bool { return !e.limits[s] })
}

// cutOff returns v, except that it is missing for the given reason where cond holds.
func (e *Encoder) cutOff(v *Value, cond lit, reason value.Special) *Value {
	if cond != no {
		e.limits[reason] = true
	}
	return e.spoil(v, no, cond)
}

// Encode returns the value of an expression that has no free variable, and no recursion.
func (e *Encoder) Encode(x core.Expr) *Value {
	return e.eval(e.withIntervals(x), env{state: e.State.Start})
}
