package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The limits on retryGrown at first, and once all that was easier has been reported.
var (
	firstRetry = limits{budget: 10 * stageBudget, size: surveySize}
	lastRetry  = limits{budget: 64 * stageBudget, size: 4 * surveySize}
)

// retryGrown asks again whether an invariant that no snapshot in the scope breaks alone can be broken, where
// the defaults of the scope have grown to the sizes that this would take. Only None there leaves the verdict None.
func (l *linter) retryGrown(sus *suspicion, effort limits) error {
	grown := l.query(sus.holds, nil, sus.Invariant).resolve()
	before := l.scope.Entries(true)
	larger := slices.DeleteFunc(grown.Entries(true), func(e scope.Entry) bool { return slices.Contains(before, e) })
	if len(larger) == 0 {
		return nil
	}
	v := &survey{searcher: l.with(l.Query, plan{terms: l.terms})}
	err := v.alone(grown, sus.question, effort)
	sus.OrderDependent = sus.OrderDependent || sus.unordered && sus.verdict == None
	if sus.overBudget {
		sus.reason += ": give that --scope to search it until the --timeout"
	}
	if sus.verdict == Unknown {
		sus.reason = "it does in this scope, but breaking it may take " + scope.Text(larger) + ", where " + sus.reason
	}
	return err
}

// explainRedundancy finds what an invariant follows from.
func (l *linter) explainRedundancy(sus *suspicion) (err error) {
	if err := l.explainLack(sus, sus.Invariant); err != nil {
		return err
	}
	sus.Endless = None
	if recurses(l.only(sus.Explanation.Core).reads()) {
		sus.Endless, err = l.guardsRecursion(sus)
	}
	return err
}

// recurses reports whether evaluating roots can call an operation that can call itself.
func recurses(roots []core.Expr) bool {
	return slices.ContainsFunc(core.Reachable(roots), func(op *core.Operation) bool {
		return slices.Contains(core.Reachable([]core.Expr{op.Body}), op)
	})
}

// guardsRecursion looks for a snapshot that breaks an invariant, and in which each other is true or has a call that never ends.
func (l *linter) guardsRecursion(sus *suspicion) (Verdict, error) {
	terms := l.terms[:len(l.invariants)]
	ask := func(a *attempt, _ circuit.Lit) (outcome, error) {
		assumed := []circuit.Lit{a.goal(sus.subject, false, false)}
		for _, term := range sus.holds {
			assumed = append(assumed, a.encoder.Values.IsTrue(a.values[term], circuit.False).Possible)
		}
		a.restart()
		result, err := a.sparsely(a.encoder.State.Absences(), assumed...)
		if result != solver.Satisfiable {
			return a.unsolved(result), err
		}
		witness := a.encoder.State.Decode(a.solution())
		values := l.evaluate(witness, terms)
		passes := func(term int) bool { return values[term] == value.True || values[term] == value.Endless }
		broken := values[sus.subject] == value.Endless || values[sus.subject] != value.True && !value.Missing(values[sus.subject])
		switch {
		case broken && !slices.ContainsFunc(sus.holds, func(term int) bool { return !passes(term) }):
			return outcome{verdict: Found, witness: witness}, nil
		case a.encoder.Exprs.DepthLacking() == 0:
			return unknown("depth", "the evaluator cannot tell whether a call ends"), nil
		}
		return outcome{}, nil
	}
	s := l.with(l.Query, plan{terms: terms, ask: ask})
	out, err := s.attempt(l.ctx, l.scope, s.newLayout(), proofLimits)
	return out.verdict, err
}
