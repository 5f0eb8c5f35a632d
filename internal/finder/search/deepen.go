package search

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

// Limits on deepening where recursion keeps making new calls, and so may never end.
const (
	maxOpenDepth = 1024
	maxOpenSize  = 1_500_000
)

// endlessPatience is how often the depth is doubled after a claim is shown never to end; see attempt.endless.
const endlessPatience = 5

// deepen asks two things at each depth. If no snapshot is possibly a witness,
// there is none at any depth; one that is certainly a witness ends the search.
func (a *attempt) deepen() (outcome, error) {
	a.encoder = encode.New(a.ctx, a.scope, a.layout)
	a.encoder.Limit = min(a.limits.size, cmp.Or(a.size, a.limits.size))
	a.writer = circuit.NewWriter(a.encoder.Circuit, a)
	a.writer.Relaxed = !a.Tuning.NoRelaxing && a.formula == nil
	if a.Goal != nil {
		a.pursuit, a.labelled = a.Goal.Pursue(a.encoder, !a.Tuning.NoSymmetry)
	}
	lacked := 0
	a.depth = max(a.Depth, 1)
	for first := true; ; first = false {
		certain, err := a.encode(first)
		if err != nil {
			return outcome{}, err
		}
		ask := (*attempt).askOne
		if a.ask != nil {
			ask = a.ask
		}
		out, err := ask(a, certain)
		limits, lacking := a.encoder.Values.Limits(), a.encoder.Exprs.DepthLacking()
		ranges := slices.Contains(limits, value.TooDeep) || a.reached.Unfinished
		if a.encoder.Exprs.Recurses() || ranges || !first {
			out.depth = a.depth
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
			out.limit, out.reason = "depth", fmt.Sprintf("the cut-off at depth %d may hide a witness: raise --depth, or leave it out", a.depth)
			return out, nil
		case a.depth >= unfold.MaxDepth || open && !first && (a.depth >= maxOpenDepth || a.encoder.Size() > maxOpenSize):
			out.limit = "depth"
			out.reason = fmt.Sprintf("calls, loops or ranges still go on at depth %d: bound the numbers that they depend on with --scope, or give a greater --depth", a.depth)
			return out, nil
		case open || lacking > a.depth:
			a.depth *= 2
		default:
			a.depth += lacking
		}
		a.depth, lacked = min(a.depth, unfold.MaxDepth), lacking
	}
}

// The names in Stats of the clauses that belong to no constraint.
const (
	structureCost = "(multiplicities, containment and scope)"
	closureCost   = "(paths of closures)"
	symmetryCost  = "(symmetry breaking)"
	goalCost      = "(steps)"
	listedCost    = "(snapshots that are listed)"
)

// encode builds the query at the attempt's depth, and returns where a snapshot is
// certainly a witness. It asserts that it is possibly one: true or cut off. That
// may stay asserted, since what is possible at a greater depth is so at this one.
func (a *attempt) encode(first bool) (circuit.Lit, error) {
	a.report("encoding")
	e, constraints := a.encoder, slices.Concat(a.Invariants, a.Conditions, a.Refuted)
	e.Exprs.Begin(a.depth)
	values := make([]*sym.Value, len(constraints))
	narrowed := -1
	roots := unfold.Query(append(closed(constraints), a.terms...), a.depth)
	for i, root := range roots[:len(values)] {
		if narrowed < 0 && !a.Tuning.NoSymmetry && !a.labelled && a.ask == nil && a.prefer == nil {
			var ok bool
			if root, ok = e.Exprs.Skolemise(root, i < len(values)-len(a.Refuted)); ok {
				narrowed = i
			}
		}
		values[i] = e.Exprs.Encode(root)
	}
	a.values = nil
	for _, root := range roots[len(values):] {
		a.values = append(a.values, e.Exprs.Encode(root))
	}
	if first && a.open {
		e.State.Open()
	}
	neverEnds := a.pursue()
	structure := e.State.Constraints()
	if e.Values.Stale {
		return circuit.False, errStale
	}

	a.deepEnough = e.Exprs.DeepEnough()
	endless := circuit.Bool(a.deepEnough)
	certain, possible := make([]circuit.Lit, len(values)), make([]circuit.Lit, len(values))
	for i, v := range values {
		claim := e.Values.IsTrue(v, endless)
		if i >= len(values)-len(a.Refuted) {
			claim = claim.Not()
		}
		certain[i], possible[i] = claim.Certain, claim.Possible
	}
	if i := slices.Index(possible, circuit.False); i >= 0 {
		a.assert(constraints[i].String(), circuit.False)
		return circuit.False, nil
	}
	a.assert(structureCost, structure...)
	for i, constraint := range constraints {
		if a.scope.Band > 0 && !e.Exprs.Recurses() && !slices.Contains(e.Values.Limits(), value.TooDeep) {
			possible[i] = certain[i] // no depth will help, and a stage has no use for None
		}
		a.assert(constraint.String(), possible[i])
	}
	if a.pursuit != nil {
		a.assert(goalCost, e.Same(neverEnds, endless), a.reached.Possible)
	}
	if first && !a.Tuning.NoSymmetry && !a.labelled {
		a.assert(symmetryCost, e.State.BreakSymmetry()...)
		if narrowed >= 0 {
			possible[narrowed] = circuit.True // it is not symmetric
		}
		a.label(slices.Concat(structure, possible))
	}
	return e.And(append(certain, a.reached.Certain)...), nil
}

