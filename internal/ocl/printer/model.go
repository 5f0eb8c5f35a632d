package printer

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Declare returns the declaration of m that a writer should save: that which m
// was read from, with the bodies that the unfolder changed and the operations that it made.
func Declare(m *core.Model) *decl.Model { return declare(m, false, Expr) }

// DeclarePrinted is like Declare, but prints every expression anew. That drops
// comments and layout, and the spellings that only some tools accept.
func DeclarePrinted(m *core.Model) *decl.Model { return declare(m, true, Expr) }

// A speller gives the text of a body.
type speller func(body core.Expr) string

func (spell speller) text(body core.Expr, like *decl.Expr) *decl.Expr {
	text := &decl.Expr{Snippet: source.Generated(body.Pos(), spell(body)), Dialect: like.Dialect}
	if like.Dialect == types.ATL { // which is translated to OCL 2.4, and not just marked
		text.Dialect = types.OCL
	}
	return text
}

// A redeclaration maps the texts of a model to the functions that give their replacements.
type redeclaration map[*decl.Expr]func() *decl.Expr

func declare(m *core.Model, printAll bool, spell speller) *decl.Model {
	r := redeclaration{}
	note := func(text *decl.Expr, body core.Expr) {
		if text != nil && body != nil && (printAll || m.Rewritten[text]) {
			r[text] = func() *decl.Expr { return spell.text(body, text) }
		}
	}
	for _, op := range m.Operations {
		note(op.Text, op.Body)
	}
	for _, c := range slices.Concat(m.Invariants, m.Conditions, m.Others) {
		note(c.Text, c.Body)
	}
	d := r.model(m.Decl)
	leaveOutFaults(d, m.Faults)
	for _, op := range m.Operations {
		if op.MadeFrom != nil {
			addOperation(d, op, op.MadeFrom, spell)
		}
	}
	return d
}

// Comment returns what has to follow the printed body of op, so that its reader knows where an unfolding ends. It is mostly empty.
func Comment(op *core.Operation) string {
	if op.Bottom {
		return " /* unfolding ends here, and the original goes on */"
	}
	return ""
}

// addOperation declares an operation that the model was not declared with.
func addOperation(d *decl.Model, op *core.Operation, like *decl.Expr, spell speller) {
	made := &decl.Operation{Name: decl.Name{Text: op.Name, Pos: op.Pos}, Returns: decl.Name{Text: Type(op.Returns)}}
	if op.Body != nil {
		made.Body = speller(func(body core.Expr) string { return spell(body) + Comment(op) }).text(op.Body, like)
	}
	for _, p := range op.Params() {
		made.Params = append(made.Params, decl.Param{Name: decl.Name{Text: p.Name}, Type: decl.Name{Text: Type(p.Type)}})
	}
	list := &d.Operations
	if op.Owner != nil {
		list = &classNamed(d, op.Owner.Name).Operations
	} else if op.Receiver != nil {
		list = &classNamed(d, op.Receiver.Data.Name).Operations
	}
	*list = append(*list, made)
}

// classNamed finds the declaration of a checked class or data type, whose name has its package only if it needs it.
func classNamed(d *decl.Model, name string) *decl.Class {
	var found *decl.Class
	for _, c := range d.Classes {
		if c.Package+"::"+c.Name.Text == name || c.Name.Text == name && (found == nil || c.Package == "") {
			found = c
		}
	}
	return found
}

// each returns copies of the items, changed.
func each[T any](items []*T, change func(*T)) []*T {
	return seq.Map(items, func(item *T) *T {
		copied := new(*item)
		change(copied)
		return copied
	})
}

func (r redeclaration) text(e *decl.Expr) *decl.Expr {
	if replaced := r[e]; replaced != nil {
		return replaced()
	}
	return e
}

func (r redeclaration) model(original *decl.Model) *decl.Model {
	d := *original
	d.Operations, d.Conditions = each(d.Operations, r.operation), each(d.Conditions, r.constraint)
	d.Classes = each(d.Classes, func(c *decl.Class) {
		c.Operations, c.Invariants = each(c.Operations, r.operation), each(c.Invariants, r.constraint)
		c.Features = each(c.Features, func(f *decl.Feature) { f.Init, f.Derive = r.text(f.Init), r.text(f.Derive) })
		c.Lifecycles = each(c.Lifecycles, r.lifecycle)
	})
	d.Associations = each(d.Associations, func(a *decl.Association) {
		a.Ends = each(a.Ends, func(end *decl.End) { end.Derive = r.text(end.Derive) })
	})
	return &d
}

func (r redeclaration) operation(op *decl.Operation) {
	op.Body, op.Pre, op.Post = r.text(op.Body), each(op.Pre, r.constraint), each(op.Post, r.constraint)
	op.When, op.Keep = each(op.When, r.constraint), each(op.Keep, r.constraint)
}

func (r redeclaration) constraint(c *decl.Constraint) {
	if replaced := r[c.Body]; replaced != nil {
		c.Body, c.Vars = replaced(), nil // the printed body binds them itself
	}
}

func (r redeclaration) lifecycle(l *decl.Lifecycle) {
	l.States, l.Transitions = slices.Clone(l.States), slices.Clone(l.Transitions)
	for i, state := range l.States {
		l.States[i].Invariant = r.text(state.Invariant)
	}
	for i, t := range l.Transitions {
		l.Transitions[i].Guard, l.Transitions[i].Post = r.text(t.Guard), r.text(t.Post)
	}
}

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
