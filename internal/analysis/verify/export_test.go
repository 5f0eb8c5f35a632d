package verify

import (
	"context"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// ShrunkFromFull finds a bad run from a state with all the objects that the scope allows, and shrinks that
// state. It returns the run before and after, or nil if there is none.
func ShrunkFromFull(ctx context.Context, q Question, s *core.Step, further int) (before, after *step.Trace, err error) {
	c, err := newChecker(ctx, q, q.Behaviour.Steps)
	if err != nil {
		return nil, nil, err
	}
	g := c.newGoal(breaks(s, further, nil))
	c.Goal = g
	p, full := c.Resolve(), c.Query
	full.Scope = q.Scope.Clone()
	for class, r := range p.Bounds.Counts {
		full.Scope.Classes[class] = types.Range{Lower: r.Upper, Upper: r.Upper}
	}
	found, err := schedule.Solve(ctx, full.Resolve(), 4*work.Step, nil)
	if err != nil || found.Verdict != query.Found {
		return nil, nil, err
	}
	first, _ := g.replays.Load(found.Witness)
	return first.(*replay).trace, g.replayOf(find.Shrink(ctx, p, found)).trace, nil
}
