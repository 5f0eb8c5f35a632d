package use

import (
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/usegen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// association reads an association. keyword is nil for a plain association class.
func (u *unit) association(name decl.Name, keyword antlr.Token, ends []usegen.IAssociationEndContext) *decl.Association {
	a := &decl.Association{Name: name, Ends: seq.Map(ends, u.end)}
	if keyword != nil {
		a.Kind = decl.AssociationKind(slices.Index(decl.AssociationKinds, keyword.GetText()))
	}
	return a
}

func (u *unit) end(c usegen.IAssociationEndContext) *decl.End {
	end := &decl.End{Class: u.typeOf(c.Path())}
	end.Role = decl.Name{Text: decl.DefaultRole(parser.Name(c.Path().GetStop().GetText())), Pos: end.Class.Pos}
	if c.Name() != nil {
		end.Role = u.nameOf(c.Name())
	}
	for _, r := range c.AllCountRange() {
		mult, err := decl.ParseMultiplicity(decl.Name{Text: r.GetText(), Pos: u.pos(r)})
		u.errs.Add(err)
		end.Mult = append(end.Mult, mult...)
	}
	for _, property := range c.AllEndProperty() {
		switch kind := property.GetKind().GetText(); kind {
		case "ordered":
			end.Ordered = true
		case "union":
			end.Union = true
		case "subsets":
			end.Subsets = append(end.Subsets, u.nameOf(property.Name()))
		case "redefines":
			end.Redefines = append(end.Redefines, u.nameOf(property.Name()))
		case "qualifier":
			end.Qualifiers = append(end.Qualifiers, u.parameters(property.Parameters())...)
		default:
			if end.Derive != nil {
				u.errs.Report(source.Duplicate, u.pos(property), "this end is derived twice").WithNote(end.Derive.Pos(), "the first derivation is here")
			}
			end.Derive = u.text(property.Expression())
			for _, v := range property.AllVariable() {
				end.DeriveParams = append(end.DeriveParams, decl.Param{Name: u.nameOf(v.Name()), Type: u.typeOf(v.TypeName())})
			}
		}
	}
	return end
}
