package check

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// call resolves a call of one of the model's operations that pass visible, or
// returns nil if there is none of that name. receiver may be nil.
func (c Env) call(s *member, receiver core.Expr, visible func(*core.Operation) bool) core.Expr {
	ops := c.Operations(s.name, func(op *core.Operation) bool { return visible(op) && (s.Called || len(op.Params()) == 0) })
	if len(ops) == 0 {
		return nil
	}
	if len(s.Iterators) > 0 || s.Acc != nil {
		return c.noIterator(s)
	}
	if receiver != nil && len(s.Path) > 1 && (len(ops) > 1 || len(ops[0].Overrides) > 0) {
		c.Errors.Report(source.Unsupported, s.Pos(), "a call that names the class of an overridden operation is not supported").WithHint("leave out the qualifier")
		return Broken(s.Pos())
	}
	if len(ops[0].Params()) == 1 {
		c = c.Expecting(ops[0].Params()[0].Type)
	}
	args := slices.Clone(c.arguments(s))
	op := ChooseOverload(ops, args)
	s.op = op
	if op.Returns == nil && len(op.Params()) == len(args) {
		return c.fail(source.TypeMismatch, s.Pos(), "%s returns nothing, so an expression cannot call it", op)
	}
	if !c.FitArguments(op, args, s.Pos()) {
		return Broken(s.Pos())
	}
	if receiver != nil {
		args = slices.Insert(args, 0, receiver)
	}
	if op.Receiver != nil {
		return c.dispatch(op, args, s)
	}
	return c.atPre(op.Call(s.Pos(), args...), s)
}

// ChooseOverload returns the most specific operation that takes args or, if none does, the likeliest to be meant.
func ChooseOverload(ops []*core.Operation, args []core.Expr) *core.Operation {
	best, bestFits := ops[0], false
	for _, op := range ops {
		takes := slices.EqualFunc(args, op.Params(), func(arg core.Expr, p *core.Var) bool { return types.Fits(arg.Type(), p.Type) })
		narrower := slices.EqualFunc(op.Params(), best.Params(), func(a, b *core.Var) bool { return types.Conforms(a.Type, b.Type) })
		if op.SameSignature(best) && !op.IsGlobal() {
			narrower = types.Conforms(op.Vars[0].Type, best.Vars[0].Type)
		}
		if takes && (!bestFits || narrower) || !bestFits && len(op.Params()) == len(args) {
			best, bestFits = op, takes
		}
	}
	return best
}

// FitArguments checks args against the parameters of op, and replaces those that do not fit by
// broken expressions. It reports whether their number is right.
func (c Env) FitArguments(op *core.Operation, args []core.Expr, pos source.Pos) bool {
	if len(op.Params()) != len(args) {
		c.Errors.Report(source.TypeMismatch, pos, "%s takes %s, not %d", op, Counted(len(op.Params()), "argument"), len(args)).WithNote(op.Pos, DeclaredHere, op)
		return false
	}
	for i, param := range op.Params() {
		args[i] = c.Fit(args[i], param.Type, "the argument "+param.Name+" of "+op.String())
	}
	return true
}

func (c Env) noIterator(s *member) core.Expr {
	return c.fail(source.Invalid, s.Pos(), "%q is no iterator, so it declares no variables", s.name)
}

// libraryCall resolves a call of the library, or returns nil if no row of that name takes the source.
func (c Env) libraryCall(from core.Expr, s *member, form library.Form) core.Expr {
	if !slices.ContainsFunc(library.Named(s.name, form, c.Dialect), func(op *library.Op) bool {
		return op.Accepts(from.Type()) && (s.Called || len(op.Params) == 0)
	}) {
		return nil
	}
	if len(s.Iterators) > 0 || s.Acc != nil {
		return c.noIterator(s)
	}
	e := c.builtin(s.name, form, append([]core.Expr{from}, c.arguments(s)...), s.Pos())
	if s.Pre {
		return c.atPre(core.Bare(e), s)
	}
	return e
}

