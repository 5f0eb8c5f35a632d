// Package encode evaluates OCL on a snapshot that the solver is yet to choose, which
// gives a circuit. It shares no logic with the evaluator.
//
// The work is done in five layers, each of which imports only those before it: sym has
// the values, state the snapshot, heap the snapshot after some statements, expr the
// expressions and stmt the statements. This package puts the first four on one circuit.
package encode

import (
	"context"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/expr"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// An Encoder is the circuit of a query in one scope, with the layers that add to it. It is
// for one goroutine, and whatever adds gates has to run under [circuit.Build].
type Encoder struct {
	*circuit.Circuit
	Values *sym.Encoder
	State  *state.State
	// Start is the state as the first heap of a run.
	Start *heap.Heap
	Exprs *expr.Evaluator
}

// New returns an encoder for the snapshots of a scope. It adds gates.
func New(ctx context.Context, sc *scope.Scope, precision *sym.Precision) *Encoder {
	c := circuit.New(ctx)
	if precision.Algebraic {
		c.Algebraic()
	}
	s := state.New(c, sc, precision)
	start := heap.Start(s)
	return &Encoder{Circuit: c, Values: s.Values(), State: s, Start: start, Exprs: expr.New(start)}
}
