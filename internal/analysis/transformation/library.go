package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/core"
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

// checkLibraryOrder returns an error wherever the run depends on the order of the libraries. The engine loads them in
// that of a hash table, whatever the uses lines say. Only the code that a run can come to may have been translated.
func (m *module) checkLibraryOrder() (errs source.Errors) {
	shared := seq.Filter(m.helpers, func(h *atl.Helper) bool { return m.inLibrary(h.Pos()) })
	for i, h := range shared {
		for _, earlier := range shared[:i] {
			if (h.Used || earlier.Used) && h.Rivals(earlier) && h.Pos().File != earlier.Pos().File && !sameDefinition(h, earlier) {
				errs.Report(source.Conflict, h.Pos(), "%s and %s both define %s, and ATL's engine may take either", earlier.Pos().File.Name, h.Pos().File.Name, h.Name).
					WithNote(earlier.Pos(), "the other definition is here").WithHint("remove or rename one, or define %s in the module, which overrides both", h.Name)
			}
		}
		if !h.Attribute || h.Context != nil {
			continue
		}
		needed := core.Reachable([]core.Expr{h.Translation()})
		if other := seq.Find(needed, func(op *core.Operation) bool { return onlyElsewhere(op.Pos, h.Pos().File, shared) }); other != nil {
			errs.Report(source.Conflict, h.Pos(), "%s needs %s of %s, which ATL's engine may load only after it has computed %s", h.Name, m.nameAt(other.Pos), other.Pos.File.Name, h.Name).
				WithNote(other.Pos, "that is defined here").WithHint("move %s to that library or to the module", h.Name)
		}
	}
	return errs
}

func (t *Transformation) inLibrary(pos source.Pos) bool {
	return slices.ContainsFunc(t.libraries, func(library *atlparser.Unit) bool { return library.File == pos.File })
}

// onlyElsewhere reports whether one of some helpers is at a place, and a file has none that could stand in for it.
func onlyElsewhere(pos source.Pos, file *source.File, helpers []*atl.Helper) bool {
	h := seq.Find(helpers, func(h *atl.Helper) bool { return h.Pos() == pos })
	return h != nil && pos.File != file && !slices.ContainsFunc(helpers, func(own *atl.Helper) bool { return own.Pos().File == file && own.Rivals(h) })
}

// sameDefinition reports whether two helpers have the same parameters and the same body.
func sameDefinition(a, b *atl.Helper) bool {
	return atl.Parameters(a.Params) == atl.Parameters(b.Params) && atlparser.Text(a.Body) == atlparser.Text(b.Body)
}
