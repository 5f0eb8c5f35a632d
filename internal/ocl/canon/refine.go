package canon

import (
	"cmp"
	"slices"
)

// A partition is an ordered list of cells of vertices that are not yet told apart.
type partition struct {
	order []int32 // the vertices, cell by cell
	cell  []int32 // for each vertex, where in order its cell starts
}

func (p partition) clone() partition { return partition{slices.Clone(p.order), slices.Clone(p.cell)} }

// end returns where the cell that begins at start ends.
func (p partition) end(start int) int {
	end := start + 1
	for end < len(p.order) && int(p.cell[p.order[end]]) == start {
		end++
	}
	return end
}

// split sorts the vertices from start to end into cells of equal ones, and reports whether there are several.
func (p partition) split(start, end int, compare func(v, w int32) int) bool {
	slices.SortFunc(p.order[start:end], compare)
	first := start
	for i := start; i < end; i++ {
		if i > start && compare(p.order[i-1], p.order[i]) != 0 {
			first = i
		}
		p.cell[p.order[i]] = int32(first)
	}
	return first != start
}

// An arc is an edge as one of its ends sees it.
type arc struct {
	label     uint64
	other     int32 // the other end, or its cell
	direction int32 // out, in, or a loop
}

func compareArcs(a, b arc) int {
	if a.label != b.label {
		return cmp.Compare(a.label, b.label)
	}
	return cmp.Or(int(a.direction-b.direction), int(a.other-b.other))
}

// A refiner tells the vertices of a graph apart by their neighbours.
type refiner struct {
	*Graph
	first      []int32 // where the arcs of each vertex start
	arcs, seen []arc   // by vertex; those in seen lead to cells
}

func newRefiner(g *Graph) *refiner {
	arcs := make([]arc, 4*len(g.edges))
	r := &refiner{g, make([]int32, len(g.colours)+1), arcs[:len(arcs)/2], arcs[len(arcs)/2:]}
	for _, e := range g.edges {
		r.first[e.from]++
		r.first[e.to]++
	}
	for v := range g.colours {
		r.first[v+1] += r.first[v]
	}
	for _, e := range g.edges {
		out, in := arc{e.label, e.to, 0}, arc{e.label, e.from, 1}
		if e.from == e.to {
			out.direction, in.direction = 2, 2
		}
		r.first[e.from]--
		r.arcs[r.first[e.from]] = out
		r.first[e.to]--
		r.arcs[r.first[e.to]] = in
	}
	return r
}

func (r *refiner) arcsOf(v int32) []arc { return r.arcs[r.first[v]:r.first[v+1]] }

func (r *refiner) byColour() partition {
	n := len(r.colours)
	both := make([]int32, 2*n)
	p := partition{both[:n:n], both[n:]}
	for v := range p.order {
		p.order[v] = int32(v)
	}
	p.split(0, n, func(v, w int32) int { return cmp.Compare(r.colours[v], r.colours[w]) })
	return p
}

// refine splits cells until the vertices of each have the same arcs into every
// cell. It returns the start of the first smallest cell of several vertices, or -1.
func (r *refiner) refine(p partition) (target int) {
	view := func(v int32) []arc { return r.seen[r.first[v]:r.first[v+1]] }
	byView := func(v, w int32) int { return slices.CompareFunc(view(v), view(w), compareArcs) }
	for changed := true; changed; {
		changed, target = false, -1
		for start, end, least := 0, 0, len(p.order)+1; start < len(p.order); start = end {
			end = p.end(start)
			if end-start == 1 {
				continue
			}
			for _, v := range p.order[start:end] {
				seen := view(v)
				for i, a := range r.arcsOf(v) {
					seen[i] = arc{a.label, p.cell[a.other], a.direction}
				}
				slices.SortFunc(seen, compareArcs)
			}
			if p.split(start, end, byView) {
				changed = true
			} else if end-start < least {
				target, least = start, end-start
			}
		}
	}
	return target
}
