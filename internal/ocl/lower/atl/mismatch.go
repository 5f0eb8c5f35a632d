package atl

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// noteComparison records whether values of two shapes can be equal. A place may be
// translated for several shapes, and is a mismatch only if it is one for them all.
func (env Env) noteComparison(comparison core.Comparison, pos source.Pos, a, b Shape) {
	if env.quiet || len(a.Alts) == 0 || len(b.Alts) == 0 {
		return
	}
	_, met := env.mismatches[pos]
	switch {
	case namesakes(a, b) || a.Can(func(x types.Type) bool { return b.Can(func(y types.Type) bool { return mayEqual(x, y) }) }):
		env.mismatches[pos] = nil
	case !met:
		env.mismatches[pos] = comparison.Warning(pos, a, b, a.Null && b.Null)
	}
}

// mayEqual reports whether two alternatives may share a value. It assumes so for those that are no OCL types.
func mayEqual(x, y types.Type) bool {
	plain := func(alt types.Type) bool {
		return types.Is[types.Basic](alt) || types.Is[*types.Enum](alt) || types.Is[*types.Class](alt) || types.Is[types.Kind](alt)
	}
	if types.Is[*types.Class](x) && types.Is[*types.Class](y) {
		return x == y
	}
	return !plain(x) || !plain(y) || !types.Disjoint(x, y)
}

// Mismatches returns a warning for each comparison of the last pass between shapes that share no value.
func (t *Translator) Mismatches() (warnings source.Errors) {
	for pos, warning := range t.mismatches {
		if warning != nil && pos.File != nil {
			warnings = append(warnings, warning)
		}
	}
	slices.SortFunc(warnings, func(a, b *source.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File.Name, b.Pos.File.Name), cmp.Compare(a.Pos.Offset, b.Pos.Offset))
	})
	return warnings
}
