// Package xmi reads and writes snapshots as EMF saves them: as XMI in one file or several,
// and as the documents of the XML Schema that a metamodel is derived from.
package xmi

import (
	"encoding/xml"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type element = xmltree.Element

// A slot is a feature of an object.
type slot struct {
	object  *value.Object
	feature *types.Feature
}

// A reader turns a document, and those that it refers to, into a snapshot.
type reader struct {
	*codec
	set            *fileSet
	first          *element // the root element of the file that was given
	snapshot       *value.Snapshot
	errs, warnings source.Errors
	warned         map[string]bool
	stopped        bool // a limit has been reached
	documents      map[*source.File]*document
	reserved       map[string]bool // the names that the files give their objects
	counts         map[string]int  // of the names made from each stem
	forwards       []forward
	waiting        map[slot][]forward // the parts of a containment, from the first that is given by a reference
	depth          int                // of the containments whose parts are being looked for
	entries        map[*value.Object][]entry
	aliases        map[alias]bool                    // those that have been reported
	prefixes       map[string]string                 // of the QNames of each namespace
	foreign        map[*value.Object][]value.Element // the attributes that no feature holds
	finder         finder
	metamodels     metamodels
}

// Read reads a snapshot of m from a file and those that it refers to, and warns of data that the
// model has no place for. An object is named by its xmi:id, or else by its class and a number.
func Read(path string, data []byte, m *core.Model, options ecore.Options) (*value.Snapshot, source.Errors, error) {
	top, err := xmltree.Parse(path, data)
	if err != nil {
		return nil, nil, err
	}
	c := newCodec(m)
	set := &fileSet{Options: options, parsed: map[string]parsedFile{options.Files.Absolute(path): {top: top}}, located: map[[2]string]*located{}, size: int64(len(data))}
	r := c.read(set, top, nil)
	if len(r.errs) == 0 && r.finder.needsDraft {
		r = c.read(set, top, r.snapshot)
	}
	if err := r.errs.Err(); err != nil {
		return nil, nil, err
	}
	r.noteReferred()
	return r.snapshot, r.warnings, nil
}

// noteReferred records which objects are not in the file that was given.
func (r *reader) noteReferred() {
	r.snapshot.Referred = map[*value.Object]bool{}
	for _, o := range r.snapshot.Objects {
		if o.Pos.File != nil && o.Pos.File != r.first.Pos.File {
			r.snapshot.Referred[o] = true
		}
	}
	for _, o := range r.metamodels.predefined {
		r.snapshot.Referred[o] = true
	}
}

// read makes one pass over the documents. In a second pass, draft is the result of the first, in which derived keys are computed.
func (c *codec) read(set *fileSet, top *element, draft *value.Snapshot) *reader {
	r := &reader{
		codec: c, set: set, first: top, snapshot: &value.Snapshot{}, warned: map[string]bool{}, documents: map[*source.File]*document{}, reserved: map[string]bool{},
		counts: map[string]int{}, waiting: map[slot][]forward{}, entries: map[*value.Object][]entry{}, finder: newFinder(draft),
		foreign: map[*value.Object][]value.Element{}, aliases: map[alias]bool{}, prefixes: map[string]string{},
		metamodels: metamodels{ecore.NewResolver(c.model.Decl, set.Options), map[*element]*value.Object{}, map[string]*value.Object{}},
	}
	r.readDocument(top)
	r.keepSchemas(r.documents[top.Pos.File])
	for i := 0; i < len(r.forwards) && !r.stopped; i++ { // another file adds its own
		switch m := r.forwards[i]; {
		case r.documents[m.pos.File].broken:
		case m.feature.Containment:
			r.parts(m.slot)
		default:
			r.settle(m)
		}
	}
	if len(r.errs) == 0 {
		r.snapshot.Finish()
		for _, a := range c.model.Associations {
			r.checkLinkOrder(a)
		}
	}
	return r
}

// isPlain reports whether a document is XMI whose roots have the names of classes.
func (r *reader) isPlain(top *element) bool {
	return top.Attr(xmltree.XMI, "version") != nil && !slices.ContainsFunc(top.Roots(), func(e *element) bool { return r.inEcore[e.Name.Local] == nil })
}

// isEnvelope reports whether an element only holds objects that cannot be the root of a document; see [writer.envelope].
func isEnvelope(e *element) bool {
	return e.Name == xml.Name{Space: ecore.URI, Local: "EAnnotation"} && e.Get("source") == ecore.OwnURI
}

// root reads an element at the top of a document. For a global element of a schema, the result is a document root that holds it.
func (r *reader) root(e *element) *value.Object {
	d := r.documents[e.Pos.File]
	global := r.globals[tag{e.Name, true}]
	classes, _ := r.classesNamed(e.Name, d.plain)
	if _, _, typed := e.Type(); global == nil && !typed && len(classes) == 0 {
		global = seq.Find(r.elements, func(f *types.Feature) bool { return r.Declared(f).XML.Name.Local == e.Name.Local })
		if global == nil && len(r.elements) > 0 {
			names := seq.Map(r.elements, func(f *types.Feature) string { return r.Declared(f).XML.Name.Local })
			r.errs.Report(source.UnknownName, e.Pos, "the model has no global element or class %q", e.Name.Local).Suggest(e.Name.Local, append(names, r.model.ClassNames()...))
			return nil
		}
		if global != nil {
			r.checkNamespace(e.Name.Space, r.Package(global.Owner.Package), e.Pos)
		}
	}
	if global == nil || d.plain || global.Derived || global.Owner.Abstract {
		return r.object(e, nil, nil)
	}
	var root *value.Object
	if name, listed := d.names.next(global.Owner); listed && name == "" { // paths lead through it all the same
		root = new(value.Snapshot).Add(r.stem(global.Owner), global.Owner)
	} else {
		root = r.addAs(name, global.Owner)
	}
	root.Pos = e.Pos
	r.entries[root] = []entry{{form: r.Declared(global).XML, object: r.child(slot{root, global}, e, nil)}}
	r.implyDefaults(root)
	return root
}

// object reads an element that is a root or, if in is not nil, a value of that containment. Unless the
// element names a type, its class is the implied one, or else the one of its name. It returns nil after an error.
func (r *reader) object(e *element, in *types.Feature, implied *types.Class) *value.Object {
	class := implied
	if name, pos, typed := e.Type(); typed {
		class = r.class(name, pos)
	} else if implied == nil {
		class = r.class(e.Name, pos)
	}
	switch {
	case class == nil:
		return nil
	case class.Abstract:
		r.errs.Report(source.Invalid, e.Pos, "%s is abstract, so it has no instances of its own", class).WithHint("name a subclass with xsi:type")
		return nil
	case in != nil && !class.Is(in.Target()):
		r.errs.Report(source.TypeMismatch, e.Pos, "%s holds instances of %s, but this is one of %s", in, in.Target(), class)
		return nil
	}
	o := r.add(e, class)
	if o != nil {
		r.contents(o, e)
		r.keepSequence(o)
		r.implyDefaults(o)
	}
	return o
}

// implyDefaults gives the features that the file has left out their defaults.
func (r *reader) implyDefaults(o *value.Object) {
	for _, f := range o.Class.Features {
		if v := r.unset(f); v != nil {
			if _, mentioned := o.Given(f); !mentioned {
				o.Imply(f, v)
			}
		}
	}
}
