package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// thrift is how many times objects are let in group by group.
const thrift = 8

// sparsely is decide, but lets an object in only when a core asks for it: a solver that fills every slot
// has to count which container takes which part. It removes from absences those that it has let in.
func (a *attempt) sparsely(absences [][]circuit.Lit, assumed ...circuit.Lit) (solver.Outcome, error) {
	if len(absences) == 0 || a.Program != nil || slices.Contains(assumed, circuit.False) {
		return a.decide(assumed...)
	}
	for round := 0; ; round++ {
		result, err := a.decide(slices.Concat(assumed, slices.Concat(absences...))...)
		if result != solver.Unsatisfiable {
			return result, err
		}
		blamed, groups := a.blamed(), 0
		for k, alike := range absences {
			if slices.ContainsFunc(alike, blamed) && groups <= round/thrift {
				absences[k], groups = slices.DeleteFunc(slices.Clone(alike), blamed), groups+1
			}
		}
		if groups == 0 {
			return result, err
		}
	}
}

// fewObjects is how many objects a scope can demand and still be searched sparsely.
const fewObjects = 12

// isSparse reports whether a witness is likely to leave most slots of a scope empty.
func (s *searcher) isSparse(sc *scope.Scope) bool {
	demanded := 0
	for _, r := range sc.Counts {
		demanded += r.Lower
	}
	for _, g := range sc.Groups {
		demanded = max(demanded, g.Count.Lower)
	}
	return len(sc.Counts) > manyClasses && demanded <= fewObjects && !s.full && s.Goal == nil
}
