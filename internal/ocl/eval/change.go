package eval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Past is the state before a step, in which the same objects have their old values.
type Past interface {
	// Visit calls look while the snapshot is in that state.
	Visit(look func())
	// Lacks reports whether the step has made an object.
	Lacks(o *value.Object) bool
}

// A Draft is a snapshot under construction, which wants to know what a value depends on.
type Draft interface {
	// Instances is as in an Evaluator.
	Instances(class *types.Class) *value.Collection
	// Read is told of each feature that is read. The nil feature stands for the container.
	Read(o *value.Object, f *types.Feature)
}

func (ev *Evaluator) read(o *value.Object, f *types.Feature) {
	if ev.Draft != nil {
		ev.Draft.Read(o, f)
	}
}

// Set gives the innermost variable of env another value.
func (env *Env) Set(x value.Value) { env.value = x }

// Value returns the value of the innermost variable of env.
func (env *Env) Value() value.Value { return env.value }

// Forget drops what is remembered of a snapshot that has changed. objects says that some have come or gone.
func (ev *Evaluator) Forget(objects bool) {
	if objects {
		clear(ev.instances)
	}
	if len(ev.calls.known) > 64 { // to clear a map takes as long as it has ever been large
		ev.calls.known = map[callKey]*call{}
	} else if len(ev.calls.known) > 0 {
		clear(ev.calls.known)
	}
	ev.calls.provisional = ev.calls.provisional[:0]
	ev.memo.forget()
}

func (ev *Evaluator) navigate(e *core.Navigate, source value.Value) value.Value {
	o, ok := source.(*value.Object)
	if !ok {
		return worst(source, value.Invalid)
	}
	if ev.Watch != nil {
		ev.Watch(o)
	}
	ev.read(o, e.Feature)
	var held value.Value
	if e.All {
		held = value.NewCollection(types.Set, slices.Clone(o.Stored(e.Feature)))
	} else {
		held = o.Get(e.Feature)
	}
	if many, ok := held.(collection); ok && len(many.Elems) == 1 && value.Missing(many.Elems[0]) {
		return many.Elems[0] // It stands for all the values of the feature.
	}
	return held
}

// atPre computes the operands of e.X now, and e.X itself in the past.
func (ev *Evaluator) atPre(e *core.AtPre, env *Env) (result value.Value) {
	then := core.WithChildren(e.X, func(operand core.Expr) core.Expr {
		return core.Constant(ev.eval(operand, env), operand.Type(), operand.Pos())
	})
	if ev.earlier == nil {
		ev.earlier = New(ev.ctx, ev.snapshot)
	}
	ev.Past.Visit(func() {
		ev.earlier.Forget(true)
		ev.earlier.Watch, ev.earlier.Orders = ev.Watch, ev.Orders
		result = ev.earlier.Eval(then, nil)
		if operands := core.Children(then); len(operands) > 0 && !value.Missing(result) {
			if o, ok := operands[0].(*core.Const).Value.(*value.Object); ok && hasReceiver(then) && !ev.snapshot.Has(o) {
				result = value.Invalid // it did not exist
			}
		}
	})
	return result
}

func hasReceiver(e core.Expr) bool {
	call, isCall := e.(*core.Call)
	_, isRead := e.(*core.Navigate)
	return isRead || isCall && call.Op.Owner != nil
}

func (ev *Evaluator) isNew(x value.Value) value.Value {
	if o, ok := x.(*value.Object); ok {
		return value.Bool(ev.Past.Lacks(o))
	}
	return worst(x, value.Invalid)
}
