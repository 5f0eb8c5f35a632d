package check

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A context is where an expression stands. It is passed by value.
type context struct {
	*checker
	dialect   types.Dialect
	pkg       string
	vars      *binding
	snapshot  *value.Snapshot
	within    *decl.Expr  // the whole text, unless that is a statement
	generated bool        // the checker wrote the text, so it can use handles
	extra     bool        // the text is no part of the model
	post      bool        // in a postcondition
	verdict   bool        // the text may be Eclipse's Tuple{message = ..., status = ...}
	wantEnum  *types.Enum // what an ambiguous #literal most likely belongs to
}

// A binding is a variable in scope; the innermost comes first.
type binding struct {
	v        *core.Var
	implicit bool // its features can be named without it
	outer    *binding
}

func (c context) with(v *core.Var, implicit bool) context {
	c.vars = &binding{v, implicit, c.vars}
	return c
}

// inside returns the context of an operation or invariant. With an owner, vars starts with self.
func (c *checker) inside(owner *types.Class, vars []*core.Var) context {
	inside := context{checker: c, pkg: packageOf(owner)}
	for i, v := range vars {
		inside = inside.with(v, owner != nil && i == 0)
	}
	return inside
}

func (c *checker) insideOf(op *core.Operation) context {
	if op.Receiver != nil {
		inside := c.inside(nil, nil).with(op.Vars[0], true)
		for _, v := range op.Params() {
			inside = inside.with(v, false)
		}
		return inside
	}
	return c.inside(op.Owner, op.Vars)
}

// after returns the context of op's postconditions.
func (c context) after(op *core.Operation) context {
	c.post = true
	if op.Returns != nil {
		return c.with(&core.Var{Name: "result", Type: op.Returns}, false)
	}
	return c
}

func (c context) expecting(t types.Type) context {
	if enum, ok := types.Innermost(t).(*types.Enum); ok {
		c.wantEnum = enum
	}
	return c
}

// text parses and checks a whole expression, which what describes.
func (c context) text(text *decl.Expr, want types.Type, what string) core.Expr {
	c.dialect, c.usedAlias, c.within = c.dialectOf(text), false, text
	tree, err := parser.Expression(text.Snippet, c.dialect)
	if err != nil {
		c.errs.Add(err)
		return broken(text.Pos())
	}
	if c.dialect == types.ATL {
		return c.translate(tree, want, what)
	}
	e := c.expecting(want).expr(tree)
	if c.usedAlias && !c.extra {
		c.model.Rewritten[text] = true
	}
	if tuple, ok := e.Type().(*types.Tuple); ok && c.verdict && slices.Contains(tuple.Names(), "status") {
		e = c.part(e, tuple, "status", e.Pos())
	}
	return c.fitDeclared(e, want, what)
}

func broken(pos source.Pos) core.Expr { return core.Constant(value.Invalid, types.Broken, pos) }

func isBroken(e core.Expr) bool { return types.Innermost(e.Type()) == types.Broken }

// fits is conformance, except that an Integer may stand for an UnlimitedNatural,
// since the literals of both look alike.
func fits(t, want types.Type) bool {
	return types.Conforms(t, want) || t == types.Integer && want == types.UnlimitedNatural
}

// fit returns e if it can stand where want is expected.
func (c context) fit(e core.Expr, want types.Type, what string) core.Expr {
	if fits(e.Type(), want) {
		return e
	}
	c.errs.Addf(e.Pos(), "%s must be %s, but this is %s", what, want, e.Type())
	return broken(e.Pos())
}

// fitDeclared is fit for the whole text of a derivation, a body or an initial value.
func (c context) fitDeclared(e core.Expr, want types.Type, what string) core.Expr {
	if !fits(e.Type(), want) {
		if converted := c.convertCollection(e, want); converted != nil {
			return converted
		}
	}
	return c.fit(e, want, what)
}

func (c context) exprs(list []ast.Expr) []core.Expr {
	result := make([]core.Expr, len(list))
	for i, e := range list {
		result[i] = c.expr(e)
	}
	return result
}

func (c context) expr(e ast.Expr) core.Expr {
	switch e := e.(type) {
	case *ast.Literal:
		return c.literal(e)
	case *ast.Operator:
		return c.operator(e)
	case *ast.If:
		cond, then := c.fit(c.expr(e.Cond), types.Boolean, "the condition of an if"), c.expr(e.Then)
		otherwise := c.expecting(then.Type()).expr(e.Else)
		node := core.Node{T: types.Common(then.Type(), otherwise.Type()), At: e.Pos()}
		return c.lower(&core.If{Node: node, Cond: cond, Then: then, Else: otherwise})
	case *ast.Let:
		return c.let(e.Vars, e.Body, e.Pos())
	case *ast.Collection:
		return c.collection(e)
	case *ast.Tuple:
		return c.tuple(e)
	case *ast.Definitions:
		return c.definitions(e)
	case *ast.Type:
		return typeValue(c.resolveType(e, c.pkg), e.Pos())
	}
	return c.member(e.(*ast.Member))
}

func typeValue(t types.Type, pos source.Pos) core.Expr {
	if types.Innermost(t) == types.Broken {
		return broken(pos)
	}
	return core.TypeValue(t, pos)
}

