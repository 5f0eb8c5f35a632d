package search

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/oclfind/oclfind/internal/circuit"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/scope"
)

// A stage is a part of the scope. A witness in it is a witness, and a smaller
// and plainer one than the whole scope would give; None needs the whole scope.
type stage struct {
	objects   int // of each class
	magnitude int64
}

// Limits on a stage that is not the whole scope, past which the next gets its turn.
const (
	stageBudget = 2_000_000 // propagations
	stageSize   = 4_000_000
)

// smallMagnitude is that of the first stages. Recursion over so few numbers can be unfolded number by number.
const smallMagnitude = 127

// stages returns the parts to try before the whole scope, smallest first.
func (s *searcher) stages(sc *scope.Scope) []stage {
	if s.Tuning.NoStages {
		return nil
	}
	most, slots := 0, 0
	for _, r := range sc.Counts {
		most, slots = max(most, r.Upper), slots+r.Upper
	}
	var stages []stage
	for objects := 1; 2*objects <= most; objects = objects*3 - 1 {
		stages = append(stages, stage{objects, smallMagnitude})
	}
	stages = append(stages, stage{scope.MaxCount, smallMagnitude})
	if roomy := max(int64(1)<<bits.Len64(uint64(4*max(sc.LargestLiteral(), int64(slots))))-1, 4095); roomy < 1<<24 {
		stages = append(stages, stage{2, roomy}, stage{scope.MaxCount, roomy})
	}
	return append(stages, stage{2, 0})
}

// climb searches a scope stage by stage. budget bounds the last.
func (s *searcher) climb(sc *scope.Scope, budget int64) (outcome, error) {
	var tried []*scope.Scope
	var stubborn *scope.Scope // the first stage that ran out of budget
	for _, st := range s.stages(sc) {
		part := sc.Narrow(st.objects, st.magnitude)
		whole := maps.Equal(part.Counts, sc.Counts)
		if whole && st.magnitude == 0 || slices.ContainsFunc(tried, func(other *scope.Scope) bool { return other.Covers(part) }) {
			continue
		}
		limits := limits{budget: stageBudget, size: stageSize}
		if whole {
			limits.size, limits.budgetIfExact = circuit.MaxSize, budget
		}
		out, err := s.attempt(part, limits)
		if err != nil || out.verdict == Found || s.ctx.Err() != nil || whole && !out.narrowed {
			return out, err
		}
		if !out.narrowed {
			part.Magnitude = 0
		}
		if tried = append(tried, part); out.overBudget && stubborn == nil {
			stubborn = part
		}
	}
	// A hard witness may be much easier to find in the stage, and None needs the
	// whole scope, so the two take turns.
	for turn := int64(8 * stageBudget); stubborn != nil && turn < budget; turn *= 8 {
		out, err := s.attempt(sc, limits{budget: turn, size: circuit.MaxSize})
		if err != nil || !out.overBudget {
			return out, err
		}
		if out, err = s.attempt(stubborn, limits{budget: turn, size: circuit.MaxSize}); err != nil || out.verdict == Found {
			return out, err
		}
		if !out.overBudget || turn > sat.Unlimited/8 {
			break
		}
	}
	return s.attempt(sc, limits{budget: budget, size: circuit.MaxSize})
}
