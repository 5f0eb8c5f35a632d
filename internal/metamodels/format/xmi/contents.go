package xmi

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An entry is a child element or a text of an object that has feature maps. A path can count those.
type entry struct {
	form          *decl.XMLFeature // of its feature or wildcard; nil for a text
	object        *value.Object    // nil unless it is one
	value.Element                  // zero for a value of a derived feature, and for an object in a wildcard
}

// contents reads the features that an element gives.
func (r *reader) contents(o *value.Object, e *element) {
	for _, a := range e.Attrs {
		if !isBookkeeping(a) {
			r.attribute(o, e, a)
		} else if a.Name == (xml.Name{Space: xmltree.XSI, Local: "type"}) && r.isSimpleType(o, e) {
			a.Value = r.respell(a.Value, e)
			r.keepAttribute(o, e, a)
		}
	}
	v := r.vocabulary(o.Class)
	for i := 0; i <= len(e.Children); i++ {
		r.text(o, e, i)
		if i == len(e.Children) {
			break
		}
		child := e.Children[i]
		if child.Name.Space != xmltree.XMI {
			if read := r.element(o, child); len(v.maps) > 0 || v.mixed {
				r.entries[o] = append(r.entries[o], read)
			}
		} else if child.Get("extender") == ecore.OwnURI {
			for _, values := range child.Children {
				r.contents(o, values)
			}
		}
	}
}

// isSimpleType reports whether an AnyType stands for a type of XML Schema such as xs:int, which only the xsi:type of e says.
func (r *reader) isSimpleType(o *value.Object, e *element) bool {
	name, _, _ := e.Type()
	return o.Class == r.Builtin(ecore.AnyType) && name.Space == schemaNamespace && name.Local != "anyType"
}

func isBookkeeping(a xmltree.Attr) bool {
	return a.Name.Space == xmltree.XMI || a.Name.Space == xmltree.XSI
}

// text reads what an element has before its child i, or after the last.
func (r *reader) text(o *value.Object, e *element, i int) {
	text, pos := e.TextBefore(i)
	v, blank := r.vocabulary(o.Class), strings.TrimSpace(text) == ""
	if text != "" && v.mixed && (!blank || !r.documents[pos.File].plain) {
		r.entries[o] = append(r.entries[o], entry{Element: value.Element{Markup: xmltree.EscapeText(text)}})
	}
	if v.simple != nil && !v.simple.Derived && len(e.Children) == 0 && (e.Parent == nil || e.Parent.Name != xml.Name{Space: xmltree.XMI, Local: "Extension"}) {
		_, mentioned := o.Given(v.simple)
		if !blank || !mentioned && !r.documents[pos.File].plain {
			r.items(slot{o, v.simple}, e, text, pos)
		}
	} else if !blank {
		r.passOver(pos, "the text in %s is passed over, since no feature holds it", o.Class)
	}
}

func (r *reader) attribute(o *value.Object, e *element, a xmltree.Attr) {
	found := r.match(o.Class, tag{a.Name, false}, r.documents[a.Pos.File].plain)
	switch f := found.feature; {
	case f != nil && f.Derived: // it is computed, whatever the file says
	case f != nil:
		r.items(slot{o, f}, e, a.Value, a.ValuePos)
	case found.wildcard != nil, a.Name.Space != "", o.Class == r.Builtin(ecore.AnyType):
		r.passOver(a.Pos, "the attribute %s of %s is passed over, since no feature holds it", spell(a.Name), o.Class)
		r.keepAttribute(o, e, a)
	default:
		r.unknown(o.Class, tag{a.Name, false}, a.Pos)
	}
}

// items reads a text of e that holds all the values of a feature.
func (r *reader) items(s slot, e *element, text string, pos source.Pos) {
	items := []string{text}
	if s.feature.Target() != nil {
		items = xmltree.References(text)
	} else if s.feature.Mult.Many() {
		items = datatype.Items(text)
	}
	for _, item := range items {
		r.valueIn(e, forward{slot: s, text: item, pos: pos})
	}
}

// element reads a child of the element of an object.
func (r *reader) element(o *value.Object, e *element) entry {
	found := r.match(o.Class, tag{e.Name, true}, r.documents[e.Pos.File].plain)
	anything := o.Class == r.Builtin(ecore.AnyType)
	if anything {
		found.global = r.globals[tag{e.Name, true}]
	}
	switch f := found.feature; {
	case f != nil && f.Derived:
		return entry{form: r.Declared(f).XML}
	case f != nil:
		return entry{r.Declared(f).XML, r.child(slot{o, f}, e, found.global), value.Element{Feature: f, Substitute: found.global}}
	case found.wildcard == nil && !anything:
		r.unknown(o.Class, tag{e.Name, true}, e.Pos)
		return entry{}
	}
	var read entry
	if found.wildcard != nil {
		read.form = &found.wildcard.XMLFeature
	}
	if found.global != nil && found.global.Containment && !isNil(e) {
		r.passOver(e.Pos, "the element %s is read as an object without a container, since no feature of %s holds it", spell(e.Name), o.Class)
		read.object = r.object(e, found.global, r.implied(found.global))
	} else {
		r.passOver(e.Pos, "the element %s of %s is passed over with all that is in it, since no feature holds it", spell(e.Name), o.Class)
		read.Markup = e.Markup()
	}
	return read
}

