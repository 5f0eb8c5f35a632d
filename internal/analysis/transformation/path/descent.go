package path

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Containment is a finite tree. This file finds where in it the objects of a value are, from that of a variable. That shows
// that most recursions end, and that most bindings never take the same child, for every size and without a search.

// A direction is where objects are.
type direction int

const (
	nowhere  direction = iota // the value has no object
	level                     // they are those of the variable
	down                      // they are inside those
	up                        // they are around those
	anywhere                  // nothing is known
)

// A Position says where the objects of a value are.
type Position struct {
	direction
	orLevel bool // some may be level all the same
	// Firsts has the references by which a way down can start, and Through the classes of the objects between its ends.
	Firsts  []*types.Feature
	Through []*types.Class
}

var (
	here    = Position{direction: level, orLevel: true}
	unknown = Position{direction: anywhere, orLevel: true}
)

// Inside reports whether all the objects are strictly inside that of the variable.
func (a Position) Inside() bool { return a.strict() && a.direction != up }

// Around reports whether all the objects strictly contain that of the variable.
func (a Position) Around() bool { return a.strict() && a.direction != down }

func (a Position) strict() bool {
	return a.direction == nowhere || !a.orLevel && (a.direction == down || a.direction == up)
}

// size grows with what a position allows.
func (a Position) size() [4]int {
	return [4]int{int(a.direction), map[bool]int{true: 1}[a.orLevel], len(a.Firsts), len(a.Through)}
}

// and returns the position of a value that has the objects of two.
func (a Position) and(b Position) Position {
	both := Position{max(a.direction, b.direction), a.orLevel || b.orLevel, seq.AppendNew(slices.Clip(a.Firsts), b.Firsts...), seq.AppendNew(slices.Clip(a.Through), b.Through...)}
	if both.direction == anywhere || both.direction == up && min(a.direction, b.direction) == down {
		return unknown
	}
	return both
}

// along returns where a reference leads from an instance of a class. A nil reference leads to the container.
func (a Position) along(f *types.Feature, from types.Type) Position {
	switch class, isClass := from.(*types.Class); {
	case a.direction == nowhere:
		return a
	case (f == nil || f.Opposite != nil && f.Opposite.Containment) && (a.direction == level || a.direction == up):
		return Position{direction: up}
	case f == nil || !f.Containment || !isClass || a.direction > down:
		return unknown
	default:
		further := Position{direction: down, Firsts: a.Firsts, Through: a.Through}
		if a.orLevel {
			further.Firsts = seq.AppendNew(slices.Clip(a.Firsts), f)
		}
		if a.direction == down {
			further.Through = seq.AppendNew(slices.Clip(a.Through), class)
		}
		return further
	}
}

// A locator finds the positions of expressions.
type locator struct {
	at          map[*core.Var]Position
	definitions map[*core.Var]core.Expr // of the variables that it has not met
	calls       *following
	// called, unless nil, is told where the arguments of each call are.
	called func(*core.Call, []Position)
}

// A following has the calls that one question about a place has gone into.
type following struct {
	running  []*summary
	followed int
}

// A summary is what a running call is known to return so far.
type summary struct {
	op     *core.Operation
	args   []Position
	result Position
	used   bool // a call inside it has relied on result
}

// Locate returns where the source objects in the value of a trace are, from that of a variable. definitions has the values of other variables.
func Locate(e core.Expr, v *core.Var, definitions map[*core.Var]core.Expr) Position {
	return (&locator{at: map[*core.Var]Position{v: here}, definitions: definitions, calls: &following{}}).locate(e)
}

func (l *locator) all(list ...core.Expr) (found Position) {
	for _, e := range list {
		found = found.and(l.locate(e))
	}
	return found
}

func (l *locator) locate(e core.Expr) Position {
	if l.called == nil && !types.HoldsObjects(e.Type()) {
		return Position{}
	}
	found := l.within(e)
	if !types.HoldsObjects(e.Type()) {
		return Position{}
	}
	return found
}

