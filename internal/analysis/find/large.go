package find

import (
	"context"
	"math/rand/v2"

	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// The defaults that fit a query may leave no room for all that the objects need which a scope demands. To double them
// again and again would take long, and gives formulas that are too large. So a witness is grown in a roomy scope.

// mayGrow reports whether a witness can be grown for a scope that demands more than so many objects.
func (q Query) mayGrow(p query.Problem, objects int) bool {
	return p.Bounds.LeastObjects() > objects && !q.Minimal && !q.KeepSMTLIB && q.Budget == 0 && q.Goal == nil
}

// growLarge comes before the search of a large scope. It returns nil unless it finds a proof, or a witness in that scope or in a roomy one.
func (q Query) growLarge(ctx context.Context, p query.Problem) (*Result, error) {
	theorem := p
	theorem.Proving = q.effort().Proving
	proof, err := schedule.Prove(ctx, theorem)
	if err != nil {
		return nil, err
	}
	if proof.Proved {
		return Pursue(ctx, q, theorem, proof)
	}
	if grown, err := q.growIn(ctx, p, p.Bounds); grown != nil || err != nil {
		return grown, err
	}
	return q.growRoomy(ctx, p)
}

// growRoomy returns a witness in a roomy scope, or nil if it finds none or the defaults may not grow.
func (q Query) growRoomy(ctx context.Context, p query.Problem) (*Result, error) {
	roomy := p.Bounds.Roomy(p.Reads())
	if roomy == nil || q.Bounds != nil || q.effort().Growing == 0 {
		return nil, nil
	}
	return q.growIn(ctx, p, roomy)
}

func (q Query) growIn(ctx context.Context, p query.Problem, bounds *scope.Scope) (*Result, error) {
	grower := schedule.NewGrower(p.In(bounds))
	if grower == nil {
		return nil, nil
	}
	var r *rand.Rand
	if q.samples() {
		r = rand.New(rand.NewPCG(*q.Seed, 0))
	}
	found, err := grower.Grow(ctx, r)
	if err != nil || found.Verdict != query.Found {
		return nil, err
	}
	if r == nil {
		found.Witness = Shrink(ctx, p.In(bounds), found)
	}
	return q.describe(ctx, p.In(bounds.Holding(found.Witness, p.Bounds, p.Reads())), found), nil
}
