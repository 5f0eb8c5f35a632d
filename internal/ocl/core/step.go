package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Behaviour is what can happen to the snapshots of a model.
type Behaviour struct {
	Model *Model
	// Steps holds the rules, then the operations without a body, as they are declared. An
	// operation with guards that bind only a step of its own is another Step as a callee.
	Steps []*Step
	// Invariants are those of the model, then one for each state of a lifecycle
	// that has one. A state is valid if it meets them, the multiplicities and containment.
	Invariants []*Constraint
	// Warnings are about statements and guards, which the model's own do not cover.
	Warnings source.Errors
}

// A FrontEnd is a program that lowers itself, once its classes are checked. It adds to the
// invariants and operations of the model, and puts the step of each method among its Rules.
type FrontEnd interface{ Lower(*Model) }

// A Step is a guarded change of state: a graph rule, or an operation with its
// contract and the transitions that it triggers.
//
// It can be taken with any values of Vars that make every Pre true. A match
// variable or receiver is an object of the state, never null. Body then runs,
// in one way or several, and only the state at its end has to be valid.
type Step struct {
	Name string // of the rule, or Class::operation; overloads share one
	Pos  source.Pos
	Op   *Operation // nil for a rule

	// Vars are the objects that a rule matches, or Op.Vars. A step that is only called may have more after those.
	Vars []*Var
	// Receivers lists the concrete classes that do not override Op. Vars[0] is a
	// direct instance of one of them. It is nil if the step has no receiver.
	Receivers []*types.Class
	// Nullable says that a parameter, and a value that Pick chooses, may be null.
	Nullable bool

	// Pre holds the preconditions and what the lifecycles demand, or the parts of
	// a rule's match: distinct objects, values, links, negative conditions, the
	// dangling condition and the guard. They read Vars, and have no Class or Self.
	Pre []*Constraint

	// Locals are all other variables that Body sets, Result too. Each call has its own, null at first.
	Locals []*Var
	Result *Var // nil if the step returns nothing
	Body   Stmt

	// Post holds what the step promises. It restricts no run, and is not asked of
	// a callee. It reads Vars as they were given and Result as Body left it.
	// Statements in the USE dialect have none, but end by asserting their postconditions.
	Post []*Constraint
	// Open says that the operation has no statements, so that Body is made from
	// Post: it opens the features that Post reads and then assumes Post.
	Open bool
	// Synced holds the operations whose contracts Body meets at once with that of Op.
	Synced []*Operation

	// Inductive, unless nil, is the step with some loops replaced by their invariants. It has every run that
	// this one has, so its keeping the contract carries over, and its other runs are never shown.
	Inductive *Step
	// Initial are steps without variables that make the first state from the empty one. The check
	// of this step assumes what they assert, so it holds only if none of them has a fault.
	Initial []*Step

	// Err holds the errors in the step's statements. Body is not to be run if there are any.
	Err error
}

// Named returns the steps of a name, which are several if it is overloaded. An
// operation may be named without its class if no other class has one of that name.
func (b *Behaviour) Named(name string) ([]*Step, error) {
	var exact, short []*Step
	var names []string
	for _, s := range b.Steps {
		names = append(names, s.Name)
		if s.Name == name {
			exact = append(exact, s)
		} else if s.Op != nil && s.Op.Name == name {
			short = append(short, s)
		}
	}
	if len(exact) > 0 {
		return exact, nil
	}
	if len(short) > 0 {
		if other := slices.IndexFunc(short, func(s *Step) bool { return s.Name != short[0].Name }); other >= 0 {
			return nil, source.NewError(source.Ambiguous, source.Pos{}, "several classes have an operation %q", name).WithHint("write %s or %s", short[0].Name, short[other].Name)
		}
		return short, nil
	}
	if slices.ContainsFunc(b.Model.Operations, func(op *Operation) bool { return op.String() == name && op.Body != nil }) {
		return nil, source.NewError(remark.QueryAsStep, source.Pos{}, "%s has an OCL body, so it is a query and changes nothing", name)
	}
	return nil, source.NewError(source.UnknownName, source.Pos{}, "the model has no rule or operation %q", name).Suggest(name, names)
}

// Runnable returns the errors in the statements of roots and of all that they can call.
func Runnable(roots ...*Step) error {
	var errs source.Errors
	for _, s := range Called(roots...) {
		errs.Add(s.Err)
	}
	return errs.Err()
}

// Exprs returns every expression of the step, without those of its callees.
func (s *Step) Exprs() []Expr {
	return append(seq.Map(slices.Concat(s.Pre, s.Post), func(c *Constraint) Expr { return c.Body }), s.Operands()...)
}

// Operands returns the expressions of the statements in the body.
func (s *Step) Operands() (all []Expr) {
	WalkStmt(s.Body, func(s Stmt) { all = append(all, Operands(s)...) })
	return all
}

// Matched returns those of Vars that are objects of the state, and never null: a rule's match, or the receiver.
func (s *Step) Matched() []*Var {
	if s.Op == nil {
		return s.Vars
	}
	return s.Vars[:len(s.Vars)-len(s.Op.Params())]
}
