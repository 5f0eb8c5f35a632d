package strategy

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// Proof drops the scope. It translates the query into first-order logic and refutes that by quantifier instantiation,
// as an SMT solver does. That over-approximates the snapshots of every size, so its None is a theorem. Package proof has the argument.
var Proof = Strategy{Name: proofName, Relation: Over, Propose: proposeProofs}

// LongProof goes on with far more work while no search has ended. Unlike [Proof] it is not waited for.
var LongProof = Strategy{Name: "long proof", Relation: Over, Delay: 4 * work.Step, Propose: proposeLongProofs}

const proofName, smtName = "proof", "SMT"

// smtGenerations are the depths at which an SMT solver is asked. It gets only the instances that are made here.
var smtGenerations = []int{3, 8}

func proposeProofs(p query.Problem, try Try) {
	if p.Proving == 0 {
		return
	}
	attempts := []Attempt{{Name: proofName}}
	if p.SMT != (solver.SMT{}) {
		for _, generations := range smtGenerations {
			attempts = append(attempts, Attempt{Name: smtName, Generations: generations})
		}
	}
	for _, a := range attempts {
		a.Relation, a.Cases, a.Price, a.Unbounded = Over, []query.Problem{p}, Fallback, true
		if _, ok := try(a); !ok {
			return
		}
	}
}

func proposeLongProofs(p query.Problem, try Try) {
	for _, budget := range []work.Amount{4 * work.Step, 40 * work.Step} {
		if p.Proving == 0 || p.Proving >= budget {
			continue
		}
		longer := p
		longer.Proving = budget
		out, ok := try(Attempt{Name: proofName, Relation: Over, Cases: []query.Problem{longer}, Price: Unlikely, Unbounded: true})
		if !ok || !out.OverBudget {
			return
		}
	}
}
