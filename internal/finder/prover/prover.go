// Package prover puts one problem to a SAT solver. It encodes the problem at some
// depth of unfolding, and answers questions about it under assumptions. It gives no verdict.
package prover

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

// An Effort says when a prover gives up.
type Effort struct {
	// Each question may take Base, and PerVariable more for each variable of the formula.
	Base, PerVariable work.Amount
	// Size bounds the circuit.
	Size int
}

// Utmost never gives up before the largest circuit that there is room for.
var Utmost = Effort{Base: work.Unlimited, Size: circuit.MaxSize}

// A Prover is one circuit with its solver. All its methods have to run under [circuit.Build].
//
// The formula says that a snapshot is possibly a witness: each constraint is true or cut off. If it has
// no solution, there is no witness at any depth. A solution in which Certain holds is a witness.
type Prover struct {
	Problem query.Problem
	Effort  Effort
	Encoder *encode.Encoder
	Session *solver.Session
	Goal    query.GoalEncoding // nil if the problem has no goal

	// These describe the latest depth.
	Depth      int
	Certain    circuit.Lit
	Question   []circuit.Lit // where each condition and refuted claim is possibly as it has to be
	Terms      []*sym.Value  // the values of the problem's terms
	DeepEnough bool          // a value that is cut off comes from a call that never ends
	Reached    stmt.Reached

	// Asked is the formula of the last call of Check, if the query keeps it.
	Asked *solver.Formula
	// Clauses counts the clauses of each constraint.
	Clauses map[string]int

	ctx         context.Context
	lazy        []lazyConstraint
	largest     query.Bottleneck
	largestSize int
	labelled    bool // the goal has broken the symmetry
}

// ErrStale says that the encoder has found its precision too low, and that a new prover has to start with the higher one.
var ErrStale = errors.New("the precision of the encoding has changed")

// The names of the clauses that belong to no constraint.
const (
	structureClauses = "(multiplicities, containment and scope)"
	closureClauses   = "(paths of closures)"
	symmetryClauses  = "(symmetry breaking)"
	goalClauses      = "(steps)"
)

// NewPrecision returns the precision with which the first prover of a problem starts. Provers raise it as they need.
func NewPrecision(p query.Problem) *sym.Precision {
	precision := sym.NewPrecision()
	precision.Tuning, precision.Constants, precision.AnyOrder, precision.AbstractStrings = p.Tuning.Tuning, p.Words, p.AnyOrder, p.AbstractStrings
	precision.FreeFolds = p.FreeFolds
	precision.ExactDepth, precision.Algebraic = p.Depth != 0, p.Algebraic
	precision.UniqueLinks = map[*types.Class]bool{}
	for _, a := range p.Model.Associations {
		precision.UniqueLinks[a.Class] = a.Unique != nil && len(a.Qualifiers()) == 0 && slices.Contains(p.Invariants, a.Unique)
	}
	return precision
}

// Open starts on a problem. It works until ctx ends.
func Open(ctx context.Context, problem query.Problem, precision *sym.Precision, effort Effort) *Prover {
	maps.Copy(precision.Forward, containmentTrees(problem))
	p := &Prover{Problem: problem, Effort: effort, Encoder: encode.New(ctx, problem.Bounds, precision), Clauses: map[string]int{}, ctx: ctx}
	p.Encoder.Limit = effort.Size
	p.Session = problem.Solvers.Open(p.Encoder.Circuit)
	if problem.KeepFormula {
		p.Session.Record()
	}
	// The paths of closures get their clauses only once the rest has a solution.
	p.Session.Writer.Relaxed = !problem.Tuning.NoRelaxing && !problem.KeepFormula
	if problem.Goal != nil {
		p.Goal, p.labelled = problem.Goal.Open(p.Encoder, problem.Solvers, !problem.Tuning.NoSymmetry)
	}
	return p
}

