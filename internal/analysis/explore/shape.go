package explore

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/canon"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A dictionary numbers the colours and labels of graphs. It uses only names, so the states of two models can share one.
type dictionary map[string]uint64

func (d dictionary) number(text string) uint64 {
	if _, known := d[text]; !known {
		d[text] = uint64(len(d))
	}
	return d[text]
}

// A shape is a record as a part of a coloured graph. Vertex 0 is the object. Each collection or
// tuple that holds an object is a vertex too, and so is each of its other values.
type shape struct {
	colours []uint64
	arcs    []arc
}

// An arc leads to the object in a slot, or with slot 0, to a vertex of the shape.
type arc struct {
	from, to, slot int
	label          uint64
}

// A labeller turns states into coloured graphs, whose canonical forms are their keys.
type labeller struct {
	*world
	words  dictionary
	named  func(*types.Class) bool // other objects are told apart only by what they hold
	graph  canon.Graph
	places []int
	names  []uint64 // by slot
}

func (sp *Space) newLabeller(words dictionary) *labeller {
	return &labeller{world: sp.x.world, words: words, named: func(class *types.Class) bool {
		return !class.Hidden && (!sp.x.options.Symmetry || slices.Contains(sp.Named, class.Name))
	}}
}

func (p *labeller) shapeOf(r *record) *shape {
	if r.shape != nil {
		return r.shape
	}
	r.shape = &shape{colours: []uint64{0}}
	var attributes []string
	for i, f := range r.class.Features {
		switch values := r.stored[i]; {
		case slices.ContainsFunc(values, value.HoldsObject):
			p.draw(r.shape, 0, f.Name, values, f.Mult.Many() && f.Kind.Ordered())
		case len(values) > 0:
			attributes = append(attributes, fmt.Sprintf("%q=%s", f.Name, value.Fingerprint(values)))
		}
	}
	slices.Sort(attributes)
	r.shape.colours[0] = p.words.number(r.class.Name + "\x00" + strings.Join(attributes, ";"))
	p.weight += 150 + 32*len(r.shape.arcs)
	return r.shape
}

func (p *labeller) draw(s *shape, from int, label string, values []value.Value, ordered bool) {
	for i, v := range values {
		a := arc{from: from, to: len(s.colours), label: p.words.number(label)}
		if ordered {
			a.label |= uint64(i+1) << 32
		}
		switch v := v.(type) {
		case *value.Object:
			a.slot = p.slots[v]
		case *value.Collection:
			s.colours = append(s.colours, p.words.number(v.Kind.String()))
			p.draw(s, a.to, "", v.Elems, v.Kind.Ordered())
		case *value.Tuple:
			s.colours = append(s.colours, p.words.number(fmt.Sprintf("Tuple%q", v.Names)))
			p.draw(s, a.to, "", v.Parts, true)
		default:
			s.colours = append(s.colours, p.words.number("="+value.Fingerprint(values[i:i+1])))
		}
		s.arcs = append(s.arcs, a)
	}
}

// appendKey appends bytes that two states share exactly if they are the same up to the names that do not count.
func (p *labeller) appendKey(key []byte, s state) []byte {
	for slot := len(p.places); slot < len(p.objects); slot++ {
		var name uint64
		if o := p.objects[slot]; o != nil && p.named(o.Class) {
			name = (p.words.number("@"+o.Name) + 1) << 32
		}
		p.places, p.names = append(p.places, 0), append(p.names, name)
	}
	p.graph.Reset()
	slots := p.populations[s[0]].slots
	for _, slot := range slots {
		colours := p.shapeOf(p.records[s[slot]]).colours
		p.places[slot] = p.graph.AddVertex(colours[0] | p.names[slot])
		for _, colour := range colours[1:] {
			p.graph.AddVertex(colour)
		}
	}
	for _, slot := range slots {
		for _, a := range p.records[s[slot]].shape.arcs {
			to := p.places[slot] + a.to
			if a.slot != 0 {
				to = p.places[a.slot]
			}
			p.graph.AddEdge(p.places[slot]+a.from, to, a.label)
		}
	}
	return p.graph.AppendKey(key)
}
