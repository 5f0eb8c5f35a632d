package xmi

import (
	"cmp"
	"encoding/xml"
	"slices"

	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// schemaNamespace is that of XML Schema's own types.
const schemaNamespace = "http://www.w3.org/2001/XMLSchema"

// HasSchema reports whether the documents of m have other names or forms than plain XMI.
func HasSchema(m *core.Model) bool { return newCodec(m).ofSchema }

// A tag is the name of an element or of an attribute.
type tag struct {
	xml.Name
	isElement bool
}

// A vocabulary holds the names by which a file can give the features of a class.
type vocabulary struct {
	inEcore map[string]*types.Feature
	inXML   map[tag]*types.Feature
	lax     map[tag]*types.Feature // without the namespace
	simple  *types.Feature         // what the text of the element is a value of
	maps    []*decl.FeatureMap     // inherited ones too
	wild    []wildcard
	mixed   bool
	places  map[*decl.FeatureMap]int // see [vocabulary.place]
}

// A wildcard is a feature map for what a schema does not name, with the namespace of that schema.
type wildcard struct {
	*decl.FeatureMap
	target string
}

func (c *codec) vocabulary(class *types.Class) *vocabulary {
	if v := c.vocabularies[class]; v != nil {
		return v
	}
	v := &vocabulary{inEcore: map[string]*types.Feature{}, inXML: map[tag]*types.Feature{}, lax: map[tag]*types.Feature{}, places: map[*decl.FeatureMap]int{}}
	v.mixed = class == c.Builtin(ecore.AnyType)
	for _, f := range class.Features {
		v.inEcore[c.Name(f.Name)] = f
		form := c.Declared(f).XML
		if form.Is(decl.XMLSimple) {
			v.simple = cmp.Or(v.simple, f)
		}
		for isElement, kind := range map[bool]decl.XMLKind{true: decl.XMLElement, false: decl.XMLAttribute} {
			if form.Is(kind) || form.Is("") {
				exact, local := tag{form.Name, isElement}, tag{xml.Name{Local: form.Name.Local}, isElement}
				v.inXML[exact], v.lax[local] = cmp.Or(v.inXML[exact], f), cmp.Or(v.lax[local], f)
			}
		}
	}
	for _, owner := range class.Ancestors {
		if form := c.XML(owner); form != nil {
			v.maps, v.mixed = append(v.maps, form.Maps...), v.mixed || form.IsMixed()
			for _, m := range form.Maps {
				v.wild = append(v.wild, wildcard{m, form.Name.Space})
				v.places[m] = 2 * (len(owner.Features) - len(owner.Own) + m.Place)
			}
		}
	}
	c.vocabularies[class] = v
	return v
}

// A match says what an element or an attribute gives.
type match struct {
	feature  *types.Feature   // of the class, or nil
	global   *types.Feature   // of a document root, if the element is a substitute or is in a wildcard
	wildcard *decl.FeatureMap // that admits it, if no feature does
}

// match looks a tag up in a class. As with EMF's lax options, the names of Ecore count as well as those of XML,
// and so does an element's name in the wrong namespace. plain puts those of Ecore first.
func (c *codec) match(class *types.Class, t tag, plain bool) match {
	v := c.vocabulary(class)
	inEcore, lax := v.inEcore[t.Local], v.lax[tag{xml.Name{Local: t.Local}, t.isElement}]
	if !t.isElement && t.Space != "" {
		inEcore = nil
		if c.XML(class) == nil || c.XML(class).Name.Space != t.Space {
			lax = nil
		}
	}
	if f := v.inXML[t]; f != nil || plain && inEcore != nil {
		if plain {
			f = cmp.Or(inEcore, f)
		}
		return match{feature: f}
	}
	global := c.globals[t]
	for _, head := range c.heads(global) {
		if f := v.inXML[tag{head, true}]; f != nil {
			return match{feature: f, global: global}
		}
	}
	loose := cmp.Or(lax, inEcore)
	i := slices.IndexFunc(v.wild, func(w wildcard) bool {
		return (w.Kind == decl.XMLAttributeWildcard) != t.isElement && w.Admits(t.Space, w.target)
	})
	if i >= 0 && (loose == nil || t.Space != "") {
		return match{global: global, wildcard: v.wild[i].FeatureMap}
	}
	return match{feature: loose}
}

// heads lists the elements that a global one, which may be nil, can stand for, the nearest first.
func (c *codec) heads(global *types.Feature) []xml.Name {
	var names []xml.Name
	for global != nil {
		head := c.Declared(global).XML.Affiliation
		if head.Local == "" || slices.Contains(names, head) {
			break
		}
		names, global = append(names, head), c.globals[tag{head, true}]
	}
	return names
}

// indexSchema notes the names that classes have in XML, and the global elements and attributes.
func (c *codec) indexSchema() {
	for _, class := range c.model.Classes {
		c.inEcore[c.Name(class.Name)] = append(c.inEcore[c.Name(class.Name)], class)
		c.ofSchema = c.ofSchema || slices.ContainsFunc(class.Own, func(f *types.Feature) bool {
			form := c.Declared(f).XML
			return form != nil && (form.Kind != "" || form.Name != xml.Name{Local: c.Name(f.Name)})
		})
		form := c.XML(class)
		if form == nil {
			continue
		}
		c.inXML[form.Name.Local] = append(c.inXML[form.Name.Local], class)
		c.ofSchema = c.ofSchema || form.Content != "" || form.Name.Local != c.Name(class.Name)
		if !form.IsRoot() {
			continue
		}
		c.documentRoots[form.Name.Space] = class
		for _, f := range class.Own {
			if global := c.Declared(f).XML; global != nil && !global.IsBookkeeping() {
				c.globals[tag{global.Name, global.Kind == decl.XMLElement}] = f
				if global.Kind == decl.XMLElement {
					c.elements = append(c.elements, f)
				}
			}
		}
	}
}

// typeName returns the name that a class has in XML.
func (c *codec) typeName(class *types.Class) xml.Name {
	switch form := c.XML(class); {
	case form != nil:
		return form.Name
	case class == c.Builtin(ecore.AnyType):
		return xml.Name{Space: schemaNamespace, Local: "anyType"}
	}
	return xml.Name{Space: c.Package(class.Package).URI, Local: c.Name(class.Name)}
}

// implied returns the class of an element of a reference that names no type.
func (c *codec) implied(f *types.Feature) *types.Class {
	if f.Target() == c.Builtin("EObject") && c.Declared(f).XML.Is(decl.XMLElement) {
		return cmp.Or(c.Builtin(ecore.AnyType), f.Target())
	}
	return f.Target()
}
