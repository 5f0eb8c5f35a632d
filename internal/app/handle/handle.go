// Package handle lets the exported packages pass opaque values to each other.
// Each exported handle is defined as one of these types, so it converts to it
// here and shows no field outside.
package handle

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Model is what an ocl.Model is made of.
type Model struct{ model *core.Model }

// OfModel wraps m.
func OfModel(m *core.Model) *Model { return &Model{m} }

// Core returns the model, or nil if h has none.
func (h *Model) Core() *core.Model {
	if h == nil {
		return nil
	}
	return h.model
}

// Condition is what an ocl.Condition is made of.
type Condition struct {
	model      *core.Model
	constraint *core.Constraint
}

// OfCondition wraps a condition of m.
func OfCondition(m *core.Model, c *core.Constraint) *Condition { return &Condition{m, c} }

// Core returns the condition and its model, or nils if h has none.
func (h *Condition) Core() (*core.Model, *core.Constraint) {
	if h == nil {
		return nil, nil
	}
	return h.model, h.constraint
}

// Snapshot is what an ocl.Snapshot is made of.
type Snapshot struct {
	model    *core.Model
	snapshot *value.Snapshot
}

// OfSnapshot wraps a snapshot of m.
func OfSnapshot(m *core.Model, s *value.Snapshot) *Snapshot { return &Snapshot{m, s} }

// Core returns the snapshot and its model.
func (h *Snapshot) Core() (*core.Model, *value.Snapshot) { return h.model, h.snapshot }
