// Package query holds what is asked of the finder and what it answers.
package query

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/proof"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A Query asks for a snapshot of a model.
type Query struct {
	Model *core.Model
	Scope *scope.Spec
	// Invariants say what an instance of the model is.
	Invariants []*core.Constraint
	Conditions []*core.Constraint // have to be true
	Refuted    []*core.Constraint // have to be anything but true
	Goal       Goal               // unless nil, has to be met too
	// Steps are those that the Goal runs. The defaults of the scope fit them.
	Steps []*core.Step
	// PathCondition is the body of one of the Conditions, or nil. It promises that an
	// invalid value in it stands for an abort, so that a proper value in its place can only help.
	PathCondition core.Expr
	// Plainer gives, for the bodies of some Conditions, what the defaults of the scope are to fit in their place.
	Plainer map[core.Expr]core.Expr
	// AnyOrder lets the solver choose the order in which unordered collections are visited. If a snapshot
	// is a witness only in an order that no naming of its objects gives, the verdict is Unknown.
	AnyOrder bool
	// FreeFolds extends AnyOrder to loops over many elements, which takes a much larger circuit.
	FreeFolds bool

	Settings
}

// Settings say by what means to search. The queries that an analysis derives from another keep them.
type Settings struct {
	Depth   int // of the unfolding; 0 deepens until the verdict is certain
	Jobs    int // how many cores may be used; it does not change the result
	Solvers solver.Factory
	// Prove accepts None only if it is proved for every size.
	Prove bool
	// SMT, unless it is zero, gets what the built-in prover cannot show.
	SMT solver.SMT
	// KeepSMTLIB gives the problem of the proof with the result, whatever the verdict.
	KeepSMTLIB bool
	// KeepFormula searches the whole scope at once, and gives the last formula with the result.
	KeepFormula bool
	// Progress, unless nil, is told what the search turns to. It may be called from several goroutines.
	Progress func(doing string)
	// Bottleneck, unless nil, is told what takes the most room in the formula for the whole scope. It too may be called from several goroutines.
	Bottleneck func(Bottleneck)
	Tuning     Tuning
	clock      *clock
}

// A Bottleneck is the constraint, or the other part of a problem, that has the largest circuit so far.
type Bottleneck struct {
	Name   string
	Reads  []core.Expr
	Bounds *scope.Scope
	Depth  int // to which recursion is unfolded
}

// Tuning switches techniques on and off. None of them may change a verdict.
type Tuning struct {
	sym.Tuning
	// Off names the strategies that make no attempts.
	Off         []string
	NoSymmetry  bool
	NoIntervals bool // give attributes also the values that the constraints rule out
	NoSharing   bool // use no pools, tables or subsets
	NoRelaxing  bool // define the paths of closures from the start
	NoBatch     bool // give each question of a batch a circuit of its own
	SmallCubes  bool // split what is left to enumerate after a few witnesses
	Eager       bool // use the techniques for large problems however small the problem is
}

// Without returns the tuning with one more strategy switched off.
func (t Tuning) Without(strategy string) Tuning {
	t.Off = append(slices.Clip(t.Off), strategy)
	return t
}

// Asking returns a query with other constraints and no goal, for the same model, scope and settings.
func (q Query) Asking(invariants, conditions, refuted []*core.Constraint) Query {
	q.Invariants, q.Conditions, q.Refuted = invariants, conditions, refuted
	q.Goal, q.PathCondition, q.AnyOrder, q.KeepFormula, q.KeepSMTLIB, q.Progress = nil, nil, false, false, false, nil
	return q
}

// Wanted returns what has to be true of a witness.
func (q Query) Wanted() []core.Expr {
	wanted := core.Closed(q.Invariants, q.Conditions)
	for _, claim := range core.Closed(q.Refuted) {
		wanted = append(wanted, core.Apply(library.Not, claim))
	}
	return wanted
}

// Reads returns every expression that the query evaluates.
func (q Query) Reads() []core.Expr {
	if q.Goal == nil {
		return q.Wanted()
	}
	return append(q.Wanted(), q.Goal.Reads()...)
}

// Doubt says why the lack of a witness would show nothing about the files that the query was read from. It is zero if there is no such reason.
func (q Query) Doubt() Stop {
	causes := slices.Concat(q.Model.Decl.Narrowed, q.Scope.Misread)
	if len(causes) == 0 {
		return Stop{}
	}
	return StopAt(Input, remark.Misread, "nothing more was found, but the files may allow more than was searched: at %s, %s", causes[0].Pos, causes[0].Message)
}

// A Problem is a query in a scope whose defaults are filled in. It is what the scheduler solves and what strategies vary.
type Problem struct {
	Query
	Bounds *scope.Scope
	// RuledOut, unless nil, is a scope from which Bounds has grown, and which has no witness.
	RuledOut *scope.Scope
	// Terms are encoded beside the constraints, and nothing is demanded of them. No symmetry
	// breaking or bound is derived from them, so a question may assume any of them.
	Terms []core.Expr
	// Open says that every snapshot of the scope matters, and not just some witness. All features then get variables.
	Open bool
	// Words is how many different strings there has to be room for, beyond those that one witness needs.
	Words int
	// Proving is the work that may go into a proof for every size. With 0 none is tried.
	Proving work.Amount
	// Algebraic leaves arithmetic uninterpreted, so that it can be reasoned about as a whole.
	Algebraic bool
	// Lazy has the large invariants given to the solver only once a solution breaks them.
	Lazy bool
	// AbstractStrings lets the solver choose the result of each operation that looks inside a string.
	AbstractStrings bool
}

// Resolve fills in the defaults of the scope, so that they fit the query and some more expressions.
func (q Query) Resolve(more ...core.Expr) Problem {
	roots := append(q.Reads(), more...)
	for i, root := range roots {
		roots[i] = cmp.Or(q.Plainer[root], root)
	}
	return q.In(q.Scope.Fit(q.Model, roots, q.Steps))
}

// ResolveFixed is Resolve with the fixed defaults, on which lists and counts rest.
func (q Query) ResolveFixed(more ...core.Expr) Problem {
	return q.In(q.Scope.Resolve(q.Model, append(q.Reads(), more...)))
}

// In returns the problem of answering the query in a scope.
func (q Query) In(bounds *scope.Scope) Problem { return Problem{Query: q, Bounds: bounds} }

// Narrowed returns the problem without the values of attributes that its invariants and conditions rule out, and with as few slots as it needs.
func (p Problem) Narrowed() Problem {
	reads, asserted, sharing := append(p.Reads(), p.Terms...), len(p.Invariants)+len(p.Conditions), scope.WhereItPays
	if p.Tuning.NoIntervals {
		asserted = 0
	}
	if p.Goal != nil || p.Open || p.Tuning.NoSharing {
		sharing = scope.NoSharing
	} else if p.Tuning.Eager {
		sharing = scope.Wherever
	}
	p.Bounds = p.Bounds.For(reads[:asserted], reads[asserted:], sharing)
	return p
}

// Claim returns that the query has no witness of any size. ok is false if that cannot be put to the prover.
func (q Query) Claim() (claim proof.Claim, ok bool) {
	invariants := seq.Filter(q.Invariants, func(c *core.Constraint) bool { return !c.OfScope })
	claim = proof.Claim{Model: q.Model, Invariants: invariants, Conditions: q.Conditions, Refuted: q.Refuted}
	if q.Goal != nil {
		claim.Step = q.Goal.Step()
	}
	return claim, len(q.Scope.Loose) == 0 && q.Scope.Stated == nil
}
