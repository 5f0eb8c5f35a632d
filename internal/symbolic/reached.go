package symbolic

import "github.com/oclfind/oclfind/internal/circuit"

// Reached says where runs that are unfolded to some depth do what is sought.
type Reached struct {
	Claim
	// Unfinished says that a loop or a recursive call of a step may be cut off.
	Unfinished bool
	// Universal says that a solution counts only if no other run speaks against it.
	Universal bool
}

// Shape returns where the state has the objects and links that it has in a solution.
func (s *State) Shape(holds func(circuit.Lit) bool) circuit.Lit {
	var same []lit
	keep := func(l lit) { same = append(same, s.e.Same(l, circuit.Bool(holds(l)))) }
	for _, o := range s.slots {
		keep(o.exists)
		for _, a := range s.associations {
			for _, l := range a.forward[o] {
				keep(l.when)
			}
		}
	}
	return s.e.And(same...)
}
