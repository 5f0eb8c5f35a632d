package ecore

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// EMF loads metamodels that its own validator rejects, and tools that generate Ecore leave such faults in them.
// This file repairs the faults that have only one sensible reading, each with a warning.

// dropRepeatedClasses drops a class that its package has already declared with the same features.
func (r *reader) dropRepeatedClasses() {
	first := map[string]*decl.Class{}
	r.model.Classes = slices.DeleteFunc(r.model.Classes, func(class *decl.Class) bool {
		earlier := first[class.FullName()]
		if earlier == nil {
			first[class.FullName()] = class
			return false
		}
		same := earlier.Abstract == class.Abstract && len(class.Invariants)+len(class.Operations) == 0 &&
			slices.EqualFunc(earlier.Supers, class.Supers, func(a, b decl.Name) bool { return a.Text == b.Text }) &&
			slices.EqualFunc(earlier.Features, class.Features, func(a, b *decl.Feature) bool {
				return a.Name.Text == b.Name.Text && a.Type.Text == b.Type.Text && slices.Equal(a.Mult, b.Mult) && a.Containment == b.Containment
			})
		if same {
			r.model.Warnings.Report(source.Duplicate, class.Name.Pos, "%s is declared twice in the same way, so the two are taken as one", class.Name.Text).
				WithNote(earlier.Name.Pos, "the first is here")
		}
		return same
	})
}

// chooseContainers repairs two opposite references that are both containments. Only the first stays one.
func (r *reader) chooseContainers(hierarchy decl.Hierarchy) {
	for _, class := range r.model.Classes {
		for _, f := range class.Features {
			targets := hierarchy.Named(f.Type.Text, class.Package)
			if !f.Containment || f.Opposite.Text == "" || len(targets) != 1 {
				continue
			}
			if back, owner := hierarchy.Feature(targets[0], f.Opposite.Text); back != nil && back != f && back.Containment && !back.Mult.Many() {
				back.Containment = false
				r.model.Warnings.Report(source.Conflict, back.Name.Pos, "%s::%s and its opposite cannot both be containments, so it is taken as the way to the container", owner.Name.Text, back.Name.Text).
					WithNote(f.Name.Pos, "the opposite is declared here")
			}
		}
	}
}
