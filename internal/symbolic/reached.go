package symbolic

import "github.com/oclfind/oclfind/internal/circuit"

// Reached says where runs that are unfolded to some depth do what is sought.
type Reached struct {
	// Certain holds where they do, and Possible also where the cut-off may hide that.
	Certain, Possible circuit.Lit
	// Unfinished says that a loop or a recursive call of a step may be cut off.
	Unfinished bool
	// Universal says that a solution counts only if no other run speaks against it.
	Universal bool
}
