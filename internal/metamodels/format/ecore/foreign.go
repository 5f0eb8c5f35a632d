package ecore

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// This file carries documentation, messages and the annotations of other tools from the reader to the writer.

const (
	constraintsKey = "constraints"
	messageSuffix  = "$message"
)

// delegateKeys name the engines that evaluate a package's OCL. The writer sets them itself.
var delegateKeys = []string{"invocationDelegates", "settingDelegates", "validationDelegates"}

// annotated holds the features of Ecore whose values may have annotations, apart from packages.
var annotated = []string{"eClassifiers", "eStructuralFeatures", "eOperations", "eParameters", "eLiterals", "eTypeParameters"}

// keepAnnotations keeps the foreign annotations of a package or of an element in it, and those of its members.
func (r *reader) keepAnnotations(e *element, pkg string, isPackage bool) {
	var of source.Pos
	if name := e.Attr("", "name"); !isPackage && name != nil {
		of = name.ValuePos
	} else if !isPackage {
		of = e.Pos
	}
	for _, a := range e.All("eAnnotations") {
		if kept, ok := r.foreign(e, a); ok {
			kept.Of, kept.Package = of, pkg
			r.model.Annotations = append(r.model.Annotations, kept)
		}
	}
	for _, child := range e.Children {
		if slices.Contains(annotated, child.Name.Local) {
			r.keepAnnotations(child, pkg, false)
		}
	}
}

// foreign returns the part of an annotation of e that does not go into the model. ok is false if there is none.
func (r *reader) foreign(e, a *element) (kept decl.Annotation, ok bool) {
	uri := a.Get("source")
	kept = decl.Annotation{Pos: a.Pos, Source: uri}
	for _, one := range entries(a) {
		kept.Details = append(kept.Details, [2]string{one.key.Text, one.value.Text})
	}
	switch {
	case strings.HasPrefix(uri, OwnURI), strings.HasPrefix(uri, emofURI), uri == extendedMeta, eclipseSource().MatchString(uri):
		return kept, false
	case uri == URI:
		for i, d := range kept.Details {
			if d[0] == constraintsKey {
				kept.Details[i][1] = strings.Join(r.withoutOCL(e, strings.Fields(d[1])), " ")
			}
		}
		kept.Details = seq.Filter(kept.Details, func(d [2]string) bool { return d[1] != "" && !slices.Contains(delegateKeys, d[0]) })
	case oclSource().MatchString(uri) && !otherSource().MatchString(uri):
		kept.Details = seq.Filter(kept.Details, func(d [2]string) bool { return aboutConstraint().MatchString(d[0]) })
		if seq.All(kept.Details, func(d [2]string) bool { return strings.HasSuffix(d[0], messageSuffix) }) {
			kept.Source = PivotURI // That is where their constraints are written.
		}
	default:
		kept.Partial = len(a.Children) > len(kept.Details) || a.Attr("", "references") != nil
		return kept, true
	}
	return kept, len(kept.Details) > 0
}

// withoutOCL returns those of some constraints of e that only Java can check.
func (r *reader) withoutOCL(e *element, names []string) []string {
	texts := r.oclTexts(e)
	return seq.Filter(names, func(name string) bool {
		return !slices.ContainsFunc(texts, func(text oclText) bool { return text.key.Text == name && text.expr != nil })
	})
}

// writeAnnotations adds the foreign annotations to the elements that have been written, and warns of those that have no place.
func (w *writer) writeAnnotations() {
	var lost []decl.Annotation
	for _, a := range w.declared.Annotations {
		e := w.written[a.Of]
		if a.Of == (source.Pos{}) {
			e = w.packages[a.Package]
		}
		if e == nil || a.Partial {
			lost = append(lost, a)
		}
		if e != nil {
			writeAnnotation(e, a)
		}
	}
	if len(lost) > 0 {
		w.warnings.Report(source.Lossy, lost[0].Pos,
			"annotations that hold or refer to elements, or whose element is not written, are left out in whole or in part: this is the first of %d", len(lost))
	}
}

// writeAnnotation adds an annotation to e. One that shares its source with what the writer states is merged with that.
func writeAnnotation(e *element, a decl.Annotation) {
	var holder *element
	if own := annotations(e, a.Source); len(own) > 0 && (a.Source == URI || a.Source == PivotURI) {
		holder = own[0]
	} else {
		holder = e.Add("eAnnotations").SetIf(a.Source != "", "source", a.Source)
	}
	for _, d := range a.Details {
		listed := seq.Find(holder.All("details"), func(other *element) bool { return other.Get("key") == constraintsKey })
		if a.Source != URI || d[0] != constraintsKey || listed == nil {
			addDetail(holder, d[0], d[1])
			continue
		}
		names := listed.Attr("", "value")
		names.Value = strings.Join(seq.AppendNew(strings.Fields(names.Value), strings.Fields(d[1])...), " ")
	}
}
