package diagram

import (
	"fmt"
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/metamodels/diagram/layout"
)

// The most boxes and lines that are laid out.
const (
	MaxBoxes = 1000
	MaxLines = 3000
)

// The room between a box and its text.
const (
	padX = 8
	padY = 4
)

// A canvas is what a picture is drawn on.
type canvas interface {
	// polygon draws a closed shape with an outline.
	polygon(corners []layout.Point, fill string)
	polyline(points ...layout.Point)
	// curve draws a path of package layout.
	curve(path []layout.Point, dashed bool)
	// text draws t from the left end of its baseline.
	text(t text, at layout.Point)
}

// A picture is a diagram that has been laid out.
type picture struct {
	*Diagram
	area  layout.Rect
	nodes []*layout.Node // for each box
	edges []*layout.Edge // for each line
	// adapt turns each text into one that the canvas can show.
	adapt func(text) text
}

func tooLarge(format string, args ...any) error {
	return fmt.Errorf("the diagram is too large to draw: "+format+"; write it as .dot and lay it out with Graphviz", args...)
}

func (d *Diagram) arrange(adapt func(text) text) (*picture, error) {
	if len(d.boxes) > MaxBoxes || len(d.lines) > MaxLines {
		return nil, tooLarge("it has %d boxes and %d lines, and the limit is %d boxes and %d lines", len(d.boxes), len(d.lines), MaxBoxes, MaxLines)
	}
	p, nodeOf := &picture{Diagram: d, adapt: adapt}, map[*box]*layout.Node{}
	for _, b := range d.boxes {
		nodeOf[b] = p.node(b)
		p.nodes = append(p.nodes, nodeOf[b])
	}
	for _, l := range d.lines {
		e := &layout.Edge{From: nodeOf[l.from.box], To: nodeOf[l.to.box], Pull: l.pull, Bundled: l.from.marker == triangle}
		for i, label := range l.labels() {
			e.Labels[i] = p.measure(label)
		}
		p.edges = append(p.edges, e)
	}
	var err error
	p.area, err = layout.Arrange(p.nodes, p.edges)
	if err != nil {
		return nil, tooLarge("%w", err)
	}
	return p, nil
}

func (p *picture) measure(texts []text) (size layout.Rect) {
	for _, t := range texts {
		width, _ := p.adapt(t).width()
		size.W, size.H = max(size.W, math.Ceil(width)), size.H+t.style.lineHeight()
	}
	return size
}

func (p *picture) node(b *box) *layout.Node {
	switch b.shape {
	case diamond:
		return &layout.Node{Rect: layout.Rect{W: 30, H: 22}, Pointed: true}
	case junction:
		return &layout.Node{Pointed: true}
	}
	n := &layout.Node{}
	for _, section := range slices.Concat([][]text{b.heading}, b.sections) {
		size := p.measure(section)
		n.W, n.H = max(n.W, size.W+2*padX), n.H+size.H+2*padY
	}
	return n
}

func (p *picture) draw(c canvas) {
	for i, l := range p.lines {
		c.curve(p.edges[i].Path, l.dashed)
	}
	for i, l := range p.lines {
		e := p.edges[i]
		last := len(e.Path) - 1
		drawMarker(c, l.from.marker, e.Path[0], e.Path[3])
		drawMarker(c, l.to.marker, e.Path[last], e.Path[last-3])
		for j, label := range l.labels() {
			p.write(c, label, e.Labels[j], false)
		}
	}
	for i, b := range p.boxes {
		p.drawBox(c, b, p.nodes[i].Rect)
	}
}

func corners(r layout.Rect) []layout.Point {
	return []layout.Point{{X: r.X, Y: r.Y}, {X: r.X + r.W, Y: r.Y}, {X: r.X + r.W, Y: r.Y + r.H}, {X: r.X, Y: r.Y + r.H}}
}

func (p *picture) drawBox(c canvas, b *box, r layout.Rect) {
	if b.shape == junction {
		return
	}
	if b.shape == diamond {
		x, y := r.X+r.W/2, r.Y+r.H/2
		c.polygon([]layout.Point{{X: x, Y: r.Y}, {X: r.X + r.W, Y: y}, {X: x, Y: r.Y + r.H}, {X: r.X, Y: y}}, fills[b.shape])
		return
	}
	bottom, fill := r.Y+r.H, fills[b.shape]
	for i, section := range slices.Concat([][]text{b.heading}, b.sections) {
		r.H = p.measure(section).H + 2*padY
		if i == len(b.sections) {
			r.H = bottom - r.Y // the layout may have made the box higher
		}
		c.polygon(corners(r), fill)
		p.write(c, section, layout.Rect{X: r.X + padX, Y: r.Y + padY, W: r.W - 2*padX}, i == 0)
		r.Y, fill = r.Y+r.H, paper
	}
}

func (p *picture) write(c canvas, texts []text, in layout.Rect, centred bool) {
	for _, t := range texts {
		t = p.adapt(t)
		width, _ := t.width()
		at := layout.Point{X: in.X, Y: in.Y + t.style.size()}
		if centred {
			at.X += (in.W - width) / 2
		}
		c.text(t, at)
		if t.style == underlined {
			c.polyline(layout.Point{X: at.X, Y: at.Y + 3}, layout.Point{X: at.X + width, Y: at.Y + 3})
		}
		in.Y += t.style.lineHeight()
	}
}

// drawMarker draws a marker with its tip at the end of a line that comes straight from behind.
func drawMarker(c canvas, m marker, tip, behind layout.Point) {
	if m == noMarker {
		return
	}
	length := math.Hypot(behind.X-tip.X, behind.Y-tip.Y)
	dx, dy := (behind.X-tip.X)/length, (behind.Y-tip.Y)/length
	at := func(back, aside float64) layout.Point {
		return layout.Point{X: tip.X + back*dx - aside*dy, Y: tip.Y + back*dy + aside*dx}
	}
	switch m {
	case arrow:
		c.polyline(at(9, -4.5), tip, at(9, 4.5))
	case triangle:
		c.polygon([]layout.Point{tip, at(12, -7), at(12, 7)}, paper)
	case hollowDiamond:
		c.polygon([]layout.Point{tip, at(7, -4.5), at(14, 0), at(7, 4.5)}, paper)
	case filledDiamond:
		c.polygon([]layout.Point{tip, at(7, -4.5), at(14, 0), at(7, 4.5)}, ink)
	}
}
