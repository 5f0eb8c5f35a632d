package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/source"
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

	// Operations holds those of all classes, those without a receiver, and one
	// for each derived feature.
	Operations []*Operation
	Invariants []*Constraint
	Conditions []*Constraint
	// Others are the expressions that no search reads: pre- and postconditions
	// and initial values.
	Others []*Constraint
	// Rules are the graph rules. The steps of operations are made on demand, by check.Behaviour.
	Rules []*Step

	// Rewritten holds the texts that no longer spell their expressions, after unfolding.
	Rewritten map[*decl.Expr]bool
	Warnings  source.Errors
}

// Class returns the class of exactly that name, or nil.
func (m *Model) Class(name string) *types.Class {
	if i := slices.IndexFunc(m.Classes, func(c *types.Class) bool { return c.Name == name }); i >= 0 {
		return m.Classes[i]
	}
	return nil
}

// ClassNames lists the names that Class knows.
func (m *Model) ClassNames() []string {
	names := make([]string, len(m.Classes))
	for i, c := range m.Classes {
		names[i] = c.Name
	}
	return names
}

// Identifiers returns the identifying attributes of a type, in all of which no two objects have the same value.
func (m *Model) Identifiers(t types.Type) []*types.Feature {
	var found []*types.Feature
	for _, class := range m.Classes {
		for _, f := range class.Own {
			if d := m.Declared[f]; d != nil && d.ID && types.Identical(f.Type(), t) {
				found = append(found, f)
			}
		}
	}
	return found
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
	return nil, source.Errorf(source.Pos{}, "the model has no condition %q", name).Suggest(name, names)
}

// An Operation is a query operation, or the way to compute a derived feature.
type Operation struct {
	Name    string
	Pos     source.Pos
	Owner   *types.Class // nil if it has no receiver
	Vars    []*Var       // self, if it has a receiver, then the parameters
	Returns types.Type   // nil if it returns nothing
	Body    Expr         // nil if it has no OCL
	Text    *decl.Expr   // where Body came from; nil if the unfolder made the operation
	Feature *types.Feature
	Decl    *decl.Operation // nil unless the user declared it as an operation
	// MadeFrom is set if the unfolder made the operation, to a text of the same dialect.
	MadeFrom *decl.Expr

	// Receiver is set instead of Owner for an operation of a data type. Vars starts
	// with self then too, but the checker has already chosen among overrides.
	Receiver  *types.Tuple
	Spelling  Spelling
	Qualifies *types.Feature // the navigation that a Qualified operation gives values for

	// Overrides gives the operation that runs instead for an instance of a class.
	Overrides map[*types.Class]*Operation
	// Copy is set if the unfolder found the operation on a cycle of calls, or made it from one that is.
	Copy *Copy
}

// A Spelling says how a call is written. The checker makes all but Ordinary
// operations itself, and they are called like any other.
type Spelling int

// The spellings.
const (
	Ordinary         Spelling = iota
	Internal                  // only what an association implies calls it
	DataCondition             // a test of stored values, such as a constructor's precondition, which nothing written calls
	Qualified                 // x.role[values]
	StateTest                 // x.oclIsInState(Name)
	Constructor               // Name(values)
	DerivedAttribute          // x.Name, of a data type
	KindTest                  // x.oclIsKindOf(Receiver)
	TypeTest                  // x.oclIsTypeOf(Receiver)
	Cast                      // x.oclAsType(Receiver)
	NotNull                   // just x; the call is invalid if x is null
)

// A Copy says where an operation stands in an unfolding.
type Copy struct {
	Of        *Operation // in the model as written
	Cycle     int        // the same for operations that call each other
	Remaining int        // how many more copies follow this one
	Fixed     []bool     // for each of Vars: its values come from a fixed stock, since no recursive call computes it from parameters or results
}

// Params returns the variables other than self.
func (op *Operation) Params() []*Var {
	if op.Owner != nil || op.Receiver != nil {
		return op.Vars[1:]
	}
	return op.Vars
}

// For returns the operation that runs for an instance of class.
func (op *Operation) For(class *types.Class) *Operation {
	if override := op.Overrides[class]; override != nil {
		return override
	}
	return op
}

// Variants returns op and every override of it.
func (op *Operation) Variants() []*Operation {
	variants := []*Operation{op}
	if op.Owner != nil && len(op.Overrides) > 0 {
		for _, class := range op.Owner.Concrete {
			if variant := op.For(class); !slices.Contains(variants, variant) {
				variants = append(variants, variant)
			}
		}
	}
	return variants
}

func (op *Operation) String() string {
	if op.Receiver != nil {
		return op.Receiver.Data.Name + "::" + op.Name
	}
	if op.Owner == nil {
		return op.Name
	}
	return op.Owner.Name + "::" + op.Name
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
	Implied       string
	OfAssociation bool // the declaration is that of an association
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

// Reachable returns the operations that evaluating roots can call.
func Reachable(roots []Expr) []*Operation {
	var found []*Operation
	seen := map[*Operation]bool{}
	visit := func(e Expr) {
		if call, ok := e.(*Call); ok {
			for _, op := range call.Op.Variants() {
				if !seen[op] {
					seen[op] = true
					found = append(found, op)
				}
			}
		}
	}
	for _, root := range roots {
		Walk(root, visit)
	}
	for i := 0; i < len(found); i++ {
		Walk(found[i].Body, visit)
	}
	return found
}
