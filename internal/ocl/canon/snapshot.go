package canon

import (
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A View says what tells snapshots of one model apart. The zero View is all but the names of objects.
type View struct {
	// Named, unless nil, picks the objects that may not be renamed.
	Named func(o *value.Object) bool
	// Shape leaves out all but the classes of objects and the links between them, in no order.
	Shape bool
}

// A snapshotGraph is a snapshot as a graph. Its colours are texts until all are known.
type snapshotGraph struct {
	Graph
	View
	texts  []string
	vertex map[*value.Object]int
}

// Key returns bytes that two snapshots share exactly if renaming objects makes them look the same.
func (view View) Key(s *value.Snapshot) []byte {
	d := &snapshotGraph{View: view, texts: make([]string, len(s.Objects)), vertex: make(map[*value.Object]int, len(s.Objects))}
	for i, o := range s.Objects {
		d.vertex[o] = i
	}
	for i, o := range s.Objects {
		text := append([]byte(o.Class.Name), 0)
		if view.Named != nil && view.Named(o) {
			text = strconv.AppendQuote(text, o.Name)
		}
		for k, f := range o.Class.Features {
			if !view.Shape || f.Target() != nil {
				text = d.addField(text, i, k, o.Stored(f), f.Mult.Many() && f.Kind.Ordered() && !view.Shape)
			}
		}
		d.texts[i] = string(text)
	}
	palette := slices.Compact(slices.Sorted(slices.Values(d.texts)))
	key := binary.AppendUvarint(nil, uint64(len(palette)))
	for _, text := range palette {
		key = append(binary.AppendUvarint(key, uint64(len(text))), text...)
	}
	for _, text := range d.texts {
		colour, _ := slices.BinarySearch(palette, text)
		d.AddVertex(uint64(colour))
	}
	return d.AppendKey(key)
}

// addField draws the values in one field of a vertex. Those with no object in them go into its text.
func (d *snapshotGraph) addField(text []byte, from, field int, values []value.Value, ordered bool) []byte {
	var plain []value.Value
	for i, v := range values {
		if !value.HoldsObject(v) {
			plain = append(plain, v)
			continue
		}
		label := uint64(field)
		if ordered {
			label |= uint64(i) << 32
		}
		d.AddEdge(from, d.vertexOf(v), label)
	}
	if plain != nil {
		text = append(text, value.Fingerprint(plain)...)
	}
	return append(text, 0)
}

// vertexOf returns the vertex of an object, or a new one for a collection or tuple.
func (d *snapshotGraph) vertexOf(v value.Value) int {
	if o, ok := v.(*value.Object); ok {
		return d.vertex[o]
	}
	at := len(d.texts)
	d.texts = append(d.texts, "")
	var text []byte
	switch v := v.(type) {
	case *value.Collection:
		text = d.addField([]byte("\x00"+v.Kind.String()), at, 0, v.Elems, v.Kind.Ordered())
	case *value.Tuple:
		for i, name := range v.Names {
			text = d.addField(strconv.AppendQuote(append(text, 0), name), at, i, v.Parts[i:i+1], false)
		}
	}
	d.texts[at] = string(text)
	return at
}
