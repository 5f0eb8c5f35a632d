package enumerate

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// far is a distance from 0 at which a number is taken to be unbounded.
const far = 1 << 24

// warnOfWideNumbers looks for a witness with a number that neither the scope nor a constraint keeps near 0.
func (l *lister) warnOfWideNumbers() error {
	p := l.problem
	isFar := func(x core.Expr) core.Expr {
		above, below := core.Constant(value.Int(far), types.Integer, x.Pos()), core.Constant(value.Int(-far), types.Integer, x.Pos())
		return core.AnyOf(core.Apply(library.Greater, x, above), core.Apply(library.Less, x, below))
	}
	var features []*types.Feature
	var tests []core.Expr
	for _, f := range p.Model.Stored() {
		if (f.Elem == types.Integer || f.Elem == types.Real || f.Elem == types.UnlimitedNatural) && p.Bounds.Unbounded(f) {
			features = append(features, f)
			tests = append(tests, core.InFeature(f, func(values core.Expr) core.Expr { return core.Some(values, isFar) }))
		}
	}
	if len(tests) == 0 {
		return nil
	}
	q := p.Asking(p.Invariants, slices.Concat(p.Conditions, core.Condition(core.AnyOf(tests...))), p.Refuted)
	result, err := schedule.Solve(l.ctx, q.In(p.Bounds), 4*work.Step, nil)
	if result.Verdict == query.Found {
		key := keyOf(features[max(slices.Index(schedule.Evaluate(l.ctx, result.Witness, tests...), value.True), 0)])
		l.Warn(remark.New(remark.UnboundedNumber, "nothing bounds %s, so the count is astronomical", key).About(key))
	}
	return err
}

// keyOf returns the key of the scope that bounds a feature.
func keyOf(f *types.Feature) string { return scope.Member{Class: f.Owner, Feature: f}.String() }
