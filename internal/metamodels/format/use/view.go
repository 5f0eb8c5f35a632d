package use

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A View is a model as USE sees it, once [Write] has written it: references are
// associations wherever they can be, and names are spelt so that USE reads them.
type View struct {
	*Names
	Model *core.Model
	// Associations holds those of the model, then those that stand for references.
	Associations []*core.Association

	linked map[*types.Feature]bool // the references for which an association stands
}

// NewView returns the view of m. It is the same whenever m is read from the same files.
func NewView(m *core.Model) *View {
	v := &View{Model: m, Associations: slices.Clone(m.Associations), linked: map[*types.Feature]bool{}}
	v.nameAll()
	for _, class := range m.Classes {
		for _, f := range class.Own {
			if v.linkable(f) && !v.linked[f] {
				v.associate(f)
			}
		}
	}
	return v
}

func (v *View) nameAll() {
	var names []string
	m := v.Model
	for _, class := range m.Classes {
		names = append(names, class.Name)
		for _, f := range class.Own {
			if m.Declared[f] != nil {
				names = append(names, f.Name)
			}
		}
	}
	for _, t := range m.DataTypes {
		names = append(names, t.Data.Name)
	}
	for _, enum := range m.Enums {
		names = append(append(names, enum.Name), enum.Literals...)
	}
	for _, a := range m.Associations {
		names = append(names, a.Name)
		for _, end := range a.Ends {
			names = append(names, end.Role)
		}
	}
	for _, class := range m.Decl.Classes {
		for _, op := range class.Operations {
			names = append(names, op.Name.Text)
		}
	}
	for _, class := range m.Classes {
		for _, f := range class.Own {
			names = appendParts(names, f.Elem)
		}
	}
	for _, t := range m.DataTypes {
		for _, attribute := range t.Data.Attributes {
			names = appendParts(names, attribute.Type)
		}
	}
	if len(m.Decl.Classes) > 0 && native(m.Decl.Classes[0].Name.Pos) {
		// Versions of USE reserve different words, and the file is written for one that takes its names.
		v.Names = newNames(names, nil)
	} else {
		v.Names = NewNames(names)
	}
}

// appendParts appends the names of the parts of each tuple in t, which a script has to spell.
func appendParts(names []string, t types.Type) []string {
	switch t := t.(type) {
	case types.Collection:
		return appendParts(names, t.Elem)
	case *types.Tuple:
		if t.Data == nil {
			for _, part := range t.Parts {
				names = appendParts(append(names, part.Name), part.Type)
			}
		}
	}
	return names
}

// linkable reports whether f is a declared reference that the end of an association can stand for.
func (v *View) linkable(f *types.Feature) bool {
	return v.Model.Declared[f] != nil && f.Target() != nil && !f.Derived && !f.Repeats() && !v.Model.Declared[f].Attribute
}

// paired reports whether one association can stand for f and its opposite.
func (v *View) paired(f *types.Feature) bool {
	back := f.Opposite
	return back != nil && back != f && v.linkable(f) && v.linkable(back) && back.Owner == f.Target() && back.Target() == f.Owner
}

func (v *View) associate(f *types.Feature) {
	if v.paired(f) && f.Opposite.Containment {
		f = f.Opposite
	}
	name := v.invent(v.Spell(f.Owner.Name) + "_" + v.Spell(f.Name))
	back := f.Opposite
	if !v.paired(f) {
		// No class has this feature. It only describes the end that the model lacks.
		back = &types.Feature{Name: v.invent(decl.DefaultRole(name)), Owner: f.Target(), Elem: f.Owner, Mult: types.Between(0, types.Unbounded)}
		if f.Containment {
			back.Mult = types.Between(0, 1)
		}
	}
	a := &core.Association{Name: name, Pos: f.Pos}
	if f.Containment {
		a.Kind = decl.Composition
	}
	for _, to := range []*types.Feature{back, f} {
		v.linked[to] = true
		a.Ends = append(a.Ends, &core.End{Role: to.Name, Class: to.Target(), Mult: to.Mult, Ordered: to.Mult.Many() && to.Kind.Ordered(), Feature: to})
	}
	v.Associations = append(v.Associations, a)
}

// Attribute reports whether f is an attribute to USE. Its type may be a class all the same.
func (v *View) Attribute(f *types.Feature) bool { return v.Model.Declared[f] != nil && !v.linked[f] }

// Classes returns the classes that the user sees, without the hidden ones that hold links.
func (v *View) Classes() []*types.Class {
	return slices.DeleteFunc(slices.Clone(v.Model.Classes), func(c *types.Class) bool { return c.Hidden })
}

// AssociationOf returns the association whose links are the instances of class, or nil.
func (v *View) AssociationOf(class *types.Class) *core.Association {
	var found *core.Association
	for _, a := range v.Model.Associations {
		if a.Class != nil && class.Is(a.Class) && (found == nil || a.Class.Is(found.Class)) {
			found = a
		}
	}
	return found
}
