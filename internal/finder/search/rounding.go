package search

import (
	"math"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Arithmetic is exact, but EMF rounds an EFloat or an EDouble as it loads a
// snapshot. This file keeps a search from showing a witness that is then none.

// roundingRetries is how many other witnesses are tried in place of one that rounding spoils.
const roundingRetries = 6

func spoiltByRounding() outcome {
	return unknown("size", "some snapshots are witnesses only until EMF rounds their EFloat or EDouble values: "+
		"give --scope values that floating point holds exactly, or declare EBigDecimal")
}

// inBinary reads a floating-point number as what it is in arithmetic.
var inBinary = datatype.Exactly

// inDecimal reads a floating-point number as the shortest literal of OCL that equals it in Java, where literals are doubles.
func inDecimal(x float64) value.Number {
	n, _ := value.ParseNumber(strconv.FormatFloat(x, 'f', -1, 64))
	return n.AsReal(true)
}

// rounded returns a snapshot as EMF holds it. That is the snapshot itself if no value changes, and nil if one overflows.
func (s *searcher) rounded(snapshot *value.Snapshot, read func(float64) value.Number) *value.Snapshot {
	result, changed := &value.Snapshot{}, false
	for _, o := range snapshot.Objects {
		result.Add(o.Name, o.Class)
	}
	for _, o := range snapshot.Objects {
		for _, f := range o.Class.Features {
			t, rounds := s.Model.FloatType(f)
			for _, v := range o.Stored(f) {
				if n, isNumber := v.(value.Number); isNumber && rounds {
					nearest := t.Nearest(n)
					if math.IsInf(nearest, 0) {
						return nil
					}
					v = read(nearest)
					changed = changed || !value.Equal(v, n)
				}
				result.Object(o.Name).Append(f, result.Own(v))
			}
		}
	}
	if !changed {
		return snapshot
	}
	result.Finish()
	return result
}

// spoils reports whether a snapshot is a witness, but is none once it has been rounded.
func (s *searcher) spoils(snapshot *value.Snapshot, read func(float64) value.Number) bool {
	if !s.Model.HasFloats() {
		return false
	}
	rounded := s.rounded(snapshot, read)
	if rounded == snapshot {
		return false
	}
	ctx, cancel := s.withGrace()
	defer cancel()
	return (rounded == nil || s.judge(ctx, rounded) != nil) && s.judge(ctx, snapshot) == nil
}

// isFragile reports whether rounding may matter to a witness. The evaluator alone
// cannot tell whether it does to a run, so with a Goal every change counts.
func (s *searcher) isFragile(snapshot *value.Snapshot) bool {
	if s.Goal != nil && s.Model.HasFloats() {
		return s.rounded(snapshot, inBinary) != snapshot
	}
	return s.spoils(snapshot, inBinary)
}

// acceptPlain shrinks the solver's last solution, in which goal holds, and has it checked. If rounding
// spoils it, others are tried. Failing to find one proves nothing, so the outcome is never None.
func (a *attempt) acceptPlain(goal circuit.Lit, absences [][]circuit.Lit) (outcome, error) {
	state, asserted := a.encoder.State, len(a.asserted)
	holds := a.shrink(goal, nil, absences...)
	var wishes []circuit.Lit
	for try := 0; ; try++ {
		snapshot := state.Decode(holds)
		sound := !a.spoils(snapshot, inDecimal)
		if sound && (try > 0 || !a.isFragile(snapshot)) {
			return a.acceptAs(snapshot, holds)
		}
		if try == roundingRetries {
			return spoiltByRounding(), nil
		}
		// The latest wishes come first, since the earlier ones did not help.
		wishes = append(state.RoundedOtherwise(holds), wishes...)
		a.asserted = a.asserted[:asserted]
		a.restart()
		result, err := a.decide(goal)
		switch {
		case err != nil:
			return outcome{}, err
		case result != solver.Satisfiable && sound:
			return a.acceptAs(snapshot, holds)
		case result != solver.Satisfiable:
			return spoiltByRounding(), nil
		}
		other := a.shrink(goal, slices.Concat(wishes, state.Representable()))
		if sound && a.spoils(state.Decode(other), inDecimal) {
			return a.acceptAs(snapshot, holds)
		}
		holds = other
	}
}
