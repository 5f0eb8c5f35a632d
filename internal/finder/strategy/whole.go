package strategy

import (
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
)

// WholeScope is plain bounded model finding, as in Alloy: one formula for all
// snapshots of the scope. It is exact, since it is the problem itself.
var WholeScope = Strategy{Name: wholeScope, Relation: Exact, Propose: proposeWhole}

const wholeScope = "whole scope"

// tooManyLinks is how many possible links make a formula too large to be worth much effort while anything else is left.
const tooManyLinks = 50_000

func proposeWhole(p query.Problem, try Try) {
	if out, ok := try(Whole(p)); ok && p.Goal != nil && out.Stop.Reason.Code == remark.OverBudget {
		proposeTightBounds(p, try)
	}
}

// Whole returns the attempt that is the problem itself.
func Whole(p query.Problem) Attempt {
	price := Fallback
	if p.Bounds.PossibleLinks() > tooManyLinks {
		price = LongShot
	}
	return Attempt{Name: wholeScope, Relation: Exact, Cases: []query.Problem{p}, Price: price, Effort: prover.Utmost}
}
