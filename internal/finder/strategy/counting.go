package strategy

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
)

// Counting adds up what the constraints say of each object, and looks for totals that contradict each other: more demand
// than supply, or an odd number of ends. A SAT solver takes exponential time for such arguments. It over-approximates,
// since it only derives inequalities that every witness meets. Package counting has the argument.
var Counting = Strategy{Name: counting, Relation: Over, Delay: work.Step / 2, Propose: proposeCounting}

const counting = "counting"

// The size of its circuit bounds its work too. Where counting succeeds, that is about linear in the links.
const countingSize, countingSizePerLink, maxCountingSize = 100_000, 300, 4_000_000

func proposeCounting(p query.Problem, try Try) {
	if p.Goal == nil && !p.Open {
		p.Algebraic = true
		size := min(countingSize+countingSizePerLink*p.Bounds.PossibleLinks(), maxCountingSize)
		try(Attempt{Name: counting, Relation: Over, Cases: []query.Problem{p}, Price: Fallback, Effort: prover.Effort{Size: size}})
	}
}
