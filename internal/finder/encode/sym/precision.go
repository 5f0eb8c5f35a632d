package sym

import "github.com/oclfind/oclfind/internal/ocl/types"

// A Precision is what encoders have found out about a query, and the next has to
// know from its start. Each thing starts out cheap, and is made exact the moment
// that an expression could tell the difference.
type Precision struct {
	// spelled holds the attributes and variables whose strings the query looks inside. The
	// strings of the others are only numbered.
	spelled map[Origin]bool
	// Words is how many constant strings are compared with numbered ones.
	Constants int
	// Chosen is how many numbered strings runs may choose, beside those that the state stores.
	Chosen int
	// OrderSeen holds the classes whose objects the query can tell apart by their names.
	OrderRead map[*types.Class]bool
	// Unordered says that the query visits an unordered collection in order.
	Unordered bool
	// AnyOrder lets the solver choose that order for each collection. It is set from the start.
	AnyOrder bool
	// Opaque lets the solver choose the results of operations that look inside strings. It is
	// set from the start, and cleared if characters are needed all the same: the circuit is then wrong.
	AbstractStrings bool

	Tuning
}

// Tuning switches optimisations of the encoding off, for tests.
type Tuning struct {
	NoRewriting bool // of comparisons between sums
	NoCounting  bool // leave out the bounds that multiplicities and isUnique imply
	NoSlicing   bool // give inputs also to the features that nothing reads
	NoUnary     bool // never use the order encoding for small ranges
}

// NewPrecision returns the layout with which to start.
func NewPrecision() *Precision {
	return &Precision{spelled: map[Origin]bool{}, OrderRead: map[*types.Class]bool{}}
}

// An Origin identifies the attribute, variable or operation call that a string comes from. It is only ever compared.
type Origin any