// builtin applies the first row of that name that takes the operands.
func (c Env) builtin(name string, form library.Form, operands []core.Expr, pos source.Pos) core.Expr {
	if slices.ContainsFunc(operands, IsBroken) {
		return Broken(pos)
	}
	if rows := library.Named(name, form, c.Dialect); len(rows) > 0 && len(operands) == 2 && core.ComparisonOf(rows[0].ID) != core.NoComparison {
		operands = []core.Expr{c.asObject(operands[0], operands[1].Type()), c.asObject(operands[1], operands[0].Type())}
	}
	op, result := c.chooseLibraryOp(name, form, operands, pos)
	if op == nil {
		return Broken(pos)
	}
	e := &core.Builtin{Node: core.Node{T: result, At: pos}, Op: op, Args: operands}
	if op.ID == library.Derived {
		return c.lower(c.expand(e))
	}
	if test := c.testDataType(e); test != nil {
		return test
	}
	c.checkArguments(e)
	return c.lower(e)
}

func (c Env) chooseLibraryOp(name string, form library.Form, operands []core.Expr, pos source.Pos) (*library.Op, types.Type) {
	have, candidates := seq.Map(operands, core.Expr.Type), library.Named(name, form, c.Dialect)
	for _, op := range candidates {
		if result := op.Apply(have); result != nil {
			return op, result
		}
	}
	names := seq.Map(have, types.Type.String)
	var err *source.Error
	switch form {
	case library.Infix, library.Prefix:
		err = c.Errors.Report(source.TypeMismatch, pos, "%q cannot be applied to %s", name, strings.Join(names, " and "))
	case library.Iterator:
		err = c.Errors.Report(source.TypeMismatch, operands[1].Pos(), "the body of %s cannot be %s", name, names[1])
	default:
		err = c.Errors.Report(source.TypeMismatch, pos, "%s on %s cannot take (%s)", name, names[0], strings.Join(names[1:], ", "))
	}
	err.Hint = "it is declared as " + seq.Join(candidates, ", or ", (*library.Op).Signature)
	return nil, nil
}

// checkArguments reports what is wrong with a call beyond its types.
func (c Env) checkArguments(e *core.Builtin) {
	c.warnOfMismatch(e)
	if e.Op.Pattern {
		if pattern, ok := e.Args[1].(*core.Const); !ok || pattern.Type() != types.String || pattern.Value == value.Null {
			c.Errors.Report(source.Unsupported, e.Args[1].Pos(), "the pattern of %s must be a string literal", e.Op.Name)
		} else if _, err := library.ParsePattern(string(pattern.Value.(value.String))); err != nil {
			c.Errors.Report(source.Unsupported, pattern.Pos(), "this pattern is not supported: %v", err)
		}
	}
	switch e.Op.ID {
	case library.AllInstances:
		t := e.Args[0].Type().(types.Meta).Of
		if !types.Is[*types.Class](t) && !types.Is[*types.Enum](t) && t != types.Boolean && t != types.Any {
			c.Errors.Report(source.Unsupported, e.Pos(), "%s has no end of instances, so allInstances cannot list them", t)
		}
	case library.Includes, library.Excludes:
		c.warnOfClosureWithSource(e)
	}
}

// loopBody declares the variables of a loop, or an implicit one, and has check make the body in their context.
func (c Env) loopBody(declared []*ast.Variable, elem types.Type, check func(Env) core.Expr) ([]*core.Var, core.Expr) {
	if len(declared) == 0 {
		v := &core.Var{Type: elem}
		return []*core.Var{v}, check(c.With(v, true))
	}
	c.DistinctVariables(declared)
	vars := make([]*core.Var, len(declared))
	var casts []narrowing
	for i, d := range declared {
		t := elem
		if d.Type != nil {
			t = c.Type(d.Type)
		}
		v := c.variableOf(d, t)
		hint := "to keep only those, write ->selectByKind(" + v.Type.String() + ") first"
		switch vars[i] = v; {
		case types.Conforms(elem, v.Type):
		case c.forEclipse() && mayBe(elem, v.Type):
			c.warnLoose(d.Type.Pos(), hint, "the elements are %s, so %s is cast to %s, and invalid where that fails", elem, d.Name, v.Type)
			vars[i] = &core.Var{Type: elem}
			casts = append(casts, narrowing{vars[i], v})
		default:
			c.Errors.Report(source.TypeMismatch, d.Type.Pos(), "the elements are %s, so %s cannot be %s", elem, d.Name, v.Type).WithHint("%s", hint)
		}
		c = c.With(v, false)
	}
	return vars, narrowed(check(c), casts)
}

