package rewrite

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An iterate that only adds to its accumulator is a sum, and one that only joins tests to it is a quantifier. Those
// read no order of visit, so symmetry breaking stays possible. The body must not be missing, since that order
// decides whether a missing or an invalid value is met first.

// accumulated returns the normal form of an iterate whose parts are normal. If lenient is set, a null result may become invalid.
func (p *pass) accumulated(e *core.Iterate, lenient bool) core.Expr {
	if !p.total(e.Init) || p.may(e.Body, mayBeMissing) {
		return e
	}
	if isNumber(e.Init.Type()) && isNumber(e.Body.Type()) && addsTo(e.Acc, e.Body, lenient) {
		term := p.with(e.Acc, core.Integer(0, e.At), e.Body)
		return core.Apply(library.Add, e.Init, core.Apply(library.Sum, core.Quantify(library.CollectNested, e.Source, e.Var, term)))
	}
	for junctor, quantifier := range map[library.ID]library.ID{library.And: library.ForAll, library.Or: library.Exists} {
		operands := operandsOf(junctor, e.Body)
		var tests []core.Expr
		for _, operand := range operands {
			if !isRef(operand, e.Acc) {
				tests = append(tests, operand)
			}
		}
		if test := junction(junctor, tests...); len(tests) == len(operands)-1 && e.Init.Type() == types.Boolean &&
			!core.Mentions(test, e.Acc) && p.total(test) && p.total(e.Source) {
			return junction(junctor, e.Init, p.quantify(quantifier, e.Source, []*core.Var{e.Var}, test))
		}
	}
	return e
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
