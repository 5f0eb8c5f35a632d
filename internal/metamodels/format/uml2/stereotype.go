package uml2

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// basesOf returns the elements that a stereotype is applied to.
func (r *reader) basesOf(application *element) []*element {
	var found []*element
	for _, tag := range tagsOf(application) {
		if strings.HasPrefix(tag, "base_") && !slices.ContainsFunc(links(application, tag), func(l link) bool { return l.uri != "" }) {
			found = append(found, r.targets(application, tag)...)
		}
	}
	return found
}

func tagsOf(application *element) []string {
	var tags []string
	for _, a := range application.Attrs {
		if a.Name.Space != xmltree.XMI && a.Name.Space != xmltree.XSI {
			tags = append(tags, a.Name.Local)
		}
	}
	for _, child := range application.Children {
		tags = append(tags, child.Name.Local)
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// stereotypedData returns the meanings that stereotypes give to primitive types: a Java class in
// Ecore's profile, and a type of OCL in the profile OCLforUML.
func (r *reader) stereotypedData() map[*element]datatype.Type {
	found := map[*element]datatype.Type{}
	for _, d := range r.documents {
		for _, application := range d.applications {
			data, known := datatype.OfJava(application.Get("instanceClassName"))
			if basic, ok := types.BasicNamed(application.Name.Local); ok && (basic == types.Integer || basic == types.Real) {
				data, known = datatype.Type{Basic: basic}, true
			}
			for _, base := range r.basesOf(application) {
				if known {
					found[base] = data
				}
			}
		}
	}
	return found
}

// A profile says in prose what its stereotypes mean, so only their names and tags can tell that they restrict instances.
var (
	restrictingStereotype = lazy.Regexp(`(?i)^(singleton|utility|id|key|primarykey|pk|unique|notnull)$`)
	restrictingTag        = lazy.Regexp(`^(?:(?:min|max)(?:imum|[A-Z_].*)?|(?i:length|pattern|.*digits|(is_?)?(unique|nullable|id|key|primary_?key)|keys|constraints?|invariants?))$`)
)

// warnOfStereotypes names the stereotypes on classes and properties that seem to restrict their instances.
func (r *reader) warnOfStereotypes() {
	for _, d := range r.documents {
		for _, application := range d.applications {
			tags := slices.DeleteFunc(tagsOf(application), func(tag string) bool { return tag == "id" || !restrictingTag().MatchString(tag) })
			if len(tags) == 0 && !restrictingStereotype().MatchString(application.Name.Local) {
				continue
			}
			what := "«" + application.Name.Local + "»"
			if len(tags) > 0 {
				what += " with " + strings.Join(tags, ", ")
			}
			for _, base := range r.basesOf(application) {
				if r.classifierOf[base] != nil || r.propertyOf[base] != nil {
					r.warnUnchecked(application.Pos, "the stereotype %s on %s is not read, so what it demands is not checked", what, nameOf(base).Text)
				}
			}
		}
	}
}
