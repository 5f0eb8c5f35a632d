// Package strategy holds the ways to attack a problem. A strategy proposes other
// problems, and says how their solutions relate to the witnesses of the one that was
// asked. It calls no solver and gives no verdict: the scheduler does both.
package strategy

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// All lists the strategies. Of two that succeed with the same work, the earlier wins.
var All = []Strategy{Census, SubScope, BandedLinks, Weakening, StringAbstraction, WholeScope, Proof, Relevance, Counting, LongProof, Slicing, Blocks}

// Optional lists the names of the attempts that can be switched off without changing a verdict.
// Those of LongProof have the name of Proof, and go with it.
var Optional = []string{Census.Name, SubScope.Name, BandedLinks.Name, Weakening.Name, StringAbstraction.Name, Proof.Name, Relevance.Name, Counting.Name, Slicing.Name, Blocks.Name}

// A Relation says which answers carry over from an attempt to the problem that was asked.
type Relation int

// The relations.
const (
	// Under is an under-approximation: each of its solutions is a witness. That it has none proves nothing.
	Under Relation = 1 << iota
	// Over is an over-approximation: if it has no solution, there is no witness. A solution proves nothing.
	Over
	// Exact is both.
	Exact = Under | Over
)

// A Price says how many times the work of an attempt counts. The scheduler shares the machine by it.
type Price int64

// The prices, by how likely an attempt is to be the quickest way to a verdict.
const (
	Likely    Price = 1
	Plausible Price = 2
	Fallback  Price = 4
	Unlikely  Price = 32
	LongShot  Price = 128
)

// An Attempt is a problem to try in the place of another.
type Attempt struct {
	// Name is that of the technique, for statistics and for switching it off.
	Name     string
	Relation Relation
	// Cases holds one problem, or any number whose solutions are taken together.
	Cases  []query.Problem
	Price  Price
	Effort prover.Effort
	// Sparse asks for core-guided solving, which suits a witness that leaves most of the scope empty.
	Sparse bool
	// Unbounded has the cases refuted for every size, so the scope plays no part.
	Unbounded bool
	// Grown has a snapshot grown in blocks, and no formula made.
	Grown bool
	// Generations, unless 0, gives that to the SMT solver, with so many generations of instances.
	Generations int
}

// An Outcome is what became of an attempt that gave no verdict.
type Outcome struct {
	Answer solver.Answer
	// Solution is that of an over-approximation. It need not be a witness.
	Solution *value.Snapshot
	Stop     query.Stop
	// OverBudget says that a proof has run out of work, and not of things to try.
	OverBudget bool
}

// Try has the scheduler make an attempt. ok is false once the strategy has to end.
type Try func(Attempt) (out Outcome, ok bool)

// A Strategy is a series of attempts. It runs beside the others, and sees only its own outcomes.
type Strategy struct {
	Name string
	// Relation is the union of those of its attempts, so Exact says only that it can give either verdict.
	Relation Relation
	// Delay is the virtual time at which it starts. A strategy for hard questions waits, so that it costs easy ones nothing.
	Delay work.Amount
	// Lead, unless nil, gives its head start on a problem, which may be negative.
	Lead func(query.Problem) work.Amount
	// Propose tries the attempts in turn, the cheapest first.
	Propose func(p query.Problem, try Try)
}

// bounded returns the effort of an approximation, so many times the usual one. It is bounded so that the next attempt gets its turn.
func bounded(times work.Amount) prover.Effort {
	return prover.Effort{Base: times * work.Step, PerVariable: times * 100, Size: 10_000_000}
}
