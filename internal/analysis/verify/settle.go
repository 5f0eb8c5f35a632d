package verify

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/cube"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// Limits on the short cuts, in units of work.
const (
	easy             = 1_000_000  // for a question that needs no help
	pruneBudget      = 20_000_000 // for showing that a literal holds in no valid state
	maxCasesCost     = 1e10
	leastCasesBudget = 300_000_000
	underestimate    = 50 // how many times its estimate going through the cases may take
)

// maxPostponedSize bounds a circuit that is deepened before it is asked about the runs that end.
const maxPostponedSize = 1_000_000

// settle returns what sought builds for a transition from a labelled state, or spares the search the question.
func (p *encoding) settle(t *stmt.Transition, sought func() sym.Claim) sym.Claim {
	sc, q := p.State.Scope(), p.goal.Query
	if !p.labelled || sc.Part != (scope.Part{}) || !p.solvers.Incremental() || q.KeepFormula {
		return sought()
	}
	// While a run is cut off that a few more rounds may finish, a proof about the others would be made in vain.
	if p.Unfinished && q.Depth == 0 && p.depth <= sc.Most(sc.Model.Classes) && p.Size() < maxPostponedSize && p.feasible(t.Cut) {
		return sym.Claim{Certain: circuit.False, Possible: circuit.True}
	}
	claim := sought()
	if p.refutes(t, claim.Possible) {
		return sym.Exactly(circuit.False)
	}
	if claim.Certain != claim.Possible && p.refutes(t, claim.Certain) {
		claim.Certain = circuit.False
	}
	return claim
}

// refutes reports whether going through the cases shows that a literal holds in no valid
// state. A solver is tried first, for about as long as that is thought to take.
func (p *encoding) refutes(t *stmt.Transition, l circuit.Lit) bool {
	valid, splits := p.assumed().Possible, p.Splits(t)
	endless := p.Same(p.endless, circuit.Bool(p.Exprs.DeepEnough()))
	if p.Values.Stale || l == circuit.False {
		return false
	}
	ctx, problem := p.Context(), cube.New(p.solvers, p.Circuit, append(slices.Clone(p.State.Required()), valid, endless, t.Fits), l, splits)
	solve := func(budget work.Amount) solver.Answer {
		if p.goal.Tuning.Eager {
			return solver.Undecided
		}
		answer, _ := problem.NewSolver().Solve(ctx, budget)
		return answer
	}
	if outcome := solve(easy); outcome != solver.Undecided {
		return outcome == solver.Unsatisfiable
	}
	p.askForBounds()
	cost := problem.Estimate(ctx)
	if cost > maxCasesCost {
		return false
	}
	if outcome := solve(work.Amount(cost)); outcome != solver.Undecided {
		return outcome == solver.Unsatisfiable
	}
	p.goal.report("going through the shapes of the state")
	work.Spend(ctx, work.Amount(cost))
	budget := leastCasesBudget + underestimate*work.Amount(cost)
	if own := p.goal.budget; own != 0 { // This work is not metered, and other methods wait for their turn.
		budget = min(budget, roundFactor*own)
	}
	return problem.Refute(ctx, p.goal.Jobs, budget)
}

// hasReserve reports whether there are tight bounds to try. Working them out takes more than a scope that has grown is worth.
func (p *encoding) hasReserve() bool { return p.goal.reserve != nil && !p.State.Scope().Grown }

// askForBounds is for a question that has turned out to be hard. It stops the circuit if there are tight bounds to try.
func (p *encoding) askForBounds() {
	if p.hasReserve() {
		circuit.Abort(work.ErrOverBudget)
	}
}

// feasible reports whether a literal may hold in some valid state.
func (p *encoding) feasible(l circuit.Lit) bool {
	if p.pruner == nil {
		p.pruner = p.solvers.Open(p.Circuit, p.assumed().Possible)
	}
	required := p.State.Required()
	p.pruner.Assert(required[p.pruned:]...)
	p.pruned = len(required)
	budget, whole := work.Amount(pruneBudget), p.State.Scope().Part == scope.Part{}
	if !whole || p.hasReserve() {
		budget = easy
	}
	answer := p.pruner.Solve(p.Context(), budget, l)
	if answer == solver.Undecided && whole {
		p.askForBounds()
	}
	return answer != solver.Unsatisfiable
}
