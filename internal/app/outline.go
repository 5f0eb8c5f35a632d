package app

import (
	"cmp"
	"context"

	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An OutlineRequest names a model or, if it has metamodels, an ATL module and so its source model.
type OutlineRequest struct {
	ModelOptions
	TransformationFiles
}

// An Outline lists the names in a model.
type Outline struct {
	Classes    []string   `json:"classes"`
	Conditions []string   `json:"conditions"`
	Invariants []string   `json:"invariants"`
	Faulty     []string   `json:"faulty"` // constraints that have errors
	Operations []string   `json:"operations"`
	Features   []ScopeKey `json:"features"`
}

// A ScopeKey is a key of the scope that bounds a feature of a class.
type ScopeKey struct {
	Key      string   `json:"key"`
	Class    string   `json:"class"`
	Literals []string `json:"literals,omitempty"` // if its values are those of an enumeration
}

// Outline lists the names that a request about a model can use. It tolerates faulty constraints.
func (a *App) Outline(_ context.Context, request OutlineRequest) (_ *Outline, err error) {
	r, end := a.begin(&err)
	defer end()
	m, err := r.outlined(request)
	if err != nil {
		return nil, err
	}
	outline := &Outline{
		Classes: m.ClassNames(), Invariants: mapped(m.Invariants, (*core.Constraint).String),
		Conditions: mapped(m.Conditions, func(c *core.Constraint) string { return c.Name }),
		Faulty:     mapped(m.Faults, func(f *core.Fault) string { return f.Name }),
		Operations: mapped(behaviour.Lower(m).Steps, func(s *core.Step) string { return s.Name }),
	}
	for _, class := range m.Classes {
		for _, f := range class.Features {
			key, one := ScopeKey{Key: class.Name + "." + f.Name, Class: class.Name}, types.Innermost(f.Elem)
			if enum, ok := one.(*types.Enum); ok {
				key.Literals = enum.Literals
			}
			if !f.Derived && f.Type() != one {
				outline.Features = append(outline.Features, ScopeKey{Key: key.Key + ".size", Class: class.Name})
			}
			if !f.Derived && !types.HoldsObjects(one) {
				outline.Features = append(outline.Features, key)
			}
		}
	}
	return outline, nil
}

func (r *run) outlined(request OutlineRequest) (*core.Model, error) {
	o := request.reporting(func(*core.Fault) bool { return true })
	if len(request.Metamodels) > 0 {
		t, err := r.loadTransformation(o, request.TransformationFiles)
		return cmp.Or(t, &transformation.Transformation{}).Source, err
	}
	m, err := r.load(o)
	return cmp.Or(m, &Model{}).checked, err
}
