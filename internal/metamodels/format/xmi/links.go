package xmi

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// XMI has no list for the links of an n-ary or qualified association. In a file each
// link is an object, and the order of their names stands for that of the list.

// orderLinksByName has each object of a finished snapshot hold its links in the order of their names.
func orderLinksByName(s *value.Snapshot) {
	editor := value.Editor{Snapshot: s}
	for _, o := range s.Objects {
		for _, f := range o.Class.Features {
			if f.Target() != nil && f.Target().Hidden && !slices.IsSortedFunc(o.Stored(f), value.Compare) {
				editor.Set(o, f, slices.SortedFunc(slices.Values(o.Stored(f)), value.Compare))
			}
		}
	}
	editor.Commit()
}

// nameLinksInOrder returns s, or a copy whose links have exchanged their names so that orderLinksByName changes nothing.
func nameLinksInOrder(s *value.Snapshot, m *core.Model) *value.Snapshot {
	names := map[*value.Object]string{}
	for _, a := range m.Associations {
		if a.Class == nil || !a.Class.Hidden {
			continue
		}
		links, _ := a.Links(s)
		byName := slices.SortedFunc(slices.Values(links), func(x, y core.Link) int { return value.Compare(x.Instance, y.Instance) })
		for i, link := range links {
			if link.Instance != byName[i].Instance {
				names[link.Instance] = byName[i].Instance.Name
			}
		}
	}
	if len(names) == 0 {
		return s
	}
	return s.Renamed(func(i int) string { return cmp.Or(names[s.Objects[i]], s.Objects[i].Name) })
}
