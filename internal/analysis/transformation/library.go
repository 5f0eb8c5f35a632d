package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
)

// RequireLibraries returns an error if a library is missing. The helpers of a library can hide any
// feature, and any operation that is not one of a collection, so no result is sure without it.
func (t *Transformation) RequireLibraries() error {
	return source.Errors(seq.Map(t.absent, func(missing *source.Error) *source.Error {
		return new(*missing).WithNote(missing.Pos, "its helpers may replace features and operations; if there is no such library, remove this line")
	})).Err()
}

// judgesExpressions reports whether the verdict on some problem depends on the value of an
// expression. Only that on a dead rule does not, if there is no filter and no precondition.
func (a *Analysis) judgesExpressions() bool {
	return len(a.Preconditions) > 0 ||
		slices.ContainsFunc(a.module.Rules, func(r *atlparser.Rule) bool { return r.Filter != nil }) ||
		slices.ContainsFunc(a.Problems, func(p *atl.Problem) bool { return p.Kind != defect.DeadRule })
}
