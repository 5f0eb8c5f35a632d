package verify

import (
	"context"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/proof"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A property encodes the runs that are sought. confirm replays those of a solution, and says so if they are not.
type property func(p *encoding) (sought sym.Claim, confirm func(*replay) error)

// A goal gives a property to a search.
type goal struct {
	*checker
	sought  property
	names   []*types.Class
	step    *proof.Step // unless nil, goes wrong wherever the property has a witness
	replays *sync.Map   // of each snapshot that was confirmed
}

func (c *checker) newGoal(sought property, names ...*types.Class) *goal {
	return &goal{checker: c, sought: sought, names: names, replays: &sync.Map{}}
}

// stepGoal is newGoal for a property that has a witness only where a step has a fault or breaks something.
func (c *checker) stepGoal(sought property, s *core.Step) *goal {
	g := c.newGoal(sought)
	g.step = &proof.Step{Step: s, Valid: c.valid, Contract: c.contract}
	return g
}

func (g *goal) Step() *proof.Step     { return g.step }
func (g *goal) Reads() []core.Expr    { return g.reads }
func (g *goal) Names() []*types.Class { return g.names }

// replayOf gives the replay of a witness, once.
func (g *goal) replayOf(witness *value.Snapshot) *replay {
	r, _ := g.replays.LoadAndDelete(witness)
	return r.(*replay)
}

func (g *goal) Tightened() query.Goal {
	if g.reserve == nil {
		return nil
	}
	tightened, c := *g, *g.checker
	c.tightener, c.reserve, tightened.checker = g.reserve, nil, &c
	return &tightened
}

func (g *goal) Open(e *encode.Encoder, solvers solver.Factory, mayLabel bool) (query.GoalEncoding, bool) {
	p := &encoding{goal: g, Encoder: e, solvers: solvers, labelled: mayLabel && g.labelling != nil, firstCalls: map[*core.Step]stmt.Call{}}
	if p.labelled {
		if classes := e.State.Label(g.labelling); g.tightener != nil && !e.State.Scope().Grown {
			e.State.Confine(g.tightener.boundsFor(e, solvers, classes))
		}
	}
	return p, p.labelled
}

// An encoding is a goal in one circuit. Its machine is that of the latest depth.
type encoding struct {
	*encode.Encoder
	*stmt.Machine
	goal       *goal
	labelled   bool
	firstCalls map[*core.Step]stmt.Call
	solvers    solver.Factory
	pruner     *solver.Session // knows the valid states
	pruned     int             // how many of the state's constraints it has

	depth   int
	endless circuit.Lit
	confirm func(*replay) error
	certain circuit.Lit
	cegar   *cegar // nil unless the property speaks of all runs
}

func (p *encoding) Encode(depth int, endless circuit.Lit) stmt.Reached {
	p.depth, p.endless = depth, endless
	p.Machine, p.cegar = stmt.NewMachine(p.Exprs, p.goal.program, endless), nil
	p.Contract, p.Defined, p.Feasible = p.goal.contract, p.goal.Defined, p.feasible
	var sought sym.Claim
	sought, p.confirm = p.goal.sought(p)
	if p.cegar != nil {
		sought.Certain = p.And(sought.Certain, p.cegar.sure)
	}
	p.certain = sought.Certain
	return stmt.Reached{Claim: sought, Unfinished: p.Unfinished, Universal: p.cegar != nil}
}

func (p *encoding) Replay(ctx context.Context, start *value.Snapshot, holds func(circuit.Lit) bool) error {
	r := &replay{checker: p.goal.checker, ctx: ctx, holds: holds, reader: stmt.NewReader(p.State, holds), trace: &step.Trace{Start: start}, certain: holds(p.certain), scope: p.State.Scope(), confirm: p.confirm}
	if !r.certain && p.cegar != nil {
		return errNotShown // no replay can speak of all runs
	}
	err := p.confirm(r)
	if err == nil {
		p.goal.replays.Store(start, r)
	}
	return err
}

// first takes a step from the first state. Its arguments are the same inputs at every depth.
func (p *encoding) first(s *core.Step) *stmt.Transition {
	call, known := p.firstCalls[s]
	if !known {
		call = p.AnyCall(p.Start, s)
		if p.labelled {
			p.State.LabelFrom(call.Values, call.Step.Receivers != nil)
		}
		p.firstCalls[s] = call
	}
	return p.Take(p.Start, call)
}

// next takes any step.
func (p *encoding) next(from *heap.Heap) *stmt.Transition {
	return p.Take(from, seq.Map(p.goal.steps, func(s *core.Step) stmt.Call { return p.AnyCall(from, s) })...)
}

// checks returns all that makes a state valid.
func (p *encoding) checks(h *heap.Heap) []heap.Check {
	checks := p.wellFormed(h)
	for i, invariant := range p.goal.valid {
		checks = append(checks, heap.Check{Name: invariant.String(), Claim: p.Holds(p.goal.closed[i], h, stmt.Binding{})})
	}
	return checks
}

// atRisk is checks without those that are just what they are in the first state, which is valid.
func (p *encoding) atRisk(h *heap.Heap) []heap.Check {
	given := p.checks(p.Start)
	return slices.DeleteFunc(p.checks(h), func(check heap.Check) bool {
		return check.Certain == check.Possible && slices.Contains(given, check)
	})
}

func (p *encoding) allOf(checks ...[]heap.Check) sym.Claim {
	return p.Values.All(seq.Map(slices.Concat(checks...), func(check heap.Check) sym.Claim { return check.Claim })...)
}
