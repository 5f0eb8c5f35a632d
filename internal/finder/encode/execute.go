package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A runner builds one transition. A fault is noted and does not stop the run,
// since nothing that follows counts; that keeps the guards of statements small.
type runner struct {
	*Machine
	t *Transition
}

// A flow is the runs that reach some point: those where live holds.
type flow struct {
	live lit
	heap *Heap
	vars []*Value // for each of the frame's
}

// A frame is a step that is running.
type frame struct {
	step   *core.Step
	vars   []*core.Var
	entry  *Heap
	level  int // of recursion
	region *region
}

func newFrame(step *core.Step, entry *Heap, level int) *frame {
	return &frame{step: step, vars: slices.Concat(step.Vars, step.Locals), entry: entry, level: level}
}

func (fr *frame) start(live lit, args []*Value, null *Value) flow {
	return flow{live, fr.entry, append(slices.Clip(args), slices.Repeat([]*Value{null}, len(fr.step.Locals))...)}
}

func (fr *frame) result(f flow, null *Value) *Value {
	if fr.step.Result == nil || f.live == no {
		return null
	}
	return f.vars[slices.Index(fr.vars, fr.step.Result)]
}

func (fr *frame) assign(f flow, v *core.Var, x *Value) flow {
	f.vars = replaced(f.vars, slices.Index(fr.vars, v), x)
	return f
}

func (r *runner) only(f flow, where lit) flow {
	f.live = r.And(f.live, where)
	return f
}

// join merges flows, no two of which are live together.
func (r *runner) join(flows ...flow) flow {
	flows = slices.DeleteFunc(slices.Clone(flows), func(f flow) bool { return f.live == no })
	if len(flows) < 2 {
		return at(flows, 0)
	}
	guards, heaps := make([]lit, len(flows)), make([]*Heap, len(flows))
	for i, f := range flows {
		guards[i], heaps[i] = f.live, f.heap
	}
	joined := flow{live: r.Or(guards...), vars: make([]*Value, len(flows[0].vars))}
	if len(guards) == 2 {
		guards[1] = guards[0].Not()
	}
	joined.heap = r.ChooseHeap(guards, heaps)
	branches := make([]branch, len(flows))
	for k := range joined.vars {
		for i, f := range flows {
			branches[i] = branch{guards[i], f.vars[k]}
		}
		joined.vars[k] = r.merge(branches...)
	}
	return joined
}

// fork runs statements under guards of which exactly one holds.
func (r *runner) fork(fr *frame, f flow, guards []lit, statements ...core.Stmt) flow {
	ends, whole := make([]flow, len(statements)), f.live != no
	for i, s := range statements {
		start := r.only(f, at(guards, i))
		ends[i] = r.exec(fr, s, start)
		whole = whole && ends[i].live == start.live
	}
	joined := r.join(ends...)
	if whole {
		joined.live = f.live
	}
	return joined
}

func (r *runner) fault(f flow, where lit) { r.t.Faulted = r.Or(r.t.Faulted, r.And(f.live, where)) }

func (r *runner) cutOffRun(f *flow, where lit) {
	r.t.Cut = r.Or(r.t.Cut, r.And(f.live, where))
	*f = r.only(*f, where.Not())
}

// compute returns the value of an expression, and ends the runs in which the cut-off hides it.
func (r *runner) compute(fr *frame, f *flow, x core.Expr) *Value {
	v := r.evaluate(x, env{state: f.heap, before: fr.entry}, fr.vars, f.vars)
	r.cutOffRun(f, r.And(v.Cut, r.endless.Not()))
	return v
}

// operand is compute for a value that is a fault if it is invalid.
func (r *runner) operand(fr *frame, f *flow, x core.Expr) *Value {
	v := r.compute(fr, f, x)
	r.fault(*f, r.Or(v.Invalid, v.Cut))
	return r.clean(v)
}

// object is operand for a value that is a fault if it is no object.
func (r *runner) object(fr *frame, f *flow, x core.Expr) *Value {
	v := r.operand(fr, f, x)
	r.fault(*f, r.Or(v.Null, f.heap.destroyed(v)))
	return v
}

// condition is operand for a Boolean that is a fault if it is null.
func (r *runner) condition(fr *frame, f *flow, x core.Expr) lit {
	v := r.operand(fr, f, x)
	r.fault(*f, v.Null)
	return v.True()
}

