package search

import (
	"cmp"
	"context"
	"errors"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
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
	// Pursue starts on one circuit, before anything has read its state. If it may
	// break the symmetry of the state and does so, it reports that, and nothing else will.
	Pursue(e *encode.Encoder, mayLabel bool) (p Pursuit, labelled bool)
}

// A Pursuit is a Goal in one circuit.
type Pursuit interface {
	// Encode builds the goal at a depth. endless holds if the cut-off of a value means that a call never ends.
	Encode(depth int, endless circuit.Lit) stmt.Reached
	// Object returns a constraint that every witness meets and a solution breaks, or
	// True if there is none. That is how a goal speaks of all runs. ok is false if it gave up.
	Object(ctx context.Context, holds func(circuit.Lit) bool) (constraint circuit.Lit, ok bool)
	// Replay checks concretely that a solution, whose snapshot is start, meets the goal. An
	// error that is no [Unchecked] says that it does not. One that is cut off may yet be seen to.
	Replay(ctx context.Context, start *value.Snapshot, holds func(circuit.Lit) bool) error
}

// Unchecked is the error of a replay that ran into a limit.
type Unchecked struct{ Limit, Reason string }

func (u *Unchecked) Error() string { return u.Reason }

// reads returns every expression that the query evaluates.
func (s *searcher) reads() []core.Expr {
	return append(closed(s.Invariants, s.Conditions, s.Refuted), s.goalReads()...)
}

func (s *searcher) goalReads() []core.Expr {
	if s.Goal == nil {
		return nil
	}
	return s.Goal.Reads()
}

// pursue encodes the goal. The caller has to fix endless once it is known.
func (a *attempt) pursue() (endless circuit.Lit) {
	a.reached = stmt.Reached{Claim: sym.Exactly(circuit.True)}
	if a.pursuit != nil {
		endless = a.encoder.Input()
		a.reached = a.pursuit.Encode(a.depth, endless)
	}
	return endless
}

// objected reports whether the goal rules the last solution out, so that the
// question has to be asked again. ok is false if it cannot tell.
func (a *attempt) objected() (again, ok bool) {
	if !a.reached.Universal {
		return false, true
	}
	if a.writer.Refine() {
		return true, true
	}
	constraint, ok := a.pursuit.Object(a.ctx, a.solution())
	a.assert(goalCost, constraint)
	return ok && constraint != circuit.True, ok
}

// accept has a solution checked concretely.
func (a *attempt) accept(holds func(circuit.Lit) bool) (outcome, error) {
	return a.acceptAs(a.encoder.State.Decode(holds), holds)
}

// acceptAs is accept for a solution whose snapshot has been read.
func (a *attempt) acceptAs(snapshot *value.Snapshot, holds func(circuit.Lit) bool) (outcome, error) {
	out, err := a.confirm(snapshot)
	if a.pursuit == nil || out.verdict != Found {
		return out, err
	}
	ctx, cancel := a.withGrace()
	defer cancel()
	var unchecked *Unchecked
	switch err := a.pursuit.Replay(ctx, out.witness, holds); {
	case err == nil:
		return out, nil
	case ctx.Err() != nil:
		return a.interrupted(), nil
	case errors.As(err, &unchecked):
		return unknown(unchecked.Limit, "a run could not be checked, since "+unchecked.Reason), nil
	default:
		return outcome{}, errors.Join(ErrFault, err)
	}
}

// beyondCutOff returns a witness if the run that is cut off in the solver's last
// solution meets the goal all the same. That is how a loop is shown never to end.
func (a *attempt) beyondCutOff() *value.Snapshot {
	if a.pursuit == nil || a.Depth != 0 {
		return nil
	}
	replayed := func(holds func(circuit.Lit) bool) *value.Snapshot {
		if start := a.encoder.State.Decode(holds); a.judge(a.ctx, start) == nil && a.pursuit.Replay(a.ctx, start, holds) == nil {
			return start
		}
		return nil
	}
	holds := a.solution()
	witness := replayed(holds)
	if witness == nil {
		return nil
	}
	return cmp.Or(replayed(a.shrink(a.encoder.State.Shape(holds), nil)), witness)
}
