package find

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/ocl/why"
)

// maxExplained is the size of the largest witness in which more than the bindings is marked. That takes further evaluations of the query.
const maxExplained = 500

// Marks names what a query is about in its witness, each as object or object.feature.
func Marks(ctx context.Context, q query.Query, witness *value.Snapshot) []string {
	return marks(ctx, q, witness, bindings(ctx, q, witness))
}

func marks(ctx context.Context, q query.Query, witness *value.Snapshot, bound []Binding) []string {
	ofBindings := append([]string{}, why.ObjectMarks(seq.Map(bound, func(b Binding) value.Value { return b.Value })...)...)
	if len(witness.Objects) > maxExplained || q.Model.Display != nil {
		return ofBindings
	}
	ctx, cancel := schedule.WithGrace(ctx)
	defer cancel()
	all, evaluator := slices.Clone(ofBindings), eval.New(ctx, witness)
	for _, c := range slices.Concat(q.Conditions, q.Refuted) {
		if !c.OfScope && (q.Scope == nil || c.Body != q.Scope.Rooted) {
			all = seq.AppendNew(all, why.Marks(evaluator, c, nil)...)
		}
	}
	if ctx.Err() != nil {
		return ofBindings // values have been missing, so the wrong objects may have been picked
	}
	return all
}
