package check

import (
	"regexp"
	"slices"

	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A text that is no part of a model has no file around it, so it can say for
// itself what a model would: its semantics, and the operations that it needs.

var semanticsComment = regexp.MustCompile(`^\s*/\*\s*semantics:\s*(\w+)\s*\*/`)

// dialectOf returns the semantics that a comment at the start of such a text names, or else the text's own.
func (c context) dialectOf(text *decl.Expr) types.Dialect {
	match := semanticsComment.FindStringSubmatch(text.Text)
	if match == nil || !c.extra {
		return text.Dialect
	}
	dialect, err := types.ParseDialect(match[1])
	if err != nil {
		c.errs.Addf(text.Pos(), "%v", err)
	}
	return dialect
}

// definitions checks a text that starts with operations. They hide the model's that have no receiver.
func (c context) definitions(e *ast.Definitions) core.Expr {
	if !c.extra {
		c.errs.Addf(e.Pos(), "an expression of the model cannot define operations").WithHint("declare them with the model's other operations")
		return broken(e.Pos())
	}
	var ops []*core.Operation
	for _, d := range e.Operations {
		if slices.ContainsFunc(ops, func(op *core.Operation) bool { return op.Name == d.Name }) {
			c.errs.Addf(d.Pos(), "the operation %s is declared twice", d.Name)
		}
		op := &core.Operation{Name: d.Name, Pos: d.Pos(), Returns: c.resolveType(d.Returns, c.pkg)}
		c.distinctParts(d.Params)
		for _, p := range d.Params {
			op.Vars = append(op.Vars, &core.Var{Name: p.Name, Type: c.resolveType(p.Type, c.pkg)})
		}
		hidden := c.operations[d.Name]
		c.operations[d.Name] = append(slices.DeleteFunc(slices.Clone(hidden), isGlobal), op)
		defer func() { c.operations[d.Name] = hidden }()
		ops = append(ops, op)
	}
	for i, op := range ops {
		if body := e.Operations[i].Body; body != nil {
			inside := c
			inside.vars = c.inside(nil, op.Vars).vars
			op.Body = inside.fitDeclared(inside.expecting(op.Returns).expr(body), op.Returns, "the body")
		}
	}
	return c.expr(e.Body)
}
