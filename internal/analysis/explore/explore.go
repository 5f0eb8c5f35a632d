// Package explore visits the states that steps reach from some snapshots, breadth first.
package explore

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/memory"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Limits on a state space.
const (
	DefaultLimit = 5_000_000
	MaxLimit     = 1_000_000_000
)

// MaxMemory returns the limit on the states of one space. It leaves room for a second space, and for tables that are growing.
func MaxMemory() memory.Size { return min(1500*memory.MB, memory.Room()/3) }

// Options say what to explore.
type Options struct {
	Behaviour  *core.Behaviour
	Invariants []*core.Constraint
	Starts     []*value.Snapshot // one or more
	Domain     step.Domain
	Limit      int // on states
	// Symmetry has states count up to the renaming of objects. Those of the Named classes keep their
	// names, and so do all whose order a step or an invariant can read.
	Symmetry bool
	Named    []string
	// Arrows is how many states can have their transitions kept, for a picture.
	Arrows int
	// Until, unless empty, names a constraint whose first violation ends the exploration.
	Until    string
	Progress func(doing string) // may be nil
	NoMemo   bool               // every answer comes from the interpreter
}

// A Space is the states that were reached. They are numbered from 0, nearer ones first.
type Space struct {
	States, Transitions, Deadlocks int
	Depth                          int // the most steps that it takes to reach a state
	// Limit and Reason say why the space may not be whole. They are empty if it is.
	Limit  string
	Reason remark.Remark
	// Exhausted says that every run within the scope was followed to its end. A Limit then only doubts the scope.
	Exhausted bool
	// Named holds the names of the classes whose objects keep their names in spite of Symmetry, in ascending order.
	Named []string
	// Violations holds the nearest state that breaks each constraint.
	Violations []*Finding
	// Faults and LeftOut hold the runs that are no transitions, since they have a fault or leave the scope.
	Faults, LeftOut []*Finding

	x *explorer
}

// A Finding is one kind of violation or fault, with its first occurrence and how often it occurs.
type Finding struct {
	Step       *core.Step // nil for a violation
	Constraint string
	Message    string
	Count      int
	state      int
	failure    failure
	// exit, unless nil, is the packed state outside the scope that has the violation. It is one step after state.
	exit []byte
}

type explorer struct {
	*world
	*Space
	ctx       context.Context
	options   Options
	labeller  *labeller // nil if a state is its own key
	orders    *eval.Orders
	ascending *Space // nil unless this is the second exploration of that space, in every order

	keys    *table
	states  *list // the packed states, which may be the keys
	parents []uint32
	arrows  []arrow
	invalid map[int][]string // of the states that have arrows

	stepRates, checkRates []*hitRate
	memoBytes             int
	happened              map[*core.Step]bool
	closed                map[*core.Constraint]core.Expr
	contains              bool // the model has containment
	stopped               bool
	undecided             bool // a run or an invariant was
	packed, key           []byte
}

type arrow struct {
	from, to int
	call     step.Call
}

// Run explores a state space. It refuses a start that is not valid, and steps that cannot be run.
func Run(ctx context.Context, options Options) (*Space, error) {
	if err := options.check(ctx); err != nil {
		return nil, err
	}
	x := newExplorer(ctx, options, &eval.Orders{})
	x.explore()
	return x.Space, nil
}

func newExplorer(ctx context.Context, options Options, orders *eval.Orders) *explorer {
	machine := step.NewMachine(ctx, options.Starts[0], step.Options{Domain: options.Domain, Confined: true, Orders: orders})
	x := &explorer{
		world: newWorld(machine), Space: &Space{}, ctx: ctx, options: options, keys: newTable(), orders: orders,
		closed: map[*core.Constraint]core.Expr{}, invalid: map[int][]string{}, happened: map[*core.Step]bool{},
	}
	x.x, x.states = x, &x.keys.list
	classes := options.Behaviour.Model.Classes
	if options.Symmetry {
		x.Named = options.namedClasses()
	}
	if options.Symmetry || slices.ContainsFunc(classes, func(c *types.Class) bool { return c.Hidden }) {
		x.labeller, x.states = x.newLabeller(dictionary{}), &list{}
	}
	x.contains = slices.ContainsFunc(classes, func(c *types.Class) bool {
		return slices.ContainsFunc(c.Own, func(f *types.Feature) bool { return f.Containment })
	})
	x.stepRates = seq.Map(options.Behaviour.Steps, func(s *core.Step) *hitRate { return newHitRate(core.ExprsOf(s)) })
	for _, invariant := range options.Invariants {
		x.closed[invariant], x.checkRates = invariant.Closed(), append(x.checkRates, newHitRate([]core.Expr{invariant.Body}))
	}
	return x
}

