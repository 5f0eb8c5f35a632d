package check

import (
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Reader checks further expressions against a model. It is for one goroutine.
type Reader struct {
	checker  *checker
	snapshot *value.Snapshot
}

// NewReader returns a reader for m. If there is a snapshot, expressions can name its objects.
func NewReader(m *core.Model, snapshot *value.Snapshot) *Reader {
	c := newChecker(m)
	for _, class := range m.Classes {
		if !class.Hidden {
			c.index(class)
		}
	}
	for _, t := range m.DataTypes {
		c.index(t)
	}
	for _, route := range m.Routes {
		c.routes[route.Feature.Role] = append(c.routes[route.Feature.Role], route)
	}
	for _, enum := range m.Enums {
		c.index(enum)
	}
	for _, op := range m.Operations {
		c.indexOperation(op)
	}
	return &Reader{c, snapshot}
}

// Expression checks text in the model's dialect.
func (r *Reader) Expression(text source.Snippet) (core.Expr, error) { return r.read(text, types.Any) }

// Condition checks text as a Boolean expression in the model's dialect.
func (r *Reader) Condition(text source.Snippet) (core.Expr, error) {
	return r.read(text, types.Boolean)
}

// Warnings returns what was noticed in all expressions so far.
func (r *Reader) Warnings() source.Errors { return r.checker.warnings }

func (r *Reader) read(text source.Snippet, want types.Type) (core.Expr, error) {
	return r.Typed(&decl.Expr{Snippet: text, Dialect: r.checker.model.Decl.Dialect}, want, "a condition", nil)
}

// Typed checks that text, which what describes, conforms to want. vars are in scope and hide objects of their names.
func (r *Reader) Typed(text *decl.Expr, want types.Type, what string, vars []*core.Var) (core.Expr, error) {
	c := r.checker
	c.errs = nil
	inside := c.inside(nil, vars)
	inside.snapshot, inside.extra = r.snapshot, true
	e := inside.text(text, want, what)
	if err := c.errs.Err(); err != nil {
		return nil, err
	}
	return e, nil
}

// Type resolves the name of a type, or a type in OCL's syntax.
func (r *Reader) Type(name decl.Name) (types.Type, error) {
	r.checker.errs = nil
	t := r.checker.declaredType(name, "")
	return t, r.checker.errs.Err()
}
