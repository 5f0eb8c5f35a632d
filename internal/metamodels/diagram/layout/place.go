package layout

import (
	"cmp"
	"math"
	"slices"
)

// How often each row is moved towards its neighbours, and then each edge straightened.
const (
	placeSweeps      = 300
	straightenSweeps = 4
)

// placeAcross gives each vertex its x, keeping the order of each row.
func (p *part) placeAcross() {
	for _, r := range p.rows {
		for _, v := range r.vertices {
			v.measure()
		}
	}
	for sweep := range placeSweeps {
		// At first every link pulls in proportion to its slant, which centres a box over
		// those below it. Later one that is nearly upright pulls harder, which straightens lines.
		slack := max(400*math.Pow(0.97, float64(sweep)), 0.1)
		for i := range p.rows {
			if sweep%2 == 1 {
				i = len(p.rows) - 1 - i
			}
			p.rows[i].settle(slack)
		}
	}
	for range straightenSweeps {
		for _, e := range p.edges {
			e.straighten()
		}
	}
	left, right := math.Inf(1), math.Inf(-1)
	for _, r := range p.rows {
		for _, v := range r.vertices {
			left, right = min(left, v.x-v.left), max(right, v.x+v.right)
		}
	}
	for _, r := range p.rows {
		for _, v := range r.vertices {
			v.x -= left
		}
	}
	p.width = right - left
}

// measure finds the room that v needs, and spreads the ports of a box.
func (v *vertex) measure() {
	n := v.node
	if n == nil {
		v.right = labelRoom(v.labels)
		return
	}
	if !n.Pointed {
		n.W = max(n.W, portGap*float64(max(len(v.up), len(v.down))))
		v.spread(v.up, func(l *link, at float64) { l.lowerPort = at })
		v.spread(v.down, func(l *link, at float64) { l.upperPort = at })
	}
	v.left, v.right = n.W/2, n.W/2
	height := 0.0
	for _, e := range n.loops {
		v.right = max(v.right, n.W/2+loopWidth+labelRoom(e.labels()))
		height += e.loopRoom()
	}
	n.H = max(n.H, height)
}

func (e *Edge) labels() [3]*Rect { return [3]*Rect{&e.Labels[0], &e.Labels[1], &e.Labels[2]} }

// loopRoom returns how much of the side of a box a loop takes.
func (e *Edge) loopRoom() float64 { return max(stackHeight(e.labels()), loopHeight) + lineGap }

// labelRoom returns how far labels reach to the right of their line.
func labelRoom(labels [3]*Rect) float64 {
	room := 0.0
	for _, label := range labels {
		if label != nil && label.W > 0 {
			room = max(room, labelGap+label.W)
		}
	}
	return room
}

func stackHeight(labels [3]*Rect) float64 {
	height := 0.0
	for _, label := range labels {
		if label != nil && label.W > 0 {
			height += label.H + labelGap
		}
	}
	return max(height-labelGap, 0)
}

// spread shares the width of a box among the links of one side, in the order of their other ends.
func (v *vertex) spread(links []*link, set func(l *link, at float64)) {
	slices.SortFunc(links, func(a, b *link) int { return cmp.Compare(a.other(v).index, b.other(v).index) })
	for i, l := range links {
		set(l, v.node.W*((float64(i)+0.5)/float64(len(links))-0.5))
	}
}

// gapAfter returns the least distance from v's x to that of its right neighbour.
func (v *vertex) gapAfter(next *vertex) float64 {
	if v.node != nil && next.node != nil {
		return v.right + boxGap + next.left
	}
	return v.right + lineGap + next.left
}

// freedom returns between which places v can move without moving its neighbours.
func (v *vertex) freedom() (low, high float64) {
	low, high = math.Inf(-1), math.Inf(1)
	if v.index > 0 {
		before := v.row.vertices[v.index-1]
		low = before.x + before.gapAfter(v)
	}
	if v.index+1 < len(v.row.vertices) {
		after := v.row.vertices[v.index+1]
		high = after.x - v.gapAfter(after)
	}
	return min(low, v.x), max(high, v.x) // in spite of rounding
}

