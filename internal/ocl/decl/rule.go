package decl

// A Rule is a graph rule: it replaces a match of LHS by RHS.
type Rule struct {
	Name     Name
	LHS, RHS Pattern
	NACs     []Pattern // none may extend the match
	When     []*Constraint
	Keep     []*Constraint // has to hold afterwards
}

// A Pattern is a part of a snapshot, in which the name of an object is a variable.
type Pattern []*Figure

// A Figure is an object of a pattern. A link of an n-ary or qualified association is one without a name.
type Figure struct {
	Name  Name
	Class Name
	Slots []Slot
}

// A Slot is what a pattern says about one feature of an object.
type Slot struct {
	Feature Name
	Values  []Scalar
	List    bool  // the values are written as a list
	OCL     *Expr // given instead of Values
}

// A Scalar is a text whose meaning depends on the type that is expected.
type Scalar struct {
	Name
	Quoted bool // so it is no number, truth value or null
}
