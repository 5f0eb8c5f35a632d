package xmi

import (
	"context"
	"math"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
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
	schemaForm     bool // the names and forms are those of ExtendedMetaData
	withIDs        bool // the file is XMI
	snapshot       *value.Snapshot
	evaluator      *eval.Evaluator
	paths          map[*value.Object]place
	identified     map[string]int // how many objects have each value of an iD attribute
	names          objectNames
	used           map[*decl.Package]bool
	unqualified    *decl.Package // the used one that has no namespace
	foreign        [][2]string   // the prefixes and URIs of namespaces that no package has
	substitutes    map[substitution]*types.Feature
	warned         map[*types.Feature]bool
	errs, warnings source.Errors
	unfit          source.Errors // what only plain XMI can hold
}

// A place is the last segment of the path to an object, and the object before it.
type place struct {
	outer   *value.Object
	segment string
}

// Write returns a snapshot of m as XMI, with the names and forms of the XML Schema that m is derived from, if any.
// Every object has its name as its xmi:id, and every value is written, even one that equals the default.
// path is where the file will be. If it is "", the file is taken to be beside its metamodel.
func Write(path string, s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
	c := newCodec(m)
	w := &writer{codec: c, snapshot: s, schemaForm: c.ofSchema, withIDs: true}
	data, err := w.write(path)
	if err == nil && len(w.unfit) > 0 {
		cause := w.unfit[0]
		w = &writer{codec: c, snapshot: s, withIDs: true}
		w.warnings.Report(source.Lossy, cause.Pos, "%s, so the file is plain XMI, which EMF loads only without OPTION_EXTENDED_META_DATA", cause.Message)
		data, err = w.write(path)
	}
	return data, w.warnings, err
}

// WriteXML is Write for a document that has nothing of XMI, so that it can follow a schema.
func WriteXML(path string, s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
	w := &writer{codec: newCodec(m), snapshot: s, schemaForm: true}
	data, err := w.write(path)
	if err == nil && len(w.unfit) > 0 {
		return nil, nil, w.unfit[0].WithHint("an .xmi file can hold the snapshot")
	}
	return data, w.warnings, err
}

func (w *writer) write(path string) ([]byte, error) {
	w.evaluator, w.paths, w.names = eval.New(context.Background(), w.snapshot), map[*value.Object]place{}, objectNames{}
	w.used, w.substitutes, w.warned = map[*decl.Package]bool{}, map[substitution]*types.Feature{}, map[*types.Feature]bool{}
	w.declareKept()
	roots := w.arrange()
	if err := w.errs.Err(); err != nil {
		return nil, err
	}
	var elements []*element
	if tops, enveloped := w.placeRoots(roots); enveloped {
		elements = []*element{w.envelope(tops)}
	} else {
		elements = seq.Map(tops, w.top)
	}
	if err := w.errs.Err(); err != nil {
		return nil, err
	}
	return w.document(elements, path)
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
func (w *writer) nests(f *types.Feature) bool { return f.Containment && w.isSettable(f) }

// isSettable reports whether EMF takes values for f from a file. Those of an abstract element come through its substitutes.
func (w *writer) isSettable(f *types.Feature) bool {
	return !w.Declared(f).ReadOnly || w.form(f).Kind == decl.XMLElement
}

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

// identifier returns the value of the iD attribute by which EMF finds an object, or "".
func (w *writer) identifier(o *value.Object) string {
	f := seq.Find(o.Class.Features, func(f *types.Feature) bool { return w.Declared(f).ID })
	if f == nil || f.Derived || f.Mult.Many() || len(o.Stored(f)) != 1 {
		return ""
	}
	text, _ := w.format(f, o.Stored(f)[0], w.snapshot) // a fault is reported where the value is written
	return text
}

// reference returns the name of an object or, without xmi:id, its identifier. It returns the path if that would be misread in a list of references.
func (w *writer) reference(o *value.Object) string {
	isDocument := w.schemaForm && w.XML(o.Class).IsRoot() // that may have no element to bear its name
	if w.withIDs && xmltree.IsName(o.Name) && !isDocument {
		return o.Name
	}
	if !w.withIDs && w.identified == nil {
		w.identified = map[string]int{}
		for _, other := range w.snapshot.Objects {
			w.identified[w.identifier(other)]++
		}
	}
	if id := w.identifier(o); w.identified[id] == 1 && xmltree.IsName(id) {
		return id
	}
	var segments []string
	for ; o != nil; o = w.paths[o].outer {
		segments = append(segments, w.paths[o].segment)
	}
	slices.Reverse(segments)
	return "/" + strings.Join(segments, "/")
}

func (w *writer) object(e *element, o *value.Object) {
	if w.withIDs {
		e.Set("xmi:id", o.Name)
	} else {
		w.names[o.Class.Name] = append(w.names[o.Class.Name], o.Name)
	}
	unchangeable := xmltree.New("values")
	recorded := w.sequence(o)
	e.Mixed = w.schemaForm && w.vocabulary(o.Class).mixed
	for _, f := range o.Class.Features {
		if len(recorded.rest) > 0 {
			w.writeForeign(e, o, recorded, w.placeOf(o.Class, f))
		}
		values, own := w.values(o, f), value.Element{Feature: f}
		switch {
		case len(values) > 1 && !f.Mult.Many():
			w.errs.Report(source.Unsupported, o.Pos, "XMI cannot hold the %d values that %s has for %s, which takes one", len(values), o.Name, f)
		case f.Opposite != nil && f.Opposite.Containment: // the other end says it
		case recorded.has(f):
			w.writeThrough(e, o, recorded, f)
		case w.isSettable(f):
			w.feature(e, o, own, values)
		case len(values) > 0 && values[0] != w.unset(f):
			w.feature(unchangeable, o, own, values)
			w.warnOnce(f, "EMF cannot set %s, so its values are in an xmi:Extension that only oclfind reads")
		case !w.schemaForm || len(values) == 0:
			w.feature(unchangeable, o, own, values)
		}
	}
	w.writeForeign(e, o, recorded, math.MaxInt)
	if len(unchangeable.Attrs)+len(unchangeable.Children) > 0 {
		e.Add("xmi:Extension").Set("extender", ecore.OwnURI).Children = []*element{unchangeable}
		if !w.withIDs {
			w.unfit.Report(source.Unsupported, o.Pos, "XML has no place for the values that %s has for features that are not changeable", o.Name)
		}
	}
	if simple := w.vocabulary(o.Class).simple; w.schemaForm && simple != nil && len(e.Children) > 0 {
		w.unfit.Report(source.Unsupported, o.Pos, "the element of %s holds the text of %s, so it cannot hold the element %s", o.Name, simple, e.Children[0].Name.Local)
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
	derived := w.derive(w.evaluator, o, f)
	values := []value.Value{derived}
	if many, ok := derived.(*value.Collection); ok {
		values = many.Elems
	}
	return seq.Filter(values, func(v value.Value) bool {
		if _, special := v.(value.Special); special || f.Target() != nil {
			return !special
		}
		text, err := w.format(f, v, w.snapshot)
		return err == nil && xmltree.CheckText(text) == nil
	})
}
