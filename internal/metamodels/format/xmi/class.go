package xmi

import (
	"cmp"
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// This file finds the class that an element or its xsi:type names.

// classesNamed returns the classes of a name in its namespace. If there are none, inSpace is false and it returns those in any other.
func (c *codec) classesNamed(name xml.Name, plain bool) (found []*types.Class, inSpace bool) {
	if name.Space == "xml" { // that prefix is never declared
		name.Space = ecore.XMLNamespace
	}
	first, second := c.inXML[name.Local], c.inEcore[name.Local]
	if plain {
		first, second = second, first
	}
	for _, named := range [][]*types.Class{first, second} {
		found = seq.Filter(named, func(class *types.Class) bool {
			return c.Package(class.Package).URI == name.Space || c.typeName(class).Space == name.Space
		})
		if len(found) > 0 {
			return found, true
		}
	}
	if anyType := c.Builtin(ecore.AnyType); anyType != nil && (name.Space == schemaNamespace || name.Space == ecore.XMLTypeURI) {
		return []*types.Class{anyType}, true
	}
	if len(first) > 0 {
		return first, false
	}
	return second, false
}

// class returns the class of the name that is spelt at pos, or reports why there is none.
func (r *reader) class(name xml.Name, pos source.Pos) *types.Class {
	d := r.documents[pos.File]
	found, inSpace := r.classesNamed(name, d.plain)
	switch {
	case len(found) == 0:
		r.errs.Report(source.UnknownName, pos, "the model has no class %q", name.Local).Suggest(name.Local, r.model.ClassNames())
		return nil
	case inSpace:
		return r.byPrefix(found, pos)
	}
	if located := seq.Filter(found, func(class *types.Class) bool { return d.locates(name.Space, r.Package(class.Package)) }); len(located) > 0 {
		found = located
	}
	if len(found) > 1 {
		r.errs.Report(source.Ambiguous, pos, "%q is ambiguous, since no package with such a class has the URI %q", name.Local, name.Space)
		return nil
	}
	r.checkNamespace(name.Space, r.Package(found[0].Package), pos)
	return found[0]
}

// byPrefix chooses among classes that share their name and their namespace, by the prefix that is spelt at pos.
func (r *reader) byPrefix(found []*types.Class, pos source.Pos) *types.Class {
	if len(found) == 1 {
		return found[0]
	}
	spelt := strings.TrimPrefix(pos.File.Text[pos.Offset:], "<")
	if class := seq.Find(found, func(class *types.Class) bool { return strings.HasPrefix(spelt, r.Package(class.Package).Prefix+":") }); class != nil {
		return class
	}
	r.passOver(pos, "%s and %s have the same name and namespace, so this is taken for the first", found[0], found[1])
	return found[0]
}

// schemaLocations returns the schema location that the root element gives for each namespace, and under "" that for none.
func schemaLocations(top *element) map[string]string {
	locations := map[string]string{}
	if a := top.Attr(xmltree.XSI, "noNamespaceSchemaLocation"); a != nil {
		locations[""] = a.Value
	}
	if a := top.Attr(xmltree.XSI, "schemaLocation"); a != nil {
		for pair := range slices.Chunk(strings.Fields(a.Value), 2) {
			if len(pair) == 2 {
				locations[pair[0]] = pair[1]
			}
		}
	}
	return locations
}

// locates reports whether the document says that a namespace is that of the file of a package. EMF
// loads a package that it does not know from the schema location of its namespace, or else from the namespace itself.
func (d *document) locates(space string, p *decl.Package) bool {
	file, fragment, _ := strings.Cut(cmp.Or(d.locations[space], space), "#")
	ownFile, ownFragment, _ := strings.Cut(p.Location, "#")
	return ownFile != "" && path.Base(file) == path.Base(ownFile) && strings.Trim(fragment, "/") == strings.Trim(ownFragment, "/")
}

// An alias is a namespace that a snapshot has in the place of a package's own.
type alias struct {
	space string
	pkg   *decl.Package
}

// checkNamespace reports a name that is read as one of p, although it has another namespace. The first file has been given
// as an instance of the model, so there that is a warning. A file that is only referred to may belong to another metamodel.
func (r *reader) checkNamespace(space string, p *decl.Package, pos source.Pos) {
	d, as := r.documents[pos.File], alias{space, p}
	if r.aliases[as] || d.locates(space, p) {
		return
	}
	hasURI := slices.ContainsFunc(r.model.Decl.Packages, func(declared *decl.Package) bool { return declared.Path == p.Path && declared.URI != "" })
	if !hasURI && !slices.ContainsFunc(r.Packages, func(other *decl.Package) bool { return other.URI == space }) {
		return
	}
	const hint = "if it is of another metamodel, name that one's file after the model; otherwise mend the namespace"
	r.aliases[as] = true
	if d.top == r.first {
		r.warnings.Report(source.Suspicious, pos, "this has the namespace %q, but is read as a part of the package %s, whose URI is %q", space, cmp.Or(p.Path, p.Prefix), p.URI).WithHint(hint)
	} else {
		r.errs.Report(source.UnknownName, pos, "this has the namespace %q, but the model has its name only in %q", space, p.URI).WithHint(hint)
	}
}
