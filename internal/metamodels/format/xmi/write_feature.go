package xmi

import (
	"encoding/xml"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// form returns how a feature is written.
func (w *writer) form(f *types.Feature) decl.XMLFeature {
	if form := w.Declared(f).XML; w.schemaForm && form != nil && !form.IsBookkeeping() {
		return *form
	}
	return decl.XMLFeature{Name: xml.Name{Local: w.Name(f.Name)}}
}

// tag returns the name of the element for a value, and the feature whose type that implies. The element is a
// substitute if it was read as one, if the feature's own is abstract, or if that spares an xsi:type. class is nil for a value that is no part.
func (w *writer) tag(as value.Element, class *types.Class) (string, *types.Feature) {
	if as.Substitute != nil {
		return w.prefixed(w.form(as.Substitute).Name), as.Substitute
	}
	f := as.Feature
	form, abstract := w.form(f), w.Declared(f).ReadOnly
	if form.Kind != decl.XMLElement {
		return w.prefixed(form.Name), f
	}
	key := substitution{f, class}
	if w.substitutes[key] == nil {
		stands := func(global *types.Feature) bool {
			return w.match(f.Owner, tag{w.Declared(global).XML.Name, true}, false) == match{feature: f, global: global}
		}
		var best *types.Feature
		if class != nil && (abstract || class != f.Target()) {
			best = w.elementFor(class, stands)
		} else if i := slices.IndexFunc(w.elements, func(g *types.Feature) bool {
			return abstract && class == nil && g.Elem == f.Elem && !w.Declared(g).ReadOnly && stands(g)
		}); i >= 0 {
			best = w.elements[i]
		}
		if best == nil && abstract {
			w.unfit.Report(source.Unsupported, f.Pos, "the element of %s is abstract, and none of its substitutes can hold its value", f)
		}
		if best == nil || !abstract && best.Target() != class {
			best = f
		}
		w.substitutes[key] = best
	}
	return w.prefixed(w.form(w.substitutes[key]).Name), w.substitutes[key]
}

// A substitution is a feature with the class of one of its values.
type substitution struct {
	feature *types.Feature
	class   *types.Class
}

// part writes a value of a containment.
func (w *writer) part(e *element, as value.Element, part *value.Object) {
	name, typed := w.tag(as, part.Class)
	child, implied := e.Add(name), typed.Target()
	if w.schemaForm {
		implied = w.implied(typed)
	}
	if part.Class != implied {
		child.Set("xsi:type", w.qualified(part.Class))
	}
	w.object(child, part)
}

// feature writes the values of an attribute, or those of a reference.
func (w *writer) feature(e *element, o *value.Object, as value.Element, values []value.Value) {
	f := as.Feature
	form := w.form(f)
	if len(values) == 0 && (w.unset(f) != nil || form.Kind == decl.XMLSimple && !f.Mult.Many() && !f.Derived) {
		values = []value.Value{value.Null}
	}
	if len(values) > 0 && w.schemaForm {
		w.checkName(o, f)
	}
	if w.nests(f) {
		for _, v := range values {
			w.part(e, as, v.(*value.Object))
		}
		return
	}
	texts := make([]string, len(values))
	for i, v := range values {
		if target, ok := v.(*value.Object); ok && f.Target() != nil {
			texts[i] = w.reference(target)
		} else if v != value.Null {
			texts[i] = w.text(o, f, v)
		}
	}
	if len(values) > 0 && form.Kind == decl.XMLAttribute && form.Name == (xml.Name{Local: "href"}) {
		w.warnOnce(f, "EMF takes an object with a value of %s for a proxy, unless it loads with OPTION_USE_ENCODED_ATTRIBUTE_STYLE")
	}
	switch {
	case len(values) == 0:
	case !w.fitsOneText(f, values, texts):
		if form.Kind == decl.XMLAttribute || form.Kind == decl.XMLSimple {
			w.unfit.Report(source.Unsupported, o.Pos, "the schema has one text for %s of %s, which cannot say %v", f, o.Name, values)
		}
		w.elementsOf(e, as, values, texts)
	case f.Target() != nil && form.Kind != "" && !form.ByID:
		w.setText(e, form, "#"+strings.Join(texts, " #"))
	default:
		w.setText(e, form, strings.Join(texts, " "))
	}
}

// checkName notes a feature that would not be found by its name in XML.
func (w *writer) checkName(o *value.Object, f *types.Feature) {
	form := w.form(f)
	placed := slices.Contains([]decl.XMLKind{"", decl.XMLElement, decl.XMLAttribute}, form.Kind) || f == w.vocabulary(o.Class).simple
	if !placed || w.Declared(f).XML.IsBookkeeping() {
		w.unfit.Report(source.Unsupported, o.Pos, "a document has no place for the values of %s", f)
	}
	for _, isElement := range []bool{true, false} {
		fits := form.Kind == "" || form.Kind != decl.XMLSimple && isElement == (form.Kind == decl.XMLElement)
		if other := w.vocabulary(o.Class).inXML[tag{form.Name, isElement}]; fits && other != nil && other != f {
			w.unfit.Report(source.Unsupported, f.Pos, "%s has the same name in XML as %s", f, other)
		}
	}
}

// fitsOneText reports whether the values of a feature go into an XML attribute, or into the text of their object's element.
func (w *writer) fitsOneText(f *types.Feature, values []value.Value, texts []string) bool {
	form := w.form(f)
	switch {
	case form.Kind == decl.XMLElement, slices.Contains(values, value.Value(value.Null)):
		return false
	case form.Name == xml.Name{Local: "xmlns"}, form.Name == xml.Name{Local: "href"} && form.Kind == "": // as attributes these mean something else
		return false
	case f.Target() != nil || !f.Mult.Many():
		return true
	}
	return form.Kind != "" && !slices.ContainsFunc(texts, func(text string) bool { return text == "" || strings.Contains(text, " ") })
}

func (w *writer) setText(e *element, form decl.XMLFeature, text string) {
	if form.Kind == decl.XMLSimple {
		e.Text = text
	} else {
		e.Set(w.prefixed(form.Name), text)
	}
}

// elementsOf writes each value of a feature that is no containment as an element.
func (w *writer) elementsOf(e *element, as value.Element, values []value.Value, texts []string) {
	f := as.Feature
	form := w.form(f)
	name, _ := w.tag(as, nil)
	for i, v := range values {
		child := e.Add(name)
		switch target, isObject := v.(*value.Object); {
		case v == value.Null:
			child.Set("xsi:nil", "true")
		case !isObject || f.Target() == nil, form.Kind == decl.XMLElement && form.ByID:
			child.Text = texts[i]
		case form.Kind == decl.XMLElement:
			child.SetIf(target.Class != f.Target(), "xsi:type", w.qualified(target.Class)).Text = "#" + texts[i]
		default:
			child.Set("xsi:type", w.qualified(target.Class)).Set("href", "#"+texts[i])
		}
	}
}

func (w *writer) text(o *value.Object, f *types.Feature, v value.Value) string {
	text, err := w.format(f, v, w.snapshot)
	if err == nil {
		err = xmltree.CheckText(text)
	}
	if err != nil {
		w.errs.Report(source.Unsupported, o.Pos, "cannot write %s of %s: %v", f, o.Name, err)
	}
	if other := w.snapshot.Object(text); w.withIDs && w.Declared(f).ID && other != nil && other != o {
		w.warnOnce(f, "a value of %s is the name of another object, which EMF reports as a clash of identifiers")
	}
	t, _ := w.DataType(f)
	if t.Name == qName {
		w.declareFor(f, text)
	}
	if t.Opaque && !t.OfSchema() {
		w.warnOnce(f, "%s has a Java type that OCL does not know, so EMF may refuse the strings that stand for its values")
	}
	return text
}

func (w *writer) warnOnce(f *types.Feature, format string) {
	if !w.warned[f] {
		w.warned[f] = true
		w.warnings.Report(source.Lossy, f.Pos, format, f)
	}
}
