package strategy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// Relevance keeps only the invariants that read a feature which the question reads, and only the multiplicities of
// the features that those read. In a large metamodel little is left. It over-approximates, since it only drops constraints.
var Relevance = Strategy{Name: relevance, Relation: Over, Delay: work.Step / 8, Propose: proposeRelevant}

const relevance = "relevance"

// relevanceGain is how many times fewer links have to be left for an attempt.
const relevanceGain = 2

func proposeRelevant(p query.Problem, try Try) {
	if p.Goal != nil || p.Open || len(p.Terms) > 0 {
		return
	}
	sliced, asked := p, core.FeaturesRead(core.Closed(p.Conditions, p.Refuted)...)
	sliced.Invariants = seq.Filter(p.Invariants, func(c *core.Constraint) bool {
		reads := core.FeaturesRead(c.Body)
		for _, f := range reads {
			if slices.Contains(asked, f) || slices.Contains(asked, f.Opposite) {
				return true
			}
		}
		return len(reads) == 0
	})
	sliced.Bounds = p.Bounds.Reading(sliced.Reads())
	if relevanceGain*sliced.Bounds.PossibleLinks() < p.Bounds.PossibleLinks() || p.Tuning.Eager {
		try(Attempt{Name: relevance, Relation: Over, Cases: []query.Problem{sliced}, Price: Plausible, Effort: bounded(4)})
	}
}
