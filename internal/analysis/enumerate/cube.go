package enumerate

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/prover"
)

// A cube is the solutions in which some literals hold, less those that are done. The solver looks at
// every clause for each model, so one that had all blocking clauses would take quadratic time. Each cube gets a new solver.
type cube struct {
	within []circuit.Lit
	done   [][]circuit.Lit // the facts that a blocking clause denies, for each
}

// leastCube is how many solutions a cube may always have before it is split.
const leastCube = 400

// room returns after how many solutions a cube is split.
func (c cube) room(p *prover.Prover) int {
	room := max(leastCube, p.Session.Writer.Clauses/16)
	if p.Problem.Tuning.SmallCubes {
		room = 5
	}
	return max(room, len(c.done)*5/4+1) // A split may have been uneven.
}

// split returns the two halves of a cube, by the fact that parts what is done most evenly.
func (c cube) split() []cube {
	tally := map[circuit.Lit]int{}
	for _, facts := range c.done {
		for _, l := range facts {
			tally[l]++
		}
	}
	best, evenness := circuit.True, 0
	for l, n := range tally {
		if even := min(n, tally[l.Not()]); even > evenness || even == evenness && l < best {
			best, evenness = l, even
		}
	}
	if evenness == 0 { // They differ only in orders.
		return []cube{c}
	}
	halves := make([]cube, 2)
	for i, l := range []circuit.Lit{best, best.Not()} {
		halves[i].within = append(slices.Clip(c.within), l)
		halves[i].done = slices.DeleteFunc(slices.Clone(c.done), func(facts []circuit.Lit) bool { return slices.Contains(facts, l.Not()) })
	}
	return halves
}
