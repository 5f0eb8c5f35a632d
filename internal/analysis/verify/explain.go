package verify

import (
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An obligation is a property that has no witness if the promises are kept.
type obligation struct {
	step   *core.Step // with which its runs start, or nil for liveness
	sought property
}

// ofEachStep returns an obligation for each step.
func (c *checker) ofEachStep(sought func(*core.Step) property) []obligation {
	return seq.Map(c.steps, func(s *core.Step) obligation { return obligation{s, sought(s)} })
}

// explain adds to promises that are kept, if that is asked for, a minimal set of the invariants, multiplicities and
// conditions that they need. One that is left out is no longer assumed, but a step that touches it still has to establish it.
func (c *checker) explain(t *tally, obligations ...obligation) (err error) {
	if !c.Explain || !t.holds() {
		return nil
	}
	whole := c.Query
	whole.Goal = c.newGoal(nil) // for what it reads
	budget := 20 * (work.Step + max(t.work, 0))
	first := whole.Resolve()
	widest := first.Bounds
	if reached := t.bounds(); reached.Grown {
		widest = reached
	}
	t.Explanation, err = explain.Minimise(first, widest, nil, explain.Demands(whole), func(part query.Query, bounds *scope.Scope) (query.Result, error) {
		for _, o := range obligations {
			q := c.assuming(part, o)
			result, err := schedule.Solve(c.ctx, q.In(bounds.Refit(q.Scope, q.Reads())), budget, nil)
			if err != nil || result.Verdict != query.None {
				return result, err
			}
		}
		return query.Result{Verdict: query.None}, nil
	})
	t.note(t.Explanation.Remarks()...)
	return err
}

// assuming returns the search for a witness of an obligation among the states that meet only a part of the query.
// It has no tight bounds, since those follow from all invariants.
func (c checker) assuming(part query.Query, o obligation) query.Query {
	if c.contract {
		c.labelling = c.labellingFor(o.step)
	}
	c.Query, c.tightener, c.reserve = part, nil, nil
	c.Conditions = slices.Concat(part.Conditions, singleValued(part))
	// Liveness only assumes that the later states are valid, so what is left out is left out of them too.
	if o.step == nil {
		c.valid, c.closed = c.demanded()
		c.waived = part.Scope.Loose
	}
	q := c.Query
	q.Goal = c.newGoal(o.sought)
	return q
}

// singleValued demands at most one object of each single-valued reference whose multiplicity
// is left out. Statements have no meaning on a first state in which it has more.
func singleValued(q query.Query) (conditions []*core.Constraint) {
	for _, f := range q.Model.Stored() {
		if q.Scope.Loose[f] && f.Target() != nil && !f.Mult.Many() {
			self := core.Self(f.Owner)
			several := core.Apply(library.IsInvalid, core.Read(self.Use(f.Pos), f))
			conditions = append(conditions, &core.Constraint{Name: f.Name, Class: f.Owner, Self: self, Body: core.Apply(library.Not, several)})
		}
	}
	return conditions
}

// demanded returns those invariants of a valid state that the query demands of the first one, and their expressions.
func (c *checker) demanded() (invariants []*core.Constraint, closed []core.Expr) {
	for i, invariant := range c.valid {
		if slices.Contains(c.Invariants, invariant) {
			invariants, closed = append(invariants, invariant), append(closed, c.closed[i])
		}
	}
	return invariants, closed
}

// assumed returns where the first state is as valid as the query demands.
func (p *encoding) assumed() sym.Claim {
	checks := p.Start.WellFormed()
	_, closed := p.goal.demanded()
	for _, invariant := range closed {
		checks = append(checks, heap.Check{Claim: p.Holds(invariant, p.Start, stmt.Binding{})})
	}
	return p.allOf(checks)
}

// wellFormed returns the checks of a state's declarations, other than the multiplicities that are waived.
func (p *encoding) wellFormed(h *heap.Heap) []heap.Check {
	return slices.DeleteFunc(h.WellFormed(), func(check heap.Check) bool {
		return !check.Containment && len(p.goal.waived) > 0 && slices.ContainsFunc(p.goal.Model.Stored(), func(f *types.Feature) bool {
			return p.goal.waived[f] && f.String() == check.Name
		})
	})
}
