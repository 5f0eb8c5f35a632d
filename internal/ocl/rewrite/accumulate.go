package rewrite

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An iterate that only adds to its accumulator is a sum, one that only puts elements into it is a collect, and one that
// only joins tests to it is a quantifier. Those need no order of visit, so symmetry breaking stays possible. The
// body must not be missing, since that order decides whether a missing or an invalid value is met first.

// accumulated returns the normal form of an iterate whose parts are normal. If lenient is set, a null result may become invalid.
func (p *pass) accumulated(e *core.Iterate, lenient bool) core.Expr {
	if !p.total(e.Init) && !core.IsEmptyLiteral(core.Bare(e.Init)) || p.may(e.Body, mayBeMissing) {
		return e
	}
	return cmp.Or(p.asSum(e, lenient), asCollect(e, lenient), p.asQuantifier(e, library.And, library.ForAll), p.asQuantifier(e, library.Or, library.Exists), core.Expr(e))
}

func (p *pass) asSum(e *core.Iterate, lenient bool) core.Expr {
	if !isNumber(e.Init.Type()) || !isNumber(e.Body.Type()) || !addsTo(e.Acc, e.Body, lenient) {
		return nil
	}
	term := p.with(e.Acc, core.Integer(0, e.At), e.Body)
	return core.Apply(library.Add, e.Init, core.Apply(library.Sum, core.Quantify(library.CollectNested, e.Source, e.Var, term)))
}

func asCollect(e *core.Iterate, lenient bool) core.Expr {
	literal, ok := core.Bare(e.Init).(*core.Collection)
	if !ok || len(literal.Items) > 0 || literal.Kind == types.OrderedSet { // There including depends on the order so far.
		return nil
	}
	source, step := e.Source, e.Body
	if literal.Kind == types.Sequence {
		source = core.Apply(library.AsSequence, source)
	}
	if choice, ok := step.(*core.If); ok && isRef(choice.Else, e.Acc) && !core.Mentions(choice.Cond, e.Acc) {
		source, step = core.Quantify(library.Select, source, e.Var, choice.Cond), choice.Then
	}
	if lenient {
		step = strictly(step)
	}
	args := arguments(step, library.Including)
	if args == nil || !isRef(args[0], e.Acc) || core.Mentions(args[1], e.Acc) {
		return nil
	}
	collected := core.Apply(library.Conversions[literal.Kind], core.Quantify(library.CollectNested, source, e.Var, args[1])).(*core.Builtin)
	collected.T = e.T
	return collected
}

func (p *pass) asQuantifier(e *core.Iterate, junctor, quantifier library.ID) core.Expr {
	operands := operandsOf(junctor, e.Body)
	tests := slices.DeleteFunc(slices.Clone(operands), func(operand core.Expr) bool { return isRef(operand, e.Acc) })
	if len(tests) != len(operands)-1 || e.Init.Type() != types.Boolean || !p.total(e.Source) {
		return nil
	}
	if test := junction(junctor, tests...); !core.Mentions(test, e.Acc) && p.total(test) {
		return junction(junctor, e.Init, p.quantify(quantifier, e.Source, []*core.Var{e.Var}, test))
	}
	return nil
}

func isNumber(t types.Type) bool { return t == types.Integer || t == types.Real }

func isRef(e core.Expr, v *core.Var) bool {
	ref, ok := e.(*core.Ref)
	return ok && ref.Var == v
}

// addsTo reports whether e is, in each branch, a variable plus or minus what does not depend on that.
func addsTo(v *core.Var, e core.Expr, lenient bool) bool {
	switch e := e.(type) {
	case *core.Fallback:
		return lenient && e.Else == value.Null && addsTo(v, e.X, lenient)
	case *core.Let:
		return !core.Mentions(e.Init, v) && addsTo(v, e.Body, lenient)
	case *core.If:
		return !core.Mentions(e.Cond, v) && addsTo(v, e.Then, lenient) && addsTo(v, e.Else, lenient)
	case *core.Builtin:
		if e.Op.ID == library.Add && !core.Mentions(e.Args[0], v) {
			return addsTo(v, e.Args[1], lenient)
		}
		return (e.Op.ID == library.Add || e.Op.ID == library.Subtract) && addsTo(v, e.Args[0], lenient) && !core.Mentions(e.Args[1], v)
	}
	return isRef(e, v)
}
