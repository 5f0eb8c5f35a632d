package format

import (
	"github.com/oclfind/oclfind/internal/diagram"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

func init() {
	formats["dot"] = pictureFormat(func(d *diagram.Diagram) ([]byte, source.Errors, error) { return d.DOT(), nil, nil })
	formats["svg"] = pictureFormat(func(d *diagram.Diagram) ([]byte, source.Errors, error) {
		data, err := d.SVG()
		return data, nil, err
	})
	formats["png"] = pictureFormat((*diagram.Diagram).PNG)
}

// pictureFormat writes a model as its class diagram, and a snapshot as its object diagram.
func pictureFormat(draw func(*diagram.Diagram) ([]byte, source.Errors, error)) Format {
	return Format{
		Draw:       draw,
		WriteModel: func(m *core.Model) ([]byte, source.Errors, error) { return draw(diagram.OfModel(m)) },
		WriteSnapshot: func(s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
			return draw(diagram.OfSnapshot(s, m))
		},
	}
}

// PictureEncoder returns the function that draws diagrams in the named format.
func PictureEncoder(name string) (func(*diagram.Diagram) ([]byte, source.Errors, error), error) {
	f, err := choose(name, "draw a picture in", func(f Format) bool { return f.Draw != nil })
	return f.Draw, err
}