// Context returns the context whose end stops the prover.
func (p *Prover) Context() context.Context { return p.ctx }

// Encode builds the problem at a greater depth. What was asserted before may stay,
// since a snapshot that is possibly a witness at one depth is so at every lesser one.
func (p *Prover) Encode(depth int) error {
	q, e, first := p.Problem, p.Encoder, p.Depth == 0
	p.Depth, p.Certain = depth, circuit.False
	p.report("encoding")
	e.Exprs.Begin(depth)
	constraints := slices.Concat(q.Invariants, q.Conditions, q.Refuted)
	wanted := len(constraints) - len(q.Refuted)
	written := append(core.Closed(constraints), q.Terms...)
	roots := unfold.Query(written, depth)
	skolemised := p.skolemise(roots, wanted)
	values, sizes := make([]*sym.Value, len(roots)), make([]int, len(roots))
	for i, root := range roots {
		name := "a term"
		if i < len(constraints) {
			name = constraints[i].String()
		}
		sizes[i] = p.measured(name, written[i:i+1], func() { values[i] = e.Exprs.Encode(root) })
	}
	p.Terms = values[len(constraints):]
	if first && q.Open {
		e.State.Open()
	}
	p.Reached = stmt.Reached{Claim: sym.Exactly(circuit.True)}
	var goalEndless circuit.Lit
	if p.Goal != nil {
		goalEndless = e.Input()
		p.measured("the steps", q.Goal.Reads(), func() { p.Reached = p.Goal.Encode(depth, goalEndless) })
	}
	structure := e.State.Constraints()
	if e.Values.Stale {
		return ErrStale
	}

	p.DeepEnough = e.Exprs.DeepEnough()
	certain, possible := make([]circuit.Lit, len(constraints)), make([]circuit.Lit, len(constraints))
	for i := range constraints {
		claim := p.truth(values[i], i < wanted)
		certain[i], possible[i] = claim.Certain, claim.Possible
	}
	if i := slices.Index(possible, circuit.False); i >= 0 {
		p.Assert(constraints[i].String(), circuit.False)
		return nil
	}
	if q.Bounds.Band > 0 && !e.Exprs.Recurses() && !slices.Contains(e.Values.Limits(), value.TooDeep) {
		possible = slices.Clone(certain) // No depth will help, and it proves nothing that banded links have no solution.
	}
	p.Assert(structureClauses, structure...)
	p.demand(constraints, possible, sizes)
	p.Question = slices.Clone(possible[len(q.Invariants):])
	if p.Goal != nil {
		p.Assert(goalClauses, e.Same(goalEndless, circuit.Bool(p.DeepEnough)), p.Reached.Possible)
	}
	if skolemised >= 0 {
		possible[skolemised] = circuit.True // It tells objects apart, so it is not symmetric.
	}
	if first {
		p.breakSymmetry(slices.Concat(structure, possible))
	}
	if e.Values.Stale {
		return ErrStale
	}
	p.Certain = e.And(append(certain, p.Reached.Certain)...)
	return nil
}

// truth returns where a value is true if that is wanted, and else where it is anything but true.
func (p *Prover) truth(v *sym.Value, wanted bool) sym.Claim {
	claim := p.Encoder.Values.IsTrue(v, circuit.Bool(p.DeepEnough))
	if wanted {
		return claim
	}
	return claim.Not()
}

// Term returns where one of the problem's terms is true if that is wanted, and else where it is not.
func (p *Prover) Term(place int, wanted bool) sym.Claim { return p.truth(p.Terms[place], wanted) }

// Assert makes literals hold for good, and counts their clauses under a name.
func (p *Prover) Assert(name string, lits ...circuit.Lit) {
	before := p.Session.Writer.Clauses
	p.Session.Assert(lits...)
	p.count(name, before)
}

func (p *Prover) count(name string, before int) {
	if added := p.Session.Writer.Clauses - before; added > 0 {
		p.Clauses[name] += added
	}
}
