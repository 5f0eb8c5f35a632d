package scope

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// fewObjects is how many instances a class gets outside a focus.
const fewObjects = 2

// A Focus is a guess at the classes that have run out. A scope with many of those and few of all others
// is much quicker to search than one with many of each.
type Focus []*types.Class

// Foci returns a focus for each collection that the query reads as a whole and whose classes can grow.
// Those that are counted or added up come first, and then those nearest to the conditions.
func (c *Cone) Foci() (foci []Focus) {
	for _, w := range slices.Concat(seq.Filter(c.wholes, func(w whole) bool { return w.summed }), c.wholes) {
		if w.reference != nil && c.kept(w.reference.Owner) == 0 {
			continue
		}
		focus := Focus(slices.Clone(w.class.Concrete))
		// The links of one object differ in their other ends.
		for _, end := range w.class.Ends {
			if w.reference == nil || end != w.reference.Opposite {
				focus = append(focus, end.Target().Concrete...)
			}
		}
		focus = slices.DeleteFunc(focus, func(class *types.Class) bool { return !c.elastic[class.Name] })
		if len(focus) > 0 && !slices.ContainsFunc(foci, func(known Focus) bool { return slices.Equal(known, focus) }) {
			foci = append(foci, focus)
		}
	}
	return foci
}

// Trimmed returns sc without the objects that no witness needs. It has a witness if sc has one.
func (c *Cone) Trimmed(sc *Scope, roots []core.Expr) *Scope {
	return sc.recounted(roots, func(class *types.Class, most int) int { return min(most, c.needed[class]) })
}

// recounted returns sc with other upper bounds for the classes, but no less than it demands.
func (sc *Scope) recounted(roots []core.Expr, upper func(class *types.Class, before int) int) *Scope {
	changed, pinned := *sc, sc.pinnedCounts()
	changed.grown = maps.Clone(sc.grown)
	for class, r := range sc.grown {
		if !slices.Contains(sc.links, class) {
			changed.grown[class] = types.Range{Lower: r.Lower, Upper: max(upper(class, r.Upper), min(r.Upper, max(r.Lower, pinned[class])))}
		}
	}
	return changed.Refit(sc.Spec, roots)
}

// Slots returns how many objects and links of their own class there can be.
func (sc *Scope) Slots() int { return sc.Most(sc.Model.Classes) }

// Focused returns sc with as many instances of the classes in a focus as it has, with all that those
// cannot share, and with few of the others.
func (c *Cone) Focused(sc *Scope, focus Focus, roots []core.Expr) *Scope {
	wanted := map[*types.Class]int{}
	var want func(class *types.Class, n int, path []*types.Class)
	want = func(class *types.Class, n int, path []*types.Class) {
		if n <= wanted[class] || slices.Contains(path, class) {
			return
		}
		wanted[class] = n
		for _, f := range class.Features {
			least := f.Mult.Hull().Lower
			if f.Target() == nil || f.Derived || f.Repeats() {
				continue
			}
			if f.Containment || f.Opposite != nil && !f.Opposite.Mult.Many() {
				least = min(least*n, maxGrowth)
			}
			for _, target := range f.Target().Concrete {
				want(target, least, append(path, class))
			}
		}
	}
	for _, class := range sc.Model.Classes {
		if slices.Contains(focus, class) {
			want(class, sc.Counts[class].Upper, nil)
		} else if c.needed[class] > 0 {
			want(class, 1, nil)
		}
	}
	return sc.recounted(roots, func(class *types.Class, most int) int {
		n := max(wanted[class], fewObjects)
		if fitted := c.scope.Counts[class].Upper; fitted > defaultCount && !sc.CountGiven(class) { // The query is likely to need so many.
			n = max(n, fitted)
		}
		if !c.elastic[class.Name] {
			n = min(n, most)
		}
		return min(n, c.most(class))
	})
}
