package decl

import "github.com/oclfind/oclfind/internal/base/source"

// An Annotation is what an Ecore file says about an element for people or for other tools.
// It has no meaning here, and is only kept so that it can be written again.
type Annotation struct {
	Pos source.Pos
	// Of is the position of the element's name. For a package it is zero, and Package has the path.
	Of      source.Pos
	Package string
	Source  string
	Details [][2]string // keys with their values
	// Partial says that the annotation also holds or refers to other elements, which are not kept.
	Partial bool
}
