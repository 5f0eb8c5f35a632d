package schedule

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Arithmetic is exact, but EMF rounds an EFloat or an EDouble as it loads a
// snapshot. This file keeps a search from showing a witness that is then none.

// roundingRetries is how many other witnesses are tried in place of one that rounding spoils.
const roundingRetries = 6

// SpoiltByRounding is the Stop of a search whose solutions are witnesses only until they are rounded.
var SpoiltByRounding = query.StopAt(query.Size, remark.Rounded, "some snapshots are witnesses only until EMF rounds their EFloat or EDouble values")

// spoils reports whether rounding changes what is said of a witness: that it is one,
// that the goal's run starts in it, or what the values of the problem's terms are.
func spoils(p *prover.Prover, snapshot *value.Snapshot, holds func(circuit.Lit) bool, read func(float64) value.Number) bool {
	q := p.Problem
	loaded, fits := emf.Rounded(q.Model, snapshot, read)
	if loaded == snapshot && fits {
		return false
	}
	ctx, cancel := WithGrace(p.Context())
	defer cancel()
	passes := func(s *value.Snapshot) bool {
		return judge(ctx, q.Query, s) == nil && (p.Goal == nil || p.Goal.Replay(ctx, s, holds) == nil)
	}
	survives := fits && passes(loaded) && slices.EqualFunc(Evaluate(ctx, snapshot, q.Terms...), Evaluate(ctx, loaded, q.Terms...), value.Equal)
	return !survives && passes(snapshot)
}

// RoundingSpoils reports whether a solution must not be shown, because EMF would load another snapshot of which the answer is not true.
func RoundingSpoils(p *prover.Prover, snapshot *value.Snapshot, holds func(circuit.Lit) bool) bool {
	return spoils(p, snapshot, holds, datatype.Shortest)
}

// acceptRounded optimises the last solution, which is certain, and has it checked. If rounding
// spoils it, others are tried. Failing to find one proves nothing, so the answer is never Unsatisfiable.
func acceptRounded(p *prover.Prover, prefer prover.Preference, absences prover.Absences) (strategy.Outcome, error) {
	state, rollBack := p.Encoder.State, p.Session.Checkpoint()
	holds := p.Optimise(prefer, p.Certain, absences)
	var otherwise []circuit.Lit
	for try := 0; ; try++ {
		snapshot := p.Snapshot(holds)
		sound := prefer == nil || !RoundingSpoils(p, snapshot, holds)
		// A witness that only binary arithmetic spoils may be shown, but one try is made for a better one.
		if sound && (prefer == nil || try > 0 || !spoils(p, snapshot, holds, datatype.Exactly)) {
			return Accept(p, snapshot, holds)
		}
		if try == roundingRetries {
			return strategy.Outcome{Stop: SpoiltByRounding}, nil
		}
		// The latest soft constraints come first, since the earlier ones did not help.
		otherwise = append(state.RoundedOtherwise(holds), otherwise...)
		rollBack()
		var other func(circuit.Lit) bool
		if p.Check(p.Certain) == solver.Satisfiable {
			other = p.Optimise(prefer, p.Certain, nil, slices.Concat(otherwise, state.Representable())...)
		}
		switch {
		case sound && (other == nil || RoundingSpoils(p, p.Snapshot(other), other)):
			return Accept(p, snapshot, holds)
		case other == nil:
			return strategy.Outcome{Stop: SpoiltByRounding}, nil
		}
		holds = other
	}
}
