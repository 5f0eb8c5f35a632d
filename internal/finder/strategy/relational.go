package strategy

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
)

// Relational lists the strategies for a model in relational algebra, about which the others can tell nothing.
//
// It is a portfolio: the whole scope with each way to break symmetry, and with none, which helps where witnesses
// are rare. Each is exact. Such a scope is mostly small already, so its parts are tried only if it turns out to be hard.
var Relational = []Strategy{
	wholeWith(wholeScope, 0, Likely, func(*query.Tuning) {}),
	{Name: subScope, Relation: Under, Delay: work.Step / 2, Propose: proposeSubScopes},
	wholeWith("symmetry by owner", work.Step/2, Likely, func(t *query.Tuning) { t.ByOwner = true }),
	wholeWith("no symmetry breaking", work.Step, Fallback, func(t *query.Tuning) { t.NoSymmetry = true }),
}

func wholeWith(name string, delay work.Amount, price Price, tune func(*query.Tuning)) Strategy {
	return Strategy{Name: name, Relation: Exact, Delay: delay, Propose: func(p query.Problem, try Try) {
		tune(&p.Tuning)
		a := Whole(p)
		a.Name, a.Price = name, price
		if name == wholeScope || hasInterchangeableObjects(p) {
			try(a)
		}
	}}
}

// hasInterchangeableObjects reports whether symmetry breaking can make any difference.
func hasInterchangeableObjects(p query.Problem) bool { return mostObjects(p.Bounds) > 1 }
