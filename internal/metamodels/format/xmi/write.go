package xmi

import (
	"context"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type writer struct {
	*codec
	snapshot       *value.Snapshot
	evaluator      *eval.Evaluator
	paths          map[*value.Object]place
	used           map[*decl.Package]bool
	warned         map[*types.Feature]bool
	errs, warnings source.Errors
}

// A place is the last segment of the path to an object, and the object before it.
type place struct {
	outer   *value.Object
	segment string
}

// Write returns a snapshot of m as XMI. Every object has its name as its
// xmi:id, and every value is written, even one that equals the default.
// path is where the file will be. If it is "", the file is taken to be beside its metamodel.
func Write(path string, s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
	w := &writer{
		codec: newCodec(m), snapshot: s, evaluator: eval.New(context.Background(), s),
		paths: map[*value.Object]place{}, used: map[*decl.Package]bool{}, warned: map[*types.Feature]bool{},
	}
	roots := w.arrange()
	if err := w.errs.Err(); err != nil {
		return nil, nil, err
	}
	elements := make([]*element, len(roots))
	for i, root := range roots {
		elements[i] = xmltree.New(w.qualified(root.Class))
		w.object(elements[i], root)
	}
	if err := w.errs.Err(); err != nil {
		return nil, nil, err
	}
	var namespaces [][2]string
	var locations []string
	for _, p := range w.Packages {
		if w.used[p] {
			namespaces = append(namespaces, [2]string{p.Prefix, p.URI})
		}
		if w.used[p] && p.Location != "" {
			locations = append(locations, p.URI, schemaLocation(p, path))
		}
	}
	data, err := xmltree.Document(elements, namespaces, strings.Join(locations, " ")).Bytes()
	return data, w.warnings, err
}

// schemaLocation returns the URI by which the file at path finds a package. EMF resolves it
// against the name by which the file was opened, as text, so links are not followed here.
func schemaLocation(p *decl.Package, path string) string {
	from, err := filepath.Abs(filepath.Dir(path))
	if path == "" || p.Folder == "" || err != nil || from == p.Folder {
		return p.Location
	}
	way, err := filepath.Rel(from, p.Folder)
	folder := url.URL{Path: filepath.ToSlash(way)}
	if err != nil { // they are on different drives
		folder = url.URL{Scheme: "file", Path: "/" + filepath.ToSlash(p.Folder)}
	}
	return folder.String() + "/" + p.Location
}

// nests reports whether the values of f are written inside their owner.
func (w *writer) nests(f *types.Feature) bool { return f.Containment && !w.Declared(f).ReadOnly }

// arrange gives each object its place, and returns the roots.
func (w *writer) arrange() []*value.Object {
	var roots []*value.Object
	for _, o := range w.snapshot.Objects {
		switch {
		case len(o.Containers) > 1:
			w.errs.Report(source.Unsupported, o.Pos, "XMI cannot hold %s, which is contained in both %s and %s", o.Name, o.Containers[0].Object.Name, o.Containers[1].Object.Name)
			return nil
		case len(o.Containers) == 0 || !w.nests(o.Containers[0].Feature):
			w.paths[o] = place{segment: strconv.Itoa(len(roots))}
			roots = append(roots, o)
		}
	}
	for rest := slices.Clone(roots); len(rest) > 0; rest = rest[1:] {
		for _, f := range rest[0].Class.Features {
			if !w.nests(f) {
				continue
			}
			for i, v := range rest[0].Stored(f) {
				segment := "@" + w.Name(f.Name)
				if f.Mult.Many() {
					segment += "." + strconv.Itoa(i)
				}
				w.paths[v.(*value.Object)] = place{rest[0], segment}
				rest = append(rest, v.(*value.Object))
			}
		}
	}
	if i := slices.IndexFunc(w.snapshot.Objects, func(o *value.Object) bool { return w.paths[o] == place{} }); i >= 0 {
		w.errs.Report(source.Unsupported, w.snapshot.Objects[i].Pos, "XMI cannot hold %s, since the containment links above it form a cycle", w.snapshot.Objects[i].Name)
	}
	return roots
}

func (w *writer) qualified(class *types.Class) string {
	p := w.Package(class.Package)
	w.used[p] = true
	return p.Prefix + ":" + w.Name(class.Name)
}

// reference returns the name of an object, or its path if the name would be misread in a list of references.
func (w *writer) reference(o *value.Object) string {
	if xmltree.IsName(o.Name) {
		return o.Name
	}
	var segments []string
	for ; o != nil; o = w.paths[o].outer {
		segments = append(segments, w.paths[o].segment)
	}
	slices.Reverse(segments)
	return "/" + strings.Join(segments, "/")
}

func (w *writer) object(e *element, o *value.Object) {
	e.Set("xmi:id", o.Name)
	unchangeable := xmltree.New("values")
	for _, f := range o.Class.Features {
		values := w.values(o, f)
		switch {
		case len(values) > 1 && !f.Mult.Many():
			w.errs.Report(source.Unsupported, o.Pos, "XMI cannot hold the %d values that %s has for %s, which takes one", len(values), o.Name, f)
		case f.Opposite != nil && f.Opposite.Containment: // the other end says it
		case w.nests(f):
			for _, v := range values {
				part, child := v.(*value.Object), e.Add(w.Name(f.Name))
				if part.Class != f.Target() {
					child.Set("xsi:type", w.qualified(part.Class))
				}
				w.object(child, part)
			}
		case w.Declared(f).ReadOnly:
			w.feature(unchangeable, o, f, values)
			if len(values) > 0 && values[0] != w.unset(f) {
				w.warnOnce(f, "EMF cannot set %s, so its values are in an xmi:Extension that only oclfind reads")
			}
		default:
			w.feature(e, o, f, values)
		}
	}
	if len(unchangeable.Attrs)+len(unchangeable.Children) > 0 {
		e.Add("xmi:Extension").Set("extender", ecore.OwnURI).Children = []*element{unchangeable}
	}
}

// values returns the values to write for a feature. A derived feature has some only if its derivation is
// in another file than the Ecore one, since EMF then takes it for a stored feature.
func (w *writer) values(o *value.Object, f *types.Feature) []value.Value {
	if !f.Derived {
		return o.Stored(f)
	}
	d := w.Declared(f)
	if d.Derive == nil || d.ReadOnly || d.Derive.Pos().File == d.Name.Pos.File || w.Package(f.Owner.Package).Location == "" || o.Class.Feature(f.Name) != f {
		return nil
	}
	switch v := w.derive(w.evaluator, o, f).(type) {
	case value.Special:
		return nil
	case *value.Collection:
		return slices.DeleteFunc(slices.Clone(v.Elems), func(elem value.Value) bool { return elem == value.Null })
	default:
		return []value.Value{v}
	}
}

// feature writes the values of an attribute, or references to those of a reference.
func (w *writer) feature(e *element, o *value.Object, f *types.Feature, values []value.Value) {
	name := w.Name(f.Name)
	reservedName := name == "href" || name == "xmlns" // as attributes these mean something else
	if len(values) == 0 && w.unset(f) != nil {
		values = []value.Value{value.Null}
	}
	var references []string
	for _, v := range values {
		if target, ok := v.(*value.Object); ok && f.Target() != nil && reservedName {
			e.Add(name).Set("xsi:type", w.qualified(target.Class)).Set("href", "#"+w.reference(target))
		} else if ok && f.Target() != nil {
			references = append(references, w.reference(target))
		} else if v == value.Null {
			e.Add(name).Set("xsi:nil", "true")
		} else if text, ok := w.text(o, f, v); ok && (f.Mult.Many() || reservedName) {
			e.Add(name).Text = text
		} else if ok {
			e.Set(name, text)
		}
	}
	e.SetIf(len(references) > 0, name, strings.Join(references, " "))
}

func (w *writer) text(o *value.Object, f *types.Feature, v value.Value) (string, bool) {
	text, err := w.format(f, v, w.snapshot)
	if err == nil {
		err = xmltree.CheckText(text)
	}
	if err != nil && !f.Derived {
		w.errs.Report(source.Unsupported, o.Pos, "cannot write %s of %s: %v", f, o.Name, err)
	}
	if other := w.snapshot.Object(text); w.Declared(f).ID && other != nil && other != o {
		w.warnOnce(f, "a value of %s is the name of another object, which EMF reports as a clash of identifiers")
	}
	if t, _ := w.DataType(f); t.Opaque {
		w.warnOnce(f, "%s has a Java type that OCL does not know, so EMF may refuse the strings that stand for its values")
	}
	return text, err == nil
}

func (w *writer) warnOnce(f *types.Feature, format string) {
	if !w.warned[f] {
		w.warned[f] = true
		w.warnings.Report(source.Lossy, f.Pos, format, f)
	}
}
