package xmi

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file keeps the namespaces of the prefixes in values. A prefix counts only inside the element
// that declares it, whereas a snapshot has one namespace for each.

const qName = datatype.XMLPrefix + "QName"

// reservedPrefixes gives the namespaces of the prefixes that a file has without a package. A value cannot use those that have none here.
var reservedPrefixes = map[string]string{"xml": ecore.XMLNamespace, "xsi": xmltree.XSI, "xmi": "", "xmlns": ""}

func (c *codec) packageWithPrefix(prefix string) *decl.Package {
	return seq.Find(c.Packages, func(p *decl.Package) bool { return p.Prefix == prefix })
}

func (c *codec) packageWithURI(uri string) *decl.Package {
	return seq.Find(c.Packages, func(p *decl.Package) bool { return p.URI == uri })
}

// usedPrefix matches what may be a prefix in a list or a union of names, or in an XPath.
var usedPrefix = lazy.Regexp(`([\pL_][-.\pL\pN_]*):[\pL_*]`)

// keepPrefixes notes the namespaces that a value in e relies on, and returns the text that the snapshot has for it.
func (r *reader) keepPrefixes(m forward, e *element) string {
	switch t, isData := r.DataType(m.feature); {
	case t.Name == qName:
		return r.respell(m.text, e)
	case isData && t.Basic == types.String && r.ofSchema:
		r.keepUsedPrefixes(m.text, e, m.pos)
	}
	return m.text
}

func (r *reader) keepUsedPrefixes(text string, e *element, pos source.Pos) {
	if !strings.Contains(text, ":") {
		return
	}
	for _, match := range usedPrefix().FindAllStringSubmatch(text, -1) {
		switch uri := e.Namespace(match[1]); {
		case uri == "":
		case r.isTaken(match[1], uri):
			r.passOver(pos, "the namespace of %q in this value is passed over, since that prefix also stands for another", match[1])
		default:
			r.bind(match[1], uri)
		}
	}
}

// respell gives a QName the one prefix that the names of its namespace have in the snapshot, so that two are equal just if their texts are.
func (r *reader) respell(text string, e *element) string {
	prefix, local, qualified := strings.Cut(strings.TrimSpace(text), ":")
	if !qualified {
		prefix, local = "", prefix
	}
	uri := e.Namespace(prefix)
	if uri == "" || local == "" || !qualified && (r.documents[e.Pos.File].plain || !r.ofSchema) {
		return text
	}
	if r.prefixes[uri] == "" {
		if p := r.packageWithURI(uri); p != nil && !qualified {
			prefix = p.Prefix
		}
		r.prefixes[uri] = decl.FreeName(cmp.Or(prefix, "ns"), func(prefix string) bool { return r.isTaken(prefix, uri) })
		r.bind(r.prefixes[uri], uri)
	}
	return r.prefixes[uri] + ":" + local
}

// isTaken reports whether a prefix stands for another namespace than uri in a file that is written for the snapshot.
func (r *reader) isTaken(prefix, uri string) bool {
	if reserved, ok := reservedPrefixes[prefix]; ok {
		return reserved != uri
	}
	if p := r.packageWithPrefix(prefix); p != nil {
		return p.URI != uri
	}
	return cmp.Or(r.snapshot.Namespaces[prefix], uri) != uri
}

func (r *reader) bind(prefix, uri string) {
	if r.snapshot.Namespaces == nil {
		r.snapshot.Namespaces = map[string]string{}
	}
	r.snapshot.Namespaces[prefix] = uri
}

// declareKept declares the prefixes whose namespaces the snapshot has.
func (w *writer) declareKept() {
	for _, prefix := range slices.Sorted(maps.Keys(w.snapshot.Namespaces)) {
		w.declare(prefix, w.snapshot.Namespaces[prefix])
	}
}

// declareFor declares the prefix of a QName. A name that no document has given has no namespace, unless a package has its prefix.
func (w *writer) declareFor(f *types.Feature, text string) {
	if prefix, _, qualified := strings.Cut(text, ":"); qualified && xmltree.IsName(prefix) && w.declare(prefix, "urn:oclfind:"+url.PathEscape(prefix)) {
		w.warnOnce(f, "the snapshot has no namespace for a prefix in a value of %s, so one is made up")
	}
}

// declare gives a prefix a namespace, and reports whether it had none.
func (w *writer) declare(prefix, uri string) bool {
	if p := w.packageWithPrefix(prefix); p != nil {
		w.used[p] = true
	}
	if w.hasPrefix(prefix) {
		return false
	}
	w.foreign = append(w.foreign, [2]string{prefix, uri})
	return true
}

func (w *writer) hasPrefix(prefix string) bool {
	_, reserved := reservedPrefixes[prefix]
	return reserved || w.packageWithPrefix(prefix) != nil || slices.ContainsFunc(w.foreign, func(n [2]string) bool { return n[0] == prefix })
}