func (r *runner) exec(fr *frame, s core.Stmt, f flow) flow {
	r.Spend(8)
	if f.live == no && (fr.region == nil || r.program.recursive[s] == 0) {
		return flow{}
	}
	switch s := s.(type) {
	case *core.Block:
		return r.block(fr, s.List, f)
	case *core.Branch, *core.Choose:
		if fr.region == nil && r.spread(core.Nested(s)) {
			return r.gathering(fr, []core.Stmt{s}, f)
		}
		return r.branch(fr, s, f)
	case *core.While, *core.For, *core.Repeat:
		inner := *fr
		inner.region = nil
		return r.loop(&inner, s, f)
	case *core.Invoke:
		return r.invoke(fr, s, f)
	case *core.Assign:
		v := r.operand(fr, &f, s.Value)
		return fr.assign(f, s.Var, v)
	case *core.Assume:
		holds := r.compute(fr, &f, s.Cond).True()
		return r.only(f, holds)
	case *core.Assert:
		holds := r.compute(fr, &f, s.Cond).True()
		r.fault(f, holds.Not())
		return f
	case *core.Pick:
		return r.pickValue(fr, s, f)
	case *core.Havoc:
		return r.havoc(fr, s, f)
	}
	return r.change(fr, s, f)
}

func (r *runner) branch(fr *frame, s core.Stmt, f flow) flow {
	var guards []lit
	if test, isIf := s.(*core.Branch); isIf && f.live != no {
		holds := r.condition(fr, &f, test.Cond)
		guards = []lit{holds, holds.Not()}
	} else if f.live != no {
		guards = r.option(f, len(core.Nested(s)))
	}
	return r.fork(fr, f, guards, core.Nested(s)...)
}

// change runs a statement that changes the heap.
func (r *runner) change(fr *frame, s core.Stmt, f flow) flow {
	switch s := s.(type) {
	case *core.Store:
		object, v := r.object(fr, &f, s.Object), r.operand(fr, &f, s.Value)
		if c, when := as[*collection](v); when != no && s.Feature.Mult.Many() && !s.Feature.Nullable {
			r.fault(f, r.And(when, r.includes(c, r.null)))
		}
		if len(f.heap.gone) > 0 && types.HoldsObjects(s.Feature.Elem) {
			r.fault(f, r.equal(v, f.heap.purged(v)).Not())
		}
		f.heap = f.heap.store(object, s.Feature, v)
	case *core.Connect:
		from, to := r.object(fr, &f, s.From), r.object(fr, &f, s.To)
		f.heap = f.heap.connect(from, s.Feature, to)
	case *core.Disconnect:
		from, to := r.object(fr, &f, s.From), r.object(fr, &f, s.To)
		f.heap = f.heap.relink(from, s.Feature, to, r.removed)
	case *core.Create:
		heap, o := f.heap.create(s.Class)
		r.t.decisions = append(r.t.decisions, decision{when: f.live, created: o})
		f.heap = heap
		return fr.assign(f, s.Var, r.State.valueOf(o))
	case *core.Destroy:
		objects := r.elementsIn(r.operand(fr, &f, s.Objects))
		for _, elem := range objects {
			r.fault(f, r.And(elem.in, r.Or(elem.value.Null, f.heap.destroyed(elem.value))))
		}
		later := f.heap.destroy(r.slotsOf(objects))
		if !s.Remembered {
			return r.forget(f, later)
		}
		f.heap = later
	}
	return f
}

// elementsIn returns the elements of a collection, or any other value by itself.
func (e *Encoder) elementsIn(v *Value) []element {
	return e.flatten(&collection{kind: types.Bag, elems: []element{{e.Or(v.Invalid, v.Cut).Not(), e.clean(v)}}}, types.Bag, false).elems
}

// slotsOf returns where each slot is among some elements.
func (e *Encoder) slotsOf(elems []element) []link {
	var links []link
	for _, elem := range elems {
		for _, l := range e.State.targets(elem.value) {
			links = append(links, link{l.to, e.And(elem.in, l.when)})
		}
	}
	return e.State.joined(links)
}

// forget moves a flow on to a later heap. Its variables lose the objects that have been destroyed on the way.
func (r *runner) forget(f flow, later *Heap) flow {
	if !slices.Equal(f.heap.gone, later.gone) {
		f.vars = slices.Clone(f.vars)
		for i, v := range f.vars {
			f.vars[i] = r.nulled(v, r.And(later.destroyed(v), f.heap.destroyed(v).Not()))
		}
	}
	f.heap = later
	return f
}