// spell returns a name for a message.
func spell(name xml.Name) string {
	if name.Space == "" {
		return fmt.Sprintf("%q", name.Local)
	}
	return fmt.Sprintf("%q (%s)", name.Local, name.Space)
}

// passOver warns of data that the snapshot lacks, at the first place of its kind.
func (r *reader) passOver(pos source.Pos, format string, args ...any) {
	if message := fmt.Sprintf(format, args...); !r.warned[message] {
		r.warned[message] = true
		r.warnings.Report(source.Suspicious, pos, "%s", message)
	}
}

func (r *reader) unknown(class *types.Class, t tag, pos source.Pos) {
	names := class.FeatureNames()
	for i, f := range class.Features {
		if form := r.Declared(f).XML; form != nil && !r.documents[pos.File].plain {
			names[i] = form.Name.Local
		}
	}
	r.errs.Report(source.UnknownName, pos, "%s has no feature %q", class, t.Local).Suggest(t.Local, names)
}

func isNil(e *element) bool {
	a := e.Attr(xmltree.XSI, "nil")
	return a != nil && datatype.IsTrue(a.Value)
}

// link returns the attribute by which an element of a reference leads to an object elsewhere, or nil.
func (r *reader) link(e *element, f *types.Feature, class *types.Class) *xmltree.Attr {
	href := e.Attr("", "href")
	if href != nil && f.Containment {
		if name, _, typed := e.Type(); typed {
			named, _ := r.classesNamed(name, false)
			class = cmp.Or(append(named, class)...)
		}
		own := r.match(class, tag{href.Name, false}, false)
		if own.feature != nil || !strings.Contains(href.Value, "#") && (own.wildcard != nil || class == r.Builtin(ecore.AnyType)) {
			href = nil
		}
	}
	return cmp.Or(href, e.Attr(xmltree.XMI, "idref"))
}

// child reads an element that is a value of a feature, and returns the object if it is written there.
// substitute, unless nil, is the global element that stands for the feature's own.
func (r *reader) child(s slot, e *element, substitute *types.Feature) *value.Object {
	f := s.feature
	if isNil(e) {
		s.object.Append(f)
		if f.Mult.Many() && f.Target() == nil {
			s.object.Append(f, value.Null)
		}
		return nil
	}
	if f.Target() == nil {
		r.datum(s, e)
		return nil
	}
	class := r.implied(f)
	if substitute != nil && substitute.Target() != nil {
		class = r.implied(substitute)
	}
	switch link := r.link(e, f, class); {
	case link != nil:
		r.value(forward{slot: s, text: link.Value, pos: link.ValuePos})
	case f.Containment:
		part := r.object(e, f, class)
		if part != nil {
			r.contain(s, part)
		}
		return part
	case len(e.Children) == 0 && r.Declared(f).XML.Is(decl.XMLElement):
		r.items(s, e, e.Text, e.TextPos)
	case len(e.Children) == 0 && e.Text != "":
		r.value(forward{slot: s, text: e.Text, pos: e.TextPos})
	default:
		r.errs.Report(source.Invalid, e.Pos, "%s is not a containment, so it needs a reference and cannot hold an object", f).
			WithHint(`write %s="//@feature.0", or an xmi:id`, e.Name.Local)
	}
	return nil
}

// datum reads an element that is a value of an attribute.
func (r *reader) datum(s slot, e *element) {
	if len(e.Children) > 0 {
		r.errs.Report(source.Invalid, e.Children[0].Pos, "%s is an attribute, so it holds text and no elements", s.feature)
		return
	}
	for _, a := range e.Attrs {
		if !isBookkeeping(a) {
			r.passOver(a.Pos, "the attribute %s of a value of %s is passed over, since no feature holds it", spell(a.Name), s.feature)
		}
	}
	r.valueIn(e, forward{slot: s, text: e.Text, pos: e.TextPos})
}

// valueIn reads a value that may use the prefixes of e.
func (r *reader) valueIn(e *element, m forward) {
	m.text = r.keepPrefixes(m, e)
	r.value(m)
}
