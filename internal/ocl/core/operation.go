package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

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
	// Bottom says that an unfolding ends here, so that Body is the bottom value.
	Bottom bool

	// Receiver is set instead of Owner for an operation of a data type. Vars starts
	// with self then too, but the checker has already chosen among overrides.
	Receiver  *types.Tuple
	Spelling  Spelling
	Qualifies *types.Feature // the navigation that a Qualified operation gives values for

	// Total says that it is a function of its arguments whose values are proper ones. A proof relies on that alone, even if it has a Body.
	Total bool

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
	Method                    // x.Name(), although the operation has no receiver
	ObjectLiteral             // Class{feature = value}, where each of Vars names a feature
)

// A Copy says where an operation stands in an unfolding.
type Copy struct {
	Of        *Operation // in the model as written
	Cycle     int        // the same for operations that call each other
	Remaining int        // how many more copies follow this one
	Fixed     []bool     // for each of Vars: it has boundedly many values, since no recursive call computes it from parameters or results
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
			variants = seq.AppendNew(variants, op.For(class))
		}
	}
	return variants
}

// TestedState returns the attribute that a StateTest reads. It is nil for any other operation.
func (op *Operation) TestedState() (f *types.Feature) {
	if op.Spelling == StateTest {
		Walk(op.Body, func(e Expr) {
			if read, ok := e.(*Navigate); ok {
				f = read.Feature
			}
		})
	}
	return f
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

// Self returns a new variable for the receiver of an operation or the instance of an invariant.
func Self(t types.Type) *Var { return &Var{Name: "self", Type: t} }

// Call returns a call of op. The receiver, if op has one, is the first of args.
func (op *Operation) Call(at source.Pos, args ...Expr) Expr {
	return &Call{Node{op.Returns, at}, op, args}
}

// IsGlobal reports whether op has no receiver.
func (op *Operation) IsGlobal() bool { return op.Owner == nil && op.Receiver == nil }

// ChangesState reports whether the model declares op, and not as a query.
func (op *Operation) ChangesState() bool {
	return op.Decl != nil && op.Text == nil && op.MadeFrom == nil && op.Receiver == nil && op.Spelling == Ordinary
}

// SameSignature reports whether two operations of one name could override each other.
func (op *Operation) SameSignature(other *Operation) bool {
	return (op.Feature == nil) == (other.Feature == nil) && (op.Spelling == DerivedAttribute) == (other.Spelling == DerivedAttribute) &&
		slices.EqualFunc(op.Params(), other.Params(), func(x, y *Var) bool { return types.Identical(x.Type, y.Type) })
}
