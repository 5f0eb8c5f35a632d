package layout

import "slices"

// A path is a chain of cubic Bézier curves.
type path []Point

func (p path) lineTo(to Point) path {
	if from := p[len(p)-1]; from != to {
		return append(p, from, to, to)
	}
	return p
}

// bendTo adds a curve that leaves and arrives going down.
func (p path) bendTo(to Point) path {
	from := p[len(p)-1]
	middle := (from.Y + to.Y) / 2
	return append(p, Point{from.X, middle}, Point{to.X, middle}, to)
}

// route sets the paths of the edges and the places of their labels.
func (p *part) route() {
	for _, e := range p.edges {
		line := path{{e.upper.vertex.x + e.chain[0].upperPort, e.upper.Y + e.upper.H}}
		for _, l := range e.chain {
			leave := Point{l.upper.x + l.upperPort, l.upper.row.bottom}
			arrive := Point{l.lower.x + l.lowerPort, l.lower.row.top}
			if l.upper.node != nil && !l.upper.node.Pointed {
				leave.Y += stub
			}
			if l.lower.node != nil {
				arrive.Y -= stub
			}
			line = line.lineTo(leave).bendTo(arrive)
			stack(l.lower.labels, arrive.X, l.lower.row.top, l.lower.row.bottom)
		}
		e.Path = line.lineTo(Point{line[len(line)-1].X, e.lower.Y})
		if e.upper != e.From {
			slices.Reverse(e.Path)
		}
	}
	for _, n := range p.nodes {
		n.routeLoops()
	}
}

// stack places labels to the right of an upright line: at its top, in the middle of what is left, and at its bottom.
func stack(labels [3]*Rect, x, top, bottom float64) {
	if first := labels[0]; first != nil {
		first.X, first.Y = x+labelGap, top
		top += first.H
	}
	if last := labels[2]; last != nil {
		bottom -= last.H
		last.X, last.Y = x+labelGap, bottom
	}
	if middle := labels[1]; middle != nil {
		middle.X, middle.Y = x+labelGap, (top+bottom-middle.H)/2
	}
}

// routeLoops sets the edges from n to itself one under another on its right side.
func (n *Node) routeLoops() {
	const corner = 8
	side, y := n.X+n.W, n.Y
	far := side + loopWidth
	for _, e := range n.loops {
		top, bottom := y+lineGap/2, y+e.loopRoom()-lineGap/2
		line := path{{side, top}}.lineTo(Point{far - corner, top})
		line = append(line, Point{far, top}, Point{far, top}, Point{far, top + corner}).lineTo(Point{far, bottom - corner})
		e.Path = append(line, Point{far, bottom}, Point{far, bottom}, Point{far - corner, bottom}).lineTo(Point{side, bottom})
		stack(e.labels(), far, top, bottom)
		y += e.loopRoom()
	}
}
