package decl

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// WarnUnderived warns that f, whose full name is given, should have a derivation. A later file may bring one.
func (m *Model) WarnUnderived(f *Feature, name string) {
	if m.underived == nil {
		m.underived = map[*Feature]*source.Error{}
	}
	m.underived[f] = m.Warnings.Report(source.Suspicious, f.Name.Pos, "%s is derived but has no OCL, so it is as free as a stored feature", name)
}

// Derived takes back what was concluded while f lacked the derivation that it now has.
func (m *Model) Derived(f *Feature) {
	if f.Defaulted {
		f.Mult, f.Defaulted = types.Between(0, 1), false
	}
	m.Warnings = slices.DeleteFunc(m.Warnings, func(w *source.Error) bool { return w == m.underived[f] })
}
