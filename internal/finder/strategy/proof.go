package strategy

import (
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// Proof drops the scope. It translates the query into first-order logic and refutes that by quantifier instantiation,
// as an SMT solver does. That over-approximates the snapshots of every size, so its None is a theorem. Package proof has the argument.
var Proof = Strategy{Name: proofName, Relation: Over, Propose: proposeProofs}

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
