package proof

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Step adds to a claim that a step is taken from the snapshot, and has a fault or ends in a state that is not valid.
type Step struct {
	*core.Step
	// Valid are the invariants of the state after it.
	Valid []*core.Constraint
	// Contract makes it a fault if a postcondition, or a precondition of a callee, is not true.
	Contract bool
}

// reads returns every expression that the step evaluates.
func (s *Step) reads() []core.Expr {
	if s == nil {
		return nil
	}
	return append(core.ExprsOf(s.Step), core.Closed(s.Valid)...)
}

// A run is the symbolic execution of a step. It goes on past a fault or a block as if the statement were
// skipped, so that every term keeps a meaning. Facts about those terms have to be true even then.
// It has no rule for loops and recursion, which would need invariants.
type run struct {
	*translator
	contract bool
	heap     *heap
	// going holds where nothing has ended the run so far, and failed where a fault has, or a value that is missing.
	going, failed lit
}

// A frame is a step that is running.
type frame struct {
	step   *core.Step
	values map[*core.Var]val
	entry  *heap
	caller *frame
}

// goesWrong returns a formula that holds wherever some call of a step goes wrong.
func (t *translator) goesWrong(s *Step) lit {
	r, args := &run{translator: t, contract: s.Contract, going: always}, make([]val, len(s.Vars))
	for i, v := range s.Vars {
		sorts := t.sorts.of(v.Type).Without(t.sorts.made)
		if i == 0 && s.Receivers != nil {
			sorts = sorts.Meet(t.sorts.ofDirect(s.Receivers))
		}
		args[i] = r.pick(always, v.Type, sorts, s.Nullable && i >= len(s.Matched()))
	}
	f := r.enter(s.Step, args, nil)
	for _, pre := range s.Pre {
		r.assume(always, r.value(pre.Body, f))
	}
	r.execute(s.Body, f, always)
	broken := t.isIllFormed(r.heap)
	for _, invariant := range s.Valid {
		if t.forReader(r.heap, invariant.Closed()) != nil {
			broken = t.Or(broken, t.expr(invariant.Closed(), &env{heap: r.heap}).yes.Not())
		}
	}
	for i, v := range s.Vars {
		f.values[v] = args[i]
	}
	for _, post := range s.Post {
		if s.Contract {
			broken = t.Or(broken, r.value(post.Body, f).yes.Not())
		}
	}
	return t.Or(r.failed, t.And(r.going, broken))
}

func (r *run) enter(s *core.Step, args []val, caller *frame) *frame {
	for f := caller; f != nil; f = f.caller {
		if f.step == s {
			circuit.Abort(errUnsupported)
		}
	}
	f := &frame{s, map[*core.Var]val{}, r.heap, caller}
	for i, v := range s.Vars {
		f.values[v] = args[i]
	}
	for _, v := range s.Locals {
		f.values[v] = r.of(r.null)
	}
	return f
}

func (f *frame) vars() []*core.Var { return slices.Concat(f.step.Vars, f.step.Locals) }

func (r *run) value(e core.Expr, f *frame) val {
	in := &env{heap: r.heap, past: f.entry}
	for _, v := range f.vars() {
		in = in.with(v, f.values[v])
	}
	return r.expr(e, in)
}

// demand makes the run fail where a statement is reached and a condition does not hold. It returns where it goes on.
func (r *run) demand(reached, ok lit) lit {
	fails := r.And(reached, ok.Not())
	r.failed, r.going = r.Or(r.failed, r.And(r.going, fails)), r.And(r.going, fails.Not())
	return r.And(reached, ok)
}

// assume blocks the run where a statement is reached and a value is not true.
func (r *run) assume(reached lit, v val) {
	r.demand(reached, v.missing.Not())
	r.going = r.And(r.going, r.Implies(reached, v.yes))
}

