package explore

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxInitial bounds the objects of a start that is made from the scope.
const maxInitial = 1000

// Initial returns the start for a scope: new objects with their initial values. A class has as many as its
// entry allows, and one if it has none. That one becomes its default in spec.
func Initial(ctx context.Context, m *core.Model, spec *scope.Spec, invariants []*core.Constraint) (*value.Snapshot, error) {
	var classes []*types.Class // one for each object
	for _, class := range m.Classes {
		if class.Abstract || class.Hidden || len(class.Ends) > 0 {
			continue
		}
		count, given := spec.Classes[class]
		if !given && spec.Default != nil {
			count = *spec.Default
		} else if !given {
			count = types.Range{Upper: 1}
			if !spec.CountGiven(class) {
				spec.AssumeCount(class, count)
			}
		}
		if len(classes)+count.Upper > maxInitial || count.Upper == types.Unbounded {
			return nil, source.NewError(remark.NoStart, source.Pos{}, "the scope has more objects than the limit of %d for a start", maxInitial)
		}
		if given && count.Lower < count.Upper && keepsObjects(m) {
			spec.Classes[class] = types.Range{Lower: count.Upper, Upper: count.Upper}
		}
		classes = append(classes, slices.Repeat([]*types.Class{class}, count.Upper)...)
	}
	ctx = context.WithoutCancel(ctx) // the exploration reports that the time has run out
	run := step.Replay(ctx, &value.Snapshot{}, step.Call{Step: behaviour.Creation(m, classes)}, nil, step.Options{})
	if run.Outcome != step.Done {
		return nil, source.NewError(remark.NoStart, run.Fault.Pos, "the objects of the scope cannot get their initial values: %s", run.Fault.Message)
	}
	for _, v := range eval.New(ctx, run.After).Validate(invariants) {
		if v.Undecided == nil {
			return nil, source.NewError(remark.NoStart, source.Pos{}, "new objects make no valid start, since they break %s", v.Constraint)
		}
	}
	return run.After, nil
}

// keepsObjects reports whether the steps of a model are operations that list what they change, and so make and destroy no object.
func keepsObjects(m *core.Model) bool {
	steps := seq.Filter(m.Operations, func(op *core.Operation) bool { return op.Decl != nil && op.Decl.Body == nil })
	return len(m.Decl.Rules) == 0 && len(steps) > 0 && seq.All(steps, func(op *core.Operation) bool { return op.Decl.Framed })
}

// take puts the machine in the state of a snapshot, and returns that state.
func (w *world) take(s *value.Snapshot) state {
	w.machine.Replace(s)
	w.loaded = w.loaded.after(w.writes(), nil)
	w.machine.State.Commit()
	return slices.Clone(w.loaded)
}

// isStart reports whether the exploration has begun with a state. Such a one is its own parent.
func (x *explorer) isStart(number int) bool { return int(x.parents[number]) == number }