// Limits on finding out whether the links of a class can form a cycle.
const (
	minHierarchy    = 10 // objects
	hierarchyBudget = 10 // more propagations for each variable
)

// label bounds the links of each class in which some symmetric constraints allow no cycle.
func (a *attempt) label(constraints []circuit.Lit) {
	for _, h := range a.encoder.State.Hierarchies() {
		if h.Cyclic != circuit.False {
			if h.Slots < minHierarchy && !a.Tuning.Eager {
				continue
			}
			cycle := solver.New()
			writer := circuit.NewWriter(a.encoder.Circuit, cycle)
			for _, l := range append(constraints, h.Cyclic) {
				writer.Assert(l)
			}
			if cycle.Solve(a.ctx, stageBudget+hierarchyBudget*int64(writer.Variables)) != solver.Unsatisfiable {
				continue
			}
		}
		a.assert(symmetryCost, h.Labelled)
	}
}

func (a *attempt) assert(name string, lits ...circuit.Lit) {
	for _, l := range lits {
		a.writer.Assert(l)
	}
	a.asserted = append(a.asserted, lits...)
	if added := a.writer.Clauses - a.stats.Clauses; added > 0 {
		a.costs[name] += added
	}
	a.stats.Variables, a.stats.Clauses = a.writer.Variables, a.writer.Clauses
}

// futileDepth is up to where a hard question is given up for a greater depth.
const futileDepth = 64

// mayBeFutile reports whether a depth of the whole scope may be worth no great effort, since a greater one may leave
// nothing that possibly is a witness. In a large metamodel it is the containers that make a possible witness hard to find.
func (a *attempt) mayBeFutile(certain circuit.Lit) bool {
	return (certain == circuit.False || a.isSparse(a.scope) || a.Tuning.Eager) && a.scope.Part == scope.Part{} && a.Goal == nil &&
		a.Depth == 0 && a.depth < futileDepth && a.encoder.Exprs.DepthLacking() > 0
}

// isFutile reports whether, moreover, it is easy to see that nothing is certainly a witness. It leaves a solver that can go on.
func (a *attempt) isFutile(certain circuit.Lit) bool {
	if !a.mayBeFutile(certain) {
		return false
	}
	a.restart()
	result := a.solve(stageBudget, certain)
	if result == solver.Undecided {
		a.restart()
	}
	return result == solver.Unsatisfiable && a.ctx.Err() == nil
}

// askOne decides the query at one depth. Unknown without a limit means that the cut-off is in the way.
func (a *attempt) askOne(certain circuit.Lit) (outcome, error) {
	if a.mayBeFutile(certain) && (a.Tuning.Eager || a.solve(stageBudget) == solver.Undecided) && a.isFutile(certain) {
		return outcome{}, nil
	}
	var absences [][]circuit.Lit
	if a.limits.sparse {
		absences = a.encoder.State.Absences()
	}
	result, err := a.sparsely(absences)
	if result == solver.Satisfiable && a.writer.Refine() {
		a.assert(closureCost)
		result, err = a.sparsely(absences)
	}
	if result == solver.Unsatisfiable {
		return outcome{verdict: None}, nil
	}
	if result == solver.Satisfiable && !a.solution()(certain) {
		if witness := a.beyondCutOff(); witness != nil {
			return outcome{verdict: Found, witness: witness}, nil
		}
		if a.endless == nil {
			a.endless, a.patience = a.endlessWitness(), endlessPatience
		}
		if a.patience--; a.endless != nil && (a.patience == 0 || a.encoder.Exprs.DepthLacking() > 1<<endlessPatience) {
			return outcome{verdict: Found, witness: a.endless}, nil
		}
		result, err = a.sparsely(absences, certain)
	}
	switch {
	case err != nil, result == solver.Unsatisfiable:
		return outcome{}, err
	case result == solver.Satisfiable && a.rough:
		return a.accept(a.solution())
	case result == solver.Satisfiable:
		return a.acceptPlain(certain, absences)
	case a.ctx.Err() != nil:
		return a.interrupted(), nil
	}
	out := unknown("time", "the search took too long")
	if a.reached.Universal {
		out.reason = "too many runs have to be ruled out one by one: bound the values of parameters with --scope"
	}
	out.overBudget = true
	return out, nil
}
