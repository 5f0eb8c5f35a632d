package schedule

import (
	"context"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Rechecker checks snapshots that no solver has made, but that are what is left of a witness.
type Rechecker struct {
	q        query.Query
	witness  *value.Snapshot
	readings []func(float64) value.Number // of rounded numbers, in which a snapshot has to be a witness too
}

// NewRechecker returns a checker that asks as much of a snapshot as was true of the witness.
func NewRechecker(ctx context.Context, q query.Query, witness *value.Snapshot) *Rechecker {
	r := &Rechecker{q: q, witness: witness}
	if q.Model.HasFloats() {
		r.readings = append(r.readings, datatype.Shortest)
		if loaded, fits := emf.Rounded(q.Model, witness, datatype.Exactly); fits && (loaded == witness || judge(ctx, q, loaded) == nil) {
			r.readings = append(r.readings, datatype.Exactly)
		}
	}
	return r
}

// Accepts reports whether a snapshot is a witness, also once EMF has rounded it. names gives the name
// in it of each object of the first witness that is left. The work is reported to the context's meter.
func (r *Rechecker) Accepts(ctx context.Context, snapshot *value.Snapshot, names map[string]string) bool {
	passes := func(s *value.Snapshot) bool {
		evaluator := eval.New(ctx, s)
		valid := judgeBy(evaluator, r.q) == nil
		work.Spend(ctx, work.Amount(evaluator.Steps()))
		return valid && (r.q.Goal == nil || r.q.Goal.Retrace(ctx, r.witness, s, names))
	}
	if !passes(snapshot) {
		return false
	}
	for _, read := range r.readings {
		if loaded, fits := emf.Rounded(r.q.Model, snapshot, read); !fits || loaded != snapshot && !passes(loaded) {
			return false
		}
	}
	return true
}
