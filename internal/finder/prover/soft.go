package prover

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// Soft constraints choose among the solutions of a formula, since gini has no way to prefer a value. They
// are met greedily, the earlier first, within a bounded effort. Each step keeps a solution, so none is lost.
// That takes hundreds of small questions and decides no verdict, so they never go to an external solver.

// The work that may always be spent on having few objects, and then on plain values.
const (
	objectsBudget = 600_000
	valuesBudget  = 40_000
)

// leastChunk is how many soft constraints are tried together at least. Those of earlier chunks survive if the effort runs out.
const leastChunk = 8

// A Preference chooses among the witnesses of a problem. With nil, any will do.
type Preference func(*Optimiser)

// An Optimiser improves a solution.
type Optimiser struct {
	Prover *Prover
	// Holds is the best solution so far.
	Holds func(circuit.Lit) bool

	absences Absences
	deadline work.Amount // in the session's work
	spent    bool
}

// Optimise returns the solution that a preference makes of the last one, in which hard and the absences hold.
// The soft constraints in first come before all others. What it chooses stays asserted.
func (p *Prover) Optimise(prefer Preference, hard circuit.Lit, absences Absences, first ...circuit.Lit) func(circuit.Lit) bool {
	o := &Optimiser{Prover: p, Holds: p.Session.Solution(), absences: absences}
	if prefer != nil {
		// A limit that stops the circuit now leaves the solution as it is.
		_ = circuit.Build(func() {
			p.Session.Incrementally(func() {
				p.Session.Assert(hard)
				o.Prefer(objectsBudget, first)
				// A null in a collection surprises a reader more than another object does.
				o.Prefer(valuesBudget, p.Encoder.State.NullFree())
				prefer(o)
			})
		})
	}
	return o.Holds
}

// Smallest prefers few objects, and then plain values.
func Smallest(o *Optimiser) {
	o.Prover.Session.Assert(slices.Concat(o.absences...)...)
	o.FewObjects()
}

// Plain is Smallest, but avoids the empty snapshot where the query asks for nothing else, since that shows nothing.
func Plain(o *Optimiser) {
	if q := o.Prover.Problem; len(q.Conditions)+len(q.Refuted) > 0 || q.Goal != nil {
		Smallest(o)
		return
	}
	o.FewObjects(o.Prover.Encoder.State.Inhabited())
}

// FewObjects prefers some literals, then few objects, and then plain values.
func (o *Optimiser) FewObjects(first ...circuit.Lit) {
	objects, values := o.Prover.Encoder.State.SoftConstraints()
	o.Prefer(objectsBudget, slices.Insert(objects, 0, first)...)
	o.Prefer(valuesBudget, values...)
}

// PlainValues prefers few links, small numbers and short strings.
func (o *Optimiser) PlainValues() {
	_, values := o.Prover.Encoder.State.SoftConstraints()
	o.Prefer(valuesBudget, values...)
}

// Resume lets the optimiser go on after its effort has run out. The objects and links then stay as they are.
func (o *Optimiser) Resume() {
	if o.spent {
		o.Prover.Session.Assert(o.Prover.Encoder.State.Shape(o.Holds))
		o.spent = false
	}
}

// Prefer makes as many soft constraints hold for good as it can. It may spend a budget, and a quarter of the work so far.
func (o *Optimiser) Prefer(budget work.Amount, lists ...[]circuit.Lit) {
	session := o.Prover.Session
	o.deadline = session.Work*5/4 + budget + 10*work.Amount(session.Writer.Variables)
	for _, soft := range lists {
		soft = slices.DeleteFunc(slices.Clone(soft), circuit.Lit.Constant)
		for chunk := range slices.Chunk(soft, max(leastChunk, len(soft)/4+1)) {
			o.satisfy(o.satisfy(chunk)) // One may have been dropped for another that was dropped later.
		}
	}
}

// satisfy makes as many soft constraints hold for good as it can, and returns the others.
func (o *Optimiser) satisfy(soft []circuit.Lit) (dropped []circuit.Lit) {
	session, soft := o.Prover.Session, slices.Clone(soft)
	broken := func(l circuit.Lit) bool { return !o.Holds(l) }
	for !o.spent && slices.ContainsFunc(soft, broken) {
		switch o.Prover.CheckWithin(o.deadline-session.Work, soft...) {
		case solver.Undecided:
			o.spent = true
		case solver.Satisfiable:
			o.Holds = session.Solution()
			o.deadline -= work.Amount(session.Writer.Clauses / 16) // gini checks each model against all clauses.
			// A literal about an object that is not there need not come out as the solver had it.
			soft = slices.DeleteFunc(soft, broken)
		case solver.Unsatisfiable:
			last := max(session.LastInCore(o.Prover.ctx, soft), 0)
			dropped = append(dropped, soft[last])
			soft = slices.Delete(soft, last, last+1)
			o.deadline -= work.Amount(len(soft)) // Each assumption takes time, even if it propagates nothing.
		}
	}
	if !o.spent {
		session.Assert(soft...)
	}
	slices.Reverse(dropped)
	return dropped
}
