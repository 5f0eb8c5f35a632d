package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Env is where an expression stands. It is passed by value.
type Env struct {
	*Checker
	Dialect  types.Dialect
	pkg      string
	vars     *binding
	snapshot *value.Snapshot
	within   *decl.Expr        // the whole text, unless that is a statement
	handles  map[string]handle // nil unless a Generator wrote the text
	extra    bool              // the text is no part of the model
	post     bool              // in a postcondition
	verdict  bool              // the text may be Eclipse's Tuple{message = ..., status = ...}
	wantEnum *types.Enum       // what an ambiguous #literal most likely belongs to
}

// A binding is a variable in scope; the innermost comes first.
type binding struct {
	v        *core.Var
	implicit bool // its features can be named without it
	outer    *binding
}

func (c Env) With(v *core.Var, implicit bool) Env {
	c.vars = &binding{v, implicit, c.vars}
	return c
}

// Inside returns the context of an operation or invariant. With an owner, vars starts with self.
func (c *Checker) Inside(owner *types.Class, vars []*core.Var) Env {
	inside := Env{Checker: c, pkg: packageOf(owner)}
	for i, v := range vars {
		inside = inside.With(v, owner != nil && i == 0)
	}
	return inside
}

func (c *Checker) InsideOf(op *core.Operation) Env {
	if op.Receiver != nil {
		inside := c.Inside(nil, nil).With(op.Vars[0], true)
		for _, v := range op.Params() {
			inside = inside.With(v, false)
		}
		return inside
	}
	return c.Inside(op.Owner, op.Vars)
}

// After returns the context of op's postconditions.
func (c Env) After(op *core.Operation) Env {
	c.post = true
	if op.Returns != nil {
		return c.With(&core.Var{Name: "result", Type: op.Returns}, false)
	}
	return c
}

func (c Env) Expecting(t types.Type) Env {
	if enum, ok := types.Innermost(t).(*types.Enum); ok {
		c.wantEnum = enum
	}
	return c
}

// Type resolves a type that is written in an expression.
func (c Env) Type(t *ast.Type) types.Type { return c.resolveType(t, c.pkg) }

// Text parses and checks a whole expression, which what describes.
func (c Env) Text(text *decl.Expr, want types.Type, what string) core.Expr {
	c.Dialect, c.usedAlias, c.within = c.dialectOf(text), false, text
	tree, err := parser.Expression(text.Snippet, c.Dialect)
	if err != nil {
		c.Errors.Add(err)
		return Broken(text.Pos())
	}
	if c.Dialect == types.ATL {
		return c.translateATL(tree, want, what)
	}
	e := c.Expecting(want).Expr(tree)
	if c.usedAlias && !c.extra {
		c.Model.Rewritten[text] = true
	}
	if tuple, ok := e.Type().(*types.Tuple); ok && c.verdict && slices.Contains(tuple.Names(), "status") {
		e = c.part(e, tuple, "status", e.Pos())
	}
	return c.FitDeclared(e, want, what)
}

func Broken(pos source.Pos) core.Expr { return core.Constant(value.Invalid, types.Broken, pos) }

func IsBroken(e core.Expr) bool { return types.Innermost(e.Type()) == types.Broken }

// Fits is conformance, except that an Integer may stand for an UnlimitedNatural,
// since the literals of both look alike.
func Fits(t, want types.Type) bool {
	return types.Conforms(t, want) || t == types.Integer && want == types.UnlimitedNatural
}

// Fit returns e if it can stand where want is expected.
func (c Env) Fit(e core.Expr, want types.Type, what string) core.Expr {
	if Fits(e.Type(), want) {
		return e
	}
	c.Errors.Report(source.TypeMismatch, e.Pos(), "%s must be %s, but this is %s", what, want, e.Type())
	return Broken(e.Pos())
}

// FitDeclared is fit for the whole text of a derivation, a body or an initial value.
func (c Env) FitDeclared(e core.Expr, want types.Type, what string) core.Expr {
	if !Fits(e.Type(), want) {
		if converted := c.convertCollection(e, want); converted != nil {
			return converted
		}
	}
	return c.Fit(e, want, what)
}
