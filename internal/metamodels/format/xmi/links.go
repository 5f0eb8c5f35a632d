package xmi

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// checkLinkOrder refuses ordered references to the links of an n-ary or qualified association
// that contradict each other. A snapshot has one list of such links, which gives every end its order.
func (r *reader) checkLinkOrder(a *core.Association) {
	if a.Class == nil || !a.Class.SharesOrder() {
		return
	}
	links, inOrder := a.Links(r.snapshot)
	if inOrder {
		return
	}
	places := map[value.Value]int{}
	for i, link := range links {
		places[link.Instance] = i
	}
	byPlace := func(x, y value.Value) int { return places[x] - places[y] }
	for _, link := range links {
		for i, o := range link.Objects {
			if f := a.Ends[i].Feature.Opposite; f.Kind.Ordered() && !slices.IsSortedFunc(o.Stored(f), byPlace) {
				r.errs.Report(source.Conflict, o.Pos, "the order of %s in %s contradicts the order of the links at another end of %s", r.Name(f.Name), o.Name, a.Name).
					WithHint("let every object name its links in the order of one list of them all")
				return
			}
		}
	}
}
