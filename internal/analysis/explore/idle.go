package explore

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// idleEvents returns the operations that list what they change and took part in no run to its end. There are none if the space is not whole.
func (sp *Space) idleEvents() []*core.Step {
	return seq.Filter(sp.Steps(), func(s *core.Step) bool {
		return sp.Limit == "" && s.Op != nil && s.Op.Decl != nil && s.Op.Decl.Framed && !slices.ContainsFunc(sp.Steps(), func(other *core.Step) bool {
			return sp.x.happened[other] && (other == s || slices.Contains(other.Synced, s.Op))
		})
	})
}

// HeldBackByKeys names the operations that never happened and whose contracts test a key, or returns "".
func (sp *Space) HeldBackByKeys() string {
	return namesOf(seq.Filter(sp.idleEvents(), func(s *core.Step) bool { return s.Op.Decl.TestsKey }))
}

func namesOf(steps []*core.Step) string {
	return seq.Join(steps, ", ", func(s *core.Step) string { return s.Name })
}
