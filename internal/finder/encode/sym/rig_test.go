package sym_test

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

// A world is a snapshot in a scope, with a variable for one of its objects.
type world struct {
	scope     *scope.Scope
	snapshot  *value.Snapshot
	self      *core.Var
	object    *value.Object
	precision *sym.Precision
	room      int // for the gates of one expression
}

// A trial is an expression to compare at one depth.
type trial struct {
	expr  core.Expr
	depth int

	want    value.Value // of the unfolded expression
	agrees  circuit.Lit
	cut     circuit.Lit
	wasCut  bool
	skipped bool // it was too large for the circuit or for the evaluator
	fault   string
}

// A rig is one circuit whose inputs are pinned to the world's snapshot by
// clauses, so that no constant is folded. What absent objects hold stays free.
type rig struct {
	*world
	*encode.Encoder
	evaluator *eval.Evaluator
	solver    solver.Solver
	writer    *circuit.Writer
}

// compare runs the first of trials, as many as fit one circuit, and returns those.
func (w *world) compare(ctx context.Context, trials []*trial) []*trial {
	for {
		r := &rig{world: w, Encoder: encode.New(ctx, w.scope, w.precision), evaluator: eval.New(ctx, w.snapshot), solver: solver.Factory{}.New()}
		pins := r.pins()
		for i, t := range trials {
			// An encoder that was stopped may have left something half made.
			r.encode(t)
			if t.skipped || t.fault != "" {
				trials = trials[:i+1]
				break
			}
		}
		r.Limit = circuit.MaxSize
		pins = append(pins, r.State.Constraints()...)
		if r.Values.Stale {
			continue
		}
		r.writer = circuit.NewWriter(r.Circuit, r.solver)
		for _, pin := range pins {
			r.writer.Assert(pin)
		}
		r.decide(ctx, slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return t.skipped || t.fault != "" }))
		return trials
	}
}

func (w *world) compareAll(ctx context.Context, trials []*trial) {
	for len(trials) > 0 {
		trials = trials[len(w.compare(ctx, trials)):]
	}
}

func (r *rig) constant(o *value.Object) core.Expr {
	return &core.Const{Node: core.Node{T: o.Class}, Value: r.Values.Object(o.Name)}
}

func (r *rig) pins() []circuit.Lit {
	var pins []circuit.Lit
	for _, class := range r.scope.Model.Classes {
		pins = append(pins, r.Values.Is(r.Exprs.Encode(core.Instances(class)), r.evaluator.Instances(class)))
	}
	for _, o := range r.snapshot.Objects {
		for _, f := range o.Class.Features {
			if !f.Derived {
				pins = append(pins, r.Values.Is(r.Exprs.Encode(&core.Navigate{Node: core.Node{T: f.Type()}, Source: r.constant(o), Feature: f}), o.Get(f)))
			}
		}
	}
	return pins
}

func identical(a, b value.Value) bool {
	return value.Fingerprint([]value.Value{a}) == value.Fingerprint([]value.Value{b})
}

func (r *rig) encode(t *trial) {
	*t = trial{expr: t.expr, depth: t.depth}
	defer func() {
		if p := recover(); p != nil {
			t.fault = fmt.Sprintf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	r.Limit = r.Size() + r.room
	stopped := circuit.Build(func() {
		r.Exprs.Begin(t.depth)
		unfolded := unfold.Query([]core.Expr{t.expr}, t.depth)[0]
		got := r.Exprs.Encode(&core.Let{Node: core.Node{T: unfolded.Type()}, Var: r.self, Init: r.constant(r.object), Body: unfolded})
		env := (*eval.Env)(nil).With(r.self, r.object)
		t.want, t.cut = r.evaluator.Eval(unfolded, env), got.Cut
		exact := r.evaluator.Eval(t.expr, env)
		// A call that has settled gives its value at any depth, so the circuit can have a value that the unfolded expression lacks.
		canSettle := value.Missing(t.want) && !value.Missing(exact)
		if canSettle && r.Exprs.DeepEnough() { // then it must not be cut off
			t.want = exact
		}
		t.agrees = r.Values.Is(got, t.want)
		if canSettle {
			t.agrees = r.Or(t.agrees, r.Values.Is(got, exact))
		}
		if len(r.Values.Limits()) > 0 { // the encoder may cut off what the evaluator computes
			t.agrees = r.Or(t.agrees, r.Values.Is(got, unfold.CutOff))
		}
		switch {
		case t.want == value.TooLarge || exact == value.TooLarge:
			t.skipped = true
		case !value.Missing(t.want) && !identical(t.want, exact):
			t.fault = fmt.Sprintf("it is %v when unfolded, but %v as written", t.want, exact)
		case value.Missing(t.want) && exact != value.Endless && r.Exprs.DeepEnough():
			t.fault = fmt.Sprintf("the encoder takes the cut-off for a call that never ends, but the value is %v", exact)
		}
	})
	t.skipped = t.skipped || stopped != nil
}

// solve reports whether l can hold, and if so gives the values of all literals.
func (r *rig) solve(ctx context.Context, l circuit.Lit) (func(circuit.Lit) bool, bool) {
	if answer, _ := r.solver.Solve(ctx, work.Unlimited, r.writer.Literal(l)); answer != solver.Satisfiable {
		return nil, false
	}
	return r.writer.Solution(r.solver.Model()), true
}

// decide has the solver show that the evaluator's values are possible, and that no others are.
func (r *rig) decide(ctx context.Context, trials []*trial) {
	agree := make([]circuit.Lit, len(trials))
	for i, t := range trials {
		agree[i] = t.agrees
	}
	holds, possible := r.solve(ctx, r.And(agree...))
	if _, other := r.solve(ctx, r.And(agree...).Not()); possible && !other {
		for _, t := range trials {
			t.wasCut = holds(t.cut)
		}
		return
	}
	for _, t := range trials {
		if _, possible := r.solve(ctx, t.agrees); !possible {
			t.fault = fmt.Sprintf("the circuit cannot be %v", t.want)
		} else if _, other := r.solve(ctx, t.agrees.Not()); other {
			t.fault = fmt.Sprintf("the circuit can be other than %v", t.want)
		}
	}
}

// smallest returns the smallest part of a failed trial that fails by itself.
func (w *world) smallest(ctx context.Context, failed *trial) *trial {
	for _, child := range core.Children(failed.expr) {
		if !slices.ContainsFunc(core.FreeVars(child), func(v *core.Var) bool { return v != w.self }) {
			if t := w.compare(ctx, []*trial{{expr: child, depth: failed.depth}})[0]; t.fault != "" {
				return w.smallest(ctx, t)
			}
		}
	}
	return failed
}
