package ecore

import (
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A Notation is a way to write an Ecore file as text.
type Notation struct {
	Parse func(path string, data []byte) (*Text, error)
	// DeclaredURIs searches a text for the URIs of its packages, without parsing it.
	DeclaredURIs func(text string) []string
}

// Notations maps extensions, without the dot, to notations.
type Notations map[string]*Notation

// of returns the notation that the name of a file says, or nil.
func (n Notations) of(path string) *Notation {
	return n[strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))]
}

// A Text is a file in some notation, translated to the elements of the Ecore file that Eclipse saves for it.
type Text struct {
	Roots   []*xmltree.Element // at least one EPackage
	Imports []TextImport
	// References holds the links that are names and not URIs, each under the position of its href.
	References map[source.Pos]Reference
	Warnings   source.Errors
}

// A TextImport makes the packages of another file visible.
type TextImport struct {
	Alias string    // may be empty
	URI   decl.Name // of a file or a package
	Path  []string  // of a package inside that, if any
}

// A Reference is a name that a declaration in a text uses.
type Reference struct {
	From *xmltree.Element
	Path []string
	// IsFeature says that it names a feature of the class that is the type of From. Otherwise it names a type.
	IsFeature bool
}

// LibraryTypes gives the type of Ecore that stands for each of those in OCL's library.
var LibraryTypes = map[string]string{
	"Boolean": "EBooleanObject", "Integer": "EBigInteger", "UnlimitedNatural": "EBigInteger", "Real": "EBigDecimal", "String": "EString",
	"OclAny": "EObject", "OclElement": "EObject",
}
