package remark

// The codes of errors and warnings about inputs and outputs to which a client may add advice.
const (
	ScopeAsModel    Code = "scope-as-model"    // a file of bounds is given as a model
	SnapshotAsModel Code = "snapshot-as-model" // a snapshot is given as a model
	InstanceAsEcore Code = "instance-as-ecore" // an Ecore file holds objects of another metamodel
	MissingImport   Code = "missing-import"
	NoMetamodel     Code = "no-metamodel" // the subject is its name
	NoLibrary       Code = "no-library"   // the subject is its name
	QueryAsStep     Code = "query-as-step"
	NotInUSE        Code = "not-in-use" // USE cannot express a constraint
	ConditionLost   Code = "condition-lost"
	ScopeLost       Code = "scope-lost"
	BehaviourLost   Code = "behaviour-lost"   // in the output, steps are missing or do something else
	LinksAsObjects  Code = "links-as-objects" // the subject is the class that the links become
)

// Why an exploration is not complete, or cannot be drawn.
const (
	LeavesDefault       Code = "leaves-default" // the subject is the key of the scope
	ExplorationTimedOut Code = "exploration-timed-out"
	TooManyStates       Code = "too-many-states"
	StatesTooLarge      Code = "states-too-large"
	UndecidedInvariant  Code = "undecided-invariant"
	TooManyValues       Code = "too-many-values" // the subject is an example of a scope entry that bounds them
	OtherOrder          Code = "other-order"
	GraphTooLarge       Code = "graph-too-large"
)
