package proof

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Induction often fails on the question as it is asked, and succeeds on a more general fact about a recursive
// operation. So simple facts are guessed, as in Houdini, and those that have a proof of their own become invariants.

// guesses returns facts that may be true of the results of the recursive operations that a question calls.
func guesses(question []core.Expr) (found []*core.Constraint) {
	var tested []types.Type
	core.WalkCalled(question, func(e core.Expr) {
		if meta, ok := e.Type().(types.Meta); ok && types.Is[*types.Class](meta.Of) {
			tested = seq.AppendNew(tested, meta.Of)
		}
	})
	ops, recursive := core.Reachable(question), surveyOf(question, nil).recursive
	for _, op := range slices.Backward(ops) {
		overrides := func(other *core.Operation) bool { return other != op && slices.Contains(other.Variants(), op) }
		if op.Owner == nil || op.Returns == nil || slices.ContainsFunc(ops, overrides) ||
			!slices.ContainsFunc(op.Variants(), func(variant *core.Operation) bool { return recursive[variant] }) ||
			!seq.All(op.Vars, func(v *core.Var) bool { return types.Is[*types.Class](v.Type) }) {
			continue
		}
		vars := seq.Map(op.Vars, func(v *core.Var) *core.Var { return &core.Var{Type: v.Type} })
		call := &core.Call{Node: core.Node{T: op.Returns, At: op.Pos}, Op: op, Args: core.Uses(vars, op.Pos)}
		for _, fact := range factsAbout(call, tested) {
			for _, v := range vars[1:] {
				fact = core.Quantify(library.ForAll, core.Instances(v.Type.(*types.Class)), v, fact)
			}
			found = append(found, &core.Constraint{Class: op.Owner, Self: vars[0], Body: fact})
		}
	}
	return found
}

// factsAbout returns guesses about a result. tested are the classes that the question names.
func factsAbout(result core.Expr, tested []types.Type) []core.Expr {
	at := result.Pos()
	facts := []core.Expr{core.Apply(library.Not, core.Apply(library.IsInvalid, result)), core.Apply(library.IsDefined, result)}
	switch typ := result.Type(); {
	case typ == types.Integer || typ == types.Real:
		zero := core.Integer(0, at)
		facts = append(facts, core.Apply(library.GreaterOrEqual, result, zero), core.Apply(library.Greater, result, zero))
	case types.Is[types.Collection](typ):
		facts = append(facts, core.Apply(library.NotEmpty, result))
	case types.Is[*types.Class](typ):
		for _, class := range tested {
			if !types.Conforms(typ, class) && !types.Disjoint(typ, class) {
				isKind := core.Apply(library.IsKindOf, result, core.TypeValue(class, at))
				facts = append(facts, isKind, core.Apply(library.Not, isKind))
			}
		}
	}
	return facts
}

// withLemmas returns a claim with the guesses that can be proved as further invariants. They share the budget.
func withLemmas(ctx context.Context, c Claim, budget work.Amount) Claim {
	guessed := guesses(c.question())
	for _, guess := range guessed {
		lemma := Claim{Model: c.Model, Invariants: c.Invariants, Refuted: []*core.Constraint{guess}}
		if attempt(ctx, lemma, budget/work.Amount(len(guessed))).Proved {
			c.Invariants = append(slices.Clip(c.Invariants), guess)
		}
	}
	return c
}
