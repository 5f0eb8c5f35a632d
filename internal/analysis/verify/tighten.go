package verify

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/parallel"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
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
	maxListed      = 12          // values of an attribute, past which it is not worth listing them
	fieldBudget    = 300_000_000 // work for one question, past which the field is left as it is
	tighteningCost = 8 * work.Step
)

// boundsFor returns the bounds for an encoder in which some classes are labelled. A sub-scope has none, since it is small.
func (t *tightener) boundsFor(e *encode.Encoder, solvers solver.Factory, labelled []*types.Class) state.Bounds {
	sc := e.State.Scope()
	if sc.Part != (scope.Part{}) {
		return nil
	}
	// Several workers share the questions, so their work would differ from run to run. A fixed amount stands for it.
	work.Spend(e.Context(), tighteningCost)
	ctx := work.WithoutMeter(e.Context())
	build := func() *validStates { return t.encode(ctx, sc, labelled, e.Values.Precision.Tuning) }
	states := build()
	hash := states.hash()
	if bounds, known := t.store.lookup(hash); known {
		return bounds
	}
	b := &tightening{ranges: make([]state.Range, len(states.fields)), tightener: t, solvers: solvers}
	for i, field := range states.fields {
		b.ranges[i].Others = !field.Countable
	}
	workers := max(min(t.Jobs, len(states.fields)), 1)
	parallel.Each(workers, workers, func(worker int) {
		_ = circuit.Build(func() { // one that a limit stops just finds less
			if worker == 0 {
				b.tighten(states)
			} else {
				b.tighten(build())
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
	precision := sym.NewPrecision()
	for _, class := range sc.Model.Classes {
		precision.OrderRead[class] = !slices.Contains(labelled, class)
	}
	for precision.Tuning = tuning; ; {
		s := &validStates{Encoder: encode.New(ctx, sc, precision)}
		s.State.Label(t.labelling)
		call := stmt.NewMachine(s.Exprs, stmt.NewProgram(nil), circuit.False).AnyCall(s.Start, roots)
		s.State.LabelFrom(call.Values, call.Step.Receivers != nil)
		s.demands = append(s.invariants(t.In(sc), t.closed), call.Fits)
		s.fields = s.State.Fields()
		s.demands = append(s.demands, s.State.Constraints()...)
		if !s.Values.Stale {
			return s
		}
	}
}

// invariants returns where each may be true, at a depth at which a call that is cut off never ends, if there is one.
func (s *validStates) invariants(p query.Problem, closed []core.Expr) (possible []circuit.Lit) {
	p.Depth = 0
	for depths, deeper := prover.Deepen(p), true; deeper; {
		s.Exprs.Begin(depths.Depth)
		values := seq.Map(unfold.Query(closed, depths.Depth), s.Exprs.Encode)
		endless := circuit.Bool(s.Exprs.DeepEnough())
		possible = seq.Map(values, func(v *sym.Value) circuit.Lit { return s.Values.IsTrue(v, endless).Possible })
		deeper = s.Exprs.DepthLacking() > 0 && s.Size() <= s.Limit/30
		if deeper {
			_, deeper = depths.Next(s.Encoder, stmt.Reached{})
		}
	}
	return possible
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

// A tightening is the state that the workers share.
type tightening struct {
	*tightener
	solvers solver.Factory
	sync.Mutex
	ranges  []state.Range // what each field has been seen to hold
	next    int           // the first field that no worker has taken
	settled []int
}

func (b *tightening) tighten(s *validStates) {
	side, told := b.solvers.Open(s.Circuit, s.demands...), 0
	for field := b.take(); field < len(s.fields) && s.Context().Err() == nil; {
		b.Lock()
		for ; told < len(b.settled); told++ {
			side.Assert(s.fields[b.settled[told]].Outside(b.ranges[b.settled[told]]).Not())
		}
		asked := b.ranges[field]
		b.Unlock()
		switch side.Solve(s.Context(), fieldBudget, s.fields[field].Outside(asked)) {
		case solver.Satisfiable:
			b.note(s.fields, side.Solution())
		case solver.Unsatisfiable:
			b.Lock()
			b.settled = append(b.settled, field)
			b.Unlock()
			field = b.take()
		default:
			field = b.take()
		}
	}
}

func (b *tightening) take() int {
	b.Lock()
	defer b.Unlock()
	b.next++
	if b.next <= len(b.ranges) {
		b.report(fmt.Sprintf("tightening the bounds of field %d of %d", b.next, len(b.ranges)))
	}
	return b.next - 1
}

// note adds what a solution has in each field.
func (b *tightening) note(fields []state.Field, holds func(circuit.Lit) bool) {
	b.Lock()
	defer b.Unlock()
	for i, field := range fields {
		b.ranges[i] = b.ranges[i].With(field.Read(holds)...)
		if !field.Links && len(b.ranges[i].Values) > maxListed {
			b.ranges[i] = b.ranges[i].Widened()
		}
	}
}
