package diagram

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/diagram/layout"
)

// The limits of a PNG. It has two pixels for each of the SVG if that keeps within them, and else one.
const (
	maxPixels = 40_000_000
	maxSide   = 32_000
)

// PNG returns the diagram as an image, with a warning if the built-in font lacks some of its characters.
func (d *Diagram) PNG() ([]byte, source.Errors, error) {
	missing := map[rune]bool{}
	p, err := d.arrange(func(t text) text {
		t.content = spellOut(norm.NFC.String(t.content), func(r rune) bool {
			if _, known := t.style.advance(r); !known {
				missing[r] = true
			}
			return !missing[r]
		})
		return t
	})
	if err != nil {
		return nil, nil, err
	}
	c, err := newPNGCanvas(p.area)
	if err != nil {
		return nil, nil, err
	}
	p.draw(c)
	var warnings source.Errors
	if runes := slices.Sorted(maps.Keys(missing)); len(runes) > 0 {
		warnings.Report(source.Lossy, source.Pos{}, "the font of PNG pictures lacks characters such as %q, so they are shown as code points", string(runes[:min(len(runes), 5)])).
			WithHint("an .svg picture can show any script")
	}
	var b bytes.Buffer
	err = c.EncodePNG(&b)
	return b.Bytes(), warnings, err
}

// A pngCanvas scales coordinates itself, since the library would scale text as a bitmap.
type pngCanvas struct {
	*gg.Context
	scale float64
	faces []font.Face // for each style
}

func newPNGCanvas(area layout.Rect) (*pngCanvas, error) {
	fits := func(scale float64) bool {
		return area.W*area.H*scale*scale <= maxPixels && max(area.W, area.H)*scale <= maxSide
	}
	c := &pngCanvas{scale: 2}
	if !fits(c.scale) {
		c.scale = 1
	}
	if !fits(c.scale) {
		return nil, fmt.Errorf("the diagram is too large for a PNG: it has %.0f by %.0f pixels, and the limit is %d million in all and %d on a side; write it as .svg",
			area.W, area.H, maxPixels/1_000_000, maxSide)
	}
	for s, f := range fonts() {
		face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: style(s).size() * c.scale, DPI: 72})
		if err != nil {
			return nil, err
		}
		c.faces = append(c.faces, face)
	}
	c.Context = gg.NewContext(int(area.W*c.scale), int(area.H*c.scale))
	c.SetHexColor(paper)
	c.Clear()
	return c, nil
}

func (c *pngCanvas) trace(points []layout.Point) {
	for _, p := range points {
		c.LineTo(p.X*c.scale, p.Y*c.scale)
	}
}

func (c *pngCanvas) group(_ group, draw func()) { draw() }

// paint fills and strokes what has been traced.
func (c *pngCanvas) paint(p pen) {
	if p.fill != "" {
		c.SetHexColor(p.fill)
		c.FillPreserve()
	}
	if p.dashed {
		c.SetDash(dashLength * c.scale)
	}
	if p.stroke != "" {
		c.SetHexColor(p.stroke)
		c.SetLineWidth(p.width * c.scale)
		c.StrokePreserve()
	}
	c.ClearPath()
	c.SetDash()
}

func (c *pngCanvas) polygon(corners []layout.Point, p pen) {
	c.trace(corners)
	c.ClosePath()
	c.paint(p)
}

func (c *pngCanvas) polyline(p pen, points ...layout.Point) {
	c.trace(points)
	c.paint(p)
}

func (c *pngCanvas) curve(path []layout.Point, with pen) {
	c.trace(path[:1])
	for p := range slices.Chunk(path[1:], 3) {
		s := c.scale
		c.CubicTo(p[0].X*s, p[0].Y*s, p[1].X*s, p[1].Y*s, p[2].X*s, p[2].Y*s)
	}
	c.paint(with)
}

func (c *pngCanvas) text(t text, at layout.Point) {
	drawer := font.Drawer{
		Dst: c.Image().(*image.RGBA), Src: image.NewUniform(rgb(t.colour())), Face: c.faces[t.style],
		Dot: fixed.P(int(math.Round(at.X*c.scale)), int(math.Round(at.Y*c.scale))),
	}
	drawer.DrawString(t.content)
}