func (c Env) iterator(from core.Expr, s *member) core.Expr {
	row := library.Named(s.name, library.Iterator, c.Dialect)[0]
	switch {
	case len(s.Args) != 1 || s.Acc != nil:
		return c.fail(source.TypeMismatch, s.Pos(), "%s takes one body, as in %s(x | ...)", s.name, s.name)
	case len(s.Iterators) > 1 && !row.Several:
		return c.fail(source.TypeMismatch, s.Iterators[1].Pos(), "%s takes only one variable", s.name)
	}
	if row.ID == library.SortedNullFirst && from.Type().(types.Collection).Kind == types.AnyKind {
		from = c.lower(core.Apply(library.AsSequence, from))
	}
	elem, errors, warnings, mismatches := types.Element(from.Type()), len(c.Errors), c.Warnings, c.mismatches
	for {
		vars, body := c.loopBody(s.Iterators, elem, func(inside Env) core.Expr { return inside.Expr(s.Args[0]) })
		reached := types.Element(body.Type())
		// The body of a closure also runs on what it returns.
		if row.Name != "closure" || IsBroken(body) || types.Conforms(reached, vars[0].Type) || len(c.Errors) > errors {
			return c.applyIterator(s.name, from, vars, body, s.Pos())
		}
		// What was noticed of the narrower type need not be true of the wider one.
		elem, c.Warnings, c.mismatches = types.Common(elem, reached), warnings, mismatches
	}
}

func (c Env) applyIterator(name string, from core.Expr, vars []*core.Var, body core.Expr, pos source.Pos) core.Expr {
	if IsBroken(body) {
		return Broken(pos)
	}
	op, result := c.chooseLibraryOp(name, library.Iterator, []core.Expr{from, body}, pos)
	if op == nil {
		return Broken(pos)
	}
	if op.Params[0] == types.Boolean {
		body = c.TwoValued(body)
	}
	loop := &core.Loop{Node: core.Node{T: result, At: pos}, Op: op, Source: from, Vars: vars, Body: body}
	if c.classic() {
		return c.asClassic(loop)
	}
	return c.lower(loop)
}

func (c Env) iterate(from core.Expr, s *member) core.Expr {
	if len(s.Args) != 1 || s.Acc == nil {
		c.Errors.Report(source.TypeMismatch, s.Pos(), "iterate takes an accumulator and a body").WithHint("as in iterate(x; sum : Integer = 0 | sum + x)")
		return Broken(s.Pos())
	}
	acc, init := c.initialised(s.Acc)
	vars, body := c.loopBody(s.Iterators, types.Element(from.Type()), func(inside Env) core.Expr {
		return c.Fit(inside.With(acc, false).Expecting(acc.Type).Expr(s.Args[0]), acc.Type, "the body of iterate, like "+acc.Name+",")
	})
	node := core.Node{T: acc.Type, At: s.Pos()}
	if len(vars) == 1 {
		return c.lower(&core.Iterate{Node: node, Source: from, Var: vars[0], Acc: acc, Init: init, Body: body})
	}
	// Several variables are folds inside one another, each starting from the accumulator around it.
	all := &core.Var{Type: from.Type()}
	for i, v := range slices.Backward(vars) {
		start, outer := init, &core.Var{Name: acc.Name, Type: acc.Type}
		if i > 0 {
			start = outer.Use(s.Pos())
		}
		body, acc = &core.Iterate{Node: node, Source: all.Use(s.Pos()), Var: v, Acc: acc, Init: start, Body: body}, outer
	}
	return c.lower(&core.Let{Node: node, Var: all, Init: from, Body: body})
}
