package java

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A frame forbids a write even if it is taken back, so each write is tested. The call that a frame binds runs copies
// of the steps that write. A copy takes the permissions as further arguments, and returns with its outcome the number
// of the first offence, or 0. So the call runs to its end, and a test can compare how it ends.

// A write is an assignment of the program to a field or an element.
type write struct {
	place
	store *core.Store
}

// A watch is a call with the frames that bind it.
type watch struct {
	*lowering
	caller  *core.Step
	method  *method
	call    *core.Block // has just the Invoke at first
	verdict *core.Block // gets the assertions
	frames  []frame
	done    bool

	given    []*core.Var // the further parameters of each copy
	args     []core.Expr // what the call passes for them
	tests    map[*core.Store]core.Expr
	offences []*core.Assert
	copies   map[*core.Step]*core.Step
}

// watch asserts here that a call has kept to some frames. The assertions are made by finish, when all callees are lowered.
func (b *builder) watch(m *method, call *core.Block, frames []frame) {
	if len(frames) > 0 {
		w := &watch{lowering: b.lowering, caller: b.step, method: m, call: call, verdict: &core.Block{}, frames: frames}
		b.emit(w.verdict)
		b.watches = append(b.watches, w)
	}
}

func (w *watch) finish() {
	if w.done {
		return
	}
	w.done = true
	invoke := w.call.List[0].(*core.Invoke)
	reached := core.Called(invoke.Targets...)
	if slices.Contains(reached, w.caller) { // Each level would need copies of its own.
		if !w.hasOwnCheck(w.method) && len(w.writesOf(reached)) > 0 {
			w.caller.Err = refusal(w.frames[0].at, "the frame of a recursive helper that writes")
		}
		return
	}
	for _, inner := range w.watches {
		if slices.Contains(reached, inner.caller) {
			inner.finish()
		}
	}
	w.makeTests(invoke)
	if len(w.tests) == 0 {
		return
	}
	offence := w.local(w.caller, "offence", types.Integer)
	w.copies = map[*core.Step]*core.Step{}
	w.call.List = append([]core.Stmt{assignment(offence, core.Integer(0, invoke.At))}, w.redirect(invoke, w.args, w.caller, offence)...)
	for i, assertion := range w.offences {
		assertion.Cond = not(equal(offence.Use(invoke.At), core.Integer(i+1, invoke.At)))
		w.verdict.List = append(w.verdict.List, assertion)
	}
}

func (l *lowering) writesOf(steps []*core.Step) (all []write) {
	for _, s := range steps {
		core.WalkStmt(s.Body, func(statement core.Stmt) {
			if store, ok := statement.(*core.Store); ok && l.writes[store].store != nil {
				all = append(all, l.writes[store])
			}
		})
	}
	return all
}

// pass returns a parameter of the copies, which has the value of an expression at the start of the call.
func (w *watch) pass(x core.Expr) core.Expr {
	if _, constant := x.(*core.Const); constant || x == nil {
		return x
	}
	i := slices.Index(w.args, x)
	if i < 0 {
		i, w.args, w.given = len(w.args), append(w.args, x), append(w.given, &core.Var{Name: "permitted", Type: x.Type()})
	}
	return w.given[i].Use(x.Pos())
}

// makeTests gives each write that a frame may forbid the number of its offence as an expression.
func (w *watch) makeTests(invoke *core.Invoke) {
	w.tests = map[*core.Store]core.Expr{}
	existing := w.existing(invoke)
	for _, each := range w.writesOf(core.Called(invoke.Targets...)) {
		if w.tests[each.store] != nil {
			continue
		}
		f, at := each.written(), each.at.Pos
		for _, fr := range slices.Backward(w.frames) {
			allowed := seq.Filter(fr.allowed, func(p permission) bool { return p.field == f })
			if slices.ContainsFunc(allowed, func(p permission) bool { return p.object == nil }) {
				continue
			}
			forbidden := []core.Expr{w.pass(fr.applies)}
			if old := existing[w.holder(f)]; old != nil {
				forbidden = append(forbidden, core.Apply(library.Includes, w.pass(old), each.store.Object))
			}
			for _, p := range allowed {
				covers := equal(each.store.Object, w.pass(p.object))
				if i := each.index.Expr; p.first != nil {
					covers = and(covers, and(core.Apply(library.LessOrEqual, w.pass(p.first), i), core.Apply(library.LessOrEqual, i, w.pass(p.last))))
				}
				forbidden = append(forbidden, not(covers))
			}
			otherwise := w.tests[each.store]
			if otherwise == nil {
				otherwise = core.Integer(0, at)
			}
			w.tests[each.store] = core.Conditional(core.Join(library.And, at, forbidden...), w.offence(fr, each), otherwise)
		}
	}
}