// pick returns any value of a type that has one of some sorts, and blocks the run if there is none.
func (r *run) pick(reached lit, typ types.Type, sorts logic.Sorts, nullable bool) val {
	if nullable {
		sorts = sorts.With(nullSort)
	}
	v := r.ofAny(r.fresh(typ, sorts.With(invalidSort)))
	r.assume(reached, boolean(r.And(v.invalid.Not(), r.Implies(r.Is(v.term, r.sorts.objects), r.isAlive(r.heap, v.term)))))
	return v
}

// operand computes a value that a statement needs, and narrows reached to where it has one.
func (r *run) operand(e core.Expr, f *frame, reached *lit) val {
	v := r.value(e, f)
	*reached = r.demand(*reached, r.faulty(v).Not())
	return v
}

// object is operand for an object of the state.
func (r *run) object(e core.Expr, f *frame, reached *lit) term {
	x := r.asTerm(r.operand(e, f, reached))
	*reached = r.demand(*reached, r.isThere(x))
	return r.notNull(x)
}

func (r *run) isThere(x term) lit { return r.And(r.hasSort(x, r.sorts.objects), r.isAlive(r.heap, x)) }

// someOf returns whether a value passes a test or, if it is a collection, one of its elements does.
func (r *run) someOf(v val, passes test) lit {
	return r.And(r.faulty(v).Not(), r.spread(r.asTerm(v), false, passes))
}

func (r *run) assign(f *frame, v *core.Var, reached lit, x val) {
	f.values[v] = r.choose(reached, x, f.values[v])
}

// execute runs a statement where reached holds.
func (r *run) execute(s core.Stmt, f *frame, reached lit) {
	if reached == never {
		return
	}
	switch s := s.(type) {
	case *core.Block:
		for _, inner := range s.List {
			r.execute(inner, f, reached)
		}
	case *core.Assign:
		r.assign(f, s.Var, reached, r.operand(s.Value, f, new(reached)))
	case *core.Store:
		r.executeStore(s, f, reached)
	case *core.Connect:
		from, to := r.object(s.From, f, &reached), r.object(s.To, f, &reached)
		r.heap = r.link(r.heap, reached, from, s.Feature, to, true)
	case *core.Disconnect:
		from, to := r.object(s.From, f, &reached), r.object(s.To, f, &reached)
		r.heap = r.link(r.heap, reached, from, s.Feature, to, false)
	case *core.Create:
		after, made := r.create(r.heap, reached, s.Class)
		r.heap = after
		r.assign(f, s.Var, reached, r.of(made))
	case *core.Destroy:
		r.executeDestroy(s, f, reached)
	case *core.Branch:
		cond := r.value(s.Cond, f)
		r.demand(reached, r.Or(cond.yes, cond.no))
		r.execute(s.Then, f, r.And(reached, cond.yes))
		r.execute(s.Else, f, r.And(reached, cond.no))
	case *core.Choose:
		for _, option := range s.Options {
			taken := r.Atom()
			r.execute(option, f, r.And(reached, taken))
			reached = r.And(reached, taken.Not())
		}
		r.assume(reached, boolean(never))
	case *core.Assume:
		r.assume(reached, r.value(s.Cond, f))
	case *core.Assert:
		r.demand(reached, r.value(s.Cond, f).yes)
	case *core.Invoke:
		r.invoke(s, f, reached)
	case *core.Pick:
		r.assign(f, s.Var, reached, r.pick(reached, s.Var.Type, r.sorts.of(s.Var.Type), f.step.Nullable || types.Is[*types.Class](s.Var.Type)))
	case *core.Havoc:
		objects, before := r.value(s.Objects, f), r.heap
		r.demand(reached, objects.missing.Not())
		// The feature may have no value to take. Then the run is blocked, and nothing may be stated of the choice.
		possible := r.Atom()
		r.assume(reached, boolean(possible))
		r.heap = r.havoc(before, func(x term) lit {
			return r.And(reached, possible, r.Is(x, r.sorts.of(s.Feature.Owner)), r.isAlive(before, x), r.someOf(objects, func(y term) lit { return r.Equal(x, y) }))
		}, s.Feature)
	default:
		circuit.Abort(errUnsupported)
	}
}

