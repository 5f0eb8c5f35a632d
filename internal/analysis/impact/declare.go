package impact

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

func (s *strengthening) constraint(text string) *decl.Constraint {
	pos := s.Texts[0].Pos()
	return &decl.Constraint{Name: decl.Name{Text: "change", Pos: pos}, Body: &decl.Expr{Snippet: source.Generated(pos, text), Dialect: s.Model.Decl.Dialect}}
}

// declare returns a copy of the model's declaration with the guards.
func (s *strengthening) declare(guards []Guard) *decl.Model {
	d := printer.Declare(s.Model)
	d.Rules = slices.Clone(d.Rules)
	for _, g := range guards {
		var lists map[string]*[]*decl.Constraint
		if step := s.steps[g.index]; step.Op == nil {
			i := slices.IndexFunc(d.Rules, func(r *decl.Rule) bool { return r.Name.Text == step.Name })
			d.Rules[i] = new(*d.Rules[i])
			lists = map[string]*[]*decl.Constraint{"when": &d.Rules[i].When, "keep": &d.Rules[i].Keep}
		} else {
			op := copyOf(d, s.Model.Decl, step.Op.Decl)
			lists = map[string]*[]*decl.Constraint{"pre": &op.Pre, "when": &op.When, "keep": &op.Keep}
		}
		*lists[g.Key] = slices.Clip(*lists[g.Key])
		decl.AddConstraint(lists[g.Key], s.constraint(g.OCL), g.Key)
	}
	return d
}

// copyOf returns the operation of a copied declaration that stands where op does in the original.
func copyOf(copied, original *decl.Model, op *decl.Operation) *decl.Operation {
	for i, class := range original.Classes {
		if j := slices.Index(class.Operations, op); j >= 0 {
			return copied.Classes[i].Operations[j]
		}
	}
	return copied.Operations[slices.Index(original.Operations, op)]
}

// addInvariant declares each part of the change that is about all instances of a class as an invariant of it, and the others as conditions.
func (s *strengthening) addInvariant(d *decl.Model) {
	for _, part := range core.Split(library.And, s.invariant) {
		loop, ok := rewrite.Quantifier(part)
		if !ok || loop.Op.ID != library.ForAll {
			loop = &core.Loop{Source: part}
		}
		class, _ := rewrite.Extent(loop.Source).(*types.Class)
		i := slices.IndexFunc(d.Classes, func(c *decl.Class) bool { return class != nil && c.Name.Pos == class.Pos })
		if i < 0 {
			decl.AddConstraint(&d.Conditions, s.constraint(printer.Expr(part)), "change")
			continue
		}
		self := &core.Var{Name: "self", Type: class}
		d.Classes[i].AddInvariant(s.constraint(printer.Expr(rewrite.Replace(loop.Body, loop.Vars[0], self.Use(loop.At)))))
	}
}
