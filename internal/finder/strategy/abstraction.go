package strategy

import (
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// StringAbstraction treats the operations that look inside strings as uninterpreted functions
// (Ackermann's reduction), so that the formula is small however long the strings are. That
// over-approximates, since the solver may choose the true results. If it has a solution, there
// mostly is a witness with no more objects, and the strategy goes on to that sub-scope with real strings.
var StringAbstraction = Strategy{Name: stringAbstraction, Relation: Exact, Propose: proposeAbstraction}

const stringAbstraction = "string abstraction"

// HasLongStrings reports whether characters are likely to make up most of a problem's circuit.
func HasLongStrings(p query.Problem) bool { return p.Bounds.HasLength(shortLengths[1] + longString) }

func proposeAbstraction(p query.Problem, try Try) {
	if !HasLongStrings(p) && !p.Tuning.Eager || p.Goal != nil || p.Open {
		return
	}
	abstract := p
	abstract.AbstractStrings = true
	out, ok := try(Attempt{Name: stringAbstraction, Relation: Over, Cases: []query.Problem{abstract}, Price: Likely, Effort: bounded(4), Sparse: true})
	if !ok || out.Answer != solver.Satisfiable {
		return
	}
	counts := map[*types.Class]int{}
	for _, o := range out.Solution.Objects {
		counts[o.Class]++
	}
	longest := -1
	for _, length := range []int{shortLengths[1], shortLengths[2], 3 * shortLengths[2] / 2, 0} {
		concrete := p
		concrete.Bounds = p.Bounds.Narrow(scope.Part{Magnitude: smallMagnitude, Characters: length}).Within(counts)
		if concrete.Bounds.StringLength().Upper <= longest {
			continue
		}
		longest = concrete.Bounds.StringLength().Upper
		out, ok = try(Attempt{Name: stringAbstraction, Relation: Under, Cases: []query.Problem{concrete}, Price: Likely, Effort: bounded(4)})
		if !ok || out.Answer != solver.Unsatisfiable {
			return
		}
	}
}
