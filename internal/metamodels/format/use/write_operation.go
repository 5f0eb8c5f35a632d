package use

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// operations writes the operations of a class or data type: the declared ones, those that stand for
// derived features or that the unfolder made, and the global ones that are placed in it.
func (w *writer) operations(d *decl.Class, t types.Type) {
	if data := types.DataType(t); data != nil {
		w.constructor(d, data)
	}
	for _, op := range w.plan.own[t] {
		w.operation(op, d.Operations)
	}
	w.globals(t)
}

// globals writes the operations without a receiver that are placed in t.
func (w *writer) globals(t types.Type) {
	for _, op := range w.plan.globals[t] {
		w.operation(op, w.Model.Decl.Operations)
	}
}

// constructor writes the operation whose parameters declare a data type's attributes.
func (w *writer) constructor(d *decl.Class, t *types.Tuple) {
	header := &decl.Operation{Name: decl.Name{Text: w.Type(t)}}
	for _, a := range t.Data.Attributes {
		name := decl.Name{Text: w.Spell(a.Name)}
		header.Params = append(header.Params, decl.Param{Name: name, Type: decl.Name{Text: w.Type(a.Type)}})
		if slices.ContainsFunc(t.Data.Ancestors[1:], func(super *types.Tuple) bool { _, has := super.Data.Attribute(a.Name); return has }) {
			header.SuperArgs = append(header.SuperArgs, name)
		}
	}
	w.line(1, "%s", header.Signature())
	for _, op := range d.Operations {
		if op.Name.Text == d.Name.Text {
			w.contracts(op)
		}
	}
	for _, f := range d.Features {
		if f.Derive == nil && !f.Mult.Allows(0) {
			w.line(2, "pre: %s <> null", w.Spell(f.Name.Text))
		}
	}
}

// operation writes op, whose declaration is among declared unless it has none.
func (w *writer) operation(op *core.Operation, declared []*decl.Operation) {
	header := &decl.Operation{Name: decl.Name{Text: w.plan.name(op)}}
	for _, p := range op.Params() {
		header.Params = append(header.Params, decl.Param{Name: decl.Name{Text: w.Spell(p.Name)}, Type: decl.Name{Text: w.Type(p.Type)}})
	}
	if op.Returns != nil {
		header.Returns.Text = w.Type(op.Returns)
	}
	body, hasBody := w.text(op.Text, "the body of "+op.String())
	switch {
	case op.MadeFrom != nil && op.Body != nil:
		body, hasBody = w.expression(op.Body, op.MadeFrom.Dialect)+printer.Comment(op), true
	case !hasBody && w.plan.called[op] && op.Returns != nil && (!w.verbatim || !native(op.Pos)):
		// USE lets OCL call only an operation that has a body.
		body, hasBody = "oclUndefined("+header.Returns.Text+")", true
		if op.Owner == nil || slices.ContainsFunc(op.Owner.Concrete, func(c *types.Class) bool { return op.For(c) == op }) {
			w.warnings.Report(source.Lossy, op.Pos, "%s is called but has no body, so it is written with the body null", op)
		}
	}
	if hasBody {
		w.line(1, "%s =\n    %s", header.Signature(), body)
	} else {
		w.line(1, "%s", header.Signature())
	}
	if i := slices.IndexFunc(declared, func(d *decl.Operation) bool { return d.Name.Pos == op.Pos && d.Name.Text == op.Name }); i >= 0 {
		w.statements(declared[i], hasBody)
		w.contracts(declared[i])
	}
}

func (w *writer) contracts(op *decl.Operation) {
	names, pres, posts := NewNames(nil), slices.Concat(op.Pre, op.When), op.Post
	if op.Do == nil { // else the statements end by assuming it
		posts = slices.Concat(posts, op.Keep)
	}
	if guards := slices.Concat(op.When, op.Keep); len(guards) > 0 {
		w.warnings.Report(source.Lossy, guards[0].Name.Pos, `USE has no "when" or "keep", so those of %s become conditions that also bind it where another operation calls it`, op.Name.Text)
	}
	if op.Framed {
		w.warnings.Report(remark.BehaviourLost, op.Name.Pos, `USE has no "changes" or "sync", so those of %s are left out`, op.Name.Text)
	}
	for i, c := range slices.Concat(pres, posts) {
		keyword := "pre"
		if i >= len(pres) {
			keyword = "post"
		}
		if text, ok := w.text(c.Body, "the "+keyword+"condition "+c.Name.Text); ok {
			w.line(2, "%s %s: %s", keyword, names.invent(c.Name.Text), text)
		}
	}
}
