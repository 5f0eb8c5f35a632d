package diagram

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// OfSnapshot returns the object diagram of what a finished snapshot of m stores.
func OfSnapshot(s *value.Snapshot, m *core.Model) *Diagram {
	d := objectDiagram{Diagram: &Diagram{}, model: m, boxOf: map[*value.Object]*box{}, places: map[slot][]int{}}
	for _, o := range s.Objects {
		if !o.Class.Hidden {
			d.addObject(o)
		}
	}
	d.addReferences(s)
	for _, a := range m.Associations {
		links, _ := a.Links(s) // each ordered end shows its own order
		for _, link := range links {
			d.addLink(a, link)
		}
	}
	if len(d.boxes) == 0 {
		d.addBox(objectBox, text{"no objects", smallItalic})
	}
	return d.Diagram
}

type objectDiagram struct {
	*Diagram
	model  *core.Model
	boxOf  map[*value.Object]*box
	places map[slot][]int // in ordered references with several values, from 1; each is taken when it is drawn
}

// A slot is a value of a reference of an object.
type slot struct {
	owner   *value.Object
	feature *types.Feature
	target  *value.Object
}

func (d objectDiagram) addObject(o *value.Object) {
	d.boxOf[o] = d.addBox(objectBox, newText(underlined, o.Name+" : "+o.Class.Name))
	var attributes []text
	for _, f := range o.Class.Features {
		values := o.Stored(f)
		switch {
		case f.Derived || len(values) == 0:
		case f.Target() == nil && len(values) == 1 && !f.Mult.Many():
			attributes = append(attributes, newText(regular, f.Name+" = "+Show(values[0])))
		case f.Target() == nil:
			attributes = append(attributes, newText(regular, f.Name+" = ["+Show(values...)+"]"))
		case f.Kind.Ordered() && len(values) > 1:
			for i, v := range values {
				key := slot{o, f, v.(*value.Object)}
				d.places[key] = append(d.places[key], i+1)
			}
		}
	}
	d.boxOf[o].addSection(attributes)
}

// Show spells values as OCL does, but a literal without its enumeration.
func Show(values ...value.Value) string {
	each := make([]string, len(values))
	for i, v := range values {
		each[i] = v.String()
		if t, args := value.Deconstruct(v); t != nil {
			each[i] = t.Data.Name + "(" + Show(args...) + ")"
		} else if literal, ok := v.(value.Literal); ok {
			each[i] = literal.Name()
		} else if c, ok := v.(*value.Collection); ok {
			each[i] = c.Kind.String() + "{" + Show(c.Elems...) + "}"
		}
	}
	return strings.Join(each, ", ")
}

// role labels the end of a line at the target of a slot, with its place if the order says something.
func (d objectDiagram) role(name string, s slot) []text {
	if places := d.places[s]; len(places) > 0 {
		name, d.places[s] = fmt.Sprintf("%s[%d]", name, places[0]), places[1:]
	}
	return texts(small, name)
}

// addReferences draws the links that belong to no association. Of two opposites the first that is met draws them all.
func (d objectDiagram) addReferences(s *value.Snapshot) {
	drawnBack := map[*types.Feature]bool{}
	for _, o := range s.Objects {
		for _, f := range o.Class.Features {
			if d.model.Declared[f] == nil || f.Target() == nil || f.Derived || drawnBack[f] {
				continue
			}
			if f.Opposite != nil && f.Opposite != f {
				drawnBack[f.Opposite] = true
			}
			for _, v := range o.Stored(f) {
				if target := v.(*value.Object); f.Opposite != f || value.Compare(o, target) <= 0 {
					d.addReference(slot{o, f, target})
				}
			}
		}
	}
}

func (d objectDiagram) addReference(s slot) {
	from, to := referenceEnds(s.feature, d.boxOf[s.owner], d.boxOf[s.target])
	to.label = d.role(s.feature.Name, s)
	if back := s.feature.Opposite; back != nil {
		from.label = d.role(back.Name, slot{s.target, back, s.owner})
	}
	d.join(from, to, along)
}

func (d objectDiagram) addLink(a *core.Association, link core.Link) {
	ends, qualifiers := make([]end, len(a.Ends)), link.Qualifiers
	for i, e := range a.Ends {
		ends[i].box = d.boxOf[link.Objects[i]]
		for _, f := range e.Qualifiers {
			ends[i].label = append(ends[i].label, newText(small, "["+f.Name+" = "+Show(qualifiers[0])+"]"))
			qualifiers = qualifiers[1:]
		}
		var held slot
		if a.Class == nil {
			held = slot{link.Objects[1-i], e.Feature, link.Objects[i]}
		} else if len(a.Ends) == 2 {
			held = slot{link.Objects[1-i], a.Ends[1-i].Feature.Opposite, link.Instance}
		}
		ends[i].label = append(ends[i].label, d.role(e.Role, held)...)
	}
	ends[0].marker = wholeMarkers[a.Kind]
	name := ""
	if len(ends) > 2 { // the roles are enough to tell a binary one
		name = a.Name
	}
	d.associate(name, ends, d.boxOf[link.Instance], along)
}
