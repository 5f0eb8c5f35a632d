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

// roomy returns that scope, or nil unless more than a few objects are demanded and some default may grow.
func (q Query) roomy(p query.Problem) *scope.Scope {
	if p.Bounds.LeastObjects() <= scope.FewObjects || q.Minimal || q.KeepSMTLIB || q.Goal != nil || q.Bounds != nil || q.effort().Growing == 0 {
		return nil
	}
	return p.Bounds.Roomy(p.Reads())
}

// growLarge comes before the search of a large scope, which may take long to show that its defaults are too small. A plain
// witness keeps to the defaults if it can, and a random one needs the room for its variety. Its verdict may be Unknown.
func (q Query) growLarge(ctx context.Context, p query.Problem, roomy *scope.Scope) (*Result, error) {
	p.Proving = q.effort().Proving
	proof, err := schedule.Prove(ctx, p)
	if err != nil {
		return nil, err
	}
	if proof.Proved {
		return Pursue(ctx, q, p, proof)
	}
	if roomy == nil || !q.samples() {
		if grown, err := q.growIn(ctx, p, p.Bounds); err != nil || roomy == nil || grown.Verdict == query.Found {
			return grown, err
		}
	}
	return q.growIn(ctx, p, roomy)
}

// growIn grows a witness in some scope for a problem. The verdict is Found or Unknown.
func (q Query) growIn(ctx context.Context, p query.Problem, bounds *scope.Scope) (*Result, error) {
	grower := schedule.NewGrower(p.In(bounds))
	if grower == nil {
		return &Result{}, nil
	}
	var r *rand.Rand
	if q.samples() {
		r = rand.New(rand.NewPCG(*q.Seed, 0))
	}
	found, err := grower.Grow(ctx, r)
	if err != nil || found.Verdict != query.Found {
		return &Result{Result: found}, err
	}
	if r == nil {
		found.Witness = Shrink(ctx, p.In(bounds), found)
	}
	return q.describe(ctx, p.In(bounds.Holding(found.Witness, p.Bounds, p.Reads())), found), nil
}