// existing returns the objects that there are before a call, for each class of which the call may make more.
func (w *watch) existing(invoke *core.Invoke) map[*class]core.Expr {
	made := map[*types.Class]bool{}
	core.WalkInvoked(invoke.Targets, func(s core.Stmt) {
		if create, ok := s.(*core.Create); ok {
			made[create.Class] = true
		}
	})
	existing := map[*class]core.Expr{}
	for _, c := range w.classes {
		if slices.ContainsFunc(w.concrete(c), func(d *class) bool { return made[d.checked] }) {
			existing[c] = core.Instances(c.checked)
		}
	}
	return existing
}

// offence returns the number for a write that a frame forbids.
func (w *watch) offence(fr frame, each write) core.Expr {
	f := each.written()
	line, _ := each.at.Pos.LineColumn()
	w.offences = append(w.offences, &core.Assert{
		Origin: origin(fr.at.Pos), Name: w.method.String() + "::" + fr.reason,
		Message: fmt.Sprintf("the method changes %s.%s in line %d, which %s does not allow", f.owner.name, f.name, line, fr.reason),
	})
	return core.Integer(len(w.offences), each.at.Pos)
}

func (*watch) local(s *core.Step, name string, t types.Type) *core.Var {
	v := &core.Var{Name: name, Type: t}
	s.Locals = append(s.Locals, v)
	return v
}

func assignment(v *core.Var, x core.Expr) core.Stmt {
	return &core.Assign{Origin: origin(x.Pos()), Var: v, Value: x}
}

// note keeps the first offence.
func note(offence *core.Var, x core.Expr, at source.Pos) core.Stmt {
	return assignment(offence, core.Conditional(equal(offence.Use(at), core.Integer(0, at)), x, offence.Use(at)))
}

// redirect returns the statements by which a step calls the copy of a callee.
func (w *watch) redirect(invoke *core.Invoke, more []core.Expr, in *core.Step, offence *core.Var) []core.Stmt {
	target, at := w.copyOf(invoke.Targets[0]), invoke.At
	both := w.local(in, "both", target.Result.Type)
	return []core.Stmt{
		&core.Invoke{Origin: invoke.Origin, Targets: []*core.Step{target}, Args: slices.Concat(invoke.Args, more), Result: both},
		assignment(invoke.Result, core.PartOf(both.Use(at), "outcome")),
		note(offence, core.PartOf(both.Use(at), "offence"), at),
	}
}

func (w *watch) copyOf(s *core.Step) *core.Step {
	if w.copies[s] != nil {
		return w.copies[s]
	}
	c, op := *s, *s.Op
	w.copies[s], w.summarised[&c] = &c, w.summarised[s]
	c.Op, c.Vars, c.Locals = &op, slices.Concat(s.Vars, w.given), slices.Clone(s.Locals)
	offence := w.local(&c, "offence", types.Integer)
	c.Result = w.local(&c, "both", types.NewTuple(types.Part{Name: "offence", Type: types.Integer}, types.Part{Name: "outcome", Type: s.Result.Type}))
	op.Vars, op.Returns = c.Vars, c.Result.Type
	both := &core.Tuple{Node: core.Node{T: c.Result.Type, At: s.Pos}, Parts: []core.Expr{offence.Use(s.Pos), s.Result.Use(s.Pos)}}
	c.Body = &core.Block{List: []core.Stmt{assignment(offence, core.Integer(0, s.Pos)), w.rewrite(s.Body, &c, offence), assignment(c.Result, both)}}
	return &c
}

// rewrite returns a statement with a test before each write.
func (w *watch) rewrite(s core.Stmt, in *core.Step, offence *core.Var) core.Stmt {
	inner := seq.Map(core.Nested(s), func(s core.Stmt) core.Stmt { return w.rewrite(s, in, offence) })
	switch s := s.(type) {
	case *core.Block:
		return &core.Block{Origin: s.Origin, List: inner}
	case *core.Branch:
		return &core.Branch{Origin: s.Origin, Cond: s.Cond, Then: inner[0], Else: inner[1]}
	case *core.While:
		return &core.While{Origin: s.Origin, Cond: s.Cond, Body: inner[0]}
	case *core.Store:
		if test := w.tests[s]; test != nil {
			return &core.Block{List: []core.Stmt{note(offence, test, s.At), s}}
		}
	case *core.Invoke:
		if slices.ContainsFunc(w.writesOf(core.Called(s.Targets...)), func(each write) bool { return w.tests[each.store] != nil }) {
			return &core.Block{List: w.redirect(s, core.Uses(w.given, s.At), in, offence)}
		}
	}
	return s
}
