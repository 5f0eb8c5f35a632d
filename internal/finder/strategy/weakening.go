package strategy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/weaken"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// Weakening replaces a path condition by one that follows from it and is far cheaper to encode.
// That over-approximates: each witness of the path condition meets one of the weaker one's
// cases. Package weaken has the rules, and the argument for each.
var Weakening = Strategy{Name: weakening, Relation: Over, Propose: proposeWeakenings}

const weakening = "weakening"

func proposeWeakenings(p query.Problem, try Try) {
	if p.PathCondition == nil {
		return
	}
	others := slices.DeleteFunc(slices.Clone(p.Conditions), func(c *core.Constraint) bool { return c.Body == p.PathCondition })
	for _, cases := range weaken.Conditions(p.PathCondition) {
		a := Attempt{Name: weakening, Relation: Over, Price: Likely, Effort: bounded(patience)}
		for _, one := range cases {
			weaker := p
			weaker.Conditions = append(slices.Clip(others), &core.Constraint{Name: "a weaker condition", Body: one})
			a.Cases = append(a.Cases, weaker)
		}
		if _, ok := try(a); !ok {
			return
		}
	}
}
