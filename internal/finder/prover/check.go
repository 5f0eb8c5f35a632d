package prover

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// largeFormula is the number of variables at which each gets twice the effort. A large formula has more conflicts, and each undoes more.
const largeFormula = 5000

// Check asks, with the prover's effort, whether the formula has a solution in which some literals hold.
func (p *Prover) Check(assumed ...circuit.Lit) solver.Answer {
	p.report("solving")
	variables := work.Amount(p.Session.Writer.Variables)
	if lits := p.Session.Literals(assumed...); p.Session.Formula != nil {
		p.Asked = p.Session.Formula.With(lits...)
	}
	return p.CheckWithin(p.Effort.Base+p.Effort.PerVariable*variables*(1+variables/largeFormula), assumed...)
}

// CheckWithin is Check with another budget. It refines the formula until a solution
// stands: first with the clauses that were deferred, and then with what the goal objects.
func (p *Prover) CheckWithin(budget work.Amount, assumed ...circuit.Lit) solver.Answer {
	for deadline := p.Session.Work + budget; ; {
		if answer := p.Session.Solve(p.ctx, deadline-p.Session.Work, assumed...); answer != solver.Satisfiable {
			return answer
		}
		if p.Problem.Lazy && p.addBroken() {
			continue
		}
		if before := p.Session.Writer.Clauses; p.Session.Writer.Refine() {
			p.count(closureClauses, before)
			deadline = p.Session.Work + budget
			continue
		}
		if !p.Reached.Universal {
			return solver.Satisfiable
		}
		constraint, ok := p.Goal.Refine(p.ctx, p.Session.Solution())
		switch {
		case !ok:
			return solver.Undecided
		case constraint == circuit.True:
			return solver.Satisfiable
		}
		p.Assert(goalClauses, constraint)
	}
}

// Snapshot decodes a solution.
func (p *Prover) Snapshot(holds func(circuit.Lit) bool) *value.Snapshot {
	return p.Encoder.State.Decode(holds)
}

// Absences are literals that say that an object is not there. They stand in groups, the objects that need the fewest others first.
type Absences [][]circuit.Lit

// roundsPerGroup is after how many cores one more group of objects is let in at a time.
const roundsPerGroup = 8

// CheckSparsely is Check, but core-guided: it assumes that objects are absent, and lets one in only when an
// unsatisfiable core names it. That spares the solver from counting which container takes which part. It
// answers Unsatisfiable only if no absence is in the core. It removes from absences those that it lets in.
func (p *Prover) CheckSparsely(absences Absences, assumed ...circuit.Lit) solver.Answer {
	if len(absences) == 0 || !p.Problem.Solvers.Incremental() || slices.Contains(assumed, circuit.False) {
		return p.Check(assumed...)
	}
	for round := 0; ; round++ {
		if answer := p.Check(slices.Concat(assumed, slices.Concat(absences...))...); answer != solver.Unsatisfiable {
			return answer
		}
		inCore, admitted := p.Session.Core(p.ctx), 0
		for i, group := range absences {
			if admitted <= round/roundsPerGroup && slices.ContainsFunc(group, inCore) {
				absences[i] = slices.DeleteFunc(slices.Clone(group), inCore)
				admitted++
			}
		}
		if admitted == 0 {
			return solver.Unsatisfiable
		}
	}
}
