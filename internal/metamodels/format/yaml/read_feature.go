package yaml

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func (r *modelReader) features(n *node, references bool) []*decl.Feature {
	return readEach(r, n, "names to types", func(name decl.Name, v *node) *decl.Feature {
		f := r.feature(name, v, references)
		r.placed = append(r.placed, placedFeature{f, references})
		return f
	})
}

// usualBounds returns the multiplicity of a feature whose type shows none. A derived feature may lack a value.
func usualBounds(derived bool) types.Multiplicity {
	if derived {
		return types.Between(0, 1)
	}
	return types.Between(1, 1)
}

func (r *modelReader) feature(name decl.Name, n *node, reference bool) *decl.Feature {
	f := &decl.Feature{Name: name}
	usual := usualBounds(n.get("derive") != nil)
	if n.kind != mapping {
		f.Type, f.Mult = r.boundedType(n, usual)
		return f
	}
	what, known := "an attribute", fields{
		"type":    func(v *node) { f.Type, f.Mult = r.boundedType(v, usual) },
		"ordered": into(&f.Ordered, r.flag),
		"unique":  func(v *node) { f.NotUnique = !r.flag(v) },
		"init":    func(v *node) { f.Init = r.expr(v, r.languageOf(n.get("type"))) },
		"derive":  func(v *node) { f.Derive = r.expr(v, r.languageOf(n.get("type"))) },
		"ecore":   func(v *node) { r.ecoreDetails(f, v) },
	}
	if reference {
		what = "a reference"
		known["containment"] = into(&f.Containment, r.flag)
		known["opposite"] = func(v *node) { f.Opposite = r.name(v, "a reference") }
		known["attribute"] = into(&f.Attribute, r.flag)
		known["keys"] = func(v *node) { f.Keys = r.names(v, "an attribute") }
	} else {
		known["id"], known["key"] = into(&f.ID, r.flag), into(&f.Key, r.flag)
	}
	r.record(n, what, known, "type")
	if f.Attribute && (f.Containment || f.Opposite.Text != "") {
		r.report(source.Invalid, n.get("attribute"), "an attribute of USE is no containment and has no opposite")
	}
	return f
}

func (r *modelReader) ecoreDetails(f *decl.Feature, n *node) {
	r.record(n, "the Ecore details of a feature", fields{
		"type":       func(v *node) { f.DataType = r.name(v, "a data type").Text },
		"default":    func(v *node) { f.Default = new(r.text(v)) },
		"unsettable": into(&f.Unsettable, r.flag),
		"readonly":   into(&f.ReadOnly, r.flag),
		"defaulted":  into(&f.Defaulted, r.flag),
		"nullable":   into(&f.Nullable, r.flag),
		"transient":  into(&f.Transient, r.flag),
	})
}

var boundsSuffix = lazy.Regexp(`^(?s)(.*\S)\s*\[([^\[\]]*)\]$`)

// boundedType reads a type such as Book or Book[0..3].
func (r *modelReader) boundedType(n *node, usual types.Multiplicity) (decl.Name, types.Multiplicity) {
	name := r.name(n, "a type")
	name.Text = strings.TrimSpace(name.Text)
	match := boundsSuffix().FindStringSubmatch(name.Text)
	if match == nil {
		return name, usual
	}
	name.Text = match[1]
	mult, err := decl.ParseMultiplicity(decl.Name{Text: match[2], Pos: name.Pos})
	r.errs.Add(err)
	return name, mult
}

// valueType reads the type of a parameter or a result, where Book[*] means Set(Book).
func (r *modelReader) valueType(n *node) decl.Name {
	name, mult := r.boundedType(n, usualBounds(false))
	if !slices.Contains([]string{"1", "0..1", "0..*"}, mult.String()) {
		r.model.Warnings.Report(source.Unchecked, name.Pos, "the bounds [%s] of a parameter or result are not checked", mult).
			WithHint("state them in a pre- or postcondition")
	}
	if mult.Many() {
		if !strings.ContainsAny(name.Text, "('!") {
			name.Text = value.QuotePath(name.Text)
		}
		name.Text = "Set(" + name.Text + ")"
	}
	return name
}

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

// checkSections reports the features that stand under the wrong one of "attributes" and "references". Unknown types are left to the checker.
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
