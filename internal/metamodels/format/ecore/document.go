package ecore

import (
	"html"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A document is a parsed Ecore file.
type document struct {
	path      string // absolute
	roots     []*element
	packages  []*element // sub-packages too
	ids       map[string]*element
	semantics decl.Name // empty unless the file names a dialect
	isClassic bool      // its OCL under the plain source is for the classic engine

	text       *Text       // nil if the file is XML
	namespaces []namespace // of its imports, once they have been followed
}

// Holds reports whether an XMI document with that root element holds a package of Ecore.
func Holds(top *xmltree.Element) bool { return slices.ContainsFunc(top.Roots(), isPackage) }

// parseRoots reads a file in a notation, or as XML if that is nil.
func (d *document) parseRoots(path string, data []byte, notation *Notation) (err error) {
	if notation != nil {
		if d.text, err = notation.Parse(path, data); err == nil {
			d.roots = d.text.Roots
		}
		return err
	}
	top, err := xmltree.Parse(path, data)
	if err != nil {
		return err
	}
	if d.roots = top.Roots(); len(d.roots) == 0 {
		return source.NewError(source.Missing, top.Pos, "the file has no EPackage")
	}
	return nil
}

func (r *reader) parse(path string, data []byte) (*document, error) {
	d := &document{path: r.Files.Absolute(path), ids: map[string]*element{}}
	if err := d.parseRoots(path, data, r.Notations.of(path)); err != nil {
		return nil, err
	}
	d.semantics, _ = own(d.roots[0], "semantics")
	var visit func(e *element, packaged bool)
	visit = func(e *element, packaged bool) {
		if packaged {
			d.packages = append(d.packages, e)
		}
		if id := e.Attr(xmltree.XMI, "id"); id != nil {
			d.ids[id.Value] = e
		}
		for _, child := range e.Children {
			visit(child, packaged && child.Name.Local == "eSubpackages")
		}
	}
	for _, root := range d.roots {
		if root.Name.Local != "EPackage" {
			return nil, source.NewError(remark.InstanceAsEcore, root.Pos, "an Ecore file holds EPackages, but this is %s", root.Name.Local)
		}
		visit(root, true)
	}
	r.documents[d.path], r.in[d.roots[0].Pos.File] = d, d
	return d, nil
}

// open returns the document in a file, or reports why there is none.
func (r *reader) open(path string) *document {
	if d := r.documents[r.Files.Absolute(path)]; d != nil {
		return d
	}
	data, err := r.Files.ReadBytes(path)
	var d *document
	if err == nil {
		d, err = r.parse(path, data)
	}
	r.errs.Add(err)
	return d
}

var packageURI = lazy.Regexp(`nsURI\s*=\s*["']([^"']*)`)

// DeclaredURIs returns the URIs of the packages in an .ecore file. A folder may hold thousands of models, so they are searched and not parsed.
func DeclaredURIs(files *source.Files, path string) (uris []string) {
	if file, err := files.Peek(path); err == nil { // a file that cannot be read offers nothing
		for _, match := range packageURI().FindAllStringSubmatch(file.Text, -1) {
			uris = append(uris, html.UnescapeString(match[1]))
		}
	}
	return uris
}

// urisIn is DeclaredURIs for a file in any notation.
func (r *reader) urisIn(path string) []string {
	uris, searched := r.uris[path]
	if searched {
		return uris
	}
	if notation := r.Notations.of(path); notation == nil {
		uris = DeclaredURIs(r.Files, path)
	} else if file, err := r.Files.Peek(path); err == nil {
		uris = notation.DeclaredURIs(file.Text)
	}
	r.uris[path] = uris
	return uris
}

// isEcore reports whether a path has the extension of Ecore, or of one of its notations.
func (r *reader) isEcore(path string) bool {
	return source.HasExtension(path, ".ecore") || r.Notations.of(path) != nil
}

// findOrCopy is FindFile for a metamodel. A given copy of a file in Eclipse's workspace or at an absolute path stands for that file.
func (r *reader) findOrCopy(from, uri string, given []string) string {
	file := FindFile(r.Files, from, uri, given)
	isRelative := !strings.Contains(uri, ":") && !path.IsAbs(uri)
	if file == "" || isRelative || r.isAmong(given, file) {
		return file
	}
	for _, other := range namesakes(given, filepath.Base(file)) {
		if slices.Equal(r.urisIn(other), r.urisIn(file)) {
			return other
		}
	}
	return file
}

func (r *reader) isAmong(files []string, file string) bool {
	return slices.ContainsFunc(files, func(other string) bool { return r.Files.Absolute(other) == r.Files.Absolute(file) })
}

// findEither is findOrCopy in any notation. Eclipse saves a text such as x.oclinecore as x.ecore, so a reference to
// the second leads to the first if only that is given, or only that is there. A model then never has both.
func (r *reader) findEither(from, uri string, given []string) string {
	file := r.findOrCopy(from, uri, given)
	if !source.HasExtension(uri, ".ecore") {
		return file
	}
	for _, extension := range slices.Sorted(maps.Keys(r.Notations)) {
		text := r.findOrCopy(from, strings.TrimSuffix(uri, path.Ext(uri))+"."+extension, given)
		if file == "" || text != "" && r.isAmong(given, text) && !r.isAmong(given, file) {
			file = text
		}
	}
	return file
}

// locate returns the document that uri names by its file or by the URI of one of its packages, or nil.
func (r *reader) locate(from, uri string) *document {
	uri, _, _ = strings.Cut(uri, "#")
	if d, known := r.located[[2]string{from, uri}]; known || predefined(uri) != "" {
		return d
	}
	given := slices.Concat(r.model.Files, r.Others)
	file := r.findEither(from, uri, given)
	if isFileName := r.isEcore(uri) && !strings.HasPrefix(uri, "http"); !isFileName || file == "" {
		entries, _ := r.Files.ReadDir(filepath.Dir(from)) // a folder that cannot be listed offers nothing
		for _, entry := range entries {
			if entry.Type().IsRegular() {
				given = append(given, filepath.Join(filepath.Dir(from), entry.Name()))
			}
		}
		if i := slices.IndexFunc(given, func(path string) bool { return r.isEcore(path) && slices.Contains(r.urisIn(path), uri) }); i >= 0 {
			file = given[i]
		}
	}
	var found *document
	if r.isEcore(file) {
		found = r.open(file)
	}
	r.located[[2]string{from, uri}] = found
	return found
}

func (d *document) packageAt(uri string) *element {
	return seq.Find(d.packages, func(p *element) bool { return uri != "" && p.Get("nsURI") == uri })
}

// predefined returns the URI of the package of EMF's that uri names, or "".
func predefined(uri string) string {
	switch {
	case uri == URI, path.Base(uri) == "Ecore.ecore":
		return URI
	case uri == XMLTypeURI, path.Base(uri) == "XMLType.ecore":
		return XMLTypeURI
	case uri == XMLNamespace, path.Base(uri) == "XMLNamespace.ecore" && strings.Contains(uri, "org.eclipse.emf.ecore/"):
		return XMLNamespace
	}
	return ""
}
