// Package blocks grows a snapshot, where a solver would search all snapshots at once. A block is one new object
// with whatever that takes. It is repaired against the part that is already there, and taken back if that fails,
// so the snapshot is valid between blocks, and the work is about linear in its size. It can only find witnesses.
package blocks

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/repair"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Solver returns a witness of a small problem if it finds one within a budget, and else nil.
type Solver func(ctx context.Context, p query.Problem, budget work.Amount) *value.Snapshot

// A Generator grows snapshots for one problem. It is for one goroutine. What it returns has yet to be checked.
type Generator struct {
	// Stall says how far the last snapshot that failed has come, and what was most often in the way.
	Stall string

	problem query.Problem
	solve   Solver
	normal  *rewrite.Normalizer
	outline *repair.Outline

	invariants []*draft.Rule // count from the first object on
	goals      []goal
	examples   map[*types.Class]*value.Snapshot // see example
	grown      int                              // objects, in all snapshots so far
	asked      work.Amount                      // of the solver, for classes that the scope does not demand
}

// A goal is a rule of the question, which a small snapshot may be unable to meet.
type goal struct {
	*draft.Rule
	// negated is the invariant that the goal wants broken, if any. It is kept wherever the goal can do without.
	negated []*draft.Rule
}

// Suits reports whether a generator can take on a problem.
func Suits(p query.Problem) bool {
	return p.Goal == nil && len(p.Scope.Loose) == 0 && !p.KeepFormula && !p.Bounds.IsOverfull() &&
		seq.All(p.Model.Classes, func(c *types.Class) bool { return !c.SharesOrder() })
}

// New returns a generator for a problem that suits it. The solver makes the blocks that repair cannot.
func New(p query.Problem, solve Solver) *Generator {
	g := &Generator{problem: p, solve: solve, normal: &rewrite.Normalizer{}, outline: repair.NewOutline(p.Bounds), examples: map[*types.Class]*value.Snapshot{}}
	rules := func(c *core.Constraint, e core.Expr) []*draft.Rule { return draft.Rules(c.String(), g.normal.Expr(e)) }
	addGoals := func(c *core.Constraint, e core.Expr, negated []*draft.Rule) {
		for _, r := range rules(c, e) {
			g.goals, negated = append(g.goals, goal{r, negated}), nil
		}
	}
	for _, c := range slices.Concat(p.Invariants, p.Conditions) {
		switch {
		case c.Body == p.Scope.Rooted: // The draft sees to that.
		case c.Class != nil && !c.Existential:
			g.invariants = append(g.invariants, rules(c, c.Closed())...)
		default:
			addGoals(c, c.Closed(), nil)
		}
	}
	for _, c := range p.Refuted {
		var negated []*draft.Rule
		if c.Class != nil && !c.Existential {
			negated = rules(c, c.Closed())
		}
		addGoals(c, core.Apply(library.Not, c.Closed()), negated)
	}
	return g
}

// maxStarts bounds how often a snapshot is begun afresh.
const maxStarts = 3

// Grow returns a snapshot with a random size, fair structure and plausible values. If r
// is nil, it has few objects, few links and plain values instead. It returns nil if it gets stuck.
func (g *Generator) Grow(ctx context.Context, r *rand.Rand) *value.Snapshot {
	plain := r == nil
	if plain {
		r = rand.New(rand.NewPCG(0, 0))
	}
	var spent work.Amount
	for start := 0; start < maxStarts && ctx.Err() == nil; start++ {
		w := g.newGrowth(ctx, r, plain)
		w.budget -= spent
		w.keepsNegated = start == 0
		begun := w.begin(start > 0)
		if begun && w.run() {
			g.grown += len(w.draft.Objects)
			return w.draft.Snapshot()
		}
		if start == 0 {
			g.Stall = w.stall()
		}
		// A large snapshot is begun again only if it has nearly worked.
		if !begun || w.census.size > scope.ManyObjects && (len(w.pending()) > 0 || 2*len(w.draft.Objects) < w.census.size) {
			return nil
		}
		spent += w.draft.Work()
	}
	return nil
}

// Vary returns a witness with the same objects as another, but with random links and plausible values where it can have them, or nil.
func (g *Generator) Vary(ctx context.Context, r *rand.Rand, witness *value.Snapshot) *value.Snapshot {
	w := g.newGrowth(ctx, r, false)
	if !w.keep() || !w.start(witness) || len(w.draft.Objects) != len(witness.Objects) {
		return nil
	}
	w.census.closed = true
	for _, goal := range g.goals {
		w.draft.Enforce([]*draft.Rule{goal.Rule})
	}
	if !w.mender.Settle(0) {
		return nil
	}
	w.draft.EndBlock()
	w.checkpoints = []checkpoint{w.here()}
	w.vary(w.draft.Objects)
	w.enrich()
	w.audit()
	return w.draft.Snapshot()
}