func (x *explorer) explore() {
	x.visit(slices.Clone(x.loaded), 0)
	for _, start := range x.options.Starts[1:] {
		x.visit(x.take(start), x.States)
	}
	x.search()
	x.Exhausted = !x.stopped && !x.undecided
	if doubt := (query.Query{Model: x.Model(), Scope: x.Scope().Spec}).Doubt(); doubt.Limit != "" {
		x.markIncomplete(string(doubt.Limit), doubt.Reason)
	}
	// A limit may have stopped the search after it had found states of the next level.
	x.Depth = 0
	for last := x.States - 1; !x.isStart(last); last = int(x.parents[last]) {
		x.Depth++
	}
}

func (options Options) check(ctx context.Context) error {
	var errs source.Errors
	errs.Add(core.Runnable(options.Behaviour.Steps...))
	for _, s := range options.Behaviour.Steps {
		errs.Add(options.Domain.Check(s))
	}
	for _, start := range options.Starts {
		errs.Add(options.checkStart(ctx, start))
	}
	return errs.Err()
}

func (options Options) checkStart(ctx context.Context, start *value.Snapshot) error {
	var errs source.Errors
	for _, v := range eval.New(ctx, start).Validate(options.Invariants) {
		if o := start.Object(v.Object); v.Undecided != nil {
			continue // the first state reports it
		} else if o != nil && o.Pos.File != nil {
			errs.Report(source.Invalid, o.Pos, "the start is not valid: %s on %s: %s", v.Constraint, v.Object, v.Message)
		} else {
			invariant := seq.Find(options.Invariants, func(c *core.Constraint) bool { return c.String() == v.Constraint })
			errs.Report(source.Invalid, invariant.Pos, "the start is not valid: %s: %s", v.Constraint, v.Message)
		}
	}
	return errs.Err()
}

func (x *explorer) search() {
	var s, next state
	for i, levelEnd := 0, x.States; i < x.States && !x.stopped; i++ {
		if i == levelEnd {
			x.Depth, levelEnd = x.Depth+1, x.States
		}
		if i%256 == 0 && x.options.Progress != nil {
			x.options.Progress(fmt.Sprintf("%d states, %d transitions, %d to go, depth %d", x.States, x.Transitions, x.States-i, x.Depth))
		}
		s = unpack(s[:0], x.states.at(i))
		before, sure, starts := x.Transitions, true, x.planOf(s).starts
		for j := 0; j < len(starts) && !x.stopped; j++ {
			out := x.outcomeOf(&starts[j], s)
			if len(out.moves)+len(out.failures) == 0 && j < len(starts)-1 {
				continue
			}
			if errors.Is(x.ctx.Err(), context.Canceled) {
				x.stop("time", remark.New(remark.Interrupted, "the exploration was interrupted"))
				return
			} else if x.ctx.Err() != nil {
				x.stop("time", remark.New(remark.ExplorationTimedOut, "the time ran out"))
				return
			}
			x.Transitions += out.transitions
			if out.transitions+len(out.exits) > 0 {
				x.happened[starts[j].step] = true
			}
			for _, m := range out.moves {
				next = s.after(m.writes, next)
				if to := x.visit(next, i); to >= 0 && x.States <= x.options.Arrows {
					x.arrows = append(x.arrows, arrow{i, to, m.call})
				}
			}
			for _, m := range out.exits {
				next = s.after(m.writes, next)
				x.validate(next, i, true)
			}
			for _, m := range out.failures {
				x.note(starts[j].step, m, i)
				sure = sure && m.outcome != step.Undecided && m.outcome != step.Outside
			}
		}
		if x.Transitions == before && sure && !x.stopped {
			x.Deadlocks++
		}
		x.stopIfOrdersAreSpent()
	}
}

