package verify

import (
	"context"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/search"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A property encodes the runs that are sought. confirm replays those of a solution, and says so if they are not.
type property func(p *pursuit) (sought encode.Claim, confirm func(*replay) error)

// A goal gives a property to a search.
type goal struct {
	*checker
	sought  property
	names   []*types.Class
	replays sync.Map // of each snapshot that was confirmed
}

func (c *checker) newGoal(sought property, names ...*types.Class) *goal {
	return &goal{checker: c, sought: sought, names: names}
}

func (g *goal) Reads() []core.Expr    { return g.reads }
func (g *goal) Names() []*types.Class { return g.names }

// replayOf gives the replay of a witness, once.
func (g *goal) replayOf(witness *value.Snapshot) *replay {
	r, _ := g.replays.LoadAndDelete(witness)
	return r.(*replay)
}

func (g *goal) Pursue(e *encode.Encoder, mayLabel bool) (search.Pursuit, bool) {
	p := &pursuit{goal: g, encoder: e, labelled: mayLabel && g.labelling != nil, firstCalls: map[*core.Step]encode.Call{}}
	if p.labelled {
		if classes := e.State.Label(g.labelling); g.tightener != nil {
			e.State.Confine(g.tightener.boundsFor(e, classes))
		}
	}
	return p, p.labelled
}

// A pursuit is a goal in one circuit. Its machine is that of the latest depth.
type pursuit struct {
	*encode.Machine
	goal       *goal
	encoder    *encode.Encoder
	labelled   bool
	firstCalls map[*core.Step]encode.Call
	pruner     *sideSolver

	depth   int
	endless circuit.Lit
	confirm func(*replay) error
	certain circuit.Lit
	denial  *denial // nil unless the property speaks of all runs
}

func (p *pursuit) Encode(depth int, endless circuit.Lit) encode.Reached {
	p.depth, p.endless = depth, endless
	p.Machine, p.denial = p.encoder.NewMachine(p.goal.program, endless), nil
	p.Contract, p.Defined, p.Feasible = p.goal.contract, p.goal.Defined, p.feasible
	var sought encode.Claim
	sought, p.confirm = p.goal.sought(p)
	if p.denial != nil {
		sought.Certain = p.And(sought.Certain, p.denial.sure)
	}
	p.certain = sought.Certain
	return encode.Reached{Claim: sought, Unfinished: p.Unfinished, Universal: p.denial != nil}
}

func (p *pursuit) Replay(ctx context.Context, start *value.Snapshot, holds func(circuit.Lit) bool) error {
	r := &replay{checker: p.goal.checker, ctx: ctx, holds: holds, reader: p.State.Read(holds), trace: &step.Trace{Start: start}, certain: holds(p.certain), scope: p.State.Scope()}
	if !r.certain && p.denial != nil {
		return errNotShown // no replay can speak of all runs
	}
	err := p.confirm(r)
	if err == nil {
		p.goal.replays.Store(start, r)
	}
	return err
}

// first takes a step from the first state. Its arguments are the same inputs at every depth.
func (p *pursuit) first(s *core.Step) *encode.Transition {
	call, known := p.firstCalls[s]
	if !known {
		if call = p.AnyCall(p.State.Start, s); p.labelled {
			p.State.LabelFrom(call)
		}
		p.firstCalls[s] = call
	}
	return p.Take(p.State.Start, call)
}

// next takes any step.
func (p *pursuit) next(from *encode.Heap) *encode.Transition {
	calls := make([]encode.Call, len(p.goal.steps))
	for i, s := range p.goal.steps {
		calls[i] = p.AnyCall(from, s)
	}
	return p.Take(from, calls...)
}

// checks returns all that makes a state valid.
func (p *pursuit) checks(h *encode.Heap) []encode.Check {
	checks := h.WellFormed()
	for i, invariant := range p.goal.valid {
		checks = append(checks, encode.Check{Name: invariant.String(), Claim: p.Holds(p.goal.closed[i], h, encode.Binding{})})
	}
	return checks
}

// atRisk is checks without those that are just what they are in the first state, which is valid.
func (p *pursuit) atRisk(h *encode.Heap) []encode.Check {
	given := p.checks(p.State.Start)
	return slices.DeleteFunc(p.checks(h), func(check encode.Check) bool {
		return check.Certain == check.Possible && slices.Contains(given, check)
	})
}

func (p *pursuit) allOf(checks ...[]encode.Check) encode.Claim {
	var claims []encode.Claim
	for _, check := range slices.Concat(checks...) {
		claims = append(claims, check.Claim)
	}
	return p.All(claims...)
}