func (r *run) executeStore(s *core.Store, f *frame, reached lit) {
	o := r.object(s.Object, f, &reached)
	v := r.asTerm(r.operand(s.Value, f, &reached))
	if s.Feature.Mult.Many() && !s.Feature.Nullable {
		reached = r.demand(reached, r.exists(v, func(x term) lit { return r.Is(x, nullSort) }).Not())
	}
	if h := r.heap; h.since(func(h *heap) bool { return h.ends != nil }) != nil && types.HoldsObjects(s.Feature.Elem) {
		if s.Feature.Target() == nil {
			circuit.Abort(errUnsupported)
		}
		reached = r.demand(reached, r.spread(v, false, func(x term) lit { return r.And(r.hasSort(x, r.sorts.objects), r.isAlive(h, x).Not()) }).Not())
	}
	r.heap = r.store(r.heap, reached, o, s.Feature, v)
}

func (r *run) executeDestroy(s *core.Destroy, f *frame, reached lit) {
	objects, before := r.operand(s.Objects, f, &reached), r.heap
	reached = r.demand(reached, r.someOf(objects, func(x term) lit { return r.And(r.hasSort(x, r.sorts.objects), r.isAlive(before, x)).Not() }).Not())
	r.heap = r.destroy(before, func(x term) lit { return r.And(reached, r.someOf(objects, func(y term) lit { return r.Equal(x, y) })) })
	if s.Remembered {
		f = f.caller
	}
	for ; f != nil; f = f.caller {
		for _, v := range f.vars() {
			if x := f.values[v]; x.term != nil && x.term.Sorts.Overlaps(r.sorts.objects) {
				r.assign(f, v, r.And(r.faulty(x).Not(), r.heap.ends(x.term)), r.of(r.null))
			}
		}
	}
}

func (r *run) invoke(s *core.Invoke, f *frame, reached lit) {
	args := make([]val, len(s.Args))
	for i, e := range s.Args {
		args[i] = r.operand(e, f, &reached)
		if i == 0 && s.Targets[0].Op.Owner != nil {
			reached = r.demand(reached, r.isThere(r.asTerm(args[0])))
		}
	}
	for _, target := range s.Targets {
		runs := reached
		if target.Receivers != nil {
			runs = r.And(runs, r.Is(r.asTerm(args[0]), r.sorts.ofDirect(target.Receivers)))
		}
		callee := r.enter(target, args, f)
		for _, pre := range target.Pre {
			if v := r.value(pre.Body, callee); r.contract {
				r.demand(runs, v.yes)
			} else {
				r.assume(runs, v)
			}
		}
		r.execute(target.Body, callee, runs)
		if s.Result != nil {
			r.assign(f, s.Result, runs, callee.values[target.Result])
		}
	}
}

// atPre computes the operands of an expression now, and the expression itself in the state in which the step was entered.
func (t *translator) atPre(e *core.AtPre, in *env) val {
	past, operands := &env{heap: in.past, past: in.past}, []val{}
	v := core.WithChildren(e.X, func(operand core.Expr) core.Expr {
		v := &core.Var{Type: operand.Type()}
		operands = append(operands, t.expr(operand, in))
		past = past.with(v, operands[len(operands)-1])
		return v.Use(e.At)
	})
	result := t.expr(v, past)
	_, isBuiltin := e.X.(*core.Builtin)
	if call, isCall := e.X.(*core.Call); isCall && call.Op.Owner == nil || isBuiltin {
		return result
	}
	receiver := t.asTerm(operands[0])
	return t.unless(result.missing, t.And(t.hasSort(receiver, t.sorts.objects), t.isAlive(in.past, receiver).Not()), result)
}
