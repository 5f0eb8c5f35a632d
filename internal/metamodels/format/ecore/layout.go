package ecore

import (
	"cmp"
	"net/url"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Layout says how EMF knows the parts of a model, whatever format that came
// from. The Ecore writer and XMI both follow it, so their files fit each other.
type Layout struct {
	*emf.Attributes
	// Packages all have a URI and a prefix of their own. Each comes after the one around it.
	Packages []*decl.Package

	model    *core.Model
	packages map[string]*decl.Package
	prefixes map[string]bool
	names    map[string]string // those that are no XML names, each with its replacement
	taken    map[string]bool
	classes  map[*types.Class]*decl.XMLClass
	builtins map[string]*types.Class
}

// NewLayout lays out m.
func NewLayout(m *core.Model) *Layout {
	l := &Layout{
		Attributes: emf.Of(m), model: m, packages: map[string]*decl.Package{}, prefixes: map[string]bool{"xmi": true, "xsi": true},
		names: map[string]string{}, taken: map[string]bool{}, classes: map[*types.Class]*decl.XMLClass{}, builtins: map[string]*types.Class{},
	}
	for _, p := range m.Decl.Packages {
		l.Package(p.Path)
	}
	var names []string
	for _, enum := range m.Enums {
		l.Package(enum.Package)
		names = append(names, simpleName(enum))
	}
	described := map[[2]string]*decl.XMLClass{}
	for _, class := range m.Decl.Classes {
		if class.XML != nil {
			described[[2]string{class.Package, class.Name.Text}] = class.XML
		}
	}
	for _, class := range m.Classes {
		l.Package(class.Package)
		l.classes[class] = described[[2]string{class.Package, simpleName(class)}]
		if l.isBuiltin(class.Package) {
			l.builtins[simpleName(class)] = class
		}
		names = append(names, simpleName(class))
		for _, f := range class.Own {
			names = append(names, f.Name)
		}
	}
	for _, name := range names {
		l.taken[name] = true
	}
	for _, name := range names {
		if l.names[name] == "" && !xmltree.IsName(name) {
			l.names[name] = unused(xmlName(name), l.taken)
		}
	}
	return l
}

// XML returns what ExtendedMetaData says about a class, or nil.
func (l *Layout) XML(class *types.Class) *decl.XMLClass { return l.classes[class] }

// isBuiltin reports whether a package is Ecore's own, which is referred to and not written.
func (l *Layout) isBuiltin(path string) bool {
	p := l.Package(path)
	return path == builtinPackage && p.URI == URI && p.Location == "" && p.Folder == ""
}

// simpleName returns the name of a type without its packages.
func simpleName(t types.Type) string { return lastSegment(t.String()) }

func lastSegment(path string) string {
	_, name := decl.SplitPackage(path)
	return name
}

// xmlName returns a name that both XML and Java take.
func xmlName(name string) string {
	name = strings.Map(func(r rune) rune {
		if (unicode.IsLetter(r) || unicode.IsDigit(r)) && xmltree.IsName("_"+string(r)) {
			return r
		}
		return '_'
	}, name)
	if !xmltree.IsName(name) {
		return "_" + name
	}
	return name
}

// unused returns name, or name with a number, and marks that as taken.
func unused(name string, taken map[string]bool) string {
	free := decl.FreeName(name, func(name string) bool { return taken[name] })
	taken[free] = true
	return free
}

// Package returns the package at a path. That of "" holds the types that the model puts in no package.
func (l *Layout) Package(path string) *decl.Package {
	if p := l.packages[path]; p != nil {
		return p
	}
	if outer, _ := decl.SplitPackage(path); outer != "" {
		l.Package(outer)
	}
	p := &decl.Package{Path: path}
	for _, declared := range l.model.Decl.Packages {
		if declared.Path == path {
			*p = *declared
		}
	}
	if p.URI == "" && p.Location != "" { // tools register such a package under its name
		p.URI = l.packageName(p)
	}
	p.URI = cmp.Or(p.URI, "urn:oclfind:"+url.PathEscape(cmp.Or(path, l.packageName(p))))
	if implied := l.model.Decl.Implied; path == "" && implied != nil && implied.URI == p.URI {
		p.Location, p.Folder = implied.Location, implied.Folder
	}
	if !xmltree.IsName(p.Prefix) {
		p.Prefix = xmlName(l.packageName(p))
	}
	if strings.HasPrefix(strings.ToLower(p.Prefix), "xml") || p.Prefix == builtinPackage && p.URI != URI {
		p.Prefix = "_" + p.Prefix
	}
	p.Prefix = unused(p.Prefix, l.prefixes)
	l.packages[path], l.Packages = p, append(l.Packages, p)
	return p
}

// packageName returns the name of a package.
func (l *Layout) packageName(p *decl.Package) string {
	return cmp.Or(lastSegment(p.Path), xmlName(cmp.Or(l.model.Decl.Name, "model")))
}

// Name returns the name of a class, an enumeration or a feature, which is another if XML does not take it.
func (l *Layout) Name(name string) string {
	return cmp.Or(l.names[name], l.names[lastSegment(name)], lastSegment(name))
}
