package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// The propagations that may always be spent on having few objects, and then on plain values.
const (
	objectsBudget = 600_000
	valuesBudget  = 40_000
)

// leastChunk is how many wishes are granted together at least. Those of earlier chunks survive if the effort runs out.
const leastChunk = 8

// A shrinker makes a solution small and plain, since gini has no way to prefer values.
type shrinker struct {
	*attempt
	holds    func(circuit.Lit) bool
	deadline int64 // in the solver's work
	spent    bool
}

// shrink returns a solution in which goal holds, as it does in the solver's last,
// and as many of the state's wishes as a bounded effort can grant. It uses the solver up.
// The wishes in first come before all others.
// Absences hold in the last solution too, and stay so unless something else may want the objects.
func (a *attempt) shrink(goal circuit.Lit, first []circuit.Lit, absences ...[]circuit.Lit) func(circuit.Lit) bool {
	s := &shrinker{attempt: a, holds: a.solution()}
	// A limit that stops the circuit now leaves the solution as it is.
	_ = circuit.Build(func() {
		s.keep(goal)
		s.grantAll(objectsBudget, first)
		// A null in a collection surprises a reader more than another object does.
		s.grantAll(valuesBudget, a.encoder.State.NullFree())
		objects, values := a.encoder.State.SoftConstraints()
		switch {
		case a.prefer != nil && !a.prefer(s):
			objects = nil
		case len(a.Conditions)+len(a.Refuted) == 0 && !a.Minimal && a.Goal == nil: // the empty snapshot shows nothing
			objects = slices.Insert(objects, 0, []circuit.Lit{a.encoder.State.Inhabited()})
		case a.prefer == nil:
			for _, absent := range slices.Concat(absences...) {
				s.keep(absent)
			}
		}
		s.grantAll(objectsBudget, objects...)
		s.grantAll(valuesBudget, values...)
	})
	return s.holds
}

// keep makes a literal hold for good.
func (s *shrinker) keep(l circuit.Lit) {
	s.writer.Assert(l)
	s.asserted = append(s.asserted, l)
}

// revive makes wishes about values possible again after the effort has run out. The objects and links stay as they are.
func (s *shrinker) revive() {
	if s.spent {
		s.restart()
		s.keep(s.encoder.State.Shape(s.holds))
		s.spent = false
	}
}

func (s *shrinker) grantAll(budget int64, lists ...[]circuit.Lit) {
	s.deadline = s.solver.Work()*5/4 + budget + 10*int64(s.writer.Variables)
	for _, wishes := range lists {
		wishes = slices.DeleteFunc(slices.Clone(wishes), circuit.Lit.Constant)
		for chunk := range slices.Chunk(wishes, max(leastChunk, len(wishes)/4+1)) {
			s.grant(s.grant(chunk)) // a wish may have been dropped for one that was dropped later
		}
	}
}

// grant makes as many wishes hold for good as it can, the earlier first, and returns the others.
func (s *shrinker) grant(wishes []circuit.Lit) (dropped []circuit.Lit) {
	wishes = slices.Clone(wishes)
	for !s.spent && slices.ContainsFunc(wishes, func(l circuit.Lit) bool { return !s.holds(l) }) {
		switch s.solve(s.deadline-s.solver.Work(), wishes...) {
		case solver.Undecided:
			s.spent = true
		case solver.Satisfiable:
			s.holds = s.solution()
			s.deadline -= int64(s.writer.Clauses / 16) // gini checks each model
			// A wish about an object that is not there need not come out as the solver had it.
			wishes = slices.DeleteFunc(wishes, func(l circuit.Lit) bool { return !s.holds(l) })
		case solver.Unsatisfiable:
			last := max(s.lastBlamed(wishes), 0)
			dropped, wishes = append(dropped, wishes[last]), slices.Delete(wishes, last, last+1)
			s.deadline -= int64(len(wishes)) // each assumption costs, even if it propagates nothing
		}
	}
	for _, wish := range wishes {
		if !s.spent {
			s.keep(wish)
		}
	}
	slices.Reverse(dropped)
	return dropped
}
