package search

import (
	"context"
	"slices"
	"time"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// AddClause passes a clause on to gini and, if a program or a file wants it, keeps it.
func (a *attempt) AddClause(lits []int32) {
	if a.formula != nil {
		a.formula.AddClause(lits)
	}
	a.solver.AddClause(lits)
}

func (a *attempt) literals(assumed []circuit.Lit) []int32 {
	lits := make([]int32, len(assumed))
	for i, l := range assumed {
		lits[i] = a.writer.Literal(l)
	}
	return lits
}

// propagationTime turns a budget into time for a program, whose propagations cannot be counted.
const propagationTime = 500 * time.Nanosecond

// decide answers one of the query's own questions, with the program if there is one.
func (a *attempt) decide(assumed ...circuit.Lit) (solver.Outcome, error) {
	a.report("solving")
	// A large formula has more conflicts, and each of them undoes more.
	variables := int64(a.writer.Variables)
	budget := a.limits.budget + a.limits.perVariable*variables*(1+variables/5000)
	lits := a.literals(assumed)
	if a.formula != nil {
		a.asked = &Formula{*a.formula, lits}
	}
	if a.Program == nil || slices.Contains(assumed, circuit.False) {
		return a.solve(budget, assumed...), nil
	}
	started, ctx := time.Now(), a.ctx
	if budget < solver.Unlimited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Second+time.Duration(budget)*propagationTime)
		defer cancel()
	}
	outcome, model, err := a.Program.Solve(ctx, a.formula, lits...)
	a.timeSolver(started)
	if outcome == solver.Satisfiable {
		a.model = model
		if again, ok := a.objected(); again {
			return a.decide(assumed...)
		} else if !ok {
			return solver.Undecided, nil
		}
	}
	return outcome, err
}

// solve asks gini.
func (a *attempt) solve(budget int64, assumed ...circuit.Lit) solver.Outcome {
	if slices.Contains(assumed, circuit.False) {
		return solver.Unsatisfiable
	}
	lits := a.literals(assumed)
	defer a.timeSolver(time.Now())
	for deadline := a.solver.Work() + budget; ; {
		if outcome := a.solver.Solve(a.ctx, deadline-a.solver.Work(), lits...); outcome != solver.Satisfiable {
			return outcome
		}
		a.model = a.solver.Model()
		if again, ok := a.objected(); !ok {
			return solver.Undecided
		} else if !again {
			return solver.Satisfiable
		}
	}
}

func (a *attempt) timeSolver(started time.Time) { a.stats.Solve += time.Since(started) }

// solution returns the values of all literals in the last model.
func (a *attempt) solution() func(circuit.Lit) bool { return a.writer.Solution(a.model) }

// restart gives the attempt a new solver, which knows what went through assert and nothing else.
func (a *attempt) restart() {
	a.solver, a.writer = solver.New(), circuit.NewWriter(a.encoder.Circuit, a)
	if a.formula != nil {
		a.formula = &solver.Formula{}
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
