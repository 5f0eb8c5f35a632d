// Package ocl holds checked metamodels, conditions on them, and snapshots of
// their objects. Package metamodels loads them, and package finder searches.
//
// The values are opaque and never change, so goroutines can share them. An error
// about OCL text gives its position, the line with a caret, and often a hint.
package ocl

import (
	"context"
	"fmt"

	"github.com/oclfind/oclfind/internal/app/handle"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Model is a well-typed metamodel with its operations and invariants.
type Model handle.Model

// A Condition is a Boolean expression about the snapshots of one model.
type Condition handle.Condition

// Condition returns the condition that the model declares under a name.
func (m *Model) Condition(name string) (*Condition, error) {
	model := (*handle.Model)(m).Core()
	c, err := model.Condition(name)
	if err != nil {
		return nil, err
	}
	return (*Condition)(handle.OfCondition(model, c)), nil
}

// ParseCondition checks OCL text as a condition, with the model's semantics.
func (m *Model) ParseCondition(text string) (*Condition, error) {
	model := (*handle.Model)(m).Core()
	body, err := check.NewReader(model, nil).Condition(source.Inline("condition", text))
	if err != nil {
		return nil, err
	}
	return (*Condition)(handle.OfCondition(model, &core.Constraint{Name: "condition", Body: body})), nil
}

// A Snapshot is a set of named objects of one model.
type Snapshot handle.Snapshot

// Objects returns the names of the objects, in ascending order.
func (s *Snapshot) Objects() []string {
	_, snapshot := (*handle.Snapshot)(s).Core()
	return snapshot.Names()
}

// Eval returns the value of an expression as an OCL literal. The expression knows
// the objects by name. It is an error if it has no value, as when a call never ends.
func (s *Snapshot) Eval(ctx context.Context, expression string) (string, error) {
	model, snapshot := (*handle.Snapshot)(s).Core()
	e, err := check.NewReader(model, snapshot).Expression(source.Inline("expression", expression))
	if err != nil {
		return "", err
	}
	result := eval.New(ctx, snapshot).Eval(e, nil)
	switch {
	case !value.Missing(result):
		return result.String(), nil
	case ctx.Err() != nil:
		return "", ctx.Err()
	}
	return "", fmt.Errorf("the expression has no value: %s", result)
}
