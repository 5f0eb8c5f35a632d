// Package defect names the kinds of problem that an ATL transformation can have.
// The path conditions and the interpreter share these names, and no logic.
package defect

// A Kind is a kind of problem.
type Kind string

// The kinds that abort a run.
const (
	UndefinedAccess  Kind = "undefined-access"
	EmptyCollection  Kind = "empty-collection"
	SubtypeFeature   Kind = "subtype-feature"
	OutOfRange       Kind = "out-of-range"
	DivisionByZero   Kind = "division-by-zero"
	BadConversion    Kind = "bad-conversion"
	BadValue         Kind = "bad-value"
	EndlessRecursion Kind = "endless-recursion"
	RuleConflict     Kind = "rule-conflict"
)

// The kinds after which a run goes on, though an IncompatibleBinding may abort it.
const (
	UnresolvedBinding   Kind = "unresolved-binding"
	IncompatibleBinding Kind = "incompatible-binding"
	UnresolvedTemp      Kind = "unresolved-temp"
)

// The kinds that show in the target of a run that has ended.
const (
	TargetMultiplicity Kind = "target-multiplicity"
	TargetInvariant    Kind = "target-invariant"
	Postcondition      Kind = "postcondition"
	ChildStealing      Kind = "child-stealing"
	ContainmentCycle   Kind = "containment-cycle"
)

// The kinds that typing alone shows.
const (
	UnknownFeature   Kind = "unknown-feature"
	UnknownType      Kind = "unknown-type"
	UnknownOperation Kind = "unknown-operation"
	TypeMismatch     Kind = "type-mismatch"
	UnsetFeature     Kind = "unset-feature"
)

// DeadRule is the kind of a rule that no input matches.
const DeadRule Kind = "dead-rule"

// OfTarget reports whether only a run that ends can have a problem of the kind.
func (k Kind) OfTarget() bool {
	return k == TargetMultiplicity || k == TargetInvariant || k == Postcondition || k == ChildStealing || k == ContainmentCycle
}
