// Package canon gives a coloured graph, or a snapshot, a form that does not
// depend on how its vertices or objects are numbered or named.
package canon

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// A Graph is directed, with a colour on each vertex and a label on each edge.
// Loops and parallel edges count. The zero Graph is empty. It is for one goroutine.
type Graph struct {
	colours []uint64
	edges   []edge
}

type edge struct {
	from, to int32
	label    uint64
}

// Reset empties the graph and keeps its memory.
func (g *Graph) Reset() { g.colours, g.edges = g.colours[:0], g.edges[:0] }

// AddVertex returns the number of a new vertex. They count from 0.
func (g *Graph) AddVertex(colour uint64) int {
	g.colours = append(g.colours, colour)
	return len(g.colours) - 1
}

// AddEdge adds an edge between two vertices, which may be added later.
func (g *Graph) AddEdge(from, to int, label uint64) {
	g.edges = append(g.edges, edge{int32(from), int32(to), label})
}

// labelling returns a new number for each vertex, by ascending colour. Renumbered so, isomorphic graphs are equal.
func (g *Graph) labelling() []int32 {
	r := newRefiner(g)
	return r.label(r.byColour(), true)
}

// AppendKey appends bytes that two graphs share exactly if they are isomorphic.
func (g *Graph) AppendKey(key []byte) []byte { return g.encode(key, g.labelling()) }

// encode appends the graph as it is with its vertices in the given places.
func (g *Graph) encode(key []byte, places []int32) []byte {
	colours, edges := make([]uint64, len(g.colours)), make([]edge, len(g.edges))
	for v, colour := range g.colours {
		colours[places[v]] = colour
	}
	for i, e := range g.edges {
		edges[i] = edge{places[e.from], places[e.to], e.label}
	}
	slices.SortFunc(edges, func(a, b edge) int {
		if a.from != b.from {
			return int(a.from - b.from)
		}
		return cmp.Or(int(a.to-b.to), cmp.Compare(a.label, b.label))
	})
	key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(len(colours))), uint64(len(edges)))
	for _, colour := range colours {
		key = binary.AppendUvarint(key, colour)
	}
	for _, e := range edges {
		key = binary.AppendUvarint(binary.AppendUvarint(binary.AppendUvarint(key, uint64(e.from)), uint64(e.to)), e.label)
	}
	return key
}
