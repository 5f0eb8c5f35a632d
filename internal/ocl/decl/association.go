package decl

import "github.com/oclfind/oclfind/internal/ocl/types"

// An Association is a UML association, which can say more than a pair of
// opposite references can.
type Association struct {
	Name Name
	// HasClass makes it an association class: the Class of the same name holds
	// its attributes, and each link is an instance of that class.
	HasClass bool
	Kind     AssociationKind
	Ends     []*End // two or more
}

// An AssociationKind says whether the first end is a whole and the others its parts.
type AssociationKind int

// The kinds of association.
const (
	Plain AssociationKind = iota
	Aggregation
	Composition
)

// AssociationKinds holds the word for each kind.
var AssociationKinds = []string{Plain: "association", Aggregation: "aggregation", Composition: "composition"}

// An End is an end of an association.
type End struct {
	Role    Name // by which the other ends reach this one
	Class   Name
	Mult    types.Multiplicity
	Ordered bool
	// Qualifiers are given together with an object at this end to reach the
	// other end, whose multiplicity then holds for each value of them.
	Qualifiers []Param
	Subsets    []Name // roles
	Redefines  []Name // roles
	Union      bool   // it is the union of the ends that subset it
	Derive     *Expr
	// DeriveParams names the objects at the other ends for Derive, if it is not just self.
	DeriveParams []Param
}

// A Lifecycle is a protocol state machine of a class.
type Lifecycle struct {
	Name        Name
	Initial     Name // the state of a new object
	States      []State
	Transitions []Transition
}

// A State is a state of a lifecycle.
type State struct {
	Name      Name
	Final     bool
	Invariant *Expr
}

// A Transition says that an operation may be called in a state, and where that leads.
type Transition struct {
	From, To    Name
	On          Name
	Guard, Post *Expr
}
