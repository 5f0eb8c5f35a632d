package repair

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A new node can go into the middle of an edge. That keeps the number of edges that the other nodes have,
// and what each can reach, which chains, rings and flows depend on. An edge is a link, or an object with two ends.

// splice puts an object into the middle of a link between two others.
func (m *Mender) splice(o *value.Object, f *types.Feature) bool {
	d := m.draft
	if f.Target() == nil || f.Containing() != nil || !o.Class.Is(f.Target()) || f.Opposite == nil || d.Misfit(o, f.Opposite) <= 0 {
		return false
	}
	isLinked := func(from *value.Object) bool {
		return from != nil && from != o && from.Class.Is(f.Owner) && len(from.Stored(f)) > 0
	}
	from := m.candidate(o, f.Owner, wish{}, m.random.OneIn(2), isLinked)
	if !isLinked(from) {
		return false
	}
	to := draw.Pick(m.random, from.Stored(f))
	return to != o && d.Remove(from, f, to) && d.Add(from, f, o) && d.Add(o, f, to)
}

// An edge is two single-valued references of a class whose instances stand for edges.
type edge struct {
	class    *types.Class
	from, to *types.Feature
}

// edgesAt returns the kinds of edge that can have an instance of a class at both ends.
func (o *Outline) edgesAt(node *types.Class) []edge {
	edges, known := o.edges[node]
	if known {
		return edges
	}
	for _, class := range o.visible {
		ends := seq.Filter(o.references[class], func(f *types.Feature) bool { return !f.Mult.Many() && !f.Containment && node.Is(f.Target()) })
		for _, from := range ends {
			for _, to := range ends {
				if from != to && to.Containing() == nil && !node.Is(class) {
					edges = append(edges, edge{class, from, to})
				}
			}
		}
	}
	o.edges[node] = edges
	return edges
}

// Interposable reports whether Interpose can work for a class.
func (m *Mender) Interposable(class *types.Class) bool { return len(m.outline.edgesAt(class)) > 0 }

// Interpose starts a block with one object of a class in the middle of an edge that is an object, and with a second such edge.
func (m *Mender) Interpose(class *types.Class) bool {
	m.begin(0)
	d, kind := m.draft, draw.Pick(m.random, m.outline.edgesAt(class))
	first := m.anyInstance(kind.class, wish{kinds: func(c *types.Class) bool { return c == kind.class }}, false)
	if first == nil || len(first.Stored(kind.to)) == 0 {
		return false
	}
	end := first.Stored(kind.to)[0].(*value.Object)
	node, second := m.create([]*types.Class{class}, wish{}), m.create([]*types.Class{kind.class}, wish{})
	beside := func(o, peer *value.Object) bool {
		if len(o.Containers) == 0 && len(peer.Containers) > 0 {
			m.attempt(func() bool { return d.Add(peer.Containers[0].Object, peer.Containers[0].Feature, o) })
		}
		return m.lodge(o, peer)
	}
	return node != nil && second != nil && d.Add(first, kind.to, node) && d.Add(second, kind.from, node) && d.Add(second, kind.to, end) &&
		beside(node, end) && beside(second, first)
}
