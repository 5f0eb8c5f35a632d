package ecore

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// declareInvariants reads every body, whether or not the list of constraints names it.
func (r *reader) declareInvariants(class *decl.Class, e *element) {
	mentioned := map[string]bool{}
	for _, text := range r.oclTexts(e) {
		mentioned[text.key.Text] = true
		switch {
		case text.kind != "" && !strings.HasPrefix(text.kind, "inv"):
			r.fill(nil, text, class.Name.Text)
		case text.expr == nil:
			r.warnNoOCL(class, text.key)
		default:
			class.AddInvariant(&decl.Constraint{Name: text.key, Body: text.expr})
		}
	}
	for _, a := range annotations(e, OwnURI+"/existential") {
		for _, one := range entries(a) {
			class.AddInvariant(&decl.Constraint{Name: one.key, Body: r.expr(a, one), Existential: true})
		}
	}
	listed, _ := detail(e, URI, constraintsKey)
	for name := range strings.FieldsSeq(listed.Text) {
		if !mentioned[name] {
			r.warnNoOCL(class, decl.Name{Text: name, Pos: listed.Pos})
		}
	}
}

func (r *reader) warnNoOCL(class *decl.Class, name decl.Name) {
	r.model.Warnings.Report(source.Unchecked, name.Pos, "the constraint %s::%s has no OCL, so it is not checked", class.Name.Text, name.Text)
}

// exemptOverriders handles an invariant that is written as an operation. It does not
// apply to the instances of a subclass that overrides the operation.
func (r *reader) exemptOverriders(hierarchy decl.Hierarchy) {
	for _, sub := range r.model.Classes {
		for _, override := range r.overridable[sub] {
			for _, super := range hierarchy.Ancestors(sub)[1:] {
				for _, c := range r.overridable[super] {
					if c.Name.Text == override.Name.Text && c.Body != nil {
						text := fmt.Sprintf("self.oclIsKindOf(%s) or (\n%s\n)", value.QuotePath(sub.FullName()), c.Body.Text)
						c.Body.Snippet = source.Generated(c.Body.Pos(), text)
					}
				}
			}
		}
	}
}
