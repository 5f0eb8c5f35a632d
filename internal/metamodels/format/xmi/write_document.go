package xmi

import (
	"bytes"
	"encoding/xml"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file writes the top of a document: its roots, namespaces and the names of its objects.

// A top says how an object without a container is written.
type top struct {
	object *value.Object
	global *types.Feature // the element of a document root that it is written as, or that it has if it is such a root
}

// topOf returns the form of a root. ok is false if EMF would not read it at the top of a document.
func (w *writer) topOf(o *value.Object) (t top, ok bool) {
	t.object = o
	switch {
	case !w.schemaForm:
		return t, true
	case w.XML(o.Class).IsRoot():
		set := seq.Filter(o.Class.Features, func(f *types.Feature) bool {
			return len(o.Stored(f)) > 1 || len(o.Stored(f)) == 1 && o.Stored(f)[0] != w.unset(f)
		})
		if len(set) != 1 || len(o.Stored(set[0])) != 1 || !slices.Contains(w.elements, set[0]) || w.Declared(set[0]).ReadOnly {
			return t, false
		}
		t.global = set[0]
		return t, w.startsDocument(t.global)
	case w.documentRoots[w.typeName(o.Class).Space] == nil:
		return t, o.Class != w.Builtin(ecore.AnyType) && xmltree.IsName(w.typeName(o.Class).Local)
	}
	t.global = w.elementFor(o.Class, func(f *types.Feature) bool { return f.Target() != w.Builtin("EObject") && w.startsDocument(f) })
	return t, t.global != nil
}

// startsDocument reports whether EMF finds the document root of a global element by the namespace of that element.
func (w *writer) startsDocument(global *types.Feature) bool {
	return w.documentRoots[w.Declared(global).XML.Name.Space] == global.Owner
}

// elementFor returns the global element with the narrowest type that can hold an instance of a class and passes a test, or nil.
func (w *writer) elementFor(class *types.Class, test func(*types.Feature) bool) (best *types.Feature) {
	for _, f := range w.elements {
		if f.Containment && !w.Declared(f).ReadOnly && class.Is(f.Target()) && (best == nil || !best.Target().Is(f.Target())) && test(f) {
			best = f
		}
	}
	return best
}

// placeRoots gives the roots their paths. It returns their forms, and whether they need an envelope.
func (w *writer) placeRoots(roots []*value.Object) (tops []top, enveloped bool) {
	for _, o := range roots {
		t, ok := w.topOf(o)
		if !ok && !enveloped {
			w.warnings.Report(source.Lossy, o.Pos, "%s is in no element that a document of the schema can start with, so the roots are written inside an EAnnotation", o.Name).
				WithHint("EMF loads that file, but it does not follow the schema; one %s that contains every other object does", w.rootName(o))
		}
		tops, enveloped = append(tops, t), enveloped || !ok
	}
	if !enveloped && !w.withIDs && len(roots) != 1 {
		w.warnings.Report(source.Lossy, source.Pos{}, "an XML document has one root and the snapshot has %d, so they are written inside an EAnnotation", len(roots))
		enveloped = true
	}
	for i, t := range tops {
		segment := strconv.Itoa(i)
		if enveloped {
			segment = "0/@contents." + segment
		} else if t.global != nil && t.global.Owner != t.object.Class {
			segment += "/@" + w.Name(t.global.Name)
		}
		w.paths[t.object] = place{segment: segment}
	}
	return tops, enveloped
}

func (w *writer) rootName(o *value.Object) string {
	if root := w.documentRoots[w.typeName(o.Class).Space]; root != nil {
		return root.Name
	}
	return "object"
}

// envelope holds roots that EMF cannot read at the top of a document. Where a package has a document root, EMF takes the
// name of a top element for that of a global one, whatever its xsi:type. The contents of an annotation can be any objects.
func (w *writer) envelope(tops []top) *element {
	e := xmltree.New(w.prefixed(xml.Name{Space: ecore.URI, Local: "EAnnotation"})).Set("source", ecore.OwnURI)
	for _, t := range tops {
		w.object(e.Add("contents").Set("xsi:type", w.qualified(t.object.Class)), t.object)
	}
	return e
}

// top writes a root.
func (w *writer) top(t top) *element {
	if t.global == nil {
		e := xmltree.New(w.qualified(t.object.Class))
		w.object(e, t.object)
		return e
	}
	holder, root := xmltree.New(""), t.global.Owner
	w.use(root)
	if t.object.Class == root {
		w.names[root.Name] = append(w.names[root.Name], t.object.Name)
		w.feature(holder, t.object, value.Element{Feature: t.global}, t.object.Stored(t.global))
	} else {
		w.names[root.Name] = append(w.names[root.Name], "")
		w.part(holder, value.Element{Feature: t.global}, t.object)
	}
	if len(holder.Children) == 0 { // its value has been refused
		return holder
	}
	return holder.Children[0]
}

// use notes that the document needs the package of a class.
func (w *writer) use(class *types.Class) {
	p := w.Package(class.Package)
	w.used[p] = true
	if w.schemaForm && w.typeName(class).Space == "" {
		w.unqualified = p
	}
}

// qualified returns the name of a class with its prefix.
func (w *writer) qualified(class *types.Class) string {
	w.use(class)
	p, name := w.Package(class.Package), w.typeName(class)
	if found, inSpace := w.classesNamed(name, false); w.schemaForm && inSpace && found[0] != class {
		w.unfit.Report(source.Unsupported, class.Pos, "%s has the same name in XML as %s", class, found[0])
	}
	switch {
	case !w.schemaForm && class == w.Builtin(ecore.AnyType):
		return w.prefixed(xml.Name{Space: ecore.XMLTypeURI, Local: ecore.AnyType})
	case !w.schemaForm:
		return p.Prefix + ":" + w.Name(class.Name)
	case name.Space != p.URI, p.URI == ecore.XMLNamespace:
		return w.prefixed(name)
	}
	return p.Prefix + ":" + name.Local
}

// prefixed returns a name with the prefix of its namespace.
func (w *writer) prefixed(name xml.Name) string {
	if !xmltree.IsName(name.Local) && name.Local != "" {
		w.unfit.Report(source.Unsupported, source.Pos{}, "XML does not take the name %q", name.Local)
	}
	switch name.Space {
	case "":
		return name.Local
	case ecore.XMLNamespace:
		return "xml:" + name.Local
	}
	if p := w.packageWithURI(name.Space); p != nil {
		w.used[p] = true
		return p.Prefix + ":" + name.Local
	}
	i := slices.IndexFunc(w.foreign, func(n [2]string) bool { return n[1] == name.Space })
	if i < 0 {
		prefix := map[string]string{ecore.URI: "ecore", schemaNamespace: "xs"}[name.Space]
		if prefix == "" {
			prefix = "ns" + strconv.Itoa(len(w.foreign)+1)
		}
		i, w.foreign = len(w.foreign), append(w.foreign, [2]string{decl.FreeName(prefix, w.hasPrefix), name.Space})
	}
	return w.foreign[i][0] + ":" + name.Local
}

// document returns the file that holds some elements, and that will be at path.
func (w *writer) document(elements []*element, path string) ([]byte, error) {
	var namespaces [][2]string
	var locations []string
	var kept map[string]string
	if w.schemaForm {
		kept = w.snapshot.Schemas
	}
	for _, space := range slices.Sorted(maps.Keys(kept)) {
		if space != "" {
			locations = append(locations, space, kept[space])
		}
	}
	for _, p := range w.Packages {
		if !w.used[p] || p == w.unqualified || p.URI == ecore.XMLNamespace {
			continue
		}
		namespaces = append(namespaces, [2]string{p.Prefix, p.URI})
		if p.Location != "" && kept[p.URI] == "" {
			locations = append(locations, p.URI, schemaLocation(p, path))
		}
	}
	e := xmltree.Document(elements, append(namespaces, w.foreign...), strings.Join(locations, " "))
	if p := w.unqualified; p != nil && p.Location != "" && kept[""] == "" {
		e.Set("xsi:noNamespaceSchemaLocation", schemaLocation(p, path))
	}
	e.SetIf(kept[""] != "", "xsi:noNamespaceSchemaLocation", kept[""])
	if !w.withIDs {
		e.Attrs = slices.DeleteFunc(e.Attrs, func(a xmltree.Attr) bool { return a.Name.Local == "xmi:version" || a.Name.Local == "xmlns:xmi" })
	}
	data, err := e.Bytes()
	w.names.dropUsual(w.codec)
	// In XMI the instruction also tells the reader that the names are those of the schema.
	if len(w.names) > 0 || w.schemaForm && w.withIDs {
		data = bytes.Replace(data, []byte(xml.Header), []byte(xml.Header+w.names.instruction()), 1)
	}
	return data, err
}
