package search

import (
	"github.com/oclfind/oclfind/internal/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/source"
)

// A plan is how a search departs from looking for one plain witness. The zero plan does not.
type plan struct {
	// terms are encoded beside the constraints, and nothing is demanded of them. No symmetry
	// breaking or bound is derived from them, so a question may assume any of them.
	terms []core.Expr
	open  bool // see symbolic.State.Open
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

// restart gives the attempt a new solver, which knows what went through assert and nothing else.
func (a *attempt) restart() {
	a.solver, a.writer = sat.New(), circuit.NewWriter(a.encoder.Circuit, a)
	if a.formula != nil {
		a.formula = &sat.Formula{}
	}
	for _, l := range a.asserted {
		a.writer.Assert(l)
	}
	a.stats.Clauses = a.writer.Clauses
	a.encoder.Limit += a.writer.Clauses // writing them again is no growth
}

// exclude demands, until the next restart, that some of the facts do not hold.
func (a *attempt) exclude(facts []circuit.Lit) {
	clause := make([]int32, len(facts))
	for i, l := range facts {
		clause[i] = a.writer.Literal(l.Not())
	}
	a.AddClause(clause)
}

// truth returns where a term is certainly true, and where it may be at some depth.
func (a *attempt) truth(term int) (certain, possible circuit.Lit) {
	claim := a.encoder.IsTrue(a.values[term], circuit.Bool(a.deepEnough))
	return claim.Certain, claim.Possible
}

// blamed returns a test for the assumptions that are in the solver's last core.
func (a *attempt) blamed() func(circuit.Lit) bool {
	core := map[int32]bool{}
	for _, l := range a.solver.Core() {
		core[l] = true
	}
	return func(l circuit.Lit) bool { return core[a.writer.Literal(l)] }
}

// lastBlamed returns the place of the last of some assumptions that is in the solver's core, or -1.
func (a *attempt) lastBlamed(assumed []circuit.Lit) int {
	blamed, last := a.blamed(), len(assumed)-1
	for last >= 0 && !blamed(assumed[last]) {
		last--
	}
	return last
}

func condition(body core.Expr) []*core.Constraint { return []*core.Constraint{{Body: body}} }

func constant(v value.Value, t types.Type) core.Expr { return core.Constant(v, t, source.Pos{}) }

// some returns source->exists(x | test(x)).
func some(source core.Expr, test func(x core.Expr) core.Expr) core.Expr {
	x := &core.Var{Name: "x", Type: source.Type().(types.Collection).Elem}
	node := core.Node{T: types.Boolean, At: source.Pos()}
	return &core.Loop{Node: node, Op: library.ByID(library.Exists), Source: source, Vars: []*core.Var{x}, Body: test(x.Use(node.At))}
}

// anyOf returns the disjunction of a list, as a balanced tree.
func anyOf(list []core.Expr) core.Expr {
	switch len(list) {
	case 0:
		return constant(value.False, types.Boolean)
	case 1:
		return list[0]
	}
	return core.Apply(library.Or, anyOf(list[:len(list)/2]), anyOf(list[len(list)/2:]))
}

// instanceOf says that a concrete class has a direct instance.
func instanceOf(class *types.Class) core.Expr {
	return some(core.Instances(class), func(x core.Expr) core.Expr {
		return core.Apply(library.IsTypeOf, x, constant(value.Type{Type: class}, types.Meta{Of: class}))
	})
}

// inFeature says that test is true of the values, as a collection, that some object stores in f.
func inFeature(f *types.Feature, test func(values core.Expr) core.Expr) core.Expr {
	return some(core.Instances(f.Owner), func(x core.Expr) core.Expr {
		var values core.Expr = &core.Navigate{Node: core.Node{T: f.Type(), At: f.Pos}, Source: x, Feature: f}
		if !f.Mult.Many() {
			values = core.Apply(library.AsSingleton, values)
		}
		return test(values)
	})
}

func notEmpty(values core.Expr) core.Expr { return core.Apply(library.NotEmpty, values) }
