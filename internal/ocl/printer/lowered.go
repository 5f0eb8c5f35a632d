package printer

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// DeclareLowered is like [DeclarePrinted], for a format without associations.
// In their place it declares the classes, features, operations and invariants
// that the checker made of them, under the names that they have in m.
func DeclareLowered(m *core.Model, style Style) *decl.Model {
	style.lowered = true
	spell := speller(style.Expr)
	d := declare(m, true, spell)
	d.Associations, d.AllowPartCycles, d.AllowSharedParts = nil, false, false
	for _, class := range m.Classes {
		if class.Hidden {
			d.Classes = append(d.Classes, &decl.Class{Name: decl.Name{Text: class.Name, Pos: class.Pos}})
		}
	}
	derivations := map[*types.Feature]*decl.Expr{}
	for _, op := range m.Operations {
		switch {
		case op.MadeFrom != nil:
		case op.Spelling == core.Internal || op.Spelling == core.Qualified:
			addOperation(d, op, op.Text, spell)
		case op.Feature != nil && m.Declared[op.Feature] == nil && op.Body != nil:
			derivations[op.Feature] = spell.text(op.Body, op.Text)
		case op.Feature != nil:
			derivations[op.Feature] = op.Text
		}
	}
	for _, class := range m.Classes {
		declared := classNamed(d, class.Name)
		for _, f := range class.Own {
			if m.Declared[f] == nil && !f.State {
				declared.Features = append(declared.Features, declareFeature(f, derivations[f]))
			}
		}
	}
	for _, invariant := range m.Invariants {
		if invariant.OfAssociation {
			declared := classNamed(d, invariant.Class.Name)
			declared.Invariants = append(declared.Invariants,
				&decl.Constraint{Name: decl.Name{Text: invariant.Name, Pos: invariant.Pos}, Body: spell.text(invariant.Body, &decl.Expr{})})
		}
	}
	return d
}

func declareFeature(f *types.Feature, derive *decl.Expr) *decl.Feature {
	d := &decl.Feature{
		Name: decl.Name{Text: f.Name, Pos: f.Pos}, Type: decl.Name{Text: Type(f.Elem), Pos: f.Pos}, Mult: f.Mult,
		Ordered: f.Kind.Ordered(), NotUnique: !f.Kind.Unique(), Containment: f.Containment, Derive: derive,
	}
	if f.Target() != nil {
		d.Type.Text = f.Target().Name
	}
	if f.Opposite != nil {
		d.Opposite = decl.Name{Text: f.Opposite.Name, Pos: f.Pos}
	}
	return d
}
