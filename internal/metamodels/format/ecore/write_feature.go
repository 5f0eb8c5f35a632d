package ecore

import (
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

func dataTypeReference(t datatype.Type) string {
	if name, ok := strings.CutPrefix(t.Name, datatype.XMLPrefix); ok {
		return "ecore:EDataType " + XMLTypeURI + "#//" + name
	}
	return "ecore:EDataType " + URI + "#//" + t.Name
}

// typeReference returns the reference to the type of one value, or "" if Ecore has no such type.
func (w *writer) typeReference(t types.Type) string {
	switch t := t.(type) {
	case *types.Class:
		return w.reference("EClass", t.Package, t.Name)
	case *types.Enum:
		return w.reference("EEnum", t.Package, t.Name)
	case types.Basic:
		if t <= types.String {
			return dataTypeReference(datatype.Usual(t, true))
		}
	}
	return ""
}

// flat returns t if it is a collection that Ecore can declare by its bounds.
func (w *writer) flat(t types.Type) (types.Collection, bool) {
	c, ok := t.(types.Collection)
	return c, ok && c.Kind != types.AnyKind && w.typeReference(c.Elem) != ""
}

func writeBounds(e *element, bounds types.Range, kind types.Kind) {
	many := bounds.Upper > 1 || bounds.Upper == types.Unbounded
	e.SetIf(many && !kind.Ordered(), "ordered", "false").SetIf(many && !kind.Unique(), "unique", "false")
	e.SetIf(bounds.Lower != 0, "lowerBound", strconv.Itoa(bounds.Lower)).SetIf(bounds.Upper != 1, "upperBound", strconv.Itoa(bounds.Upper))
}

// writeSignatureType writes the type of a parameter or a result. t is nil if only its text is known.
func (w *writer) writeSignatureType(e *element, t types.Type, text string) {
	if c, ok := w.flat(t); ok {
		writeBounds(e, types.Range{Upper: types.Unbounded}, c.Kind)
		t = c.Elem
	}
	if reference := w.typeReference(t); reference != "" {
		e.Set("eType", reference)
		return
	}
	e.Set("eType", dataTypeReference(datatype.Usual(types.Any, true)))
	if t != types.Any {
		annotate(e, OwnURI, "type", text)
	}
}

func (w *writer) writeFeature(e *element, f *types.Feature, d *decl.Feature) {
	elem, mult, kind := f.Elem, f.Mult, f.Kind
	if c, ok := w.flat(elem); ok && f.Derived && !mult.Many() && mult.Allows(0) {
		elem, mult, kind = c.Elem, types.Between(0, types.Unbounded), c.Kind
	}
	if _, isClass := elem.(*types.Class); isClass {
		e.Set("xsi:type", "ecore:EReference")
	} else {
		e.Set("xsi:type", "ecore:EAttribute")
	}
	w.named(e, d.Name)
	writeBounds(e, w.bounds(e, f, mult), kind)
	switch t, isData := w.DataType(f); {
	case isData:
		e.Set("eType", dataTypeReference(t))
		if f.Mult.Many() && !f.Derived && !t.Primitive && !f.Nullable {
			annotate(e, OwnURI, "nullFree", "true")
		}
	case w.typeReference(elem) != "":
		e.Set("eType", w.typeReference(elem))
	case f.Derived:
		annotate(e.Set("eType", dataTypeReference(datatype.Usual(types.Any, true))), OwnURI, "type", d.Type.Text)
	default:
		annotate(e.Set("eType", w.typeReference(types.String)), OwnURI, "type", d.Type.Text)
		w.warnings.Report(source.Lossy, f.Pos, "Ecore has no type %s, so EMF sees the values of %s as strings of OCL", elem, f)
	}
	derived := f.Derived || inFeatureMap(w.XML(f.Owner), d.XML)
	e.SetIf(d.ReadOnly, "changeable", "false").SetIf(derived, "volatile", "true").SetIf(d.Transient || derived, "transient", "true")
	if d.Default != nil {
		e.Set("defaultValueLiteral", *d.Default)
	}
	e.SetIf(d.Unsettable, "unsettable", "true").SetIf(derived, "derived", "true")
	if d.XML != nil {
		writeXMLFeature(e, d.XML, w.targetNamespace(f.Owner))
	}
	if f.Target() != nil {
		w.writeReference(e, f, d)
	} else {
		e.SetIf(d.ID, "iD", "true")
	}
	w.writeOCL(e, PivotURI, "derivation", d.Derive)
	w.writeOCL(e, PivotURI, "initial", d.Init)
}

// bounds returns the bounds that EMF is given, and notes the multiplicity if they do not say it.
func (w *writer) bounds(e *element, f *types.Feature, mult types.Multiplicity) types.Range {
	bounds, cause := mult.Hull(), ""
	t, _ := w.DataType(f)
	_, isEnum := f.Elem.(*types.Enum)
	switch {
	case w.XML(f.Owner).IsRoot() && bounds == types.Range{Upper: 1}:
		if w.Declared(f).XML.Is(decl.XMLElement) { // as a substitute, it is as many as the element that it stands for
			bounds.Upper = unspecified
		}
	case w.Declared(f).Defaulted && bounds.Upper == 1:
		bounds.Lower = 0
	case f.Opposite != nil && f.Opposite.Containment && mult.Many():
		bounds, cause = types.Range{Lower: min(bounds.Lower, 1), Upper: 1}, "a container is one object to EMF"
	case len(mult) > 1:
		cause = "EMF knows only the range " + bounds.String()
	case (isEnum || t.Primitive) && !f.Derived && bounds == types.Range{Upper: 1}:
		cause = "EMF has no null for its type, and reads that as the default"
	}
	if cause != "" {
		annotate(e, OwnURI, "multiplicity", mult.String())
		w.warnings.Report(source.Lossy, f.Pos, "the multiplicity of %s is %s, but %s", f, mult, cause)
	}
	return bounds
}

func (w *writer) writeReference(e *element, f *types.Feature, d *decl.Feature) {
	reference := func(kind string, f *types.Feature) string {
		return w.reference(kind, f.Owner.Package, f.Owner.Name, f.Name)
	}
	e.SetIf(f.Containment, "containment", "true")
	if d.Attribute && !f.Derived {
		annotate(e, OwnURI, "attribute", "true")
	}
	if d.Back != nil {
		annotate(e, OppositeURI, "body", d.Back.Name)
		annotate(e, OppositeURI, "upper", map[bool]string{false: "1", true: "*"}[d.Back.Many])
		annotate(e, OppositeURI, "ordered", strconv.FormatBool(d.Back.Ordered))
	}
	if f.Opposite != nil {
		e.Set("eOpposite", reference("EReference", f.Opposite))
	}
	if f.Opposite == f || f.Opposite != nil && f.Repeats() {
		w.warnings.Report(source.Lossy, f.Pos, "EMF does not support %s, which is its own opposite or has an opposite and is not unique", f)
	}
	var keys []string
	for _, name := range d.Keys {
		if key := f.Target().Feature(name.Text); key != nil {
			keys = append(keys, reference("EAttribute", key))
		}
	}
	e.SetIf(len(keys) > 0, "eKeys", strings.Join(keys, " "))
}
