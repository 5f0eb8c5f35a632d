package yaml

import (
	"regexp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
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
		"ordered": func(v *node) { f.Ordered = r.flag(v) },
		"unique":  func(v *node) { f.NotUnique = !r.flag(v) },
		"init":    func(v *node) { f.Init = r.expr(v, r.languageOf(n.get("type"))) },
		"derive":  func(v *node) { f.Derive = r.expr(v, r.languageOf(n.get("type"))) },
		"ecore":   func(v *node) { r.ecoreDetails(f, v) },
	}
	if reference {
		what = "a reference"
		known["containment"] = func(v *node) { f.Containment = r.flag(v) }
		known["opposite"] = func(v *node) { f.Opposite = r.name(v, "a reference") }
		known["attribute"] = func(v *node) { f.Attribute = r.flag(v) }
		known["keys"] = func(v *node) { f.Keys = r.names(v, "an attribute") }
	} else {
		known["id"] = func(v *node) { f.ID = r.flag(v) }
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
		"unsettable": func(v *node) { f.Unsettable = r.flag(v) },
		"readonly":   func(v *node) { f.ReadOnly = r.flag(v) },
		"defaulted":  func(v *node) { f.Defaulted = r.flag(v) },
		"nullable":   func(v *node) { f.Nullable = r.flag(v) },
		"transient":  func(v *node) { f.Transient = r.flag(v) },
	})
}

var boundsSuffix = regexp.MustCompile(`^(?s)(.*\S)\s*\[([^\[\]]*)\]$`)

// boundedType reads a type such as Book or Book[0..3].
func (r *modelReader) boundedType(n *node, usual types.Multiplicity) (decl.Name, types.Multiplicity) {
	name := r.name(n, "a type")
	name.Text = strings.TrimSpace(name.Text)
	match := boundsSuffix.FindStringSubmatch(name.Text)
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
		r.model.Warnings.Report(source.Suspicious, name.Pos, "the bounds [%s] of a parameter or result are not checked", mult).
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
