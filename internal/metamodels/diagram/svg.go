package diagram

import (
	"bytes"
	"fmt"
	"html"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/metamodels/diagram/layout"
)

// SVG returns the diagram as a vector picture. Its text is text, in the viewer's fonts.
func (d *Diagram) SVG() ([]byte, error) {
	p, err := d.arrange(func(t text) text { return t })
	if err != nil {
		return nil, err
	}
	c := &svgCanvas{}
	fmt.Fprintf(&c.Buffer, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]v" height="%[2]v" viewBox="0 0 %[1]v %[2]v" xml:space="preserve"`+
		` font-family="Go, Helvetica, Arial, sans-serif">`+"\n"+`<rect width="100%%" height="100%%" fill=%[3]q/>`+"\n", int(p.area.W), int(p.area.H), paper)
	p.draw(c)
	c.WriteString("</svg>\n")
	return c.Bytes(), nil
}

type svgCanvas struct{ bytes.Buffer }

func coordinates(points []layout.Point) string {
	return seq.Join(points, " ", func(p layout.Point) string { return fmt.Sprintf("%.1f,%.1f", p.X, p.Y) })
}

func (c *svgCanvas) polygon(corners []layout.Point, fill string) {
	fmt.Fprintf(&c.Buffer, "<polygon points=%q fill=%q stroke=%q/>\n", coordinates(corners), fill, ink)
}

func (c *svgCanvas) polyline(points ...layout.Point) {
	fmt.Fprintf(&c.Buffer, "<polyline points=%q fill=\"none\" stroke=%q/>\n", coordinates(points), ink)
}

func (c *svgCanvas) curve(path []layout.Point, dashed bool) {
	fmt.Fprintf(&c.Buffer, `<path d="M%s C%s" fill="none" stroke=%q`, coordinates(path[:1]), coordinates(path[1:]), ink)
	if dashed {
		fmt.Fprintf(&c.Buffer, ` stroke-dasharray="%d"`, dashLength)
	}
	c.WriteString("/>\n")
}

const dashLength = 4

var svgStyles = [...]string{
	bold: ` font-weight="bold"`, underlined: ` font-weight="bold"`,
	boldItalic: ` font-weight="bold" font-style="italic"`, smallItalic: ` font-style="italic"`,
}

func (c *svgCanvas) text(t text, at layout.Point) {
	fmt.Fprintf(&c.Buffer, `<text x="%.1f" y="%.1f" font-size="%v"%s`, at.X, at.Y, t.style.size(), svgStyles[t.style])
	if width, exact := t.width(); exact { // so that it fits in whichever font the viewer has
		fmt.Fprintf(&c.Buffer, ` textLength="%.1f" lengthAdjust="spacingAndGlyphs"`, width)
	}
	fmt.Fprintf(&c.Buffer, ">%s</text>\n", html.EscapeString(t.content))
}
