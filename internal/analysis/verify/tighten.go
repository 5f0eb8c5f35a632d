package verify

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/parallel"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/unfold"
)

// A tightener finds what each field of each labelled object can hold under the invariants.
//
// It asks for a valid state in which a field holds something that none has been seen to.
// Each that turns up adds to the ranges of all fields; when there is none, the field's range
// is settled, and all solvers are told. The ranges are exact, so who found what does not show.
type tightener struct {
	*checker
	step  *core.Step
	store *Store
}

// Limits on tightening.
const (
	maxListed     = 12          // values of an attribute, past which it is not worth listing them
	fieldBudget   = 300_000_000 // propagations for one question, past which the field is left as it is
	maxValidDepth = 256         // of the unfolding of invariants
)

// boundsFor returns the bounds for an encoder in which some classes are labelled. A stage has none, since it is small.
func (t *tightener) boundsFor(e *encode.Encoder, labelled []*types.Class) state.Bounds {
	sc := e.State.Scope()
	if sc.Part != (scope.Part{}) {
		return nil
	}
	build := func() *validStates { return t.encode(e.Context(), sc, labelled, e.Values.Precision.Tuning) }
	states := build()
	hash := states.hash()
	if bounds, known := t.store.lookup(hash); known {
		return bounds
	}
	b := &board{ranges: make([]state.Range, len(states.fields)), tightener: t}
	for i, field := range states.fields {
		b.ranges[i].Others = !field.Countable
	}
	workers := max(min(t.Jobs, len(states.fields)), 1)
	parallel.Each(workers, workers, func(worker int) {
		_ = circuit.Build(func() { // one that a limit stops just finds less
			if worker == 0 {
				b.work(states)
			} else {
				b.work(build())
			}
		})
	})
	bounds := state.Bounds{}
	for _, i := range b.settled {
		bounds[states.fields[i].Name] = b.ranges[i]
	}
	if e.Context().Err() == nil {
		t.store.keep(hash, bounds)
	}
	return bounds
}

// validStates is a circuit of the labelled states that may be valid.
type validStates struct {
	*encode.Encoder
	demands []circuit.Lit
	fields  []state.Field
}

func (t *tightener) encode(ctx context.Context, sc *scope.Scope, labelled []*types.Class, tuning sym.Tuning) *validStates {
	// All that the labelling knows of a call is which of its values are objects.
	roots := &core.Step{Op: t.step.Op, Receivers: t.step.Receivers, Nullable: true}
	for _, v := range t.step.Vars {
		if _, isObject := v.Type.(*types.Class); isObject {
			roots.Vars = append(roots.Vars, v)
		}
	}
	layout := sym.NewPrecision()
	for _, class := range sc.Model.Classes {
		layout.OrderRead[class] = !slices.Contains(labelled, class)
	}
	for layout.Tuning = tuning; ; {
		s := &validStates{Encoder: encode.New(ctx, sc, layout)}
		s.State.Label(t.labelling)
		call := stmt.NewMachine(s.Exprs, stmt.NewProgram(nil), circuit.False).AnyCall(s.Start, roots)
		s.State.LabelFrom(call.Values, call.Step.Receivers != nil)
		s.demands = append(s.invariants(t.closed), call.Fits)
		s.fields = s.State.Fields()
		if s.demands = append(s.demands, s.State.Constraints()...); !s.Values.Stale {
			return s
		}
	}
}

// invariants returns where each may be true, at a depth at which a call that is cut off never ends, if there is one.
func (s *validStates) invariants(closed []core.Expr) (possible []circuit.Lit) {
	for depth := 1; ; depth = min(depth+max(min(s.Exprs.DepthLacking(), depth), 1), maxValidDepth) {
		s.Exprs.Begin(depth)
		var values []*sym.Value
		for _, root := range unfold.Query(closed, depth) {
			values = append(values, s.Exprs.Encode(root))
		}
		if s.Exprs.DepthLacking() == 0 || depth == maxValidDepth || s.Size() > s.Limit/30 {
			for _, v := range values {
				possible = append(possible, s.Values.IsTrue(v, circuit.Bool(s.Exprs.DeepEnough())).Possible)
			}
			return possible
		}
	}
}

// hash identifies the circuit and its fields, which is all that the bounds depend on.
func (s *validStates) hash() string {
	key := circuit.AppendLits(s.AppendKey(nil), s.demands...)
	for _, field := range s.fields {
		key = field.AppendKey(key)
	}
	sum := sha256.Sum256(key)
	return hex.EncodeToString(sum[:])
}

// A board is what the workers share.
type board struct {
	*tightener
	sync.Mutex
	ranges  []state.Range // what each field has been seen to hold
	next    int           // the first field that no worker has taken
	settled []int
}

func (b *board) work(s *validStates) {
	var side *sideSolver
	told := 0
	for field := b.take(); field < len(s.fields) && s.Context().Err() == nil; {
		if side == nil {
			side, told = newSideSolver(s.Encoder), 0
			for _, l := range s.demands {
				side.Assert(l)
			}
		}
		b.Lock()
		for ; told < len(b.settled); told++ {
			side.Assert(s.fields[b.settled[told]].Outside(b.ranges[b.settled[told]]).Not())
		}
		asked := b.ranges[field]
		b.Unlock()
		switch side.Solve(s.Context(), fieldBudget, side.Literal(s.fields[field].Outside(asked))) {
		case solver.Satisfiable:
			b.note(s.fields, side.Solution(side.Model()))
		case solver.Unsatisfiable:
			b.Lock()
			b.settled = append(b.settled, field)
			b.Unlock()
			field = b.take()
		default:
			side, field = nil, b.take()
		}
	}
}

func (b *board) take() int {
	b.Lock()
	defer b.Unlock()
	if b.next++; b.next <= len(b.ranges) {
		b.report(fmt.Sprintf("tightening the bounds of field %d of %d", b.next, len(b.ranges)))
	}
	return b.next - 1
}

// note adds what a solution has in each field.
func (b *board) note(fields []state.Field, holds func(circuit.Lit) bool) {
	b.Lock()
	defer b.Unlock()
	for i, field := range fields {
		b.ranges[i] = b.ranges[i].With(field.Read(holds)...)
		if !field.Links && len(b.ranges[i].Values) > maxListed {
			b.ranges[i] = b.ranges[i].Widened()
		}
	}
}
