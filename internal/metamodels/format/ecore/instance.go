package ecore

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Resolver follows the references of a snapshot into metamodels, whose elements are instances of Ecore's classes.
type Resolver struct{ r *reader }

// NewResolver returns a resolver that looks first among the files of m.
func NewResolver(m *decl.Model, options Options) *Resolver {
	return &Resolver{newReader(&decl.Model{Files: slices.Clone(m.Files)}, options)}
}

// IsMetamodel reports whether uri names an Ecore file, one of EMF's packages, or one of a layout's.
func (s *Resolver) IsMetamodel(uri string, l *Layout) bool {
	return s.r.isEcore(uri) || predefined(uri) != "" || slices.ContainsFunc(l.Packages, func(p *decl.Package) bool { return p.URI == uri })
}

// Builtin returns the class of Ecore that has a name, or nil if the model does not refer to it.
func (l *Layout) Builtin(name string) *types.Class { return l.builtins[name] }

// IsBuiltin reports whether a class is one of Ecore's own.
func (l *Layout) IsBuiltin(class *types.Class) bool { return l.builtins[simpleName(class)] == class }

// Knows reports whether a file of the model, or one beside the file from, has a package with that URI.
func (s *Resolver) Knows(from, uri string) bool { return s.r.locate(from, uri) != nil }

// Resolve returns the element of an Ecore file that a link leads to. If the link leads
// to a classifier or a feature that EMF predefines, it returns the name of that instead, and for Ecore's package its URI.
func (s *Resolver) Resolve(link decl.Name) (e *xmltree.Element, builtin string, err error) {
	s.r.errs = nil
	if uri, fragment, _ := strings.Cut(link.Text, "#"); predefined(uri) == URI && fragment == "/" {
		return nil, URI, nil
	}
	found := s.r.resolve(link)
	return found.element, found.builtin, s.r.errs.Err()
}

// Links returns the references that a feature of e holds. Type arguments are erased, as in EMF's eType and eSuperTypes.
// ok is false if the type is a parameter.
func Links(e *xmltree.Element, feature string) (found []decl.Name, ok bool) {
	found = links(e, feature)
	generic := map[string]string{"eType": "eGenericType", "eSuperTypes": "eGenericSuperTypes"}[feature]
	if len(found) > 0 || generic == "" {
		return found, true
	}
	for _, t := range e.All(generic) {
		found = append(found, links(t, "eClassifier")...)
	}
	return found, len(found) == len(e.All(generic))
}

// Metaclass returns the name of the class of an element of an Ecore file.
func Metaclass(e *xmltree.Element) string {
	if kind := kindOf(e); kind != "" {
		return kind
	}
	switch e.Name.Local {
	case "eSubpackages":
		return "EPackage"
	case "eLiterals":
		return "EEnumLiteral"
	case "details":
		return "EStringToStringMapEntry"
	case "eAnnotations", "eOperations", "eParameters":
		return "E" + strings.TrimSuffix(e.Name.Local[1:], "s")
	}
	return e.Name.Local
}
