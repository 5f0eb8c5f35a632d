package verify

import (
	"github.com/oclfind/oclfind/internal/circuit"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/symbolic"
)

// A sideSolver answers questions about a circuit beside the search's own solver.
type sideSolver struct {
	*sat.Solver
	*circuit.Writer
	required int // how many of the state's constraints it has
}

func newSideSolver(e *symbolic.Encoder) *sideSolver {
	solver := sat.New()
	return &sideSolver{Solver: solver, Writer: circuit.NewWriter(e.Circuit, solver)}
}

// require gives it the state's constraints that it lacks.
func (s *sideSolver) require(state *symbolic.State) {
	for all := state.Required(); s.required < len(all); s.required++ {
		s.Assert(all[s.required])
	}
}
