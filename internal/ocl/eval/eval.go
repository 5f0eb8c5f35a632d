// Package eval computes the values of expressions on a snapshot, and tells
// whether a snapshot is an instance of its model. It works on the model as
// written, and shares no logic with the encoder, so that each checks the other.
package eval

import (
	"context"
	"regexp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/parallel"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const (
	// nestingPerObject adds to value.MaxNesting, so that recursion can follow a chain of all objects.
	nestingPerObject = 16
	// stackNesting is how much nesting one goroutine's stack takes.
	stackNesting = 1 << 17
	probeCalls   = 2000
)

// An Evaluator evaluates expressions on one snapshot. It is for one goroutine.
type Evaluator struct {
	// Past is what @pre and oclIsNew refer to. Call Forget when it changes.
	Past Past
	// Watch, unless nil, is told of each object whose features are navigated.
	Watch func(*value.Object)
	// Draft, unless nil, stands in for the snapshot. Call Forget when it changes.
	Draft Draft
	// Orders, unless nil, says in which order unordered collections are visited. Call Forget when it goes on to the next.
	Orders *Orders
	// Longest, unless nil, returns the size that [value.Longer] exceeds in a feature of an object, or with nil for both, in a variable.
	Longest func(*value.Object, *types.Feature) int

	earlier      *Evaluator // for the past
	ctx          context.Context
	snapshot     *value.Snapshot
	instances    map[*types.Class]*value.Collection
	patterns     map[patternKey]*regexp.Regexp
	memo         memo
	calls        calls
	nesting      int
	steps        int // since the context was last looked at
	earlierSteps int
	lastStep     int // at which it stops, unless that is 0
	stopped      bool
}

// New returns an evaluator for a finished snapshot. Once ctx ends, every value is missing.
func New(ctx context.Context, snapshot *value.Snapshot) *Evaluator {
	return &Evaluator{
		ctx: ctx, snapshot: snapshot, instances: map[*types.Class]*value.Collection{},
		patterns: map[patternKey]*regexp.Regexp{}, calls: calls{known: map[callKey]*call{}},
	}
}

// An Env binds variables. The nil Env binds none.
type Env struct {
	v     *core.Var
	value value.Value
	outer *Env
}

// With returns env with one more variable.
func (env *Env) With(v *core.Var, x value.Value) *Env { return &Env{v, x, env} }

// Bind returns the Env that gives each of vars its value.
func Bind(vars []*core.Var, values []value.Value) (env *Env) {
	for i, v := range vars {
		env = env.With(v, values[i])
	}
	return env
}

// Eval returns the value of e, for which [value.Missing] may hold.
func (ev *Evaluator) Eval(e core.Expr, env *Env) value.Value {
	// This is iterative deepening. One operand may recurse for ever while another decides the
	// result, so calls are cut off at a depth that grows until there is a result.
	ev.calls.made = 0
	for ev.calls.limit = 64; ; ev.calls.limit *= 16 {
		result := ev.eval(e, env)
		if result != value.TooDeep || ev.calls.limit > ev.nestingLimit() {
			return result
		}
	}
}

// EvalWithin is Eval, but gives TooLarge after about so many steps.
func (ev *Evaluator) EvalWithin(steps int, e core.Expr, env *Env) value.Value {
	ev.lastStep = ev.Steps() + steps
	result := ev.Eval(e, env)
	ev.lastStep = 0
	if ev.stopped {
		ev.stopped = ev.ctx.Err() != nil
		ev.Forget(false)
	}
	return result
}

// Probe is Eval with a small limit on calls. It gives a missing value instead of waiting for a deep recursion.
func (ev *Evaluator) Probe(e core.Expr) value.Value {
	ev.calls.made, ev.calls.limit = value.MaxCalls-probeCalls, probeCalls
	return ev.eval(e, nil)
}

func (ev *Evaluator) eval(e core.Expr, env *Env) value.Value {
	ev.spend(1)
	if ev.stopped {
		return value.TooLarge
	}
	var result value.Value
	ev.nesting++
	if ev.nesting%stackNesting != 0 {
		result = ev.node(e, env)
	} else {
		result = ev.onNewStack(e, env)
	}
	ev.nesting--
	ev.spend(weight(result))
	if ev.stopped {
		return value.TooLarge
	}
	return result
}

// Steps returns the work that has been done, in nodes and elements.
func (ev *Evaluator) Steps() int { return ev.earlierSteps + ev.steps }

// spend counts work, and looks at the context after every so much of it.
func (ev *Evaluator) spend(work int) {
	ev.steps += work
	if ev.steps >= 4096 {
		ev.earlierSteps += ev.steps
		ev.steps, ev.stopped = 0, ev.ctx.Err() != nil || ev.lastStep != 0 && ev.earlierSteps > ev.lastStep
	}
}

// weight returns about how many steps it takes to make v, or to compute with it.
func weight(v value.Value) int {
	switch v := v.(type) {
	case value.Number:
		return v.Bits() / 128
	case value.String:
		return len(v) / 16
	case *value.Collection:
		return len(v.Elems)
	}
	return 0
}

func (ev *Evaluator) nestingLimit() int {
	return value.MaxNesting + nestingPerObject*len(ev.snapshot.Objects)
}

// onNewStack is node in another goroutine, since Go ends a program whose stack passes a fixed size.
func (ev *Evaluator) onNewStack(e core.Expr, env *Env) (result value.Value) {
	parallel.Each(1, 1, func(int) { result = ev.node(e, env) })
	return result
}

func (ev *Evaluator) node(e core.Expr, env *Env) value.Value {
	switch e := e.(type) {
	case *core.Const:
		return e.Value
	case *core.Ref:
		for env.v != e.Var {
			env = env.outer
		}
		return env.value
	case *core.Let:
		init := ev.eval(e.Init, env)
		if init == value.Longer { // It may only depend on such a collection, so its size is not known.
			init = value.TooLarge
		}
		return ev.eval(e.Body, env.With(e.Var, init))
	case *core.If:
		switch cond := ev.eval(e.Cond, env); cond {
		case value.True:
			return ev.eval(e.Then, env)
		case value.False:
			return ev.eval(e.Else, env)
		default:
			return worst(cond, value.Invalid)
		}
	case *core.Fallback:
		if x := ev.eval(e.X, env); x != value.Null && x != value.Invalid {
			return x
		}
		return e.Else
	case *core.Navigate:
		return ev.navigate(e, ev.eval(e.Source, env))
	case *core.Part:
		source := ev.eval(e.Source, env)
		if t, ok := source.(*value.Tuple); ok {
			return t.Parts[slices.Index(t.Names, e.Name)]
		}
		return worst(source, value.Invalid)
	case *core.Tuple:
		return ev.tuple(e, env)
	case *core.Collection:
		return ev.collection(e, env)
	case *core.Call:
		return ev.call(e, env)
	case *core.Builtin:
		return ev.builtin(e, env)
	case *core.Loop:
		return ev.memo.once(e, env, func() value.Value { return ev.loop(e, env) })
	case *core.Iterate:
		return ev.memo.once(e, env, func() value.Value { return ev.iterate(e, env) })
	case *core.AtPre:
		return ev.atPre(e, env)
	}
	return ev.isNew(ev.eval(e.(*core.IsNew).X, env))
}

// severity ranks the values that replace the result of an operation. A missing value outranks invalid, since it might turn out to
// be anything. Among missing values, TooDeep ranks highest, since more depth can cure it, and Endless lowest.
func severity(v value.Value) int {
	switch v {
	case value.Null:
		return 1
	case value.Invalid:
		return 2
	case value.Endless:
		return 3
	case value.TooDeep:
		return 5
	}
	if value.Missing(v) {
		return 4
	}
	return 0
}

// worst returns the more severe of a and b, or a. Either may be nil.
func worst(a, b value.Value) value.Value {
	if severity(b) > severity(a) {
		return b
	}
	return a
}

// spoils reports whether v is invalid or missing.
func spoils(v value.Value) bool { return severity(v) >= severity(value.Invalid) }

// operands evaluates a list. fault is the worst value that spoils it, or nil.
func (ev *Evaluator) operands(list []core.Expr, env *Env) (values []value.Value, fault value.Value) {
	values = make([]value.Value, len(list))
	for i, e := range list {
		values[i] = ev.eval(e, env)
		if spoils(values[i]) {
			fault = worst(fault, values[i])
		}
		if value.Missing(fault) {
			break
		}
	}
	return values, fault
}

func (ev *Evaluator) tuple(e *core.Tuple, env *Env) value.Value {
	parts, fault := ev.operands(e.Parts, env)
	if fault != nil {
		return fault
	}
	return &value.Tuple{Names: e.T.(*types.Tuple).Names(), Parts: parts}
}

func (ev *Evaluator) collection(e *core.Collection, env *Env) value.Value {
	var elems []value.Value
	var fault value.Value
	for _, item := range e.Items {
		more := []value.Value{ev.eval(item.First, env)}
		if item.Last != nil {
			more = expandRange(more[0], ev.eval(item.Last, env), item.NullIfUndefined)
		}
		if len(more) > 0 && spoils(more[0]) {
			fault = worst(fault, more[0])
		}
		elems = append(elems, more...)
	}
	if fault != nil {
		return fault
	}
	return newCollection(e.Kind, elems)
}

// expandRange returns the elements of first..last, or the one value that spoils it.
func expandRange(first, last value.Value, nullIfUndefined bool) []value.Value {
	from, okFrom := first.(value.Number)
	to, okTo := last.(value.Number)
	if !okFrom || !okTo {
		fault := worst(worst(first, last), value.Invalid)
		if nullIfUndefined && fault == value.Invalid {
			fault = value.Null
		}
		return []value.Value{fault}
	}
	if to.Add(from.Neg()).Cmp(value.Int(value.MaxElements)) > 0 {
		return []value.Value{value.TooLarge}
	}
	var elems []value.Value
	for n := from; n.Cmp(to) <= 0; n = n.Add(value.Int(1)) {
		elems = append(elems, n)
	}
	return elems
}

func newCollection(kind types.Kind, elems []value.Value) value.Value {
	if len(elems) > value.MaxElements {
		return value.TooLarge
	}
	return value.NewCollection(kind, elems)
}

// Instances returns the instances of a class and its subclasses, by name. The nil class has all objects.
func (ev *Evaluator) Instances(class *types.Class) *value.Collection {
	if ev.Draft != nil {
		return ev.Draft.Instances(class)
	}
	all := ev.instances[class]
	if all == nil {
		all = &value.Collection{Kind: types.Set}
		for _, o := range ev.snapshot.Objects {
			if class == nil && !o.Class.Hidden || o.Class.Is(class) {
				all.Elems = append(all.Elems, o)
			}
		}
		ev.instances[class] = all
	}
	return all
}
