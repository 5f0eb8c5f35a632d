package core

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/symbol"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Model is a checked metamodel. It never changes, so goroutines can share it.
type Model struct {
	Decl     *decl.Model
	Declared map[*types.Feature]*decl.Feature
	// Lifecycles maps each attribute that holds a state to its lifecycle.
	Lifecycles map[*types.Feature]*decl.Lifecycle
	Classes    []*types.Class
	Enums      []*types.Enum

	Associations []*Association
	Routes       []*Route
	DataTypes    []*types.Tuple
	// Preconditions holds the tests that the constructor of each data type makes of its arguments.
	Preconditions map[*types.Tuple][]*Operation

	// Operations holds those of all classes, those without a receiver, and one
	// for each derived feature.
	Operations []*Operation
	Invariants []*Constraint
	Conditions []*Constraint
	// Others are the expressions that no search reads: pre- and postconditions
	// and initial values.
	Others []*Constraint
	// Rules are the graph rules. The steps of operations are made on demand, by behaviour.Lower.
	Rules []*Step

	// Rewritten holds the texts that no longer spell their expressions, after unfolding.
	Rewritten map[*decl.Expr]bool
	// Faults are the pieces of OCL that are left out for their errors.
	Faults   []*Fault
	Warnings source.Errors
	// Mismatches are those of the Warnings that are about a comparison.
	Mismatches []Mismatch

	// Display is nil unless the classes are the work of a front end, so that a user has little use for them.
	Display *Display

	// Probe, unless nil, is told of the names in every text that is checked against the model. Goroutines cannot share such a model.
	Probe *symbol.Probe
}

// Class returns the class of exactly that name, or nil.
func (m *Model) Class(name string) *types.Class {
	return seq.Find(m.Classes, func(c *types.Class) bool { return c.Name == name })
}

// ClassNames lists the names that Class knows.
func (m *Model) ClassNames() []string {
	return seq.Map(m.Classes, (*types.Class).String)
}

// ClassesIn returns the concrete classes whose instances a value of type t can be or hold. A class may be listed twice.
func (m *Model) ClassesIn(t types.Type) []*types.Class {
	switch t := types.Innermost(t).(type) {
	case *types.Class:
		return t.Concrete
	case *types.Tuple:
		return seq.FlatMap(t.Parts, func(part types.Part) []*types.Class { return m.ClassesIn(part.Type) })
	default:
		return seq.Filter(m.Classes, func(class *types.Class) bool { return t == types.Any && !class.Abstract })
	}
}

func (m *Model) features() []*types.Feature {
	return seq.FlatMap(m.Classes, func(class *types.Class) []*types.Feature { return class.Own })
}

// Stored lists the features that a snapshot stores, class by class.
func (m *Model) Stored() []*types.Feature {
	return seq.Filter(m.features(), func(f *types.Feature) bool { return !f.Derived })
}

// Identifiers returns the identifying attributes of a type, in all of which no two objects have the same value.
func (m *Model) Identifiers(t types.Type) []*types.Feature {
	return seq.Filter(m.features(), func(f *types.Feature) bool {
		d := m.Declared[f]
		return d != nil && d.ID && types.Identical(f.Type(), t)
	})
}

// Condition returns the condition of that name.
func (m *Model) Condition(name string) (*Constraint, error) {
	var names []string
	for _, c := range m.Conditions {
		if c.Name == name {
			return c, nil
		}
		names = append(names, c.Name)
	}
	return nil, source.NewError(source.UnknownName, source.Pos{}, "the model has no condition %q", name).Suggest(name, names)
}

// A Constraint is a named expression: an invariant if it has a Class, and else a condition.
type Constraint struct {
	Name  string
	Pos   source.Pos
	Class *types.Class
	Self  *Var
	Body  Expr
	Text  *decl.Expr // where Body came from
	// Existential invariants have to hold for one instance, not for all.
	Existential bool
	// Implied is set if a declaration implies the invariant, and says in words what it demands.
	Implied string
	// OfScope says that it is a bound of the scope and no part of the question, so a proof for every size must not use it.
	OfScope       bool
	ScopeKey      string // under which that bound is shown
	OfAssociation bool   // the declaration is that of an association
}

// String returns Class::name, or the name of a condition.
func (c *Constraint) String() string {
	if c.Class == nil {
		return c.Name
	}
	return c.Class.Name + "::" + c.Name
}

// Closed returns the constraint as one expression without self.
func (c *Constraint) Closed() Expr {
	if c.Class == nil {
		return c.Body
	}
	id := library.ForAll
	if c.Existential {
		id = library.Exists
	}
	return &Loop{Node{types.Boolean, c.Pos}, library.ByID(id), Instances(c.Class), []*Var{c.Self}, c.Body}
}
