package enumerate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/prover"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An enumeration takes every solution out of a circuit, by adding a blocking clause for each that it has had.
// It is complete because a blocking clause rules out only solutions that stand for the same snapshot, or for the same class.
type enumeration struct {
	*lister
	shapes bool // one witness for each shape will do
	warned bool
	spoilt int // how many solutions in a row rounding has spoilt

	plain []circuit.Lit // soft constraints, which are assumed while they leave a solution
	todo  []cube
}

var (
	exhausted = strategy.Outcome{Answer: solver.Unsatisfiable}
	taken     = strategy.Outcome{Answer: solver.Satisfiable}
)

// exhaust lists the witnesses that are left, or one of each shape that is.
func (l *lister) exhaust(shapes bool) (query.Result, error) {
	p := l.problem
	p.Terms, p.Open, p.Words = l.Classify, len(l.Classify) == 0, min(2*l.Limit, 1<<30)
	var spent work.Amount
	ctx := work.WithMeter(l.ctx, func(amount work.Amount) { spent += amount })
	result, err := schedule.Exhaust(ctx, p, prover.Utmost, (&enumeration{lister: l, shapes: shapes}).atDepth)
	result.Stats.Work = spent
	return result, err
}

// atDepth lists the snapshots that are certainly witnesses at one depth. Unsatisfiable means that no other is possibly one.
func (n *enumeration) atDepth(p *prover.Prover) (strategy.Outcome, error) {
	e, certain := p.Encoder, p.Certain
	for _, v := range p.Terms {
		certain = e.And(certain, e.And(v.Cut, circuit.Bool(!p.DeepEnough)).Not())
	}
	n.plain = nil
	if n.Yield != nil && p.Problem.Solvers.Incremental() {
		n.plain = e.State.Plainness()
	}
	first := cube{within: []circuit.Lit{certain}}
	for _, values := range n.classes {
		first.done = append(first.done, classFacts(p, values))
	}
	for n.todo = []cube{first}; len(n.todo) > 0; {
		c := n.todo[len(n.todo)-1]
		n.todo = n.todo[:len(n.todo)-1]
		if out, err := n.listCube(p, c); err != nil || out.Answer != solver.Unsatisfiable {
			return out, err
		}
	}
	// What is certain at this depth is done at every greater one.
	p.Session.Reset()
	p.Assert("(snapshots that are listed)", certain.Not())
	for _, values := range n.classes {
		p.Session.Block(classFacts(p, values)...)
	}
	return schedule.NoWitness(p, p.Check()), nil
}

// listCube lists a cube, or lists a part and leaves the rest to do. It ends in Unsatisfiable unless a limit stops it.
func (n *enumeration) listCube(p *prover.Prover, c cube) (strategy.Outcome, error) {
	p.Session.Reset()
	room := c.room(p)
	p.Session.Confine(c.within...)
	for _, facts := range c.done {
		p.Session.Block(facts...)
	}
	for len(c.done) < room || len(n.Classify) > 0 {
		if p.Encoder.Values.Stale { // The value of a term may be a new string.
			return strategy.Outcome{}, prover.ErrStale
		}
		if answer := n.next(p); answer != solver.Satisfiable {
			return schedule.NoWitness(p, answer), nil
		}
		facts, out, err := n.take(p)
		if err != nil || out.Answer != solver.Satisfiable {
			return out, err
		}
		if len(c.done) > 0 && slices.Equal(facts, c.done[len(c.done)-1]) {
			return strategy.Outcome{}, fmt.Errorf("%w: the solver repeats a snapshot that was ruled out", query.ErrFault)
		}
		c.done = append(c.done, facts)
		p.Session.Block(facts...)
	}
	n.todo = append(n.todo, c.split()...)
	return exhausted, nil
}

// next asks for a plain solution, and gives up the least of the soft constraints that stand in the way.
func (n *enumeration) next(p *prover.Prover) solver.Answer {
	for len(n.plain) > 0 {
		switch p.CheckWithin(4*work.Step+100*work.Amount(p.Session.Writer.Variables), n.plain...) {
		case solver.Satisfiable:
			return solver.Satisfiable
		case solver.Undecided:
			n.plain = nil
		default:
			last := p.Session.LastInCore(p.Context(), n.plain)
			if last < 0 {
				return solver.Unsatisfiable
			}
			n.plain = slices.Delete(n.plain, last, last+1)
		}
	}
	return p.Check()
}

// maxSpoilt is after how many solutions in a row that rounding spoils a list gives up.
const maxSpoilt = 200

// take passes the solver's last solution on if it is new, and returns the facts that a blocking clause has to deny.
func (n *enumeration) take(p *prover.Prover) ([]circuit.Lit, strategy.Outcome, error) {
	holds := p.Session.Solution()
	solution := p.Encoder.State.BlockingClause(holds, n.shapes)
	if schedule.RoundingSpoils(p, solution.Snapshot, holds) {
		n.skipped = append(n.skipped, schedule.Evaluate(n.ctx, solution.Snapshot, n.Classify...))
		n.spoilt++
		if n.spoilt > maxSpoilt {
			return nil, strategy.Outcome{Stop: schedule.SpoiltByRounding}, nil
		}
		return solution.Facts, taken, nil
	}
	n.spoilt = 0
	if len(n.Classify) > 0 {
		return n.classify(p, solution, holds)
	}
	if n.Warn != nil && n.Limit == 0 && !n.warned && p.Problem.Scope.Length == nil && slices.Contains(p.Encoder.State.Bounded, scope.LengthKey) {
		n.warned = true
		n.Warn(remark.New(remark.ManyStrings, "strings can have any characters, so the count may be astronomical").About("String"))
	}
	n.free = cmp.Or(n.free, solution.Free)
	if n.shapes && !n.novel(solution.Snapshot, true) || !n.novel(solution.Snapshot, false) {
		return solution.Facts, taken, nil
	}
	out, err := schedule.Accept(p, solution.Snapshot, holds)
	if out.Answer == solver.Satisfiable {
		err = n.emit(out.Solution, nil)
	}
	return solution.Facts, out, err
}

// classify passes a witness on with the values of the terms, and returns the facts that say that they have those.
func (n *enumeration) classify(p *prover.Prover, solution state.BlockingClause, holds func(circuit.Lit) bool) ([]circuit.Lit, strategy.Outcome, error) {
	out, err := schedule.Accept(p, solution.Snapshot, holds)
	if out.Answer != solver.Satisfiable {
		return nil, out, err
	}
	values := schedule.Evaluate(n.ctx, out.Solution, n.Classify...)
	for _, v := range values {
		if value.Missing(v) && v != value.Endless {
			if n.ctx.Err() != nil {
				return nil, schedule.NoWitness(p, solver.Undecided), nil
			}
			return nil, strategy.Outcome{Stop: query.Missing("a term has no value", v.(value.Special))}, nil
		}
		n.free = cmp.Or(n.free, solution.FreeIn(v))
	}
	n.classes = append(n.classes, values)
	return classFacts(p, values), out, n.emit(out.Solution, values)
}

// classFacts returns where each term has its value.
func classFacts(p *prover.Prover, values []value.Value) []circuit.Lit {
	facts := make([]circuit.Lit, len(values))
	for i, v := range values {
		facts[i] = p.Encoder.And(p.Encoder.Values.Matches(p.Terms[i], v), circuit.Bool(p.DeepEnough || !value.Missing(v)))
	}
	return facts
}
