package core

import (
	"fmt"

	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Link is a link of an association.
type Link struct {
	Objects    []*value.Object // one for each end
	Qualifiers []value.Value   // one for each of Association.Qualifiers; may be null
	Instance   *value.Object   // of the association's Class, if it has one
}

// Insert adds a link to a snapshot that is not finished, as the last at each
// ordered end. It makes the Instance if the link has none and needs one. The
// caller sees to it that a is not Derived and that the objects fit the ends.
func (a *Association) Insert(s *value.Snapshot, link Link) {
	if a.Class == nil {
		link.Objects[0].Append(a.Ends[1].Feature, link.Objects[1])
		link.Objects[1].Append(a.Ends[0].Feature, link.Objects[0])
		return
	}
	for n := len(s.Objects); link.Instance == nil; n++ {
		link.Instance = s.Add(fmt.Sprintf("%s#%d", a.Name, n+1), a.Class)
	}
	for i, end := range a.Ends {
		link.Instance.Append(end.Feature, link.Objects[i])
		link.Objects[i].Append(end.Feature.Opposite, link.Instance)
	}
	for i, v := range link.Qualifiers {
		if v != value.Null {
			link.Instance.Append(a.Qualifiers()[i], v)
		}
	}
}

// Links returns the links that a finished snapshot stores, in an order in which
// Insert rebuilds each ordered end. If the ends' orders contradict each other,
// so that there is no such order, inOrder is false. An instance of the
// association's Class that lacks an end is no link, and one of a subclass is
// listed by the subclass's own association.
func (a *Association) Links(s *value.Snapshot) (links []Link, inOrder bool) {
	switch {
	case a.Derived:
		return nil, true
	case a.Class == nil:
		return a.pairs(s)
	}
	places := map[*value.Object]int{}
	for _, o := range s.Objects {
		if link, ok := a.linkOf(o); ok {
			places[o] = len(links)
			links = append(links, link)
		}
	}
	order := make(order, len(links))
	for _, end := range a.Ends {
		order.follow(s, end.Feature.Opposite, func(_, to *value.Object) (int, bool) {
			place, ok := places[to]
			return place, ok
		})
	}
	return order.sort(links)
}

func (a *Association) linkOf(o *value.Object) (Link, bool) {
	if o.Class != a.Class {
		return Link{}, false
	}
	link := Link{Instance: o}
	for _, end := range a.Ends {
		linked, ok := o.Get(end.Feature).(*value.Object)
		if !ok {
			return Link{}, false
		}
		link.Objects = append(link.Objects, linked)
	}
	for _, f := range a.Qualifiers() {
		link.Qualifiers = append(link.Qualifiers, o.Get(f))
	}
	return link, true
}

func (a *Association) pairs(s *value.Snapshot) ([]Link, bool) {
	var links []Link
	places := map[[2]*value.Object]int{}
	for _, o := range s.Objects {
		if !o.Class.Is(a.Ends[0].Class) {
			continue
		}
		for _, v := range o.Stored(a.Ends[1].Feature) {
			pair := [2]*value.Object{o, v.(*value.Object)}
			places[pair] = len(links)
			links = append(links, Link{Objects: pair[:]})
		}
	}
	order := make(order, len(links))
	order.follow(s, a.Ends[1].Feature, func(from, to *value.Object) (int, bool) { return places[[2]*value.Object{from, to}], true })
	order.follow(s, a.Ends[0].Feature, func(from, to *value.Object) (int, bool) { return places[[2]*value.Object{to, from}], true })
	return order.sort(links)
}

// An order lists, for the place of each link, those of the links that must come before it.
type order [][]int

// follow adds the order in which each object holds the values of f, if f has one.
func (before order) follow(s *value.Snapshot, f *types.Feature, place func(from, to *value.Object) (int, bool)) {
	for _, o := range s.Objects {
		if !f.Kind.Ordered() || !o.Class.Is(f.Owner) {
			continue
		}
		previous := -1
		for _, v := range o.Stored(f) {
			if next, ok := place(o, v.(*value.Object)); ok && next != previous {
				if previous >= 0 {
					before[next] = append(before[next], previous)
				}
				previous = next
			}
		}
	}
}

func (before order) sort(links []Link) (sorted []Link, inOrder bool) {
	started, done := make([]bool, len(links)), make([]bool, len(links))
	inOrder = true
	var visit func(i int)
	visit = func(i int) {
		if started[i] {
			inOrder = inOrder && done[i]
			return
		}
		started[i] = true
		for _, earlier := range before[i] {
			visit(earlier)
		}
		done[i] = true
		sorted = append(sorted, links[i])
	}
	for i := range links {
		visit(i)
	}
	return sorted, inOrder
}
