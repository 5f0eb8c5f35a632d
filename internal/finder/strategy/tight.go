package strategy

import "github.com/oclfind/oclfind/internal/finder/query"

// TightBounds (Galeotti, Rosner, López Pombo and Frias, in TACO) first works out which values each field
// can have in a valid state, and leaves the others out of the formula. It is exact, since it drops only
// values that a solver has shown no valid state to have. That is dear, so [WholeScope] turns to it only when it has failed.
const TightBounds = "tight bounds"

func proposeTightBounds(p query.Problem, try Try) {
	p.Goal = p.Goal.Tightened()
	if p.Goal != nil {
		a := Whole(p)
		a.Name = TightBounds
		try(a)
	}
}
