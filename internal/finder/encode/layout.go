package encode

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Layout is what encoders have found out about a query, and the next has to
// know from its start. Each thing starts out cheap, and is made exact the moment
// that an expression could tell the difference.
type Layout struct {
	// Spelled holds the attributes whose strings the query looks inside. The
	// strings of the others are only numbered.
	Spelled map[*types.Feature]bool
	// Words is how many constant strings are compared with numbered ones.
	Words int
	// Chosen is how many numbered strings runs may choose, beside those that the state stores.
	Chosen int
	// OrderSeen holds the classes whose objects the query can tell apart by their names.
	OrderSeen map[*types.Class]bool
	// Unordered says that the query visits an unordered collection in order.
	Unordered bool
	// AnyOrder lets the solver choose that order for each collection. It is set from the start.
	AnyOrder bool
	// Opaque lets the solver choose the results of operations that look inside strings. It is
	// set from the start, and cleared if characters are needed all the same: the circuit is then wrong.
	Opaque bool

	Tuning

	// standIns holds what takes the place of an attribute for a variable whose value a run chooses.
	standIns map[*core.Var]*types.Feature
}

// Tuning switches optimisations of the encoding off, for tests.
type Tuning struct {
	NoRewriting bool // of comparisons between sums
	NoCounting  bool // leave out the bounds that multiplicities and isUnique imply
	NoSlicing   bool // give inputs also to the features that nothing reads
	NoUnary     bool // never use the order encoding for small ranges
}

// NewLayout returns the layout with which to start.
func NewLayout() *Layout {
	return &Layout{Spelled: map[*types.Feature]bool{}, OrderSeen: map[*types.Class]bool{}, standIns: map[*core.Var]*types.Feature{}}
}
