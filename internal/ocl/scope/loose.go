package scope

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Reading returns the scope in which the references that some expressions do not read need not meet their multiplicities.
func (sc *Scope) Reading(reads []core.Expr) *Scope {
	loose, spec := *sc, *sc.Spec
	loose.Spec, spec.Loose = &spec, map[*types.Feature]bool{}
	loose.asked, _ = findNeeds(&rewrite.Normalizer{}, reads)
	for _, f := range sc.Model.Stored() {
		isRead := loose.Reads(f)+loose.Reads(f.Opposite) > 0 || loose.asked.containers && f.Containing() != nil
		if sc.Loose[f] || f.Target() != nil && !isRead {
			spec.Loose[f] = true
		}
	}
	return &loose
}