// forks reports whether bundled edges part after the slot v.
func (v *vertex) forks() bool { return len(v.down) > 1 }

// straighten puts as many slots of e in line as can be, going up from its lower end.
func (e *Edge) straighten() {
	for end := len(e.chain) - 1; end > 0; {
		start, low, high := end, math.Inf(-1), math.Inf(1)
		for ; start > 0; start-- {
			l, h := e.chain[start].upper.freedom()
			if l > high || h < low || start < end && e.chain[start].upper.forks() {
				break
			}
			low, high = max(low, l), min(high, h)
		}
		want := e.chain[end].lower.x + e.chain[end].lowerPort
		if e.chain[end].upper.forks() || start == 0 && (want < low || want > high) {
			want = e.chain[start].upper.x + e.chain[start].upperPort
		}
		for _, l := range e.chain[start+1 : end+1] {
			l.upper.x = min(max(want, low), high)
		}
		end = start
	}
}

// slant returns how far the lower end of l lies to the right of the upper.
func (l *link) slant() float64 { return l.lower.x + l.lowerPort - l.upper.x - l.upperPort }

// settle moves the vertices of a row as near to where their links pull as the
// room between them allows. It is isotonic regression, by pooling adjacent violators.
func (r *row) settle(slack float64) {
	type pool struct {
		first       int
		sum, weight float64
	}
	pools, offsets := make([]pool, 0, len(r.vertices)), make([]float64, len(r.vertices))
	for i, v := range r.vertices {
		if i > 0 {
			offsets[i] = offsets[i-1] + r.vertices[i-1].gapAfter(v)
		}
		target, weight := v.pull(slack)
		next := pool{i, (target - offsets[i]) * weight, weight}
		for n := len(pools); n > 0 && pools[n-1].sum/pools[n-1].weight > next.sum/next.weight; n-- {
			next, pools = pool{pools[n-1].first, pools[n-1].sum + next.sum, pools[n-1].weight + next.weight}, pools[:n-1]
		}
		pools = append(pools, next)
	}
	end := len(r.vertices)
	for _, pool := range slices.Backward(pools) {
		for i := pool.first; i < end; i++ {
			r.vertices[i].x = pool.sum/pool.weight + offsets[i]
		}
		end = pool.first
	}
}

// pull returns where the links of v would have it, and how strongly.
func (v *vertex) pull(slack float64) (target, weight float64) {
	shift, weight := 0.0, 1e-9 // a vertex without links stays where it is
	add := func(links []*link, direction float64) {
		for _, l := range links {
			strength := 1 / (math.Abs(l.slant()) + slack)
			if l.upper.node == nil && l.lower.node == nil {
				strength *= 4 // a long line should not wind
			} else if l.lower.node != nil {
				strength *= 2 // a line should bend as it leaves a box, not as it arrives
			}
			shift, weight = shift+direction*l.slant()*strength, weight+strength
		}
	}
	add(v.up, -1)
	add(v.down, 1)
	return v.x + shift/weight, weight
}

// placeDown gives each row its height and its place. The gap below a row grows with the slant of its links.
func (p *part) placeDown() {
	y := 0.0
	for _, r := range p.rows {
		height, slant := 0.0, 0.0
		for _, v := range r.vertices {
			height = max(height, stackHeight(v.labels))
			if v.node != nil {
				v.node.X, v.node.Y = v.x-v.node.W/2, y
				height = max(height, v.node.H)
			}
			for _, l := range v.down {
				slant = max(slant, math.Abs(l.slant()))
			}
		}
		for _, v := range r.vertices {
			if v.node != nil && v.node.Pointed { // so that its edges part right at it
				v.node.Y += height - v.node.H
			}
		}
		r.top, r.bottom, p.height = y, y+height, y+height
		y += height + stub + 8 + min(slant/5, 3*math.Sqrt(slant))
	}
}
