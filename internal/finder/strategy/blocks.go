package strategy

import (
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/blocks"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// Blocks grows a snapshot a few objects at a time, by local repair and without a formula for the whole scope, so its
// work is about linear in the objects. It under-approximates, since it may get stuck. Package blocks has the method.
var Blocks = Strategy{Name: growthInBlocks, Relation: Under, Propose: proposeBlocks, Lead: leadOfBlocks}

const growthInBlocks = "growth in blocks"

// The head start for each object is what an easy one takes. In a huge scope it is what a hard one takes, since a formula would fill the memory.
const easyLead, hardLead = 250, 20_000

func proposeBlocks(p query.Problem, try Try) {
	price := Likely
	if p.Bounds.LeastObjects() <= scope.ManyObjects && !p.Tuning.Eager {
		price = Fallback
	}
	if (p.Bounds.LeastObjects() > scope.FewObjects || p.Tuning.Eager) && len(p.Terms) == 0 && blocks.Suits(p) {
		try(Attempt{Name: growthInBlocks, Relation: Under, Cases: []query.Problem{p}, Price: price, Grown: true})
	}
}

// leadOfBlocks lets growth go first where a formula would be large. Elsewhere a solver gives the plainer witness, and so goes first.
func leadOfBlocks(p query.Problem) work.Amount {
	switch objects := p.Bounds.LeastObjects(); {
	case objects > scope.HugeScope:
		return hardLead * work.Amount(objects)
	case objects > scope.ManyObjects:
		return easyLead * work.Amount(objects)
	}
	return -4 * work.Step
}
