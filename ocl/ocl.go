// Package ocl holds checked metamodels, conditions on them, and snapshots of
// their objects. Package metamodels loads them, and package finder searches.
//
// The values are opaque and never change, so goroutines can share them. A nil or zero
// one is empty: its methods return zero values, or an error if they have one. An error
// of any of these packages is an [*Error], an [ErrInternal], or that of a context.
package ocl

import "github.com/oclfind/oclfind/internal/app"

// A Dialect is a syntax and a meaning of OCL. The zero Dialect stands for that of the model or file.
type Dialect string

// The dialects.
const (
	OCL Dialect = "ocl" // OCL 2.4
	USE Dialect = "use"
	ATL Dialect = "atl"
)

// A Model is a well-typed metamodel with its operations and invariants.
type Model app.Model

// Warnings names what the model's files declare and oclfind cannot check, and what looks like a slip.
func (m *Model) Warnings() []Diagnostic { return diagnostics((*app.Model)(m).Warnings()) }

// A Condition is a Boolean expression about the snapshots of one model.
type Condition app.Condition

// Condition returns the condition that the model declares under a name.
func (m *Model) Condition(name string) (*Condition, error) {
	c, err := new(app.App).NamedCondition((*app.Model)(m), name)
	return (*Condition)(c), typed(err)
}

// ParseCondition checks OCL text as a condition, with the model's semantics.
func (m *Model) ParseCondition(text string) (*Condition, error) { return m.ParseConditionIn("", text) }

// ParseConditionIn is ParseCondition for text in a dialect. The operations that it calls keep their own.
func (m *Model) ParseConditionIn(dialect Dialect, text string) (*Condition, error) {
	c, err := new(app.App).ParseCondition((*app.Model)(m), text, string(dialect))
	return (*Condition)(c), typed(err)
}

// Warnings names what looks like a slip in a parsed condition, such as a comparison that can never be true.
// Those of a condition that the model declares are among the model's.
func (c *Condition) Warnings() []Diagnostic { return diagnostics((*app.Condition)(c).Warnings()) }
