package yaml

import (
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// expr reads an expression: its text, or a mapping that has the text under "ocl".
func (r *modelReader) expr(n *node, lang language) *decl.Expr { return r.exprWith(n, lang, fields{}) }

// exprWith is expr for a mapping that may have more keys.
func (r *modelReader) exprWith(n *node, lang language, more fields) *decl.Expr {
	e := &decl.Expr{Dialect: r.model.Dialect}
	if n.kind != mapping {
		e.Snippet = r.snippet(n, lang)
		return e
	}
	if r.cutAtColon(n, lang) {
		return e
	}
	more["ocl"] = func(v *node) { e.Snippet = r.snippet(v, lang) }
	more["semantics"] = func(v *node) { e.Dialect = r.dialect(v) }
	r.record(n, "an expression", more, "ocl")
	return e
}

// snippet reads the text of an expression, and reports it if YAML has changed what it says.
func (r *modelReader) snippet(n *node, lang language) source.Snippet {
	if r.cutAtColon(n, lang) {
		return source.Snippet{}
	}
	if !n.scalar() || n.blank() {
		if e := r.expected(n, "an expression"); !n.scalar() {
			e.WithHint(quoteHint)
		}
		return source.Snippet{}
	}
	s := r.embed(n)
	r.checkUnchanged(n, s, lang)
	return s
}

// constraints reads a mapping of named constraints. Those that share a name are a list.
func (r *modelReader) constraints(n *node, invariants bool) []*decl.Constraint {
	var all []*decl.Constraint
	if r.cutAtColon(n, ocl) {
		return nil
	}
	for _, p := range r.pairs(n, "names to expressions") {
		all = append(all, r.namesakes(r.name(p.key, "a name"), p.value, invariants)...)
	}
	return all
}

func (r *modelReader) namesakes(name decl.Name, n *node, invariants bool) []*decl.Constraint {
	var all []*decl.Constraint
	if n.kind == list && n.flow && r.syntax == YAML { // its commas may be those of the OCL
		r.expected(n, "an expression").WithHint(`write several expressions one on each line, after "- "`)
		return nil
	}
	if len(n.items) > 0 { // its dash may be a minus
		r.checkCommentsBefore(n.offset, "- "+n.items[0].text, ocl)
	}
	for _, item := range n.each() {
		c, more, before := &decl.Constraint{Name: name}, fields{}, len(r.errs)
		if invariants {
			more["vars"] = func(v *node) { c.Vars = r.names(v, "a variable") }
			more["existential"] = func(v *node) { c.Existential = r.flag(v) }
		}
		c.Body = r.exprWith(item, ocl, more)
		if len(r.errs) == before {
			all = append(all, c)
		}
		r.harmless += len(r.errs) - before // nothing refers to a constraint
	}
	return all
}

// contract reads pre- or postconditions. Those without a name are called after their key.
func (r *modelReader) contract(n *node, key string) []*decl.Constraint {
	if n.kind == mapping {
		return r.constraints(n, false)
	}
	return r.namesakes(decl.Name{Text: key, Pos: r.pos(n)}, n, false)
}
