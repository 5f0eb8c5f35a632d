package xmi

import (
	"path"
	"path/filepath"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A document is a file of the snapshot, which EMF calls a resource. Identifiers and paths count within it.
type document struct {
	top         *element
	roots       []*value.Object
	reserved    map[string]bool          // the values of xmi:id
	xmiIDs      map[string]*value.Object // by those
	ids         map[string]*value.Object // by xmi:uuid, and by the value of an iD attribute
	locations   map[string]string        // see [schemaLocations]
	names       objectNames
	plain       bool // it has the names of Ecore, where those of an XML Schema would mean something else
	broken      bool // it has errors, so paths would lead to the wrong objects or to none
	isMetamodel bool // it is an Ecore file, and only what references lead to is read
}

// identify notes an identifier. Of two objects that have it the first is found, as in EMF.
func (d *document) identify(id string, o *value.Object) {
	if d.ids[id] == nil {
		d.ids[id] = o
	}
}

func (d *document) reserve(e *element) {
	if id := e.Attr(xmltree.XMI, "id"); id != nil {
		d.reserved[id.Value] = true
	}
	for _, child := range e.Children {
		d.reserve(child)
	}
}

// isItself reports whether a URI at pos is the name of the file that it is in.
func isItself(uri string, pos source.Pos) bool {
	return path.Clean(xmltree.DecodeURI(uri)) == filepath.Base(pos.File.Name)
}

// documentAt returns the document that a URI names at pos, and reads it into the snapshot
// if that has not been done. It returns nil if there is none; that has been reported.
func (r *reader) documentAt(uri string, pos source.Pos) *document {
	if uri == "" || isItself(uri, pos) {
		return r.documents[pos.File]
	}
	top, err := r.set.open(uri, pos)
	r.errs.Add(err)
	if top == nil {
		r.stopped = r.stopped || err != nil && source.First(err).Code == source.Limit
		return nil
	}
	if r.documents[top.Pos.File] == nil {
		r.readDocument(top)
	}
	return r.documents[top.Pos.File]
}

func (r *reader) newDocument(top *element) *document {
	d := &document{top: top, locations: schemaLocations(top), reserved: map[string]bool{}, xmiIDs: map[string]*value.Object{}, ids: map[string]*value.Object{}}
	r.documents[top.Pos.File] = d
	return d
}

// readDocument makes the objects of a file. Its references are followed later.
func (r *reader) readDocument(top *element) {
	d, faults := r.newDocument(top), len(r.errs)
	d.reserve(top)
	for id := range d.reserved {
		r.reserved[id] = true
	}
	d.names = readObjectNames(top)
	for _, names := range d.names {
		for _, name := range names {
			r.reserved[name] = true
		}
	}
	d.plain = d.names == nil && r.isPlain(top)
	for _, root := range top.Roots() {
		if !isEnvelope(root) {
			d.roots = append(d.roots, r.root(root))
			continue
		}
		for _, e := range root.Children {
			d.roots = append(d.roots, r.object(e, nil, nil))
		}
	}
	d.broken = len(r.errs) > faults
}
