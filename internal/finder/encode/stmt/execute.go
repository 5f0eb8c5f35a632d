package stmt

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Symbolic execution with state merging, as in bounded model checking: both sides of a branch are run under their
// guards, and their heaps and variables are merged where they meet.

// A runner builds one transition. It notes a fault but does not stop the run, since nothing after a fault counts. That
// keeps the guards of statements small.
type runner struct {
	*Machine
	t *Transition
}

// A flow stands for the runs that reach some point, which are those where live holds.
type flow struct {
	live lit
	heap *heap.Heap
	vars []*sym.Value // the value of each variable of the frame
}

// A frame is a step that is running.
type frame struct {
	step   *core.Step
	vars   []*core.Var
	entry  *heap.Heap
	level  int // of recursion
	region *region
}

func newFrame(step *core.Step, entry *heap.Heap, level int) *frame {
	return &frame{step: step, vars: slices.Concat(step.Vars, step.Locals), entry: entry, level: level}
}

func (fr *frame) start(live lit, args []*sym.Value, null *sym.Value) flow {
	return flow{live, fr.entry, append(slices.Clip(args), slices.Repeat([]*sym.Value{null}, len(fr.step.Locals))...)}
}

func (fr *frame) result(f flow, null *sym.Value) *sym.Value {
	if fr.step.Result == nil || f.live == no {
		return null
	}
	return f.vars[slices.Index(fr.vars, fr.step.Result)]
}

func (fr *frame) assign(f flow, v *core.Var, x *sym.Value) flow {
	f.vars = slices.Clone(f.vars)
	f.vars[slices.Index(fr.vars, v)] = x
	return f
}

func (r *runner) only(f flow, where lit) flow {
	f.live = r.sym.And(f.live, where)
	return f
}

// join merges flows, no two of which are live together.
func (r *runner) join(flows ...flow) flow {
	flows = slices.DeleteFunc(slices.Clone(flows), func(f flow) bool { return f.live == no })
	switch len(flows) {
	case 0:
		return flow{}
	case 1:
		return flows[0]
	}
	guards, heaps := make([]lit, len(flows)), make([]*heap.Heap, len(flows))
	for i, f := range flows {
		guards[i], heaps[i] = f.live, f.heap
	}
	joined := flow{live: r.sym.Or(guards...), vars: make([]*sym.Value, len(flows[0].vars))}
	if len(guards) == 2 {
		guards[1] = guards[0].Not()
	}
	joined.heap = heap.Choose(guards, heaps)
	branches := make([]sym.Guarded, len(flows))
	for k := range joined.vars {
		for i, f := range flows {
			branches[i] = sym.Guarded{When: guards[i], Value: f.vars[k]}
		}
		joined.vars[k] = r.sym.Merge(branches...)
	}
	return joined
}

// fork runs statements under guards of which exactly one holds.
func (r *runner) fork(fr *frame, f flow, guards []lit, statements ...core.Stmt) flow {
	ends, whole := make([]flow, len(statements)), f.live != no
	for i, s := range statements {
		start := r.only(f, guards[i])
		ends[i] = r.exec(fr, s, start)
		whole = whole && ends[i].live == start.live
	}
	joined := r.join(ends...)
	if whole {
		joined.live = f.live
	}
	return joined
}

func (r *runner) fault(f flow, where lit) {
	r.t.Faulted = r.sym.Or(r.t.Faulted, r.sym.And(f.live, where))
}

func (r *runner) cutOffRun(f *flow, where lit) {
	r.t.Cut = r.sym.Or(r.t.Cut, r.sym.And(f.live, where))
	*f = r.only(*f, where.Not())
}

// compute returns the value of an expression, and ends the runs in which that value is cut off.
func (r *runner) compute(fr *frame, f *flow, x core.Expr) *sym.Value {
	v := r.exprs.EncodeIn(r.unfolded[x], f.heap, fr.entry, fr.vars, f.vars)
	r.cutOffRun(f, r.sym.And(v.Cut, r.endless.Not()))
	return v
}

// operand is compute for a value that is a fault if it is invalid.
func (r *runner) operand(fr *frame, f *flow, x core.Expr) *sym.Value {
	v := r.compute(fr, f, x)
	r.fault(*f, r.sym.Or(v.Invalid, v.Cut))
	return r.sym.AssumeValid(v)
}

// object is operand for a value that is a fault if it is no object.
func (r *runner) object(fr *frame, f *flow, x core.Expr) *sym.Value {
	v := r.operand(fr, f, x)
	r.fault(*f, r.sym.Or(v.Null, f.heap.Destroyed(v)))
	return v
}

// condition is operand for a Boolean that is a fault if it is null.
func (r *runner) condition(fr *frame, f *flow, x core.Expr) lit {
	v := r.operand(fr, f, x)
	r.fault(*f, v.Null)
	return v.True()
}

func (r *runner) exec(fr *frame, s core.Stmt, f flow) flow {
	r.sym.Spend(8)
	if f.live == no && (fr.region == nil || r.program.recursive[s] == 0) {
		return flow{}
	}
	switch s := s.(type) {
	case *core.Block:
		return r.block(fr, s.List, f)
	case *core.Branch, *core.Choose:
		if first, last := r.recursing(core.Nested(s)); fr.region == nil && first < last {
			return r.runRegion(fr, []core.Stmt{s}, f)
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
	guards := make([]lit, len(core.Nested(s)))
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
		if c, when := sym.As[*sym.Collection](v); when != no && s.Feature.Mult.Many() && !s.Feature.Nullable {
			r.fault(f, r.sym.And(when, r.sym.Includes(c, r.sym.Null)))
		}
		if f.heap.HasDestroyed() && types.HoldsObjects(s.Feature.Elem) {
			r.fault(f, r.sym.Equals(v, f.heap.WithoutDestroyed(v)).Not())
		}
		f.heap = f.heap.Store(object, s.Feature, v)
	case *core.Connect:
		from, to := r.object(fr, &f, s.From), r.object(fr, &f, s.To)
		f.heap = f.heap.Connect(from, s.Feature, to)
	case *core.Disconnect:
		from, to := r.object(fr, &f, s.From), r.object(fr, &f, s.To)
		f.heap = f.heap.Disconnect(from, s.Feature, to)
	case *core.Create:
		later, o := f.heap.Create(s.Class)
		r.t.decisions = append(r.t.decisions, decision{when: f.live, created: o})
		f.heap = later
		return fr.assign(f, s.Var, r.state.ValueOf(o))
	case *core.Destroy:
		objects := r.sym.ElementsIn(r.operand(fr, &f, s.Objects))
		for _, elem := range objects {
			r.fault(f, r.sym.And(elem.When, r.sym.Or(elem.Value.Null, f.heap.Destroyed(elem.Value))))
		}
		later := f.heap.Destroy(r.state.SlotsOf(objects))
		if !s.Remembered {
			return r.forget(f, later)
		}
		f.heap = later
	}
	return f
}

// forget moves a flow on to a later heap. Its variables lose the objects that have been destroyed on the way.
func (r *runner) forget(f flow, later *heap.Heap) flow {
	if !f.heap.SameDestroyed(later) {
		f.vars = slices.Clone(f.vars)
		for i, v := range f.vars {
			f.vars[i] = r.sym.NullIf(v, r.sym.And(later.Destroyed(v), f.heap.Destroyed(v).Not()))
		}
	}
	f.heap = later
	return f
}
