package canon

import (
	"bytes"
	"slices"
)

// label splits every cell of p, which it uses up, and returns the place of each
// vertex. If exact is not set it breaks ties anyhow, which is quick and not canonical.
func (r *refiner) label(p partition, exact bool) []int32 {
	target := r.refine(p)
	if target < 0 {
		return p.cell
	}
	if pieces := r.components(p); len(pieces[0]) < len(p.order) {
		return r.labelComponents(p, pieces, exact)
	}
	candidates := p.order[target:p.end(target)]
	if !exact {
		return r.label(p.individualise(candidates[0]), false)
	}
	var best []int32
	var least []byte
	for _, v := range r.representatives(p, candidates) {
		places := r.label(p.individualise(v), true)
		if key := r.encode(nil, places); best == nil || bytes.Compare(key, least) < 0 {
			best, least = places, key
		}
	}
	return best
}

// individualise returns a copy of p in which v has a cell of its own.
func (p partition) individualise(v int32) partition {
	q, start := p.clone(), int(p.cell[v])
	rest := func(w int32) int {
		if w == v {
			return 0
		}
		return 1
	}
	q.split(start, p.end(start), func(a, b int32) int { return rest(a) - rest(b) })
	return q
}

// representatives leaves out candidates that an automorphism maps to one that it keeps, since
// they lead to the same form. Two quick numberings that spell the same graph show one.
func (r *refiner) representatives(p partition, candidates []int32) (kept []int32) {
	orbits := make([]int32, len(p.order))
	for v := range orbits {
		orbits[v] = int32(v)
	}
	root := func(v int32) int32 {
		for orbits[v] != v {
			v, orbits[v] = orbits[v], orbits[orbits[v]]
		}
		return v
	}
	spelt := map[string][]int32{} // the vertex in each place
	for _, v := range slices.Backward(candidates) {
		if slices.ContainsFunc(kept, func(w int32) bool { return root(w) == root(v) }) {
			continue
		}
		places := r.label(p.individualise(v), false)
		key := string(r.encode(nil, places))
		if earlier := spelt[key]; earlier != nil {
			for w, place := range places {
				orbits[root(int32(w))] = root(earlier[place])
			}
		} else {
			spelt[key] = make([]int32, len(places))
			for w, place := range places {
				spelt[key][place] = int32(w)
			}
		}
		if !slices.ContainsFunc(kept, func(w int32) bool { return root(w) == root(v) }) {
			kept = append(kept, v)
		}
	}
	return kept
}

// components returns the connected components that are left without the vertices that have a cell of their own.
func (r *refiner) components(p partition) (pieces [][]int32) {
	done := make([]bool, len(p.order))
	for start, end := 0, 0; start < len(p.order); start = end {
		end = p.end(start)
		done[p.order[start]] = end-start == 1
	}
	queue := make([]int32, 0, len(p.order))
	for _, v := range p.order {
		if done[v] {
			continue
		}
		first := len(queue)
		queue, done[v] = append(queue, v), true
		for i := first; i < len(queue); i++ {
			for _, a := range r.arcsOf(queue[i]) {
				if !done[a.other] {
					queue, done[a.other] = append(queue, a.other), true
				}
			}
		}
		pieces = append(pieces, queue[first:])
	}
	return pieces
}

// labelComponents settles each piece as a graph of its own, coloured by cells, and sorts
// the pieces. A cell says how its vertices are linked to those that are left
// out, so equal pieces can be swapped, and many of them cost no search.
func (r *refiner) labelComponents(p partition, pieces [][]int32, exact bool) []int32 {
	type settled struct {
		vertices []int32
		key      []byte
	}
	all, inside := make([]settled, len(pieces)), make([]int32, len(p.order)) // inside counts from 1
	var g Graph
	for i, piece := range pieces {
		all[i].vertices = piece
		if len(piece) == 1 {
			continue // its whole cell is such pieces
		}
		g.Reset()
		for _, v := range piece {
			inside[v] = int32(g.AddVertex(uint64(p.cell[v]))) + 1
		}
		for _, v := range piece {
			for _, a := range r.arcsOf(v) {
				if a.direction == 0 && inside[a.other] > 0 {
					g.edges = append(g.edges, edge{inside[v] - 1, inside[a.other] - 1, a.label})
				}
			}
		}
		part := newRefiner(&g)
		places := part.label(part.byColour(), exact)
		slices.SortFunc(piece, func(v, w int32) int { return int(places[inside[v]-1] - places[inside[w]-1]) })
		all[i].key = g.encode(nil, places)
	}
	slices.SortFunc(all, func(a, b settled) int { return bytes.Compare(a.key, b.key) })
	taken := inside
	clear(taken)
	for _, piece := range all {
		for _, v := range piece.vertices {
			start := p.cell[v]
			p.cell[v] += taken[start]
			taken[start]++
		}
	}
	return p.cell
}
