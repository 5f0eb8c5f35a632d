package strategy

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
)

// Slicing is the whole scope with its large invariants held back until a solution breaks them (lazy
// constraints). The solver then refutes a question without those that have no bearing on it. It is exact,
// since a solution stands only once it meets them all. It leaves a goal to tight bounds, which do more for that.
var Slicing = Strategy{Name: slicing, Relation: Exact, Delay: 12 * work.Step, Propose: proposeSlices}

const slicing = "slicing"

// slicingShare is how many times as much work it gets as the whole scope, which has had a long start.
const slicingShare = 4

func proposeSlices(p query.Problem, try Try) {
	if len(p.Invariants) > 0 && !p.Open && p.Goal == nil {
		p.Lazy = true
		a := Whole(p)
		a.Name, a.Price = slicing, a.Price/slicingShare
		try(a)
	}
}
