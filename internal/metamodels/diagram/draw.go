package diagram

import (
	"fmt"
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/metamodels/diagram/layout"
)

// The most boxes and lines that are laid out.
const (
	MaxBoxes = 1000
	maxLines = 3000
)

// The room between a box and its text.
const (
	padX = 8
	padY = 4
)

// screen is the room that a picture aims to fit into.
var screen = layout.Rect{W: 1920, H: 1080}

// An object diagram of up to alwaysLayered boxes is drawn in rows, and one of more than neverLayered in the compact form.
const (
	alwaysLayered = 12
	neverLayered  = 60
)

// A picture is a diagram that has been laid out.
type picture struct {
	*Diagram
	area     layout.Rect
	footer   layout.Rect // for the notes
	drawBody func(canvas)
	// adapt turns each text into one that the canvas can show.
	adapt func(text) text
}

func tooLarge(format string, args ...any) error {
	return fmt.Errorf("the diagram is too large to draw: "+format+"; write it as .dot and lay it out with Graphviz", args...)
}

func (d *Diagram) arrange(adapt func(text) text) (*picture, error) {
	if len(d.boxes) > MaxBoxes || len(d.lines) > maxLines {
		return nil, tooLarge("it has %d boxes and %d lines, and the limit is %d boxes and %d lines", len(d.boxes), len(d.lines), MaxBoxes, maxLines)
	}
	p, err := d.chooseLayout(adapt)
	if err != nil {
		return nil, tooLarge("%w", err)
	}
	p.addFooter()
	return p, nil
}

// chooseLayout draws an object diagram in rows if they fit on a screen, and else in the compact form.
func (d *Diagram) chooseLayout(adapt func(text) text) (*picture, error) {
	if !d.ofObjects {
		return d.layered(adapt)
	}
	if len(d.boxes) <= neverLayered {
		p, err := d.layered(adapt)
		if err == nil && (len(d.boxes) <= alwaysLayered && len(d.lines) <= 3*alwaysLayered || p.fill() <= 1) {
			return p, nil
		}
	}
	return d.nestedToFit(adapt)
}

// layered lays a diagram out in rows.
func (d *Diagram) layered(adapt func(text) text) (*picture, error) {
	p, nodeOf, edgeOf := &picture{Diagram: d, adapt: adapt}, map[*box]*layout.Node{}, map[*line]*layout.Edge{}
	var nodes []*layout.Node
	for _, b := range d.boxes {
		nodeOf[b] = p.node(b)
		nodes = append(nodes, nodeOf[b])
	}
	var edges []*layout.Edge
	for _, l := range d.lines {
		e := &layout.Edge{From: nodeOf[l.from.box], To: nodeOf[l.to.box], Pull: l.pull, Bundled: l.from.marker == triangle}
		for i, label := range l.labels() {
			e.Labels[i] = p.measure(label)
		}
		edgeOf[l], edges = e, append(edges, e)
	}
	p.drawBody = func(c canvas) {
		for _, l := range d.markedLast() {
			c.group(l.group(), func() { p.drawLine(c, l, edgeOf[l]) })
		}
		for _, b := range d.boxes {
			if b.shape != junction {
				c.group(b.group(), func() { p.drawBox(c, b, nodeOf[b].Rect) })
			}
		}
	}
	var err error
	p.area, err = layout.Arrange(nodes, edges)
	return p, err
}

// fill returns the share of the screen's width or height that the picture takes, whichever is more.
func (p *picture) fill() float64 {
	return max(p.area.W/screen.W, (p.area.H+p.measure(p.notes).H)/screen.H)
}

// markedLast returns the lines in the order in which they are drawn, so that the marked ones lie on top.
func (d *Diagram) markedLast() []*line {
	return slices.Concat(seq.Filter(d.lines, func(l *line) bool { return !l.marked }), seq.Filter(d.lines, func(l *line) bool { return l.marked }))
}

// addFooter makes room for the notes.
func (p *picture) addFooter() {
	if len(p.notes) > 0 {
		p.footer = p.measure(p.notes)
		p.footer.X, p.footer.Y = padX, p.area.H
		p.area.W, p.area.H = max(p.area.W, p.footer.W+2*padX), p.area.H+p.footer.H+padY
	}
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
	p.drawBody(c)
	p.write(c, p.notes, p.footer, false)
}

func (p *picture) drawLine(c canvas, l *line, e *layout.Edge) {
	with, last := newPen("line", l.marked), len(e.Path)-1
	stroke := with
	stroke.dashed = l.dashed
	c.curve(e.Path, stroke)
	drawMarker(c, l.from.marker, with, e.Path[0], e.Path[3], 1)
	drawMarker(c, l.to.marker, with, e.Path[last], e.Path[last-3], 1)
	for j, label := range l.labels() {
		p.write(c, label, e.Labels[j], false)
	}
}

func corners(r layout.Rect) []layout.Point {
	return []layout.Point{{X: r.X, Y: r.Y}, {X: r.X + r.W, Y: r.Y}, {X: r.X + r.W, Y: r.Y + r.H}, {X: r.X, Y: r.Y + r.H}}
}

func (p *picture) drawBox(c canvas, b *box, r layout.Rect) {
	whole := r
	if b.shape == diamond {
		x, y := r.X+r.W/2, r.Y+r.H/2
		c.polygon([]layout.Point{{X: x, Y: r.Y}, {X: r.X + r.W, Y: y}, {X: x, Y: r.Y + r.H}, {X: r.X, Y: y}}, newPen("box", b.marked).filled("box", paper))
		return
	}
	bottom, with := r.Y+r.H, newPen("", false).filled("head", b.fill())
	for i, section := range slices.Concat([][]text{b.heading}, b.sections) {
		r.H = p.measure(section).H + 2*padY
		if i == len(b.sections) {
			r.H = bottom - r.Y // the layout may have made the box higher
		}
		c.polygon(corners(r), with)
		p.write(c, section, layout.Rect{X: r.X + padX, Y: r.Y + padY, W: r.W - 2*padX}, i == 0)
		r.Y, with = r.Y+r.H, with.filled("box", paper)
	}
	if b.marked {
		c.polygon(corners(whole), newPen("line", true))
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
			c.polyline(newPen("line underline", false), layout.Point{X: at.X, Y: at.Y + 3}, layout.Point{X: at.X + width, Y: at.Y + 3})
		}
		in.Y += t.style.lineHeight()
	}
}

// drawMarker draws a marker with its tip at the end of a line that comes straight from behind.
func drawMarker(c canvas, m marker, with pen, tip, behind layout.Point, scale float64) {
	if m == noMarker {
		return
	}
	length := math.Hypot(behind.X-tip.X, behind.Y-tip.Y)
	dx, dy := scale*(behind.X-tip.X)/length, scale*(behind.Y-tip.Y)/length
	with.width = min(with.width, 2) // a wider pen would blot it
	at := func(back, aside float64) layout.Point {
		return layout.Point{X: tip.X + back*dx - aside*dy, Y: tip.Y + back*dy + aside*dx}
	}
	switch m {
	case arrow:
		c.polyline(with, at(9, -4.5), tip, at(9, 4.5))
	case triangle:
		c.polygon([]layout.Point{tip, at(12, -7), at(12, 7)}, with.filled("line hollow", paper))
	case hollowDiamond:
		c.polygon([]layout.Point{tip, at(7, -4.5), at(14, 0), at(7, 4.5)}, with.filled("line hollow", paper))
	case filledDiamond:
		c.polygon([]layout.Point{tip, at(7, -4.5), at(14, 0), at(7, 4.5)}, with.filled("line solid", with.stroke))
	}
}
