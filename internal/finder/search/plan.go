package search

import (
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// A plan is how a search departs from looking for one plain witness. The zero plan does not.
type plan struct {
	// terms are encoded beside the constraints, and nothing is demanded of them. No symmetry
	// breaking or bound is derived from them, so a question may assume any of them.
	terms []core.Expr
	open  bool // see state.State.Open
	words int  // room for so many more numbered strings
	// ask replaces attempt.askOne. All constraints are then possibly true, and certainly where certain holds.
	ask func(a *attempt, certain circuit.Lit) (outcome, error)
	// prefer grants wishes that come before those for a plain witness, and reports whether they leave the number of objects open.
	prefer func(s *shrinker) bool
	rough  bool // any witness will do
	size   int  // unless 0, bounds each circuit
	brief  bool // no stage has middling numbers, unless the query spells some
	full   bool // no stage has fewer objects than the scope
}

// with returns a searcher for a related query, whose time counts as this one's.
func (s *searcher) with(q Query, p plan) *searcher {
	return &searcher{ctx: s.ctx, Query: q, plan: p, clock: s.clock}
}

// asking returns the searcher's query with other constraints.
func (s *searcher) asking(invariants, conditions, refuted []*core.Constraint) Query {
	return Query{
		Model: s.Model, Scope: s.Scope, Invariants: invariants, Conditions: conditions, Refuted: refuted,
		Depth: s.Depth, Jobs: s.Jobs, Program: s.Program, Tuning: s.Tuning,
	}
}

// truth returns where a term is certainly true, and where it may be at some depth.
func (a *attempt) truth(term int) (certain, possible circuit.Lit) {
	claim := a.encoder.Values.IsTrue(a.values[term], circuit.Bool(a.deepEnough))
	return claim.Certain, claim.Possible
}