func (c context) literal(e *ast.Literal) core.Expr {
	switch e.Kind {
	case ast.Integer, ast.Real:
		n, ok := value.ParseNumber(e.Text)
		if !ok {
			c.errs.Addf(e.Pos(), "the exponent is over the limit of %d", value.MaxExponent)
			return broken(e.Pos())
		}
		if n.IsReal() {
			return core.Constant(n, types.Real, e.Pos())
		}
		return core.Constant(n, types.Integer, e.Pos())
	case ast.String:
		return core.Constant(value.String(e.Text), types.String, e.Pos())
	case ast.Boolean:
		return core.Constant(value.Bool(e.Text == "true"), types.Boolean, e.Pos())
	case ast.Null:
		return core.Null(e.Pos())
	case ast.Unlimited:
		return core.Constant(value.Unlimited, types.UnlimitedNatural, e.Pos())
	case ast.EnumLiteral:
		return c.bareLiteral(e)
	}
	if c.dialect == types.USE {
		c.errs.Addf(e.Pos(), "the use semantics has no invalid").WithHint("its errors evaluate to null")
	}
	return core.Constant(value.Invalid, types.Invalid, e.Pos())
}

// bareLiteral resolves #name.
func (c context) bareLiteral(e *ast.Literal) core.Expr {
	var found []value.Literal
	var known []string
	for _, enum := range c.model.Enums {
		known = append(known, enum.Literals...)
		if i := slices.Index(enum.Literals, e.Text); i >= 0 {
			found = append(found, value.Literal{Enum: enum, Index: i})
		}
	}
	if i := slices.IndexFunc(found, func(l value.Literal) bool { return l.Enum == c.wantEnum }); i >= 0 {
		found = found[i : i+1]
	}
	switch len(found) {
	case 0:
		c.errs.Addf(e.Pos(), "no enumeration has a literal %q", e.Text).Suggest(e.Text, known)
	case 1:
		return core.Constant(found[0], found[0].Enum, e.Pos())
	default:
		c.errs.Addf(e.Pos(), "#%s is ambiguous", e.Text).WithHint("write %s or %s", found[0], found[1])
	}
	return broken(e.Pos())
}

func (c context) operator(e *ast.Operator) core.Expr {
	if len(e.Operands) == 1 {
		operand := c.expr(e.Operands[0])
		if e.Name == "+" {
			return c.fit(operand, types.Real, "the operand of +")
		}
		return c.builtin(e.Name, library.Prefix, []core.Expr{operand}, e.Pos())
	}
	// The side that is checked first tells which enumeration a #literal on the other belongs to.
	first := 0
	if _, isLiteral := e.Operands[0].(*ast.Literal); isLiteral {
		first = 1
	}
	operands := make([]core.Expr, 2)
	operands[first] = c.expr(e.Operands[first])
	operands[1-first] = c.expecting(operands[first].Type()).expr(e.Operands[1-first])
	return c.builtin(e.Name, library.Infix, operands, e.Pos())
}

// initialised checks a declaration that has a value.
func (c context) initialised(d *ast.Variable) (*core.Var, core.Expr) {
	if d.Type == nil {
		init := c.expr(d.Init)
		return &core.Var{Name: d.Name, Type: init.Type()}, init
	}
	t := c.resolveType(d.Type, c.pkg)
	return &core.Var{Name: d.Name, Type: t}, c.fit(c.expecting(t).expr(d.Init), t, "the value of "+d.Name)
}

func (c context) let(vars []*ast.Variable, body ast.Expr, pos source.Pos) core.Expr {
	if len(vars) == 0 {
		return c.expr(body)
	}
	v, init := c.initialised(vars[0])
	rest := c.with(v, false).let(vars[1:], body, pos)
	return &core.Let{Node: core.Node{T: rest.Type(), At: pos}, Var: v, Init: init, Body: rest}
}

func (c context) collection(e *ast.Collection) core.Expr {
	kind := types.KindNamed(e.Kind)
	if kind == types.AnyKind {
		c.errs.Addf(e.Pos(), "Collection is abstract").WithHint("write Set, OrderedSet, Bag or Sequence")
		return broken(e.Pos())
	}
	var elem types.Type = types.Void
	if e.Elem != nil {
		elem = c.resolveType(e.Elem, c.pkg)
	}
	items := make([]core.Item, len(e.Items))
	for i, item := range e.Items {
		first := c.expecting(elem).expr(item.First)
		if item.Last != nil {
			const what = "the bound of a range"
			items[i] = core.Item{
				First: c.fit(first, types.Integer, what), Last: c.fit(c.expr(item.Last), types.Integer, what),
				NullIfUndefined: c.dialect == types.USE,
			}
			elem = types.Common(elem, types.Integer)
			continue
		}
		if e.Elem != nil {
			first = c.fit(first, elem, "an element")
		}
		items[i], elem = core.Item{First: first}, types.Common(elem, first.Type())
	}
	return c.lower(&core.Collection{Node: core.Node{T: types.Collection{Kind: kind, Elem: elem}, At: e.Pos()}, Kind: kind, Items: items})
}

func (c context) tuple(e *ast.Tuple) core.Expr {
	c.distinctParts(e.Parts)
	sorted := slices.SortedFunc(slices.Values(e.Parts), func(a, b *ast.Variable) int { return cmp.Compare(a.Name, b.Name) })
	t, values := &types.Tuple{}, make([]core.Expr, len(sorted))
	for i, part := range sorted {
		var v *core.Var
		v, values[i] = c.initialised(part)
		t.Parts = append(t.Parts, types.Part{Name: v.Name, Type: v.Type})
	}
	return &core.Tuple{Node: core.Node{T: t, At: e.Pos()}, Parts: values}
}

func (c context) part(tuple core.Expr, t *types.Tuple, name string, pos source.Pos) core.Expr {
	node := core.Node{T: t.Parts[slices.Index(t.Names(), name)].Type, At: pos}
	return c.lower(&core.Part{Node: node, Source: tuple, Name: name})
}
