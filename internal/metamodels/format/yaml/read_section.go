package yaml

// This file checks that each feature stands under the right one of "attributes" and "references".

import (
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A placedFeature is a feature with the section that it stands in.
type placedFeature struct {
	*decl.Feature
	reference bool
}

// A typeIndex knows what the types of a model are, by their full and their short names.
type typeIndex map[string]typeSorts

// typeSorts is a set, since types of different packages can share a name.
type typeSorts struct{ class, dataType, other bool }

func indexTypes(m *decl.Model) typeIndex {
	index := typeIndex{}
	add := func(pkg, name string, sort typeSorts) {
		for _, key := range []string{name, pkg + "::" + name} {
			old := index[key]
			index[key] = typeSorts{old.class || sort.class, old.dataType || sort.dataType, old.other || sort.other}
		}
	}
	for _, c := range m.Classes {
		add(c.Package, c.Name.Text, typeSorts{class: !c.DataType, dataType: c.DataType})
	}
	for _, e := range m.Enums {
		add(e.Package, e.Name.Text, typeSorts{other: true})
	}
	for name := range m.Aliases {
		add("", name, typeSorts{other: true})
	}
	for _, name := range types.BasicNames() {
		index[name] = typeSorts{other: true}
	}
	return index
}

// sorts returns what a type's text may mean, which is nothing if the type is unknown.
func (index typeIndex) sorts(text string) typeSorts {
	if sorts, known := index[text]; known {
		return sorts
	}
	if strings.HasSuffix(text, ")") {
		return typeSorts{other: true}
	}
	_, name := decl.SplitPackage(text[strings.LastIndex(text, "!")+1:])
	return index[unescape(name)]
}

// checkSections reports the features that stand in the wrong section. Unknown types are left to the checker.
func (r *modelReader) checkSections() {
	index := indexTypes(r.model)
	for _, f := range r.placed {
		switch sorts := index.sorts(f.Type.Text); {
		case !f.reference && sorts == typeSorts{class: true}:
			r.errs.Report(source.TypeMismatch, f.Type.Pos, "the attribute %q has the class %s as its type", f.Name.Text, f.Type.Text).
				WithHint(`move it to "references"`)
		case f.reference && sorts == typeSorts{other: true}:
			r.errs.Report(source.TypeMismatch, f.Type.Pos, "the reference %q has the type %s, which is not a class", f.Name.Text, f.Type.Text).
				WithHint(`move it to "attributes"; a reference to several objects is written as Book[*]`)
			f.Containment, f.Opposite = false, decl.Name{} // which the checker would report again
		}
	}
}

// unescape returns the name that _'a name' spells, and any other text as it is.
func unescape(text string) string {
	if len(text) > len("_'") && strings.HasSuffix(text, "'") {
		return parser.Name(text)
	}
	return text
}
