// Package proof shows that a query has no witness of any size. It translates OCL into first-order logic,
// in which objects are terms and features are functions, and has package logic refute the result.
//
// That over-approximates. Take any snapshot, and let each term stand for the value that OCL gives
// it there. Every fact that is stated here is then true, so a contradiction rules out all witnesses.
// What is not modelled is an uninterpreted function, which can only keep a proof from being found.
//
// Facts have to be true even of terms that are built for a case that does not occur, such as a feature
// of null. Such a term stands for invalid. So every term is invalid, missing, or a value of its type.
package proof

import (
	"context"
	"errors"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Claim says that no valid snapshot meets some constraints.
type Claim struct {
	Model      *core.Model
	Invariants []*core.Constraint // have to be true
	Conditions []*core.Constraint // have to be true too, and are looked into first
	Refuted    []*core.Constraint // have to be anything but true
	Step       *Step              // unless nil, has to go wrong
}

// The costs of expansions, in generations. What the query itself says comes before what the model adds.
const (
	instanceCost  = 1
	unfoldingCost = 1
	invariantCost = 2
	distanceCost  = 2
	mandatoryCost = 6
	inductionCost = 2
	countingCost  = 3
)

// maxSize bounds the circuit of a proof.
const maxSize = 3_000_000

// errUnsupported ends the translation of something of which not even an over-approximation is known.
var errUnsupported = errors.New("the prover cannot express the query")

// MaxGenerations is so deep that the budget mostly ends a proof first.
const MaxGenerations = 32

// A Result says how an attempt at a proof has ended.
type Result struct {
	Proved             bool
	OverBudget         bool // more work may help
	Variables, Clauses int
}

// Prove tries to show a claim within a budget. It gives up when ctx ends.
func Prove(ctx context.Context, c Claim, budget work.Amount) Result {
	if len(guesses(c.question())) == 0 {
		return attempt(ctx, c, budget)
	}
	result := attempt(ctx, c, budget/8)
	if result.Proved {
		return result
	}
	c = withLemmas(ctx, c, budget*3/8)
	return attempt(ctx, c, budget/2)
}

func attempt(ctx context.Context, c Claim, budget work.Amount) (result Result) {
	ctx, cancel := work.Within(ctx, budget)
	defer cancel()
	_ = circuit.Build(func() { // A limit or an unsupported statement leaves the claim unproved.
		f := translate(ctx, c)
		result.Proved = f.Refute(MaxGenerations) == logic.Refuted
		result.Variables, result.Clauses = f.Statistics()
	})
	result.OverBudget = ctx.Err() != nil
	return result
}

// SMTLIB returns a problem that has no solution only if the claim is true. It has the instances of so many
// generations, or of fewer if the budget is too small for that. It is "" if the claim cannot be expressed.
func SMTLIB(ctx context.Context, c Claim, generations int, budget work.Amount) (problem string) {
	c = withLemmas(ctx, c, budget/2)
	for ; generations > 0 && problem == "" && ctx.Err() == nil; generations /= 2 {
		bounded, cancel := work.Within(ctx, budget)
		_ = circuit.Build(func() { problem = translate(bounded, c).SMTLIB(generations) })
		cancel()
	}
	return problem
}

// question returns the expressions of a claim other than the invariants.
func (c Claim) question() []core.Expr {
	return append(core.Closed(c.Conditions, c.Refuted), c.Step.reads()...)
}

type (
	lit  = circuit.Lit
	term = *logic.Term
)

// The constants.
const (
	always = circuit.True
	never  = circuit.False
)

// A translator states the facts of one claim.
type translator struct {
	*logic.Formula
	model  *core.Model
	sorts  *sorts
	survey *survey

	symbols     map[symbol]*logic.Symbol
	meanings    map[term]*meaning
	results     map[atDepth[term]]val
	tests       map[sortTest]lit
	quantifiers map[atDepth[quantifier]]lit
	// depth counts the generic elements that are in use. Only what is made at depth 0 ever reaches the solver.
	depth int
	heaps int // that have been made

	featureOf map[*logic.Symbol]*types.Feature
	nesting   *logic.Sorts // nil until it is needed

	aggregates map[term][]aggregate // of each collection
	closures   []closure
	sized      []term // the collections whose sizes have been compared

	null, yes, no term
	has           *logic.Symbol
}

func translate(ctx context.Context, c Claim) *logic.Formula {
	t := &translator{
		model: c.Model, survey: surveyOf(append(c.question(), core.Closed(c.Invariants)...), c.Step),
		symbols: map[symbol]*logic.Symbol{}, meanings: map[term]*meaning{}, tests: map[sortTest]lit{}, featureOf: map[*logic.Symbol]*types.Feature{},
		aggregates: map[term][]aggregate{}, results: map[atDepth[term]]val{}, quantifiers: map[atDepth[quantifier]]lit{},
	}
	t.sorts = newSorts(c.Model, t.survey.unlimited, t.survey.created)
	t.Formula = logic.New(ctx, t.sorts.signature())
	t.Limit = maxSize
	t.declareConstants()
	for _, condition := range c.Conditions {
		t.require(condition, instanceCost)
	}
	for i, distance := range distances(c.question(), c.Invariants) {
		t.require(c.Invariants[i], invariantCost+distanceCost*distance)
	}
	for _, claim := range c.Refuted {
		t.Assert(t.expr(claim.Closed(), &env{}).yes.Not())
	}
	if c.Step != nil {
		t.Assert(t.goesWrong(c.Step))
	}
	t.requireMultiplicities()
	return t.Formula
}

// require states that a constraint is true. A value that oclfind cannot compute might be.
func (t *translator) require(c *core.Constraint, cost int) {
	isMet := func(v val) lit {
		if v.missing != never && mayBeUnknown(c.Body) {
			return t.Or(v.yes, v.missing)
		}
		return v.yes
	}
	if c.Class == nil || c.Existential {
		t.Assert(isMet(t.expr(c.Closed(), &env{})))
		return
	}
	t.forEachInstance(c.Class, cost, func(self term) lit { return isMet(t.expr(c.Body, new(env).with(c.Self, t.of(self)))) })
}

// forEachInstance states a fact about all instances of a class.
func (t *translator) forEachInstance(class *types.Class, cost int, fact func(term) lit) {
	instances := t.sorts.first(class)
	t.ForAll(always, logic.Range{Sorts: instances}, cost, func(x term) lit { return t.Implies(t.Is(x, instances), fact(x)) })
}
