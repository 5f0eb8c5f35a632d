package verify

import (
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// A sideSolver answers questions about a circuit beside the search's own solver.
type sideSolver struct {
	*solver.Solver
	*circuit.Writer
	required int // how many of the state's constraints it has
}

func newSideSolver(e *encode.Encoder) *sideSolver {
	solver := solver.New()
	return &sideSolver{Solver: solver, Writer: circuit.NewWriter(e.Circuit, solver)}
}

// require gives it the state's constraints that it lacks.
func (s *sideSolver) require(state *state.State) {
	for all := state.Required(); s.required < len(all); s.required++ {
		s.Assert(all[s.required])
	}
}
