package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// checkAbsent returns an error if a library is missing that could change what the module does. It could
// if a name is not known without it, or if a helper has a context for whose subtypes it may have another.
func (t *Transformation) checkAbsent(problems []*atl.Problem) error {
	if len(t.absent) == 0 {
		return nil
	}
	if slices.ContainsFunc(problems, func(p *atl.Problem) bool { return p.Lacks }) {
		return t.absent.Err()
	}
	for _, unit := range append(slices.Clone(t.libraries), t.module) {
		if h := seq.Find(unit.Helpers, t.isOverridable); h != nil {
			return source.Errors(seq.Map(t.absent, func(missing *source.Error) *source.Error {
				return new(*missing).WithNote(h.Context.Pos(), "it may override this helper for a subtype")
			})).Err()
		}
	}
	return nil
}

// isOverridable reports whether the context of a helper has subtypes.
func (t *Transformation) isOverridable(h *atlparser.Helper) bool {
	if h.Context == nil || h.Context.Path == nil {
		return false
	}
	context, _ := t.typeNamed(h.Context.Path, h.Context.Pos()) // An unknown type is reported as a problem.
	class, isClass := context.(*types.Class)
	return context == types.Any || isClass && slices.ContainsFunc(class.Concrete, func(c *types.Class) bool { return c != class })
}
