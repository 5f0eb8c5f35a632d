package check

import (
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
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
	if !c.plainArguments(s) {
		return Broken(s.Pos())
	}
	if receiver != nil && len(s.Path) > 1 {
		c.Errors.Report(source.Unsupported, s.Pos(), "a call that names the class of its operation is not supported").WithHint("leave out the qualifier")
		return Broken(s.Pos())
	}
	if len(ops[0].Params()) == 1 {
		c = c.Expecting(ops[0].Params()[0].Type)
	}
	args := slices.Clone(c.arguments(s))
	op := ChooseOverload(ops, args)
	switch {
	case len(op.Params()) != len(args):
		c.Errors.Report(source.TypeMismatch, s.Pos(), "%s takes %s, not %d", op, Counted(len(op.Params()), "argument"), len(args)).
			WithNote(op.Pos, DeclaredHere, op)
		return Broken(s.Pos())
	case op.Returns == nil:
		c.Errors.Report(source.TypeMismatch, s.Pos(), "%s returns nothing, so an expression cannot call it", op)
		return Broken(s.Pos())
	}
	for i, param := range op.Params() {
		args[i] = c.Fit(args[i], param.Type, "the argument "+param.Name+" of "+op.String())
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
		takes := slices.EqualFunc(args, op.Params(), func(arg core.Expr, p *core.Var) bool { return Fits(arg.Type(), p.Type) })
		narrower := slices.EqualFunc(op.Params(), best.Params(), func(a, b *core.Var) bool { return types.Conforms(a.Type, b.Type) })
		if op.SameSignature(best) && op.Owner != nil {
			narrower = op.Owner.Is(best.Owner)
		} else if op.SameSignature(best) && op.Receiver != nil {
			narrower = types.Conforms(op.Receiver, best.Receiver)
		}
		if takes && (!bestFits || narrower) || !bestFits && len(op.Params()) == len(args) {
			best, bestFits = op, takes
		}
	}
	return best
}

func (c Env) plainArguments(s *member) bool {
	if len(s.Iterators) > 0 || s.Acc != nil {
		c.Errors.Report(source.Invalid, s.Pos(), "%q is no iterator, so it declares no variables", s.name)
		return false
	}
	return true
}

// libraryCall resolves a call of the library, or returns nil if no row of that name takes the source.
func (c Env) libraryCall(from core.Expr, s *member, form library.Form) core.Expr {
	if !slices.ContainsFunc(library.Named(s.name, form, c.Dialect), func(op *library.Op) bool {
		return op.Accepts(from.Type()) && (s.Called || len(op.Params) == 0)
	}) {
		return nil
	}
	if !c.plainArguments(s) {
		return Broken(s.Pos())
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
	op, result := c.chooseLibraryOp(name, form, operands, pos)
	if op == nil {
		return Broken(pos)
	}
	e := &core.Builtin{Node: core.Node{T: result, At: pos}, Op: op, Args: operands}
	if test := c.testDataType(e); test != nil {
		return test
	}
	c.checkArguments(e)
	return c.lower(e)
}

func (c Env) chooseLibraryOp(name string, form library.Form, operands []core.Expr, pos source.Pos) (*library.Op, types.Type) {
	have, names := make([]types.Type, len(operands)), make([]string, len(operands))
	for i, operand := range operands {
		have[i], names[i] = operand.Type(), operand.Type().String()
	}
	var signatures []string
	for _, op := range library.Named(name, form, c.Dialect) {
		if result := op.Apply(have); result != nil {
			return op, result
		}
		signatures = append(signatures, op.Signature())
	}
	var err *source.Error
	switch form {
	case library.Infix, library.Prefix:
		err = c.Errors.Report(source.TypeMismatch, pos, "%q cannot be applied to %s", name, strings.Join(names, " and "))
	case library.Iterator:
		err = c.Errors.Report(source.TypeMismatch, operands[1].Pos(), "the body of %s cannot be %s", name, names[1])
	default:
		err = c.Errors.Report(source.TypeMismatch, pos, "%s on %s cannot take (%s)", name, names[0], strings.Join(names[1:], ", "))
	}
	err.Hint = "it is declared as " + strings.Join(signatures, ", or ")
	return nil, nil
}

// checkArguments reports what is wrong with a call beyond its types.
func (c Env) checkArguments(e *core.Builtin) {
	c.warnOfMismatch(e)
	switch e.Op.ID {
	case library.Matches:
		if pattern, ok := e.Args[1].(*core.Const); !ok || pattern.Type() != types.String || pattern.Value == value.Null {
			c.Errors.Report(source.Unsupported, e.Args[1].Pos(), "the pattern of matches must be a string literal")
		} else if _, err := syntax.Parse(string(pattern.Value.(value.String)), syntax.Perl); err != nil {
			c.Errors.Report(source.Unsupported, pattern.Pos(), "this pattern is not supported: %v", err)
		}
	case library.AllInstances:
		switch t := e.Args[0].Type().(types.Meta).Of; t.(type) {
		case *types.Class, *types.Enum:
		default:
			if t != types.Boolean && t != types.Any {
				c.Errors.Report(source.Unsupported, e.Pos(), "%s has no end of instances, so allInstances cannot list them", t)
			}
		}
	case library.Includes, library.Excludes:
		c.warnOfClosureWithSource(e)
	}
}
