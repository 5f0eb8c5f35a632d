package app

import (
	"github.com/oclfind/oclfind/internal/analysis/lint"
	"github.com/oclfind/oclfind/internal/metamodels/format/sarif"
	"github.com/oclfind/oclfind/internal/ocl/defect"
)

// The rules that are neither flaws of a model nor problems of a transformation.
const (
	illTyped   = "ill-typed"
	inputError = "input-error"
	violation  = "violation"
)

const (
	helpWithWitness = "Run oclfind atl for a source model that shows it, and often a fix. Guard the place, or rule such sources out with a precondition."
	helpWithTyping  = "Correct the module, or give oclfind atl the metamodel or library that it was written for."
)

var rules = []struct{ id, summary, help string }{
	{inputError, "A file has an error.", "Correct the text at this place. Nothing that needs the file has been checked."},
	{violation, "A snapshot breaks a constraint of its model.", "Change the object so that it meets the constraint. The message has the values that decide it."},

	{illTyped, "An invariant or a body has an error, and is left out.", "Correct the OCL. Until then no check takes it into account."},
	{string(lint.Inconsistent), "No valid snapshot has an object.", "The related constraints conflict. Weaken or remove one of them."},
	{string(lint.DeadClass), "A class can have no instance.", "Weaken one of the related constraints, give the class a concrete subclass, or remove it."},
	{string(lint.RedundantInvariant), "An invariant follows from the rest of the model.", "Check that it says what was meant. If it does, it can go, unless the message says to keep it."},
	{string(lint.InvalidInvariant), "An invariant can be null or invalid.", "Make the feature that causes it required, or test for the undefined value in the invariant."},

	{string(defect.UndefinedAccess), "A feature or an operation is used on OclUndefined.", helpWithWitness},
	{string(defect.EmptyCollection), "An element is taken from a collection that has none.", helpWithWitness},
	{string(defect.SubtypeFeature), "An object lacks a feature that only some subclasses have.", helpWithWitness},
	{string(defect.OutOfRange), "A position is outside its collection or string.", helpWithWitness},
	{string(defect.DivisionByZero), "A divisor is 0.", helpWithWitness},
	{string(defect.BadConversion), "Text that is no number is converted to one.", helpWithWitness},
	{string(defect.BadValue), "A feature of the target cannot take a value, or Java refuses a regular expression or a replacement.", helpWithWitness},
	{string(defect.EndlessRecursion), "Helpers or rules call each other without end.", helpWithWitness},
	{string(defect.RuleConflict), "Two rules match the same input.", helpWithWitness},
	{string(defect.UnresolvedBinding), "A binding gets a source object that no rule matches.", helpWithWitness},
	{string(defect.IncompatibleBinding), "A reference gets an object that does not fit.", helpWithWitness},
	{string(defect.UnresolvedTemp), "resolveTemp finds no such output element.", helpWithWitness},
	{string(defect.TargetMultiplicity), "A feature of the target ends with too few or too many values.", helpWithWitness},
	{string(defect.TargetInvariant), "The target breaks an invariant.", helpWithWitness},
	{string(defect.Postcondition), "A postcondition is not true when the run has ended.", helpWithWitness},
	{string(defect.ChildStealing), "An object is put in a second container.", helpWithWitness},
	{string(defect.ContainmentCycle), "An object comes to contain itself.", helpWithWitness},
	{string(defect.UnknownFeature), "There is no such feature or variable.", helpWithTyping},
	{string(defect.UnknownType), "There is no such type.", helpWithTyping},
	{string(defect.UnknownOperation), "There is no such operation.", helpWithTyping},
	{string(defect.TypeMismatch), "A value has a type that does not fit its place.", helpWithTyping},
	{string(defect.UnsetFeature), "Nothing sets a required feature of the target.", helpWithTyping},
	{string(defect.DeadRule), "No valid source matches a rule.", "Change the filter, precondition or constraint that rules it out, or remove the rule."},
}

func describeRule(id string) sarif.Description {
	for _, rule := range rules {
		if rule.id == id {
			return sarif.Description{Summary: rule.summary, Help: rule.help}
		}
	}
	return sarif.Description{}
}
