package search

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/oclfind/oclfind/internal/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/sat"
	"github.com/oclfind/oclfind/internal/scope"
	"github.com/oclfind/oclfind/internal/symbolic"
	"github.com/oclfind/oclfind/internal/unfold"
)

// Limits on deepening where recursion keeps making new calls, and so may never end.
const (
	maxOpenDepth = 1024
	maxOpenSize  = 1_500_000
)

// limits bound one attempt.
type limits struct {
	budget        int64 // of each question to the solver
	budgetIfExact int64 // replaces budget if no input turns out to be narrowed; 0 if not
	size          int   // of the circuit
}

// An outcome is the result of searching one scope.
type outcome struct {
	verdict       Verdict
	reason, limit string
	depth         int
	witness       *value.Snapshot
	narrowed      bool     // the scope's Magnitude made a difference
	bounded       []string // see symbolic.State.Bounded
	overBudget    bool
}

// An attempt is one circuit with its solver.
type attempt struct {
	*searcher
	limits  limits
	scope   *scope.Scope
	encoder *symbolic.Encoder
	solver  *sat.Solver
	writer  *circuit.Writer
}

// errStale says that an attempt has to start again with the layout that it found out.
var errStale = errors.New("the layout has changed")

// attempt searches one scope as deep as it takes.
func (s *searcher) attempt(sc *scope.Scope, l limits) (outcome, error) {
	for {
		a := &attempt{searcher: s, limits: l, scope: sc, solver: sat.New()}
		started, solving := time.Now(), s.stats.Solve
		var out outcome
		var err error
		stopped := circuit.Build(func() { out, err = a.deepen() })
		s.stats.Encode += time.Since(started) - (s.stats.Solve - solving)
		s.work += a.solver.Work()
		switch {
		case errors.Is(err, errStale):
			continue
		case errors.Is(stopped, circuit.ErrTooLarge):
			out = unknown("size", fmt.Sprintf("the circuit is over the limit of %d gates and wires: narrow the --scope", circuit.MaxSize))
		case stopped != nil:
			out = s.interrupted()
		}
		out.narrowed = a.encoder == nil || a.encoder.State.Narrowed || stopped != nil && sc.Magnitude != 0
		if a.encoder != nil {
			out.bounded = a.encoder.State.Bounded
		}
		return out, err
	}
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

// A question is a query at one depth.
type question struct {
	certain  circuit.Lit // the snapshot is a witness
	possible circuit.Lit // it is one, or the cut-off hides whether it is
}

// deepen asks two things at each depth. If nothing is possible, there is no
// witness at any depth; if something is certain, it is a witness.
func (a *attempt) deepen() (outcome, error) {
	a.encoder = symbolic.New(a.ctx, a.scope, a.layout)
	a.encoder.Limit = a.limits.size
	a.writer = circuit.NewWriter(a.encoder.Circuit, a.solver)
	lacked := 0
	for depth, first := max(a.Depth, 1), true; ; first = false {
		q, err := a.encode(depth, first)
		if err != nil {
			return outcome{}, err
		}
		out, err := a.ask(q)
		limits, lacking := a.encoder.Limits(), a.encoder.DepthLacking()
		ranges := slices.Contains(limits, value.TooDeep)
		if a.encoder.Recurses() || ranges || depth > 1 && a.Depth == 0 {
			out.depth = depth
		}
		if err != nil || out.verdict != Unknown || out.limit != "" {
			return out, err
		}
		open := ranges || lacking >= lacked
		switch {
		case lacking == 0 && !ranges:
			out.limit, out.reason = limits[0].Limit(), a.explainCutOff(limits[0])
			return out, nil
		case a.Depth != 0:
			out.limit, out.reason = "depth", fmt.Sprintf("the cut-off at depth %d may hide a witness: raise --depth, or leave it out", depth)
			return out, nil
		case depth >= unfold.MaxDepth || open && !first && (depth >= maxOpenDepth || a.encoder.Size() > maxOpenSize):
			out.limit = "depth"
			out.reason = fmt.Sprintf("calls or ranges still go on at depth %d: bound the numbers that they depend on with --scope, or give a greater --depth", depth)
			return out, nil
		case open || lacking > depth:
			depth *= 2
		default:
			depth += lacking
		}
		depth, lacked = min(depth, unfold.MaxDepth), lacking
	}
}

// encode builds the query at a depth, and asserts what is possible. That may stay
// asserted, since what is possible at a greater depth is so at this one.
func (a *attempt) encode(depth int, first bool) (question, error) {
	e := a.encoder
	e.Begin(depth)
	roots := unfold.Query(closed(a.Invariants, a.Conditions, a.Refuted), depth)
	values := make([]*symbolic.Value, len(roots))
	for i, root := range roots {
		values[i] = e.Encode(root)
	}
	constraints := e.State.Constraints()
	if e.Stale {
		return question{}, errStale
	}
	if first && !a.Tuning.NoSymmetry {
		constraints = append(constraints, e.State.BreakSymmetry()...)
	}

	// Deep enough, the cut-off means that a call never ends, which is not true.
	endless := e.DepthLacking() == 0 && len(e.Limits()) == 0
	var certain, possible []circuit.Lit
	for i, v := range values {
		holds, cut := v.True(), e.And(v.Cut, circuit.Bool(!endless))
		if i >= len(roots)-len(a.Refuted) {
			holds = e.Or(holds, cut).Not()
			certain, possible = append(certain, holds), append(possible, v.True().Not())
		} else {
			certain, possible = append(certain, holds), append(possible, e.Or(holds, cut))
		}
	}
	q := question{e.And(certain...), e.And(possible...)}
	if q.possible == circuit.False {
		constraints = nil
	}
	for _, l := range append(constraints, q.possible) {
		a.writer.Assert(l)
	}
	a.stats.Variables, a.stats.Clauses = a.writer.Variables, a.writer.Clauses
	return q, nil
}

// ask decides a question. Unknown without a limit means that the cut-off is in the way.
func (a *attempt) ask(q question) (outcome, error) {
	budget := a.limits.budget
	if a.limits.budgetIfExact != 0 && !a.encoder.State.Narrowed {
		budget = a.limits.budgetIfExact
	}
	result := a.solve(budget)
	if result == sat.Unsatisfiable {
		return outcome{verdict: None}, nil
	}
	if result == sat.Satisfiable && !a.solution()(q.certain) {
		if witness := a.endlessWitness(); witness != nil {
			return outcome{verdict: Found, witness: witness}, nil
		}
		result = a.solve(budget, q.certain)
	}
	switch {
	case result == sat.Unsatisfiable:
		return outcome{}, nil
	case result == sat.Satisfiable:
		return a.confirm(a.encoder.State.Decode(a.shrink(q.certain)))
	case a.ctx.Err() != nil:
		return a.interrupted(), nil
	}
	out := unknown("time", "the search took too long")
	out.overBudget = true
	return out, nil
}

func (a *attempt) solve(budget int64, assumed ...circuit.Lit) sat.Outcome {
	if slices.Contains(assumed, circuit.False) {
		return sat.Unsatisfiable
	}
	lits := make([]int32, len(assumed))
	for i, l := range assumed {
		lits[i] = a.writer.Literal(l)
	}
	started := time.Now()
	defer func() { a.stats.Solve += time.Since(started) }()
	return a.solver.Solve(a.ctx, budget, lits...)
}

// solution returns the values of all literals in the solver's last model.
func (a *attempt) solution() func(circuit.Lit) bool {
	model := a.solver.Model()
	return a.encoder.Evaluate(func(input circuit.Lit) bool {
		v := int(a.writer.Variable(input))
		return v > 0 && v < len(model) && model[v]
	})
}
