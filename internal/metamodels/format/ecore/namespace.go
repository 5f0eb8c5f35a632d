package ecore

import (
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// A namespace is what an import leads to: one of EMF's packages, packages of a file, or nothing that is found.
type namespace struct {
	TextImport
	predefined string
	packages   []*element
}

func (n namespace) missing() bool { return n.predefined == "" && len(n.packages) == 0 }

// namespaces follows the imports of a document.
func (r *reader) namespaces(d *document) []namespace {
	switch {
	case d.namespaces != nil:
	case d.text != nil:
		d.namespaces = seq.Map(d.text.Imports, r.namespace)
	default: // EMF loads a file whatever its annotations say, so an import that leads nowhere is no error
		errs := r.errs
		for _, one := range details(d.roots[0], ImportURI) {
			d.namespaces = append(d.namespaces, r.namespace(TextImport{Alias: one.key.Text, URI: one.text()}))
		}
		r.errs = errs
	}
	return d.namespaces
}

func (r *reader) namespace(imported TextImport) namespace {
	uri, fragment, _ := strings.Cut(imported.URI.Text, "#")
	n := namespace{TextImport: imported, predefined: predefined(uri)}
	d := r.locate(imported.URI.Pos.File.Name, uri)
	if d == nil {
		return n
	}
	r.need(d)
	var start *element
	switch named := d.packageAt(uri); {
	case strings.Trim(fragment, "/") == "" && named != nil:
		start = named
	case d.ids[fragment] != nil:
		start = d.ids[fragment]
	case fragment != "":
		start = r.follow(d, named, fragment, imported.URI)
	}
	n.packages = d.roots
	if start != nil {
		n.packages = []*element{start}
	}
	if len(imported.Path) > 0 {
		n.packages = r.inOrBelow(n.packages, imported.Path, "eSubpackages")
	}
	return n
}

func isPackage(e *element) bool { return e.Name.Local == "EPackage" || e.Name.Local == "eSubpackages" }

// declareImports lets the OCL of a document's packages use the aliases of its imports.
func (r *reader) declareImports(d *document) {
	aliases := map[string][]string{}
	for _, n := range r.namespaces(d) {
		if n.missing() && d.text != nil && !source.HasExtension(n.URI.Text, ".ocl") {
			r.model.Warnings.Report(source.Unchecked, n.URI.Pos, "the import %q is not found, so it is not read", n.URI.Text).WithHint(missingFileHint)
		}
		if n.Alias != "" && len(n.packages) > 0 {
			aliases[n.Alias] = seq.Map(seq.Filter(n.packages, isPackage), r.packagePath)
		}
	}
	if len(aliases) == 0 {
		return
	}
	own := map[string]bool{}
	for _, p := range d.packages {
		own[r.packagePath(p)] = true
	}
	for _, p := range r.model.Packages {
		if own[p.Path] {
			p.Aliases = aliases
		}
	}
}
