package layout

import (
	"cmp"
	"math"
	"slices"
)

// assignRanks gives each edge an upper and a lower end, and each node a rank
// greater than those above it. An edge that would close a cycle points upwards.
func assignRanks(nodes []*Node, edges []*Edge) {
	for _, e := range slices.SortedStableFunc(slices.Values(edges), func(a, b *Edge) int { return cmp.Compare(b.Pull, a.Pull) }) {
		if e.From == e.To {
			continue
		}
		e.upper, e.lower = e.From, e.To
		if e.To.rank < e.From.rank && (e.Pull == 0 || e.To.reaches(e.From, map[*Node]bool{})) {
			e.upper, e.lower = e.To, e.From
		}
		e.upper.below = append(e.upper.below, e.lower)
		e.lower.sink(e.upper.rank + 1)
	}
	for moved := true; moved; {
		moved = false
		for _, n := range nodes {
			moved = n.shorten() || moved
		}
	}
}

func (n *Node) reaches(target *Node, seen map[*Node]bool) bool {
	if n == target || seen[n] || n.rank >= target.rank {
		return n == target
	}
	seen[n] = true
	return slices.ContainsFunc(n.below, func(next *Node) bool { return next.reaches(target, seen) })
}

// sink moves n down to at least rank, and what is below it as far as it must.
func (n *Node) sink(rank int) {
	if n.rank < rank {
		n.rank = rank
		for _, next := range n.below {
			next.sink(rank + 1)
		}
	}
}

// shorten moves n down if that makes its edges shorter in all, and reports whether it did.
func (n *Node) shorten() bool {
	lowest := math.MaxInt
	for _, next := range n.below {
		lowest = min(lowest, next.rank-1)
	}
	if 2*len(n.below) <= len(n.edges) || lowest == n.rank {
		return false
	}
	n.rank = lowest
	return true
}

// slots returns how many vertices the edges need.
func (p *part) slots() int {
	total := 0
	for _, e := range p.edges {
		total += 2*(e.lower.rank-e.upper.rank) - 1
	}
	return total
}

// A row holds boxes if its number is even, and labels if it is odd.
type row struct {
	vertices    []*vertex
	top, bottom float64
}

// A vertex is a box, or the slot of an edge, in a row.
type vertex struct {
	node        *Node // nil for a slot
	row         *row
	index       int
	x           float64  // of the line, or of the middle of the box
	left, right float64  // how far it reaches from x
	labels      [3]*Rect // at the top, in the middle and at the bottom; may be nil
	up, down    []*link
}

// A link joins vertices of neighbouring rows. Its ports are measured from their x.
type link struct {
	upper, lower         *vertex
	upperPort, lowerPort float64
}

func (p *part) add(number int, v *vertex) *vertex {
	for len(p.rows) <= number {
		p.rows = append(p.rows, &row{})
	}
	v.row, v.index = p.rows[number], len(p.rows[number].vertices)
	v.row.vertices = append(v.row.vertices, v)
	return v
}

func connect(upper, lower *vertex) *link {
	l := &link{upper: upper, lower: lower}
	upper.down, lower.up = append(upper.down, l), append(lower.up, l)
	return l
}

func (p *part) buildRows() {
	first := slices.MinFunc(p.nodes, func(a, b *Node) int { return cmp.Compare(a.rank, b.rank) }).rank
	for _, n := range p.nodes {
		n.vertex = p.add(2*(n.rank-first), &vertex{node: n})
	}
	trunks := map[*Node][]*link{} // what the bundled edges of a node share
	for _, e := range p.edges {
		var chain []*link
		slots, bundled := 2*(e.lower.rank-e.upper.rank)-1, e.Bundled && e.upper == e.From
		if bundled {
			chain = trunks[e.upper]
		}
		for len(chain) < slots {
			last := e.upper.vertex
			if len(chain) > 0 {
				last = chain[len(chain)-1].lower
			}
			chain = append(chain, connect(last, p.add(2*(e.upper.rank-first)+len(chain)+1, &vertex{})))
		}
		e.chain = append(slices.Clone(chain[:slots]), connect(chain[slots-1].lower, e.lower.vertex))
		if bundled {
			trunks[e.upper] = chain
			continue
		}
		top, bottom := &e.Labels[0], &e.Labels[2]
		if e.upper != e.From {
			top, bottom = bottom, top
		}
		chain[0].lower.labels[0], chain[slots/4*2].lower.labels[1], chain[slots-1].lower.labels[2] = top, &e.Labels[1], bottom
	}
}
