package strategy

import "github.com/oclfind/oclfind/internal/finder/query"

// Census adds up the objects that the scope and the multiplicities demand. If the scope has no room for them, no
// snapshot is left, which a solver would have to show pigeon by pigeon. The attempt then has no case, and so no solution.
var Census = Strategy{Name: census, Relation: Over, Propose: proposeCensus}

const census = "census"

func proposeCensus(p query.Problem, try Try) {
	if p.Bounds.IsOverfull() {
		try(Attempt{Name: census, Relation: Over, Price: Likely})
	}
}
