package strategy

import (
	"maps"

	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// StringAbstraction treats the operations that look inside strings as uninterpreted functions
// (Ackermann's reduction), so that the formula is small however long the strings are. That
// over-approximates, since the solver may choose the true results. If it has a solution, there
// mostly is a witness with hardly more objects, and the strategy goes on to that sub-scope with real strings.
var StringAbstraction = Strategy{Name: stringAbstraction, Relation: Exact, Propose: proposeAbstraction}

const stringAbstraction = "string abstraction"

// spareObjects is how many more objects of each class are tried than the abstraction has needed.
const spareObjects = 1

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
	tried := ladder{p.Bounds}
	for _, length := range []int{shortLengths[1], shortLengths[2], 0} {
		for spare := 0; spare <= spareObjects; spare++ {
			concrete, more := p, maps.Clone(counts)
			for class := range more {
				more[class] += spare
			}
			if !p.Bounds.HasLength(length) {
				length = 0
			}
			concrete.Bounds = p.Bounds.Narrow(scope.Part{Magnitude: smallMagnitude, Characters: length}).Within(more)
			a := Attempt{Name: stringAbstraction, Relation: Under, Cases: []query.Problem{concrete}, Price: Likely, Effort: bounded(4)}
			if !tried.climb(a) {
				continue
			}
			if out, ok = try(a); !ok || out.Answer != solver.Unsatisfiable {
				return
			}
		}
	}
}
