package query

import (
	"context"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/proof"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Goal asks of a snapshot what no expression can: that some run starts in it.
// Its methods may be called from several goroutines.
type Goal interface {
	// Reads returns the expressions that it evaluates. They may have free variables.
	Reads() []core.Expr
	// Names returns the classes of which a run needs an instance.
	Names() []*types.Class
	// Step returns a step that goes wrong from every witness, which is what a proof for every size refutes, or nil.
	Step() *proof.Step
	// Runs says what else the runs take from the scope.
	Runs() *scope.Runs
	// Open starts on one circuit, before anything has read its state. If it may break
	// the symmetry of the state and does so, it reports that, and nothing else will.
	Open(e *encode.Encoder, solvers solver.Factory, mayLabel bool) (g GoalEncoding, labelled bool)
	// Retrace reports whether the interpreter shows that a part of a witness meets the goal by the same
	// choices. names gives the name in the part of each object of the witness that is left.
	Retrace(ctx context.Context, witness, part *value.Snapshot, names map[string]string) bool
	// Tightened returns the goal with tight bounds, or nil if it has none to add.
	// A goal that has some stops its circuit as soon as a question turns out to be hard.
	Tightened() Goal
}

// A GoalEncoding is a Goal in one circuit.
type GoalEncoding interface {
	// Encode builds the goal at a depth. endless holds if the cut-off of a value means that a call never ends.
	Encode(depth int, endless circuit.Lit) stmt.Reached
	// Refine is the second half of a CEGAR loop, by which a goal speaks of all runs. It returns a constraint
	// that every witness meets and the solution breaks, or True if there is none. ok is false if it gave up.
	Refine(ctx context.Context, holds func(circuit.Lit) bool) (constraint circuit.Lit, ok bool)
	// Replay checks with the interpreter that a solution, whose snapshot is start, meets the goal. Any
	// error but [Unchecked] says that it does not. A run that the unfolding has cut off may still pass.
	Replay(ctx context.Context, start *value.Snapshot, holds func(circuit.Lit) bool) error
}

// Unchecked is the error of a replay that ran into a limit.
type Unchecked struct {
	Limit  Limit
	Reason string
}

func (u *Unchecked) Error() string { return u.Reason }
