package scope

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// QualifiedLinks is how many values each qualifier is taken to have, where nothing bounds the links.
const QualifiedLinks = 5

// fitLinks lowers the counts of link classes to the links that the objects in scope can have.
func (sc *Scope) fitLinks(classes []*types.Class, roots []core.Expr) {
	required, pinned := map[core.Expr]bool{}, sc.pinnedCounts()
	for _, root := range roots {
		if all, ok := root.(*core.Loop); ok {
			required[all.Body] = true
		}
	}
	// Links can themselves be linked, so one count may lower another.
	for lowered := true; lowered; {
		lowered = false
		for _, a := range sc.Model.Associations {
			if !slices.Contains(classes, a.Class) {
				continue
			}
			r := sc.Counts[a.Class]
			if most := max(sc.capacity(a, required), r.Lower, pinned[a.Class]); most < r.Upper {
				sc.Counts[a.Class], lowered = types.Range{Lower: r.Lower, Upper: most}, true
			}
		}
	}
}

// capacity returns how many links of a there can be, up to [MaxCount].
func (sc *Scope) capacity(a *core.Association, required map[core.Expr]bool) int {
	times := func(a, b int) int { return int(min(int64(a)*int64(b), MaxCount)) }
	least := MaxCount
	for i, end := range a.Ends {
		n := sc.Most(end.Class.Concrete)
		if upper := sc.mostAt(a, i, required); upper != types.Unbounded {
			n = min(n, upper)
		}
		for _, other := range a.Ends {
			if other != end {
				n = times(n, sc.Most(other.Class.Concrete))
			}
		}
		least = min(least, n)
	}
	for range a.Qualifiers() {
		least = times(least, QualifiedLinks+sc.raised.qualified)
	}
	return least
}

// mostAt returns the upper multiplicity of an end. If only an invariant enforces it, it counts only
// when the query requires that invariant, since a query can skip or negate it.
func (sc *Scope) mostAt(a *core.Association, i int, required map[core.Expr]bool) int {
	end := a.Ends[i]
	enforces := func(c *core.Constraint) bool {
		return c.OfAssociation && c.Name == end.Role && c.Pos == end.Feature.Pos && required[c.Body]
	}
	switch {
	case len(a.Qualifiers()) > 0:
	case slices.ContainsFunc(sc.Model.Invariants, enforces):
		return end.Mult.Hull().Upper
	case len(a.Ends) == 2:
		return sc.Mult(a.Ends[1-i].Feature.Opposite).Hull().Upper
	}
	return types.Unbounded
}
