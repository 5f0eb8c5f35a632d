package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// limits bound one attempt.
type limits struct {
	budget      int64 // of each question to the solver
	perVariable int64 // more budget
	size        int   // of the circuit
	sparse      bool  // see attempt.sparsely
}

// An outcome is the result of searching one scope.
type outcome struct {
	verdict       Verdict
	reason, limit string
	depth         int
	witness       *value.Snapshot
	overBudget    bool
	overSize      bool // of the circuit

	bounded   []string // see state.State.Bounded
	unordered bool     // see sym.Precision.Unordered
	work      int64
	stats     Stats
	formula   *Formula
}

// An attempt is one circuit with its solver.
type attempt struct {
	*searcher
	ctx    context.Context // ends with the searcher's, or when another attempt has made this one needless
	limits limits
	scope  *scope.Scope
	layout *sym.Precision
	depth  int
	// endless is a witness of which the evaluator has shown that a claim never ends, and patience
	// how many more depths are tried for one that the circuit knows, and so can make plain.
	endless  *value.Snapshot
	patience int

	pursuit  Pursuit // nil without a Goal
	labelled bool    // the pursuit has broken the symmetry
	reached  stmt.Reached

	values     []*sym.Value // of the plan's terms
	deepEnough bool         // the cut-off means that a call never ends
	asserted   []circuit.Lit

	encoder *encode.Encoder
	writer  *circuit.Writer
	solver  *solver.Solver
	model   []bool
	formula *solver.Formula // nil unless something wants it
	asked   *Formula
	stats   Stats
	costs   map[string]int
}

// errStale says that an attempt has to start again with the layout that it found out.
var errStale = errors.New("the layout has changed")

// attempt searches one scope as deep as it takes.
func (s *searcher) attempt(ctx context.Context, sc *scope.Scope, layout *sym.Precision, l limits) (outcome, error) {
	for ctx.Err() == nil {
		a := &attempt{searcher: s, ctx: ctx, limits: l, scope: sc, layout: layout, solver: solver.New(), costs: map[string]int{}}
		if s.KeepFormula || s.Program != nil {
			a.formula = &solver.Formula{}
		}
		started := time.Now()
		var out outcome
		var err error
		stopped := circuit.Build(func() { out, err = a.deepen() })
		s.encoding.Add(int64(time.Since(started) - a.stats.Solve))
		s.solving.Add(int64(a.stats.Solve))
		switch {
		case errors.Is(err, errStale):
			continue
		case errors.Is(stopped, circuit.ErrTooLarge):
			out = unknown("size", fmt.Sprintf("the circuit is over the limit of %d gates and wires: narrow the --scope", circuit.MaxSize))
			out.overSize = true
		case stopped != nil:
			out = s.interrupted()
		}
		if a.endless != nil && err == nil && out.verdict == Unknown {
			out = outcome{verdict: Found, witness: a.endless, depth: a.depth}
		}
		return a.describe(out), err
	}
	return s.interrupted(), nil
}

// describe adds to an outcome what the attempt has found out on the way.
func (a *attempt) describe(out outcome) outcome {
	out.unordered, out.work, out.stats, out.formula = a.layout.Unordered, a.solver.Work(), a.stats, a.asked
	if a.encoder != nil {
		out.bounded = a.encoder.State.Bounded
	}
	for name, clauses := range a.costs {
		out.stats.Costs = append(out.stats.Costs, Cost{name, clauses})
	}
	slices.SortFunc(out.stats.Costs, func(x, y Cost) int { return cmp.Or(y.Clauses-x.Clauses, cmp.Compare(x.Constraint, y.Constraint)) })
	return out
}

func (a *attempt) report(doing string) {
	if a.Progress == nil {
		return
	}
	part := "the whole scope"
	if a.scope.Part != (scope.Part{}) {
		part = "a part of the scope"
	}
	a.Progress(fmt.Sprintf("%s %s at depth %d, %d clauses", doing, part, a.depth, a.writer.Clauses))
}

func unknown(limit, reason string) outcome {
	return outcome{verdict: Unknown, limit: limit, reason: reason}
}

func (s *searcher) interrupted() outcome {
	if errors.Is(s.ctx.Err(), context.DeadlineExceeded) {
		return unknown("time", "the time ran out: allow more with --timeout, or narrow the --scope")
	}
	return unknown("time", "the search was interrupted")
}
