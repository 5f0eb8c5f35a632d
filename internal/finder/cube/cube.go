// Package cube is cube-and-conquer: it refutes a literal of a circuit
// by going through the cases of a premise. It is sound because the cases leave out only what propagation refutes.
//
// On a program over a linked structure a solver learns little that serves for more than
// one shape of it, and takes milliseconds over each. Here propagation in the small premise
// finds the cases, and the large circuit is evaluated on 64 of them at once. What that
// leaves open goes to a solver.
package cube

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// A Split is a literal whose two values are cases where another is known to hold.
type Split struct{ If, On circuit.Lit }

// A split is a Split in the literals of a formula.
type split struct{ when, on int32 }

// A Problem asks whether a literal can hold together with a premise.
type Problem struct {
	solvers solver.Factory
	splits  []split
	root    *solver.Propagator // of the premise; nil if propagation refutes that
	sim     *circuit.Simulator
	sources []int32        // the variable of each of the simulator's sources, or 0
	whole   solver.Formula // the premise and the literal
	size    int            // its variables
}

// New prepares a problem. The earlier splits are made first.
func New(solvers solver.Factory, c *circuit.Circuit, premise []circuit.Lit, sought circuit.Lit, splits []Split) *Problem {
	p := &Problem{solvers: solvers}
	w := circuit.NewWriter(c, &p.whole)
	exactly := func(l circuit.Lit) int32 {
		w.Literal(l.Not())
		return w.Literal(l)
	}
	var given []circuit.Lit
	for _, s := range splits {
		if !s.On.Constant() && s.If != circuit.False {
			p.splits, given = append(p.splits, split{exactly(s.If), exactly(s.On)}), append(given, s.On)
		}
	}
	for _, l := range premise {
		w.Assert(l)
	}
	p.sim = c.NewSimulator(sought, given)
	for _, source := range p.sim.Sources {
		p.sources = append(p.sources, w.Variable(source))
	}
	if root, ok := solver.NewPropagator(&p.whole, w.Variables); ok {
		p.root = root
	}
	w.Assert(sought)
	p.size = w.Variables
	return p
}

// NewSolver returns a solver that has the whole problem.
func (p *Problem) NewSolver() solver.Solver {
	s := p.solvers.New()
	for clause := range p.whole.Clauses() {
		s.AddClause(clause)
	}
	return s
}

// open returns the place of the first split, from some place on, that is not decided, or their number.
func (p *Problem) open(known *solver.Propagator, from int) int {
	for i := from; i < len(p.splits); i++ {
		if s := p.splits[i]; !known.Holds(s.on) && !known.Holds(-s.on) && known.Holds(s.when) {
			return i
		}
	}
	return len(p.splits)
}

// load gives a lane of a simulator all that is known in a case.
func (p *Problem) load(sim *circuit.Simulator, lane int, known *solver.Propagator) {
	for i, v := range p.sources {
		if v != 0 && known.Holds(v) != known.Holds(-v) {
			sim.Set(lane, i, known.Holds(v))
		}
	}
}

// caseCost returns the propagations that take as long as it does to simulate one case.
func (p *Problem) caseCost() int64 {
	return int64(len(p.sources)+len(p.splits)+p.sim.Size()/circuit.Lanes) / 16
}

// openCost is how many propagations for each variable a case is taken to cost that is left to the solver.
const openCost = 20

// Estimate returns about how many propagations Refute takes, from random ways down to a case (Knuth's method).
func (p *Problem) Estimate(ctx context.Context) float64 {
	const probes = 4 * circuit.Lanes
	total, r := 0.0, rand.New(rand.NewPCG(1, 1))
	var weights []float64 // of the cases in the simulator
	var descend func(from int, weight float64)
	descend = func(from int, weight float64) {
		i := p.open(p.root, from)
		if i == len(p.splits) {
			p.load(p.sim, len(weights), p.root)
			total, weights = total+weight*float64(p.caseCost()), append(weights, weight)
			return
		}
		alive := slices.DeleteFunc([]int32{p.splits[i].on, -p.splits[i].on}, func(lit int32) bool {
			before, ok := p.root.Work, p.root.Assume(lit)
			p.root.Retract()
			total += weight * float64(p.root.Work-before)
			return !ok
		})
		if len(alive) > 0 {
			p.root.Assume(alive[r.IntN(len(alive))])
			descend(i+1, weight*float64(len(alive)))
			p.root.Retract()
		}
	}
	for i := 1; i <= probes && p.root != nil && ctx.Err() == nil; i++ {
		descend(0, 1)
		if i%circuit.Lanes == 0 {
			refuted := p.sim.Refuted()
			for lane, weight := range weights {
				total += weight * float64(^refuted>>lane&1) * openCost * float64(p.size)
			}
			weights = nil
		}
	}
	return total / probes
}