func (l *locator) within(e core.Expr) Position {
	switch e := e.(type) {
	case *atl.Done: // Nothing is called in it any more.
		return (&locator{at: l.at, definitions: l.definitions, calls: l.calls}).locate(e.Expr)
	case *core.Ref:
		if at, known := l.at[e.Var]; known {
			return at
		} else if definition := l.definitions[e.Var]; definition != nil {
			return l.locate(definition)
		}
		return unknown
	case *core.Let:
		l.at[e.Var] = l.locate(e.Init)
		return l.locate(e.Body)
	case *core.If:
		l.locate(e.Cond)
		return l.all(e.Then, e.Else)
	case *core.Navigate:
		return l.locate(e.Source).along(e.Feature, e.Source.Type())
	case *core.Loop:
		elements := l.locate(e.Source)
		l.at[e.Vars[0]] = elements
		switch body := l.locate(e.Body); e.Op.ID {
		case library.CollectNested, library.Collect:
			return body
		case library.Closure:
			return unknown
		}
		return elements
	case *core.Iterate:
		l.at[e.Var], l.at[e.Acc] = l.locate(e.Source), l.locate(e.Init)
		for {
			before := l.at[e.Acc]
			if l.at[e.Acc] = before.and(l.locate(e.Body)); l.at[e.Acc].size() == before.size() {
				return before
			}
		}
	case *core.Call:
		return l.call(e)
	case *core.Builtin:
		switch operands := l.all(e.Args...); e.Op.ID {
		case library.Container:
			return operands.along(nil, nil)
		case library.AllInstances, library.Contents:
			return unknown
		default:
			return operands
		}
	}
	return l.all(children(e)...)
}

// The bounds on the calls that are followed: inside one another, and in all.
const maxInlined, maxFollowed = 6, 300

// call follows a call. For a recursive one it starts from nowhere, and goes on until the result allows no more.
func (l *locator) call(e *core.Call) Position {
	s := &summary{op: e.Op, args: seq.Map(e.Args, l.locate)}
	if l.called != nil {
		l.called(e, s.args)
	}
	if running := seq.Find(l.calls.running, func(other *summary) bool {
		return other.op == s.op && slices.EqualFunc(other.args, s.args, func(a, b Position) bool { return a.and(b).size() == a.size() })
	}); running != nil {
		running.used = true
		return running.result
	}
	if e.Op.Body == nil || e.Op.Owner != nil || len(l.calls.running) > maxInlined || l.calls.followed > maxFollowed || !types.HoldsObjects(e.T) {
		return unknown
	}
	l.calls.running = append(l.calls.running, s)
	l.calls.followed++
	defer func() { l.calls.running = l.calls.running[:len(l.calls.running)-1] }()
	for {
		inside := &locator{at: map[*core.Var]Position{}, calls: l.calls}
		for i, v := range e.Op.Vars {
			inside.at[v] = s.args[i]
		}
		before := s.result
		if s.result = before.and(inside.locate(e.Op.Body)); !s.used || s.result.size() == before.size() {
			return s.result
		}
	}
}

// descends reports whether the operations of a cycle have a parameter, at one place in each, that every round takes down, or every round up.
func descends(cycle []*core.Operation, traces map[*core.Operation]core.Expr) bool {
	for place := range slices.Min(seq.Map(cycle, func(op *core.Operation) int { return len(op.Vars) })) {
		var steps Position
		stays := map[*core.Operation][]*core.Operation{}
		for _, op := range cycle {
			l := &locator{at: map[*core.Var]Position{op.Vars[place]: here}, calls: &following{}}
			l.called = func(call *core.Call, args []Position) {
				if !slices.Contains(cycle, call.Op) {
					return
				}
				step := args[place]
				if !types.Is[*types.Class](call.Op.Vars[place].Type) || step.direction == nowhere {
					step = unknown
				}
				if steps = steps.and(step); !step.strict() {
					stays[op] = append(stays[op], call.Op)
				}
			}
			l.locate(traces[op])
		}
		circles := slices.ContainsFunc(cycle, func(op *core.Operation) bool {
			return slices.Contains(graph.Reachable(stays[op], func(op *core.Operation) []*core.Operation { return stays[op] }), op)
		})
		if steps.direction != anywhere && !circles {
			return true
		}
	}
	return false
}
