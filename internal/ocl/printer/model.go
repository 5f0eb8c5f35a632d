package printer

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/source"
)

// Declare returns the declaration of m that a writer should save: that which m
// was read from, with the bodies that the unfolder changed and the operations that it made.
func Declare(m *core.Model) *decl.Model { return declare(m, false) }

// DeclarePrinted is like Declare, but prints every expression anew. That drops
// comments and layout, and the spellings that only some tools accept.
func DeclarePrinted(m *core.Model) *decl.Model { return declare(m, true) }

// A redeclaration maps the texts of a model to those that replace them.
type redeclaration map[*decl.Expr]*decl.Expr

func declare(m *core.Model, printAll bool) *decl.Model {
	r := redeclaration{}
	printed := func(body core.Expr, like *decl.Expr) *decl.Expr {
		return &decl.Expr{Snippet: source.Generated(body.Pos(), Expr(body)), Dialect: like.Dialect}
	}
	note := func(text *decl.Expr, body core.Expr) {
		if text != nil && body != nil && (printAll || m.Rewritten[text]) {
			r[text] = printed(body, text)
		}
	}
	for _, op := range m.Operations {
		note(op.Text, op.Body)
	}
	for _, c := range slices.Concat(m.Invariants, m.Conditions, m.Others) {
		note(c.Text, c.Body)
	}

	d := r.model(m.Decl)
	for _, op := range m.Operations {
		if op.MadeFrom == nil {
			continue
		}
		made := &decl.Operation{Name: decl.Name{Text: op.Name, Pos: op.Pos}, Returns: decl.Name{Text: Type(op.Returns)}}
		if op.Body != nil {
			made.Body = printed(op.Body, op.MadeFrom)
		}
		for _, p := range op.Params() {
			made.Params = append(made.Params, decl.Param{Name: decl.Name{Text: p.Name}, Type: decl.Name{Text: Type(p.Type)}})
		}
		list := &d.Operations
		if op.Owner != nil {
			list = &d.Classes[slices.IndexFunc(d.Classes, func(c *decl.Class) bool {
				return c.Package == op.Owner.Package && (c.Name.Text == op.Owner.Name || c.Package+"::"+c.Name.Text == op.Owner.Name)
			})].Operations
		}
		*list = append(*list, made)
	}
	return d
}

// each returns copies of the items, changed.
func each[T any](items []*T, change func(*T)) []*T {
	copies := make([]*T, len(items))
	for i, item := range items {
		c := *item
		change(&c)
		copies[i] = &c
	}
	return copies
}

func (r redeclaration) text(e *decl.Expr) *decl.Expr {
	if replaced := r[e]; replaced != nil {
		return replaced
	}
	return e
}

func (r redeclaration) model(original *decl.Model) *decl.Model {
	d := *original
	d.Operations, d.Conditions = each(d.Operations, r.operation), each(d.Conditions, r.constraint)
	d.Classes = each(d.Classes, func(c *decl.Class) {
		c.Operations, c.Invariants = each(c.Operations, r.operation), each(c.Invariants, r.constraint)
		c.Features = each(c.Features, func(f *decl.Feature) { f.Init, f.Derive = r.text(f.Init), r.text(f.Derive) })
	})
	d.Associations = each(d.Associations, func(a *decl.Association) {
		a.Ends = each(a.Ends, func(end *decl.End) { end.Derive = r.text(end.Derive) })
	})
	return &d
}

func (r redeclaration) operation(op *decl.Operation) {
	op.Body, op.Pre, op.Post = r.text(op.Body), each(op.Pre, r.constraint), each(op.Post, r.constraint)
}

func (r redeclaration) constraint(c *decl.Constraint) {
	if replaced := r[c.Body]; replaced != nil {
		c.Body, c.Vars = replaced, nil // the printed body binds them itself
	}
}
