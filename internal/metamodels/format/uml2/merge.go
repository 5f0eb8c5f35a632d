package uml2

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// collectMerges reads the packages that p merges. That is all there is to do as long as no two of these packages
// have members of one name. A merge would combine such members, which is not carried out, so they are a fault.
func (r *reader) collectMerges(p *element) {
	merges := p.All("packageMerge")
	if len(merges) == 0 {
		return
	}
	fault := func(err *source.Error) {
		err.Within = nameOf(p).Text + "::merge"
		r.model.Faults = append(r.model.Faults, err)
	}
	mergedBy := func(receiver *element) []link {
		return seq.FlatMap(receiver.All("packageMerge"), func(merge *element) []link { return links(merge, "mergedPackage") })
	}
	for _, l := range mergedBy(p) {
		if r.resolve(l) == nil {
			fault(source.NewError(source.FileAccess, l.pos, "%s merges the package %q, which is not at hand", nameOf(p).Text, l))
		}
	}
	first := map[string]*element{}
	for _, pkg := range graph.Reachable([]*element{p}, func(receiver *element) []*element {
		return seq.Filter(seq.Map(mergedBy(receiver), r.resolve), func(merged *element) bool { return merged != nil })
	}) {
		for _, member := range pkg.Children {
			name := nameOf(member)
			if !slices.Contains(memberFeatures, member.Name.Local) || name.Text == "" {
				continue
			}
			if other := first[name.Text]; other != nil && other.Parent != pkg {
				fault(source.NewError(source.Unsupported, merges[0].Pos, "this package merge combines two elements called %s, which is not supported", name.Text).
					WithNote(nameOf(other).Pos, "one is here").WithNote(name.Pos, "the other is here"))
				return
			}
			first[name.Text] = member
		}
	}
}
