package core

import (
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Script is a program that brings its own questions, as a file of Alloy does. Its model is empty, since each question has one of its own.
type Script interface {
	decl.Program
	Commands() []*Command
}

// A Command is a question with its scope.
type Command struct {
	decl.Name
	// Checks says that a witness is a counterexample.
	Checks bool
	// Expects says whether the author expects a witness. It is nil if the file does not say.
	Expects *bool
	// Lower returns the model, whose one condition is the question. A loop that the scope does
	// not bound is unrolled depth times, and then cut off. Goroutines may call it side by side.
	Lower func(depth int) (m *Model, cutOff bool, err error)
}

// A Display gives the witnesses of a model as snapshots of another, whose classes are those that the user has declared.
type Display struct {
	Model   *Model
	Convert func(witness *value.Snapshot) *value.Snapshot
}