func (x *explorer) stop(limit string, reason remark.Remark) {
	x.Limit, x.Reason, x.stopped = limit, reason, true
}

// markIncomplete records why the space may not be whole, and lets the exploration go on.
func (x *explorer) markIncomplete(limit string, reason remark.Remark) {
	if x.Limit == "" {
		x.Limit, x.Reason = limit, reason
	}
	x.stopped = x.stopped || x.ascending != nil // The second exploration serves only to remove a doubt.
}

// visit returns the number of a state, which it adds if it is new, or -1 if there is no room.
func (x *explorer) visit(s state, parent int) int {
	x.packed = s.pack(x.packed[:0])
	key := x.packed
	if x.labeller != nil {
		x.key = x.labeller.appendKey(x.key[:0], s)
		key = x.key
	}
	number, hash := x.keys.find(key)
	switch {
	case number >= 0 || x.stopped:
		return number
	case x.States >= x.options.Limit:
		x.stop("states", remark.New(remark.TooManyStates, "there are more than %d states", x.options.Limit))
		return -1
	case memory.Size(x.weight+x.memoBytes+x.keys.bytes()+x.states.bytes()+8*len(x.keys.slots)) > MaxMemory():
		x.stop("size", remark.New(remark.StatesTooLarge, "the states take too much memory"))
		return -1
	}
	x.keys.put(key, hash)
	if x.labeller != nil {
		x.states.add(x.packed)
	}
	x.parents, x.States = append(x.parents, uint32(parent)), x.States+1
	if names := x.validate(s, x.States-1, false); x.States <= x.options.Arrows {
		x.invalid[x.States-1] = names
	}
	return x.States - 1
}

// validate notes and returns the constraints that a state breaks. If it is outside the scope, number is that of the state before it.
func (x *explorer) validate(s state, number int, outside bool) (names []string) {
	x.broken(s, func(constraint string, undecided value.Value) {
		if undecided != nil {
			x.undecided = true
			x.markIncomplete(undecided.(value.Special).Limit(), remark.New(remark.UndecidedInvariant, "%s cannot be decided: %s", constraint, undecided))
		} else if !slices.Contains(names, constraint) {
			names = append(names, constraint)
		}
	})
	for _, name := range names {
		i := slices.IndexFunc(x.Violations, func(f *Finding) bool { return f.Constraint == name })
		if i < 0 {
			i, x.Violations = len(x.Violations), append(x.Violations, &Finding{Constraint: name, state: number})
			if outside {
				x.Violations[i].exit = s.pack(nil)
			}
			x.doubt(x.Violations[i])
		}
		x.Violations[i].Count++
		x.stopped = x.stopped || name == x.options.Until
	}
	return names
}

func (x *explorer) note(s *core.Step, m failure, state int) {
	list := &x.Faults
	switch m.outcome {
	case step.Undecided:
		x.undecided = true
		x.markIncomplete(m.fault.Limit, remark.New(m.fault.Code, "a run of %s cannot be decided: %s", s.Name, m.fault).About(m.fault.Subject))
		// A run that has used up its fuel would do so again in most other states.
		x.stopped = x.stopped || m.fault.Limit != "body"
		return
	case step.Outside:
		list = &x.LeftOut
		if m.fault.AtDefault {
			x.markIncomplete("scope", remark.New(remark.LeavesDefault, "a run of %s passes a default bound: %s", s.Name, m.fault.Message).About(m.fault.Constraint))
		}
	}
	i := slices.IndexFunc(*list, func(f *Finding) bool {
		return f.Step == s && f.Constraint == m.fault.Constraint && f.failure.fault.Pos == m.fault.Pos
	})
	if i < 0 {
		i, *list = len(*list), append(*list, &Finding{Step: s, Constraint: m.fault.Constraint, Message: m.fault.Message, state: state, failure: m})
		if m.outcome == step.Faulted {
			x.doubt((*list)[i])
		}
	}
	(*list)[i].Count += m.count
}
